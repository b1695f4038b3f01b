"""The days that a report covers, and those that it is set against."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal, get_args
from zoneinfo import ZoneInfo

from deskhand.errors import Invalid
from deskhand.languages import Language, spell_date

Kind = Literal["daily", "weekly", "monthly", "question"]
KINDS: tuple[Kind, ...] = get_args(Kind)

DAY = timedelta(days=1)
MOST_DAYS = 92
EARLIEST = date(2000, 1, 1)


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    @property
    def days(self) -> list[date]:
        return [self.first + n * DAY for n in range((self.last - self.first).days + 1)]

    def bounds(self, zone: ZoneInfo) -> tuple[datetime, datetime]:
        return datetime.combine(self.first, time(), zone), datetime.combine(self.last + DAY, time(), zone)

    def spell(self, language: Language) -> str:
        return " – ".join(spell_date(day, language) for day in sorted({self.first, self.last}))


def allowed(period: Period, today: date) -> Period:
    if not EARLIEST <= period.first <= period.last <= today or len(period.days) > MOST_DAYS:
        raise Invalid("bad_period", days=MOST_DAYS)
    return period


def period_to(kind: Kind, last: date) -> Period:
    """For a monthly review, the month that holds that day."""
    if kind == "monthly":
        return Period(last.replace(day=1), last.replace(day=monthrange(last.year, last.month)[1]))
    return Period(last - {"daily": 0, "weekly": 6, "question": 29}[kind] * DAY, last)


def latest_period(kind: Kind, today: date) -> Period:
    """The last one to have ended."""
    return period_to(kind, (today.replace(day=1) if kind == "monthly" else today) - DAY)


def compared(kind: Kind, period: Period) -> tuple[Period, Period, Period]:
    """The period, the one before it, and the same one last year, where 29 February is the 28th."""
    last, length = period.last, period.last - period.first
    year_ago = date(last.year - 1, last.month, min(last.day, monthrange(last.year - 1, last.month)[1]))
    before, last_year = (
        period_to(kind, end) if kind == "monthly" else Period(end - length, end)
        for end in (period.first - DAY, year_ago)
    )
    return period, before, last_year
