"""Everything that can stand in a conversation's log. These are stored: add fields, rename none."""

from datetime import UTC, date, datetime
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, model_validator

from deskhand.languages import Language
from deskhand.shop.addresses.address import Address
from deskhand.shop.money import Money
from deskhand.shop.orders import Item, Link, Order, Shipment, Swap

Outcome = Literal["answered", "declined", "blocked", "escalated", "superseded", "failed"]
ProposalStatus = Literal[
    "proposed",
    "review",
    "executing",
    "requested",
    "done",
    "dismissed",
    "expired",
    "rejected",
    "failed",
    "unknown",
]
Topic = Literal["invoice", "exchange", "price_protection", "order_change", "trace", "other"]
Stage = Literal["awaiting_return", "in_transit", "received"]
ParcelState = Literal["on_its_way", "late", "unknown", "delivered"]
FallbackCause = Literal["failed", "resting", "busy", "budget"]
EscalationCause = Literal["button", "agent", "loop", "failure", "topic", "no_progress"]


class BaseEvent(BaseModel):
    model_config = ConfigDict(frozen=True, validate_by_name=True, serialize_by_alias=True)
    staff_only: ClassVar[frozenset[str]] = frozenset()  # fields that only staff see
    private: ClassVar[bool] = False  # only staff see the event at all

    # The stream gives both when the event is appended.
    id: str = ""
    at: datetime = datetime.min.replace(tzinfo=UTC)

    def stored(self) -> str:
        return self.model_dump_json(exclude={"id", "at"}, exclude_none=True)


class CustomerMessage(BaseEvent):
    staff_only = frozenset({"customer_id", "order_id", "browser"})
    type: Literal["customer_message"] = "customer_message"
    text: str
    client_id: str
    customer_id: str | None = None
    order_id: str | None = None  # of the guest's pass that it came with
    # Not known to be the owner's. Stored if there was an owner then; a lens adds it where one came later.
    unverified: bool | None = None
    question_id: str | None = None  # which it answers. Its text is then made of the options' labels
    browser: str | None = None  # the mark of the one that sent it, if it came with no proof
    repeated: bool | None = None  # code sent it again, once its sender had proved who they are


class Attachment(BaseModel, frozen=True):
    file_id: str
    name: str
    size: int  # in bytes
    width: int | None = None  # of a picture, which the page shows
    height: int | None = None


class Upload(BaseEvent):
    """What a customer sent beside words. Only they and staff see it."""

    staff_only = frozenset({"uploader"})
    withheld: ClassVar[dict[str, Any]]  # its fields as any other reader gets them
    uploader: str | None
    starts_turn: bool | None = None  # as a message does. Older photos got no reply
    unverified: bool | None = None


class PhotoAdded(Upload):
    withheld = {"photo_id": ""}
    type: Literal["photo"] = "photo"
    photo_id: str
    width: int
    height: int


class FileAdded(Upload):
    withheld = {"attachments": ()}
    type: Literal["file"] = "file"
    attachments: tuple[Attachment, ...]


class ContactLeft(BaseEvent):
    staff_only = frozenset({"customer_id", "browser"})
    type: Literal["contact"] = "contact"
    contact: str
    customer_id: str | None = None
    unverified: bool | None = None
    corrects: bool | None = None  # so the earlier ones may be anybody's
    author: str | None = None  # the member of staff who typed it
    browser: str | None = None  # the mark of the one that sent it, which may read it back


class Rated(BaseEvent):
    type: Literal["rating"] = "rating"
    solved: bool
    comment: str | None = None


class LinkEnded(BaseEvent):
    """The URL was reset or the conversation erased, so every open stream ends."""

    type: Literal["link_ended"] = "link_ended"


class Note(BaseEvent):
    private = True
    type: Literal["note"] = "note"
    text: str
    author: str
    client_id: str
    attachments: tuple[Attachment, ...] | None = None


class Tagged(BaseEvent):
    private = True
    type: Literal["tagged"] = "tagged"
    tag: str
    removed: bool = False
    author: str


