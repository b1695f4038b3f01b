"""When staff are at the desk. Pure: the time and the zone are arguments."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from deskhand.errors import Invalid
from deskhand.languages import YEAR_FIRST, any_of

_TO = rf"\s*(?:-|–|—|~|\.\.|{any_of('dates', 'until')})\s*"
_TIME = r"(\d{1,2})(?:[:.](\d\d))?\s*(am|pm)?"
_LONGEST_HOLIDAY = timedelta(days=366)

Span = tuple[time, time]
ALL_DAY: Span = time(), time()


class Hours(BaseModel):
    # Monday first. A span whose end is not after its start runs past midnight. No spans at all: always open.
    week: tuple[tuple[Span, ...], ...] = ((),) * 7
    holidays: tuple[tuple[date, date], ...] = ()

    @classmethod
    def parse(cls, days: Sequence[str], holidays: str) -> Self:
        """From text, such as "9:00-12:00, 13:00-18:00" for a day. What could be misread is refused."""
        week = tuple(tuple(map(_span, _pieces(day))) for day in days)
        return cls(week=week, holidays=read_holidays(holidays))

    @property
    def spans_of_days(self) -> tuple[tuple[Span, ...], ...]:
        return self.week if any(self.week) else ((ALL_DAY,),) * 7

    def next_opening(self, now: datetime, zone: ZoneInfo) -> datetime | None:
        """None while the desk is open."""
        day = now.astimezone(zone).date() - timedelta(days=1)  # yesterday's night shift may still be on
        while True:
            if not any(first <= day <= last for first, last in self.holidays):
                for opens, closes in sorted(self.spans_of_days[day.weekday()]):
                    start = datetime.combine(day, opens, zone)
                    end = datetime.combine(day + timedelta(days=closes <= opens), closes, zone)
                    if now < end:
                        return start.astimezone(UTC) if now < start else None
            day += timedelta(days=1)


def read_holidays(text: str) -> tuple[tuple[date, date], ...]:
    """Dates, or ranges of them."""
    return tuple(sorted(map(_holiday, _pieces(text))))


def _pieces(text: str) -> list[str]:
    pieces = re.split(r"[,;、\n]", unicodedata.normalize("NFKC", text).lower())
    return [piece.strip() for piece in pieces if piece.strip()]


def _span(text: str) -> Span:
    if found := re.fullmatch(_TIME + _TO + _TIME, text):
        with suppress(ValueError):
            start, end = _Typed(*found.groups("")[:3]), _Typed(*found.groups("")[3:])
            if _is_certain(start, end):
                return start.clock, end.clock
    raise Invalid("bad_hours", text=text)


class _Typed(NamedTuple):
    hour: str
    minute: str
    half: str  # "am", "pm" or nothing

    @property
    def clock(self) -> time:
        hour = int(self.hour)
        if hour > (12 if self.half else 24):
            raise ValueError
        return time(hour % 12 + 12 * (self.half == "pm") if self.half else hour % 24, int(self.minute or 0))

    @property
    def may_be_pm(self) -> bool:
        return not self.half and 1 <= int(self.hour) <= 12


def _is_certain(start: _Typed, end: _Typed) -> bool:
    """Whether nobody would have meant another half of the day than the one that was read."""
    if not (start.may_be_pm or end.may_be_pm):
        return True
    length = (datetime.combine(date.min, end.clock) - datetime.combine(date.min, start.clock)).seconds
    is_short = 0 < length < 12 * 3600
    if start.half or end.half:  # "9-5pm", and not "1-5pm"
        return is_short
    if start.clock < end.clock:  # "9-12", and not "1-5"
        return not (end.may_be_pm and re.fullmatch("[1-6]", start.hour))
    # "9:00-24:00" and "22:00-02:00", and not "9:00-5:00"
    return not end.may_be_pm or (not start.may_be_pm and (is_short or end.hour.startswith("0")))


def _holiday(text: str) -> tuple[date, date]:
    with suppress(ValueError):
        if found := re.fullmatch(f"{YEAR_FIRST}(?:{_TO}{YEAR_FIRST})?", text):
            numbers = [int(number) for number in found.groups() if number]
            first, last = date(*numbers[:3]), date(*numbers[-3:])
            if timedelta() <= last - first <= _LONGEST_HOLIDAY:
                return first, last
    raise Invalid("bad_holiday", text=text)
