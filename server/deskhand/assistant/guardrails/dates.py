"""Reads dates and times of day."""

import re
from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from deskhand.assistant.guardrails.figure import ALREADY_READ, Fact, Figure, Reader
from deskhand.assistant.guardrails.numerals import NUMERALS, START, TO_OR, whole_value_of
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

_Date = Annotated[Pattern, capturing("year", "month", "day", "last")]
_Month = Annotated[int, Field(ge=1, le=12)]
_Weekday = Annotated[int, Field(ge=1, le=7)]


class Dates(WordList):
    months: dict[_Month, Words] = {}
    before_short_date: Pattern = NEVER
    year_first: list[_Date] = []
    month_first: list[_Date] = []
    day_first: list[_Date] = []
    day_alone: list[_Date] = []
    weekdays: dict[_Weekday, Words]
    short_weekdays: dict[_Weekday, Words] = {}
    not_before_weekday: Pattern = NEVER
    not_after_weekday: Pattern = NEVER
    through: Pattern = NEVER
    days_ahead: dict[int, Words]
    next: Pattern
    next_week: Pattern
    weekend: Pattern
    end_of_week: Pattern
    end_of_month: Pattern
    event: Pattern
    event_today: Pattern
    courtesy: Pattern
    am: Pattern = NEVER
    pm: Pattern = NEVER
    morning: Pattern = NEVER
    midday: Pattern = NEVER
    after_midday: Pattern = NEVER
    hour_in_words: Pattern = NEVER
    o_clock: Annotated[Pattern, capturing("minute", "half_past")] = NEVER


_WORDS = load_merged("claims/dates", Dates, start=START, to=TO_OR)
_MONTHS = meanings(_WORDS.months)
_WEEKDAYS, _SHORT_WEEKDAYS = meanings(_WORDS.weekdays), meanings(_WORDS.short_weekdays)
_DAYS_AHEAD = meanings(_WORDS.days_ahead)

_DATES = [
    rf"""{START} (?<!\w-) (?P<year> (?:19|20)\d\d ) [-/.] (?P<month> \d\d? ) [-/.] (?P<day> \d\d? )
        (?: T | (?! \d | -\d ) )""",
    rf"{START} (?P<either> \d\d? ) [-/.] (?P<day> \d\d? ) [-/.] (?P<year> (?:19|20)\d\d ) \b",
    rf"{_WORDS.before_short_date} (?P<either> \d\d? ) / (?P<day> \d\d? ) (?![\d/])",
    *_WORDS.year_first,
    *_WORDS.month_first,
    *_WORDS.day_first,
    *_WORDS.day_alone,
]
_CLOCK = re.compile(
    rf"""
    (?P<part> {_WORDS.morning} | (?P<midday> {_WORDS.midday} ) | (?P<late> {_WORDS.after_midday} ) )? [ ]?
    (?: {START} (?P<hour> \d\d? )
          (?: : (?P<minute> \d\d ) (?: :\d\d (?:\.\d+)? )? (?: Z | \+\d\d:\d\d )? (?!\d)
            | (?= [ ]? (?: {_WORDS.am} | {_WORDS.pm} ) ) )
          (?: [ ]? (?P<half> {_WORDS.am} | (?P<pm> {_WORDS.pm} ) ) )?
      | (?P<o_clock> (?(part) (?: \d\d? | {_WORDS.hour_in_words} ) | {START} \d\d? ) ) {_WORDS.o_clock} )
    """,
    FLAGS,
)

_WEEKDAY = rf"{WORD_EDGE} {any_word(_WEEKDAYS)} {WORD_EDGE} (?! {_WORDS.not_after_weekday} )"
_ANY_WEEKDAY = rf"{_WEEKDAY} | {WORD_EDGE} {any_word(_SHORT_WEEKDAYS)} {WORD_EDGE}"
_OPEN_DAYS = re.compile(
    rf"""(?P<first> {_ANY_WEEKDAY} ) [ ]? (?: [-~] | {NUMERALS.to} | {_WORDS.through} ) [ ]?
        (?P<last> {_ANY_WEEKDAY} )""",
    FLAGS,
)
_RELATIVE = re.compile(
    rf"""
      (?P<named> {any_word(_DAYS_AHEAD)} )
    | (?P<next> {_WORDS.next} )? (?<!\d) (?! {_WORDS.not_before_weekday} ) (?P<weekday> {_WEEKDAY} )
    | (?P<week> {_WORDS.next_week} )
    | (?P<weekend> {_WORDS.weekend} )
    | (?P<end_of_week> {_WORDS.end_of_week} )
    | (?P<end_of_month> {_WORDS.end_of_month} )
    """,
    FLAGS,
)
# "Tomorrow" is a claim only where something is to happen then; "today" is mostly politeness.
_EVENT = re.compile(_WORDS.event, FLAGS)
_EVENT_TODAY = re.compile(_WORDS.event_today, FLAGS)
_COURTESY = re.compile(_WORDS.courtesy, FLAGS)
_CLAUSE_END = re.compile(r"[,;!?。]")


