"""What a file says nothing of, which is not the same as saying that there is none. Pure."""

from collections.abc import Sequence

from deskhand.shop.importing.columns import PHONES, Columns
from deskhand.shop.importing.rows import OrderRows
from deskhand.shop.importing.statuses import is_partly_sent, payment_in, stage_in
from deskhand.shop.order_file import OrderEntry

# Parts of an order: those of `_COLUMNS`, its "status", its "items", and the details of their "lines".
Unsaid = frozenset[str]

CHARGES = ("shipping", "fees", "discount", "tax", "shipping_tax")
_COLUMNS = {
    "customer_id": ("customer_id",),
    "customer_name": ("customer_name", "first_name", "last_name"),
    "customer_email": ("email",),
    "customer_phone": PHONES,
    "customer_other_phones": PHONES[1:],
    "address": ("address", "changed_address"),
    "region": ("region",),
    "placed_at": ("placed_at",),
    "shipped_at": ("shipped_at",),
    "delivered_at": ("delivered_at",),
    "shipments": ("tracking_number", "tracking_url"),
    "total": ("total", "paid"),
    "paid": ("paid", "outstanding", "payment_status", "paid_at"),
    "refunded": ("refunded", "refund_list"),
    "fees": ("fees", "duties"),
    "tags": ("item_tags",),
    "sent_units": ("item_status", "item_shipped"),
} | {name: (name,) for name in CHARGES if name != "fees"}


def of_tables(tables: Sequence[Columns]) -> Unsaid:
    """The orders' table comes first. A field that someone has given no column is meant to be emptied."""
    spoken = {field for table in tables for field in (*table.places, *table.cleared)}
    unsaid = {part for part, fields in _COLUMNS.items() if spoken.isdisjoint(fields)}
    return frozenset(unsaid | {"lines"} | ({"total"} if tables[0].total_is_net else set()))


def of_rows(rows: OrderRows, by_columns: Unsaid) -> Unsaid:
    fields, unsaid = rows.fields, set(by_columns)
    words = [fields[name] for name in ("status", "shipping_status") if name in fields]
    payment = payment_in([fields.get("payment_status", ""), *words])
    # A word that is not understood still says that the status is no longer known.
    says_how_far = stage_in(words) or (words and not payment_in(words)) or payment == "part_refunded"
    if not (says_how_far or fields.keys() & {"cancelled_at", "delivered_at"}):
        unsaid.add("status")
    if payment:
        unsaid.discard("paid")
    if "status" not in unsaid and not any(map(is_partly_sent, words)):
        unsaid.discard("sent_units")
    if any(map(is_partly_sent, words)):
        unsaid.discard("delivered_at")
    # A marketplace's orders file names the goods in one cell, and its items file prices them.
    if not any(item.get("price") or item.get("total") for item in rows.items):
        unsaid |= {"items"} if rows.parcels else {"items", "shipments"}
    return frozenset(unsaid)


def of_entry(entry: OrderEntry) -> Unsaid:
    """The order file has defaults for its status and figures, so it always says those."""
    given = entry.model_fields_set | {f"customer_{name}" for name, value in entry.customer if value}
    given |= {"total", "paid", "refunded", "sent_units"} | ({"address"} if entry.address_fields else set())
    if entry.items:  # a program that lists them has written all that it knows of them
        given |= {"tags", "lines", *CHARGES}
    return frozenset({*_COLUMNS, "items", "lines"} - given)
