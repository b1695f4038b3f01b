"""Shopify's records, and the order that they make."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import AliasPath, AwareDatetime, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from deskhand.shop.addresses.address import Address
from deskhand.shop.interface import Change, OrderSummary
from deskhand.shop.live.addresses import names
from deskhand.shop.live.parcels import Contents, packed, with_shipped
from deskhand.shop.live.shopify.statuses import MONEY, PROGRESS, WAS_ACCEPTED, WAS_SENT, Progress
from deskhand.shop.live.validation import CurrencyCode, Number, validated
from deskhand.shop.money import rounded_down
from deskhand.shop.orders import Buyer, Item, Order, OrderStatus, Shipment, TrackingEvent
from deskhand.shop.packing import TO_COME

Node = TypeVar("Node")

_AS_CREDIT = " (store credit)"


def _presented(bag: Any) -> Any:
    money = bag.get("presentmentMoney") if isinstance(bag, dict) else None
    return money.get("amount") if isinstance(money, dict) else None


Amount = Annotated[Number, BeforeValidator(_presented)]
Text = Annotated[str, BeforeValidator(lambda text: text or "")]


class Record(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)


class Page(Record, Generic[Node]):
    nodes: list[Node]
    more: bool = Field(False, validation_alias=AliasPath("pageInfo", "hasNextPage"))
    cursor: str | None = Field(None, validation_alias=AliasPath("pageInfo", "endCursor"))


class Transaction(Record):
    id: str
    kind: str
    status: str
    gateway: str | None
    manual_payment_gateway: bool
    parent_id: str | None = Field(None, validation_alias=AliasPath("parentTransaction", "id"))
    amount_set: Amount


def paid_back(transactions: Iterable[Transaction]) -> Decimal:
    """Money is spoken for unless its refund has surely failed."""
    refunds = (t for t in transactions if MONEY.get(t.kind) == "out")
    return sum((t.amount_set for t in refunds if WAS_ACCEPTED.get(t.status) is not False), Decimal(0))


class Refund(Record):
    note: str | None
    transactions: Page[Transaction]


def refund_note(change: Change) -> str:
    return change.mark + _AS_CREDIT * (change.kind == "credit")


class _Id(Record):
    id: str


class _NotedRefund(Record):
    note: Text
    transactions: Page[_Id]

    @property
    def is_our_credit(self) -> bool:
        return self.note.startswith("Deskhand ") and self.note.endswith(_AS_CREDIT)


class _Tax(Record):
    price_set: Amount


class _Discount(Record):
    allocated_amount_set: Amount


class _Shipping(Record):
    title: str
    code: str | None
    discounted_price_set: Amount


class LineItem(Record):
    id: str
    name: str
    sku: str | None
    quantity: int = Field(ge=0, lt=2**31)
    refundable_quantity: int = Field(ge=0, lt=2**31)
    requires_shipping: bool
    tags: tuple[str, ...] | None = Field(None, validation_alias=AliasPath("product", "tags"))
    original_unit_price_set: Amount
    discount_allocations: list[_Discount]  # the order's discounts too
    tax_lines: list[_Tax]


class _Event(Record):
    happened_at: AwareDatetime
    status: str
    message: str | None


class _Tracking(Record):
    company: str | None
    number: str | None
    url: str | None = None


class _PackedLine(Record):
    quantity: int | None
    line_id: str = Field(validation_alias=AliasPath("lineItem", "id"))


class _Fulfillment(Record):
    id: str
    status: str
    created_at: AwareDatetime
    delivered_at: AwareDatetime | None
    estimated_delivery_at: AwareDatetime | None
    tracking_info: list[_Tracking]
    events: Page[_Event]
    lines: Page[_PackedLine] = Field(alias="fulfillmentLineItems")

    def contents(self) -> Contents:
        contents = Counter[str]()
        for line in self.lines.nodes:
            contents[line.line_id] += line.quantity or 0
        return +contents


class MailingAddress(Record):
    first_name: Text = ""
    last_name: Text = ""
    company: Text = ""
    phone: Text = ""
    address1: Text = ""
    address2: Text = ""
    city: Text = ""
    zip: Text = ""
    province: Text = ""
    province_code: Text = ""
    country: Text = ""
    country_code_v2: Text = ""

    @property
    def region(self) -> str | None:
        return self.province or self.city or None

    def address(self) -> Address:
        return Address(
            name=f"{self.first_name} {self.last_name}",
            line1=self.address1,
            line2=self.address2,
            city=self.city,
            region=self.province_code,
            postcode=self.zip,
            country=self.country_code_v2,
            phone=self.phone,
        )

    def input_for(self, new: Address) -> dict[str, str | None]:
        """Shopify overwrites the whole address, so what stays is sent again."""
        first, last = names(new.name, self.first_name, self.last_name)
        fields = {
            "firstName": first,
            "lastName": last,
            "company": self.company,
            "phone": new.phone,
            "address1": new.line1,
            "address2": new.line2,
            "city": new.city,
            "zip": new.postcode,
            "provinceCode": new.region,
            "countryCode": new.country,
        }
        return {name: text or None for name, text in fields.items()}


class _Sale(Record):
    """What both queries for orders ask."""

    id: str
    processed_at: AwareDatetime
    cancelled_at: AwareDatetime | None
    currency: CurrencyCode = Field(alias="presentmentCurrencyCode")
    total_received_set: Amount
    test: bool
    transactions: list[Transaction]
    refunds: list[_NotedRefund]

    @model_validator(mode="after")
    def _without_our_credits(self) -> Self:
        """Shopify lists them as refunds. They moved no money, and their proposals already count them."""
        ours = {t.id for refund in self.refunds if refund.is_our_credit for t in refund.transactions.nodes}
        self.transactions = [t for t in self.transactions if t.id not in ours]
        return self

    def minor(self, amount: Decimal) -> int:
        return rounded_down(amount, self.currency)


class PlacedOrder(_Sale):
    """For lists by date, in a form that costs few of Shopify's points."""

    shipping_address: MailingAddress | None

    def summary(self) -> OrderSummary:
        return OrderSummary(
            id=self.id,
            placed_at=self.processed_at,
            cancelled=self.cancelled_at is not None,
            currency=self.currency,
            paid=self.minor(self.total_received_set),
            refunded=self.minor(paid_back(self.transactions)),
            region=self.shipping_address.region if self.shipping_address else None,
        )


