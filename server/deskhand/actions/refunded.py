"""Which of the refunds made here a shop's refunded figure already counts. Pure.

An export says only how much an order has had refunded in all, and staff may pay a task before or after the
export that shows it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from deskhand.actions.claim import Claim
from deskhand.shop.orders import Order


@dataclass(frozen=True)
class Difference:
    """A change in an order's refunded figure that only staff can explain."""

    before: int
    after: int
    waiting: dict[str, int] = field(default_factory=dict)  # by proposal: what no export has shown yet

    @property
    def rise(self) -> int:
        return self.after - self.before


@dataclass(frozen=True)
class Returned:
    """What has gone back on an order, or is on its way. Only a difference leaves it uncertain."""

    least: int
    most: int
    difference: Difference | None = None
    counted: Mapping[str, int] = field(
        default_factory=dict
    )  # by proposal: what the shop's figure holds of it


def returned(order: Order, claims: Sequence[Claim]) -> Returned:
    if not order.exports:
        return _by_latest_figure(order, claims)
    counted: Counter[str] = Counter()
    before = min([order.exports[0].refunded, *(claim.refunded_before for claim in claims)])
    waiting: dict[str, int] = {}
    for export in order.exports:
        known = (claim for claim in claims if claim.confirmed_at is None or claim.confirmed_at <= export.at)
        waiting = {
            claim.id: rest
            for claim in sorted(known, key=lambda claim: not claim.paid_back)
            if (rest := claim.amount - counted[claim.id]) > 0
        }
        if export.settlement:
            ours: Mapping[str, int] | None = export.settlement.ours
        else:
            ours = _exactly(export.refunded - before, waiting) if waiting else {}
        if ours is not None:
            counted.update(ours)
            before = export.refunded

    highest = order.exports[-1].refunded
    most = highest + sum(max(claim.amount - counted[claim.id], 0) for claim in claims)
    if before < highest:
        least = most - min(highest - before, sum(waiting.values()))
        return Returned(least, most, Difference(before, highest, waiting), counted)
    if order.refunded < highest:  # an older export, or one that mends a wrong figure
        return Returned(most - highest + order.refunded, most, Difference(highest, order.refunded), counted)
    return Returned(most, most, None, counted)


def _by_latest_figure(order: Order, claims: Sequence[Claim]) -> Returned:
    """For a figure that counts all that is done, as a live shop's does."""
    waiting = {claim.id or str(n): claim.amount for n, claim in enumerate(claims) if not claim.paid_back}
    since = min((claim.refunded_before for claim in claims), default=0)
    rise = order.refunded - since - sum(claim.amount for claim in claims if claim.paid_back)
    counted = _exactly(rise, waiting) or {}
    total = order.refunded + sum(waiting.values()) - sum(counted.values())
    return Returned(total, total, None, counted)


def _exactly(rise: int, waiting: Mapping[str, int]) -> dict[str, int] | None:
    """Those that add up to the rise, if any do."""
    sums: dict[int, tuple[str, ...]] = {0: ()}
    for id_, amount in waiting.items():
        if rise in sums:
            break
        sums = {total + amount: (*ids, id_) for total, ids in sums.items() if total + amount <= rise} | sums
    return {id_: waiting[id_] for id_ in sums[rise]} if rise in sums else None
