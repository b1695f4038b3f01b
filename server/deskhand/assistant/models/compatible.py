"""Chat Completions, as the servers that copy it want it."""

import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any, cast

from agents import Model, OpenAIChatCompletionsModel
from openai import AsyncOpenAI, AsyncStream, Omit
from openai.types.chat import ChatCompletionChunk

from deskhand.assistant.models.chunks import Json, joined, repaired
from deskhand.assistant.models.reasoning import InlineReasoning


def compatible_model(name: str, client: AsyncOpenAI, inline: InlineReasoning) -> Model:
    # A model that sends its reasoning expects it back beside its tool calls, whatever it is called.
    return OpenAIChatCompletionsModel(
        name,
        cast(AsyncOpenAI, _Client(name, client, inline)),
        should_replay_reasoning_content=lambda c: c.reasoning.origin_model == c.model,
    )


class _Client:
    """As much of a client as the SDK's model uses: `base_url` and `chat.completions.create`."""

    def __init__(self, name: str, client: AsyncOpenAI, inline: InlineReasoning) -> None:
        self.base_url = client.base_url
        self.chat = self.completions = self
        self._client = client
        self._inline = inline
        # Other servers refuse a field that they do not know, so they get it only once they have sent it.
        self._wants_reasoning = "deepseek" in f"{name} {client.base_url.host}".lower()

    async def create(
        self, *, extra_headers: Json, extra_query: Json | None, extra_body: Json | None, **fields: Any
    ) -> AsyncIterator[ChatCompletionChunk]:
        body = {name: value for name, value in fields.items() if not isinstance(value, Omit)}
        body["messages"] = [self._resendable(message) for message in body["messages"]]
        # The client's own `create` would make an object of every chunk, before any could be joined.
        stream = await self._client.post(
            "/chat/completions",
            body=body | (extra_body or {}),
            options={
                "headers": extra_headers,
                "params": extra_query or {},
                "security": {"bearer_auth": True},
            },
            cast_to=object,
            stream=True,
            stream_cls=AsyncStream[object],
        )
        return self._read(cast(AsyncStream[Json], stream))

    def _resendable(self, message: Json) -> Json:
        # Servers that parse earlier tool calls refuse a request that holds a malformed one.
        for call in message.get("tool_calls") or ():
            if not _is_object(call["function"]["arguments"]):
                call["function"]["arguments"] = "{}"
        # DeepSeek wants the field on every message of the assistant's, and the SDK drops an empty one.
        if self._wants_reasoning and message["role"] == "assistant":
            return {"reasoning_content": "", **message}
        return message

    async def _read(self, stream: AsyncStream[Json]) -> AsyncIterator[ChatCompletionChunk]:
        async with stream:
            # A slow model's words, once joined, would come far enough apart to pass for a stall.
            async for chunk in repaired(stream if self._inline.expected is None else joined(stream)):
                if any(
                    isinstance(getattr(c.delta, "reasoning_content", None), str) for c in chunk.choices or ()
                ):
                    self._wants_reasoning = True
                yield chunk


def _is_object(arguments: str) -> bool:
    with suppress(ValueError):
        return isinstance(json.loads(arguments), dict)
    return False
