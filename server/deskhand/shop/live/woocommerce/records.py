"""WooCommerce's records, and the order that they make."""

import html
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from deskhand.shop.addresses.address import Address
from deskhand.shop.live.addresses import names
from deskhand.shop.live.validation import CurrencyCode, Number, validated
from deskhand.shop.money import nearest, rounded_down
from deskhand.shop.orders import Buyer, Item, Order, OrderStatus, Shipment

NOT_ORDERS = ("trash", "auto-draft", "checkout-draft")
_WAITING = ("pending", "failed", "on-hold", "processing")
_SENT = ("completed", "shipped", "partial-shipped")  # the last two come from tracking extensions

Entry = TypeVar("Entry")


def _entries(array: Any) -> Any:
    """PHP writes an array as an object once an entry has been deleted from it."""
    return list(array.values()) if isinstance(array, dict) else array or []


def _date(text: Any) -> Any:
    """MySQL's zero date comes out as one in the year -1."""
    return None if not text or str(text).startswith(("-0001", "0000")) else text


def _unsigned(total: Any) -> Any:
    """WooCommerce puts a minus before a refund's amount, even an empty or a negative one."""
    return (total.lstrip("-") or 0) if isinstance(total, str) else total


Amount = Annotated[Number, BeforeValidator(lambda amount: amount or 0)]
# Extensions sell by the metre or the kilo. PHP's sums of such floats are off in the last digits.
Quantity = Annotated[Amount, AfterValidator(lambda quantity: round(quantity, 6))]
Text = Annotated[str, BeforeValidator(lambda text: text or "")]
Moment = Annotated[datetime | None, BeforeValidator(_date)]
Array = Annotated[list[Entry], BeforeValidator(_entries)]


class _Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Meta(_Record):
    key: Any = None
    value: Any = None


class _Tax(_Record):
    id: int | str  # tax services name their own rates
    total: Amount


class _Charge(_Record):
    total: Amount  # after discounts, before tax
    total_tax: Amount = Decimal(0)


class LineItem(_Charge):
    id: int
    name: Text
    sku: Text = ""
    quantity: Quantity
    subtotal: Amount = Decimal(0)  # before discounts
    taxes: Array[_Tax] = []
    meta_data: Array[_Meta] = []

    @property
    def is_goods(self) -> bool:
        """Extensions also write vouchers as lines, and staff may set a quantity to zero."""
        return self.quantity > 0 and self.total >= 0

    def quantity_of(self, units: int, refunded: Decimal) -> Decimal:
        """What so many units of its item are, in the shop's own measure."""
        return Decimal(units) if self._is_counted(refunded) else self.quantity - refunded

    def items(self, refunded: Decimal, currency: str) -> Iterator[Item]:
        """A measure, such as 1.5 m, is one unit at the price of all of it."""
        name = html.unescape(self.name).strip() or self.sku.strip() or f"#{self.id}"
        whole = [nearest(amount, currency) for amount in (max(self.subtotal, self.total), self.total)]
        whole.append(nearest(max(self.total_tax, Decimal(0)), currency))

        def item(id_: str, name: str, count: int, amounts: list[int], refunded: int) -> Item:
            listed, paid, tax = amounts
            fields = {"id": id_, "sku": self.sku or None, "tax": tax, "refunded": refunded or None}
            return Item.from_total(name, count, listed, listed - paid, **fields)

        def measured(quantity: Decimal) -> str:
            return f"{name} ({quantity.normalize():f})"

        id_, left = str(self.id), self.quantity - refunded
        if self._is_counted(refunded):
            yield item(id_, name, int(self.quantity), whole, int(min(refunded, self.quantity)))
        elif not refunded or left <= 0:
            yield item(id_, measured(self.quantity), 1, whole, left <= 0)
        else:  # the part that staff refunded stands apart, so that the rest has its own price
            rest = [int(amount * left / self.quantity) for amount in whole]
            gone = [amount - part for amount, part in zip(whole, rest, strict=True)]
            yield item(id_, measured(left), 1, rest, 0)
            yield item(f"{id_}-refunded", measured(refunded), 1, [max(gone[:2]), *gone[1:]], 1)

    def _is_counted(self, refunded: Decimal) -> bool:
        return self.quantity % 1 == 0 and (refunded % 1 == 0 or refunded >= self.quantity)


class Refund(_Record):
    reason: Text
    refunded_payment: Annotated[bool, BeforeValidator(lambda paid: paid or False)]
    line_items: Array[LineItem] = []


