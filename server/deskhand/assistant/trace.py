"""The trace of a turn: its handoffs, tool calls and model calls, counted and logged as they happen."""

import json
import secrets
import time
from typing import Any

from agents import Agent, RunContextWrapper, RunHooks, Tool
from agents.tool_context import ToolContext

from deskhand.assistant.context import Turn
from deskhand.assistant.guardrails.claims import check
from deskhand.assistant.guardrails.sentences import without_markup
from deskhand.assistant.models.reasoning import after_reasoning
from deskhand.conversations.events import Busy, HandedOff, ModelCalled, ToolCalled
from deskhand.conversations.lease import Lease
from deskhand.languages import translate

MOST_CALLS = 10
_REASON_CHARACTERS = 160


class Stuck(Exception):
    """The agents are going round in circles."""


class Trace(RunHooks[Turn]):
    def __init__(self, lease: Lease, turn_id: str, agent: str) -> None:
        self._lease = lease
        self._turn_id = turn_id
        self._tool_started = 0.0  # tools run one at a time
        self.agent = agent
        self.model_calls = 0
        self.handoffs: list[tuple[str, str]] = []
        self.tool_results: list[str] = []

    def start_over(self) -> None:
        """Another model takes the turn up, from the agent that it has reached."""
        self.model_calls, self.handoffs = 0, []

    def count_call(self) -> None:
        if self.model_calls >= MOST_CALLS:
            raise Stuck(f"More than {MOST_CALLS} model calls in one turn.")
        if len(set(self.handoffs)) < len(self.handoffs):
            raise Stuck("The agents kept handing the conversation to each other.")
        self.model_calls += 1

    async def log_wait(self) -> None:
        if self.model_calls == 1:
            await self._lease.append(Busy(turn=self._turn_id))

    async def log_call(self, record: str, **fields: Any) -> None:
        event = ModelCalled(
            turn=self._turn_id,
            agent=self.agent,
            ok=not fields.get("error"),
            call_id=secrets.token_hex(6),
            **fields,
        )
        await self._lease.log_call(event, record)

    async def on_handoff(
        self, context: RunContextWrapper[Turn], from_agent: Agent[Turn], to_agent: Agent[Turn]
    ) -> None:
        turn = context.context
        # The side panel shows the reason to the customer, so it is checked like a reply.
        reason = without_markup(after_reasoning(turn.result.handoff_reason)[:_REASON_CHARACTERS]).strip()
        if not reason or check(reason, turn.evidence.grounds()):
            reason = translate(turn.language, "handoff.unstated")
        await self._lease.append(HandedOff(turn=turn.id, source=self.agent, to=to_agent.name, reason=reason))
        self.handoffs.append((self.agent, to_agent.name))
        self.agent = to_agent.name

    async def on_tool_start(self, context: RunContextWrapper[Turn], agent: Agent[Turn], tool: Tool) -> None:
        self._tool_started = time.perf_counter()

    async def on_tool_end(
        self, context: RunContextWrapper[Turn], agent: Agent[Turn], tool: Tool, result: object
    ) -> None:
        """Logs the call, and admits its result as evidence for the reply."""
        assert isinstance(context, ToolContext)
        text = str(result)
        context.context.evidence.records.append(text)
        self.tool_results.append(f"{tool.name}: {text}")
        error = json.loads(text).get("error")
        failed = error in ("bad_arguments", "shop_down", "unavailable")
        call = ToolCalled(
            turn=self._turn_id,
            name=tool.name,
            ok=not failed,
            refused=error is not None and not failed,
            arguments=_arguments(context.tool_arguments),
            result=text,
            duration=time.perf_counter() - self._tool_started,
        )
        await self._lease.append(call)


def _arguments(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):
        return {"malformed": text}
