"""Which currency a file means by "USD", "US$", "€" or its name."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import yaml
from babel.core import get_global
from babel.numbers import get_currency_name, get_currency_symbol, get_territory_currencies, is_currency

from deskhand.errors import Invalid
from deskhand.languages import FALLBACK

_WRITTEN = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
_AT_HOME = _WRITTEN["at_home"] | {sign: [code] for sign, code in _WRITTEN["only"].items()}
_SIGNED_AT_HOME = {code for codes in _AT_HOME.values() for code in codes}
_USUALLY: dict[str, str] = _WRITTEN["usually"]


def currency_of(marks: Iterable[str], default: str) -> str:
    """The one that all of an order's marks can mean. A sign that several use is first the default's."""
    if not (said := sorted(set(filter(None, marks)))):
        return default
    meant = frozenset.intersection(*(_meanings(mark, default) for mark in said))
    if unknown := [mark for mark in said if not is_mark(mark, default)]:
        raise Invalid("row.bad_currency", value=unknown[0])
    if not meant:
        raise Invalid("row.two_currencies", value=", ".join(said))
    if default in meant:
        return default
    if len(meant) > 1 and said[0] not in _USUALLY:
        raise Invalid("row.unclear_currency", value=said[0])
    return min(meant) if len(meant) == 1 else _USUALLY[said[0]]


def mark_of_column(name: str) -> str:
    """As in "Total (€)"."""
    found = re.search(r"\(([^()]{1,4})\)\s*$", unicodedata.normalize("NFKC", name[-20:]))
    return found[1] if found and _folded(found[1]) in _signs() else ""


def is_mark(text: str, default: str) -> bool:
    return not text or bool(_meanings(text, default))


@lru_cache(maxsize=256)
def _meanings(mark: str, default: str) -> frozenset[str]:
    sign = _folded(mark)
    spellings = sign, sign.rstrip("$¥€£"), sign.replace("$", "D")  # as in CAD$ and SG$
    meant = next((found for each in spellings if (found := _signs().get(each))), set())
    meant = meant or ({sign} if is_currency(sign) else set())  # one that is no longer in use
    # A currency whose sign is not known here may be written in any way that is not surely another's.
    has_sign = default in _SIGNED_AT_HOME or get_currency_symbol(default, FALLBACK) != default
    return frozenset(meant | {default} if not has_sign and (not meant or sign in "$£") else meant)


@cache
def _signs() -> dict[str, set[str]]:
    in_use = {code for land in get_global("territory_currencies") for code in get_territory_currencies(land)}
    abroad = {
        _folded(sign): {code}
        for code in sorted(in_use)
        for sign in (
            code,
            *(get_currency_symbol(code, locale) for locale in _WRITTEN["signs_of"]),
            *(get_currency_name(code, locale=locale) for locale in _WRITTEN["names_of"]),
        )
    }
    return abroad | {sign: set(codes) for sign, codes in _AT_HOME.items()}


def _folded(mark: str) -> str:
    return unicodedata.normalize("NFKC", mark[:50]).upper().replace(" ", "").rstrip(".")
