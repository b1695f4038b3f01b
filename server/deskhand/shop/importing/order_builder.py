"""From an order's gathered text to an order: what was really paid, and how far it got."""

from functools import lru_cache

from babel.numbers import get_currency_precision

from deskhand.errors import Invalid
from deskhand.shop.addresses.address import Address
from deskhand.shop.addresses.countries import country_code
from deskhand.shop.importing.amounts import Amounts, identity
from deskhand.shop.importing.cell_values import Formats, currency_marks
from deskhand.shop.importing.columns import Columns
from deskhand.shop.importing.currencies import currency_of
from deskhand.shop.importing.fulfilment import with_fulfilment
from deskhand.shop.importing.rows import AMOUNTS, OrderRows, unpacked
from deskhand.shop.importing.statuses import Payment, Stage, is_cash_on_delivery, payment_in, stage_in
from deskhand.shop.orders import Buyer, Item, Order, OrderStatus


def build_order(
    order_id: str, rows: OrderRows, columns: Columns, formats: Formats, default_currency: str
) -> Order:
    fields = rows.fields
    marks = {fields.get("currency", ""), *(mark for text in rows.amounts for mark in currency_marks(text))}
    currency, scale = _currency(frozenset({*marks, *columns.currency_marks}), default_currency)
    reader = Amounts(rows, columns, formats, currency, scale)

    amounts = {name: reader.minor(fields[name]) for name in AMOUNTS if name in fields}
    if columns.has("kinds") and len(rows.items) == 1 and "total" in amounts:  # Taobao's orders, on their own
        reader = reader.priced_from(amounts["total"])
    lines = [(item, *reader.line(item)) for item in rows.items]
    # A discount may stand as a line of its own. The order's total has it, and it is no item to return.
    goods = [(item, count, cost) for item, count, cost in lines if count and cost is not None and cost >= 0]
    priced = [
        Item(name=item["name"], quantity=count, price=round(cost / count), **identity(item))
        for item, count, cost in goods
    ]
    if (total := amounts.get("total", amounts.get("paid"))) is None:
        # Beside other orders' totals, an empty one is a gap that the items alone cannot fill.
        if not priced or (columns.has("total") and reader.has_charges):
            raise Invalid("row.no_total")
        total = round(sum(cost for _, _, cost in lines if cost))
    if total < 0 or amounts.get("paid", 0) < 0:
        raise Invalid("row.bad_amount", value=fields.get("total", fields.get("paid", "")))
    # With no prices to go by, they can only be refunded together.
    if lumped := any(cost is None for _, _, cost in lines):
        count = max(lines[0][1], 1) if len(lines) == 1 else 1
        priced = [
            Item(name=", ".join(item["name"] for item in rows.items), quantity=count, price=total // count)
        ]

    said = [fields.get(name, "") for name in ("status", "shipping_status")]
    stage = "cancelled" if "cancelled_at" in fields else stage_in(said)
    stage = "delivered" if "delivered_at" in fields and stage != "cancelled" else stage
    payment = payment_in([fields.get("payment_status", ""), said[0]])
    paid = amounts.get("paid", _paid(total, amounts.get("outstanding"), stage, payment, fields))
    # Some exports write a refund as a negative amount.
    listed = _sum_of_refunds(fields.get("refund_list", ""), reader)
    refunded = abs(amounts.get("refunded", 0)) or listed or _reported_refunds(total, rows, reader)
    if (listed is None or (rows.refunds and not refunded)) and payment != "refunded":
        payment = "part_refunded"
    if columns.paid_is_net and paid + refunded == total:
        paid += refunded
    refunded = refunded or (paid if payment == "refunded" else 0)
    # WooCommerce closes an order as "refunded" once all of it is paid back, sent or not.
    if stage is None and payment == "refunded":
        stage = "shipped" if "tracking_number" in fields else "cancelled"
    order = Order(
        id=order_id,
        status=_status(stage, payment, paid or not total, refunded),
        currency=currency,
        total=total,
        paid=paid,
        refunded=refunded,
        region=fields.get("region"),
        customer=_buyer(fields).with_phones(*rows.phones),
        placed_at=formats.moment(fields["placed_at"]) if "placed_at" in fields else None,
        delivered_at=formats.moment(fields["delivered_at"]) if "delivered_at" in fields else None,
        address=_address(fields),
        address_fields=_address_fields(fields),
        items=tuple(priced),
    )
    order, of_lines = (order, []) if lumped else (reader.itemise(order), [item for item, _, _ in goods])
    return with_fulfilment(order, rows, of_lines, formats, is_shopify=columns.is_shopify)


@lru_cache(maxsize=256)
def _currency(marks: frozenset[str], default: str) -> tuple[str, int]:
    code = currency_of(marks, default)
    return code, 10 ** get_currency_precision(code)


def _sum_of_refunds(cell: str, reader: Amounts) -> int | None:
    """As in "amount:5.00|reason:Late;amount:20.00|reason:Torn". None if their amounts cannot be read."""
    refunds = unpacked(cell) if cell else ()
    try:
        return sum(abs(reader.minor(refund.get("amount", refund.get("total", cell)))) for refund in refunds)
    except Invalid:
        return None


def _reported_refunds(total: int, rows: OrderRows, reader: Amounts) -> int:
    if "rest" in rows.fields:
        return max(total - reader.minor(rows.fields["rest"]), 0)
    if not reader.columns.total_is_net:  # the rows leave out tax and shipping, and the total does not
        return 0
    return min(sum(abs(reader.minor(amount)) for amount in rows.refunds), total)


def _paid(
    total: int, outstanding: int | None, stage: Stage | None, payment: Payment | None, fields: dict[str, str]
) -> int:
    if payment == "unpaid" or (payment == "part_paid" and outstanding is None):
        return 0
    if payment is None and "paid_at" not in fields:
        collected = stage == "delivered" or "complete" in fields.get("status", "").lower()
        if stage == "cancelled" or (is_cash_on_delivery(fields.get("payment_method", "")) and not collected):
            return 0
    return min(max(total - (outstanding or 0), 0), total)


def _status(stage: Stage | None, payment: Payment | None, paid: int, refunded: int) -> OrderStatus:
    if payment == "part_refunded" and not refunded and stage != "cancelled":
        return "unknown"  # nobody can say how much is left, so staff decide
    if stage is None:
        # "Paid" alone does not say that it has not shipped.
        return "unpaid" if payment == "unpaid" else "unknown"
    return stage if stage != "unshipped" else "paid" if paid else "unpaid"


def _buyer(fields: dict[str, str]) -> Buyer:
    name = " ".join(fields[part] for part in ("first_name", "last_name") if part in fields)
    customer_id = fields.get("customer_id")
    return Buyer(
        id=None if customer_id == "0" else customer_id,  # WooCommerce's id for every guest
        name=fields.get("customer_name", name) or None,
        email=fields.get("email"),
    )


def _address(fields: dict[str, str]) -> str | None:
    if not (street := fields.get("changed_address") or fields.get("address")):
        return None
    parts = (fields.get(name, "") for name in ("city", "region", "postcode"))
    rest = [part for part in parts if part not in street]
    return " ".join(", ".join([street, *rest]).split())


def _address_fields(fields: dict[str, str]) -> Address | None:
    """Without a column for the city, the address is one line. So is one that was changed."""
    if "changed_address" in fields or not fields.keys() >= {"address", "city"}:
        return None
    names = "address", "address_2", "city", "region", "postcode", "country"
    street, line2, city, region, postcode, country = (
        " ".join(fields.get(name, "").split()) for name in names
    )
    line1 = street.removesuffix(f", {line2}").removesuffix(f" {line2}")  # Shopify's street holds both lines
    return Address(
        line1=line1, line2=line2, city=city, region=region, postcode=postcode, country=country_code(country)
    )
