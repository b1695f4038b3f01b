"""What a turn may know of the earlier log."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from agents import TResponseInputItem

from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.assistant.guardrails.screening import screen
from deskhand.assistant.task import Memo
from deskhand.conversations import events
from deskhand.conversations.events import Event, position
from deskhand.conversations.other_orders import OtherOrders, is_from_a_pass
from deskhand.shop.identity import Customer
from deskhand.text.words import normalised

_BUDGET_CHARACTERS = 6000
# History is cut by a large step, and then left alone for many turns, so that providers can cache its start.
_KEPT_AFTER_A_CUT = 3000
_RESULTS_KEPT = 6
_MOST_SCREENED = 16_000  # characters


@dataclass
class Line:
    speaker: Literal["customer", "assistant", "staff"]
    text: str
    after: str  # the log must be read from after this event to find the line
    unscreened: bool = False  # it had no turn, since staff had the conversation


@dataclass
class History:
    lines: list[Line] = field(default_factory=list)
    cut: list[Line] = field(default_factory=list)  # which no longer fit
    summary: str = ""  # of what was cut before
    results: list[str] = field(default_factory=list)  # of recent tools: grounds for claims, not model input
    last_turn: events.TurnEnded | None = None
    last_words: str = ""
    orders: list[str] = field(default_factory=list)  # in play, the latest first
    has_request: bool = False
    has_photo: bool = False
    is_waiting: bool = False  # for a person, who has yet to answer
    order_id: str | None = None  # of the pass that it was recalled for

    @property
    def agent(self) -> str:
        """Where the next turn starts, so that a follow-up stays with its specialist."""
        return self.last_turn.agent if self.last_turn else FIRST_AGENT

    @cached_property
    def memo(self) -> Memo:
        return Memo.read((self.last_turn and self.last_turn.memo) or {})

    @property
    def last_reply(self) -> str:
        """Without its question's text."""
        return self.last_words if self.lines and self.lines[-1].speaker == "assistant" else ""

    @property
    def begins_after(self) -> str:
        return min((line.after for line in self.lines or self.cut[-1:]), key=position, default="0")

    def model_input(self, text: str) -> list[TResponseInputItem]:
        summary = [Line("customer", f"[A summary of the earlier conversation] {self.summary}", "0")]
        # Some chat templates insist that roles alternate and that the user speaks first.
        merged: list[tuple[bool, str]] = []
        for line in [*(summary if self.summary else ()), *self.lines, Line("customer", text, "0")]:
            from_customer = line.speaker == "customer"
            content = f"[A member of staff wrote] {line.text}" if line.speaker == "staff" else line.text
            if merged and merged[-1][0] == from_customer:
                merged[-1] = from_customer, f"{merged[-1][1]}\n\n{content}"
            else:
                merged.append((from_customer, content))
        if not merged[0][0]:
            merged.insert(0, (True, "[The customer opened the chat]"))
        return [{"role": "user" if mine else "assistant", "content": content} for mine, content in merged]


