"""A table's rows, gathered by order and still as text."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from deskhand.errors import Invalid
from deskhand.shop.importing import total_rows
from deskhand.shop.importing import woocommerce_analytics as analytics
from deskhand.shop.importing.cell_values import cell_at
from deskhand.shop.importing.columns import PHONES, Columns
from deskhand.shop.importing.identifiers import identifier, zero_filled
from deskhand.text.tables import Table

AMOUNTS = ("total", "paid", "refunded", "outstanding")
DATES = ("placed_at", "paid_at", "delivered_at", "cancelled_at")
# Columns that may be the order's or the row's.
_OF_EITHER = {"subtotal", "shipping", "fees", "duties", "discount", "tax", "tax_rate", "shipping_tax"}
_OF_A_PARCEL = ("tracking_number", "tracking_url", "carrier", "shipped_at", "eta", "delivered_at")
_OF_A_LINE_TOO = {*_OF_A_PARCEL, "shipping_status"}
_IDENTIFIERS = ("sub_id", "customer_id", "phone", "postcode", "tracking_number", "item_id", "item_sku")

Reject = Callable[[int, Invalid], None]


@dataclass(slots=True)
class OrderRows:
    line: int
    typed_id: str  # before it was freed of a spreadsheet's formatting
    fields: dict[str, str] = field(default_factory=dict)
    items: list[dict[str, str]] = field(default_factory=list)  # name, quantity, price, total and so on
    taxes: Sequence[dict[str, str]] = ()  # each with a name, which may hold its rate, and a value
    refunds: Sequence[str] = ()  # those that have rows of their own
    parcels: list[dict[str, str]] = field(default_factory=list)  # of each row that has a number or a link
    phones: list[str] = field(default_factory=list)  # of the first row that has any, the buyer's own first
    repeats: bool = False  # later rows have the order's values again, so an empty cell there says something

    @property
    def amounts(self) -> list[str]:
        """Those that show the order's currency and the file's decimal mark."""
        of_items = [item[name] for item in self.items for name in ("price", "total") if name in item]
        return [self.fields[name] for name in AMOUNTS if name in self.fields] + of_items


def gather(
    table: Table, columns: Columns, reject: Reject, on_row: Callable[[], None], on_totals: Callable[[], None]
) -> dict[str, OrderRows]:
    """An order with a rejected row is left out whole, since what remained of it would be wrong."""
    orders: dict[str, OrderRows] = {}
    refunds: dict[str, list[tuple[int, str]]] = {}
    spoilt: set[str] = set()
    order_id = ""
    for line, cells, values in total_rows.without_totals(_with_values(table, columns), reject, on_totals):
        on_row()
        # Merged cells leave an order's later items with no number.
        named = values.keys() - _OF_EITHER - _OF_A_LINE_TOO
        only_item = bool(named) and all(name.startswith("item_") for name in named)
        order_id = values.get("id", order_id if only_item else "")
        try:
            if not order_id:
                raise Invalid("row.no_id")
            typed = values.pop("id", order_id)
            order_id = identifier(order_id, columns.name_of("id"))
            if table.overflows(cells):
                raise Invalid("row.too_many_cells")
            _restore_identifiers(values, cells, columns)
            if columns.net_sales is not None:
                if analytics.is_refund(net := cell_at(cells, columns.net_sales), values.get("units", "")):
                    refunds.setdefault(order_id, []).append((line, net))
                    continue
                total, rest = analytics.total_and_rest(values.get("total", ""))
                values |= {"total": total, "rest": rest} if rest else {}
            order = orders.setdefault(order_id, OrderRows(line, typed))
            _add(order, values, list(_items(values, cells, columns)))
            order.phones = order.phones or _phones(cells, columns)
            order.taxes = order.taxes or _taxes(values, cells, columns)
        except Invalid as error:
            reject(line, error)
            spoilt.add(order_id)
    for order_id, rows in refunds.items():
        if order_id in orders:
            orders[order_id].refunds = [amount for _, amount in rows]
        elif order_id not in spoilt:
            reject(rows[0][0], Invalid("row.refund_alone", value=order_id))
    for order_id, fault in _zero_filled(orders, columns).items():
        reject(orders[order_id].line, fault)
        spoilt.add(order_id)
    return {order_id: rows for order_id, rows in orders.items() if order_id not in spoilt}


def _with_values(table: Table, columns: Columns) -> Iterator[total_rows.Row]:
    for line, cells in table.rows:
        values = {
            name: value
            for name, places in columns.places.items()
            if (value := next(filter(None, (cell_at(cells, place) for place in places)), ""))
        }
        yield total_rows.Row(line, cells, values)


def _restore_identifiers(values: dict[str, str], cells: list[str], columns: Columns) -> None:
    for name in _IDENTIFIERS:
        if name in values:
            place = next(place for place in columns.places[name] if cell_at(cells, place))
            values[name] = identifier(values[name], columns.header[place])


def _phones(cells: list[str], columns: Columns) -> list[str]:
    places = (place for name in PHONES for place in columns.places.get(name, ()))
    phones: list[str] = []
    for place in (place for place in places if cell_at(cells, place)):
        try:
            phones.append(identifier(cell_at(cells, place), columns.header[place]))
        except Invalid:
            if not phones:  # with one whole number, the order can still be found
                raise
    return phones


def _zero_filled(orders: dict[str, OrderRows], columns: Columns) -> dict[str, Invalid]:
    parcels = {order_id: rows.fields.get("tracking_number", "") for order_id, rows in orders.items()}
    faults: dict[str, Invalid] = {}
    for name, numbers in (("tracking_number", parcels), ("id", {each: each for each in orders})):
        lost = zero_filled(numbers.values())
        faults |= {
            order_id: Invalid("row.lost_digits", column=columns.name_of(name), value=number)
            for order_id, number in numbers.items()
            if number in lost
        }
    return faults


def tracking_numbers(cell: str) -> list[str]:
    numbers = re.split(r"[,;，]", re.sub(r"(?i)\bno[:：]", "", cell))
    return [number.strip() for number in numbers if number.strip()]


def _add(order: OrderRows, values: dict[str, str], items: list[dict[str, str]]) -> None:
    order.repeats |= bool(order.fields) and ("total" in values or "status" in values or "sub_id" in values)
    if "tracking_number" in values or "tracking_url" in values:
        order.parcels.append({name: values[name] for name in _OF_A_PARCEL if name in values})
    for name, value in values.items():
        if not name.startswith("item_"):
            first = order.fields.setdefault(name, value)
            if first != value and name in ("total", "paid"):
                raise Invalid("row.two_totals", value=value, other=first)
    order.items += items


def _items(values: dict[str, str], cells: list[str], columns: Columns) -> Iterator[dict[str, str]]:
    own = {name.removeprefix("item_"): value for name, value in values.items() if name.startswith("item_")}
    if columns.has("discount", "tax"):
        own |= {f"row_{name}": values[name] for name in ("discount", "tax", "total") if name in values}
    own |= {"row_tracking_number": values["tracking_number"]} if "tracking_number" in values else {}
    if not columns.is_shopify and (status := values.get("shipping_status", values.get("status"))):
        own["row_status"] = status
    own |= {"id": values["sub_id"]} if "sub_id" in values else {}
    packed = [item for place in columns.packed if (cell := cell_at(cells, place)) for item in unpacked(cell)]
    numbered = [
        {name: cell_at(cells, place) for name, place in places.items()} for places in columns.numbered
    ]
    # Some exports give the same items both ways.
    for item in _listed(own, values, columns) if "name" in own else packed or numbered:
        if item.get("name"):
            yield item


def _listed(item: dict[str, str], values: dict[str, str], columns: Columns) -> list[dict[str, str]]:
    """One cell may name all of an order's items."""
    if columns.net_sales is not None:
        return analytics.products(item["name"])
    # Taobao joins the titles with commas, which a title may have too, and counts only all units together.
    one_kind = values["kinds"] in ("1", "1.0") if "kinds" in values else not re.search("[,，]", item["name"])
    return [{"quantity": values["units"]} | item if one_kind and "units" in values else item]


def _taxes(values: dict[str, str], cells: list[str], columns: Columns) -> Sequence[dict[str, str]]:
    if "tax_rate" in values:
        return [{"name": values["tax_rate"]}]
    taxes = ({name: cell_at(cells, place) for name, place in places.items()} for places in columns.taxes)
    return tuple(tax for tax in taxes if any(tax.values()))


def unpacked(cell: str) -> list[dict[str, str]]:
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        parsed = json.loads(cell)
        json.dumps(parsed, ensure_ascii=False).encode()  # raises for half of a surrogate pair
        return [
            {name: str(value) for name, value in item.items() if value is not None}
            for item in ([parsed] if isinstance(parsed, dict) else parsed)
        ]
    items = re.split(r"(?i)(?:;|\|\|)\s*(?=(?:name|id|amount):)", cell)
    pairs = ([pair.partition(":") for pair in re.split(r"\|(?=[\w\s-]+:)", item)] for item in items)
    return [
        {name.strip().lower(): value.strip() for name, colon, value in reversed(found) if colon}
        for found in pairs
    ]
