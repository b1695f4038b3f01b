"""What the customer wants and what was tried, drawn from the log by code so that it cannot be invented."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deskhand.assistant.yes_no import agreement
from deskhand.conversations import events
from deskhand.conversations.events import Event

_SHOWN = 4
# What a tool answers when it asks the customer for a detail.
_ASKS = re.compile(r"which_\w+|how_many|\w+_needed")


@dataclass(frozen=True)
class Attempt:
    tool: str
    order_id: str | None
    refusal: str | None

    @property
    def asks(self) -> bool:
        return bool(_ASKS.fullmatch(self.refusal or ""))


@dataclass(frozen=True)
class Said:
    text: str
    verified: bool  # by the owner, rather than by whoever held the link


@dataclass(frozen=True)
class HandoverSummary:
    wants: list[Said]  # the customer's requests, without their answers to the desk's questions
    tried: list[Attempt]
    contact: Said | None


def handover_summary(log: Sequence[Event]) -> HandoverSummary:
    attempts = defaultdict[str, list[Attempt]](list)  # by turn
    for event in log:
        if isinstance(event, events.ToolCalled):
            result = json.loads(event.result or "{}")
            if result.get("status") != "offered":
                attempts[event.turn].append(Attempt(event.name, result.get("order_id"), result.get("error")))
    tried = [a for each in attempts.values() for a in each if not a.asks and a.tool != "pass_to_person"]
    written = [Said(e.text, bool(e.customer_id)) for e in log if isinstance(e, events.CustomerMessage)]
    contacts = [Said(e.contact, bool(e.customer_id)) for e in log if isinstance(e, events.ContactLeft)]
    return HandoverSummary(
        wants=list(dict.fromkeys(list(_requests(log, attempts)) or written))[-_SHOWN:],
        tried=list(dict.fromkeys(tried))[-_SHOWN:],
        contact=contacts[-1] if contacts else None,
    )


def _requests(log: Sequence[Event], attempts: dict[str, list[Attempt]]) -> Iterator[Said]:
    """The words of each turn that led somewhere, or that the desk could not place."""
    messages = {e.id: e for e in log if isinstance(e, events.CustomerMessage)}
    questions = [e for e in log if isinstance(e, events.Question)]
    for_details = {q.question_id for q in questions if q.fields[0].name not in ("need", "message")}
    led_on = {e.turn for e in log if isinstance(e, events.HandedOff | events.ToolCalled)}
    led_on |= {q.turn for q in questions if q.fields[0].name == "need" and not q.optional}
    asking: dict[str, Attempt] = {}  # by tool
    for turn in (e for e in log if isinstance(e, events.TurnStarted) and e.turn in led_on):
        said, made = [messages[id_] for id_ in turn.messages], attempts.get(turn.turn, [])
        text = " ".join(message.text for message in said)
        was_clicked = any(message.question_id in for_details for message in said)
        goes_on = (
            made and made[0].tool in asking and asking[made[0].tool].order_id in (None, made[0].order_id)
        )
        if text and not (was_clicked or goes_on or (text.isdigit() and len(text) < 3) or agreement(text)):
            yield Said(text, bool(turn.customer_id))
        for attempt in made:
            asking.pop(attempt.tool, None)
            asking |= {attempt.tool: attempt} if attempt.asks else {}
