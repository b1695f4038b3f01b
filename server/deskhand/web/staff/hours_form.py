"""The week of the opening hours' form. Each day has a mode, and rows of time fields."""

from collections.abc import Iterator, Mapping
from datetime import time
from itertools import pairwise
from typing import NamedTuple

from babel.dates import get_day_names

from deskhand.config.hours import ALL_DAY, Hours, Span
from deskhand.errors import Invalid
from deskhand.languages import LOCALE, Language

_ROWS = 4  # a day that was saved with more shows them all
_MOST_ROWS = 50
_SUGGESTED = time(9), time(17)


class Day(NamedTuple):
    mode: str
    rows: list[Span | None]


def days_shown(hours: Hours) -> list[Day]:
    days = []
    for spans in hours.spans_of_days:
        mode = "closed" if not spans else "all_day" if spans == (ALL_DAY,) else "times"
        rows: list[Span | None] = list(spans) if mode == "times" else [_SUGGESTED]
        days.append(Day(mode, rows + [None] * (_ROWS - len(rows))))
    return days


def read_week(form: Mapping[str, object], language: Language) -> tuple[tuple[Span, ...], ...]:
    names = get_day_names(locale=LOCALE[language])
    week = tuple(_day(form, day, names[day]) for day in range(7))
    if not any(week):  # which is how "always open" is stored
        raise Invalid("hours.never_open")
    return Hours().week if week == Hours().spans_of_days else week


def _day(form: Mapping[str, object], day: int, name: str) -> tuple[Span, ...]:
    match form.get(f"mode_{day}"):
        case "closed":
            return ()
        case "all_day":
            return (ALL_DAY,)
        case "times" if spans := sorted(_spans(form, day, name)):
            for (opens, closes), (reopens, _) in pairwise(spans):
                if closes <= opens or reopens < closes:
                    raise Invalid("hours.overlap", day=name).in_field(f"mode_{day}")
            return tuple(spans)
    raise Invalid("hours.incomplete", day=name).in_field(f"mode_{day}")


def _spans(form: Mapping[str, object], day: int, name: str) -> Iterator[Span]:
    for place in (f"{day}_{row}" for row in range(_MOST_ROWS)):
        typed = [str(form.get(f"{end}_{place}", "")) for end in ("opens", "closes")]
        if not any(typed):
            continue
        try:
            opens, closes = (time(int(text[:2]), int(text[3:5])) for text in typed)
        except ValueError:
            raise Invalid("hours.incomplete", day=name).in_field(f"opens_{place}") from None
        if (is_overnight := closes <= opens) != (f"overnight_{place}" in form):
            code = "hours.ends_first" if is_overnight else "hours.over_a_day"
            raise Invalid(code, day=name, opens=typed[0], closes=typed[1]).in_field(f"closes_{place}")
        yield opens, closes
