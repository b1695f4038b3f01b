"""Which of the refunds made here a shop's refunded figure already counts. Pure.

An export says only how much an order has had refunded in all, and staff may pay a task before or after the
export that shows it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain, combinations
from typing import Protocol

from deskhand.shop.orders import Export, Order

_FEW = 5


class Refund(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def amount(self) -> int: ...
    @property
    def paid_back(self) -> bool: ...
    @property
    def refunded_before(self) -> int: ...
    @property
    def confirmed_at(self) -> datetime | None: ...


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
    counted: Mapping[str, int] = field(default_factory=dict)  # by proposal: what the shop's figure holds


def returned(order: Order, refunds: Sequence[Refund]) -> Returned:
    return by_exports(order.exports, refunds) if order.exports else _by_figure(order.refunded, refunds)


def by_exports(exports: Sequence[Export], refunds: Sequence[Refund]) -> Returned:
    highest, latest = max(export.refunded for export in exports), exports[-1].refunded
    counted: Counter[str] = Counter()
    before = min([exports[0].refunded, *(refund.refunded_before for refund in refunds)])
    waiting: dict[str, int] = {}
    for export in exports if latest == highest else exports[:-1]:
        known = [refund for refund in refunds if _may_show(export, refund, first=export is exports[0])]
        known.sort(key=lambda refund: (not refund.paid_back, refund.confirmed_at or export.at))
        waiting = {refund.id: rest for refund in known if (rest := refund.amount - counted[refund.id]) > 0}
        if export.included is not None:
            included: Mapping[str, int] | None = export.included
        else:
            included = _exactly(export.refunded - before, waiting) if waiting else {}
        if included is not None:
            counted.update(included)
            before = export.refunded

    most = highest + sum(max(refund.amount - counted[refund.id], 0) for refund in refunds)
    if before < highest:
        least = most - min(highest - before, sum(waiting.values()))
        return Returned(least, most, Difference(before, highest, waiting), counted)
    # An older export may lack the refunds made here. If it lacks more, it or the earlier one is wrong.
    if (lost := highest - latest - sum(counted[refund.id] for refund in refunds)) > 0:
        return Returned(most - lost, most, Difference(highest, latest), counted)
    return Returned(most, most, None, counted)


def _may_show(export: Export, refund: Refund, *, first: bool) -> bool:
    if first:  # when that figure was imported is not known
        return refund.refunded_before < export.refunded
    return refund.confirmed_at is None or refund.confirmed_at <= export.at


def _by_figure(refunded: int, refunds: Sequence[Refund]) -> Returned:
    """For a figure that counts all that is done, and perhaps a task that staff have not ticked off."""
    waiting = {each.id or str(n): each.amount for n, each in enumerate(refunds) if not each.paid_back}
    since = min((refund.refunded_before for refund in refunds), default=0)
    counted = _exactly(refunded - since - sum(r.amount for r in refunds if r.paid_back), waiting) or {}
    total = refunded + sum(waiting.values()) - sum(counted.values())
    return Returned(total, total, None, counted)


def _exactly(rise: int, waiting: Mapping[str, int]) -> dict[str, int] | None:
    """Those that come to the rise. Among many, some mix would by chance, so only the plain ones count."""
    ids = list(waiting)
    sizes = range(len(ids) + 1 if len(ids) <= _FEW else 2)
    mixes = chain(*(combinations(ids, size) for size in sizes), (ids[:end] for end in range(2, len(ids) + 1)))
    mix = next((mix for mix in mixes if sum(waiting[id_] for id_ in mix) == rise), None)
    return None if mix is None else {id_: waiting[id_] for id_ in mix}
