"""A new address as it grows, message by message, beside the one that the order has."""

import re
from typing import Self

import phonenumbers
from pydantic import BaseModel

from deskhand.shop.addresses.address import UNSPACED, Address
from deskhand.shop.addresses.countries import CODES, country, country_code, short_name
from deskhand.shop.addresses.lines import LONGEST_LINE, UNSPACED_COUNTRIES, located, split
from deskhand.shop.addresses.messages import mentions, says, swap
from deskhand.shop.addresses.vocabulary import pattern
from deskhand.shop.orders import Order

_CONTACT = ("name", "phone")


class Draft(BaseModel, frozen=True):
    said: Address = Address()  # only what the customer has given
    typed: str | None = None  # their own line, for as long as it says the same
    from_form: bool = False

    @property
    def moves(self) -> bool:
        """If not, it only adds to the present address."""
        return bool(self.said.line1 or self.said.city or self.said.region)

    def address(self, present: Address) -> Address:
        kept = present.filled() if not self.moves else {name: getattr(present, name) for name in _CONTACT}
        return Address(**kept | self.said.filled())

    def lacks(self, present: Address) -> list[str]:
        """A form must have all that its country needs. If it is typed, the street and the city will do."""
        address = self.address(present)
        if self.from_form:
            return lacking(address)
        rules = country(address.country)
        is_wrong = self.said.postcode and not rules.takes_postcode(self.said.postcode)
        if not self.moves:
            return ["postcode"] * bool(is_wrong) if present.line1 else ["line1", "city"]
        needed = {
            "line1": _has_street(address),
            "number": not address.line1 or _is_numbered(address),
            "city": address.city or ("city" not in rules.required and (address.region or address.postcode)),
        }
        missing = [name for name, has in needed.items() if not has]
        wants_postcode = "postcode" in country(address.country or present.country).required
        return missing + ["postcode"] * bool(
            is_wrong or (missing and wants_postcode and not address.postcode)
        )

    @property
    def may_name_recipient(self) -> bool:
        """Whether what stands before the street could be a person's name as well as a house's."""
        head = pattern(r"([^\d,]+) (?: ,.*\d | \ \d+\w?\ \w )").match(self.said.line1)
        is_place = head and pattern(r"${building} | ${road} | ${unit_word} | ^no\b").search(head[1])
        return bool(head) and not (is_place or self.said.name or UNSPACED.search(self.said.line1))

    def suggestion(self, present: Address) -> Address:
        """For the form. A new street may be in the same city, but hardly at the same postcode."""
        address = self.address(present)
        if UNSPACED.search(address.line1) and present.country not in UNSPACED_COUNTRIES:
            return address
        elsewhere = address.country not in ("", present.country) or address.city or address.region
        if not elsewhere and address.postcode in ("", present.postcode):
            address = address.but(city=present.city, region=present.region)
        return address.but(country=address.country or present.country)

    def line(self, present: Address, present_line: str) -> str:
        """The place alone."""
        stays = self.said.filled().keys() <= {*_CONTACT}
        is_bare = not any(
            getattr(present, name) in present_line for name in present.filled().keys() & _CONTACT
        )
        return (stays and is_bare and present_line) or self.typed or self.address(present).line() or ""

    def amended(self, message: str, present: Address) -> Self | None:
        """None if the message gives nothing that can be placed."""
        found = mentions(message)
        labelled = {name: value for mention in found for name, value in mention.fields.items()}
        contact = {name: labelled[name] for name in labelled.keys() & _CONTACT}
        if numbers := swap(message):
            address = self.address(present)
            swapped = _swapped(address, *numbers)
            if not swapped and pattern("${slip}").search(message):
                swapped = _swapped(address, *reversed(numbers))
            return type(self)(said=swapped.but(**contact)) if swapped else None
        places = sorted((mention for mention in found if mention.place), key=lambda each: each.is_sure)
        hint = self.said.country or present.country
        new = split(places[-1].place, hint) if places else Address()
        said, typed = self.said, self.typed
        if says(message, "same"):
            new = new.but(city=present.city, region=present.region, country=present.country)
        elif _has_street(new) and (
            new.city or "city" in labelled or "city" not in country(new.country).required
        ):
            said, typed = said.model_validate(said.model_dump(include={*_CONTACT})), places[-1].place
        if "number" in labelled or pattern(r"${doors} | \d+").fullmatch(new.line1):
            said = said if self.moves else self.address(present)
            line1 = _renumbered(said.line1, labelled.get("number", new.line1), replaces="number" in labelled)
            if not line1:
                return None
            labelled.pop("number", None)
            said, new, typed = said.but(line1=line1), new.but(line1=""), None
        if "country" in labelled:
            labelled["country"] = country_code(labelled["country"])
        after = _merged(said, new).but(**labelled)
        if (line1 := _street_alone(after)) != after.line1:
            after, typed = after.but(line1=line1), None
        if after == self.said and not (places and places[-1].is_sure):
            return None
        if (said.line1 and new != Address()) or (said.city and new.line1) or labelled != contact:
            typed = None
        return type(self)(said=_near(after, present), typed=typed)


