"""Placing one typed line in a shop's address fields. Pure.

Only a move within the order's own city is placed, since the region and country are then known to hold.
"""

import re
import unicodedata
from dataclasses import dataclass, replace

from deskhand.languages import any_of, gathered
from deskhand.shop.interface import ForStaff

_HAN = re.compile(r"[\u3400-\u9fff]")
_PHONE = re.compile(r"\d(?:[ ()-]{0,2}\d){7}")
_UNIT = rf"(?:{any_of('addresses', 'unit_word')}\b\.? ?#?|#) ?[\w-]{{1,6}}"
_STREET = rf"(?!{_UNIT}(?:,|$))(?:\d[\w/-]* [^,]*[^\W\d][^,]*|[^\W\d][^,\d]* \d[\w/-]*)"
_LINES = re.compile(
    rf"(?P<street>{_STREET})(?:, ?(?P<unit>{_UNIT}))?|(?P<unit_first>{_UNIT}), ?(?P<then>{_STREET})",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Address:
    street: str = ""
    unit: str = ""
    city: str = ""
    postcode: str = ""
    region: str = ""
    country: str = ""
    company: str = ""
    other_names: tuple[str, ...] = ()  # of the region and the country

    def line(self) -> str | None:
        if _HAN.search(self.street):
            city = "" if self.city in self.street else self.city
            return f"{city}{self.street} {self.unit}".strip()
        parts = self.street, self.unit, self.city, f"{self.region} {self.postcode}".strip(), self.country
        return ", ".join(filter(None, parts)) if self.street else None


def moved(old: Address, typed: str | None) -> Address:
    if new := placed(old, typed):
        return new
    raise ForStaff("The new address cannot be placed surely in the shop's address fields.")


def is_at(address: Address, typed: str | None) -> bool:
    return placed(address, typed) == address


def placed(old: Address, typed: str | None) -> Address | None:
    text = " ".join(unicodedata.normalize("NFKC", typed or "").split()).rstrip(".。")
    # Nothing tells whether the company moves too.
    if not old.city or old.company or len(text) > 200:
        return None
    new = _large_to_small(old, text) if _HAN.search(text) else _small_to_large(old, text)
    # A phone number means another recipient, who has fields of their own.
    return new if new and not _PHONE.search(new.street) else None


def _large_to_small(old: Address, text: str) -> Address | None:
    for form in gathered("addresses", "large_to_small"):
        city = re.escape(old.city.removesuffix(form["city_ending"]))
        if found := re.fullmatch(form["pattern"].replace("${city}", city), text.replace(" ", ""), re.VERBOSE):
            # The old postcode may be another district's, and Chinese carriers need none.
            return replace(old, street=found["street"], unit="", postcode=found["postcode"] or "")
    return None


def _small_to_large(old: Address, text: str) -> Address | None:
    known = "|".join(re.escape(name) for name in (old.region, old.country, *old.other_names) if name)
    wider = rf"(?:[ ,]+(?:{known}))*" if known else ""
    city, postcode = re.escape(old.city), _postcodes_near(old.postcode)
    endings = (
        [rf"{city}{wider}[ ,]+(?P<postcode>{postcode})", rf"(?P<postcode>{postcode})[ ,]+{city}"]
        if old.postcode
        else [rf"{city}(?P<postcode>)"]
    )
    for ending in endings:
        found = re.fullmatch(rf"(?P<lines>.+?), ?{ending}{wider}", text, re.IGNORECASE)
        if found and (lines := _LINES.fullmatch(found["lines"])):
            street, unit = lines["street"] or lines["then"], lines["unit"] or lines["unit_first"]
            return replace(old, street=street, unit=unit or "", postcode=found["postcode"].upper())
    return None


def _postcodes_near(postcode: str) -> str:
    """Of the same shape and start, which tells a city from its namesake in another region."""
    bare = re.sub(r"^(\d{5})-\d{4}$", r"\1", postcode)
    rest = (r"\d" if c.isdigit() else "[a-z]" if c.isalpha() else f"{re.escape(c)}?" for c in bare[2:])
    return re.escape(bare[:2]) + "".join(rest) + (r"(?:-\d{4})?" if re.fullmatch(r"\d{5}", bare) else "")