class Snoozed(BaseEvent):
    private = True
    type: Literal["snoozed"] = "snoozed"
    until: datetime
    author: str


class Woken(BaseEvent):
    """Its snooze is over, and it waits for staff."""

    private = True
    type: Literal["woken"] = "woken"
    author: str | None = None  # none if the time came, or the customer wrote


class Assigned(BaseEvent):
    private = True
    type: Literal["assigned"] = "assigned"
    assignee: str | None = None
    author: str  # empty when the assignee's account was disabled


class Summarised(BaseEvent):
    """What an LLM made of the history that no longer fits."""

    private = True
    type: Literal["summary"] = "summary"
    text: str
    verified: bool  # so it is not for a guest's turn
    order_id: str | None = None  # of the pass whose turns it is for


class OpinionGiven(BaseEvent):
    private = True
    type: Literal["opinion"] = "opinion"
    proposal_id: str
    for_customer: str
    for_shop: str
    summary: str


class StaffMessage(BaseEvent):
    staff_only = frozenset({"original", "published"})
    type: Literal["staff_message"] = "staff_message"
    text: str
    author: str
    client_id: str
    original: str | None = None  # what they typed, where `text` is its translation
    attachments: tuple[Attachment, ...] | None = None  # empty for a reader who may not see them
    published: tuple[str, ...] | None = None  # the contacts in it that the shop's articles give too


class Escalated(BaseEvent):
    """The conversation waits for a person."""

    staff_only = frozenset({"reason"})
    type: Literal["escalated"] = "escalated"
    cause: EscalationCause
    reason: str | None = None
    back_at: datetime | None = None  # when staff return, if the desk is closed
    unverified: bool | None = None


class StillWaiting(BaseEvent):
    type: Literal["still_waiting"] = "still_waiting"
    back_at: datetime | None = None


class Resolved(BaseEvent):
    type: Literal["resolved"] = "resolved"
    author: str


class HandedBack(BaseEvent):
    type: Literal["handed_back"] = "handed_back"
    author: str
    messages: tuple[str, ...] | None = None  # ids of those that staff left unanswered, which get a turn


class RequestClosed(BaseEvent):
    type: Literal["request_closed"] = "request_closed"
    request_id: str
    author: str


class LeftOut(BaseModel, frozen=True):
    """An item that cannot be returned without a fault."""

    name: str
    cause: Literal["excluded", "window_closed"]
    days: int | None = None  # of its window, unless that ran to a fixed date
    last_day: date | None = None


class FilledField(BaseModel, frozen=True):
    """A field of one of the shop's own request types."""

    name: str
    label: str
    kind: str
    value: str
    text: str | None = None  # as the customer reads it, where that is not `value`


class FilledRequest(BaseModel, frozen=True):
    """It has all its own words, so it outlasts any change to its type."""

    type: str
    title: str
    order_id: str | None
    fields: tuple[FilledField, ...]
    told: str


