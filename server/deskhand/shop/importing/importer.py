"""Reads files into orders, with what was understood, rejected and missing. Nothing is stored here."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import PurePath
from zoneinfo import ZoneInfo

from deskhand.errors import Invalid
from deskhand.languages import Language, translate
from deskhand.pacing import paced
from deskhand.shop.imported_shop import ImportedShop
from deskhand.shop.importing.cell_values import DateOrder, DecimalMark, Formats, date_order, decimal_mark
from deskhand.shop.importing.changes import Changes
from deskhand.shop.importing.columns import KNOWN, Columns, HandMapping, recognise
from deskhand.shop.importing.order_builder import build_order
from deskhand.shop.importing.rows import DATES, OrderRows, gather
from deskhand.shop.importing.unsaid import Unsaid, of_entry, of_rows, of_tables
from deskhand.shop.importing.updates import updated
from deskhand.shop.money import Money
from deskhand.shop.order_file import OrderEntry, read_order_file
from deskhand.shop.orders import Order
from deskhand.shop.ownership import index_terms
from deskhand.shop.pricing import adds_up
from deskhand.text.tables import File, holds_json, read_table

_LONGEST_KEY = 500
_FAULTS_TOLD = 5
_BATCH = 200


@dataclass(frozen=True)
class Options:
    currency: str
    zone: ZoneInfo
    dates: DateOrder | None = None
    decimals: DecimalMark | None = None
    mapping_for: Callable[[Sequence[str]], HandMapping] = lambda header: {}
    on_row: Callable[[], None] = lambda: None


@dataclass(frozen=True)
class Rejected:
    file: str
    line: int | None
    error: Invalid


@dataclass
class Reading:
    orders: dict[str, Order] = field(default_factory=dict)
    tables: dict[str, Columns] = field(default_factory=dict)  # by file
    rejected: list[Rejected] = field(default_factory=list)
    typed_ids: dict[str, str] = field(default_factory=dict)  # where they differ, as 1001.0 does from 1001
    net_totals: set[str] = field(default_factory=set)  # the orders whose total lacks tax and shipping
    totals_rows: int = 0
    parcel_faults: list[str] = field(default_factory=list)  # why an order's parcels lack their items
    unsaid: dict[str, Unsaid] = field(default_factory=dict)  # by order
    changes: Changes = field(default_factory=Changes)  # once it has been compared with what is held
    _unsaid_sets: dict[Unsaid, Unsaid] = field(default_factory=dict)  # most orders share one

    def reject(self, file: str, line: int | None, error: Invalid) -> None:
        self.rejected.append(Rejected(file, line, error))

    def count_totals_row(self) -> None:
        self.totals_rows += 1

    def add(self, order: Order, typed_id: str, unsaid: Unsaid) -> None:
        buyer = order.customer
        # These are normalised for the index, which takes quadratic time on a run of accents.
        keys = {"id": order.id, "customer id": buyer.id, "email": buyer.email}
        keys["phone"] = " ".join(buyer.phones)
        if long := [name for name, value in keys.items() if len(value or "") > _LONGEST_KEY]:
            raise Invalid("row.long_value", column=long[0], characters=_LONGEST_KEY)
        if earlier := self.orders.get(order.id):
            order, unsaid = updated(earlier, order, unsaid), unsaid & self.unsaid[order.id]
        self.orders[order.id] = order
        self.unsaid[order.id] = self._unsaid_sets.setdefault(unsaid, unsaid)
        if typed_id != order.id:
            self.typed_ids[order.id] = typed_id

    async def keep_held_ids(self, shop: ImportedShop) -> None:
        """An order that was once stored as 1001.0 has its refunds under that id, so it is not added anew."""
        for order_id, typed in self.typed_ids.items() if await shop.count() else ():
            if order_id in self.orders and await shop.order(typed):
                self.orders[typed] = self.orders.pop(order_id).model_copy(update={"id": typed})
                self.unsaid[typed] = self.unsaid[order_id]

    async def update_held(self, shop: ImportedShop) -> None:
        """Fill in what the files say nothing of, and note what would change."""
        ids = list(self.orders)
        for batch in (ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH)):
            async for order_id, held in paced(zip(batch, await shop.as_imported(batch), strict=True)):
                in_file = self.orders[order_id]
                try:
                    self.orders[order_id] = updated(held, in_file, self.unsaid[order_id]) if held else in_file
                except Invalid as error:
                    self.leave_out({order_id: error})
                else:
                    self.changes.note(held, in_file, self.orders[order_id])

    def leave_out(self, refusals: Mapping[str, Invalid]) -> None:
        """Reject orders for what only the store can tell."""
        for order_id, error in refusals.items():
            del self.orders[order_id]
            self.reject("", None, error)

    @property
    def line_items(self) -> int:
        return sum(len(order.items) for order in self.orders.values())

    @property
    def totals(self) -> list[Money]:
        sums: Counter[str] = Counter()
        for order in self.orders.values():
            sums[order.currency] += order.total
        return [Money(minor, currency) for currency, minor in sums.items()]

    @property
    def statuses(self) -> Mapping[str, int]:
        return Counter(order.status for order in self.orders.values())

    @property
    def gaps(self) -> Mapping[str, int]:
        """How many orders lack each thing that the assistant needs for some answer, and the rows left out."""
        gaps: Counter[str] = Counter()
        tomorrow = datetime.now(UTC) + timedelta(days=1)
        for order in self.orders.values():
            sent = order.status in ("shipped", "delivered")
            lacks = {
                "contact": not index_terms(order.customer),
                "status": order.status == "unknown",
                "items": not order.items,
                "sums": not adds_up(order),
                "net_total": order.id in self.net_totals,
                "placed_at": not order.placed_at,
                "delivered_at": sent and not order.delivered_at,
                "delivered_ahead": order.delivered_at and order.delivered_at > tomorrow,
                "tracking": sent and not order.shipments,
            }
            gaps.update(name for name, lacking in lacks.items() if lacking)
        return gaps + Counter(totals_rows=self.totals_rows, parcel_items=len(self.parcel_faults))

    def gap_notes(self, language: Language) -> list[str]:
        causes = "; ".join(self.parcel_faults[:_FAULTS_TOLD])
        return [
            translate(language, f"importing.gap.{gap}", count=count, causes=causes)
            for gap, count in self.gaps.items()
        ]


@dataclass(frozen=True)
class _Gathered:
    file: str
    columns: Columns
    orders: dict[str, OrderRows]
    item_columns: dict[str, Columns] = field(default_factory=dict)  # by order, if another file has its items


def read(files: Sequence[File], options: Options) -> Reading:
    """A later file updates an earlier one. A file of items alone fills in the others' orders."""
    reading = Reading()
    tables: list[_Gathered] = []

    def add_entry(order: Order, typed_id: str, entry: OrderEntry) -> None:
        reading.add(order, typed_id, of_entry(entry))

    for file in _named_apart(files):
        reject = partial(reading.reject, file.name)
        try:
            if holds_json(file):
                read_order_file(
                    file, options.currency, options.zone, add_entry, reject, reading.parcel_faults
                )
            else:
                table = read_table(file, KNOWN)
                columns = recognise(table.header, options.mapping_for(table.header))
                reading.tables[file.name] = columns
                if not columns.has("id"):
                    raise Invalid("file.no_id_column", file=file.name)
                if not columns.has("total", "paid", "item_price", "item_total", "item_name"):
                    raise Invalid("file.no_total_column", file=file.name)
                rows = gather(table, columns, reject, options.on_row, reading.count_totals_row)
                tables.append(_Gathered(file.name, columns, rows))
        except Invalid as error:
            reject(None, error)

    whole = [each for each in tables if not each.columns.only_items]
    for items in (each for each in tables if each.columns.only_items):
        _fill_in(items, whole, reading)
    for each in whole:
        _assemble(each, options, reading)
    if not reading.orders and not reading.rejected:
        reading.reject(files[0].name, None, Invalid("file.empty", file=files[0].name))
    reading.rejected.sort(key=lambda rejected: (rejected.file, rejected.line or 0))
    return reading


