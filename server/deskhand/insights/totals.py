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

from docket import Perpetual

from deskhand.config.current import Config
from deskhand.conversations import scripts
from deskhand.conversations.backlog import Unread, backlog
from deskhand.conversations.events import Event
from deskhand.conversations.log import Conversations
from deskhand.conversations.scripts import TERM_PREFIX, UNCOUNTED
from deskhand.insights.figures import Figures
from deskhand.insights.tally import Tally
from deskhand.store import Transaction, key

MOST_DAYS = 3660

OnCounted = Callable[[str, Sequence[Event]], Awaitable[None]]  # hears of each event once

_EVER = key("totals", "ever")
_OFTEN = Perpetual(every=timedelta(seconds=3), automatic=True)
_MINUTES_KEPT = 120
# These are opened through another figure, so they keep no list of their conversations.
_UNLISTED = ("version|", "refunded|", "tool_calls|", "tokens|", "cost", "first_reply_ms", "staff_reply_ms")

# A figure's conversations are search terms, so that erasure finds them.
_COUNT = f"""
local before, last_id, tally, changes, listed = unpack(ARGV)
if (redis.call('HGET', state, 'counted_to') or '0') ~= before then return 0 end
for _, change in ipairs(cjson.decode(changes)) do
  local hash, name, amount, seconds = unpack(change)
  redis.call('HINCRBY', hash, name, amount)
  if seconds > 0 then redis.call('EXPIRE', hash, seconds) end
end
for term, at in pairs(cjson.decode(listed)) do
  if at == '' then
    redis.call('ZREM', '{TERM_PREFIX}' .. term, conversation)
  else
    redis.call('ZADD', '{TERM_PREFIX}' .. term, at, conversation)
    redis.call('SADD', terms, term)
  end
end
redis.call('HSET', state, 'counted_to', last_id, 'tally', tally)
if #redis.call('XRANGE', log, '(' .. last_id, '+', 'COUNT', 1) == 0 then
  redis.call('SREM', '{UNCOUNTED}', conversation)
end
return 1
"""


@dataclass(frozen=True)
class Totals:
    conversations: Conversations
    config: Config
    on_counted: OnCounted | None = None

    async def catch_up(self) -> None:
        if not await self._count_backlog():  # the process that got there first may have read less
            await self._count_backlog()

    async def count_conversations(self, perpetual: Perpetual = _OFTEN) -> None:
        await self.catch_up()

    async def by_day(self, first: date, last: date) -> dict[date, Figures]:
        await self.catch_up()
        days = _days(first, last)
        records = await self._read([key("totals", day.isoformat()) for day in days])
        return {day: Figures.adding([record]) for day, record in zip(days, records, strict=True)}

    async def between(self, first: date, last: date) -> Figures:
        return Figures.adding((await self.by_day(first, last)).values())

    async def ever(self) -> Figures:
        await self.catch_up()
        return Figures.adding(await self._read([_EVER]))

    async def lately(self, minutes: int) -> Figures:
        await self.catch_up()
        return Figures.adding(await self._read([_minute(time.time() - 60 * n) for n in range(minutes)]))

    async def behind(self, figure: str, first: date, last: date, skip: int, count: int) -> list[str]:
        """The ids of the conversations that added to a figure, the latest first."""
        found: dict[str, None] = {}
        for day in reversed(_days(first, last)):
            ids = await self.conversations.store.zrevrange(
                f"{TERM_PREFIX}{figure}@{day}", 0, skip + count - 1
            )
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
        async for batch in backlog(store, UNCOUNTED, "counted_to", "tally"):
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
    tally = Tally.model_validate_json(unread.noted or "{}")
    changes: Counter[tuple[str, str, int]] = Counter()
    listed: dict[str, str] = {}
    for at, name, amount in (count for event in unread.events for count in tally.counts(event) if count[2]):
        day = at.astimezone(zone).date().isoformat()
        changes[key("totals", day), name, 0] += amount
        changes[_EVER, name, 0] += amount
        changes[_minute(at.timestamp()), name, _MINUTES_KEPT * 60] += amount
        if not name.startswith(_UNLISTED):
            listed[f"{name}@{day}"] = str(at.timestamp()) if amount > 0 else ""
    rows = [
        (hash_, name, str(amount), seconds) for (hash_, name, seconds), amount in changes.items() if amount
    ]
    records = tally.model_dump_json(), json.dumps(rows), json.dumps(listed)
    scripts.run(pipe, _COUNT, unread.conversation_id, unread.after, unread.last_id, *records)


def _minute(moment: float) -> str:
    return key("totals", "minute", str(int(moment // 60)))


def _days(first: date, last: date) -> list[date]:
    return [first + timedelta(days=n) for n in range(min((last - first).days + 1, MOST_DAYS))]