class ProposalChanged(BaseEvent):
    """One for each change of status or of a return's details, with all that its card shows."""

    staff_only = frozenset(
        {"review_rule", "doubt", "decided_by", "approved_by", "completed_by", "policy_version", "shop_said"}
    )
    type: Literal["proposal"] = "proposal"
    proposal_id: str
    kind: str
    order_id: str
    amount: str
    currency: str
    status: ProposalStatus
    rule: str
    items: tuple[Item, ...] = ()
    breakdown: dict[str, str] | None = None  # the parts that add up to the amount
    address: str | None = None
    address_fields: Address | None = None
    swaps: tuple[Swap, ...] = ()
    owed: str | None = None
    title: str | None = None  # of an MCP tool, which is to be called with these arguments
    arguments: dict[str, Any] | None = None
    details: dict[str, str] | None = None  # the fields of a kind that has none of the above
    request_type: str | None = None  # one of the shop's own, which the next three belong to
    fields: tuple[FilledField, ...] | None = None
    told: str | None = None
    answer: str | None = None  # of its webhook or tool
    percent: int = 100
    unsent: tuple[int, ...] | None = None  # how many of each item never left the shop, where others did
    left_out: tuple[LeftOut, ...] = ()
    withdrawal: bool = False  # under the EU's right
    withdrawn_at: datetime | None = None  # when the customer confirmed that
    asked: str | None = None  # the amount that the customer confirmed, where staff approved less
    proposed_by: str | None = None  # a member of staff, rather than an agent
    needs_review: bool = False
    review_rule: str | None = None
    doubt: str | None = None  # a further rule, where that one is "unverified"
    arrival_days: int
    send_back: bool = False
    may_be_late: bool = False  # no day of delivery is known, and it was sent longer ago than its window
    stage: Stage | None = None  # of the goods that must come back, once it is confirmed
    return_instructions: str | None = None
    return_address: str | None = None
    return_by: date | None = None  # the last day to post the parcel
    return_slip: str | None = None  # the address of its page
    return_label: str | None = None  # likewise
    return_parcel: Shipment | None = None
    reminded_at: datetime | None = None
    not_returned: tuple[Item, ...] | None = None  # confirmed, and not in the parcel
    deduction_reason: str | None = None
    policy_version: str | None = None
    arrives_by: date | None = None
    cause: str | None = None
    shop_said: str | None = None
    note: str | None = None
    decided_by: str | None = None
    approved_by: str | None = None  # where `decided_by` rejected it afterwards
    completed_by: str | None = None  # who carried it out in the shop

    @model_validator(mode="before")
    @classmethod
    def _with_stage(cls, fields: Any) -> Any:
        """Release 0.1.0 logged a return without one."""
        is_return = isinstance(fields, dict) and fields.get("send_back") and fields.get("status") == "review"
        return {"stage": "awaiting_return"} | fields if is_return else fields


class TurnEvent(BaseEvent):
    turn: str


class TurnStarted(TurnEvent):
    staff_only = frozenset({"customer_id", "version"})
    type: Literal["turn_started"] = "turn_started"
    agent: str
    messages: tuple[str, ...]  # ids of the customer messages that it answers: none for a photo alone
    customer_id: str | None = None
    language: Language
    built_in: bool
    version: int | None = None


class GuardrailChecked(TurnEvent):
    staff_only = frozenset({"detail"})
    type: Literal["guardrail"] = "guardrail"
    name: Literal["input", "claims"]
    passed: bool
    detail: str | None = None
    duration: float = 0


class ModelCalled(TurnEvent):
    staff_only = frozenset(
        {"model", "call_id", "prompt_version", "input_tokens", "output_tokens", "cost", "error"}
    )
    type: Literal["model_call"] = "model_call"
    agent: str
    ok: bool
    duration: float
    model: str | None = None
    call_id: str | None = None  # names its input and output, which are kept beside the log
    prompt_version: str | None = None
    cost: float | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    error: str | None = None


class Busy(TurnEvent):
    """The turn waits for room to call the model."""

    type: Literal["busy"] = "busy"


class FellBack(TurnEvent):
    """The built-in model answers the rest of the turn."""

    staff_only = frozenset({"cause", "error"})
    type: Literal["fallback"] = "fallback"
    cause: FallbackCause | None = None
    error: str | None = None


class HandedOff(TurnEvent):
    type: Literal["handoff"] = "handoff"
    source: str = Field(alias="from")
    to: str
    reason: str


class ToolCalled(TurnEvent):
    staff_only = frozenset({"arguments", "result", "duration"})
    type: Literal["tool_call"] = "tool_call"
    name: str
    ok: bool
    refused: bool = False  # it worked, and its answer was no
    arguments: dict[str, Any] | None = None
    result: str | None = None
    duration: float | None = None


class OrdersShown(TurnEvent):
    """A card: a snapshot, which gives its reader no right to the orders themselves."""

    type: Literal["card"] = "card"
    card: Literal["order", "parcel", "orders"]
    orders: tuple[Order, ...]
    states: tuple[ParcelState, ...] | None = None  # of each parcel of its one order, at that time