class ShopifyOrder(_Sale):
    name: str
    email: str | None
    phone: str | None
    source_identifier: str | None
    currency_code: CurrencyCode  # the shop's own
    display_fulfillment_status: str
    taxes_included: bool
    total_price_set: Amount
    total_tax_set: Amount | None
    shipping_line: _Shipping | None
    cancellation_note: str | None = Field(None, validation_alias=AliasPath("cancellation", "staffNote"))
    customer_id: str | None = Field(None, validation_alias=AliasPath("customer", "legacyResourceId"))
    customer_name: str | None = Field(None, validation_alias=AliasPath("customer", "displayName"))
    billing_phone: str | None = Field(None, validation_alias=AliasPath("billingAddress", "phone"))
    shipping_address: Annotated[MailingAddress, BeforeValidator(lambda address: address or {})]
    line_items: Page[LineItem]
    fulfillments: list[_Fulfillment]

    @property
    def progress(self) -> Progress | None:
        """None where Shopify says something that is new to us."""
        if any(fulfillment.status not in WAS_SENT for fulfillment in self.fulfillments):
            return None
        progress = PROGRESS.get(self.display_fulfillment_status)
        if not any(WAS_SENT[fulfillment.status] for fulfillment in self.fulfillments):
            return progress
        if progress in ("waiting", "at_the_warehouse"):
            return "partly_sent"
        return "sent" if progress == "nothing_to_send" else progress

    def order(self) -> Order:
        progress, sent = self.progress, [f for f in self.fulfillments if WAS_SENT.get(f.status)]
        items = tuple(self._item(each) for each in self.line_items.nodes if each.quantity)
        if progress:
            digital = (line.id for line in self.line_items.nodes if not line.requires_shipping)
            items = with_shipped(items, [fulfillment.contents() for fulfillment in sent], digital)
        shipments = [shipment for fulfillment in sent for shipment in _shipments(fulfillment, items)]
        arrivals = [fulfillment.delivered_at for fulfillment in sent]
        if progress == "partly_sent" or (sent and not progress):
            shipments.append(TO_COME)
            arrivals.append(None)
        delivered_at = max(filter(None, arrivals)) if arrivals and all(arrivals) else None
        paid, address = self.minor(self.total_received_set), self.shipping_address
        total = self.minor(self.total_price_set)
        status: OrderStatus = "paid" if paid or not total else "unpaid"
        if shipments or progress == "sent":
            status = "delivered" if delivered_at else "shipped"
        elif progress in ("nothing_to_send", None):
            # A download or a service may have been used, so it is not cancelled as if it were unshipped.
            status = "unknown"
        shipping = self.minor(self.shipping_line.discounted_price_set) if self.shipping_line else 0
        tax = self.minor(self.total_tax_set or Decimal(0))
        known = sum(item.listed - (item.discount or 0) for item in items) + shipping
        order = Order(
            id=self.name,
            status="cancelled" if self.cancelled_at else status,
            currency=self.currency,
            total=total,
            paid=paid,
            refunded=self.minor(paid_back(self.transactions)),
            shipping=shipping,
            fees=max(total - known - (0 if self.taxes_included else tax), 0) or None,  # duties and the like
            tax=tax,
            region=address.region,
            customer=Buyer(
                id=self.customer_id,
                name=self.customer_name,
                email=self.email,
            ).with_phones(self.phone, address.phone, self.billing_phone),
            placed_at=self.processed_at,
            delivered_at=delivered_at,
            address=address.address().line(),
            address_fields=address.address() if address.address1 else None,
            items=items,
            shipments=tuple(shipments),
        )
        return validated(order)

    def _item(self, item: LineItem) -> Item:
        return Item.from_total(
            item.name,
            item.quantity,
            self.minor(item.original_unit_price_set * item.quantity),
            sum(self.minor(off.allocated_amount_set) for off in item.discount_allocations),
            id=item.id,
            sku=item.sku or None,
            tags=item.tags,
            tax=sum(self.minor(tax.price_set) for tax in item.tax_lines),
            refunded=max(item.quantity - item.refundable_quantity, 0) or None,
        )

    def refundable_payments(self) -> list[tuple[Transaction, int]]:
        """With what each can still pay back. A refund on a manual gateway is only a record."""
        return [
            (payment, self.minor(payment.amount_set - paid_back(self._children(payment))))
            for payment in self.transactions
            if MONEY.get(payment.kind) == "in" and payment.status == "SUCCESS"
            if payment.gateway and not payment.manual_payment_gateway
        ]

    def _children(self, parent: Transaction) -> list[Transaction]:
        return [child for child in self.transactions if child.parent_id == parent.id]


def _shipments(fulfillment: _Fulfillment, items: tuple[Item, ...]) -> list[Shipment]:
    events = tuple(
        TrackingEvent(at=event.happened_at, text=event.message or event.status.replace("_", " ").capitalize())
        for event in sorted(fulfillment.events.nodes, key=lambda event: event.happened_at)
    )
    eta = fulfillment.estimated_delivery_at.date() if fulfillment.estimated_delivery_at else None
    trackings = fulfillment.tracking_info or [_Tracking(company=None, number=None)]
    return [
        Shipment(
            carrier=tracking.company,
            tracking_number=tracking.number,
            url=tracking.url,
            eta=eta,
            events=events,
            # Shopify does not say which of a fulfillment's parcels holds what.
            items=packed(fulfillment.contents(), items) if len(trackings) == 1 else None,
            shipped_at=fulfillment.created_at,
            delivered_at=fulfillment.delivered_at,
        )
        for tracking in trackings
    ]
