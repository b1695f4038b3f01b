"""Every model call of a turn passes through here: it is counted, timed, logged, and its text checked."""

import json
import secrets
import time
from collections.abc import AsyncIterator, Callable
from typing import Any

from agents import Model
from agents.items import TResponseStreamEvent
from openai.types.responses import Response, ResponseCompletedEvent, ResponseTextDeltaEvent
from redis.exceptions import RedisError

from deskhand.assistant.builtin.model import NAME as BUILT_IN
from deskhand.assistant.builtin.model import is_own_call
from deskhand.assistant.burst import Superseded
from deskhand.assistant.context import Turn
from deskhand.assistant.models.base import EndpointFailed, StreamingModel
from deskhand.assistant.models.call import EndpointModel
from deskhand.assistant.models.endpoint import Endpoint, describe, may_be_billed
from deskhand.assistant.models.llm import Llm
from deskhand.conversations.events import Busy, ModelCalled
from deskhand.conversations.lease import LeaseLost

MOST_CALLS = 10


class Stuck(Exception):
    """The agents are going round in circles."""


class TurnModel(StreamingModel):
    """Stands for every agent's model, which is chosen afresh for each call."""

    def __init__(self, choose: Callable[[], Model]) -> None:
        self._choose = choose

    def stream_response(self, *args: Any, **kwargs: Any) -> AsyncIterator[TResponseStreamEvent]:
        return self._choose().stream_response(*args, **kwargs)


class Watched(StreamingModel):
    """Around the built-in model, as it stands."""

    def __init__(self, turn: Turn, model: Model, name: str = BUILT_IN) -> None:
        self._turn = turn
        self._model = model
        self._name = name

    async def stream_response(
        self, system_instructions: str | None, input: Any, *args: Any, **kwargs: Any
    ) -> AsyncIterator[TResponseStreamEvent]:
        turn = self._turn
        if turn.burst.superseded:
            raise Superseded
        if turn.model_calls >= MOST_CALLS:
            raise Stuck(f"More than {MOST_CALLS} model calls in one turn.")
        if len(set(turn.handoffs)) < len(turn.handoffs):
            raise Stuck("The agents kept handing the conversation to each other.")
        turn.model_calls += 1
        yield await self._call(system_instructions or "", input, *args, **kwargs)

    async def _call(self, instructions: str, items: Any, *args: Any, **kwargs: Any) -> ResponseCompletedEvent:
        started = time.perf_counter()
        completed = await self._read(self._model.stream_response(instructions, items, *args, **kwargs))
        # It reads no prompt, and only the latest item.
        await self._log(started, _record({"input": items[-1:]}, completed.response))
        return completed

    async def _log(self, started: float, record: str, **fields: Any) -> None:
        event = ModelCalled(
            turn=self._turn.id,
            agent=self._turn.agent,
            ok="error" not in fields,
            duration=time.perf_counter() - started,
            model=self._name,
            call_id=secrets.token_hex(6),
            **fields,
        )
        await self._turn.lease.log_call(event, record)

    async def _read(self, events: AsyncIterator[TResponseStreamEvent]) -> ResponseCompletedEvent:
        async for event in events:
            if isinstance(event, ResponseTextDeltaEvent):
                await self._turn.reply.feed(event.delta)
        assert isinstance(event, ResponseCompletedEvent)
        await self._turn.reply.end_paragraph()
        return event


class WatchedLlm(Watched):
    """An LLM's call also waits for room, and is paid for."""

    _model: EndpointModel

    def __init__(self, turn: Turn, llm: Llm, endpoint: Endpoint) -> None:
        name = endpoint.model_name(turn.roster.agents[turn.agent].model)
        super().__init__(turn, EndpointModel(endpoint, name, turn.reply), name)
        self._llm = llm
        self._endpoint = endpoint

    async def _call(self, instructions: str, items: Any, *args: Any, **kwargs: Any) -> ResponseCompletedEvent:
        turn, endpoint = self._turn, self._endpoint
        # Thinking models refuse a call in their history that came with no reasoning.
        items = [item for item in items if not is_own_call(item)]
        given = {"instructions": instructions, "input": items}
        version = turn.roster.prompt_version(turn.agent)
        who = turn.customer.id if turn.customer else "guests"
        async with self._llm.gate.entered(who, goes_on=turn.model_calls > 1, on_wait=self._tell_of_wait):
            started = time.perf_counter()
            try:
                completed = await self._read(
                    self._model.stream_response(instructions, items, *args, **kwargs)
                )
            except (Superseded, LeaseLost, RedisError):
                raise
            except Exception as error:  # an endpoint can send anything, and its parsers can raise anything
                endpoint.note_failure(error)
                record = _record(given, None)
                if may_be_billed(error):
                    sizes = len(record), self._model.characters
                    await self._llm.spend_by_size(turn.lease.conversation_id, endpoint, self._name, *sizes)
                await self._log(started, record, prompt_version=version, error=describe(error))
                raise EndpointFailed(describe(error)) from error
        endpoint.breaker.succeeded()

        record, usage = _record(given, completed.response), completed.response.usage
        used = {"input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens} if usage else {}
        cost = endpoint.cost(self._name, **used) if used else None
        if tokens := sum(used.values()):
            await self._llm.budget.spend(turn.lease.conversation_id, tokens, cost)
        else:
            await self._llm.spend_by_size(
                turn.lease.conversation_id, endpoint, self._name, len(record), self._model.characters
            )
        await self._log(started, record, prompt_version=version, cost=cost, **used)
        return completed

    async def _tell_of_wait(self) -> None:
        if self._turn.model_calls == 1:
            await self._turn.log(Busy(turn=self._turn.id))


def _record(given: dict[str, Any], response: Response | None) -> str:
    items = response.output if response else []
    output = [item.model_dump(mode="json", exclude_none=True, warnings=False) for item in items]
    return json.dumps(given | {"output": output}, ensure_ascii=False, default=str)
