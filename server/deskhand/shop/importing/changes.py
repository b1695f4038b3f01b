"""What an import would change among the orders that are held."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from deskhand.languages import Language, translate
from deskhand.shop.importing.unsaid import CHARGES
from deskhand.shop.orders import Order

_SHOWN = 100  # orders, of each group
# What an owner calls the parts of an order, and the fields of each.
_ASPECTS = {
    "status": ("status",),
    "total": ("total", "currency"),
    "paid": ("paid", "owed"),
    "refunded": ("refunded",),
    "charges": CHARGES,
    "items": ("items",),
    "customer": ("customer",),
    "address": ("address", "address_fields", "region"),
    "placed_at": ("placed_at",),
    "shipped_at": ("shipped_at",),
    "delivered_at": ("delivered_at",),
    "shipments": ("shipments",),
}
_PROGRESS = ("unpaid", "paid", "shipped", "delivered", "cancelled")


class Changed(NamedTuple):
    before: Order
    after: Order
    aspects: list[str]


@dataclass
class Changes:
    counts: Counter[str] = field(default_factory=lambda: Counter(new=0, changed=0, unchanged=0))
    changed: Counter[str] = field(default_factory=Counter)  # orders, by aspect
    kept: Counter[str] = field(default_factory=Counter)  # orders in which an aspect has more than the file
    emptied: Counter[str] = field(default_factory=Counter)
    set_back: int = 0  # orders whose status goes backwards, as it does with an old export
    first_new: list[str] = field(default_factory=list)
    first_changed: list[Changed] = field(default_factory=list)

    def note(self, held: Order | None, in_file: Order, after: Order) -> None:
        if held is None:
            self.counts["new"] += 1
            self.first_new += [after.id][: _SHOWN - len(self.first_new)]
            return
        self.kept.update(_differing(in_file, after))
        aspects = _differing(held, after)
        self.counts["changed" if aspects else "unchanged"] += 1
        if aspects:
            self.changed.update(aspects)
            self.emptied.update(aspect for aspect in aspects if _is_emptied(aspect, held, after))
            if "unknown" not in (held.status, after.status):
                self.set_back += _PROGRESS.index(after.status) < _PROGRESS.index(held.status)
            self.first_changed += [Changed(held, after, aspects)][: _SHOWN - len(self.first_changed)]

    def summary(self, language: Language) -> str:
        return translate(language, "importing.changes.summary", **self.counts)

    def sentence(self, group: str, language: Language) -> str:
        """Of those `changed`, `kept` or `emptied`. Empty if there are none."""
        counts: Counter[str] = getattr(self, group)
        parts = (
            f"{translate(language, f'importing.aspect.{a}')} ({counts[a]})" for a in _ASPECTS if counts[a]
        )
        return translate(language, f"importing.changes.{group}", parts="; ".join(parts)) if counts else ""

    def warnings(self, language: Language) -> list[str]:
        set_back = translate(language, "importing.changes.set_back", count=self.set_back)
        return list(filter(None, [self.sentence("emptied", language), set_back if self.set_back else ""]))


def _differing(one: Order, other: Order) -> list[str]:
    if one is other:
        return []
    return [a for a, names in _ASPECTS.items() if any(getattr(one, n) != getattr(other, n) for n in names)]


def _is_emptied(aspect: str, before: Order, after: Order) -> bool:
    if aspect == "customer":
        lost = any(value and not getattr(after.customer, name) for name, value in before.customer)
        return lost or len(after.customer.phones) < len(before.customer.phones)
    old, new = (any(getattr(order, name) for name in _ASPECTS[aspect]) for order in (before, after))
    return old and not new
