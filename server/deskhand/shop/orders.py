"""An order as every shop adapter gives it. Amounts are minor units of the order's currency."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict

from deskhand.shop.addresses.address import Address
from deskhand.shop.money import Money

OrderStatus = Literal["unpaid", "paid", "shipped", "delivered", "cancelled", "unknown"]

_WEB_LINK = re.compile(r"https?://\w[^\s<>\"\\\x00-\x1f]{0,1000}", re.IGNORECASE)


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class Buyer(_Record):
    """Whom the order names. Unlike a `Customer`, nobody has verified it."""

    id: str | None = None
    name: str | None = None
    email: str | None = None
    phone: str | None = None
    other_phones: tuple[str, ...] | None = None  # such as the recipient's, who may be someone else

    @property
    def phones(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.phone, *(self.other_phones or ()))))

    def with_phones(self, *phones: str | None) -> Self:
        """Adds those that it lacks. The first of all is the buyer's own."""
        by_digits: dict[str, str] = {}
        for phone in filter(None, (*self.phones, *phones)):
            by_digits.setdefault(re.sub(r"\D", "", phone), phone)
        first, *others = by_digits.values() or [None]
        return self.model_copy(update={"phone": first, "other_phones": tuple(others) or None})


class Item(_Record):
    name: str
    quantity: int
    price: int  # of one unit
    variant: str | None = None  # its options, such as "blue / M"
    id: str | None = None  # of the line, in the shop
    sku: str | None = None
    discount: int | None = None  # on the whole line, as is the tax
    tax: int | None = None
    refunded: int | None = None  # units, where the shop says which it has refunded
    shipped: int | None = None  # units, where the shop says which it has sent
    tags: tuple[str, ...] | None = None  # its product's

    @classmethod
    def from_total(cls, name: str, quantity: int, listed: int, discount: int, **fields: Any) -> Self:
        """From what its units cost together, which may not divide evenly."""
        price = -(-listed // quantity)
        discount += price * quantity - listed
        return cls(name=name, quantity=quantity, price=price, discount=discount or None, **fields)

    @property
    def listed(self) -> int:
        return self.price * self.quantity

    def part(self, count: int) -> "Item":
        """Some of its units, without the figures that hold only for the whole line."""
        of_the_line = dict.fromkeys(("discount", "tax", "refunded", "shipped"))
        return self.model_copy(update={"quantity": count, **of_the_line})

    def untagged(self) -> "Item":
        """For a customer to see: tags are the shop's own labels."""
        return self.model_copy(update={"tags": None}) if self.tags else self

    def is_like(self, other: "Item") -> bool:
        return (self.name, self.price, self.variant) == (other.name, other.price, other.variant)


class Swap(_Record):
    """Some units of an item, for as many of another variant."""

    old: Item
    new: Item
    sku: str  # of the new one


class TrackingEvent(_Record):
    at: datetime
    text: str


def _web_link(value: Any) -> str | None:
    """Anything else counts as no link, since a bad one is no reason to refuse its order."""
    is_link = isinstance(value, str) and _WEB_LINK.fullmatch(value.strip())
    return value.strip() if is_link else None


Link = Annotated[str | None, BeforeValidator(_web_link)]


class Packed(_Record):
    """Some units of one of the order's lines, in a parcel."""

    name: str
    quantity: int
    variant: str | None = None
    id: str | None = None  # of the line
    sku: str | None = None

    @classmethod
    def of(cls, line: Item, quantity: int) -> Self:
        return cls(name=line.name, quantity=quantity, variant=line.variant, id=line.id, sku=line.sku)

    def is_of(self, line: Item) -> bool:
        if self.id and line.id != self.id:
            return False
        is_named = (self.name, self.variant) == (line.name, line.variant) and self.sku in (None, line.sku)
        return bool(self.id) or is_named


class Shipment(_Record):
    carrier: str | None = None
    tracking_number: str | None = None
    url: Link = None  # the carrier's page for it
    eta: date | None = None
    events: tuple[TrackingEvent, ...] = ()  # oldest first
    items: tuple[Packed, ...] | None = None  # where the shop says what is in it
    shipped_at: datetime | None = None
    delivered_at: datetime | None = None


class Export(_Record):
    """An imported order's refunded figure: the first that is known, or a change in it."""

    at: datetime
    refunded: int
    included: dict[str, int] | None = None  # by proposal: what staff have said that its rise holds


class Order(_Record):
    id: str
    status: OrderStatus
    currency: str
    total: int
    paid: int
    refunded: int = 0
    shipping: int | None = None
    fees: int | None = None  # such as gift wrapping, tips and duties
    discount: int | None = None
    tax: int | None = None
    shipping_tax: int | None = None  # the part of `tax` that is on shipping and fees
    exports: tuple[Export, ...] = ()  # once an import shows a refund: each higher, but for a last that fell
    owed: int = 0  # for dearer variants, on top of what was paid
    first_listed: int | None = None  # what its items came to before any exchange, which sets its discount
    region: str | None = None
    customer: Buyer = Buyer()
    placed_at: datetime | None = None
    shipped_at: datetime | None = None  # where no shipment says so
    delivered_at: datetime | None = None
    address: str | None = None  # one line
    address_fields: Address | None = None  # the same, where the shop gives it so
    items: tuple[Item, ...] = ()
    shipments: tuple[Shipment, ...] = ()

    @property
    def unshipped(self) -> bool:
        return self.status in ("unpaid", "paid")

    @property
    def listed(self) -> int:
        return sum(item.listed for item in self.items)

    @property
    def lines(self) -> tuple[Item, ...]:
        """An order that lists no items is one nameless item."""
        return self.items or (Item(name="", quantity=1, price=self.total),)

    @property
    def itemised(self) -> bool:
        """Whether it says what its total is made of, so that the sum can be checked."""
        of_lines = (amount for item in self.items for amount in (item.discount, item.tax))
        return any(amount is not None for amount in (self.shipping, self.discount, self.tax, *of_lines))

    def anonymous(self) -> Self:
        nobody = {"customer": Buyer(), "address": None, "address_fields": None, "shipments": ()}
        return self.model_copy(update=nobody)

    def priced_list(self, items: Iterable[Item]) -> list[dict[str, object]]:
        return [
            {"name": i.name, "variant": i.variant, "quantity": i.quantity, "price": str(self.money(i.price))}
            for i in items
        ]

    def money(self, minor: int) -> Money:
        return Money(minor, self.currency)


def count_of(item: Item, items: Iterable[Item]) -> int:
    return sum(each.quantity for each in items if each.is_like(item))


def newest_first(orders: Iterable[Order]) -> list[Order]:
    return sorted(orders, key=lambda o: (o.placed_at.timestamp() if o.placed_at else 0, o.id), reverse=True)
