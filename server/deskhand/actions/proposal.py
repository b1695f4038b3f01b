"""A proposal: a change to an order that code has priced and that waits for people to agree."""

import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any, Self

from pydantic import Field

from deskhand.actions.change_request import HoldsRequest
from deskhand.actions.remainder import Claim
from deskhand.actions.states import CONFIRMED, UNDER_WAY, MoveName, status_after
from deskhand.actions.value import value_of
from deskhand.conversations.events import LeftOut, ProposalChanged, ProposalStatus, Stage
from deskhand.shop.catalogue import units_taken
from deskhand.shop.identity import Customer
from deskhand.shop.interface import Change
from deskhand.shop.line_matching import Selection
from deskhand.shop.money import Money
from deskhand.shop.orders import Item, Shipment
from deskhand.shop.pricing import Breakdown

STUCK_AFTER = timedelta(minutes=1)
ERASED = Customer(id="(erased)")

# No 0, 1, I, L or O: customers read these numbers out and type them in.
_DIGITS = "23456789"
_CHARACTERS = _DIGITS + "ABCDEFGHJKMNPQRSTUVWXYZ"
# Reasons for review that only ask for a person's approval, which receiving the goods gives.
_SETTLED_ON_RECEIPT = (
    "return_first", "as_offered", "no_limit_set", "order_limit", "customer_limit", "daily_limit",
)  # fmt: skip


