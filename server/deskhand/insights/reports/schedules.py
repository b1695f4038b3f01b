"""What admins choose for each kind of report: when it runs, who gets it, and in which language."""

import time as clock
from dataclasses import dataclass
from datetime import datetime, time
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from deskhand.insights.reports.periods import DAY, KINDS, Kind
from deskhand.languages import Language
from deskhand.store import Store, keys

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
    store: Store

    async def all(self, language: Language) -> dict[Kind, Schedule]:
        """`language` is for those that nobody has set."""
        stored = await self.store.hgetall(keys.REPORT_SCHEDULES)
        saved = {kind: Schedule.model_validate_json(record) for kind, record in stored.items()}
        return {kind: saved.get(kind) or Schedule(language=language) for kind in KINDS}

    async def save(self, kind: Kind, schedule: Schedule) -> None:
        old, timing = (await self.all(schedule.language))[kind], {"on", "at", "weekday", "day_of_month"}
        async with self.store.pipeline() as pipe:
            if old.model_dump(include=timing) != schedule.model_dump(include=timing):
                pipe.hset(keys.REPORTS_SETTLED, kind, clock.time())
            await pipe.hset(keys.REPORT_SCHEDULES, kind, schedule.model_dump_json()).execute()

    async def settled(self) -> dict[str, float]:
        """The time up to which each owes nothing: it had fired, or nobody had yet asked about it."""
        stored = await self.store.hgetall(keys.REPORTS_SETTLED)
        for kind in SCHEDULED:
            if kind not in stored:
                stored[kind] = clock.time()
                await self.store.hsetnx(keys.REPORTS_SETTLED, kind, stored[kind])
        return {kind: float(moment) for kind, moment in stored.items()}
