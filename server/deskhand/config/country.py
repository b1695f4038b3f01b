"""What a shop in a given country most likely wants. Its owner sees each suggestion before it is saved."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from babel.numbers import get_territory_currencies

# The EU, with its regions that have codes of their own, and the rest of the European Economic Area.
_EEA = (
    "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK "
    "AX GF GP MF MQ RE YT IS LI NO"
)
_PRESETS = {"CN": "china", "GB": "uk", "US": "us"} | dict.fromkeys(_EEA.split(), "eu")
_USUAL_PRESET = "us"  # it rests on no country's law

# Where the time zone database lists a remote zone first, or does not list the country.
_MAIN_ZONES = {
    "AC": "Atlantic/St_Helena",
    "AU": "Australia/Sydney",
    "BR": "America/Sao_Paulo",
    "CA": "America/Toronto",
    "RU": "Europe/Moscow",
    "TA": "Atlantic/St_Helena",
    "UA": "Europe/Kyiv",
    "UZ": "Asia/Tashkent",
    "XK": "Europe/Belgrade",
}


@dataclass(frozen=True)
class Suggestion:
    currency: str
    zones: list[str]  # all of the country's, the likeliest first
    preset: str
    has_own_preset: bool


def suggestion_for(country: str) -> Suggestion:
    currencies = get_territory_currencies(country)
    main = [_MAIN_ZONES[country]] if country in _MAIN_ZONES else []
    return Suggestion(
        # Where a neighbour's is legal too, a country's own starts with its code.
        currency=next((code for code in currencies if code.startswith(country)), currencies[0]),
        zones=list(dict.fromkeys(main + _zones().get(country, []))),
        preset=_PRESETS.get(country, _USUAL_PRESET),
        has_own_preset=country in _PRESETS,
    )


@cache
def _zones() -> dict[str, list[str]]:
    zones: dict[str, list[str]] = {}
    for line in (files("tzdata") / "zoneinfo" / "zone.tab").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            country, _, zone, *_ = line.split("\t")
            zones.setdefault(country, []).append(zone)
    return zones