class Proposal(HoldsRequest):
    id: str  # also the number that the customer asks about
    conversation_id: str
    customer: Customer
    shop: str
    order_id: str
    call_subject: str | None = None  # stands for one customer, MCP tool and order
    status: ProposalStatus = "proposed"

    kind: str  # not always the request's: a refund of all that has not shipped is a cancellation
    rule: str
    items: tuple[Item, ...] = ()
    selection: Selection | None = None  # where its items stood in the order
    breakdown: Breakdown = Field(default_factory=dict)  # of its worth
    goods_alone: Breakdown | None = None
    worth: int = 0
    shipping_kept: int = 0
    percent: int = 100
    return_fee: int = 0
    unsent: tuple[int, ...] = ()
    unsent_worth: int = 0
    left_out: tuple[LeftOut, ...] = ()
    withdrawal: bool = False  # under the EU's right, so the customer gets an acknowledgement
    amount: int = 0
    refunds: bool = True  # as its kind declares
    owed: int = 0
    bonus: int = 0
    free_goods: int = 0
    stock: dict[str, int] = Field(default_factory=dict)
    kept: bool = False
    currency: str
    review_rule: str | None
    doubt: str | None = None  # as its offer has it
    may_need_review: bool = False  # it does if the customer confirms their other open cards first
    arrival_days: int
    send_back: bool = False
    may_be_late: bool = False
    waived: int = 0
    return_instructions: str | None = None
    policy_version: str
    counts_against: str  # whose limit for the day

    known_claims: tuple[str, ...] = ()  # the order's confirmed proposals when this one was made
    proposed_at: datetime
    moved_at: datetime  # into its present status
    proposed_by: str | None = None  # a member of staff, rather than an agent
    asked: int | None = None  # the amount that the customer confirmed, where staff approved less
    confirmed_at: datetime | None = None
    confirmed_on: date | None = None  # the day whose limits it counts against
    refunded_before: int = 0
    sent: bool = False  # it may have reached a live shop
    arrives_by: date | None = None
    cause: str | None = None  # why it expired or failed, or lost its shipping
    shop_said: str | None = None  # for staff, where the shop refused it or gave no answer
    note: str | None = None  # from staff, for the customer
    decided_by: str | None = None  # who approved or rejected it
    approved_by: str | None = None  # where `decided_by` rejected it afterwards
    completed_by: str | None = None  # who carried it out in the shop

    # Of a return, once it is confirmed. `ProposalChanged` explains them.
    return_address: str | None = None
    return_by: date | None = None
    return_slip: str | None = None
    return_label: str | None = None
    return_parcel: Shipment | None = None
    sender_phone: str | None = None  # which some carriers want before they tell of a parcel
    reminded_at: datetime | None = None
    received_at: datetime | None = None
    not_returned: tuple[Item, ...] | None = None
    deduction_reason: str | None = None

    @property
    def stage(self) -> Stage | None:
        if self.received_at:
            return "received"
        if not (self.send_back and self.status == "review"):
            return None
        return "in_transit" if self.return_parcel else "awaiting_return"

    @property
    def is_expected(self) -> bool:
        """Whether it is a return whose goods have yet to arrive."""
        return self.stage in ("awaiting_return", "in_transit")

    @property
    def only_awaits_goods(self) -> bool:
        """Whether staff have nothing to look into before they arrive."""
        return self.is_expected and self.review_rule in _SETTLED_ON_RECEIPT

    @property
    def to_look_into(self) -> str | None:
        """What staff must check about the request itself, whoever made it."""
        rule = self.doubt if self.review_rule == "unverified" else self.review_rule
        return None if rule in _SETTLED_ON_RECEIPT else rule

    @property
    def subject(self) -> str:
        """Proposals on one subject are decided and carried out one at a time."""
        return self.call_subject or self.order_id

    @property
    def selected(self) -> Selection:
        return self.selection or Selection.of(self.items)

    @property
    def unsent_of_items(self) -> list[int]:
        """How many of each never left the shop, and so cannot come back."""
        of_lines = zip(self.unsent, self.selected.units, strict=False)
        return [stayed for stayed, count in of_lines if count] or [0] * len(self.items)

    @property
    def to_send_back(self) -> list[Item]:
        items = zip(self.items, self.unsent_of_items, strict=True)
        return [item.part(item.quantity - stayed) for item, stayed in items if item.quantity > stayed]

    @property
    def is_stuck(self) -> bool:
        return self.status == "executing" and datetime.now(UTC) - self.moved_at > STUCK_AFTER

    @property
    def money(self) -> Money:
        return Money(self.amount, self.currency)

    @property
    def refund(self) -> int:
        """The money that goes back. A credit is none."""
        return self.amount if self.refunds else 0

    @property
    def shipping(self) -> int:
        """What its worth has beyond the goods, as the order's last items."""
        return 0 if self.goods_alone is None else max(self.worth - sum(self.goods_alone.values()), 0)

    @property
    def value(self) -> Money:
        return Money(value_of(self), self.currency)

    @property
    def units_taken(self) -> Counter[str]:
        """From the stock, by SKU."""
        return units_taken(self.request.swaps) + Counter(self.stock)

    @property
    def is_handed_over(self) -> bool:
        """Whether staff or the shop have been told to carry it out."""
        return self.status in ("requested", "unknown", "done") or (self.status == "executing" and self.sent)

    def confirmed_since(self, others: Iterable[Self]) -> list[Self]:
        """Those that were confirmed after this one was made."""
        return [other for other in others if other.status in CONFIRMED and other.id not in self.known_claims]

    def part_of_amount(self, part: Decimal) -> int | None:
        """In minor units. None unless it is a sum in this currency, above zero and below the amount."""
        try:
            return Money.of(part, self.currency).minor if 0 < part < self.money.decimal else None
        except ValueError:
            return None

    def having(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    def after(self, move: MoveName, **fields: Any) -> Self:
        """The only way that its status changes."""
        status = status_after(move, self.status)
        return self.having(status=status, moved_at=datetime.now(UTC), return_label=None, **fields)

    def anonymous(self) -> Self:
        """What stays when its customer is erased. What needs their details cannot go on."""
        request = self.request.anonymous()
        # A claim's details only help staff to decide, and its money is owed without them.
        lacks_details = request != self.request and request.reason != "not_received"
        ends = self.status == "proposed" or (lacks_details and self.status in UNDER_WAY)
        proposal = self.after("erase", cause="erased") if ends else self
        personal = dict.fromkeys(
            ("note", "shop_said", "return_label", "return_parcel", "sender_phone", "deduction_reason")
        )
        # Without its tracking number, a parcel that is on its way would pass for one that was never sent.
        return proposal.having(
            customer=ERASED, counts_against=ERASED.id, request=request, return_by=None, **personal
        )

    def claim(self) -> Claim:
        fields = {name: value for name, value in self if name in Claim.__dataclass_fields__}
        fields["worth"] = max(self.worth, self.refund)  # a fixed sum is for no item
        fields |= {"amount": self.refund, "in_kind": 0 if self.refunds else self.value.minor}
        claim = Claim(
            **fields, shipping=self.shipping, paid_back=self.status == "done", swaps=self.request.swaps
        )
        if claim.swaps and claim.paid_back:  # the order now lists the new items, to claim afresh
            return replace(claim, items=(), selection=None, worth=self.amount, shipping=0)
        return claim

    def change(self) -> Change:
        fields = self.model_dump(
            include={"kind", "order_id", "amount", "currency", "items", "owed", "stock", "refunded_before"}
        )
        return Change(
            key=self.id,
            confirmed_at=self.confirmed_at or self.proposed_at,
            address=self.request.address,
            address_fields=self.request.address_fields,
            swaps=self.request.swaps,
            **fields,
        )

    def event(self) -> ProposalChanged:
        event = ProposalChanged(
            **self.model_dump(
                include=ProposalChanged.model_fields.keys()
                - {"id", "amount", "asked", "owed", "items", "not_returned", "breakdown", "unsent", "doubt"}
            ),
            proposal_id=self.id,
            stage=self.stage,
            amount=str(self.money.decimal),
            asked=str(Money(self.asked, self.currency).decimal) if self.asked else None,
            items=tuple(item.untagged() for item in self.items if item.name),
            not_returned=self.not_returned and tuple(item.untagged() for item in self.not_returned),
            unsent=tuple(self.unsent_of_items) if self.unsent else None,
            breakdown=self._sum(),
            address=self.request.address,
            address_fields=self.request.address_fields,
            owed=str(Money(self.owed, self.currency).decimal) if self.owed > 0 else None,
            swaps=tuple(
                swap.model_copy(update={"old": swap.old.untagged(), "new": swap.new.untagged()})
                for swap in self.request.swaps
            ),
            title=call.title if (call := self.request.call) else None,
            arguments=call.arguments if call else None,
            details=self.request.details,
            withdrawn_at=self.confirmed_at if self.withdrawal else None,
            needs_review=self.review_rule is not None,
            doubt=self.doubt and self.to_look_into,
        )
        if not (call and (filled := call.request)):
            return event
        own: dict[str, Any] = {"request_type": filled.type, "fields": filled.fields, "arguments": None}
        if self.status in ("review", "executing", "requested", "done"):
            own |= {"told": filled.told or None, "answer": self.note, "note": None}
        return event.model_copy(update=own)

    def _sum(self) -> dict[str, str] | None:
        """What the amount is made of, where it is the price of items."""
        if self.request.swaps or self.kept or not self.amount or "items" not in self.breakdown:
            return None
        offered = self.asked or self.amount
        parts = self.breakdown | {
            "shipping_kept": -self.shipping_kept,
            "fee": offered - self.bonus - self.worth + self.shipping_kept + self.return_fee,
            "return_fee": -self.return_fee,
            "bonus": self.bonus,
            "reduced": self.amount - offered,
        }
        return {part: str(Money(minor, self.currency).decimal) for part, minor in parts.items() if minor}


def claims_on(order_id: str, proposals: Iterable[Proposal]) -> list[Claim]:
    return [p.claim() for p in proposals if p.order_id == order_id and p.status in CONFIRMED]


def new_id(prefix: str) -> str:
    body = secrets.choice(_DIGITS) + "".join(secrets.choice(_CHARACTERS) for _ in range(7))
    return f"{prefix}-{body}"
