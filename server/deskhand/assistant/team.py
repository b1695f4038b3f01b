"""The SDK's agents, built from their files."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from agents import (
    Agent,
    FunctionToolResult,
    Handoff,
    RunContextWrapper,
    RunHooks,
    Tool,
    ToolsToFinalOutputResult,
    handoff,
)
from agents.tool_context import ToolContext
from pydantic import BaseModel, Field

from deskhand.assistant.context import Turn
from deskhand.assistant.guardrails.claims import check
from deskhand.assistant.guardrails.sentences import without_markup
from deskhand.assistant.models.reasoning import after_reasoning
from deskhand.assistant.records import policy_text
from deskhand.assistant.roster import AgentFile, Roster
from deskhand.assistant.tools import TOOLS
from deskhand.assistant.tools.base import Context, explain_failure
from deskhand.assistant.tools.mcp import mcp_tool
from deskhand.conversations.events import HandedOff, ToolCalled
from deskhand.errors import SetupError
from deskhand.languages import NAMES, translate
from deskhand.network.mcp import McpServer, McpServers

_REASON_CHARACTERS = 160


class HandoffReason(BaseModel):
    reason: str = Field("", description="What the customer wants, in a few words of their language.")


def build_team(roster: Roster, servers: McpServers) -> dict[str, Agent[Turn]]:
    team: dict[str, Agent[Turn]] = {name: _agent(file, servers) for name, file in roster.agents.items()}
    handoffs = {name: _handoff(agent) for name, agent in team.items()}
    for name, agent in team.items():
        agent.handoffs = [handoffs[other] for other in roster.handoffs_of(name)]
    return team


def instructions(turn: Turn, agent: str) -> str:
    # What changes from turn to turn comes last, so that providers can cache the rest.
    language = f"Today is {turn.today:%A, %Y-%m-%d}. Reply in {NAMES[turn.language]}."
    policy = policy_text(turn.services.policy)
    prompt = turn.roster.agents[agent].prompt
    return "\n\n".join([turn.roster.rules, policy, prompt, language, f"Case file: {turn.case_file}"])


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
    return DeskAgent(
        name=file.name,
        handoff_description=file.description,
        instructions=lambda ctx, _: instructions(ctx.context, file.name),
        tools=[TOOLS[name] for name in dict.fromkeys(file.tools)],
        servers=[servers[f"{file.name}/{name}"] for name in file.mcp],
        tool_use_behavior=_stop_once_decided,
        model=file.model,
    )


def _stop_once_decided(ctx: Context, _: list[FunctionToolResult]) -> ToolsToFinalOutputResult:
    """Code has its own words for declining and for passing to a person."""
    return ToolsToFinalOutputResult(is_final_output=ctx.context.outcome != "answered", final_output="")


def _handoff(target: Agent[Turn]) -> Handoff[Turn, Agent[Turn]]:
    async def record(ctx: Context, given: HandoffReason) -> None:
        turn = ctx.context
        reason = _presentable(turn, given.reason) or translate(turn.language, "handoff.unstated")
        await turn.log(HandedOff(turn=turn.id, source=turn.agent, to=target.name, reason=reason))
        turn.handoffs.append((turn.agent, target.name))
        turn.agent = target.name

    made = handoff(
        target, on_handoff=record, input_type=HandoffReason, failure_error_function=explain_failure
    )
    return replace(made, strict_json_schema=False)


def _presentable(turn: Turn, reason: str) -> str:
    """The side panel shows a handoff's reason to the customer, so it is checked like a reply."""
    text = without_markup(after_reasoning(reason)[:_REASON_CHARACTERS]).strip()
    return "" if check(text, turn.evidence.grounds()) else text


class ToolTrace(RunHooks[Turn]):
    """Logs each tool call, and admits its result as a ground for the reply."""

    def __init__(self) -> None:
        self._started = 0.0  # tools run one at a time

    async def on_tool_start(self, context: RunContextWrapper[Turn], agent: Agent[Turn], tool: Tool) -> None:
        self._started = time.perf_counter()

    async def on_tool_end(
        self, context: RunContextWrapper[Turn], agent: Agent[Turn], tool: Tool, result: object
    ) -> None:
        assert isinstance(context, ToolContext)
        turn, text = context.context, str(result)
        turn.evidence.records.append(text)
        turn.tool_results.append(f"{tool.name}: {text}")
        error = json.loads(text).get("error")
        failed = error in ("bad_arguments", "shop_down", "unavailable")
        call = ToolCalled(
            turn=turn.id,
            name=tool.name,
            ok=not failed,
            refused=error is not None and not failed,
            arguments=_arguments(context.tool_arguments),
            result=text,
            duration=time.perf_counter() - self._started,
        )
        await turn.log(call)


def _arguments(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):
        return {"malformed": text}
