"""Reads lengths of time."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Literal

from deskhand.assistant.guardrails.figure import Figure, Reader
from deskhand.assistant.guardrails.numerals import NUMBER, NUMERALS, TO, TO_OR, value_of
from deskhand.assistant.word_lists import (
    FLAGS,
    NEVER,
    WORD_EDGE,
    Pattern,
    WordList,
    Words,
    any_word,
    load_merged,
    meanings,
)

Unit = Literal["minutes", "hours", "days", "weeks", "fortnights", "months", "years"]

_DAY = 24 * 60
_MINUTES: dict[Unit, int] = {
    "minutes": 1,
    "hours": 60,
    "days": _DAY,
    "weeks": 7 * _DAY,
    "fortnights": 14 * _DAY,
    "months": 30 * _DAY,
    "years": 360 * _DAY,  # so that twelve months make one
}


class Periods(WordList):
    units: dict[Unit, Pattern]
    counts: dict[Decimal, Words] = {}
    and_a_half: Pattern = NEVER
    measure_word: Pattern = NEVER
    before_unit: Pattern = NEVER
    two_counts: Pattern = NEVER
    calendar_year: Pattern = NEVER
    idioms: Pattern = NEVER


_WORDS = load_merged("claims/periods", Periods)
_COUNTS = meanings(_WORDS.counts)
_UNIT = " | ".join(f"(?P<{unit}> {names} )" for unit, names in _WORDS.units.items())
_PERIOD = re.compile(
    rf"""
    (?! {_WORDS.calendar_year} )
    (?: (?<!\w-) (?P<other> {NUMBER} ) {TO_OR} )?
    (?P<number> {NUMBER} | {WORD_EDGE} {any_word(_COUNTS)} (?! (?<=\w) [^ ] ) )
    (?P<half> {_WORDS.and_a_half} )? \)? \+? [ -]? {_WORDS.measure_word}? {NUMERALS.or_more}?
    {_WORDS.before_unit}{{0,2}}
    (?: {_UNIT} ) (?![a-z])
    """,
    FLAGS,
)
_IDIOM = re.compile(_WORDS.idioms, FLAGS)
_RANGE = re.compile(rf"\d {TO} \d", FLAGS)
_TWO_COUNTS = re.compile(_WORDS.two_counts, FLAGS)


def period(text: str, value: Decimal | None, unit: Unit) -> Figure:
    length = ("period", value and value * _MINUTES[unit])
    return Figure("period", text, (length,), (length,))


def _read_period(found: re.Match[str], today: date) -> Iterator[Figure]:
    unit = next(unit for unit in _WORDS.units if found[unit])
    idioms = _IDIOM.finditer(found.string, max(0, found.start() - 8), found.end())
    if any(idiom.end() == found.end() for idiom in idioms):
        return
    number = found["number"].lower()
    numerals = list(number) if _TWO_COUNTS.fullmatch(number) else [number]
    values = [_COUNTS.get(each) or value_of(each) for each in filter(None, [found["other"], *numerals])]
    if found["other"] and (values[0] or 0) >= (values[-1] or 0) and _RANGE.search(found[0]):
        values = [None]  # "7 to 5 days" is no range, though both its ends may be in a record
    for value in values:
        yield period(found[0], value + Decimal("0.5") if value and found["half"] else value, unit)


READERS: list[Reader] = [(_PERIOD, _read_period)]