def _month(text: str) -> int:
    named = (month for start, month in _MONTHS.items() if text.lower().startswith(start))
    return next(named, 0) or whole_value_of(text)


def _on(year: int | None, month: int | None, day: int | None) -> tuple[tuple[Fact, ...], tuple[Fact, ...]]:
    exact, any_year, any_month = ("date", year, month, day), ("date", month, day), ("date", day)
    needs = (exact, ("date", None, month, day)) if year else (any_year,) if month else (any_month,)
    return needs, (exact, any_year, any_month, ("number", year))


def facts_of(day: date) -> tuple[Fact, ...]:
    return _on(day.year, day.month, day.day)[1][:3]


def _read_date(found: re.Match[str], today: date) -> Iterator[Figure]:
    parts = {
        name: (_month if name == "month" else whole_value_of)(text) for name, text in captured(found).items()
    }
    year = parts.get("year")
    for day in (parts.get("day"), parts.get("last")):
        if day is None:
            continue
        needs, gives = _on(year, parts.get("month", parts.get("either")), day)
        if "either" in parts:  # 03/04 is March in one country and April in another
            swapped = _on(year, day, parts["either"])
            needs, gives = needs + swapped[0], gives + swapped[1]
        yield Figure("date", found[0], needs, gives)


def _read_clock(found: re.Match[str], today: date) -> Iterator[Figure]:
    parts = captured(found)
    hour = whole_value_of(parts.get("hour") or parts["o_clock"])
    minute = 30 if "half_past" in parts else whole_value_of(parts.get("minute", "0"))
    if "half" in parts:
        hour = hour % 12 + (12 if "pm" in parts else 0)
    elif ("late" in parts and hour < 12) or ("midday" in parts and hour < 3):
        hour += 12
    fact = ("time", hour, minute)
    needs = (fact,) if "half" in parts or "part" in parts else (fact, ("time", hour + 12, minute))
    yield Figure("date", found[0].strip(), needs, (fact,))


def _weekday(name: str) -> int:
    """From 0 for Monday, as `date.weekday` counts."""
    return (_WEEKDAYS.get(name.lower()) or _SHORT_WEEKDAYS[name.lower()]) - 1


def _read_open_days(found: re.Match[str], today: date) -> Iterator[Figure]:
    # A fact of its own, or opening hours would ground "it arrives on Friday".
    fact = ("open days", _weekday(found["first"]), _weekday(found["last"]))
    yield Figure("date", found[0], (fact,), (fact,))


def _read_relative(found: re.Match[str], today: date) -> Iterator[Figure]:
    text, start, end = found.string, found.start(), found.end()
    before, after = text[max(0, start - 80) : start], text[end : end + 80]
    monday = 7 - today.weekday()
    if found["named"]:
        offsets = [_DAYS_AHEAD[found["named"].lower()]]
    elif found["week"]:
        offsets = list(range(monday, monday + 7))
    elif found["weekend"]:
        offsets = [monday - 2, monday - 1]
    elif found["end_of_week"]:
        offsets = list(range(monday))
    elif found["end_of_month"]:
        offsets = list(range(monthrange(today.year, today.month)[1] - today.day + 1))
    else:
        ahead = (_weekday(found["weekday"]) - today.weekday()) % 7
        offsets = (
            [monday + _weekday(found["weekday"]), ahead or 7]
            if found["next"]
            else [ahead, ahead or 7, ahead - 7]
        )
    days = [_on(day.year, day.month, day.day) for day in (today + timedelta(offset) for offset in offsets)]

    if offsets == [0]:
        clause = _CLAUSE_END.split(before)[-1] + _CLAUSE_END.split(after)[0]
        promised = bool(_EVENT_TODAY.search(clause)) and not _COURTESY.search(clause)
    elif found["weekday"] and ALREADY_READ in (before.rstrip(" ,(")[-1:], after.lstrip(" ,(")[:1]):
        promised = False  # "Wednesday, Dec 23": the date beside it has been checked
    else:
        promised = bool(_EVENT.search(before + after)) or len(before + after) < 12
    said = ("said", found[0].lower())
    needs = (said, *(fact for day in days for fact in day[0])) if promised else ()
    is_one_day = found["named"] or found["weekday"]
    yield Figure("date", found[0], needs, days[0][1] if promised and is_one_day else (said,))


READERS: list[Reader] = [
    *((re.compile(pattern, FLAGS), _read_date) for pattern in _DATES),
    (_OPEN_DAYS, _read_open_days),
    (_RELATIVE, _read_relative),
    (_CLOCK, _read_clock),
]
