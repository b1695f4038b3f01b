"""Numbers, in digits or in words: the patterns that find them, and their values."""

import re
from contextlib import suppress
from decimal import Decimal
from typing import Literal

import cn2an
from pydantic import Field, ValidationInfo, field_validator
from text_to_num import alpha2digit, text2num

from deskhand.assistant.word_lists import (
    FLAGS,
    NEVER,
    Pattern,
    WordList,
    Words,
    any_word,
    load,
    meanings,
    merged,
)
from deskhand.languages import Language


class Numerals(WordList):
    library: Literal["text2num", "cn2an"]
    in_words: Pattern
    standing_alone: Pattern
    scales: dict[int, Words] = {}
    scale_after_digits: Pattern = NEVER
    multipliers: dict[int, Words] = {}
    decimal_point: Words = []
    ordinal_ending: Pattern = NEVER
    or_more: Pattern = NEVER
    to: Pattern
    or_: Pattern = Field(alias="or")

    @field_validator("library")
    @classmethod
    def _knows_the_language(cls, library: str, info: ValidationInfo) -> str:
        if library == "text2num" and info.context:
            alpha2digit("", info.context.language)  # raises ValueError if it does not
        return library


_BY_LANGUAGE = load("claims/numerals", Numerals)
NUMERALS = merged(_BY_LANGUAGE.values())

IN_DIGITS = r"(?: \d{1,3} (?: ,\d{2,3} ){0,4} ,\d{3} (?!\d) | \d{1,40}+ ) (?: \.\d{1,12}+ )?+"
# It cannot start inside an id or another number.
START = r"(?<![\w#]) (?<!\d[.])"
NUMBER = rf"(?: {START} {IN_DIGITS} {NUMERALS.scale_after_digits}? | {NUMERALS.in_words} )"
TO = rf"[ ]? (?: [-~] | {NUMERALS.to} ) [ ]?"
TO_OR = rf"[ ]? (?: [-~—] | {NUMERALS.to} | {NUMERALS.or_} ) [ ]?"

_SCALES = meanings(NUMERALS.scales)
_SCALED = re.compile(rf"(?P<digits> \d[\d,.]* ) [ ]? (?P<scale> {any_word(_SCALES)} )?", FLAGS)
_ORDINAL_ENDING = re.compile(rf"{NUMERALS.ordinal_ending} \Z", FLAGS)
_UNREADABLE = (ValueError, ArithmeticError, LookupError)


def value_of(numeral: str) -> Decimal | None:
    """None for what only looks like a numeral."""
    numeral = numeral.lower()
    if numeral in _SCALES:
        return Decimal(_SCALES[numeral])
    if scaled := _SCALED.fullmatch(numeral):
        with suppress(*_UNREADABLE):
            return Decimal(scaled["digits"].replace(",", "")) * _SCALES.get(scaled["scale"], 1)
    for language, numerals in _BY_LANGUAGE.items():
        with suppress(*_UNREADABLE):
            if numerals.library == "cn2an":
                return Decimal(str(cn2an.cn2an(numeral, "normal")))
            return _by_text2num(numeral, language, numerals)
    return None


def whole_value_of(numeral: str) -> int:
    """Of an ordinal too, as in a date. 0 for what only looks like a numeral."""
    numeral = numeral.lower()
    for language, numerals in _BY_LANGUAGE.items():
        if numerals.library == "text2num":
            numeral = alpha2digit(numeral, language, 0)
    return int(value_of(_ORDINAL_ENDING.sub("", numeral)) or 0)


def _by_text2num(numeral: str, language: Language, numerals: Numerals) -> Decimal:
    for word, times in meanings(numerals.multipliers).items():
        if numeral.endswith(word):
            count = numeral.removesuffix(word).strip(" -")
            return times * (_by_text2num(count, language, numerals) if count else Decimal(1))
    whole, *fraction = re.split(f" {any_word(numerals.decimal_point)} ", numeral, maxsplit=1)
    decimals = "".join(str(text2num(word, language)) for word in "".join(fraction).split())
    return Decimal(f"{text2num(whole, language)}.{decimals or 0}")
