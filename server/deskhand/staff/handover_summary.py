"""What the customer wants and what was tried, drawn from the log by code so that it cannot be invented."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from deskhand.conversations import events
from deskhand.conversations.events import Event

_SHOWN = 4


@dataclass(frozen=True)
class Attempt:
    tool: str
    order_id: str | None
    refusal: str | None


@dataclass(frozen=True)
class Said:
    text: str
    verified: bool  # by the owner, rather than by whoever held the link


@dataclass(frozen=True)
class HandoverSummary:
    wants: list[Said]  # the customer's own words, from the turns that led somewhere
    tried: list[Attempt]
    contact: Said | None


def handover_summary(log: Sequence[Event]) -> HandoverSummary:
    texts = {e.id: Said(e.text, bool(e.customer_id)) for e in log if isinstance(e, events.CustomerMessage)}
    asked = {
        e.turn: Said(" ".join(texts[id_].text for id_ in e.messages), bool(e.customer_id))
        for e in log
        if isinstance(e, events.TurnStarted)
    }
    wants = [asked[event.turn] for event in log if isinstance(event, events.HandedOff | events.ToolCalled)]
    tried = []
    for event in log:
        if isinstance(event, events.ToolCalled) and event.name != "pass_to_person":
            result = json.loads(event.result or "{}")
            tried.append(Attempt(event.name, result.get("order_id"), result.get("error")))
    contacts = [Said(e.contact, bool(e.customer_id)) for e in log if isinstance(e, events.ContactLeft)]
    return HandoverSummary(
        wants=list(dict.fromkeys(wants or texts.values()))[-_SHOWN:],
        tried=list(dict.fromkeys(tried))[-_SHOWN:],
        contact=contacts[-1] if contacts else None,
    )
