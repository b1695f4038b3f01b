"""Emails and phones, however they were spelled. Looser than ownership, since staff see what was found."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

import phonenumbers

from deskhand.shop.ownership import normal_email
from deskhand.text.words import normalised

# A contact is a lower-case email, or a phone's digits, after a plus sign if they begin with a country code.
Contact = str

TAIL = 7  # the digits that a phone ends in, whatever comes before them
_LONGEST_PHONE = 20
_EMAIL = re.compile(r"(?<![\w.+%'-])[\w.+%'-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)
_WIDE_EMAIL = re.compile(r"(?<![\w.+%-])[\w.+%-]+@[\w-]+(?:\.[\w-]+)+")
_NUMBER = re.compile(r"(?:\+[ (]*+)?\d+(?:[\s()./‐‑‒–—−-]{1,3}\d+)*")


def contact_of(text: str | None) -> Contact | None:
    """None unless the whole text is one, and neither masked nor a filler."""
    text = normalised(text or "").strip()
    if "@" in text:
        return normal_email(text)
    if not _NUMBER.fullmatch(text.lstrip("(")):
        return None
    digits = phonenumbers.normalize_digits_only(text)
    if len(digits) < TAIL or len(set(digits[2:])) < 2:
        return None
    return f"+{digits}" if "+" in text else digits


def contacts_of(email: str | None, phone: str | None) -> frozenset[Contact]:
    """A record's phone may have words beside it, as in "Tel. 0571 8888 1234 (work)"."""
    number = _NUMBER.search(phone) if phone and not re.search(r"[*•●]|[xX]{2}", phone) else None
    return frozenset(
        filter(None, (normal_email(email), contact_of(phone) or (number and contact_of(number[0]))))
    )


def contacts_in(text: str) -> Iterator[Contact]:
    """Each that the text may hold: a phone can stand next to an order's number."""
    text = normalised(text).lower()
    if "@" in text:
        yield from (email.lstrip("'.") for email in _EMAIL.findall(text) + _WIDE_EMAIL.findall(text))
    for number in _NUMBER.findall(text):
        groups, has_code = re.findall(r"\d+", number), number.startswith("+")
        for first in range(1 if has_code else len(groups)):
            digits = ""
            for group in groups[first : first + _LONGEST_PHONE]:
                if len(digits := digits + group) > _LONGEST_PHONE:
                    break
                if len(digits) >= TAIL:
                    yield "+" * has_code + digits


def is_email(contact: Contact) -> bool:
    return "@" in contact


def tail(contact: Contact) -> str:
    """Equal for all spellings of one contact."""
    return contact if is_email(contact) else contact[-TAIL:]


def is_among(contact: Contact, others: Iterable[Contact]) -> bool:
    return any(tail(contact) == tail(other) and _is_same(contact, other) for other in others)


def spellings(contact: Contact) -> set[Contact]:
    """With and without a country code or a leading zero, as far as this one tells."""
    if is_email(contact):
        return {contact}
    forms = ((number, f"0{number}", code and f"+{code}{number}") for code, number in _readings(contact))
    return {contact, *(form for each in forms for form in each if form)}


def _is_same(one: Contact, other: Contact) -> bool:
    return is_email(one) or any(
        number == other_number and (code == other_code or not (code and other_code))
        for code, number in _readings(one)
        for other_code, other_number in _readings(other)
    )


@lru_cache(maxsize=1000)
def _readings(phone: Contact) -> frozenset[tuple[int | None, str]]:
    """Its country code and national number. Bare digits may or may not begin with a code."""
    digits, has_code = phone.lstrip("+0"), phone.startswith(("+", "00"))
    readings: set[tuple[int | None, str]] = set() if has_code else {(None, digits)}
    with suppress(phonenumbers.NumberParseException):
        number = phonenumbers.parse(f"+{digits}")
        if has_code or (not phone.startswith("0") and phonenumbers.is_valid_number(number)):
            readings.add((number.country_code, str(number.national_number)))
    return frozenset(readings or {(None, digits)})
