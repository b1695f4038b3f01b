"""Rows that sum a table up, and are no part of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from deskhand.errors import Invalid
from deskhand.languages import any_of
from deskhand.shop.importing.cell_values import Formats, decimal_mark
from deskhand.shop.importing.columns import PHONES
from deskhand.text.tables import shape_of

_LABEL = re.compile(any_of("tables", "total_label"), re.IGNORECASE)
_LOOSE_LABEL = re.compile(any_of("tables", "total_start"), re.IGNORECASE)
_BARE_LABEL = re.compile(r"(?:grand |sub[ -]?)?\w+ ?[:：.]?", re.IGNORECASE)
_CODE = re.compile(r"(?=.*\d)[\w#./+-]{1,100}", re.ASCII)
_SUMMED = ("total", "paid", "item_total", "item_price")
_DESCRIBING = frozenset(
    {"status", "payment_status", "shipping_status", "placed_at", "item_name", "item_sku", "tracking_number"}
    | {"email", *PHONES, "address", "customer_name", "first_name", "last_name"}
)


class Row(NamedTuple):
    line: int
    cells: list[str]
    values: dict[str, str]  # by field, without the empty ones


def is_label(cell: str) -> bool:
    """ "Total:" is one, and "Total Care Shampoo" is not."""
    return bool(_LABEL.fullmatch(cell))


def without_totals(
    rows: Iterable[Row], reject: Callable[[int, Invalid], None], on_totals: Callable[[], None]
) -> Iterator[Row]:
    """A row of totals has a label, or closes the table with the sum and describes no order."""
    above = _Above()
    closing: list[Row] = []  # unless an order follows them
    for row in rows:
        if _is_labelled(row) and not _may_be_item(row):
            on_totals()
        elif above.rows and (_is_labelled(row) or _is_bare(row, above)):
            closing.append(row)
        else:
            for each in (*closing, row):
                above.add(each)
                yield each
            closing.clear()
    for row in closing:
        if above.sum_to(row):
            on_totals()
        elif "id" in row.values and above.described:
            reject(row.line, Invalid("row.not_the_sum", value=row.values["id"]))
        else:
            yield row


class _Above:
    """What the rows so far are like, and what they come to."""

    def __init__(self) -> None:
        self.rows = self.orders = 0
        self.described = True
        self.id_shapes: set[str] = set()
        self.id_lengths: set[int] = set()
        self._id = ""
        # An order's total may be repeated on each of its rows, and summed either way.
        self._by_row: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._by_order: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._sums: dict[str, tuple[Formats, set[Decimal]]] = {}

    def add(self, row: Row) -> None:
        self.rows += 1
        if starts := row.values.get("id", self._id) != self._id:
            self._id = row.values["id"]
            self.orders += 1
            self.id_shapes.add(shape_of(self._id))
            self.id_lengths.add(len(self._id))
            self.described = self.described and not _DESCRIBING.isdisjoint(row.values)
        for name in _SUMMED:
            if amount := row.values.get(name):
                self._by_row[name][amount] += 1
                self._by_order[name][amount] += starts

    def sum_to(self, row: Row) -> bool:
        name = next((name for name in _SUMMED if name in row.values), None)
        # Two items at one price are likelier than the total of a single row.
        if name is None or (self.rows < 2 and _may_be_item(row)):
            return False
        if name not in self._sums:
            self._sums[name] = self._summed(name, row.values[name])
        formats, sums = self._sums[name]
        try:
            return any(abs(formats.amount(row.values[name]) - each) * 1000 < 1 for each in sums)
        except Invalid:
            return False

    def _summed(self, name: str, claimed: str) -> tuple[Formats, set[Decimal]]:
        formats = Formats(decimal_mark([claimed, *self._by_row[name]]))
        try:
            return formats, {
                sum((formats.amount(each) * count for each, count in amounts.items()), Decimal())
                for amounts in (self._by_row[name], self._by_order[name])
            }
        except Invalid:
            return formats, set()


def _is_labelled(row: Row) -> bool:
    first, order_id = next(filter(None, row.cells)), row.values.get("id", "")
    if order_id and first == row.values.get("item_name"):  # a product that is called so
        return False
    labelled = (
        is_label(first)
        or is_label(order_id)
        or (_LOOSE_LABEL.match(first) is not None and not _CODE.fullmatch(order_id))
        or (not order_id and any(map(is_label, row.cells)))
    )
    return labelled and all(is_label(row.values[name]) for name in _DESCRIBING & row.values.keys())


def _may_be_item(row: Row) -> bool:
    """An order's later item has no number, and may be called "Total (500 ml)"."""
    values = row.values
    if "item_name" not in values or values.keys() & {"id", "total", "paid"}:
        return False
    return "item_price" in values or not _BARE_LABEL.fullmatch(values["item_name"])


def _is_bare(row: Row, above: _Above) -> bool:
    """It has figures and at most a caption, in whatever language."""
    described = _DESCRIBING & row.values.keys()
    if not (order_id := row.values.get("id")):
        captions = {name for name in described - {"item_name"} if row.values[name] == row.cells[0]}
        return described <= captions
    if described:
        return False
    if _CODE.fullmatch(order_id):  # unless it only counts the orders
        counts = order_id in (str(above.orders), str(above.rows))
        return counts and above.described and len(order_id) < min(above.id_lengths, default=0)
    return shape_of(order_id) not in above.id_shapes
