"""WooCommerce's records, and the order that they make."""

import html
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict

from deskhand.shop.live.addresses import Address
from deskhand.shop.live.changes import line, minor
from deskhand.shop.money import nearest
from deskhand.shop.orders import Buyer, Item, Order, OrderStatus, Shipment

NOT_ORDERS = ("trash", "auto-draft", "checkout-draft")
_WAITING = ("pending", "failed", "on-hold", "processing")
_SENT = ("completed", "shipped", "partial-shipped")  # the last two come from tracking extensions

Amount = Annotated[Decimal, BeforeValidator(lambda amount: amount or 0)]
Text = Annotated[str, BeforeValidator(lambda text: text or "")]


class _Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Meta(_Record):
    key: str
    value: Any = None


class _Tax(_Record):
    id: int
    total: Amount


class LineItem(_Record):
    id: str
    name: str
    sku: Text = ""
    quantity: int
    subtotal: Amount = Decimal(0)  # before discounts
    total: Amount  # after discounts, before tax
    total_tax: Amount
    taxes: list[_Tax] = []
    meta_data: list[_Meta] = []


class Refund(_Record):
    reason: Text
    refunded_payment: bool
    line_items: list[LineItem] = []


class _Total(_Record):
    total: Amount


class Contact(_Record):
    first_name: Text = ""
    last_name: Text = ""
    company: Text = ""
    address_1: Text = ""
    address_2: Text = ""
    city: Text = ""
    state: Text = ""
    postcode: Text = ""
    country: Text = ""
    email: Text = ""
    phone: Text = ""

    def address(self) -> Address:
        return Address(
            self.address_1, self.address_2, self.city, self.postcode, self.state, self.country, self.company
        )


class WooOrder(_Record):
    id: int
    number: str
    status: str
    currency: str
    total: Amount
    total_tax: Amount = Decimal(0)
    shipping_total: Amount = Decimal(0)
    fee_lines: list[_Total] = []
    customer_id: int
    date_created_gmt: datetime | None
    date_paid_gmt: datetime | None
    date_completed_gmt: datetime | None
    billing: Contact
    shipping: Contact
    line_items: list[LineItem]
    refunds: list[_Total]  # each is negative
    meta_data: list[_Meta]

    def order(self, refunds: Sequence[Refund] = ()) -> Order:
        """Only with its refunds does it say which units they were for."""
        fees = [nearest(fee.total, self.currency) for fee in self.fee_lines]
        total, buyer = minor(self.total, self.currency), self.billing
        return Order(
            id=self.number,
            status=self._status(),
            currency=self.currency,
            total=total,
            # Cash on delivery is "processing" too, so only the date tells that money came.
            paid=total if self.date_paid_gmt else 0,
            refunded=sum(minor(abs(refund.total), self.currency) for refund in self.refunds),
            shipping=nearest(self.shipping_total, self.currency),
            fees=sum(fee for fee in fees if fee > 0) or None,
            discount=-sum(fee for fee in fees if fee < 0) or None,  # as extensions give one
            tax=nearest(self.total_tax, self.currency),
            region=self.shipping.city or None,
            customer=Buyer(
                id=str(self.customer_id) if self.customer_id else None,
                name=f"{buyer.first_name} {buyer.last_name}".strip() or None,
                email=buyer.email or None,
                phone=buyer.phone or self.shipping.phone or None,
            ),
            placed_at=self.date_created_gmt and self.date_created_gmt.replace(tzinfo=UTC),
            address=self.shipping.address().line(),
            items=self._items(refunds),
            shipments=self._shipments(),
        )

    def _items(self, refunds: Sequence[Refund]) -> tuple[Item, ...]:
        refunded: Counter[str] = Counter()
        for item in (item for refund in refunds for item in refund.line_items):
            refunded[str(_meta(item.meta_data, "_refunded_item_id"))] += abs(item.quantity)
        return tuple(
            line(
                item.id,
                html.unescape(item.name),
                item.quantity,
                listed := nearest(max(item.subtotal, item.total), self.currency),
                listed - nearest(item.total, self.currency),
                sku=item.sku or None,
                tax=nearest(item.total_tax, self.currency),
                refunded=refunded[item.id] or None,
            )
            for item in self.line_items
            if item.quantity > 0
        )

    def _status(self) -> OrderStatus:
        sent = self.status in _SENT or self.date_completed_gmt or self._shipments()
        # WooCommerce closes an order as "refunded" once all of it is paid back, sent or not.
        if self.status == "cancelled" or (self.status == "refunded" and not sent):
            return "cancelled"
        if self.status == "delivered":
            return "delivered"
        if sent:
            return "shipped"
        if self.status in _WAITING:
            return "paid" if self.date_paid_gmt else "unpaid"
        return "unknown"

    def _shipments(self) -> tuple[Shipment, ...]:
        parcels = _meta(self.meta_data, "_wc_shipment_tracking_items")
        if isinstance(parcels, dict):  # PHP's array, once an entry has been deleted from it
            parcels = list(parcels.values())
        shipments = [
            Shipment(
                carrier=str(p.get("custom_tracking_provider") or p.get("tracking_provider") or "") or None,
                tracking_number=str(p["tracking_number"]),
            )
            for p in (parcels if isinstance(parcels, list) else ())
            if isinstance(p, dict) and p.get("tracking_number")
        ]
        # The parcel that is still to come keeps the order from counting as delivered.
        return (*shipments, Shipment()) if self.status == "partial-shipped" else tuple(shipments)


def _meta(entries: list[_Meta], key: str) -> Any:
    return next((entry.value for entry in entries if entry.key == key), None)
