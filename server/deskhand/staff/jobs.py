"""The desk's scheduled jobs. The docket runs each on one worker, however many there are."""

import time
from dataclasses import dataclass
from datetime import timedelta

from docket import Docket, Perpetual

from deskhand.config.current import Config
from deskhand.conversations.log import Conversations
from deskhand.conversations.search import Search
from deskhand.shop.builtin import BuiltInShop
from deskhand.staff.privacy import Privacy
from deskhand.store import keys

PATIENCE = timedelta(minutes=3)

_OFTEN = Perpetual(every=timedelta(seconds=3), automatic=True)
_HOURLY = Perpetual(every=timedelta(hours=1), automatic=True)


@dataclass(frozen=True)
class ScheduledJobs:
    conversations: Conversations
    config: Config
    search: Search
    privacy: Privacy
    shop: BuiltInShop

    def schedule(self, docket: Docket) -> None:
        for job in (
            self.index_conversations,
            self.reassure_the_waiting,
            self.enforce_retention,
            self.finish_imports,
        ):
            docket.register(job)

    async def index_conversations(self, perpetual: Perpetual = _OFTEN) -> None:
        await self.search.catch_up()

    async def reassure_the_waiting(self, perpetual: Perpetual = _OFTEN) -> None:
        """Nobody waits in silence: they hear once that staff are busy, and once that they have left."""
        back_at = await self.config.back_at()
        until = "+inf" if back_at else (time.time() - PATIENCE.total_seconds()) * 1000
        await self.conversations.reassure(
            await self.conversations.store.zrangebyscore(keys.WAITING, 0, until), back_at
        )

    async def enforce_retention(self, perpetual: Perpetual = _HOURLY) -> None:
        await self.privacy.enforce_retention()

    async def finish_imports(self, perpetual: Perpetual = _OFTEN) -> None:
        await self.shop.store_ready()
