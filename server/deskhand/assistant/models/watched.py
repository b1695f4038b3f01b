"""Every model call of a turn passes through here: it is counted, timed, logged, and its text checked."""

import json
import time
from collections.abc import AsyncIterator, Callable
from typing import Any

from agents import Model
from agents.items import TResponseStreamEvent
from openai.types.responses import Response, ResponseCompletedEvent, ResponseTextDeltaEvent
from redis.exceptions import RedisError

from deskhand.assistant.builtin.model import NAME as BUILT_IN
from deskhand.assistant.builtin.model import is_own_call
from deskhand.assistant.burst import Burst, Superseded
from deskhand.assistant.models.base import EndpointFailed, StreamingModel
from deskhand.assistant.models.call import EndpointModel
from deskhand.assistant.models.endpoint import Endpoint, describe, may_be_billed
from deskhand.assistant.models.llm import Llm
from deskhand.assistant.reply import Reply
from deskhand.assistant.roster import Roster
from deskhand.assistant.trace import Trace
from deskhand.conversations.lease import LeaseLost


class TurnModel(StreamingModel):
    """Stands for every agent's model, which is chosen afresh for each call."""

    def __init__(self, choose: Callable[[], Model]) -> None:
        self._choose = choose

    def stream_response(self, *args: Any, **kwargs: Any) -> AsyncIterator[TResponseStreamEvent]:
        return self._choose().stream_response(*args, **kwargs)


class Watched(StreamingModel):
    """Around the built-in model, as it stands."""

    def __init__(self, trace: Trace, reply: Reply, burst: Burst, model: Model, name: str = BUILT_IN) -> None:
        self._trace = trace
        self._reply = reply
        self._burst = burst
        self._model = model
        self._name = name

    async def stream_response(
        self, system_instructions: str | None, input: Any, *args: Any, **kwargs: Any
    ) -> AsyncIterator[TResponseStreamEvent]:
        if self._burst.superseded:
            raise Superseded
        self._trace.count_call()
        yield await self._call(system_instructions or "", input, *args, **kwargs)

    async def _call(self, instructions: str, items: Any, *args: Any, **kwargs: Any) -> ResponseCompletedEvent:
        started = time.perf_counter()
        completed = await self._read(self._model.stream_response(instructions, items, *args, **kwargs))
        # It reads no prompt, and only the latest item.
        await self._log(started, _record({"input": items[-1:]}, completed.response))
        return completed

    async def _log(self, started: float, record: str, **fields: Any) -> None:
        await self._trace.log_call(record, duration=time.perf_counter() - started, model=self._name, **fields)

    async def _read(self, events: AsyncIterator[TResponseStreamEvent]) -> ResponseCompletedEvent:
        async for event in events:
            if isinstance(event, ResponseTextDeltaEvent):
                await self._reply.feed(event.delta)
        assert isinstance(event, ResponseCompletedEvent)
        await self._reply.end_paragraph()
        return event


class WatchedLlm(Watched):
    """An LLM's call also waits for room, and is paid for."""

    _model: EndpointModel

    def __init__(
        self,
        trace: Trace,
        reply: Reply,
        burst: Burst,
        roster: Roster,
        conversation_id: str,
        llm: Llm,
        endpoint: Endpoint,
    ) -> None:
        name = endpoint.model_name(roster.agents[trace.agent].model)
        super().__init__(trace, reply, burst, EndpointModel(endpoint, name, reply), name)
        self._version = roster.prompt_version(trace.agent)
        self._conversation_id = conversation_id
        self._llm = llm
        self._endpoint = endpoint

    async def _call(self, instructions: str, items: Any, *args: Any, **kwargs: Any) -> ResponseCompletedEvent:
        trace, endpoint = self._trace, self._endpoint
        # Thinking models refuse a call in their history that came with no reasoning.
        items = [item for item in items if not is_own_call(item)]
        given = {"instructions": instructions, "input": items}
        version = self._version
        who = self._burst.customer.id if self._burst.customer else "guests"
        async with self._llm.gate.entered(who, goes_on=trace.model_calls > 1, on_wait=trace.log_wait):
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
                    await self._llm.spend_by_size(self._conversation_id, endpoint, self._name, *sizes)
                await self._log(started, record, prompt_version=version, error=describe(error))
                raise EndpointFailed(describe(error)) from error
        endpoint.breaker.succeeded()

        record, usage = _record(given, completed.response), completed.response.usage
        used = {"input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens} if usage else {}
        cost = endpoint.cost(self._name, **used) if used else None
        if tokens := sum(used.values()):
            await self._llm.budget.spend(self._conversation_id, tokens, cost)
        else:
            await self._llm.spend_by_size(
                self._conversation_id, endpoint, self._name, len(record), self._model.characters
            )
        await self._log(started, record, prompt_version=version, cost=cost, **used)
        return completed


def _record(given: dict[str, Any], response: Response | None) -> str:
    items = response.output if response else []
    output = [item.model_dump(mode="json", exclude_none=True, warnings=False) for item in items]
    return json.dumps(given | {"output": output}, ensure_ascii=False, default=str)
