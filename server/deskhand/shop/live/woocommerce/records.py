"""WooCommerce's records, and the order that they make."""

import html
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from deskhand.shop.addresses.address import Address
from deskhand.shop.live.addresses import names
from deskhand.shop.live.parcels import packed, with_shipped
from deskhand.shop.live.validation import CurrencyCode, Number, validated
from deskhand.shop.live.woocommerce.parcels import Parcel, entries, fulfilled, tracked
from deskhand.shop.money import nearest, rounded_down
from deskhand.shop.orders import Buyer, Item, Order, OrderStatus
from deskhand.shop.packing import TO_COME

MARK_KEY = "deskhand_replacement"  # among the custom fields of an order that Deskhand made
NOT_ORDERS = ("trash", "auto-draft", "checkout-draft")
_WAITING = ("pending", "failed", "on-hold", "processing")
_SENT = ("completed", "shipped", "partial-shipped")  # the last two come from tracking extensions

Entry = TypeVar("Entry")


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
Array = Annotated[list[Entry], BeforeValidator(entries)]


class Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Meta(Record):
    key: Any = None
    value: Any = None


class _Tax(Record):
    id: int | str  # tax services name their own rates
    total: Amount


class _Charge(Record):
    total: Amount  # after discounts, before tax
    total_tax: Amount = Decimal(0)


class LineItem(_Charge):
    id: int
    name: Text
    sku: Text = ""
    product_id: int | None = None
    variation_id: int | None = None
    quantity: Quantity
    subtotal: Amount = Decimal(0)  # before discounts
    taxes: Array[_Tax] = []
    meta_data: Array[_Meta] = []

    @property
    def title(self) -> str:
        return html.unescape(self.name).strip() or self.sku.strip() or f"#{self.id}"

    @property
    def is_goods(self) -> bool:
        """Extensions also write vouchers as lines, and staff may set a quantity to zero."""
        return self.quantity > 0 and self.total >= 0

    def quantity_of(self, units: int, refunded: Decimal) -> Decimal:
        """What so many units of its item are, in the shop's own measure."""
        return Decimal(units) if self._is_counted(refunded) else self.quantity - refunded

    def items(self, refunded: Decimal, currency: str, tags: tuple[str, ...] | None) -> Iterator[Item]:
        """A measure, such as 1.5 m, is one unit at the price of all of it."""
        name = self.title
        whole = [nearest(amount, currency) for amount in (max(self.subtotal, self.total), self.total)]
        whole.append(nearest(max(self.total_tax, Decimal(0)), currency))

        def item(id_: str, name: str, count: int, amounts: list[int], refunded: int) -> Item:
            listed, paid, tax = amounts
            fields = {"id": id_, "sku": self.sku or None, "tax": tax, "refunded": refunded or None}
            return Item.from_total(name, count, listed, listed - paid, tags=tags, **fields)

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


class Refund(Record):
    reason: Text
    refunded_payment: Annotated[bool, BeforeValidator(lambda paid: paid or False)]
    line_items: Array[LineItem] = []


def refunded_quantities(refunds: Sequence[Refund]) -> defaultdict[str, Decimal]:
    """By the id of the order's line."""
    quantities = defaultdict[str, Decimal](Decimal)
    for item in (item for refund in refunds for item in refund.line_items):
        quantities[str(_meta(item.meta_data, "_refunded_item_id"))] += abs(item.quantity)
    return quantities


class Fulfillment(Record):
    is_fulfilled: bool
    date_deleted: Any = None
    meta_data: Array[_Meta] = []


class _ShippingLine(Record):
    method_id: Text = ""
    method_title: Text = ""


class _Refunded(Record):
    total: Annotated[Number, BeforeValidator(_unsigned)]


class Contact(Record):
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


class WooOrder(Record):
    id: int
    number: str
    status: str
    currency: CurrencyCode
    total: Amount
    total_tax: Amount = Decimal(0)
    shipping_total: Amount = Decimal(0)
    shipping_tax: Amount = Decimal(0)
    fee_lines: Array[_Charge] = []
    shipping_lines: Array[_ShippingLine] = []
    customer_id: int | None
    date_created_gmt: Moment
    date_paid_gmt: Moment
    date_completed_gmt: Moment
    billing: Annotated[Contact, BeforeValidator(lambda contact: contact or {})]
    shipping: Annotated[Contact, BeforeValidator(lambda contact: contact or {})]
    line_items: Array[LineItem]
    refunds: list[_Refunded]
    meta_data: Array[_Meta]

    @property
    def mark(self) -> str | None:
        return str(mark) if (mark := _meta(self.meta_data, MARK_KEY)) else None

    @property
    def has_fulfillments(self) -> bool:
        return _meta(self.meta_data, "_fulfillment_status") in ("fulfilled", "partially_fulfilled")

    @property
    def partly_sent(self) -> bool:
        partly = _meta(self.meta_data, "_fulfillment_status") == "partially_fulfilled"
        return self.status == "partial-shipped" or (partly and self.status in _WAITING)

    def order(
        self,
        refunds: Sequence[Refund] = (),
        fulfillments: Sequence[Fulfillment] = (),
        tags: Mapping[int, tuple[str, ...]] | None = None,
    ) -> Order:
        """Only with its refunds and fulfillments does it say which units they were for."""

        def positive(amounts: Iterable[Decimal]) -> int:
            return sum(nearest(amount, self.currency) for amount in amounts if amount > 0)

        others = [*self.fee_lines, *(item for item in self.line_items if not item.is_goods)]
        goods, refunded = (item for item in self.line_items if item.is_goods), refunded_quantities(refunds)
        items = tuple(
            each
            for line in goods
            for each in line.items(
                refunded[str(line.id)], self.currency, (tags or {}).get(line.product_id or 0)
            )
        )
        parcels = self._parcels(fulfillments)
        shipments = [p.shipment.model_copy(update={"items": packed(p.contents, items)}) for p in parcels]
        if self.partly_sent:
            shipments.append(TO_COME)
        # What stands in no parcel of a completed order needed none, such as a download.
        is_open = self.partly_sent or self.status in _WAITING
        digital = () if is_open else (str(item.id) for item in items)
        items = with_shipped(items, [parcel.contents for parcel in parcels], digital)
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
            ).with_phones(buyer.phone, self.shipping.phone),
            placed_at=self.date_created_gmt and self.date_created_gmt.replace(tzinfo=UTC),
            address=self.shipping.address().line(),
            address_fields=self.shipping.address() if self.shipping.address_1 else None,
            items=items,
            shipments=tuple(shipments),
        )
        return validated(order)

    def _status(self) -> OrderStatus:
        sent = self.status in _SENT or self.date_completed_gmt or self.has_fulfillments or self._parcels()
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

    def _parcels(self, fulfillments: Sequence[Fulfillment] = ()) -> list[Parcel]:
        own = [
            fulfilled({str(entry.key): entry.value for entry in each.meta_data})
            for each in fulfillments
            if each.is_fulfilled and not each.date_deleted
        ]
        products = [str(line.variation_id or line.product_id) for line in self.line_items]
        times = Counter(products)
        lines = {p: str(line.id) for p, line in zip(products, self.line_items, strict=True) if times[p] == 1}
        return own or tracked(_meta(self.meta_data, "_wc_shipment_tracking_items"), lines)


def _meta(meta: list[_Meta], key: str) -> Any:
    return next((entry.value for entry in meta if entry.key == key), None)
