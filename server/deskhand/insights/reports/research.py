"""The planner sets subtasks, researchers do them side by side, and the planner looks again."""

from dataclasses import dataclass
from datetime import date

from pydantic import BaseModel, Field, TypeAdapter

from deskhand.insights.reports.agents import ReportAgents
from deskhand.insights.reports.report import Evidence
from deskhand.insights.reports.sources import Sources, together
from deskhand.insights.reports.steps import Step, Steps
from deskhand.insights.reports.tools import Toolbox

MOST_SUBTASKS = 5
MOST_ROUNDS = 5
_FINDING_LENGTH = 2000
_GENERAL = "researcher"


class Subtask(BaseModel):
    task: str = Field(min_length=1)
    researcher: str = _GENERAL


class Plan(BaseModel):
    subtasks: list[Subtask]


class Finding(BaseModel):
    task: str
    text: str
    evidence: list[Evidence]
    missing: list[str]


_SUBTASKS, _FINDING = TypeAdapter(list[Subtask]), TypeAdapter(Finding)


@dataclass(frozen=True)
class Research:
    agents: ReportAgents
    steps: Steps
    sources: Sources
    today: date
    assignment: str

    async def findings(self, figures: str) -> list[Finding]:
        found: list[Finding] = []
        for round_ in range(1, MOST_ROUNDS + 1):
            if not (subtasks := await self._plan(round_, figures, found)):
                break
            found += await together(self._do(f"{round_}.{n}", each) for n, each in enumerate(subtasks, 1))
        return found

    async def _plan(self, round_: int, figures: str, found: list[Finding]) -> list[Subtask]:
        async def do(step: Step) -> list[Subtask]:
            listed = "\n".join(
                f"- {name}: {file.description}" for name, file in self.agents.researchers.items()
            )
            text = (
                f"{self.assignment}\n\n# Figures\n{figures}\n\n# Researchers\n{listed}\n\n"
                f"# Findings so far\n{spelled(found) or 'None.'}\n\nThis is round {round_} of {MOST_ROUNDS}."
            )
            plan = await self.agents.ask_for(step, "planner", text, Plan)
            done = {finding.task for finding in found}
            new = {each.task: each for each in (plan.subtasks if plan else ()) if each.task not in done}
            subtasks = list(new.values())[:MOST_SUBTASKS]
            step.shown = [(each.researcher, each.task) for each in subtasks]
            return subtasks

        return await self.steps.take(f"plan:{round_}", Step(work="plan", subject=str(round_)), _SUBTASKS, do)

    async def _do(self, number: str, subtask: Subtask) -> Finding:
        async def do(step: Step) -> Finding:
            name = subtask.researcher if subtask.researcher in self.agents.researchers else _GENERAL
            box = Toolbox(self.sources, self.agents.language, self.today)
            async with box.opened(self.agents.files[name]) as tools:
                text = await self.agents.ask(
                    step, name, f"{self.assignment}\n\n# Your subtask\n{subtask.task}", tools
                )
            text = (text or "")[:_FINDING_LENGTH]
            step.shown = [
                *((each.label, each.text) for each in box.evidence),
                *([(name, text)] if text else []),
            ]
            step.trouble = " ".join([*box.missing, step.trouble]).strip()
            return Finding(task=subtask.task, text=text, evidence=box.evidence, missing=box.missing)

        step = Step(work="research", subject=subtask.task[:200])
        return await self.steps.take(f"research:{number}", step, _FINDING, do)


def spelled(findings: list[Finding]) -> str:
    return "\n\n".join(
        "\n".join([f"## {finding.task}", finding.text or "No findings.", *finding.missing])
        for finding in findings
    )
