"""The order file: one JSON order per line. docs/reference/order-files.md describes it."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Annotated, Any, Self
from zoneinfo import ZoneInfo

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    model_validator,
)

from deskhand.config.fields import Currency
from deskhand.errors import Invalid
from deskhand.languages import YEAR_FIRST
from deskhand.shop.addresses.address import Address
from deskhand.shop.addresses.countries import country_code
from deskhand.shop.importing.identifiers import identifier
from deskhand.shop.live.validation import dated
from deskhand.shop.money import Money, nearest, typed_amount
from deskhand.shop.orders import Buyer, Item, Link, Order, OrderStatus, Packed, Shipment, TrackingEvent
from deskhand.shop.packing import Packing
from deskhand.shop.packing_lists import packing_lists
from deskhand.text.tables import File, json_records

_YEAR_FIRST = re.compile(f"{YEAR_FIRST}(.*)")
_EXPONENT = re.compile(r"-?\d(\.\d{1,20})?[eE][+-]?\d\d?")
_LONGEST = 100  # of an amount or a time
_OF_A_TOTAL = ("shipping", "fees", "discount", "tax", "shipping_tax")
_OF_A_LINE = ("price", "discount", "tax")
_UNREADABLE = Shipment(items=())


def _object(value: Any) -> Any:
    return value if isinstance(value, dict) else None


def _status(value: Any) -> Any:
    return value.lower().replace("canceled", "cancelled") if isinstance(value, str) else value


def _written_amount(text: str) -> Decimal:
    if len(text) > _LONGEST:
        raise ValueError("it is too long for an amount")
    return Decimal(text) if _EXPONENT.fullmatch(text) else typed_amount(text)


def _amount(value: Any) -> Any:
    return _written_amount(value) if isinstance(value, str) else value


def _charge(value: Any) -> Decimal | None:
    """Files and backends that use these names for something else must go on working.

    A value that is no amount counts as zero, so that the sums show it if it mattered.
    """
    if value is None or isinstance(value, dict | list | bool):
        return None
    try:
        amount = abs(_written_amount(str(value)))  # some shops write a discount as a negative amount
    except ValueError:
        return Decimal(0)
    return amount if amount < 10**12 else Decimal(0)


def _moment(value: Any) -> Any:
    if isinstance(value, date):
        return value
    if not (found := _YEAR_FIRST.fullmatch(str(value)[:_LONGEST])):
        raise ValueError(f"{value!r} does not start with the year; write it like 2026-12-23T09:30:00Z")
    year, month, day, rest = found.groups()
    return datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}{rest.upper()}")


def _moment_if_any(value: Any) -> Any:
    """As with a charge, a value that does not fit is no reason to refuse its order."""
    with suppress(ValueError):
        return dated(_moment(value))
    return None


def _units(value: Any) -> int | bool | None:
    text = str(value).lower()
    return int(text) if re.fullmatch(r"[0-9]{1,12}", text) else {"true": True, "false": False}.get(text)


def tags_in(value: Any) -> tuple[str, ...] | None:
    """From a list, or from text with commas."""
    listed = re.split("[,，]", value) if isinstance(value, str) else value
    tags = (str(tag).strip() for tag in listed if type(tag) in (str, int))
    return tuple(dict.fromkeys(filter(None, tags))) or None


def _labels(value: Any) -> tuple[str, ...] | None:
    return tags_in(value) if isinstance(value, str | list | tuple) else None


Amount = Annotated[Decimal, Field(ge=0, lt=10**12), BeforeValidator(_amount)]
Charge = Annotated[Decimal | None, BeforeValidator(_charge)]
Label = Annotated[str | None, BeforeValidator(lambda value: value if type(value) in (str, int) else None)]
Moment = Annotated[datetime, BeforeValidator(_moment)]
MomentIfAny = Annotated[datetime | None, BeforeValidator(_moment_if_any)]
Day = Annotated[date, BeforeValidator(lambda value: date.fromisoformat(str(_moment(value))[:10]))]


class _Entry(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, fields: Any) -> Any:
        """Names in any letter case are the same name, and an empty value is a missing one."""
        if not isinstance(fields, dict):
            return fields
        tidy = {
            re.sub(r"[\s-]+", "_", name.strip().lower()): value.strip() if isinstance(value, str) else value
            for name, value in fields.items()
        }
        return {name: value for name, value in tidy.items() if value not in (None, "")}


class BuyerEntry(_Entry):
    id: str | None = None
    name: str | None = None
    email: str | None = None
    phone: str | None = None
    other_phones: Annotated[tuple[str, ...] | None, BeforeValidator(_labels)] = None


class AddressEntry(_Entry):
    name: Label = None
    line1: Label = None
    line2: Label = None
    city: Label = None
    region: Label = None
    postcode: Label = None
    country: Label = None
    phone: Label = None

    def address(self) -> Address | None:
        fields = self.model_dump(exclude_none=True) | {"country": country_code(self.country or "")}
        return Address(**fields) if self.line1 else None


class ItemEntry(_Entry):
    name: str
    quantity: int = Field(1, ge=1)
    price: Amount
    variant: str | None = None
    id: Label = None
    sku: Label = None
    discount: Charge = None
    tax: Charge = None
    tags: Annotated[tuple[str, ...] | None, BeforeValidator(_labels)] = None
    shipped: Annotated[int | bool | None, BeforeValidator(_units)] = None

    def item(self, amounts: dict[str, Any]) -> Item:
        shipped = self.quantity if self.shipped is True else self.shipped and min(self.shipped, self.quantity)
        return Item(**dict(self) | amounts | {"shipped": None if shipped is None else int(shipped)})


class EventEntry(_Entry):
    at: Moment
    text: str


class ShipmentEntry(_Entry):
    carrier: str | None = None
    tracking_number: str | None = None
    url: Link = None
    eta: Day | None = None
    events: list[EventEntry] = []
    items: Any = None  # `packing_lists` reads it
    shipped_at: MomentIfAny = None
    delivered_at: MomentIfAny = None

    @model_validator(mode="wrap")
    @classmethod
    def _sent(cls, fields: Any, read: ModelWrapValidatorHandler[Self]) -> Self:
        """An empty shipment is a parcel still to come, but one whose values cannot be read was sent."""
        entry = read(fields)
        if entry == cls.model_construct() and isinstance(fields, dict) and any(fields.values()):
            entry.items = []
        return entry


class OrderEntry(_Entry):
    """One line of the file, and the API's form of an order."""

    id: str = Field(max_length=100)
    status: Annotated[OrderStatus, BeforeValidator(_status)]
    currency: Currency | None = None
    total: Amount
    paid: Amount | None = None
    refunded: Amount = Decimal(0)
    shipping: Charge = None
    fees: Charge = None
    discount: Charge = None
    tax: Charge = None
    shipping_tax: Charge = None
    owed: Amount | None = None
    region: str | None = None
    customer: BuyerEntry = BuyerEntry()
    placed_at: Moment | None = None
    shipped_at: MomentIfAny = None
    delivered_at: Moment | None = None
    address: str | None = None
    address_fields: Annotated[AddressEntry | None, BeforeValidator(_object)] = None
    items: list[ItemEntry] = []
    shipments: list[ShipmentEntry] = []

    @classmethod
    def of(cls, order: Order) -> Self:
        def decimals(record: BaseModel, names: tuple[str, ...]) -> dict[str, Decimal]:
            return {name: order.money(minor).decimal for name, minor in _given(record, names)}

        fields: dict[str, Any] = order.model_dump()
        fields |= decimals(order, ("total", "paid", "refunded", *_OF_A_TOTAL))
        fields["items"] = [item.model_dump() | decimals(item, _OF_A_LINE) for item in order.items]
        packing = Packing(order)
        for written, parcel in zip(fields["shipments"], order.shipments, strict=True):
            packed = (Packed.of(line, line.quantity) for line in packing.listed_in(parcel))
            written["items"] = [each.model_dump(exclude_none=True) for each in packed] or None
            if parcel == _UNREADABLE:
                written["items"] = []
        fields["owed"] = order.money(order.owed).decimal or None
        # A live shop may sell in a currency that a file may not name, such as USDC.
        entry = cls.model_validate(fields | {"currency": None})
        return entry.model_copy(update={"currency": order.currency})

    def order(self, shop_currency: str, zone: ZoneInfo, faults: list[str] | None = None) -> Order:
        """Parcels' items that do not fit the order are left out, and `faults` is told why."""
        currency = self.currency or shop_currency

        def minor(amount: Decimal) -> int:
            return Money.of(amount, currency).minor

        def rounded(entry: BaseModel, names: tuple[str, ...]) -> dict[str, Any]:
            return {name: nearest(amount, currency) for name, amount in _given(entry, names)}

        def utc(moment: datetime) -> datetime:
            return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)

        def shipment(entry: ShipmentEntry, packed: tuple[Packed, ...] | None) -> Shipment:
            if entry.items == [] and not any(value for _, value in entry):
                return _UNREADABLE
            events = [TrackingEvent(at=utc(event.at), text=event.text) for event in entry.events]
            fields = dict(entry) | {
                name: utc(at) for name, at in _given(entry, ("shipped_at", "delivered_at"))
            }
            return Shipment(
                **fields | {"items": packed, "events": sorted(events, key=lambda event: event.at)}
            )

        items = tuple(i.item(rounded(i, _OF_A_LINE) | {"price": minor(i.price)}) for i in self.items)
        try:
            lists = packing_lists([parcel.items for parcel in self.shipments], items)
        except ValueError as error:
            if faults is not None:
                faults.append(f"{self.id}: {error}")
            lists = [None for _ in self.shipments]

        address = self.address_fields.address() if self.address_fields else None
        buyer = Buyer(**self.customer.model_dump())
        if address and address.phone:  # it never becomes the buyer's own, which would say who owns the order
            others = buyer.with_phones(address.phone).phones[bool(buyer.phone) :]
            buyer = buyer.model_copy(update={"other_phones": others or None})
        default_paid = Decimal(0) if self.status == "unpaid" else self.total
        return Order(
            id=self.id,
            status=self.status,
            currency=currency,
            total=minor(self.total),
            paid=minor(default_paid if self.paid is None else self.paid),
            refunded=minor(self.refunded),
            owed=minor(self.owed or Decimal(0)),
            **rounded(self, _OF_A_TOTAL),
            region=self.region,
            customer=buyer,
            placed_at=self.placed_at and utc(self.placed_at),
            shipped_at=self.shipped_at and utc(self.shipped_at),
            delivered_at=self.delivered_at and utc(self.delivered_at),
            address=self.address or (address.line() if address else None),
            address_fields=address,
            items=items,
            shipments=tuple(map(shipment, self.shipments, lists)),
        )


