"""What a refund and the other remedies share: which items, how many, and why."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from typing import Annotated, ClassVar, get_args

from pydantic import BaseModel, Field, NonNegativeInt
from pydantic.json_schema import SkipJsonSchema

from deskhand.actions.change_request import ChangeRequest, Reason
from deskhand.actions.kind import ASKED, UNSURE, Fields, Form, Kind, Records, Unclear
from deskhand.actions.policy import Decision, Declined, Facts, Offer, Policy
from deskhand.actions.questions import choice, how_many, item_value, quantity_in, which_items
from deskhand.actions.refund_rules import decide_refund, needs_no_reason
from deskhand.actions.remainder import Remainder, unclaimed
from deskhand.conversations.events import Option
from deskhand.conversations.questions import Values
from deskhand.errors import Invalid
from deskhand.languages import translate
from deskhand.shop.catalogue import lines_with
from deskhand.shop.interface import Shop
from deskhand.shop.mentions import items_meant, typed_ids
from deskhand.shop.orders import Item, Order

_REASONS = (
    "quality: faulty or damaged. missing_item: it was not in the parcel. not_received: it never came. "
    "no_reason: no longer wanted. Leave it out if the customer gave none."
)


class ReturnedItem(BaseModel):
    name: str
    quantity: int | None = Field(None, ge=1, description="How many, if the customer said.")
    price: str | float | None = Field(None, description="Its unit price, only where lines share a name.")
    variant: str | None = Field(None, description="Such as “blue / M”, only where lines share a name.")

    @classmethod
    def of(cls, line: Item, order: Order, quantity: int | None = None) -> "ReturnedItem":
        price = str(order.money(line.price).decimal)
        return cls(name=line.name, quantity=quantity, price=price, variant=line.variant or "")


class RemedyFields(Fields):
    reason: Annotated[Reason | None, Field(description=_REASONS)] = None
    items: Annotated[list[ReturnedItem] | None, Field(description="Those that the customer named.")] = None
    whole_order: Annotated[bool | None, Field(description="True only if they want all of it refunded.")] = (
        None
    )
    chosen: SkipJsonSchema[bool | None] = None  # the customer has said that this is the remedy they want
    photo: SkipJsonSchema[str | None] = None  # their answer, if they were asked for one
    instead_of: SkipJsonSchema[str | None] = None  # the confirmed return that it would replace


class _StaffForm(BaseModel):
    reason: list[Reason] = []
    quantity: list[NonNegativeInt] = []  # of each of the order's items


class Remedy(Kind):
    """For some of an order's items. The customer chooses among the remedies that fit the case."""

    reasons: ClassVar[tuple[Reason, ...]] = get_args(Reason)  # those for which it makes sense
    advice: ClassVar[Mapping[str, str]] = {
        "reason_needed": ASKED,
        "photo_needed": ASKED,
        "nothing_left": "The return fee would leave nothing to pay back. Say so, and offer a person.",
        "which_remedy": ASKED,
        "not_offered": "The shop does not offer that. Say so. The desk offers any other remedy.",
        "unsuited": "That remedy does not fit this reason. Say so. The desk offers any other.",
        "remedied": "That has had its remedy, and an item gets only one. Say so, and offer a person.",
        "not_shipped": "The order has not shipped. Say so: it can be cancelled instead.",
        "window_closed": "The time for a return with no reason has passed. Say so, and offer a person.",
        "not_paid": "Nothing was paid, so nothing can be refunded. An unshipped order can be cancelled.",
        "free_item": "That item cost nothing, so there is nothing to pay back. Say so, and offer a person.",
    }
    pays_back = True
    leaves_goods: ClassVar[bool] = False  # the customer ends up with the items

    def is_on(self, policy: Policy) -> bool:
        return self.name in policy.remedies

    def fits(self, order: Order) -> bool:
        return not order.unshipped and order.status != "cancelled" and order.paid > order.refunded

    async def request(self, given: RemedyFields, records: Records) -> ChangeRequest:
        order, language = records.order, records.language
        free = unclaimed(order, records.claims)
        if not (self.fits(order) and free):  # the policy will decline it, so nothing is worth asking
            return ChangeRequest(kind=self.name, reason=given.reason)
        wanted = _wanted(given, records, free) if order.items else ()
        is_left = not wanted or any(line.name == item.name for line in free for item in wanted)
        if given.reason is None and is_left and not order.unshipped:
            if "no_reason" in self.reasons and _needs_no_reason(wanted, records):
                return ChangeRequest(kind=self.name, reason="no_reason", items=wanted)
            reasons = (
                Option(value=r, label=translate(language, f"question.reason.{r}")) for r in self.reasons
            )
            what = translate(language, "question.separator").join(
                dict.fromkeys(i.name for i in wanted or free[:1] * (len(free) == 1))
            )
            prompt = translate(
                language, f"question.prompt.reason{'_of' if what else ''}", order=order.id, items=what
            )
            raise Unclear("reason_needed", choice("reason", reasons, prompt, language))
        return ChangeRequest(kind=self.name, reason=given.reason, items=wanted)

    def answered(self, given: RemedyFields, values: Values, order: Order) -> None:
        if "items" in values:
            lines = {item_value(line): line for line in order.items}
            chosen = (lines[value] for value in values["items"] if value in lines)
            given.items = [ReturnedItem.of(line, order) for line in chosen]
        elif "quantity" in values:
            for item in [item for item in given.items or () if item.quantity is None][:1]:
                item.quantity = quantity_in(values)
        else:
            super().answered(given, values, order)

    async def request_from_staff(self, form: Form, records: Records) -> ChangeRequest:
        typed = _StaffForm.model_validate(form)
        chosen = zip(records.order.items, typed.quantity, strict=False)
        items = tuple(item.model_copy(update={"quantity": count}) for item, count in chosen if count)
        if typed.quantity and not items:
            raise Invalid("no_items")
        reason = next(iter(typed.reason), None)
        return ChangeRequest(kind=self.name, reason=reason, items=items, by_staff=True)

    def decide(self, facts: Facts, policy: Policy) -> Decision:
        """What rules out a refund, or sends one to staff, does the same to every remedy."""
        reason = facts.request.reason
        if not (self.is_on(policy) or facts.request.by_staff):
            return Declined("not_offered")
        if facts.order.unshipped:
            return Declined("not_shipped")
        if reason and reason not in self.reasons:
            return Declined("unsuited")
        refund = decide_refund(facts, policy)
        if self.leaves_goods and isinstance(refund, Offer) and refund.unsent:  # the rest is still to come
            sent = refund.selection.less(refund.unsent).items
            facts = facts.model_copy(update={"request": facts.request.model_copy(update={"items": sent})})
            refund = decide_refund(facts, policy)
        return refund if isinstance(refund, Declined) else self.instead_of(refund, facts, policy)

    def instead_of(self, refund: Offer, facts: Facts, policy: Policy) -> Decision:
        raise NotImplementedError

    def for_goods_alone(self, refund: Offer, facts: Facts) -> Decision:
        """Where the customer ends up with the goods, there is no shipping to give back and no fee to take."""
        if refund.rule == "not_shipped":
            return Declined("unsuited")
        left, units = Remainder(facts.order, facts.claims), refund.selection.units
        worth, doubt = left.worth(units, kept=True), refund.review_rule
        if left.refunded_elsewhere and "earlier" in worth:  # a refund is just lower, but these come on top
            doubt = left.doubt(units) or "refunded_in_shop"
        offer = Offer(self.name, refund.rule, refund.selection, worth, review_rule=doubt, kept=True)
        return offer if offer.worth else Declined("free_item")

    def is_carried_out_by(self, shop: Shop) -> bool:
        return shop.live


