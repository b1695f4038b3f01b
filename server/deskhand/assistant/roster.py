"""The agents' files: front matter, then a prompt. A shop's own folder adds to ours or replaces them."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

import frontmatter
import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from deskhand.errors import SetupError
from deskhand.languages import Language
from deskhand.network.mcp import McpServer, ServerEntry

FIRST_AGENT = "triage"


class Translated(BaseModel):
    en: str
    zh: str

    def __getitem__(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


class AgentFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    path: Path
    prompt: str
    description: str  # tells the other agents when to hand off to this one
    label: Translated
    working: Translated
    tools: list[str] = []
    handoffs: list[str] | Literal["all"] = "all"
    model: str | None = None
    mcp: dict[str, ServerEntry] = {}


@dataclass(frozen=True)
class Roster:
    agents: dict[str, AgentFile]
    rules: str  # the part of the prompt that all agents share

    @classmethod
    def load(cls, folders: Sequence[Path]) -> Self:
        files = {path.stem: _read(path) for folder in folders for path in sorted(folder.glob("*.md"))}
        for file in files.values():
            if file.handoffs != "all" and (unknown := set(file.handoffs) - files.keys()):
                raise SetupError(f"{file.path}: handoffs: there is no agent {', '.join(sorted(unknown))}")
        rules = [path for folder in folders if (path := folder / "shared" / "rules.md").exists()]
        return cls({FIRST_AGENT: files[FIRST_AGENT], **files}, rules[-1].read_text("utf-8-sig").strip())

    def mcp_servers(self) -> dict[str, McpServer]:
        return {
            f"{file.name}/{name}": McpServer(f"{file.name}/{name}", entry, file.path)
            for file in self.agents.values()
            for name, entry in file.mcp.items()
        }

    def handoffs_of(self, name: str) -> list[str]:
        handoffs = self.agents[name].handoffs
        return [other for other in (self.agents if handoffs == "all" else handoffs) if other != name]

    def prompt_version(self, name: str) -> str:
        return hashlib.sha256(f"{self.rules}\n{self.agents[name].prompt}".encode()).hexdigest()[:8]

    def label(self, name: str, language: Language) -> str:
        # An old conversation may name an agent whose file is gone.
        return self.agents[name].label[language] if name in self.agents else name


def _read(path: Path) -> AgentFile:
    # The name becomes part of a tool's name, where the SDK turns anything else into "_".
    if not re.fullmatch(r"[a-z][a-z0-9_]*", path.stem):
        raise SetupError(f"{path}: an agent's file name takes only a-z, 0-9 and _")
    try:
        fields, prompt = frontmatter.parse(path.read_text("utf-8-sig"))
        return AgentFile.model_validate({**fields, "name": path.stem, "path": path, "prompt": prompt})
    except ValidationError as error:
        faults = (f"{path}: {'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        raise SetupError("\n".join(faults)) from None
    except (yaml.YAMLError, UnicodeDecodeError) as error:
        raise SetupError(f"{path}: not UTF-8 with YAML front matter: {error}") from None
