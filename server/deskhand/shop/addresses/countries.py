"""What each country's addresses are made of, from Google's address data, and what countries are called."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import phonenumbers
from babel import Locale
from i18naddress import load_validation_data

from deskhand.languages import LOCALE, Language, any_of, gathered
from deskhand.shop.addresses.address import UNSPACED
from deskhand.text.words import normalised

CODES = frozenset(phonenumbers.SUPPORTED_REGIONS)  # every country where people live

_FIELDS = {"A": "line1", "C": "city", "S": "region", "Z": "postcode"}  # by the letters of Google's formats
_POSTCODE_UNUSED = ("CN",)  # the post office asks for one, but no carrier does
_KIND_OF_AREA = re.compile(
    rf"(?<=..){any_of('addresses', 'kind_of_area')}$|^co\.?\ |^county\ ", re.VERBOSE | re.IGNORECASE
)


class Region(NamedTuple):
    key: str  # as an address has it
    code: str  # ISO's, less the country
    postcodes: str  # a pattern for how they start
    latin: str

    def name_beside(self, text: str) -> str:
        return self.key if UNSPACED.search(text) and UNSPACED.search(self.key) else self.latin


@dataclass(frozen=True)
class Country:
    code: str
    fields: tuple[str, ...]  # those of line1, city, region and postcode that it uses, in its order
    required: frozenset[str]
    labels: dict[str, str]  # by field: what kind it is there, such as a state or a prefecture
    postcode: str  # a pattern, if it has postcodes
    regions: dict[str, Region]  # by each of their names and codes
    cities: dict[str, set[Region]]  # by each of their names, where the data lists them

    def region(self, name: str) -> Region | None:
        return self.regions.get(short_name(name))

    def takes_postcode(self, postcode: str) -> bool:
        typed = normalised(postcode).upper().removeprefix(f"{self.code}-")
        bare = re.sub(r"[ -]", "", typed)
        spellings = (f"{bare[:at]}{gap}{bare[at:]}" for at in range(min(len(bare), 9)) for gap in " -")
        return any(re.fullmatch(self.postcode or ".*", each) for each in (typed, bare, *spellings))

    def regions_at(self, postcode: str) -> set[Region]:
        regions = (region for region in self.regions.values() if region.postcodes)
        return {region for region in regions if re.match(region.postcodes, postcode.upper())}

    def region_for(self, city: str, postcode: str) -> Region | None:
        """Where only one is possible."""
        found = self.regions_at(postcode) or self.cities.get(short_name(city), set())
        return next(iter(found)) if len(found) == 1 else None if self.postcode else self.region(city)


def short_name(name: str) -> str:
    """What all the ways to write a place's name have in common."""
    plain = "".join(c for c in normalised(name, "NFKD") if not "\u0300" <= c <= "\u036f")
    return _KIND_OF_AREA.sub("", plain.casefold().strip()).replace(".", "")


@cache
def country(code: str) -> Country:
    """An unknown country has a street and a city, and may have the rest."""
    if code not in CODES:
        return Country("", tuple(_FIELDS.values()), frozenset({"line1", "city"}), {}, "", {}, {})
    records = load_validation_data(code)
    rules = load_validation_data("ZZ")["ZZ"] | records[code]
    regions: dict[str, Region] = {}
    cities: dict[str, set[Region]] = {}
    for path, record in records.items():
        _, *keys = path.partition("--")[0].split("/")
        # China's list has places that are countries of their own to a carrier.
        if len(keys) not in (1, 2) or "xzip" in (area := records.get(f"{code}/{keys[0]}", record)):
            continue
        iso = area.get("isoid", "")
        latin = iso if iso == keys[0] else area.get("lname") or area.get("name", keys[0])
        region = Region(keys[0], iso, area.get("zip", ""), _KIND_OF_AREA.sub("", latin))
        names = {short_name(record[name]) for name in ("key", "name", "lname") if name in record}
        is_city = keys[0].endswith(tuple(gathered("addresses", "city_ending")))  # whose parts are districts
        if len(keys) == 1:
            regions |= dict.fromkeys(names | {region.code.casefold()} - {""}, region)
        if len(keys) == (1 if is_city else 2):
            for name in names:
                cities.setdefault(name, set()).add(region)
    required = {_FIELDS[letter] for letter in rules["require"]}
    fields = tuple(dict.fromkeys(_FIELDS[letter] for letter in re.findall("%([ACSZ])", rules["fmt"])))
    # For a field that a country does not use, the data has only its default, such as "province" for the UK.
    kinds = {"city": "locality", "region": "state", "postcode": "zip"}
    return Country(
        code=code,
        fields=fields,
        required=frozenset(required - {"postcode"} if code in _POSTCODE_UNUSED else required),
        labels={name: rules[f"{kind}_name_type"] for name, kind in kinds.items() if name in fields},
        postcode="|".join([rules["zip"], *map(_shape, rules.get("zipex", "").split(","))])
        if "zip" in rules
        else "",
        regions=regions,
        cities=cities,
    )


def _shape(example: str) -> str:
    """A pattern for postcodes that look like it, since the post office adds some that the data lacks."""
    return re.sub(r"\d", r"\\d", re.sub("[A-Z]", "[A-Z]", example)) or "(?!)"


def country_names(language: Language) -> dict[str, str]:
    names = Locale.parse(LOCALE[language]).territories
    return {code: names[code] for code in sorted(CODES, key=names.__getitem__)}


def country_code(text: str) -> str:
    """From a code or a name. Empty if it is neither."""
    return text.upper() if text.upper() in CODES else country_named(text)


def country_named(name: str) -> str:
    return _by_name().get(name.casefold().replace(".", "").strip(), "")


@cache
def _by_name() -> dict[str, str]:
    names = [(name, code) for language in LOCALE for code, name in country_names(language).items()]
    names += [pair for others in gathered("addresses", "countries") for pair in others.items()]
    return {name.casefold().replace(".", ""): code for name, code in names}
