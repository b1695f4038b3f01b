"""Finished turns as OpenTelemetry traces, masked as in the trace viewer."""

import asyncio
import json
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import StatusCode, set_span_in_context

from deskhand.conversations import events
from deskhand.conversations.events import Event
from deskhand.conversations.log import Conversations, short_id
from deskhand.conversations.visibility import Lens

_STEPS = ("guardrail", "model_call", "fallback", "handoff", "tool_call")
_CONVENTIONS = {
    "model": "gen_ai.request.model",
    "input_tokens": "gen_ai.usage.input_tokens",
    "output_tokens": "gen_ai.usage.output_tokens",
}


class Spans:
    def __init__(self, conversations: Conversations, url: str) -> None:
        self._conversations = conversations
        # Not the global provider, through which libraries would send their own spans, unmasked.
        self._provider = TracerProvider(resource=Resource.create({"service.name": "deskhand"}))
        self._provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(url)))
        self._tracer = self._provider.get_tracer("deskhand")

    async def export(self, conversation_id: str, new: Sequence[Event]) -> None:
        if ended := [event.turn for event in new if isinstance(event, events.TurnEnded)]:
            # The whole log, from which the lens learns which addresses to hide.
            log = await Lens("staff").show(await self._conversations.events(conversation_id))
            for turn in ended:
                if own := [e for e in log if isinstance(e, events.TurnEvent) and e.turn == turn]:
                    self._turn(conversation_id, own)

    async def close(self) -> None:
        await asyncio.to_thread(self._provider.shutdown)

    def _turn(self, conversation_id: str, log: Sequence[events.TurnEvent]) -> None:
        about = log[-1].model_dump(include={"turn", "agent", "outcome"})
        about["conversation"] = short_id(conversation_id)
        if isinstance(log[0], events.TurnStarted):
            about["version"] = log[0].version or 0
        root = self._tracer.start_span(
            "turn", Context(), attributes=_attributes(about), start_time=_ns(log[0].at)
        )
        for event in log:
            fields = event.model_dump(exclude={"id", "at", "turn", "call_id"}, exclude_none=True)
            if (kind := fields.pop("type")) in _STEPS:
                span = self._tracer.start_span(
                    f"{kind} {fields.get('name', '')}".strip(),
                    set_span_in_context(root),
                    attributes=_attributes(fields),
                    start_time=_ns(event.at - timedelta(seconds=fields.get("duration", 0))),
                )
                if fields.get("ok") is False:
                    span.set_status(StatusCode.ERROR)
                span.end(_ns(event.at))
        root.end(_ns(log[-1].at))


def _attributes(fields: dict[str, Any]) -> dict[str, Any]:
    return {
        _CONVENTIONS.get(name, f"deskhand.{name}"): json.dumps(value, ensure_ascii=False)
        if isinstance(value, dict)
        else value
        for name, value in fields.items()
    }


def _ns(moment: datetime) -> int:
    return int(moment.timestamp() * 10**9)
