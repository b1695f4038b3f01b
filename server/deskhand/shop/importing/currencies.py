"""Which currency a file means by "USD", "US$", "€" or "美元"."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from babel.core import get_global
from babel.numbers import get_currency_name, get_currency_symbol, get_territory_currencies, is_currency

from deskhand.errors import Invalid

# What signs mean at home. Babel knows that too, but only by loading every locale, which takes 100 MB.
_AT_HOME = {
    "$": "USD ARS AUD BRL CAD CLP COP HKD MXN NZD SGD TWD UYU XCD",
    "¥": "CNY JPY",
    "元": "CNY HKD TWD",
    "KR": "DKK ISK NOK SEK",
    "RS": "INR LKR NPR PKR",
    **{
        "RMB": "CNY",
        "NTD": "TWD",
        "円": "JPY",
        "C$": "CAD",
        "S$": "SGD",
        "ZŁ": "PLN",
        "KČ": "CZK",
        "FT": "HUF",
    },
    **{"RM": "MYR", "RP": "IDR", "R": "ZAR", "₽": "RUB", "฿": "THB", "₺": "TRY", "₴": "UAH", "₦": "NGN"},
}
_USUALLY = {"元": "CNY"}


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
    has_sign = get_currency_symbol(default, "en") != default or any(default in c for c in _AT_HOME.values())
    return frozenset(meant | {default} if not has_sign and (not meant or sign in "$£") else meant)


@cache
def _signs() -> dict[str, set[str]]:
    in_use = {code for land in get_global("territory_currencies") for code in get_territory_currencies(land)}
    abroad = {
        _folded(sign): {code}
        for code in sorted(in_use)
        for sign in (
            code,
            get_currency_symbol(code, "en"),
            get_currency_symbol(code, "zh"),
            get_currency_name(code, locale="zh"),
        )
    }
    return abroad | {sign: set(codes.split()) for sign, codes in _AT_HOME.items()}


def _folded(mark: str) -> str:
    return unicodedata.normalize("NFKC", mark[:50]).upper().replace(" ", "").rstrip(".")
