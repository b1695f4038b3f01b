"""Running totals: for each day, for the last minutes, and for all time.

Logs are counted off the reply's path, each event exactly once however many processes count.
"""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo
from itertools import compress

from deskhand.config.current import Config
from deskhand.conversations.backlog import Unread, backlog
from deskhand.conversations.events import Event
from deskhand.conversations.log import Conversations
from deskhand.insights.figures import Figures
from deskhand.insights.filing import Filing, Tally, figures_of_day, minute_key
from deskhand.insights.recount import recount
from deskhand.pacing import paced
from deskhand.store import Transaction, keys
from deskhand.store.lua import Script

MOST_DAYS = 3660

OnCounted = Callable[[str, Sequence[Event]], Awaitable[None]]  # hears of each event once

# A field beside the figures for all time, set once an earlier release's conversations are queued again.
_RECOUNT_QUEUED = "recount_queued"
_AT_ONCE = 1000

_COUNT = Script(__file__, "count")


@dataclass(frozen=True)
class Totals:
    conversations: Conversations
    config: Config
    on_counted: OnCounted | None = None

    async def catch_up(self) -> None:
        await self._queue_recount()
        if not await self._count_backlog():  # the process that got there first may have read less
            await self._count_backlog()

    async def by_day(self, first: date, last: date) -> dict[date, Figures]:
        await self.catch_up()
        days = _days(first, last)
        records = await self._read([keys.TOTALS_OF_DAY(day.isoformat()) for day in days])
        return {day: figures_of_day(record, first) for day, record in zip(days, records, strict=True)}

    async def uncounted(self) -> int:
        return int(await self.conversations.store.scard(keys.UNCOUNTED))

    async def ever(self) -> Figures:
        await self.catch_up()
        return Figures.adding(await self._read([keys.TOTALS_EVER]))

    async def last_minutes(self, minutes: int) -> Figures:
        await self.catch_up()
        return Figures.adding(await self._read([minute_key(time.time() - 60 * n) for n in range(minutes)]))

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

    async def _queue_recount(self) -> None:
        store = self.conversations.store
        counted, queued = await store.hmget(keys.TOTALS_EVER, "conversations", _RECOUNT_QUEUED)
        cursor = 0
        while counted and not queued:
            cursor, found = await store.zscan(keys.RECENT, cursor, count=_AT_ONCE)
            if found:
                await store.sadd(keys.UNCOUNTED, *(conversation_id for conversation_id, _ in found))
            if not cursor:
                await store.hset(keys.TOTALS_EVER, _RECOUNT_QUEUED, 1)
                return

    async def _count_backlog(self) -> bool:
        """False if another process counted any of it first."""
        store, zone = self.conversations.store, (await self.config.current()).timezone
        overtaken = False
        async for batch in backlog(store, keys.UNCOUNTED, "counted_to", "tally"):
            async with store.pipeline(transaction=False) as pipe:
                for unread in batch:
                    await self._count(pipe, unread, zone)
                counted = await pipe.execute()
            overtaken |= 0 in counted
            for unread in compress(batch, counted):
                if self.on_counted:
                    await self.on_counted(unread.conversation_id, unread.events)
        return not overtaken

    async def _count(self, pipe: Transaction, unread: Unread, zone: tzinfo) -> None:
        filing = Filing(Tally.model_validate_json(unread.noted or "{}"), zone)
        if filing.tally.began and not filing.tally.first_day:
            await recount(self.conversations, unread, filing)
        async for event in paced(unread.events):
            filing.count(event)
        as_read = unread.after, unread.noted or ""
        _COUNT(pipe, unread.conversation_id, *as_read, unread.last_id, *filing.records())


def _days(first: date, last: date) -> list[date]:
    return [first + timedelta(days=n) for n in range(min((last - first).days + 1, MOST_DAYS))]
