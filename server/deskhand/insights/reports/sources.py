"""Reading for one run: three sources at a time, each tried twice, and missing if that fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, TypeVar
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter

from deskhand.conversations.search import Search
from deskhand.insights.reports.periods import Period
from deskhand.insights.reports.sales import DailySales, daily_sales
from deskhand.insights.totals import Totals
from deskhand.knowledge.articles import Articles
from deskhand.languages import Language, translate
from deskhand.shop.interface import Unlisted, UnlistedCause
from deskhand.shop.shops import Shops
from deskhand.store import Store, keys

logger = logging.getLogger(__name__)

SECONDS = 8.0
AT_ONCE = 3
PAUSE_SECONDS = 0.5
_DAILY_SALES = TypeAdapter(list[DailySales])

Found = TypeVar("Found")
Support = dict[date, dict[str, int]]


class Missing(Exception):
    def __init__(self, cause: UnlistedCause | Literal["failed", "slow"]) -> None:
        self.cause = cause

    def spell(self, source: str, language: Language) -> str:
        return translate(language, f"report.cause.{self.cause}", source=source)


@dataclass
class Sources:
    store: Store
    shops: Shops
    totals: Totals
    search: Search
    articles: Articles
    zone: ZoneInfo
    _room: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(AT_ONCE))
    _found: dict[Hashable, Any] = field(default_factory=dict)

    async def read(self, name: tuple[Hashable, ...], fetch: Callable[[], Awaitable[Found]]) -> Found:
        async with self._room:
            if name not in self._found:
                self._found[name] = await _twice(name[0], fetch)
        found: Found = self._found[name]
        return found

    async def support(self, period: Period) -> Support:
        by_day = await self.read(("support", period), lambda: self.totals.by_day(period.first, period.last))
        return {day: dict(figures) for day, figures in by_day.items()}

    async def orders(self, period: Period) -> list[DailySales]:
        """A day is one source, so a long period has as much time for each order as a short one."""

        async def of(day: date) -> list[DailySales]:
            return await self.read(("orders", day), lambda: self._daily_sales(day))

        return [row for rows in await together(map(of, period.days)) for row in rows]

    async def _daily_sales(self, day: date) -> list[DailySales]:
        shop = await self.shops.current()
        # The imported shop is quick, and a report that follows an import should count it.
        is_remote = shop is not self.shops.imported
        name = keys.REPORT_CACHE(shop.name, self.zone.key, str(day))
        if is_remote and (cached := await self.store.get(name)):
            return _DAILY_SALES.validate_json(cached)
        rows = daily_sales(day, await shop.orders_placed(*Period(day, day).bounds(self.zone)))
        if is_remote:
            await self.store.set(name, _DAILY_SALES.dump_json(rows), ex=keys.REPORT_CACHE.lifetime)
        return rows


async def _twice(source: Hashable, fetch: Callable[[], Awaitable[Found]]) -> Found:
    for pause in (0, PAUSE_SECONDS):
        await asyncio.sleep(pause)
        try:
            async with asyncio.timeout(SECONDS):
                return await fetch()
        except Unlisted as error:
            raise Missing(error.cause) from None
        except Exception as error:  # whatever is wrong with one source, the rest of the report goes on
            logger.warning("A report could not read %s: %s", source, type(error).__name__)
            missing = Missing("slow" if isinstance(error, TimeoutError) else "failed")
    raise missing


async def together(calls: Iterable[Coroutine[Any, Any, Found]]) -> list[Found]:
    """Like `asyncio.gather`, but none goes on once another has raised."""
    tasks = [asyncio.create_task(call) for call in calls]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
