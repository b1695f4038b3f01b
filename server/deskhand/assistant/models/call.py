"""One call to an endpoint's model. Turns, work for staff and `doctor` all make theirs through this."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Any, Protocol, cast

from agents import ModelSettings
from agents.items import TResponseStreamEvent
from openai.types.responses import (
    Response,
    ResponseCompletedEvent,
    ResponseFunctionCallArgumentsDeltaEvent,
    ResponseFunctionToolCall,
    ResponseIncompleteEvent,
    ResponseTextDeltaEvent,
)

from deskhand.assistant.models.base import CutShort, EndpointFailed, StreamingModel
from deskhand.assistant.models.endpoint import Endpoint
from deskhand.assistant.models.reasoning import ReasoningFilter, Retraction

STALL_SECONDS = 1.5
_MOST_CHARACTERS = 30_000  # of text and arguments, inline reasoning included

_Pieces = asyncio.Queue[str | Retraction | None]


class Listener(Protocol):
    async def feed(self, delta: str) -> None: ...

    async def reset(self) -> None: ...


class EndpointModel(StreamingModel):
    """Gives the SDK only the finished response. The text, less its reasoning, goes to the listener."""

    def __init__(self, endpoint: Endpoint, name: str, listener: Listener | None = None) -> None:
        self._endpoint = endpoint
        self._name = name
        self._listener = listener
        self.characters = 0  # received in the latest call

    async def stream_response(
        self,
        system_instructions: str | None,
        input: Any,
        model_settings: ModelSettings,
        *args: Any,
        **kwargs: Any,
    ) -> AsyncIterator[TResponseStreamEvent]:
        """`model_settings` is passed over: the SDK chose it without knowing the endpoint or the model."""
        endpoint, name, pieces = self._endpoint, self._name, _Pieces()
        events = endpoint.sdk_model(name).stream_response(
            system_instructions, input, endpoint.model_settings(name), *args, **kwargs
        )
        # A task of its own, so that the time-out and the watch for a stall never wait on the listener.
        reading = asyncio.create_task(self._read(events, pieces))
        reading.add_done_callback(lambda _: pieces.put_nowait(None))
        try:
            while (piece := await pieces.get()) is not None:
                if reading.done():
                    reading.result()  # no more of a failed reply is shown
                if self._listener:
                    await (self._listener.feed(piece) if isinstance(piece, str) else self._listener.reset())
            completed = reading.result()
        finally:
            if not reading.cancel() and not reading.cancelled():
                reading.exception()  # or asyncio logs it, when the listener's own error came first
        yield completed

    async def _read(
        self, events: AsyncIterator[TResponseStreamEvent], pieces: _Pieces
    ) -> ResponseCompletedEvent:
        habit, loop = self._endpoint.habit(self._name), asyncio.get_running_loop()
        text, self.characters = ReasoningFilter(habit), 0
        ended: ResponseCompletedEvent | ResponseIncompleteEvent | None = None
        stall: asyncio.TimerHandle | None = None

        def give(*found: str | Retraction) -> None:
            for piece in found:
                pieces.put_nowait(piece)

        try:
            async with asyncio.timeout(self._endpoint.timeout), aclosing(cast(AsyncGenerator[Any], events)):
                async for event in events:
                    if isinstance(event, ResponseTextDeltaEvent | ResponseFunctionCallArgumentsDeltaEvent):
                        self.characters += len(event.delta)
                        if self.characters > _MOST_CHARACTERS:
                            raise EndpointFailed("The reply would not end.")
                    if isinstance(event, ResponseTextDeltaEvent):
                        give(*text.feed(event.delta))
                    elif isinstance(event, ResponseCompletedEvent | ResponseIncompleteEvent):
                        _expect_whole(event.response)
                        ended = event
                    if stall:
                        stall.cancel()
                    if habit.reasons is None:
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


def _expect_whole(response: Response) -> None:
    """Some servers send `response.completed` whatever happened, and tell the rest in its fields."""
    if response.incomplete_details and response.incomplete_details.reason:
        raise CutShort(response.incomplete_details.reason)
    for status in (response.status, *(getattr(item, "status", None) for item in response.output or ())):
        if status in ("incomplete", "failed", "cancelled"):
            raise CutShort(status)
