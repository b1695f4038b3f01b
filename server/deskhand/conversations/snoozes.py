"""Putting a conversation off. It comes back to Waiting at its time, or when the customer writes to staff."""

import time
from dataclasses import dataclass
from datetime import datetime

from deskhand.conversations.events import Snoozed, Woken
from deskhand.conversations.log import change
from deskhand.errors import Conflict
from deskhand.store import Store, keys
from deskhand.store.lua import Script

_SNOOZE = Script(__file__, "snooze")
_WAKE = Script(__file__, "wake")


@dataclass(frozen=True)
class Snoozes:
    store: Store

    async def snooze(self, conversation_id: str, until: datetime, author: str) -> None:
        arguments = int(until.timestamp() * 1000), Snoozed(until=until, author=author).stored()
        if await change(self.store, _SNOOZE, conversation_id, *arguments) == "resolved":
            raise Conflict("snoozed_resolved")

    async def wake(self, conversation_id: str, author: str) -> None:
        await change(self.store, _WAKE, conversation_id, Woken(author=author).stored())

    async def wake_the_due(self) -> None:
        for conversation_id in await self.store.zrangebyscore(keys.SNOOZED, 0, time.time() * 1000):
            await _WAKE(self.store, conversation_id, Woken().stored())
