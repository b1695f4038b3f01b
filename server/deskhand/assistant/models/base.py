"""The SDK's `Model` with one method to write instead of two."""

from abc import abstractmethod
from collections.abc import AsyncIterator
from typing import Any

from agents import Model, ModelResponse, Usage
from agents.items import TResponseStreamEvent
from openai.types.responses import ResponseCompletedEvent

from deskhand.conversations.events import FallbackCause


class EndpointFailed(Exception):
    """The endpoint gave no usable answer."""


class CutShort(EndpointFailed):
    def __init__(self, reason: str) -> None:
        super().__init__(f"The endpoint cut the reply short: {reason[:60]}.")
        self.reason = reason


class NoLlm(Exception):
    """No endpoint will answer this."""

    def __init__(self, cause: FallbackCause, detail: str | None = None) -> None:
        super().__init__(detail or cause)
        self.cause = cause
        self.detail = detail


class StreamingModel(Model):
    @abstractmethod
    def stream_response(self, *args: Any, **kwargs: Any) -> AsyncIterator[TResponseStreamEvent]: ...

    async def get_response(self, *args: Any, **kwargs: Any) -> ModelResponse:
        *_, last = [event async for event in self.stream_response(*args, **kwargs)]
        assert isinstance(last, ResponseCompletedEvent)
        return ModelResponse(output=last.response.output, usage=Usage(requests=1), response_id=None)
