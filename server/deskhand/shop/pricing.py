"""What the customer paid for each unit of an order, once its discounts and its tax are shared out. Pure."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Literal, NamedTuple, Self

from deskhand.shop.orders import Item, Order

Part = Literal[
    "items", "discount", "tax", "shipping", "other", "unpaid", "earlier", "shipping_kept", "fee",
    "return_fee", "reduced",
]  # fmt: skip
Breakdown = dict[Part, int]  # which adds up to an amount; what is taken off is negative


class _Reading(NamedTuple):
    spread: int  # the discount that is on no line
    added: int  # the tax on top of the prices
    charged: int  # what it should come to
    gap: int  # and how far short it falls


@dataclass(frozen=True)
class Bill:
    units: tuple[dict[Part, Fraction], ...]  # for one unit of each line
    shipping: int = 0
    other_tax: int = 0  # on shipping and fees
    doubt: Literal["sums_differ", "part_paid"] | None = None
    exact: bool = True  # False where the discount is only inferred, and shares are rounded down

    @classmethod
    def of(cls, order: Order) -> Self:
        lines = order.items
        if not order.itemised:
            listed = order.first_listed or order.listed
            off = Fraction(max(listed - order.paid, 0), listed or 1)
            return cls(tuple(_unit(line, line.listed * off, 0) for line in lines), exact=False)
        if order.first_listed:  # an exchange has written each line's share on it
            return cls(tuple(_unit(line, line.discount or 0, line.tax or 0) for line in lines))

        reading, agrees = _reading(order), adds_up(order)
        spread = reading.spread + (0 if agrees else max(-reading.gap, 0))
        net = [max(line.listed - (line.discount or 0), 0) for line in lines]
        on_items = min(spread, sum(net))  # the rest of it paid for the shipping
        paid = [each - share for each, share in zip(net, _shared(on_items, net), strict=True)]

        item_tax = max(reading.added - (order.shipping_tax or 0), 0)
        stated = [line.tax or 0 for line in lines]
        own = _shared(min(sum(stated), item_tax), stated)
        unstated = [each if line.tax is None else 0 for line, each in zip(lines, paid, strict=True)]
        rest = _shared(max(item_tax - sum(stated), 0), unstated)
        taxes = [one + other for one, other in zip(own, rest, strict=True)]
        part_paid = bool(lines) and order.paid < reading.charged
        return cls(
            tuple(_unit(i, i.listed - each, tax) for i, each, tax in zip(lines, paid, taxes, strict=True)),
            shipping=max((order.shipping or 0) - (spread - on_items), 0),
            other_tax=round(reading.added - sum(taxes)),
            doubt="sums_differ" if not agrees else "part_paid" if part_paid else None,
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
        shares = {"discount": round(-unit["discount"] * times), "tax": round(unit["tax"] * times)}
        return line.model_copy(update=shares)

    def _parts(self, units: Sequence[int]) -> dict[Part, Fraction]:
        parts: dict[Part, Fraction] = {}
        for unit, count in zip(self.units, units, strict=False):
            for part, amount in unit.items() if count else ():
                parts[part] = parts.get(part, 0) + amount * count
        return parts


def adds_up(order: Order) -> bool:
    """Whether what it says of its parts comes to its total, give or take the rounding of each line's tax."""
    return not (order.itemised and order.items) or abs(_reading(order).gap) <= len(order.items) + 1


def charges(order: Order) -> Breakdown:
    """What takes its items' prices to its total, where that is known."""
    is_repriced = (order.first_listed or order.listed) != order.listed  # by an exchange
    if is_repriced or not (order.itemised and order.items and adds_up(order)):
        return {}
    reading = _reading(order)
    parts: Breakdown = {
        "discount": -reading.spread - sum(line.discount or 0 for line in order.items),
        "tax": reading.added,
        "shipping": order.shipping or 0,
        "other": order.fees or 0,
    }
    return {part: amount for part, amount in parts.items() if amount and reading.charged == order.total}


def shipping_paid(order: Order) -> int:
    """With its tax, and without fees such as gift wrapping."""
    fees = order.fees or 0
    if not order.itemised:  # it is all that the total has beyond the items
        return max(order.paid - (order.first_listed or order.listed) - fees, 0) if order.items else 0
    bill = Bill.of(order)
    shipping, tax = (
        (order.shipping or 0, order.shipping_tax or 0)
        if order.first_listed
        else (bill.shipping, bill.other_tax)
    )
    return shipping + (max(tax, 0) * shipping // (shipping + max(fees, 0)) if shipping > 0 else 0)


def _reading(order: Order) -> _Reading:
    """Whichever comes nearest to what was charged.

    An order's discount and tax may or may not count those of its lines, and its prices may include the tax. A
    marketplace's total may stand before its own vouchers, so that the parts come to what was paid.
    """
    line_discounts = sum(line.discount or 0 for line in order.items)
    line_taxes = sum(line.tax or 0 for line in order.items)
    discount, tax = order.discount or 0, order.tax or 0
    known = order.listed - line_discounts + (order.shipping or 0) + (order.fees or 0)
    spreads = max(discount - line_discounts, 0), discount
    taxes = max(tax, line_taxes + (order.shipping_tax or 0)), 0, tax + line_taxes, tax
    readings = [
        _Reading(spread, added, order.total, order.total - (known - spread + added))
        for spread, added in product(spreads, taxes)
    ]
    vouchers = order.total - order.paid if order.paid else 0
    readings += [each._replace(charged=order.paid, gap=0) for each in readings if each.gap == vouchers > 0]
    return min(readings, key=lambda reading: abs(reading.gap))


def _shared(amount: int, weights: Sequence[int | Fraction]) -> list[Fraction]:
    whole = sum(weights)
    return [Fraction(amount * weight, whole) if whole else Fraction() for weight in weights]


def _unit(line: Item, discount: int | Fraction, tax: int | Fraction) -> dict[Part, Fraction]:
    whole: dict[Part, int | Fraction] = {"items": line.listed, "discount": -discount, "tax": tax}
    return {part: Fraction(amount, line.quantity) for part, amount in whole.items()}
