"""When staff are at the desk. Pure: the time and the zone are arguments."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from deskhand.errors import Invalid
from deskhand.languages import YEAR_FIRST, any_of

_TO = rf"\s*(?:-|–|—|~|\.\.|{any_of('dates', 'until')})\s*"
_TIME = r"(\d{1,2})(?:[:.](\d\d))?\s*(am|pm)?"
_LONGEST_HOLIDAY = timedelta(days=366)


class Hours(BaseModel):
    # Monday first. A span whose end is not after its start runs past midnight. No spans at all: always open.
    week: tuple[tuple[tuple[time, time], ...], ...] = ((),) * 7
    holidays: tuple[tuple[date, date], ...] = ()

    @classmethod
    def parse(cls, days: Sequence[str], holidays: str) -> Self:
        """From what staff type: "9:00-12:00, 13:00-18:00" for a day, and dates or ranges of them."""
        week = tuple(tuple(map(_span, _pieces(day))) for day in days)
        return cls(week=week, holidays=tuple(sorted(map(_holiday, _pieces(holidays)))))

    def next_opening(self, now: datetime, zone: ZoneInfo) -> datetime | None:
        """None while the desk is open."""
        week = self.week if any(self.week) else (((time(), time()),),) * 7
        day = now.astimezone(zone).date() - timedelta(days=1)  # yesterday's night shift may still be on
        while True:
            if not any(first <= day <= last for first, last in self.holidays):
                for opens, closes in sorted(week[day.weekday()]):
                    start = datetime.combine(day, opens, zone)
                    end = datetime.combine(day + timedelta(days=closes <= opens), closes, zone)
                    if now < end:
                        return start.astimezone(UTC) if now < start else None
            day += timedelta(days=1)


def _pieces(text: str) -> list[str]:
    pieces = re.split(r"[,;、\n]", unicodedata.normalize("NFKC", text).lower())
    return [piece.strip() for piece in pieces if piece.strip()]


def _span(text: str) -> tuple[time, time]:
    def clock(hour: str, minute: str | None, half: str | None) -> time:
        if int(hour) > (12 if half else 24):
            raise ValueError
        return time(int(hour) % 12 + 12 * (half == "pm") if half else int(hour) % 24, int(minute or 0))

    found = re.fullmatch(_TIME + _TO + _TIME, text)
    # "9-5" could end in the afternoon or at dawn.
    if found and (found[5] or found[6] or int(found[4]) > int(found[1])):
        with suppress(ValueError):
            return clock(*found.groups()[:3]), clock(*found.groups()[3:])
    raise Invalid("bad_hours", text=text)


def _holiday(text: str) -> tuple[date, date]:
    with suppress(ValueError):
        if found := re.fullmatch(f"{YEAR_FIRST}(?:{_TO}{YEAR_FIRST})?", text):
            numbers = [int(number) for number in found.groups() if number]
            first, last = date(*numbers[:3]), date(*numbers[-3:])
            if timedelta() <= last - first <= _LONGEST_HOLIDAY:
                return first, last
    raise Invalid("bad_holiday", text=text)
