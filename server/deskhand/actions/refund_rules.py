"""What the policy pays back for some of an order's items, and who decides. Pure."""

from dataclasses import replace
from datetime import datetime

from deskhand.actions.change_request import NEVER_CAME, ChangeRequest, Reason
from deskhand.actions.policy import (
    Decision,
    Declined,
    Facts,
    Offer,
    Policy,
    price_doubt,
    priced,
    too_late,
    with_return,
)
from deskhand.actions.remainder import Remainder, Units
from deskhand.actions.value import fee_taken
from deskhand.actions.windows import left_out, may_have_closed, window_of
from deskhand.shop.line_matching import Lines
from deskhand.shop.orders import Item
from deskhand.shop.packing import Packing

_FAULTS = ("quality", "wrong_item", "missing_item")


def decide_refund(facts: Facts, policy: Policy) -> Decision:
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
            return decide_cancellation(facts)
        return replace(priced("refund", "not_shipped", left, units), review_rule="part_of_unshipped")
    unsent = _unsent(units, reason, left)
    if reason is None and unsent != units:
        return Declined("reason_needed")

    offer = _returnable(units, unsent, left, facts, policy)
    units = list(offer.selection.units)
    if not reason or (any(unsent) and unsent == units):
        offer = replace(offer, rule="not_shipped", review_rule="part_of_unshipped")
        return with_deductions(offer, "other", left, policy)
    if any(unsent):
        offer = replace(offer, unsent=tuple(unsent), unsent_worth=min(left.cost(unsent), offer.worth))
    if not offer.worth:
        is_late = any(each.cause == "window_closed" for each in offer.left_out)
        return Declined("window_closed" if is_late else "excluded", offer.left_out)
    if not (offer := with_deductions(offer, reason, left, policy)).amount and (
        offer.return_fee or offer.shipping_kept
    ):
        return Declined("nothing_left")
    age = None if order.status == "unknown" else policy.days_since_delivery(order, facts.at)
    if reason == "no_reason" and window_of(offer.items[0], order, policy).last_day is None:
        age = None  # a parcel has yet to arrive
        offer = replace(offer, may_be_late=may_have_closed(offer.items[0], order, policy, facts.at))
    # A doubt about the money comes first, since staff would not think of it by themselves.
    doubt = price_doubt(left, units, wanted, policy) or offer.review_rule or _doubt(reason, age, policy)
    if any(unsent) and doubt in (None, "no_delivery_date"):  # staff must see that it is not sent after all
        doubt = "part_of_unshipped"
    return with_return(replace(offer, review_rule=doubt), left, policy, reason)


def with_deductions(offer: Offer, reason: Reason, left: Remainder, policy: Policy) -> Offer:
    """Less what the shop keeps. That stays in the offer's worth, so no later request can claim it."""
    currency, shipping = left.order.currency, left.shipping(offer.selection.units)
    kept = min(shipping - _shipping_back(shipping, reason, currency, policy), offer.worth)
    if reason != "no_reason":
        return replace(offer, shipping_kept=kept)
    offer = replace(offer, shipping_kept=kept, percent=policy.return_percent)
    return replace(offer, return_fee=fee_taken(offer, policy.fee_in(currency)))


def needs_no_reason(units: Units, left: Remainder, policy: Policy, now: datetime) -> bool:
    """Once the right of withdrawal has passed, only a fault can help, so the reason is asked after all."""
    lines = (line for line, count in zip(left.lines, units, strict=True) if count)
    is_in_time = policy.withdrawal and not all(left_out(line, left.order, policy, now) for line in lines)
    return is_in_time or _unsent(units, None, left) == units


def what_was_sent(request: ChangeRequest, left: Remainder) -> tuple[Item, ...]:
    """Of the items asked for, each as its line has it."""
    units = (left.units_of(request.items) if request.items else left.free) or [0] * len(left.lines)
    return left.selection(units).less(_unsent(units, request.reason, left)).items


def is_withdrawal(offer: Offer, policy: Policy) -> bool:
    is_unwanted = offer.rule in ("no_reason", "not_shipped", "not_paid")
    return policy.withdrawal and is_unwanted and offer.kind in ("refund", "cancel")


def decide_cancellation(facts: Facts) -> Decision:
    if refusal := too_late(facts.order):
        return refusal
    if any(claim.open_exchange for claim in facts.claims):
        return Declined("exchange_pending")
    if not any((left := Remainder(facts.order, facts.claims)).free):
        return Declined("already_refunded")
    offer = priced("cancel", "not_shipped" if facts.order.paid else "not_paid", left, left.free)
    return replace(offer, review_rule=left.doubt(left.free))


def _returnable(units: Units, unsent: Units, left: Remainder, facts: Facts, policy: Policy) -> Offer:
    """Without the items that only a fault lets come back."""
    reason, allowed, barred, is_late = facts.request.reason, [], [], False
    for line, count, stayed in zip(left.lines, units, unsent, strict=True):
        is_unwanted = count > stayed and reason == "no_reason"
        why = left_out(line, left.order, policy, facts.at) if is_unwanted else None
        if why and policy.review_late_returns and not policy.excludes(line):
            why, is_late = None, True
        allowed.append(stayed if why else count)
        barred += [why] if why else []
    offer = replace(priced("refund", reason or "", left, allowed), left_out=tuple(dict.fromkeys(barred)))
    return replace(offer, rule="late_return", review_rule="late_return") if is_late else offer


def _unsent(units: Units, reason: Reason | None, left: Remainder) -> Units:
    """Those of them that never left the shop, though others of the order did."""
    if reason in NEVER_CAME:
        return [0] * len(units)
    # Of two mugs, the one that came is the broken one, and the other is the first to be given up.
    return [
        max(wanted - came if reason in _FAULTS else min(wanted, free - came), 0)
        for wanted, free, came in zip(units, left.free, _came(left), strict=True)
    ]


def _came(left: Remainder) -> Units:
    """The unclaimed units that have left the shop."""
    if not (unsent := Packing(left.order).unsent()):
        return left.free
    waiting = Lines(left.lines)
    for item in unsent:
        waiting.take(item.quantity, waiting.likeliest(item))
    for_sent = [
        claim.of_what_was_sent() for claim in left.claims if claim.rule not in ("not_shipped", *NEVER_CAME)
    ]
    rest = Remainder(left.order, for_sent).free
    return [max(count - taken, 0) for count, taken in zip(rest, waiting.taken, strict=True)]


def _shipping_back(paid: int, reason: Reason, currency: str, policy: Policy) -> int:
    if reason in (*_FAULTS, "not_received"):
        return 0 if policy.refund_shipping == "never" else paid
    if policy.refund_shipping != "always":
        return 0
    standard = policy.standard_shipping if currency == policy.currency else None
    return paid if standard is None else min(paid, standard)


def _doubt(reason: Reason, age: int | None, policy: Policy) -> str | None:
    if reason in (*NEVER_CAME, "other"):
        return reason
    if age is None:
        return "no_delivery_date"
    return "late_claim" if reason != "no_reason" and age > policy.quality_days else None
