"""Whether an order is a customer's."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

import phonenumbers

from deskhand.shop.identity import GUEST_PREFIX, Customer
from deskhand.shop.orders import Buyer, Order

_MASK = re.compile(r"[*•●]|\d[\s-]*x{2,}", re.IGNORECASE)


def owns(customer: Customer, order: Order, phone_region: str) -> bool:
    if customer.order_id:
        return customer.order_id == order.id and customer.id == guest_id(order)
    if order.customer.id:
        return order.customer.id == customer.id
    # Not by its other phones, or a gift would be listed among its recipient's own orders.
    return _is_among(customer, order, [order.customer.phone], phone_region)


def shares_contact(person: Customer | Buyer, order: Order, phone_region: str) -> bool:
    """Enough for a guest, who has given the order's number too."""
    return _is_among(person, order, order.customer.phones, phone_region)


def person_with(contact: str) -> Buyer:
    return Buyer(email=contact) if normal_email(contact) else Buyer(phone=contact)


def guest_id(order: Order) -> str:
    """The same for all of one buyer's orders, so that the limits see one customer."""
    return guest_id_of(order.customer, order.id)


def guest_id_of(buyer: Buyer, otherwise: str = "") -> str:
    whose = (
        buyer.id or normal_email(buyer.email) or phonenumbers.normalize_digits_only(buyer.phone or "")[-10:]
    )
    return GUEST_PREFIX + hashlib.sha256((whose or otherwise).encode()).hexdigest()[:16]


def index_terms(person: Customer | Buyer) -> list[str]:
    """Terms under which a person's orders are filed. They find candidates; `owns` decides."""
    terms = [f"id:{person.id}"] if person.id else []
    if email := normal_email(person.email):
        terms.append(f"email:{email}")
    # The last digits are the same with or without a country code, whatever the shop's region.
    for phone in person.phones if isinstance(person, Buyer) else [person.phone or ""]:
        if len(digits := phonenumbers.normalize_digits_only(phone)) >= 7:
            terms.append(f"phone:{digits[-7:]}")
    return terms


def _is_among(person: Customer | Buyer, order: Order, phones: Iterable[str | None], region: str) -> bool:
    theirs = {normal_email(person.email), normal_phone(person.phone, region)} - {None}
    on_order = {normal_email(order.customer.email), *(normal_phone(phone, region) for phone in phones)}
    return bool(theirs & on_order)


def normal_email(text: str | None) -> str | None:
    email = unicodedata.normalize("NFKC", text or "").strip().lower()
    return email if re.fullmatch(r"[^@\s*•●]+@[^@\s*•●]+", email) else None


def normal_phone(text: str | None, region: str) -> str | None:
    if not text or _MASK.search(unicodedata.normalize("NFKC", text)):
        return None
    try:
        number = phonenumbers.parse(text, region)
    except phonenumbers.NumberParseException:
        return None
    if len(set(str(number.national_number))) < 2 or len(str(number.national_number)) < 7:
        return None  # a filler such as 00000000, which many orders would share
    # A relay number serves many buyers, told apart by the extension.
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164) + (
        f",{number.extension}" if number.extension else ""
    )