def _needs_no_reason(wanted: Sequence[Item], records: Records) -> bool:
    left = Remainder(records.order, records.claims)
    units = left.units_of(wanted) if wanted else left.free
    if not (units and (policy := records.policy)):
        return False
    if records.may_have_a_reason:  # a complaint that was not understood must not pass for a withdrawal
        policy = replace(policy, withdrawal=False)
    return needs_no_reason(units, left, policy, datetime.now(UTC))


def _wanted(given: RemedyFields, records: Records, free: Sequence[Item]) -> tuple[Item, ...]:
    """Empty for all that is left. It writes what is certain to `given`, so that an answer fills the rest."""
    order, named = records.order, given.order_id
    if not given.items and named and not typed_ids(named, records.orders) and items_meant(named, order.items):
        given.items = [ReturnedItem(name=named)]  # "the kettle" means the kettle, not all that came with it
    if given.items and len(free) == 1 and _is_unsure(given.items[0], order):
        may_be = {line.name for line in items_meant(given.items[0].name, order.items)}
        given.items = given.items if may_be and free[0].name not in may_be else None
    if not given.items:
        given.whole_order = given.whole_order or records.means_the_order or None
        # The last of several items is named, since what is left may change before an answer comes.
        is_only_one = sum(line.quantity for line in order.items) == 1
        if given.whole_order or given.reason == "not_received" or is_only_one:
            return ()
        given.items = [ReturnedItem(name=free[0].name if len(free) == 1 else UNSURE)]
    meant = [_lines_meant(item, records, free) for item in given.items]
    wanted: list[Item] = []
    for asked, lines in zip(given.items, meant, strict=True):
        units = sum(line.quantity for line in lines)
        asked.name, asked.quantity = lines[0].name, 1 if units == 1 else asked.quantity
        asked.variant = lines[0].variant if len(lines) == 1 else None
        if not asked.quantity or asked.quantity > units:
            asked.quantity = None
            raise Unclear("how_many", how_many(lines[0], records.language), items=order.priced_list(lines))
        wanted += (
            lines if asked.quantity == units else [lines[0].model_copy(update={"quantity": asked.quantity})]
        )
    return tuple(wanted)


def _is_unsure(asked: ReturnedItem, order: Order) -> bool:
    """An export in the wrong encoding gives names that begin with question marks."""
    return asked.name.startswith(UNSURE) and all(line.name != asked.name for line in order.items)


def _lines_meant(asked: ReturnedItem, records: Records, free: Sequence[Item]) -> list[Item]:
    """Among those that no earlier refund has claimed. Several only where all their units are asked for."""
    order = records.order
    named = items_meant(asked.name, order.items)
    if price := re.search(r"\d+(\.\d+)?", str(asked.price or "").replace(",", "")):
        # Only to tell lines apart: a wrong price for the one line of that name changes nothing.
        named = [line for line in named if order.money(line.price).decimal == Decimal(price[0])] or named
    if asked.variant is not None and len({line.name for line in named}) == 1:
        named = lines_with(asked.variant, named)
    left = [line for line in free if any(map(line.is_like, named))]
    if len({line.name for line in named}) == 1 and not _is_unsure(asked, order):
        if not left:
            return [named[0].part(1)]  # for the policy to decline
        if len(left) == 1 or asked.quantity == sum(line.quantity for line in left):
            return left
    ask = which_items([*left, *(line for line in free if line not in left)], order, records.language)
    raise Unclear("which_item", ask, items=order.priced_list(free))