class VariantShown(BaseModel, frozen=True):
    options: str
    price: str
    currency: str
    stock: str  # in_stock, out_of_stock, backorder or unknown

    @property
    def money(self) -> Money:
        return Money.of(self.price, self.currency)


class ProductShown(TurnEvent):
    """A card of what anyone can see in the shop."""

    type: Literal["product"] = "product"
    name: str
    url: Link = None
    variants: tuple[VariantShown, ...]  # those asked about first, then those that can be had
    more: int = 0  # variants that are left out


class ProposalShown(TurnEvent):
    """The card of a proposal whose status has not changed, shown again."""

    type: Literal["proposal_shown"] = "proposal_shown"
    proposal_id: str


class ArticleCited(TurnEvent):
    type: Literal["citation"] = "citation"
    article_id: str
    title: str


class RequestLeft(TurnEvent):
    staff_only = frozenset({"details"})
    type: Literal["request"] = "request"
    request_id: str
    topic: Topic
    order_id: str | None = None
    details: str | None = None
    request_type: str | None = None  # one of the shop's own, which the next two belong to
    title: str | None = None
    fields: tuple[FilledField, ...] | None = None
    unverified: bool | None = None


class Option(BaseModel, frozen=True):
    value: str
    label: str
    detail: str | None = None  # such as an order's date and total


class QuestionField(BaseModel, frozen=True):
    name: str
    label: str
    required: bool = True
    multiple: bool = False
    options: tuple[Option, ...] | None = None  # without any, it takes text
    value: str | None = None  # what it is filled with


class Question(TurnEvent):
    """Choices or a form, which code built from records. `questions.py` says how long it is open."""

    type: Literal["question"] = "question"
    question_id: str
    text: str  # it stands alone, with the options numbered
    prompt: str  # the text without the options
    fields: tuple[QuestionField, ...]
    owner_only: bool = False  # it was put to a verified customer
    optional: bool = False  # it stands beside a card or an answer, and nothing waits for it
    request_type: str | None = None  # one of the shop's own, one of whose fields it asks for


class ReplyText(TurnEvent):
    type: Literal["reply_text"] = "reply_text"
    text: str
    question_id: str | None = None  # whose text this piece is


class ReplyReset(TurnEvent):
    type: Literal["reply_reset"] = "reply_reset"


class TurnEnded(TurnEvent):
    staff_only = frozenset({"orders", "memo", "error"})
    type: Literal["turn_ended"] = "turn_ended"
    agent: str
    outcome: Outcome
    asked: str | None = None  # the proposal that code's own question closed the reply with
    orders: tuple[str, ...] | None = None  # in play, the latest first
    memo: dict[str, Any] | None = None  # what code was doing, for the next turn
    error: str | None = None


Event = Annotated[
    CustomerMessage
    | PhotoAdded
    | FileAdded
    | ContactLeft
    | Rated
    | LinkEnded
    | Note
    | Tagged
    | Snoozed
    | Woken
    | Assigned
    | Summarised
    | OpinionGiven
    | StaffMessage
    | StillWaiting
    | Resolved
    | Escalated
    | HandedBack
    | ProposalChanged
    | TurnStarted
    | GuardrailChecked
    | ModelCalled
    | Busy
    | FellBack
    | HandedOff
    | ToolCalled
    | OrdersShown
    | ProductShown
    | ProposalShown
    | ArticleCited
    | RequestLeft
    | RequestClosed
    | Question
    | ReplyText
    | ReplyReset
    | TurnEnded,
    Field(discriminator="type"),
]
_EVENT: TypeAdapter[Event] = TypeAdapter(Event)


def load_event(event_id: str, stored: str) -> Event:
    at = datetime.fromtimestamp(position(event_id)[0] / 1000, UTC)
    return _EVENT.validate_json(stored).model_copy(update={"id": event_id, "at": at})


def position(event_id: str) -> tuple[int, int]:
    """Ids in an order that can be compared: milliseconds, then a count within the millisecond."""
    milliseconds, _, count = event_id.partition("-")
    return int(milliseconds), int(count or 0)
