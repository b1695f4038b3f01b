"""What the customer paid for each unit of an order, once its discounts and its tax are shared out. Pure."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Literal, Self

from deskhand.shop.orders import Item, Order

Part = Literal["items", "discount", "tax", "unpaid", "shipping", "other", "earlier", "fee", "reduced"]
Breakdown = dict[Part, int]  # which adds up to an amount; what is taken off is negative


@dataclass(frozen=True)
class Bill:
    units: tuple[dict[Part, Fraction], ...]  # for one unit of each line
    shipping: int = 0
    other_tax: int = 0  # on shipping and fees
    adds_up: bool = True
    exact: bool = True  # False where the discount is only inferred, and shares are rounded down

    @classmethod
    def of(cls, order: Order) -> Self:
        lines = order.items
        if not order.itemised:
            listed = order.first_listed or order.listed
            off = Fraction(max(listed - order.paid, 0), listed or 1)
            return cls(tuple(_unit(line, line.listed * off, 0, 1) for line in lines), exact=False)
        if order.first_listed:  # an exchange has written each line's share on it
            return cls(tuple(_unit(line, line.discount or 0, line.tax or 0, 1) for line in lines))

        spread, added, gap = _reading(order)
        own: list[int] = [min(line.discount or 0, line.listed) for line in lines]
        net = [line.listed - off for line, off in zip(lines, own, strict=True)]
        on_items = min(spread, sum(net))  # the rest of it paid for the shipping
        discounts = [off + share for off, share in zip(own, _shared(on_items, net), strict=True)]

        stated = [(line.tax or 0) if added else 0 for line in lines]
        bases = [
            line.listed - off if line.tax is None else 0 for line, off in zip(lines, discounts, strict=True)
        ]
        rest = max(added - sum(stated) - (order.shipping_tax or 0), 0)
        taxes = [tax + share for tax, share in zip(stated, _shared(rest, bases), strict=True)]

        agrees = adds_up(order)
        charged = order.total if agrees else order.total - min(gap, 0)
        paid = Fraction(min(order.paid, charged), charged) if charged else Fraction(1)
        return cls(
            tuple(_unit(*each, paid) for each in zip(lines, discounts, taxes, strict=True)),
            shipping=max((order.shipping or 0) - (spread - on_items), 0),
            other_tax=round(added - sum(taxes)),
            adds_up=agrees,
        )

    def unit_cost(self, place: int) -> Fraction:
        return sum(self.units[place].values(), Fraction())

    def cost(self, units: Sequence[int]) -> Fraction:
        """Of so many units of each line."""
        return sum(self._parts(units).values(), Fraction())

    def breakdown(self, units: Sequence[int], earlier: Sequence[int]) -> Breakdown:
        """Rounded together with the units refunded earlier, so that rounding never builds up."""
        exact, before = self._parts(units), self.cost(earlier)
        half = Fraction(self.exact, 2)
        total = math.floor(before + sum(exact.values()) + half) - math.floor(before + half)
        parts = {part: round(amount) for part, amount in exact.items() if amount}
        if parts:
            parts[next(reversed(parts))] += total - sum(parts.values())
        return parts

    def written_on(self, line: Item, place: int) -> Item:
        """That line, with the discount and the tax that the order's line at `place` has for its price."""
        unit = self.units[place]
        times = line.listed / (unit["items"] or 1)
        discount, tax = -(unit["discount"] + unit["unpaid"]) * times, unit["tax"] * times
        return line.model_copy(update={"discount": round(discount), "tax": round(tax)})

    def _parts(self, units: Sequence[int]) -> dict[Part, Fraction]:
        parts: dict[Part, Fraction] = {}
        for unit, count in zip(self.units, units, strict=False):
            for part, amount in unit.items() if count else ():
                parts[part] = parts.get(part, 0) + amount * count
        return parts


def adds_up(order: Order) -> bool:
    """Whether what it says of its parts comes to its total, give or take the rounding of each line's tax."""
    return not (order.itemised and order.items) or abs(_reading(order)[2]) <= len(order.items) + 1


def _reading(order: Order) -> tuple[int, int, int]:
    """The discount to spread, the tax on top of the prices, and how far they leave the total unexplained.

    An order's discount and tax may or may not count those of its lines, and its prices may include the tax.
    Whichever comes nearest to the total is taken.
    """
    line_discounts = sum(line.discount or 0 for line in order.items)
    line_taxes = sum(line.tax or 0 for line in order.items)
    discount, tax = order.discount or 0, order.tax or 0
    known = order.listed - line_discounts + (order.shipping or 0) + (order.fees or 0)
    spreads = max(discount - line_discounts, 0), discount
    taxes = max(tax, line_taxes + (order.shipping_tax or 0)), 0, tax + line_taxes
    readings = [(off, added, order.total - (known - off + added)) for off, added in product(spreads, taxes)]
    return min(readings, key=lambda reading: abs(reading[2]))


def _shared(amount: int, weights: Sequence[int | Fraction]) -> list[Fraction]:
    whole = sum(weights)
    return [Fraction(amount * weight, whole) if whole else Fraction() for weight in weights]


def _unit(
    line: Item, discount: int | Fraction, tax: int | Fraction, paid: int | Fraction
) -> dict[Part, Fraction]:
    whole: dict[Part, int | Fraction] = {"items": line.listed, "discount": -discount, "tax": tax}
    whole["unpaid"] = sum(whole.values()) * (paid - 1)
    return {part: Fraction(amount, line.quantity) for part, amount in whole.items()}
