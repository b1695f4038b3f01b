"""The part of a report that an LLM writes.

The planner sets subtasks, researchers do them side by side, and the planner looks again. Then a draft is
checked, reviewed, and revised at most twice. A weekly summary is drafted from the figures alone.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field

from deskhand.insights.reports.agents import ReportAgents
from deskhand.insights.reports.builder import SUMMARY_LENGTH
from deskhand.insights.reports.claim_check import DraftChecker
from deskhand.insights.reports.report import Evidence, Report, Writing
from deskhand.insights.reports.sources import Sources, together
from deskhand.insights.reports.steps import Step, Steps
from deskhand.insights.reports.tools import Toolbox
from deskhand.languages import NAMES, translate

MOST_SUBTASKS = 5
MOST_ROUNDS = 5
MOST_REVISIONS = 2
_MOST_SOURCES = 24
_FINDING_LENGTH = 2000
_GENERAL = "researcher"
_PERIODS = ("The period", "Before", "1 year ago")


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


class Fault(BaseModel):
    severity: Annotated[Literal["serious", "minor"], BeforeValidator(lambda word: str(word).lower())]
    text: str


class Verdict(BaseModel):
    faults: list[Fault]


class Writer:
    def __init__(self, agents: ReportAgents, steps: Steps, sources: Sources) -> None:
        self._agents, self._steps, self._sources = agents, steps, sources
        self._run = run = sources.run
        self._is_summary = run.kind == "weekly"
        self._length = SUMMARY_LENGTH if self._is_summary else None
        self._days = "\n".join(
            f"{name}: {period.first} to {period.last}, {len(period.days)} days"
            for name, period in zip(_PERIODS, run.periods, strict=True)
        )
        question = run.question or "How did sales and support go, and what needs attention?"
        self._assignment = (
            f"# Question\n{question}\n\n{self._days}\nToday: {sources.today}\nWrite in {NAMES[run.language]}."
        )

    async def add_to(self, report: Report) -> None:
        figures = Evidence(label=self._say("source.tables"), text=report.plain(self._run.language))
        findings = [] if self._is_summary else await self._findings(figures.text)
        report.missing = list(dict.fromkeys(report.missing + [line for f in findings for line in f.missing]))

        read = {each.label: each for finding in findings for each in finding.evidence}
        evidence = [figures, *read.values()][:_MOST_SOURCES]
        numbered = "\n\n".join(f"## [{n}] {each.label}\n{each.text}" for n, each in enumerate(evidence, 1))
        material = f"{self._assignment}\n\n# Sources\n{numbered}"
        if findings:
            material += f"\n\n# Findings\n{_spelled(findings)}"
        # The question, the labels and the findings are people's or models' words, so they ground nothing.
        records = [self._days, *(each.text for each in evidence), *map(str, self._run.period.days)]
        citable = [] if self._is_summary else [each.label for each in evidence]
        writing = await self._writing(material, DraftChecker(records, len(citable), self._sources.today))
        if writing and writing.text:
            writing.sources = citable
            report.writing = writing
        else:
            report.notes.insert(0, self._say("note.no_text"))

    async def _findings(self, figures: str) -> list[Finding]:
        found: list[Finding] = []
        for round_ in range(1, MOST_ROUNDS + 1):
            if not (subtasks := await self._plan(round_, figures, found)):
                break
            found += await together(self._research(f"{round_}.{n}", s) for n, s in enumerate(subtasks, 1))
        return found

    async def _plan(self, round_: int, figures: str, found: list[Finding]) -> list[Subtask]:
        async def do(step: Step) -> list[Subtask]:
            listed = "\n".join(f"- {name}: {f.description}" for name, f in self._agents.researchers.items())
            text = (
                f"{self._assignment}\n\n# Figures\n{figures}\n\n# Researchers\n{listed}\n\n"
                f"# Findings so far\n{_spelled(found) or 'None.'}\n\nThis is round {round_} of {MOST_ROUNDS}."
            )
            plan = await self._agents.ask_for(step, "planner", text, Plan)
            done = {finding.task for finding in found}
            new = {each.task: each for each in (plan.subtasks if plan else ()) if each.task not in done}
            subtasks = list(new.values())[:MOST_SUBTASKS]
            step.shown = [(each.researcher, each.task) for each in subtasks]
            return subtasks

        return await self._steps.take("plan", round_, list[Subtask], do)

    async def _research(self, number: str, subtask: Subtask) -> Finding:
        async def do(step: Step) -> Finding:
            name = subtask.researcher if subtask.researcher in self._agents.researchers else _GENERAL
            box, task = Toolbox(self._sources), f"{self._assignment}\n\n# Your subtask\n{subtask.task}"
            async with box.opened(self._agents.files[name]) as tools:
                text = (await self._agents.ask(step, name, task, tools) or "")[:_FINDING_LENGTH]
            step.shown = [(each.label, each.text) for each in box.evidence]
            if text:
                step.shown.append((name, text))
            step.trouble = " ".join([*box.missing, step.trouble]).strip()
            return Finding(task=subtask.task, text=text, evidence=box.evidence, missing=box.missing)

        return await self._steps.take("research", number, Finding, do, subject=subtask.task[:200])

    async def _writing(self, material: str, checker: DraftChecker) -> Writing | None:
        """None if no LLM would write."""
        writing, text = None, material
        for number in range(1, MOST_REVISIONS + 2):
            if not (draft := await self._draft(number, text)):
                break
            faults = await self._review(number, material, draft, refused=checker.sift(draft)[1])
            kept, _ = checker.sift(draft, self._length)
            writing = Writing(text=kept, faults=[self._say("fault.no_verdict")] if faults is None else faults)
            if not faults:
                break
            listed = "\n".join(f"- {fault}" for fault in faults)
            text = f"{material}\n\n# Your last draft\n{draft}\n\n# Write it again, mending these\n{listed}"
        return writing

    async def _draft(self, number: int, text: str) -> str:
        async def do(step: Step) -> str:
            author = "summariser" if self._is_summary else "writer"
            draft = await self._agents.ask(step, author, text) or ""
            step.shown = [(author, draft)] if draft else []
            return draft

        return await self._steps.take("draft", number, str, do)

    async def _review(self, number: int, material: str, draft: str, refused: list[str]) -> list[str] | None:
        """The serious faults, or None with no verdict. The reviewer is spared what code already refuses."""

        async def do(step: Step) -> list[str] | None:
            texts = [self._say("fault.no_ground", words=words) for words in refused]
            if self._length and len(draft) > self._length:
                texts.append(self._say("fault.too_long", length=self._length))
            faults = [Fault(severity="serious", text=text) for text in dict.fromkeys(texts)]
            if not faults:
                text = f"{material}\n\n# The draft\n{draft}"
                if (verdict := await self._agents.ask_for(step, "reviewer", text, Verdict)) is None:
                    return None
                faults = verdict.faults
            shown = [(self._say(f"fault.{fault.severity}"), fault.text) for fault in faults]
            step.shown = shown or [("reviewer", self._say("fault.none"))]
            return [fault.text for fault in faults if fault.severity == "serious"]

        return await self._steps.take("review", number, list[str] | None, do)

    def _say(self, name: str, **values: object) -> str:
        return translate(self._run.language, f"report.{name}", **values)


def _spelled(findings: list[Finding]) -> str:
    return "\n\n".join("\n".join([f"## {f.task}", f.text or "No findings.", *f.missing]) for f in findings)