def present_address(order: Order, phone_region: str = "") -> Address:
    """From its fields, or else its line. Where neither shows the country, it is the likeliest."""
    buyer = order.customer
    likely = _country_of_phone(buyer.phone or "") or order.currency[:2]
    likely = likely if likely in CODES else phone_region
    address = order.address_fields or from_line(order.address or "", likely)
    address = located(address, likely)
    address = located(address.but(country=address.country or likely))
    return address.but(name=address.name or buyer.name or "", phone=address.phone or buyer.phone or "")


def from_line(line: str, hint: str = "") -> Address:
    """For a line that is known to be an address, so that none of it is dropped as talk."""
    found = mentions(line) if len(line) <= LONGEST_LINE else []
    if len(found) == 1 and found[0].text == line and found[0].fields.keys() <= {*_CONTACT, "postcode"}:
        return located(split(found[0].place, hint).but(**found[0].fields), hint)
    return split(line, hint)


def lacking(address: Address) -> list[str]:
    """What a carrier needs and it has not. A postcode shows the region."""
    rules = country(address.country)
    needed = (
        rules.required - {"region"} if address.postcode and "postcode" in rules.fields else rules.required
    )
    return [name for name in Address.model_fields if name in needed and not getattr(address, name)]


def _country_of_phone(phone: str) -> str | None:
    try:
        return phonenumbers.region_code_for_number(phonenumbers.parse(phone))
    except phonenumbers.NumberParseException:
        return None


def _has_street(address: Address) -> bool:
    return bool(address.line1) and not pattern(r"${district} | ${doors} | \d+").fullmatch(address.line1)


def _is_numbered(address: Address) -> bool:
    """Or needs no number, as a house with a name or a village does not."""
    return bool(address.postcode or UNSPACED.search(address.line1)) or bool(
        pattern(r"\d | ${building}").search(address.line1 + address.line2)
    )


def _merged(old: Address, new: Address) -> Address:
    if new == Address(city=new.city) and old.city:  # a bare name, which may be anything
        if _has_street(old) or short_name(new.city) == short_name(old.city):
            return old
        new = Address(line1=new.city)
    if old.city and new.city and short_name(new.city) != short_name(old.city):
        old = old.but(region="", postcode="", country="")
    if new.line1 and (district := pattern("${district}").match(old.line1)):
        new = new if pattern("${district}").match(new.line1) else new.but(line1=district[0] + new.line1)
    if new.line1 and not _has_street(new):
        new = new.but(line1=new.line1 + pattern("^${district}").sub("", old.line1))
    if pattern(r"\D+ ${road}").fullmatch(new.line1) and (number := re.match(r"\d\S* ", old.line1)):
        new = new.but(line1=number[0] + new.line1)
    return old.but(**new.filled())


def _street_alone(address: Address) -> str:
    """A recipient or a city that ran into the street is known for one once it is given by itself."""
    name, city = (re.escape(text) if text else "(?!)" for text in (address.name, address.city))
    line1 = re.sub(rf"(?i)^{name}(?:, | (?=\d))", "", address.line1)
    return re.sub(rf"(?i)^(\d\S* \S{{7,}}) {city}$", r"\1", line1)


def _swapped(address: Address, old: str, new: str) -> Address | None:
    """None unless the old number stands in just one place."""
    number = re.compile(rf"(?<![a-z\d]){old}(?![a-z\d])", re.IGNORECASE)
    names = [name for name, text in address for _ in number.findall(text)]
    if len(names) != 1:
        return None
    return address.but(**{names[0]: number.sub(new, getattr(address, names[0]))})


def _renumbered(line1: str, numbers: str, *, replaces: bool) -> str | None:
    """Each number takes the place of one that counts the same thing, or else is added. None if in doubt."""
    house = pattern(r"(?<![a-z\d]) \d+[a-z]? (?![a-z\d])")
    if not UNSPACED.search(line1) or (replaces and numbers.isdigit()):
        renumbered, count = house.subn(numbers, line1)
        if count or not UNSPACED.search(line1):
            return None if count > 1 else renumbered if count else f"{numbers} {line1}".strip()
    for door in pattern(r"${door} | \d+").findall(numbers):
        counted = re.escape(pattern(r"^(?:${numeral})").sub("", door))
        same = pattern(rf"${{numeral}} {counted} (?!${{counted}})" if counted else r"\d+$")
        if not same.search(line1) and pattern("${room}").search(door):  # which may stand as a bare number
            same = pattern(r"\d+$")
        line1 = same.sub(door, line1, 1) if same.search(line1) else line1 + " " * line1[-1].isdigit() + door
    return line1


def _near(address: Address, present: Address) -> Address:
    """In the order's own city or at its postcode, the wider fields are known to hold."""
    address = located(address, present.country)
    if address.country not in ("", present.country):
        return address
    if address.line1 and address.postcode and address.postcode == present.postcode:
        address = address.but(city=address.city or present.city)
    if address.city and short_name(address.city) == short_name(present.city):
        return address.but(region=address.region or present.region, country=present.country)
    return address