def recall(
    log: Sequence[Event],
    *,
    verified: bool,
    after: str = "0",
    has_owner: bool = False,
    sender: Customer | None = None,
) -> History:
    """A guest's turn learns nothing from verified turns, and no turn learns from a blocked one.

    The turn of a pass learns nothing that may concern another order. With no `sender`, it is for
    whoever was verified last.

    `log` holds the events after `after`. Where there is an owner, the earlier ones are taken to be theirs.
    """
    history = History()
    unanswered: dict[str, Line] = {}
    started: events.TurnStarted | None = None
    reply, words, results = "", "", list[str]()
    owned = has_owner and after != "0"
    with_staff = False
    handed_back = {id_ for e in log if isinstance(e, events.HandedBack) for id_ in e.messages or ()}
    questions = [event for event in log if isinstance(event, events.Question)]
    optional = {each.question_id for each in questions if each.optional}
    forms = {each.question_id for each in questions if any(field.name == "line1" for field in each.fields)}
    addresses = {o.address for e in log if isinstance(e, events.OrdersShown) for o in e.orders if o.address}
    last = next((e for e in reversed(log) if isinstance(e, events.CustomerMessage) and e.customer_id), None)
    by_pass = bool(sender.order_id) if sender else bool(last and is_from_a_pass(last))
    history.order_id = sender.order_id if sender else last.order_id if last else None
    other_orders = OtherOrders(history.order_id, log) if by_pass and verified else None

    moves = events.Escalated | events.StaffMessage | events.HandedBack | events.Resolved
    history.is_waiting = isinstance(
        next((e for e in reversed(log) if isinstance(e, moves)), None), events.Escalated
    )

    for event in log:
        match event:
            case _ if other_orders and other_orders.may_concern(event):
                if isinstance(event, events.StaffMessage):
                    with_staff, history.last_turn = True, None
            case events.CustomerMessage():
                owned |= event.customer_id is not None or bool(event.unverified)
                # Whoever else holds the link puts no words into the owner's turns, and is not told what
                # the owner wrote before signing in.
                own_side = (event.customer_id is not None) == verified if owned else verified or not has_owner
                # It may repeat the address and the phone on the order, which no model is given.
                text = "[I filled in the address form]" if event.question_id in forms else event.text
                if own_side and (not with_staff or event.id in handed_back):
                    unanswered[event.id] = Line("customer", text, after)
                elif own_side:
                    history.lines.append(Line("customer", text, after, unscreened=True))
            case events.StaffMessage():
                with_staff = True
                history.last_turn = None
                if verified or not (has_owner or owned):
                    history.lines += [replace(line, unscreened=True) for line in unanswered.values()]
                    history.lines.append(Line("staff", event.text, after))
                unanswered.clear()
            case events.PhotoAdded() | events.FileAdded():
                if not event.unverified and (verified or not (has_owner or owned)):
                    history.has_photo |= event.type == "photo"
                    told = f"[I attached a {event.type}, which only staff can see]"
                    history.lines.append(Line("customer", told, after))
            case events.HandedBack() | events.Resolved():
                with_staff = False
            case events.Summarised() if verified or not (event.verified or has_owner):
                history.summary = event.text
            case events.TurnStarted():
                started, reply, words, results = event, "", "", []
            case events.ReplyText():
                told = _without(addresses, event.text) if event.question_id else event.text
                reply += "" if event.question_id in optional else told
                words += "" if event.question_id else event.text
            case events.ReplyReset():
                reply = words = ""
            case events.ToolCalled(result=str(result)):
                results.append(result)
            case events.ProposalChanged(status="proposed", proposed_by=str()) if verified:
                history.orders.insert(0, event.order_id)
            case events.RequestLeft():
                history.has_request = True
            case events.TurnEnded() if started and event.outcome != "superseded":
                asked = [unanswered.pop(id_) for id_ in started.messages if id_ in unanswered]
                # A turn with no message answers a photo.
                is_own = asked or (not started.messages and bool(started.customer_id) == verified)
                if is_own and event.outcome != "blocked" and (verified or not started.customer_id):
                    history.lines += [*asked, Line("assistant", reply, asked[-1].after if asked else after)]
                    history.results += results
                    history.last_turn, history.last_words = event, words
                    history.orders = list(event.orders or ())
        after = event.id

    history.lines = _screened(history.lines)
    kept = _first_kept(history.lines)
    history.cut, history.lines = history.lines[:kept], history.lines[kept:]
    history.results = history.results[-_RESULTS_KEPT:]
    return history


def _without(addresses: set[str], question: str) -> str:
    """A question may say where a parcel went, which no model is given."""
    for address in sorted(addresses, key=len, reverse=True):
        question = question.replace(address, "[the order's address]")
    return question


def _screened(lines: list[Line]) -> list[Line]:
    """Only the latest are worth screening. Older ones would not fit the budget, and are left out unread."""
    passed, room = [], _MOST_SCREENED
    for line in reversed(lines):
        if line.unscreened and room >= 0:
            room -= len(normalised(line.text))
        if not line.unscreened or (room >= 0 and not screen(line.text)):
            passed.append(line)
    return passed[::-1]


def _first_kept(lines: list[Line]) -> int:
    size = sum(len(line.text) for line in lines)
    if size <= _BUDGET_CHARACTERS:
        return 0
    for place, line in enumerate(lines):
        if size <= _KEPT_AFTER_A_CUT and line.speaker != "assistant":
            return place
        size -= len(line.text)
    return len(lines)
