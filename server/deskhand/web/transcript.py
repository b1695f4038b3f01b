"""A log folded into what a page shows. The page draws it whole; the stream sends each change."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, Self

from deskhand.actions.states import WITH_STAFF
from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.conversations import events
from deskhand.conversations.events import Event
from deskhand.conversations.log import Status
from deskhand.conversations.questions import closes
from deskhand.languages import Language
from deskhand.pacing import paced

_GROUPED_WITHIN = timedelta(minutes=5)
_PHOTO = "photo"  # stands among the unanswered messages, since a turn does not list its photos


@dataclass
class QuestionView:
    event: events.Question
    language: Language
    place: slice | None = None  # of its text in the reply
    # Only once its turn has ended, so that no later change of the reply disturbs what is being typed.
    offered: bool = False
    folded: bool = False  # the needs, beneath an answer that they would crowd out
    apart: bool = False  # it stands after the cards that follow its turn

    @property
    def is_beside_a_card(self) -> bool:
        return self.event.optional and [field.name for field in self.event.fields] == ["remedy"]


@dataclass
class TurnView:
    started: events.TurnStarted
    agent: str
    built_in: bool
    asked: str  # the customer's words
    text: str = ""
    steps: list[Event] = field(default_factory=list)
    ended: events.TurnEnded | None = None
    question: QuestionView | None = None

    @property
    def around_question(self) -> tuple[str, str]:
        place = self.question and self.question.place
        return (self.text[: place.start], self.text[place.stop :].strip()) if place else (self.text, "")

    def of_type(self, type_: str) -> list[Event]:
        return [step for step in self.steps if step.type == type_]

    def offset(self, moment: datetime) -> float:
        return (moment - self.started.at).total_seconds()

    @property
    def seconds(self) -> float:
        last = self.ended or (self.steps[-1] if self.steps else self.started)
        return max(self.offset(last.at), 0.001)


@dataclass
class Block:
    """One item of the transcript. Its `kind` names its template."""

    id: str
    kind: Literal[
        "message", "turn", "proposal", "request", "notice", "photo", "file", "rating", "opinion", "question"
    ]
    event: Event
    turn: TurnView | None = None
    question: QuestionView | None = None  # in a patch, or apart from its turn
    closed: bool = False  # of a request
    follows_same_sender: bool = False
    in_reply: bool = False  # it came during a turn, so reading starts at that turn's reply

    @property
    def text(self) -> str:
        return self.turn.text if self.turn else getattr(self.event, "text", "")


@dataclass(frozen=True)
class Patch:
    action: Literal["add", "update", "move"]
    block: Block


@dataclass(frozen=True)
class ChatState:
    """Who has the conversation, and whether a reply is on its way."""

    status: Status
    agent: str
    working: bool
    busy: bool  # the reply waits for room to call the model
    wants_contact: bool  # the wait may be long, and the customer has left none
    contact_id: str | None  # of the event that left the latest one
    wants_rating: bool
    snoozed_until: datetime | None
    has_open_work: bool  # a request or a proposal that is with staff, which resolving does not close


class Transcript:
    def __init__(self) -> None:
        self.blocks: dict[str, Block] = {}
        self.questions: dict[str, QuestionView] = {}  # the open ones
        self.last_id = "0"
        self._status: Status = "assistant"
        self._agent = FIRST_AGENT
        self._unanswered: dict[str, str] = {}
        self._for_staff: dict[str, str] = {}  # what the customer has written since staff last replied
        self._snoozed_until: datetime | None = None
        self._contact_id: str | None = None
        self._to_confirm: set[str] = set()
        self._open_work: set[str] = set()
        self._busy = self._long_wait = self._to_rate = self._replying = False

    @classmethod
    async def of(cls, log: Iterable[Event]) -> Self:
        transcript = cls()
        async for event in paced(log):
            transcript.add(event)
        return transcript

    @property
    def chat_state(self) -> ChatState:
        working = bool(self._unanswered)
        asking = any(view.event.fields and not view.event.optional for view in self.questions.values())
        at_rest = self._status == "resolved" or (
            self._status == "assistant" and not (working or asking or self._to_confirm)
        )
        return ChatState(
            self._status,
            self._agent,
            working,
            self._busy,
            self._long_wait and not self._contact_id,
            self._contact_id,
            self._to_rate and at_rest,
            self._snoozed_until,
            bool(self._open_work),
        )

    @property
    def turns(self) -> list[TurnView]:
        return [block.turn for block in self.blocks.values() if block.turn]

    def add(self, event: Event) -> list[Patch]:
        self.last_id = event.id
        closed = self._close_questions(event)
        return self._add(event) + closed

    def _close_questions(self, event: Event) -> list[Patch]:
        closed = [view for view in self.questions.values() if closes(event, view.event)]
        for view in closed:
            view.offered = False
            del self.questions[view.event.question_id]
        return [Patch("update", _block_of(view)) for view in closed if view.place]

    def _add(self, event: Event) -> list[Patch]:
        match event:
            case events.CustomerMessage():
                self._status = "assistant" if self._status == "resolved" else self._status
                (self._for_staff if self._status == "staff" else self._unanswered)[event.id] = event.text
                return [self._put(self._message(event))]
            case events.StaffMessage():
                self._status, self._long_wait = "staff", False
                self._unanswered, self._for_staff = {}, {}
                return [self._put(self._message(event))]
            case events.Note():
                return [self._put(self._message(event))]
            case events.Summarised():
                return []
            case events.OpinionGiven():
                return [self._put(Block(f"e{event.id}", "opinion", event))]
            case events.PhotoAdded() | events.FileAdded():
                if event.starts_turn and self._status != "staff":
                    self._unanswered[_PHOTO] = ""
                return [self._put(Block(f"e{event.id}", event.type, event))]
            case events.Rated():
                self._to_rate = False
                return [self._put(Block("rating", "rating", event), move=True)]
            case events.ProposalChanged():
                return self._proposal(event)
            case events.ProposalShown():
                return [self._put(self.blocks[event.proposal_id], move=True)]
            case events.RequestLeft():
                self._open_work.add(event.request_id)
                return [self._put(Block(f"r{event.request_id}", "request", event), move=True)]
            case events.RequestClosed():
                self._open_work.discard(event.request_id)
                block = self.blocks[f"r{event.request_id}"]
                block.closed = True
                return [Patch("update", block)]
            case events.TurnStarted():
                self._agent = event.agent
                asked = " ".join(self._unanswered.get(id_, "") for id_ in event.messages)
                turn = TurnView(event, event.agent, event.built_in, asked)
                self._replying = True
                if not event.messages:
                    self._unanswered[_PHOTO] = ""
                return [self._put(Block(f"t{event.turn}", "turn", event, turn))]
            case events.TurnEnded():
                patch = self._turn_step(event)
                patches = [patch, *self._question_after_cards(patch.block)]
                self._replying = False
                return patches
        return [self._turn_step(event) if isinstance(event, events.TurnEvent) else self._notice(event)]

    def forget_the_finished(self) -> None:
        """A stream keeps only the blocks that a later event can change or follow."""
        last = next(reversed(self.blocks), None)
        for block in list(self.blocks.values()):
            if block.turn and block.turn.ended:
                block.turn = None
            if not (block.id == last or block.turn or block.kind in ("proposal", "request", "rating")):
                del self.blocks[block.id]

    def _question_after_cards(self, reply: Block) -> list[Patch]:
        """The question comes last, unless a card is to be confirmed. Other remedies follow even that."""
        turn, last = reply.turn, next(reversed(self.blocks.values()))
        if not (turn and turn.question and turn.question.place) or last.kind not in ("request", "proposal"):
            return []
        if not turn.question.is_beside_a_card and (turn.around_question[1] or last.id in self._to_confirm):
            return []
        turn.question.apart = True
        return [self._put(_block_of(turn.question))]

    def _notice(self, event: Event) -> Patch:
        match event:
            case events.Escalated():
                self._status, self._long_wait = "waiting", event.back_at is not None
            case events.StillWaiting():
                self._long_wait = True
            case events.ContactLeft() if not event.unverified:
                self._contact_id = event.id
            case events.HandedBack():
                self._status, self._long_wait, self._snoozed_until = "assistant", False, None
                for id_ in event.messages or ():
                    self._unanswered[id_ if id_ in self._for_staff else _PHOTO] = self._for_staff.get(id_, "")
            case events.Resolved():
                self._status, self._long_wait, self._to_rate = "resolved", False, True
                self._snoozed_until = None
            case events.Snoozed():
                self._snoozed_until = event.until
            case events.Woken():
                self._snoozed_until = None
        return self._put(Block(f"e{event.id}", "notice", event))

    def _turn_step(self, event: Event) -> Patch:
        assert isinstance(event, events.TurnEvent)
        block = self.blocks[f"t{event.turn}"]
        turn = block.turn
        assert turn
        self._busy = isinstance(event, events.Busy)
        match event:
            case events.ReplyText():
                if turn.question and event.question_id:
                    turn.question.place = slice(len(turn.text), len(turn.text) + len(event.text))
                turn.text += event.text
            case events.ReplyReset():
                turn.text = ""
                if turn.question:
                    turn.question.place = None
            case events.Question():
                turn.steps.append(event)
                turn.question = self.questions[event.question_id] = QuestionView(event, turn.started.language)
                is_needs = [field.name for field in event.fields] == ["need"] and not any(
                    option.value.startswith("article:") for option in event.fields[0].options or ()
                )
                turn.question.folded = event.optional and is_needs and bool(turn.of_type("tool_call"))
            case events.TurnEnded():
                turn.ended = event
                if turn.question:
                    turn.question.offered = turn.question.event.question_id in self.questions
                # Worth asking about once something was looked up or done, and not while a question is open.
                if calls := [step for step in turn.steps if isinstance(step, events.ToolCalled)]:
                    helped = event.outcome == "answered" and not calls[-1].refused
                    asks = turn.question and not turn.question.event.optional
                    said = "".join(turn.around_question)
                    self._to_rate = helped and not (asks or said.endswith(("?", "？")))
                if event.outcome != "superseded":
                    for message_id in (*turn.started.messages, _PHOTO):
                        self._unanswered.pop(message_id, None)
            case _:
                turn.steps.append(event)
                turn.built_in |= isinstance(event, events.FellBack)
                if isinstance(event, events.HandedOff):
                    self._agent = turn.agent = event.to
        return Patch("update", block)

    def _proposal(self, event: events.ProposalChanged) -> list[Patch]:
        before = self.blocks.get(event.proposal_id)
        (self._to_confirm.add if event.status == "proposed" else self._to_confirm.discard)(event.proposal_id)
        (self._open_work.add if event.status in WITH_STAFF else self._open_work.discard)(event.proposal_id)
        # The customer may have chatted on since, so the result of a wait comes down to where they are.
        waited = (
            before is not None
            and isinstance(before.event, events.ProposalChanged)
            and before.event.status in WITH_STAFF
        )
        return [self._put(Block(event.proposal_id, "proposal", event), move=waited)]

    def _message(self, event: events.CustomerMessage | events.StaffMessage | events.Note) -> Block:
        last = next(reversed(self.blocks.values())).event if self.blocks else None
        same_sender = (
            last is not None
            and last.type == event.type
            and getattr(last, "author", None) == getattr(event, "author", None)
            and getattr(last, "unverified", None) == getattr(event, "unverified", None)
            and event.at - last.at < _GROUPED_WITHIN
        )
        return Block(f"e{event.id}", "message", event, follows_same_sender=same_sender)

    def _put(self, block: Block, *, move: bool = False) -> Patch:
        action: Literal["add", "update", "move"] = "update" if block.id in self.blocks else "add"
        if move and action == "update" and next(reversed(self.blocks)) != block.id:
            action = "move"
            del self.blocks[block.id]
        block.in_reply = self._replying
        self.blocks[block.id] = block
        return Patch(action, block)


def _block_of(question: QuestionView) -> Block:
    return Block(f"q{question.event.question_id}", "question", question.event, question=question)