def _given(record: BaseModel, names: tuple[str, ...]) -> list[tuple[str, Any]]:
    return [(name, value) for name, value in record if name in names and value is not None]


def read_order_file(
    file: File,
    currency: str,
    zone: ZoneInfo,
    add: Callable[[Order, str, OrderEntry], None],
    reject: Callable[[int, Invalid], None],
    parcel_faults: list[str],
) -> None:
    """Each order is added with its id as the file has it, and its entry."""
    orders: dict[str, Order] = {}
    for line, record in json_records(file):
        try:
            if isinstance(record, ValueError):
                raise Invalid("row.not_json", cause=record)
            entry = OrderEntry.model_validate(record)
            typed = entry.id
            _restore_identifiers(entry)
            order = entry.order(currency, zone, parcel_faults)
            if orders.setdefault(order.id, order) != order:
                raise ValueError(f"order {order.id} stands on an earlier line with other values")
            add(order, typed, entry)
        except Invalid as error:
            reject(line, error)
        except (ValueError, ArithmeticError, RecursionError) as error:
            reject(line, Invalid("row.bad_order", cause=_cause(error)))


def _restore_identifiers(entry: OrderEntry) -> None:
    """Not in the entry's own checks, which stored orders and a backend's answers must pass as they are."""
    entry.id = identifier(entry.id, "id")
    buyer = entry.customer
    buyer.id = buyer.id and identifier(buyer.id, "customer.id")
    buyer.phone = buyer.phone and identifier(buyer.phone, "customer.phone")
    if buyer.other_phones:
        buyer.other_phones = tuple(identifier(each, "customer.other_phones") for each in buyer.other_phones)
    for parcel in entry.shipments:
        if parcel.tracking_number:
            parcel.tracking_number = identifier(parcel.tracking_number, "tracking_number")


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return "; ".join(
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg'].removeprefix('Value error, ')}"
            if fault["loc"]
            else "not an order; write one JSON object per line"
            for fault in error.errors()
        )
    return str(error)
