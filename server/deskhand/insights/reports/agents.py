"""The agents in `agents/reports/`, and how a step asks one."""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from agents import Tool
from pydantic import BaseModel

from deskhand.assistant.agent_files import ReportAgentFile, load_agents
from deskhand.assistant.models.base import NoLlm
from deskhand.assistant.models.llm import Llm
from deskhand.errors import SetupError
from deskhand.insights.reports.steps import ModelCall, Step
from deskhand.languages import Language, translate
from deskhand.text.masking import mask_contacts

Form = TypeVar("Form", bound=BaseModel)

_ROLES = ("planner", "writer", "summariser", "reviewer")  # every other file is a researcher
_TURNS_WITH_TOOLS = 8
_MOST_CHARACTERS = 12_000
_MOST_OBJECTS = 100  # each try may read the rest of the text


def load_files(folders: Sequence[Path]) -> dict[str, ReportAgentFile]:
    files = load_agents(folders, "reports", ReportAgentFile)
    for name, file in files.items():
        if file.mcp and name in _ROLES:
            raise SetupError(f"{file.path}: mcp: only a researcher has tools")
        for server, entry in file.mcp.items():
            if writing := sorted(set(entry.tools) - set(entry.read_only)):
                raise SetupError(f"{file.path}: mcp.{server}: {', '.join(writing)} must be read_only")
    return files


@dataclass(frozen=True)
class ReportAgents:
    files: dict[str, ReportAgentFile]
    llm: Llm
    language: Language

    @property
    def researchers(self) -> dict[str, ReportAgentFile]:
        return {name: file for name, file in self.files.items() if name not in _ROLES}

    async def ask(self, step: Step, name: str, text: str, tools: Sequence[Tool] = ()) -> str | None:
        """None if no LLM answers, which the step then says."""
        agent, began = self.files[name].agent().clone(tools=list(tools)), time.monotonic()
        try:
            answer = await self.llm.ask(agent, text, max_turns=_TURNS_WITH_TOOLS if tools else 1)
        except NoLlm as error:
            cause = "budget" if error.cause == "budget" else "no_answer"
            step.trouble = translate(self.language, f"report.llm.{cause}")
            return None
        cost, seconds = answer.cost, time.monotonic() - began
        step.calls.append(
            ModelCall(agent=name, model=answer.model, tokens=answer.tokens, cost=cost, seconds=seconds)
        )
        return mask_contacts(answer.text[:_MOST_CHARACTERS])

    async def ask_for(self, step: Step, name: str, text: str, form: type[Form]) -> Form | None:
        """Compatible endpoints refuse a schema, so it goes in the text. A wrong answer gets another try."""
        text += (
            f"\n\nAnswer with one JSON object that fits this schema:\n{json.dumps(form.model_json_schema())}"
        )
        for reminder in ("", "\n\nYour last answer held no such object. Give the JSON alone."):
            if (answer := await self.ask(step, name, text + reminder)) is None:
                return None
            if found := _object_in(answer, form):
                return found
        step.trouble = translate(self.language, "report.llm.unreadable")
        return None


def _object_in(text: str, form: type[Form]) -> Form | None:
    """The last that fits, whatever fence, preamble or first thought comes before it."""
    decoder = json.JSONDecoder(strict=False)
    starts = [place for place, character in enumerate(text) if character == "{"]
    for start in reversed(starts[-_MOST_OBJECTS:]):
        with suppress(ValueError, RecursionError):
            return form.model_validate(decoder.raw_decode(text, start)[0])
    return None
