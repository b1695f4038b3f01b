"""One kind's decision, before the limits."""

from datetime import UTC, datetime

from deskhand.actions.change_request import ChangeRequest
from deskhand.actions.kinds import KINDS
from deskhand.actions.policy import Facts, Spent


def _decide(kind, order, claims, policy=None, now=None, in_stock=True, **fields):
    facts = Facts(
        at=now or datetime.now(UTC),
        order=order,
        request=ChangeRequest(kind=kind, **fields),
        claims=claims,
        spent=Spent(0, 0, 0),
        unverified=False,
        in_stock=in_stock,
    )
    return KINDS[kind].decide(facts, policy)


def decide_refund(order, reason, items, claims, policy, now):
    return _decide("refund", order, claims, policy, now, reason=reason, items=items)


def decide_cancellation(order, claims):
    return _decide("cancel", order, claims)


def decide_address_change(order, claims):
    return _decide("address", order, claims)


def decide_exchange(order, swaps, in_stock, claims, policy, now):
    return _decide("exchange", order, claims, policy, now, in_stock, swaps=swaps)
