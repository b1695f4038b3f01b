"""Reads the agents' files: front matter, then a prompt. A shop's own folder adds to ours or replaces them.

The agents that chat with customers are at the top of a folder. The others are in a subfolder for their task.
"""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

import frontmatter
import yaml
from agents import Agent
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from deskhand.errors import SetupError
from deskhand.languages import FALLBACK, LANGUAGES, Language, messages, translate
from deskhand.network.mcp import McpServer, ServerEntry

FIRST_AGENT = "triage"


def _has_fallback(texts: dict[str, str]) -> dict[str, str]:
    if FALLBACK not in texts:
        raise ValueError(f"{FALLBACK} is needed, since it stands in for any language that is left out")
    return texts


_ByLanguage = Annotated[dict[str, str], AfterValidator(_has_fallback)]


class AgentFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    path: Path
    prompt: str

    @classmethod
    def fault_in(cls, name: str, fields: Mapping[str, Any], prompt: str) -> str | None:
        """What is wrong with a file, beyond the types of its fields."""
        if unknown := fields.keys() - (cls.model_fields.keys() - AgentFile.model_fields.keys()):
            return f"{', '.join(sorted(unknown))}: there is no such field"
        return None if prompt.strip() else "there is no prompt"


class TaskAgentFile(AgentFile):
    """An agent that is asked for one piece of work, such as an opinion or a translation."""

    description: Annotated[str, BeforeValidator(lambda given: str(given or ""))] = ""
    model: Annotated[str | None, BeforeValidator(lambda given: str(given) if given else None)] = None

    def agent(self) -> Agent[None]:
        return Agent(self.name, instructions=self.prompt, model=self.model)


class ReportAgentFile(TaskAgentFile):
    mcp: Annotated[dict[str, ServerEntry], BeforeValidator(lambda given: given or {})] = {}


class ChatAgentFile(AgentFile):
    description: str  # tells the other agents when to hand off to this one
    label: _ByLanguage
    working: _ByLanguage
    tools: list[str] = []
    handoffs: list[str] | Literal["all"] = "all"
    model: str | None = None
    mcp: dict[str, ServerEntry] = {}

    @model_validator(mode="before")
    @classmethod
    def _worded_by_the_languages(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Our own agents' labels are messages, unless a shop's file gives others."""
        return {
            field: {language: translate(language, key) for language in LANGUAGES}
            for field in ("label", "working")
            if (key := f"agents.{fields['name']}.{field}") in messages(FALLBACK)
        } | fields

    @classmethod
    def fault_in(cls, name: str, fields: Mapping[str, Any], prompt: str) -> str | None:
        # The name becomes part of a tool's name, where the SDK turns anything else into "_".
        fits = re.fullmatch(r"[a-z][a-z0-9_]*", name)
        return None if fits else "an agent's file name takes only a-z, 0-9 and _"


File = TypeVar("File", bound=AgentFile)


def load_agents(
    folders: Sequence[Path], subfolder: str, kind: type[File], only: str = "*"
) -> dict[str, File]:
    """By their files' names. A later folder's file replaces an earlier one's."""
    paths = [path for folder in folders for path in sorted((folder / subfolder).glob(f"{only}.md"))]
    return {path.stem: _read(path, kind) for path in paths}


def _read(path: Path, kind: type[File]) -> File:
    try:
        fields, prompt = frontmatter.parse(path.read_text("utf-8-sig"))
        if fault := kind.fault_in(path.stem, fields, prompt):
            raise SetupError(f"{path}: {fault}")
        return kind.model_validate({**fields, "name": path.stem, "path": path, "prompt": prompt})
    except ValidationError as error:
        faults = (f"{path}: {'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        raise SetupError("\n".join(faults)) from None
    except (yaml.YAMLError, UnicodeDecodeError) as error:
        raise SetupError(f"{path}: not UTF-8 with YAML front matter: {error}") from None


@dataclass(frozen=True)
class ChatAgents:
    files: dict[str, ChatAgentFile]
    rules: str  # the part of the prompt that they all share

    @classmethod
    def load(cls, folders: Sequence[Path]) -> Self:
        files = load_agents(folders, ".", ChatAgentFile)
        for file in files.values():
            if file.handoffs != "all" and (unknown := set(file.handoffs) - files.keys()):
                raise SetupError(f"{file.path}: handoffs: there is no agent {', '.join(sorted(unknown))}")
        rules = [path for folder in folders if (path := folder / "shared" / "rules.md").exists()]
        return cls({FIRST_AGENT: files[FIRST_AGENT], **files}, rules[-1].read_text("utf-8-sig").strip())

    def mcp_servers(self) -> dict[str, McpServer]:
        return {
            f"{file.name}/{name}": McpServer(f"{file.name}/{name}", entry, file.path)
            for file in self.files.values()
            for name, entry in file.mcp.items()
        }

    def handoffs_of(self, name: str) -> list[str]:
        handoffs = self.files[name].handoffs
        return [other for other in (self.files if handoffs == "all" else handoffs) if other != name]

    def prompt_version(self, name: str) -> str:
        return hashlib.sha256(f"{self.rules}\n{self.files[name].prompt}".encode()).hexdigest()[:8]

    def label(self, name: str, language: Language) -> str:
        # An old conversation may name an agent whose file is gone.
        return _in(language, self.files[name].label) if name in self.files else name

    def working(self, name: str, language: Language) -> str:
        return _in(language, self.files[name].working)


def _in(language: Language, texts: dict[str, str]) -> str:
    return texts.get(language, texts[FALLBACK])
