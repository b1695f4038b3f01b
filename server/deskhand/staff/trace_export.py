"""A conversation's trace as JSON, with contact details masked."""

import json
from typing import Any

from deskhand.conversations.events import Event, ModelCalled, TurnEvent, TurnStarted
from deskhand.conversations.log import Conversations
from deskhand.conversations.visibility import Lens
from deskhand.errors import NotFound
from deskhand.pacing import paced

_TRACED = {
    "guardrail",
    "model_call",
    "fallback",
    "handoff",
    "tool_call",
    "question",
    "reply_text",
    "reply_reset",
    "turn_ended",
}


async def trace_as_json(conversations: Conversations, conversation_id: str, turn: str) -> str:
    """Of that turn, or with none named of them all."""
    lens = Lens("staff")
    log = await lens.show(await conversations.events(conversation_id))
    texts = {event.id: event.text for event in log if event.type == "customer_message"}

    async def step(event: Event) -> dict[str, Any]:
        fields = event.model_dump(mode="json", exclude={"turn"}, exclude_none=True)
        if isinstance(event, ModelCalled) and event.call_id:
            fields |= lens.mask(await conversations.model_call(conversation_id, event.call_id))
        return fields | {
            name: lens.mask(fields[name]) for name in ("text", "prompt", "fields") if name in fields
        }

    turns: dict[str, dict[str, Any]] = {}
    async for event in paced(log):
        if isinstance(event, TurnStarted) and turn in ("", event.turn):
            messages = [lens.mask(texts[id_]) for id_ in event.messages]
            turns[event.turn] = {
                "turn": event.turn,
                "at": event.at.isoformat(),
                "messages": messages,
                "verified": event.customer_id is not None,
                "version": event.version or 0,
                "steps": [],
            }
        elif isinstance(event, TurnEvent) and event.turn in turns and event.type in _TRACED:
            turns[event.turn]["steps"].append(await step(event))
    if turn and not turns:
        raise NotFound("unknown_page")
    return json.dumps({"turns": list(turns.values())}, ensure_ascii=False, indent=2)
