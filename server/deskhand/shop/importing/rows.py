"""A table's rows, gathered by order and still as text."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from deskhand.errors import Invalid
from deskhand.shop.importing.columns import Columns
from deskhand.shop.importing.values import plain
from deskhand.tables import Table

AMOUNTS = ("total", "paid", "refunded", "outstanding")
DATES = ("placed_at", "paid_at", "delivered_at", "cancelled_at")
# Columns that may be the order's or the row's.
_OF_EITHER = {"subtotal", "shipping", "fees", "duties", "discount", "tax", "tax_rate", "shipping_tax"}
_FOOTER = re.compile(r"(grand |sub ?)?totals?\b.*|sum|(合计|总计|小计|汇总).*", re.IGNORECASE)
_ROUNDED = re.compile(r"\d([.,]\d+)?e\+\d+", re.IGNORECASE)

Reject = Callable[[int, Invalid], None]


@dataclass(slots=True)
class OrderRows:
    line: int
    fields: dict[str, str] = field(default_factory=dict)
    items: list[dict[str, str]] = field(default_factory=list)  # name, quantity, price, total and so on
    taxes: Sequence[dict[str, str]] = ()  # each with a name, which may hold its rate, and a value


def gather(
    table: Table, columns: Columns, reject: Reject, on_row: Callable[[], None]
) -> dict[str, OrderRows]:
    """An order with a rejected row is left out whole, since what remained of it would be wrong."""
    orders: dict[str, OrderRows] = {}
    spoilt: set[str] = set()
    order_id = ""
    for line, cells in table.rows:
        on_row()
        values = {
            name: value
            for name, places in columns.places.items()
            if (value := next(filter(None, (_at(cells, place) for place in places)), ""))
        }
        if _FOOTER.fullmatch(next(filter(None, cells))) and not (
            values.keys() & {"status", "placed_at", "item_name"}
        ):
            continue
        # Merged cells leave an order's later items with no number.
        named = values.keys() - _OF_EITHER
        only_item = bool(named) and all(name.startswith("item_") for name in named)
        order_id = values.pop("id", order_id if only_item else "")
        try:
            if not order_id:
                raise Invalid("row.no_id")
            if _ROUNDED.fullmatch(order_id):
                raise Invalid("row.rounded_id", value=order_id)
            if any(cells[len(columns.header) :]):
                raise Invalid("row.too_many_cells")
            order = orders.setdefault(order_id, OrderRows(line))
            _add(order, values, list(_items(values, cells, columns)))
            order.taxes = order.taxes or _taxes(values, cells, columns)
        except Invalid as error:
            reject(line, error)
            spoilt.add(order_id)
    return {order_id: rows for order_id, rows in orders.items() if order_id not in spoilt}


def _add(order: OrderRows, values: dict[str, str], items: list[dict[str, str]]) -> None:
    for name, value in values.items():
        if (
            not name.startswith("item_")
            and order.fields.setdefault(name, value) != value
            and name in ("total", "paid")
        ):
            raise Invalid("row.two_totals", value=value, other=order.fields[name])
    order.items += items


def _items(values: dict[str, str], cells: list[str], columns: Columns) -> Iterator[dict[str, str]]:
    own = {name.removeprefix("item_"): value for name, value in values.items() if name.startswith("item_")}
    if columns.has("discount", "tax"):
        own |= {f"row_{name}": values[name] for name in ("discount", "tax", "total") if name in values}
    own |= {"id": values["sub_id"]} if "sub_id" in values else {}
    packed = [item for place in columns.packed for item in unpacked(_at(cells, place))]
    numbered = [{name: _at(cells, place) for name, place in places.items()} for places in columns.numbered]
    # Some exports give the same items both ways.
    for item in [own] if "name" in own else packed or numbered:
        if item.get("name"):
            yield item


def _taxes(values: dict[str, str], cells: list[str], columns: Columns) -> Sequence[dict[str, str]]:
    if "tax_rate" in values:
        return [{"name": values["tax_rate"]}]
    taxes = ({name: _at(cells, place) for name, place in places.items()} for places in columns.taxes)
    return tuple(tax for tax in taxes if any(tax.values()))


def unpacked(cell: str) -> list[dict[str, str]]:
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        parsed = json.loads(cell)
        return [
            {name: str(value) for name, value in item.items() if value is not None}
            for item in ([parsed] if isinstance(parsed, dict) else parsed)
        ]
    items = re.split(r"(?i)(?:;|\|\|)\s*(?=(?:name|id|amount):)", cell)
    pairs = (re.findall(r"(?s)(?:^|\|)\s*([\w ]+):(.*?)(?=\|\s*[\w -]+:|$)", item) for item in items)
    return [{name.strip().lower(): value.strip() for name, value in reversed(found)} for found in pairs]


def _at(cells: list[str], place: int) -> str:
    return plain(cells[place]) if place < len(cells) else ""
