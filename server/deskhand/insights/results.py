"""Whether a conversation was finished with no person, and if not, where it stopped. Pure.

Only a change that was carried out, or a rating of solved, finishes one. Silence never does.
"""

import json
from typing import Literal

from pydantic import BaseModel

from deskhand.actions.kinds import KINDS, REMEDIES
from deskhand.actions.states import WITH_STAFF
from deskhand.assistant.task import tool_of
from deskhand.conversations import events
from deskhand.conversations.events import Event

Stop = Literal["person", "task", "unsolved", "not_done", "question", "offer", "refused", "answered"]

A_TYPE = "request_type|"  # starts the name of what belongs to one of the shop's own request types

_OF_KINDS = {name: "return" if name in REMEDIES else name for name in KINDS}
_OF_TOOLS = {
    **dict.fromkeys(("list_orders", "look_up_order", "track_parcel"), "track"),
    **dict.fromkeys(
        ("quote_refund", "refund_progress", "return_details", "add_return_parcel", "withdraw_return"),
        "return",
    ),
    **dict.fromkeys(("search_articles", "read_article", "list_variants"), "product"),
    "leave_request": "request",
} | {kind.tool: _OF_KINDS[name] for name, kind in KINDS.items() if kind.tool}
_NO_WORK = ("offer_choices", "pass_to_person")
_OPEN_ENDED = ("need", "message")


class _Turn(BaseModel):
    """What the turn under way has come to so far."""

    tool: Literal["worked", "refused", "sign_in"] | None = None  # how its latest call went
    question: str | None = None


class Result(BaseModel):
    need: str = "unknown"  # the latest
    handed: Literal["person", "task"] | None = None  # to staff, which nothing later undoes
    solved: bool | None = None
    done: str | None = None  # the need of the latest change that was carried out
    replied: bool = False
    dismissed: bool = False
    turn: _Turn = _Turn()

    # Loose ends. Any of them keeps it from being finished, until the customer rates it solved.
    question: str | None = None
    refused: bool = False
    offers: dict[str, str] = {}  # the need of each open card, by proposal
    lapsed: str | None = None  # the need of a card that expired
    confirmed: dict[str, str] = {}  # likewise of those that are being carried out, or failed

    def follow(self, event: Event) -> None:
        if self.handed:
            if isinstance(event, events.Escalated | events.StaffMessage):
                self.handed = "person"
            return
        match event:
            case events.Escalated() | events.StaffMessage():
                self.handed = "person"
            case events.RequestLeft():
                self._leave_to_staff(_of_type(event.request_type) or "request")
            case events.ProposalChanged():
                self._move(event)
            case events.Rated():
                self.solved = event.solved
                if event.solved:
                    self.question, self.refused, self.lapsed = None, False, None
                    self.offers, self.confirmed = {}, {}
            case events.CustomerMessage(question_id=str()):
                self.question = None
            case events.ToolCalled() if event.name not in _NO_WORK:
                self._call(event)
            case events.Question(optional=False):
                self.turn.question = _question(event)
            case events.TurnEnded():
                if event.outcome != "superseded":
                    self._end_turn(event)
                self.turn = _Turn()

    def figures(self) -> set[str]:
        """Those that the conversation counts in, as it stands."""
        stop, need = self._stop()
        if stop is None:
            how = "done" if self.done else "solved"
            return {"finished", f"finished|{how}", f"need|{need}", f"need_finished|{need}"}
        at_question = {f"question|{self.question}"} if self.question else set()
        return {"stopped", f"stopped|{stop}", f"need|{need}", f"need_stopped|{stop}|{need}", *at_question}

    def _stop(self) -> tuple[Stop | None, str]:
        """With the need that it concerns."""
        if self.handed or self.solved is False:
            return self.handed or "unsolved", self.need
        if self.question:
            return "question", self.need
        if need := next(iter(self.confirmed.values()), None):
            return "not_done", need
        if need := next(iter(self.offers.values()), self.lapsed):
            return "offer", need
        if self.refused:
            return "refused", self.need
        if self.done or (self.solved and self.replied):
            return None, self.done or self.need
        return "offer" if self.dismissed else "answered" if self.replied else "refused", self.need

    def _leave_to_staff(self, need: str) -> None:
        self.handed, self.need, self.question = "task", need, None

    def _move(self, event: events.ProposalChanged) -> None:
        need = _of_type(event.request_type) or _OF_KINDS.get(event.kind, event.kind)
        id_, was_offered = event.proposal_id, self.offers.pop(event.proposal_id, None)
        if event.status in WITH_STAFF or event.proposed_by or event.decided_by:
            self._leave_to_staff(need)
        elif event.status == "proposed":
            self.offers[id_], self.need, self.lapsed, self.refused = need, need, None, False
        elif event.status in ("executing", "failed"):
            self.confirmed[id_] = need
        elif event.status == "done":
            self.confirmed.pop(id_, None)
            self.done, self.lapsed = need, None
            self.question = None if self.question in _OPEN_ENDED else self.question
        elif event.status == "dismissed":
            self.dismissed = True
        elif was_offered and not self.offers:  # or else another card has taken its place
            self.lapsed = need

    def _call(self, call: events.ToolCalled) -> None:
        is_own = call.name.startswith(tool_of(""))
        own = _of_type(call.name.removeprefix(tool_of(""))) if is_own else None
        self.solved = None if self.solved else self.solved  # the rating was of an earlier request
        self.need = own or _OF_TOOLS.get(call.name, self.need)
        # Release 0.1.0 did not mark a refusal, but its result says so too.
        error = json.loads(call.result or "{}").get("error")
        self.turn.tool = "sign_in" if error == "sign_in" else "refused" if error or not call.ok else "worked"

    def _end_turn(self, ended: events.TurnEnded) -> None:
        tool, question = self.turn.tool, self.turn.question
        tool = "refused" if ended.outcome in ("declined", "blocked") else tool
        self.replied = True
        if tool:
            # After an answer or a refusal, the list of needs only offers a next step.
            detail = None if question == "need" else question
            self.question = "sign_in" if tool == "sign_in" else detail
            self.refused = tool == "refused" and not self.question
        elif question or self.question in _OPEN_ENDED:  # small talk leaves a request where it was
            self.question = question


def _of_type(type_id: str | None) -> str | None:
    return type_id and f"{A_TYPE}{type_id}"


def _question(question: events.Question) -> str:
    names = [field.name for field in question.fields]
    if question.request_type:
        return f"{A_TYPE}{question.request_type}|{names[0]}"
    return "address" if "line1" in names else next(iter(names), "message")
