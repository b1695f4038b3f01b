"""Paying back some or all of an order's items."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, Field, NonNegativeInt

from deskhand.actions.change_request import ChangeRequest, Reason
from deskhand.actions.kind import Fields, Form, Kind, Records, Unclear
from deskhand.actions.kinds.cancel import Cancellation
from deskhand.actions.policy import Decision, Declined, Facts, Policy, price_doubt, priced
from deskhand.actions.proposal import Proposal
from deskhand.actions.remainder import Remainder, unclaimed
from deskhand.errors import Invalid
from deskhand.shop.interface import Shop
from deskhand.shop.mentions import items_meant, typed_ids
from deskhand.shop.orders import Item, Order

_REASONS = (
    "quality: faulty or damaged. no_reason: no longer wanted. other: part of the order is missing. "
    "Leave it out if the customer gave none."
)


class ReturnedItem(BaseModel):
    name: str
    quantity: int | None = Field(None, ge=1, description="Leave it out for all that are left.")
    price: str | float | None = Field(None, description="Its unit price, only where lines share a name.")


class RefundFields(Fields):
    """Offer this customer a refund to confirm. Policy decides whether, and how much."""

    reason: Annotated[Reason | None, Field(description=_REASONS)] = None
    items: Annotated[list[ReturnedItem] | None, Field(description="Leave it out for the whole order.")] = None


class _StaffForm(BaseModel):
    reason: list[Reason] = []
    quantity: list[NonNegativeInt] = []  # of each of the order's items


class Refund(Kind):
    name = "refund"
    prefix = "RF"
    icon = "undo-2"
    rank = 1
    fields = RefundFields
    tool = "propose_refund"
    advice = {
        "reason_needed": "Ask why: is it faulty, the wrong item, or no longer wanted?",
        "window_closed": "The time for a return with no reason has passed. Say so, and offer a person.",
        "not_paid": "Nothing was paid, so nothing can be refunded. An unshipped order can be cancelled.",
        "free_item": "That item cost nothing, so there is nothing to pay back. Say so, and offer a person.",
    }
    pays_back = True
    topic_from = "tool"

    def fits(self, order: Order) -> bool:
        return order.status != "cancelled" and order.paid > order.refunded

    async def request(self, given: RefundFields, records: Records) -> ChangeRequest:
        items, named, lines = given.items or [], given.order_id, records.order.items
        if not items and named and not typed_ids(named, records.orders) and items_meant(named, lines):
            items = [ReturnedItem(name=named)]  # "the kettle" means the kettle, not all that came with it
        wanted = tuple(line for item in items for line in _units_meant(item, records)) if lines else ()
        return ChangeRequest(kind=self.name, reason=given.reason, items=wanted)

    def request_from_staff(self, form: Form, order: Order) -> ChangeRequest:
        typed = _StaffForm.model_validate(form)
        chosen = zip(order.items, typed.quantity, strict=False)
        items = tuple(item.model_copy(update={"quantity": count}) for item, count in chosen if count)
        if typed.quantity and not items:
            raise Invalid("no_items")
        return ChangeRequest(kind=self.name, reason=next(iter(typed.reason), None), items=items)

    def decide(self, facts: Facts, policy: Policy) -> Decision:
        """A request with no items is for everything that has not been claimed yet."""
        order, reason, wanted = facts.order, facts.request.reason, facts.request.items
        if order.status == "cancelled":
            return Declined("already_cancelled")
        if not order.paid:
            return Declined("not_paid")
        left = Remainder(order, facts.claims)
        units = left.units_of(wanted) if wanted else left.free
        if units is None or not any(units):
            return Declined("already_refunded")
        if not sum(left.worth(units).values()):
            is_free = order.items and left.bill.cost(units) < 1
            return Declined("free_item" if is_free else "already_refunded")
        if order.unshipped:
            if units == left.free:
                return Cancellation().decide(facts, policy)
            return replace(priced(self.name, "not_shipped", left, units), review_rule="part_of_unshipped")
        if reason is None:
            return Declined("reason_needed")

        age = policy.days_since_delivery(order, facts.at)
        if reason == "no_reason" and age is not None and age > policy.return_days:
            return Declined("window_closed")
        if reason == "no_reason":
            units = [0 if policy.excludes(line) else n for line, n in zip(left.lines, units, strict=True)]
        if not (offer := priced(self.name, reason, left, units)).worth:
            return Declined("excluded")
        if order.status == "unknown":
            age = None
        return replace(
            offer,
            percent=policy.return_percent if reason == "no_reason" else 100,
            # A doubt about the money comes first, since staff would not think of it by themselves.
            review_rule=price_doubt(left, units, wanted, policy) or _doubt(reason, age, policy),
            send_back=policy.return_first and reason != "not_received",
        )

    def obstacle(self, proposal: Proposal, order: Order, others: Sequence[Proposal]) -> str | None:
        # A cancellation made here leaves the items of an earlier, waiting refund to that refund.
        if any(other.kind == Cancellation.name and other.is_handed_over for other in others):
            return None
        return super().obstacle(proposal, order, others)

    def is_carried_out_by(self, shop: Shop) -> bool:
        return shop.live


def _doubt(reason: Reason, age: int | None, policy: Policy) -> str | None:
    if reason in ("not_received", "other"):
        return reason
    if age is None:
        return "no_delivery_date"
    return "late_claim" if reason != "no_reason" and age > policy.quality_days else None


def _units_meant(asked: ReturnedItem, records: Records) -> list[Item]:
    """Among those that no earlier refund has claimed."""
    order = records.order
    named = items_meant(asked.name, order.items)
    if price := re.search(r"\d+(\.\d+)?", str(asked.price or "").replace(",", "")):
        # Only to tell lines apart: a wrong price for the one line of that name changes nothing.
        named = [line for line in named if order.money(line.price).decimal == Decimal(price[0])] or named
    keys, free = {(line.name, line.price) for line in named}, unclaimed(order, records.claims)
    left = [line for line in free if (line.name, line.price) in keys]
    units = sum(line.quantity for line in left)
    if len({line.name for line in named}) == 1:
        if not left:
            return named[:1]  # for the policy to decline
        if asked.quantity == units or (len(left) == 1 and not asked.quantity):
            return left
        if len(left) == 1 and asked.quantity and asked.quantity < units:
            return [left[0].model_copy(update={"quantity": asked.quantity})]
    raise Unclear("which_item", items=order.priced_list(free))
