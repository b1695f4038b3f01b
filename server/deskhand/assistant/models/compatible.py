"""Chat Completions, as the servers that copy it want it."""

import json
from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Any

from agents import ModelSettings, OpenAIChatCompletionsModel, TResponseInputItem
from agents.models.chatcmpl_converter import Converter
from openai import AsyncOpenAI, AsyncStream
from openai.types.chat import ChatCompletionChunk

from deskhand.assistant.models.chunks import Json, joined, mended
from deskhand.assistant.models.reasoning import Habit


class CompatibleModel(OpenAIChatCompletionsModel):
    def __init__(self, name: str, client: AsyncOpenAI, habit: Habit) -> None:
        # A model that sends its reasoning expects it back beside its tool calls, whatever it is called.
        super().__init__(
            name, client, should_replay_reasoning_content=lambda c: c.reasoning.origin_model == c.model
        )
        self._habit = habit
        # Other servers refuse a field that they do not know, so they get it only once they have sent it.
        self._wants_reasoning = "deepseek" in f"{name} {client.base_url.host}".lower()

    async def _fetch_response(  # type: ignore[override]
        self, instructions: Any, items: Any, settings: ModelSettings, *args: Any, **kwargs: Any
    ) -> Any:
        # The SDK has no public hook between the wire and its own parser. It is pinned, and tests cover this.
        items = _resendable(items)
        if self._wants_reasoning:
            messages = {"messages": self._with_reasoning(instructions, items)}
            settings = replace(settings, extra_body=dict(settings.extra_body or {}) | messages)  # type: ignore[call-overload]
        response, chunks = await super()._fetch_response(instructions, items, settings, *args, **kwargs)
        stream: AsyncStream[Any] = AsyncStream(cast_to=object, response=chunks.response, client=self._client)
        return response, self._read(stream)

    async def _read(self, stream: AsyncStream[Json]) -> AsyncIterator[ChatCompletionChunk]:
        async with stream:
            # A slow model's words, once joined, would come far enough apart to pass for a stall.
            async for chunk in mended(stream if self._habit.reasons is None else joined(stream)):
                if any(
                    isinstance(getattr(c.delta, "reasoning_content", None), str) for c in chunk.choices or ()
                ):
                    self._wants_reasoning = True
                yield chunk

    def _with_reasoning(self, instructions: str | None, items: list[Any]) -> list[Any]:
        """DeepSeek wants the field on every message of the assistant's, and the SDK drops an empty one."""
        messages: list[Any] = Converter.items_to_messages(
            items, model=self.model, should_replay_reasoning_content=self.should_replay_reasoning_content
        )
        system = [{"role": "system", "content": instructions}] if instructions else []
        return system + [{"reasoning_content": "", **m} if m["role"] == "assistant" else m for m in messages]


def _resendable(items: list[TResponseInputItem]) -> list[Any]:
    """Servers that parse earlier tool calls refuse a request that holds a malformed one."""

    def is_malformed(item: Any) -> bool:
        try:
            return item.get("type") == "function_call" and not isinstance(json.loads(item["arguments"]), dict)
        except ValueError:
            return True

    return [{**item, "arguments": "{}"} if is_malformed(item) else item for item in items]
