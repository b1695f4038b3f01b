"""The SDK's agents, built from their files."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from agents import (
    Agent,
    FunctionToolResult,
    Handoff,
    Tool,
    ToolsToFinalOutputResult,
    handoff,
)
from pydantic import BaseModel, Field

from deskhand.actions.kinds import KINDS
from deskhand.assistant.context import Turn
from deskhand.assistant.roster import AgentFile, Roster
from deskhand.assistant.tools import TOOLS
from deskhand.assistant.tools.base import Context, explain_failure
from deskhand.assistant.tools.mcp import mcp_tool
from deskhand.errors import SetupError
from deskhand.network.mcp import McpServer, McpServers


class HandoffReason(BaseModel):
    reason: str = Field("", description="What the customer wants, in a few words of their language.")


def build_team(roster: Roster, servers: McpServers) -> dict[str, Agent[Turn]]:
    team: dict[str, Agent[Turn]] = {name: _agent(file, servers) for name, file in roster.agents.items()}
    handoffs = {name: _handoff(agent) for name, agent in team.items()}
    for name, agent in team.items():
        agent.handoffs = [handoffs[other] for other in roster.handoffs_of(name)]
    return team


@dataclass
class DeskAgent(Agent[Turn]):
    servers: Sequence[McpServer] = ()

    async def get_mcp_tools(self, run_context: Context) -> list[Tool]:
        """Not through `mcp_servers`, whose tools would take the model's word for who the customer is."""
        return [mcp_tool(server, tool) for server in self.servers for tool in server.tools]


def _agent(file: AgentFile, servers: McpServers) -> DeskAgent:
    if unknown := set(file.tools) - TOOLS.keys():
        raise SetupError(
            f"{file.path}: tools: there is no {', '.join(unknown)}. There are: {', '.join(TOOLS)}"
        )
    names = Counter([*TOOLS, *(tool for entry in file.mcp.values() for tool in entry.tools)])
    if taken := [name for name, count in names.items() if count > 1 or name.startswith("transfer_to_")]:
        raise SetupError(f"{file.path}: mcp: another tool is already called {', '.join(taken)}")
    of_kinds = [kind.tool for kind in KINDS.values() if kind.tool and file.name in kind.specialists]
    return DeskAgent(
        name=file.name,
        handoff_description=file.description,
        tools=[TOOLS[name] for name in dict.fromkeys([*file.tools, *of_kinds])],
        servers=[servers[f"{file.name}/{name}"] for name in file.mcp],
        tool_use_behavior=_stop_once_decided,
        model=file.model,
    )


def _stop_once_decided(ctx: Context, _: list[FunctionToolResult]) -> ToolsToFinalOutputResult:
    """Code has its own words for declining and for passing to a person."""
    return ToolsToFinalOutputResult(is_final_output=ctx.context.result.outcome != "answered", final_output="")


def _handoff(target: Agent[Turn]) -> Handoff[Turn, Agent[Turn]]:
    def record(ctx: Context, given: HandoffReason) -> None:
        ctx.context.result.handoff_reason = given.reason

    made = handoff(
        target, on_handoff=record, input_type=HandoffReason, failure_error_function=explain_failure
    )
    return replace(made, strict_json_schema=False)
