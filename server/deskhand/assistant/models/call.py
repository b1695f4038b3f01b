"""One call to an endpoint's model: its stream read within the time-out, and what it used."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from functools import cached_property
from typing import Any, Protocol, cast

from agents.items import TResponseStreamEvent
from openai.types.responses import (
    Response,
    ResponseCompletedEvent,
    ResponseFunctionCallArgumentsDeltaEvent,
    ResponseFunctionToolCall,
    ResponseIncompleteEvent,
    ResponseTextDeltaEvent,
)

from deskhand.assistant.models.base import CutShort, EndpointFailed
from deskhand.assistant.models.endpoint import EndpointModel
from deskhand.assistant.models.reasoning import ReasoningFilter, Retraction

STALL_SECONDS = 1.5
_MOST_CHARACTERS = 30_000  # of text and arguments, inline reasoning included
_CHARACTERS_PER_TOKEN = 3

_Pieces = asyncio.Queue[str | Retraction | None]


class Listener(Protocol):
    async def feed(self, delta: str) -> None: ...

    async def reset(self) -> None: ...

    async def end_paragraph(self) -> None: ...


class Call:
    def __init__(self, model: EndpointModel, instructions: str | None, items: Any) -> None:
        self._instructions = instructions
        self._items = items
        self._characters = 0  # received
        self._response: Response | None = None
        self.model = model
        self.seconds = 0.0
        self.error: Exception | None = None

    @cached_property
    def record(self) -> str:
        return record_of({"instructions": self._instructions, "input": self._items}, self._response)

    @property
    def usage(self) -> dict[str, int]:
        """As the endpoint reported it."""
        usage = self._response.usage if self._response else None
        return {"input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens} if usage else {}

    @property
    def tokens(self) -> tuple[int, int]:
        """Sent and received. From the characters, where the endpoint reported none."""
        if any((usage := self.usage).values()):
            return usage["input_tokens"], usage["output_tokens"]
        return len(self.record) // _CHARACTERS_PER_TOKEN, self._characters // _CHARACTERS_PER_TOKEN

    @property
    def cost(self) -> float | None:
        price, (sent, received) = self.model.price, self.tokens
        return (sent * price[0] + received * price[1]) / 10**6 if price else None

    async def make(self, listener: Listener | None, *args: Any, **kwargs: Any) -> ResponseCompletedEvent:
        """The text, less its reasoning, goes to the listener as it comes."""
        pieces, started = _Pieces(), time.perf_counter()
        events = self.model.sdk_model.stream_response(
            self._instructions, self._items, self.model.settings, *args, **kwargs
        )
        # A task of its own, so that the time-out and the watch for a stall never wait on the listener.
        reading = asyncio.create_task(self._read(events, pieces))
        reading.add_done_callback(lambda _: pieces.put_nowait(None))
        try:
            while (piece := await pieces.get()) is not None:
                if reading.done():
                    reading.result()  # no more of a failed reply is shown
                if listener:
                    await (listener.feed(piece) if isinstance(piece, str) else listener.reset())
            completed = reading.result()
            if listener:
                await listener.end_paragraph()
        finally:
            self.seconds = time.perf_counter() - started
            if not reading.cancel() and not reading.cancelled():
                reading.exception()  # or asyncio logs it, when the listener's own error came first
        self._response = completed.response
        return completed

    async def _read(
        self, events: AsyncIterator[TResponseStreamEvent], pieces: _Pieces
    ) -> ResponseCompletedEvent:
        inline, loop = self.model.inline, asyncio.get_running_loop()
        text = ReasoningFilter(inline)
        ended: ResponseCompletedEvent | ResponseIncompleteEvent | None = None
        stall: asyncio.TimerHandle | None = None

        def give(*found: str | Retraction) -> None:
            for piece in found:
                pieces.put_nowait(piece)

        try:
            async with asyncio.timeout(self.model.timeout), aclosing(cast(AsyncGenerator[Any], events)):
                async for event in events:
                    if isinstance(event, ResponseTextDeltaEvent | ResponseFunctionCallArgumentsDeltaEvent):
                        self._characters += len(event.delta)
                        if self._characters > _MOST_CHARACTERS:
                            raise EndpointFailed("The reply would not end.")
                    if isinstance(event, ResponseTextDeltaEvent):
                        give(*text.feed(event.delta))
                    elif isinstance(event, ResponseCompletedEvent | ResponseIncompleteEvent):
                        _expect_whole(event.response)
                        ended = event
                    if stall:
                        stall.cancel()
                    if inline.expected is None:
                        stall = loop.call_later(STALL_SECONDS, lambda: give(*text.stalled()))
        finally:
            if stall:
                stall.cancel()
        if not isinstance(ended, ResponseCompletedEvent):
            raise EndpointFailed("The stream broke off.")
        give(*text.finish())
        for item in ended.response.output:
            if isinstance(item, ResponseFunctionToolCall) and not item.arguments.strip():
                item.arguments = "{}"
        return ended


def record_of(given: dict[str, Any], response: Response | None) -> str:
    """A call's input and output, as the trace keeps them."""
    items = response.output if response else []
    output = [item.model_dump(mode="json", exclude_none=True, warnings=False) for item in items]
    return json.dumps(given | {"output": output}, ensure_ascii=False, default=str)


def _expect_whole(response: Response) -> None:
    """Some servers send `response.completed` whatever happened, and tell the rest in its fields."""
    if response.incomplete_details and response.incomplete_details.reason:
        raise CutShort(response.incomplete_details.reason)
    for status in (response.status, *(getattr(item, "status", None) for item in response.output or ())):
        if status in ("incomplete", "failed", "cancelled"):
            raise CutShort(status)
