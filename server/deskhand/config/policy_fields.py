"""The policy's settings that are typed as lists of rules, one to a line."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BeforeValidator, Field
from pydantic_settings import NoDecode

from deskhand.config.fields import Currency
from deskhand.errors import setting_fault

Days = Annotated[int, Field(ge=0, le=3650)]
Amount = Annotated[Decimal, Field(ge=0, lt=10**12)]


def label_key(label: str) -> str:
    """Tags and SKUs are compared by this."""
    return " ".join(unicodedata.normalize("NFKC", label).casefold().split())


def _rules(text: str) -> Iterator[str]:
    return filter(None, map(str.strip, re.split(r"[\n,、;]", unicodedata.normalize("NFKC", text))))


def _windows(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    windows: dict[str, tuple[str, str]] = {}
    for rule in _rules(given):
        # The last sign counts, since a tag may be "season:winter".
        place = max(rule.rfind(":"), rule.rfind("="))
        label, days = rule[: max(place, 0)].strip(), rule[place + 1 :].strip()
        if not (label and days.isdecimal()):
            raise setting_fault("bad_window", rule=rule[:60])
        if label_key(label) in windows:
            raise setting_fault("listed_twice", name=label[:60])
        windows[label_key(label)] = label, days
    return dict(windows.values())


def _limits(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    limits: dict[str, tuple[str, str | None]] = {}
    for rule in _rules(given):
        currency, *amounts = re.split(r"[\s:=/]+", rule.upper())
        if not (0 < len(amounts) <= 2 and all(re.fullmatch(r"\d+(\.\d+)?", each) for each in amounts)):
            raise setting_fault("bad_limits", rule=rule[:60])
        if currency in limits:
            raise setting_fault("listed_twice", name=currency[:60])
        limits[currency] = amounts[0], amounts[1] if amounts[1:] else None
    return limits


ReturnWindows = Annotated[dict[str, Days], NoDecode, BeforeValidator(_windows)]
# For one order, and for the shop's day.
CurrencyLimits = Annotated[dict[Currency, tuple[Amount, Amount | None]], NoDecode, BeforeValidator(_limits)]
