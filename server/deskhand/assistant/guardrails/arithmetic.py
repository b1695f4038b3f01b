"""The figures that follow from records by simple arithmetic.

Each one that is allowed is also a wrong figure that can get through, so the operands must belong together.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from itertools import combinations, product
from typing import Any

from deskhand.assistant.guardrails import amounts, dates, periods
from deskhand.assistant.guardrails.context import shows
from deskhand.assistant.guardrails.figure import Fact, Figure
from deskhand.assistant.guardrails.reading import figures_in
from deskhand.assistant.guardrails.records import Price, Record, price_in

_MOST_LINES = 12
_MOST_UNITS = 10
_MOST_OPERANDS = 6
_LONGEST_WINDOW = 400  # days
_CENT = Decimal("0.01")


def amounts_from(
    records: Sequence[Record], sentence: str, stated: Sequence[Figure], shares: Iterable[Decimal]
) -> set[Fact]:
    """`stated` are the sentence's other figures, which have a ground."""
    objects = [node for record in records for node in record.objects]
    orders = [node for node in objects if isinstance(node.get("items"), list)]
    totals = list(dict.fromkeys(filter(None, (price_in(node, "total") for node in objects))))[:_MOST_LINES]
    shown = list(_prices_in(stated))[:_MOST_OPERANDS]
    counts = [Decimal(figure.text) for figure in stated if figure.kind == "number" and figure.text.isdigit()]
    differ = shows("difference", sentence)

    bases = {*totals, *shown}  # of which a share may be taken
    found = {*_sums(totals, 2), *_sums(shown, len(shown))}
    found |= {_times(price, count) for price, count in product(shown, counts[:_MOST_OPERANDS])}
    pairs = set(combinations(shown, 2))
    bought = set[Price]()
    for order in orders:
        units, lines, parts = _prices_of(order)
        whole = list(filter(None, (price_in(order, key) for key in ("total", "paid"))))
        bought |= set(units)
        bases |= {*lines, *whole}
        found |= {*lines, *_sums([*units, *parts], 2), *_sums([*lines[len(units) :], *parts], 3)}
        pairs |= {*combinations(units, 2), *product(whole, [*lines, *parts])}
    # An exchange: what was bought, against a variant in the latest list of them.
    for record in records[-1:]:
        variants = (price_in(node, "price") for node in record.objects if "quantity" not in node)
        pairs |= set(product(bought, filter(None, variants)))
    if differ:
        found |= {Price(abs(a.value - b.value), a.currency) for a, b in pairs if a.currency == b.currency}
    named = [fact[1] for figure in stated for fact in figure.gives if fact[0] == "share"]
    for price, percent in product(
        bases, {*shares, *(value for value in named if isinstance(value, Decimal))}
    ):
        share = price.value * percent / 100
        found |= {Price(share.quantize(_CENT, way), price.currency) for way in (ROUND_DOWN, ROUND_HALF_UP)}
        found.add(Price(price.value - (price.value - share).quantize(_CENT, ROUND_DOWN), price.currency))
    return {
        fact
        for price in found
        if price.value
        for fact in amounts.amount("", price.value, [price.currency] if price.currency else []).gives
        # A bare whole number may be a count of anything.
        if fact[0] == "amount" or price.value % 1 or "=" in sentence
    }


def _prices_in(figures: Iterable[Figure]) -> Iterator[Price]:
    for figure in figures:
        for fact in figure.gives:
            if figure.kind == "amount" and len(fact) == 3 and isinstance(fact[1], Decimal):
                yield Price(fact[1], fact[2] if isinstance(fact[2], str) else None)
                break


def _prices_of(order: dict[str, Any]) -> tuple[list[Price], list[Price], list[Price]]:
    """Each item's price; those, then the price of some units, then of each whole line; and the other sums."""
    units, some, whole = list[Price](), list[Price](), list[Price]()
    for item in order["items"][:_MOST_LINES]:
        if price := price_in(item, "price"):
            quantity = int(text) if (text := str(item.get("quantity"))[:6]).isdecimal() else 1
            units.append(price)
            some += [_times(price, count) for count in range(2, min(quantity, _MOST_UNITS))]
            whole.append(_times(price, quantity))
    if whole:
        some.append(Price(sum((line.value for line in whole), Decimal(0)), whole[0].currency))
    parts = (price_in(order, key) for key in ("shipping", "tax", "discount", "refunded"))
    return units, [*units, *some, *whole], list(filter(None, parts))


def _times(price: Price, count: Decimal | int) -> Price:
    return Price(price.value * count, price.currency)


def _sums(prices: Sequence[Price], most: int) -> Iterator[Price]:
    for size in range(2, most + 1):
        for some in combinations(prices, size):
            if len({price.currency for price in some}) == 1:
                yield Price(sum((price.value for price in some), Decimal(0)), some[0].currency)


def times_from(records: Sequence[Record], sentence: str, today: date, *, past: bool) -> set[Fact]:
    """Days since or until a day in a record, and how a return window stands."""
    days = {day for record in records for _, day in record.days}
    delivered = {day for record in records for key, day in record.days if "delivered" in key}
    last_days = set[date]()
    if delivered and shows("window", sentence):
        last_days = {day + timedelta(length) for day, length in product(delivered, _windows(records, today))}
    if past:
        of_delivery = delivered and shows("delivery", sentence) and not shows("not_delivery", sentence)
        counts = {(today - day).days for day in last_days | (delivered if of_delivery else days)}
    else:
        counts = {(day - today).days for day in last_days | (days if shows("ahead", sentence) else set())}
    return {
        *(fact for day in last_days for fact in dates.facts_of(day)),
        *(periods.period("", Decimal(count), "days").gives[0] for count in counts if count > 0),
    }


def _windows(records: Sequence[Record], today: date) -> set[int]:
    """The periods, in days, that the policy or an article allows for a return."""
    lengths = {periods.period("", Decimal(days), "days").gives[0]: days for days in range(_LONGEST_WINDOW)}
    return {
        lengths[figure.gives[0]]
        for record in records
        for sentence in record.sentences
        if shows("window", sentence)
        for figure in figures_in(sentence, today)
        if figure.kind == "period" and figure.gives[0] in lengths and not shows("working_days", figure.text)
    }
