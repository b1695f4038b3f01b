"""Draft, check, review, and revise at most twice."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, TypeAdapter

from deskhand.insights.reports.agents import ReportAgents
from deskhand.insights.reports.claim_check import DraftChecker
from deskhand.insights.reports.report import Writing
from deskhand.insights.reports.steps import Step, Steps
from deskhand.languages import translate

MOST_REVISIONS = 2


class Fault(BaseModel):
    severity: Annotated[Literal["serious", "minor"], BeforeValidator(lambda word: str(word).lower())]
    text: str


class Verdict(BaseModel):
    faults: list[Fault]


_DRAFT = TypeAdapter(str)
_FAULTS: TypeAdapter[list[str] | None] = TypeAdapter(list[str] | None)


@dataclass(frozen=True)
class Drafting:
    agents: ReportAgents
    steps: Steps
    checker: DraftChecker
    author: str
    material: str
    length: int | None = None

    async def writing(self) -> Writing | None:
        """None if no LLM would write."""
        writing, text = None, self.material
        for number in range(1, MOST_REVISIONS + 2):
            if not (draft := await self._draft(number, text)):
                break
            faults = await self._review(number, draft)
            kept, _ = self.checker.sift(draft, self.length)
            writing = Writing(text=kept, faults=[self._say("no_verdict")] if faults is None else faults)
            if not faults:
                break
            listed = "\n".join(f"- {fault}" for fault in faults)
            text = (
                f"{self.material}\n\n# Your last draft\n{draft}\n\n# Write it again, mending these\n{listed}"
            )
        return writing

    async def _draft(self, number: int, text: str) -> str:
        async def do(step: Step) -> str:
            draft = await self.agents.ask(step, self.author, text) or ""
            step.shown = [(self.author, draft)] if draft else []
            return draft

        return await self.steps.take(f"draft:{number}", Step(work="draft", subject=str(number)), _DRAFT, do)

    async def _review(self, number: int, draft: str) -> list[str] | None:
        """The serious faults, or None with no verdict. The reviewer is spared what code already refuses."""

        async def do(step: Step) -> list[str] | None:
            texts = [self._say("no_ground", words=words) for words in self.checker.sift(draft)[1]]
            if self.length and len(draft) > self.length:
                texts.append(self._say("too_long", length=self.length))
            faults = [Fault(severity="serious", text=text) for text in dict.fromkeys(texts)]
            if not faults:
                text = f"{self.material}\n\n# The draft\n{draft}"
                if (verdict := await self.agents.ask_for(step, "reviewer", text, Verdict)) is None:
                    return None
                faults = verdict.faults
            step.shown = [(self._say(f.severity), f.text) for f in faults] or [
                ("reviewer", self._say("none"))
            ]
            return [fault.text for fault in faults if fault.severity == "serious"]

        return await self.steps.take(
            f"review:{number}", Step(work="review", subject=str(number)), _FAULTS, do
        )

    def _say(self, name: str, **values: object) -> str:
        return translate(self.agents.language, f"report.fault.{name}", **values)