def refunded_quantities(refunds: Sequence[Refund]) -> defaultdict[str, Decimal]:
    """By the id of the order's line."""
    quantities = defaultdict[str, Decimal](Decimal)
    for item in (item for refund in refunds for item in refund.line_items):
        quantities[str(_meta(item.meta_data, "_refunded_item_id"))] += abs(item.quantity)
    return quantities


class _Refunded(_Record):
    total: Annotated[Number, BeforeValidator(_unsigned)]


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
            name=f"{self.first_name} {self.last_name}",
            line1=self.address_1,
            line2=self.address_2,
            city=self.city,
            region=self.state,
            postcode=self.postcode,
            country=self.country,
            phone=self.phone,
        )

    def input_for(self, new: Address) -> dict[str, str]:
        first, last = names(new.name, self.first_name, self.last_name)
        return {
            "first_name": first,
            "last_name": last,
            "address_1": new.line1,
            "address_2": new.line2,
            "city": new.city,
            "state": new.region,
            "postcode": new.postcode,
            "country": new.country,
            "phone": new.phone,
        }


class WooOrder(_Record):
    id: int
    number: str
    status: str
    currency: CurrencyCode
    total: Amount
    total_tax: Amount = Decimal(0)
    shipping_total: Amount = Decimal(0)
    shipping_tax: Amount = Decimal(0)
    fee_lines: Array[_Charge] = []
    customer_id: int | None
    date_created_gmt: Moment
    date_paid_gmt: Moment
    date_completed_gmt: Moment
    billing: Annotated[Contact, BeforeValidator(lambda contact: contact or {})]
    shipping: Annotated[Contact, BeforeValidator(lambda contact: contact or {})]
    line_items: Array[LineItem]
    refunds: list[_Refunded]
    meta_data: Array[_Meta]

    def order(self, refunds: Sequence[Refund] = ()) -> Order:
        """Only with its refunds does it say which units they were for."""

        def positive(amounts: Iterable[Decimal]) -> int:
            return sum(nearest(amount, self.currency) for amount in amounts if amount > 0)

        others = [*self.fee_lines, *(item for item in self.line_items if not item.is_goods)]
        goods, refunded = (item for item in self.line_items if item.is_goods), refunded_quantities(refunds)
        items = tuple(each for item in goods for each in item.items(refunded[str(item.id)], self.currency))
        # Extensions give a discount as a negative fee, line or shipping.
        discount = positive([-self.shipping_total, *(-other.total for other in others)])
        total, buyer = max(rounded_down(self.total, self.currency), 0), self.billing
        order = Order(
            id=self.number,
            status=self._status(),
            currency=self.currency,
            total=total,
            # Cash on delivery is "processing" too, so only the date tells that money came.
            paid=total if self.date_paid_gmt else 0,
            refunded=sum(rounded_down(abs(refund.total), self.currency) for refund in self.refunds),
            shipping=positive([self.shipping_total]),
            fees=positive(other.total for other in others) or None,
            # With the lines' own, so that it cannot be mistaken for a sum of them.
            discount=discount + sum(item.discount or 0 for item in items) if discount else None,
            tax=positive([self.total_tax]),
            shipping_tax=positive([self.shipping_tax, *(other.total_tax for other in others)]) or None,
            region=self.shipping.city or None,
            customer=Buyer(
                id=str(self.customer_id) if self.customer_id else None,
                name=f"{buyer.first_name} {buyer.last_name}".strip() or None,
                email=buyer.email or None,
                phone=buyer.phone or self.shipping.phone or None,
            ),
            placed_at=self.date_created_gmt and self.date_created_gmt.replace(tzinfo=UTC),
            address=self.shipping.address().line(),
            address_fields=self.shipping.address() if self.shipping.address_1 else None,
            items=items,
            shipments=self._shipments(),
        )
        return validated(order)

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
        parcels = _entries(_meta(self.meta_data, "_wc_shipment_tracking_items"))
        shipments = [
            Shipment(
                carrier=str(p.get("custom_tracking_provider") or p.get("tracking_provider") or "") or None,
                tracking_number=str(p["tracking_number"]),
                url=p.get("custom_tracking_link"),
            )
            for p in (parcels if isinstance(parcels, list) else ())
            if isinstance(p, dict) and p.get("tracking_number")
        ]
        # The parcel that is still to come keeps the order from counting as delivered.
        return (*shipments, Shipment()) if self.status == "partial-shipped" else tuple(shipments)


def _meta(entries: list[_Meta], key: str) -> Any:
    return next((entry.value for entry in entries if entry.key == key), None)