def _named_apart(files: Sequence[File]) -> Iterator[File]:
    """Exports from two folders often have one name, and each needs its own columns and rejections."""
    seen: Counter[str] = Counter()
    for file in files:
        seen[file.name] += 1
        name = PurePath(file.name)
        yield (
            file
            if seen[file.name] == 1
            else File(f"{name.stem} ({seen[file.name]}){name.suffix}", file.content)
        )


def _fill_in(items: _Gathered, whole: Sequence[_Gathered], reading: Reading) -> None:
    if not whole:  # its list prices would replace what was really paid
        reading.reject(items.file, None, Invalid("file.only_items", file=items.file))
        return
    for order_id, rows in items.orders.items():
        owners = [table for table in whole if order_id in table.orders]
        for table in owners:
            owner, table.item_columns[order_id] = table.orders[order_id], items.columns
            owner.items, owner.parcels, owner.repeats = rows.items, rows.parcels + owner.parcels, True
        if not owners:
            reading.reject(items.file, rows.line, Invalid("row.no_order", value=order_id))


def _assemble(table: _Gathered, options: Options, reading: Reading) -> None:
    every = table.orders.values()
    decimals = options.decimals or decimal_mark(amount for rows in every for amount in rows.amounts)
    dates = options.dates or date_order(rows.fields.get(name, "") for rows in every for name in DATES)
    formats = Formats(decimals, dates, options.zone)
    alone = of_tables([table.columns])
    for order_id, rows in table.orders.items():
        options.on_row()
        of_items = table.item_columns.get(order_id)
        unsaid = of_rows(rows, of_tables([table.columns, of_items]) if of_items else alone)
        try:
            order = build_order(order_id, rows, table.columns, formats, options.currency)
            reading.add(order, rows.typed_id, unsaid)
            if table.columns.total_is_net:
                reading.net_totals.add(order_id)
        except Invalid as error:
            reading.reject(table.file, rows.line, error)
