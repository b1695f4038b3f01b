"""Agents that work for staff rather than with customers. Their files are in subfolders of `agents/`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import frontmatter
import yaml
from agents import Agent
from pydantic import TypeAdapter, ValidationError

from deskhand.errors import SetupError
from deskhand.network.mcp import ServerEntry

_FIELDS = {"description", "model"}
_SERVERS = TypeAdapter(dict[str, ServerEntry])


@dataclass(frozen=True)
class DeskAgentFile:
    path: Path
    agent: Agent[None]
    description: str
    mcp: dict[str, ServerEntry]


def desk_agents(agent_folders: Sequence[Path], group: str) -> dict[str, Agent[None]]:
    """By their files' names, for `Llm.ask`. A later folder's file replaces an earlier one's."""
    return {path.stem: _read(path, _FIELDS).agent for path in _paths(agent_folders, group)}


def desk_agent_files(agent_folders: Sequence[Path], group: str) -> dict[str, DeskAgentFile]:
    """The same, for a group whose files may also name MCP servers."""
    return {path.stem: _read(path, _FIELDS | {"mcp"}) for path in _paths(agent_folders, group)}


def _paths(agent_folders: Sequence[Path], group: str) -> list[Path]:
    return [path for folder in agent_folders for path in sorted((folder / group).glob("*.md"))]


def _read(path: Path, known: set[str]) -> DeskAgentFile:
    try:
        fields, prompt = frontmatter.parse(path.read_text("utf-8-sig"))
    except (yaml.YAMLError, UnicodeDecodeError) as error:
        raise SetupError(f"{path}: not UTF-8 with YAML front matter: {error}") from None
    if unknown := fields.keys() - known:
        raise SetupError(f"{path}: {', '.join(sorted(unknown))}: there is no such field")
    if not prompt.strip():
        raise SetupError(f"{path}: there is no prompt")
    try:
        servers = _SERVERS.validate_python(fields.get("mcp") or {})
    except ValidationError as error:
        faults = (f"{path}: {'.'.join(map(str, ('mcp', *e['loc'])))}: {e['msg']}" for e in error.errors())
        raise SetupError("\n".join(faults)) from None
    model = str(fields["model"]) if fields.get("model") else None
    agent: Agent[None] = Agent(path.stem, instructions=prompt, model=model)
    return DeskAgentFile(path, agent, str(fields.get("description") or ""), servers)
