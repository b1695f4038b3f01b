"""A kind's decision, with the limits and doubts that send any kind to staff. Pure."""

from dataclasses import replace

from deskhand.actions.kinds import kind_of
from deskhand.actions.policy import Decision, Declined, Facts, Policy, lacks_photo, limit_passed
from deskhand.actions.remainder import Remainder
from deskhand.actions.value import value_of


def decide(facts: Facts, policy: Policy) -> Decision:
    order, offer = facts.order, kind_of(facts.request.kind).decide(facts, policy)
    if isinstance(offer, Declined):
        return offer
    if not offer.items and (offer.fixed_amount or 0) > max(order.paid - facts.spent.order, 0):
        return Declined("already_refunded" if order.paid else "not_paid")
    limit = limit_passed(order.money(value_of(offer)), facts.spent, policy)
    # A live shop's order may not show an exchange, and an extra charge may not have been collected.
    exchanged = order.owed or any(claim.swaps for claim in facts.claims)
    waits = "after_exchange" if exchanged and (value_of(offer) or facts.request.swaps) else None
    waits = waits or ("return_first" if offer.send_back else None)
    gives = offer.amount or offer.free_goods
    lost = facts.restored and gives and Remainder(order, facts.claims).refunded_elsewhere
    unseen = "no_photo" if lacks_photo(facts.request, order, policy) else None
    doubt = "after_restore" if lost else offer.review_rule or unseen or limit or waits
    if facts.unverified:
        return replace(offer, review_rule="unverified", doubt=doubt)
    return replace(offer, review_rule=doubt)
