"""What each event adds to the running totals. Pure, with just enough memory of its conversation."""

from collections.abc import Iterator
from datetime import datetime
from typing import get_args

from pydantic import BaseModel

from deskhand.actions.kinds import KINDS, kind_of
from deskhand.conversations import events
from deskhand.conversations.events import Event, Topic
from deskhand.insights.results import A_TYPE, Result
from deskhand.shop.money import Money

MILLIONTHS = 10**6  # costs are counted in these, so that every total is an integer

# When, which figure, and by how much. A figure's name is its parts, joined by "|".
Count = tuple[datetime, str, int]

_TOPICS = {
    "list_orders": "orders",
    "look_up_order": "orders",
    "track_parcel": "tracking",
    "refund_progress": "refund_progress",
    "search_articles": "questions",
    "decline_off_topic": "off_topic",
} | {kind.tool: kind.name for kind in KINDS.values() if kind.tool and kind.topic_from == "tool"}
_TOPICS_FROM_PROPOSALS = {kind.name for kind in KINDS.values() if kind.tool and kind.topic_from == "proposal"}


# Any other event, such as a note or a tag, makes no conversation of an empty one.
_BEGINNINGS = (
    events.CustomerMessage,
    events.PhotoAdded,
    events.ContactLeft,
    events.Rated,
    events.Escalated,
    events.StaffMessage,
    events.ProposalChanged,
    events.TurnEvent,
)
_STANDING = {
    "conversations", "ending", "escalated", "finished", "stopped", "need", "need_finished", "need_stopped",
    "question",
}  # fmt: skip
_BY_VERSION = ("turns|", "fallback|", "cost", "priced", "unpriced")


class EventCounter(BaseModel):
    began: datetime | None = None
    asked_at: datetime | None = None  # until the first reply
    replied: bool = False
    escalated_at: datetime | None = None  # until staff reply
    escalated: bool = False
    ending: str = "quiet"
    topics: set[str] = set()
    version: int | None = None
    fallback: str | None = None  # its cause, in the turn under way
    result: Result = Result()

    def counts(self, event: Event) -> Iterator[Count]:
        if self.began is None and not isinstance(event, _BEGINNINGS):
            return
        before = self.standing()
        self.began = self.began or event.at
        for name, amount in self._of(event):
            yield event.at, name, amount
            if self.version is not None and name.startswith(_BY_VERSION):
                yield event.at, f"version|{self.version}|{name}", amount
        if isinstance(event, events.Rated):
            self.ending = "solved" if event.solved else "unsolved"
        elif isinstance(event, events.Escalated | events.StaffMessage) and self.ending == "quiet":
            self.ending = "staff"
        self.result.follow(event)
        # Dated like the conversation itself, so that a part and its whole always fall in the same span.
        for name in sorted(before ^ self.standing()):
            yield self.began, name, -1 if name in before else 1

    def standing(self) -> set[str]:
        """The figures of conversations that this one is in, as it stands. Later events may move it."""
        if self.began is None:
            return set()
        names = {"conversations", f"ending|{self.ending}", *["escalated"] * self.escalated}
        if self.version is not None:
            names |= {f"version|{self.version}|{name}" for name in names - {"ending|quiet", "ending|staff"}}
        return names | self.result.figures()

    def _of(self, event: Event) -> Iterator[tuple[str, int]]:
        match event:
            case events.CustomerMessage() if not self.replied:
                self.asked_at = self.asked_at or event.at
            case events.ReplyText():
                yield from self._reply(event.at)
            case events.StaffMessage():
                yield from self._reply(event.at)
                if self.escalated_at:
                    yield from _wait("staff_reply", self.escalated_at, event.at)
                    self.escalated_at = None
            case events.TurnStarted() if self.version is None:
                self.version = event.version or 0
            case events.TurnEnded():
                # A fallback is counted with its turn, of which it is a share.
                fallback, self.fallback = self.fallback, None
                if event.outcome != "superseded":
                    yield f"turns|{event.outcome}", 1
                    yield from [(f"fallback|{fallback}", 1)] if fallback else []
            case events.HandedOff():
                yield f"handoff|{event.source}|{event.to}", 1
            case events.Escalated():
                yield f"escalation|{event.cause}", 1
                self.escalated, self.escalated_at = True, event.at
            case events.GuardrailChecked(passed=False):
                yield f"guardrail|{event.name}", 1
            case events.FellBack():
                self.fallback = event.cause or "failed"
            case events.ToolCalled():
                yield f"tool_calls|{event.name}", 1
                yield f"tool_failures|{event.name}", not event.ok
                yield from self._topic(_TOPICS.get(event.name))
            case events.RequestLeft():
                yield from self._topic(_of_type(event.request_type) or event.topic)
            case events.ModelCalled(prompt_version=str()):  # an LLM's
                yield "model_calls", 1
                yield "model_failures", not event.ok
                yield "tokens|input", event.input_tokens or 0
                yield "tokens|output", event.output_tokens or 0
                yield "cost", round((event.cost or 0) * MILLIONTHS)
                yield "priced", event.cost is not None
                yield "unpriced", event.cost is None and event.ok
            case events.ProposalChanged(status="proposed", request_type=str()):
                yield from self._topic(_of_type(event.request_type))
            case events.ProposalChanged(status="proposed") if event.kind in _TOPICS_FROM_PROPOSALS:
                yield from self._topic(event.kind)
            case events.ProposalChanged(status="done") if kind_of(event.kind).refunds:
                if minor := Money.of(event.amount, event.currency).minor:
                    yield f"refunds|{event.rule}|{event.currency}", 1
                    yield f"refunded|{event.rule}|{event.currency}", minor

    def _reply(self, at: datetime) -> Iterator[tuple[str, int]]:
        if self.asked_at:
            yield from _wait("first_reply", self.asked_at, at)
            self.asked_at, self.replied = None, True

    def _topic(self, topic: str | None) -> Iterator[tuple[str, int]]:
        if topic and topic not in self.topics:
            self.topics.add(topic)
            yield f"topic|{topic}", 1


def is_standing(name: str) -> bool:
    """Whether a figure counts conversations by how they stand, and so on the day that each began."""
    parts = name.split("|")
    return parts[2 if parts[0] == "version" and parts[2:] else 0] in _STANDING


def _of_type(type_id: str | None) -> str | None:
    """A type that takes the place of a topic goes on with its figures."""
    return f"{A_TYPE}{type_id}" if type_id and type_id not in get_args(Topic) else type_id


def _wait(name: str, since: datetime, until: datetime) -> Iterator[tuple[str, int]]:
    yield name, 1
    yield f"{name}_ms", round((until - since).total_seconds() * 1000)
