"""Running totals: for each day, for the last minutes, and for all time.

Logs are counted off the reply's path, each event exactly once however many processes count.
"""

import json
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo
from itertools import compress

from deskhand.config.current import Config
from deskhand.conversations.backlog import Unread, backlog
from deskhand.conversations.events import Event
from deskhand.conversations.log import Conversations
from deskhand.insights.counting import EventCounter
from deskhand.insights.figures import Figures
from deskhand.store import Transaction, keys
from deskhand.store.lua import Script

MOST_DAYS = 3660

OnCounted = Callable[[str, Sequence[Event]], Awaitable[None]]  # hears of each event once

# These are opened through another figure, so they keep no list of their conversations.
_UNLISTED = ("version|", "refunded|", "tool_calls|", "tokens|", "cost", "first_reply_ms", "staff_reply_ms")

_COUNT = Script(__file__, "count")


@dataclass(frozen=True)
class Totals:
    conversations: Conversations
    config: Config
    on_counted: OnCounted | None = None

    async def catch_up(self) -> None:
        if not await self._count_backlog():  # the process that got there first may have read less
            await self._count_backlog()

    async def by_day(self, first: date, last: date) -> dict[date, Figures]:
        await self.catch_up()
        days = _days(first, last)
        records = await self._read([keys.TOTALS_OF_DAY(day.isoformat()) for day in days])
        return {day: Figures.adding([record]) for day, record in zip(days, records, strict=True)}

    async def ever(self) -> Figures:
        await self.catch_up()
        return Figures.adding(await self._read([keys.TOTALS_EVER]))

    async def last_minutes(self, minutes: int) -> Figures:
        await self.catch_up()
        return Figures.adding(await self._read([_minute(time.time() - 60 * n) for n in range(minutes)]))

    async def conversations_in(
        self, figure: str, first: date, last: date, skip: int, count: int
    ) -> list[str]:
        """The ids of the conversations that added to a figure, the latest first."""
        found: dict[str, None] = {}
        for day in reversed(_days(first, last)):
            ids = await self.conversations.store.zrevrange(keys.TERM(f"{figure}@{day}"), 0, skip + count - 1)
            found |= dict.fromkeys(ids)
            if len(found) >= skip + count:
                break
        return list(found)[skip : skip + count]

    async def _read(self, hashes: Sequence[str]) -> list[dict[str, str]]:
        async with self.conversations.store.pipeline(transaction=False) as pipe:
            for name in hashes:
                pipe.hgetall(name)
            return list(await pipe.execute())

    async def _count_backlog(self) -> bool:
        """False if another process counted any of it first."""
        store, zone = self.conversations.store, (await self.config.current()).timezone
        overtaken = False
        async for batch in backlog(store, keys.UNCOUNTED, "counted_to", "tally"):
            async with store.pipeline(transaction=False) as pipe:
                for unread in batch:
                    _count(pipe, unread, zone)
                counted = await pipe.execute()
            overtaken |= 0 in counted
            for unread in compress(batch, counted):
                if self.on_counted:
                    await self.on_counted(unread.conversation_id, unread.events)
        return not overtaken


def _count(pipe: Transaction, unread: Unread, zone: tzinfo) -> None:
    counter = EventCounter.model_validate_json(unread.noted or "{}")
    changes: Counter[tuple[str, str, int]] = Counter()
    listed: dict[str, str] = {}
    for at, name, amount in (count for event in unread.events for count in counter.counts(event) if count[2]):
        day = at.astimezone(zone).date().isoformat()
        changes[keys.TOTALS_OF_DAY(day), name, 0] += amount
        changes[keys.TOTALS_EVER, name, 0] += amount
        changes[_minute(at.timestamp()), name, keys.TOTALS_OF_MINUTE.seconds] += amount
        if not name.startswith(_UNLISTED):
            listed[f"{name}@{day}"] = str(at.timestamp()) if amount > 0 else ""
    rows = [
        (hash_, name, str(amount), seconds) for (hash_, name, seconds), amount in changes.items() if amount
    ]
    records = counter.model_dump_json(), json.dumps(rows), json.dumps(listed)
    _COUNT(pipe, unread.conversation_id, unread.after, unread.last_id, *records)


def _minute(moment: float) -> str:
    return keys.TOTALS_OF_MINUTE(str(int(moment // 60)))


def _days(first: date, last: date) -> list[date]:
    return [first + timedelta(days=n) for n in range(min((last - first).days + 1, MOST_DAYS))]
