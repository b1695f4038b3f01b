"""What admins choose for each kind of report: when it runs, who gets it, and in which language."""

import time as clock
from dataclasses import dataclass
from datetime import datetime, time
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from deskhand.config.current import Config
from deskhand.insights.reports.periods import DAY, KINDS, Kind
from deskhand.languages import FALLBACK, PROFILES, Language
from deskhand.notifications.destinations import Destinations
from deskhand.store import keys

SCHEDULED: tuple[Kind, ...] = ("daily", "weekly", "monthly")


class Schedule(BaseModel):
    on: bool = True
    at: time = time(9)
    weekday: int = Field(0, ge=0, le=6)
    day_of_month: int = Field(1, ge=1, le=28)
    recipients: list[str] = []  # destinations' ids
    language: Language
    goes_by_itself: bool = False

    def last_due(self, kind: Kind, now: datetime, zone: ZoneInfo) -> datetime:
        day = now.astimezone(zone).date()
        while True:
            due = datetime.combine(day, self.at, zone)
            fits = {"weekly": day.weekday() == self.weekday, "monthly": day.day == self.day_of_month}
            # As timestamps, since two times in one zone compare by the wall clock.
            if fits.get(kind, True) and due.timestamp() <= now.timestamp():
                return due
            day -= DAY


@dataclass(frozen=True)
class Schedules:
    config: Config
    destinations: Destinations

    async def all(self, language: Language | None = None) -> dict[Kind, Schedule]:
        """Less any recipient whose destination has been removed. `language` is for those that nobody set."""
        currency = (await self.config.current()).currency
        at_home = (code for code, profile in PROFILES.items() if currency in profile.currencies)
        language = language or next(at_home, FALLBACK)
        schedules = {kind: Schedule(language=language) for kind in KINDS}
        destinations = {destination.id for destination in await self.destinations.all()}
        for kind, record in (await self.config.store.hgetall(keys.REPORT_SCHEDULES)).items():
            schedules[kind] = schedule = Schedule.model_validate_json(record)
            schedule.recipients = [each for each in schedule.recipients if each in destinations]
        return schedules

    async def save(self, kind: Kind, schedule: Schedule) -> None:
        old, timing = (await self.all())[kind], {"on", "at", "weekday", "day_of_month"}
        async with self.config.store.pipeline() as pipe:
            if old.model_dump(include=timing) != schedule.model_dump(include=timing):
                pipe.hset(keys.REPORTS_SETTLED, kind, clock.time())
            await pipe.hset(keys.REPORT_SCHEDULES, kind, schedule.model_dump_json()).execute()

    async def settled(self) -> dict[str, float]:
        """The time up to which each owes nothing: it had fired, or nobody had yet asked about it."""
        stored = await self.config.store.hgetall(keys.REPORTS_SETTLED)
        for kind in SCHEDULED:
            if kind not in stored:
                stored[kind] = clock.time()
                await self.config.store.hsetnx(keys.REPORTS_SETTLED, kind, stored[kind])
        return {kind: float(moment) for kind, moment in stored.items()}
