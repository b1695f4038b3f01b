"""Reads amounts of money and shares."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Annotated

from babel.numbers import get_currency_precision, list_currencies

from deskhand.assistant.guardrails.figure import Fact, Figure, Reader
from deskhand.assistant.guardrails.numerals import IN_DIGITS, NUMBER, NUMERALS, TO, value_of
from deskhand.assistant.word_lists import (
    FLAGS,
    NEVER,
    WORD_EDGE,
    Pattern,
    WordList,
    Words,
    any_word,
    captured,
    capturing,
    load_merged,
    meanings,
)


class Amounts(WordList):
    currencies: dict[str, Words]
    never_before_number: Pattern = NEVER
    before_number_in_words: Pattern = NEVER
    scale: Pattern = NEVER
    not_money: Pattern = NEVER
    repeated_currency: Pattern = NEVER
    idioms: Pattern = NEVER
    one: Pattern = NEVER
    nationality: Pattern = NEVER
    not_after_currency: Pattern = NEVER
    fraction: Annotated[Pattern, capturing("tenths", "hundredths")] = NEVER
    hundredths: Pattern = NEVER
    tenths: Pattern = NEVER
    percent: Pattern = NEVER
    percent_first: Pattern = NEVER
    discount: Pattern = NEVER
    share_paid: Pattern = NEVER


_WORDS = load_merged("claims/amounts", Amounts, number=NUMBER)
_SYMBOLS = {
    "$": "USD CAD AUD NZD HKD SGD TWD MXN", "us$": "USD", "ca$": "CAD", "c$": "CAD", "a$": "AUD",
    "au$": "AUD", "nz$": "NZD", "hk$": "HKD", "s$": "SGD", "nt$": "TWD",
    "¥": "CNY JPY", "cn¥": "CNY", "jp¥": "JPY", "€": "EUR", "£": "GBP", "₹": "INR", "₩": "KRW",
    "r$": "BRL", "zł": "PLN", "kr": "SEK NOK DKK ISK",
}  # fmt: skip
_CURRENCIES = {name: codes.split() for name, codes in (_SYMBOLS | meanings(_WORDS.currencies)).items()}
_CURRENCIES |= {code.lower(): [code] for codes in _CURRENCIES.values() for code in codes}
# Other codes count only in capitals, because some are words: "try 3", "top 10", "all 20".
CODES = frozenset(list_currencies())
_CURRENCY = rf"(?: {any_word(_CURRENCIES)} | (?-i: (?=[A-Z]{{3}}) {any_word(sorted(CODES))} ) )"

_CURRENCY_FIRST = re.compile(
    rf"""
    (?<![\w-](?=[a-z])) (?! {_WORDS.never_before_number} )
        (?P<currency> {_CURRENCY} ) [ ]? [$¥€£]? [ ]? -?
    (?P<number> {IN_DIGITS} {_WORDS.scale}? | (?: (?<=[$¥€£]) | {_WORDS.before_number_in_words} ) {NUMBER} )
    (?: [-~] (?P<other> {IN_DIGITS} ) (?! [ -]? {_WORDS.not_money} ) )?
    (?: [ ]? (?P<repeated> {_WORDS.repeated_currency}
        | (?-i: USD | CAD | AUD | CNY | RMB | JPY ) \b (?! [ ]?\d ) ) )?
    """,
    FLAGS,
)
_CURRENCY_LAST = re.compile(
    rf"""
    (?! {_WORDS.idioms} )
    (?: (?P<other> {NUMBER} ) {TO} )?
        (?P<number> {NUMBER} | (?P<one> {_WORDS.one} ) ) {NUMERALS.or_more}? [ -]?
    (?: {_WORDS.nationality} [ ] )?
    (?P<currency> {_CURRENCY} ) (?! (?<=[a-z])[a-z] | {_WORDS.not_after_currency} )
    {_WORDS.fraction}?
    """,
    FLAGS,
)
_SMALL_CHANGE = re.compile(
    rf"(?P<number> {NUMBER} ) [ ]? (?: {_WORDS.hundredths} | (?P<tenths> {_WORDS.tenths} ) )", FLAGS
)
_SHARE = re.compile(
    rf"""
      (?: (?P<other> {NUMBER} ) {TO} )? (?P<number> {NUMBER} ) [ ]? (?: % | {_WORDS.percent} )
          (?P<off> [ ] {_WORDS.discount} )?
    | {_WORDS.percent_first} (?P<after> {NUMBER} )
    | (?P<price> {NUMBER} ) [ ]? {_WORDS.share_paid}
    """,
    FLAGS,
)

_GROUPED = r"[1-9]\d{0,2} (?P<gap> [.' ] ) \d{3} (?: (?P=gap) \d{3} ){0,4}"
_OTHER_SPELLING = re.compile(
    rf"""
    (?<![\w#]) (?<!\d[.,:/'-]) (?<![x×][ ])
    (?: (?P<whole> {_GROUPED} ) (?: [.,] (?P<part> \d\d? ) )? | (?P<short> \d{{1,12}} ) , (?P<cents> \d\d? ) )
    (?! \d | [.,]\d )
    """,
    FLAGS,
)
_BEFORE_MONEY = re.compile(rf"{WORD_EDGE} {_CURRENCY} [ ]? \Z", FLAGS)
_AFTER_MONEY = re.compile(rf"[ ]? (?: % | {_CURRENCY} {WORD_EDGE} )", FLAGS)
_THREE_DECIMALS = re.compile("|".join(code for code in sorted(CODES) if get_currency_precision(code) == 3))


def with_decimal_points(text: str) -> str:
    """1.234,50, 1 234,50 and 1'234.50 as 1234.50. What could be two numbers needs a currency beside it."""

    def respell(found: re.Match[str]) -> str:
        start, end = found.span()
        currency = _BEFORE_MONEY.search(text, max(0, start - 12), start) or _AFTER_MONEY.match(text, end)
        part = found["part"] or found["cents"] or ""
        if (
            found["gap"] == "." and not part
        ):  # 1.250 is one and a quarter of a dinar, of a dollar or of a cent
            is_amount = currency is not None and not (
                _THREE_DECIMALS.search(currency[0]) or currency[0].strip() in "$%"
            )
        else:
            is_amount = currency is not None or found["gap"] == "'" or (len(part) == 2 and "," in found[0])
        whole = "".join(filter(str.isdigit, found["whole"] or found["short"]))
        return f"{whole}.{part}".rstrip(".") if is_amount else found[0]

    return _OTHER_SPELLING.sub(respell, text)


def amount(text: str, value: Decimal | None, currencies: list[str]) -> Figure:
    """With no currency it is an amount in whichever one the other side names."""
    named: list[Fact] = [("amount", value, code) for code in currencies]
    unnamed, any_currency = ("amount", value, None), ("amount", value)
    needs = (*named, unnamed) if named else (any_currency,)
    return Figure("amount", text, needs, (*(named or [unnamed]), any_currency, ("number", value)))


def share(text: str, percent: Decimal | None) -> Figure:
    return Figure("share", text, (("share", percent),), (("share", percent), ("number", percent)))


def _currencies(name: str) -> list[str]:
    return _CURRENCIES.get(name.lower(), [name.upper()])


def _read_amount(found: re.Match[str], today: date) -> Iterator[Figure]:
    parts = captured(found)
    currencies = _currencies(parts["currency"])
    if repeated := parts.get("repeated"):
        currencies = [code for code in currencies if code in _currencies(repeated)] or ["?"]
    value = Decimal(1) if "one" in parts else value_of(parts["number"])
    for part, per_unit in (("tenths", 10), ("hundredths", 100)):
        if value is not None and part in parts:
            value += (value_of(parts[part]) or Decimal(0)) / per_unit
    yield amount(found[0], value, currencies)
    if "other" in parts:
        yield amount(found[0], value_of(parts["other"]), currencies)


def _read_small_change(found: re.Match[str], today: date) -> Iterator[Figure]:
    value = value_of(found["number"])
    yield amount(found[0], value and value / (10 if found["tenths"] else 100), [])


def _read_share(found: re.Match[str], today: date) -> Iterator[Figure]:
    if found["price"]:
        # In hundredths or in tenths: 95 and 9.5 are both 95% of the price, which is 5% off.
        price = value_of(found["price"]) or Decimal(0)
        percent = price * 10 if price < 10 else price
        facts = (("share", percent), ("paid share", percent))
        yield Figure("share", found[0], facts, facts)
        return
    for numeral in filter(None, found.group("number", "other", "after")):
        value = value_of(numeral)
        if found["off"] and value is not None:
            facts = (("share", value), ("paid share", 100 - value))
            yield Figure("share", found[0], facts, facts)
        else:
            yield share(found[0], value)


READERS: list[Reader] = [
    (_CURRENCY_FIRST, _read_amount),
    (_CURRENCY_LAST, _read_amount),
    (_SMALL_CHANGE, _read_small_change),
    (_SHARE, _read_share),
]
