"""The job that works through a channel's queue: one worker at a time, in order, at the channel's pace."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from docket import Docket, Perpetual
from redis.exceptions import RedisError

from deskhand.notifications.channel import Channel, Channels
from deskhand.notifications.chats import CHATS
from deskhand.notifications.delivery import Delivery, Failure
from deskhand.notifications.queues import Queues
from deskhand.notifications.sender import Sender
from deskhand.store import keys
from deskhand.store.locks import renewing

logger = logging.getLogger(__name__)

_SWEEP_SECONDS = 2
_SWEEP = Perpetual(every=timedelta(seconds=_SWEEP_SECONDS), automatic=True)
_SHIFT_SECONDS = 5  # a long queue must not keep a worker from its other jobs, or from stopping
_TRIES_TO_RECORD = 20


class Courier:
    def __init__(self, channels: Channels, queues: Queues, sender: Sender, docket: Docket) -> None:
        self._store = queues.store
        self._channels = channels
        self._queues = queues
        self._sender = sender
        self._docket = docket
        docket.register(self.deliver)
        docket.register(self.sweep_deliveries)

    async def hasten(self, channel_id: str) -> None:
        """Start the job now, rather than at the next sweep."""
        with suppress(RedisError):
            await self._docket.add("deliver")(channel_id)

    async def sweep_deliveries(self, perpetual: Perpetual = _SWEEP) -> None:
        for channel_id in await self._queues.channels_with_work():
            await self.hasten(channel_id)

    async def deliver(self, channel_id: str) -> None:
        lock = self._store.lock(keys.OUTBOX_LOCK(channel_id), timeout=keys.OUTBOX_LOCK.seconds)
        if not await lock.acquire(blocking=False):
            return
        try:
            with renewing(lock, every=1):
                until = time.monotonic() + _SHIFT_SECONDS
                while time.monotonic() < until and await lock.owned() and await self._advance(channel_id):
                    pass
        finally:
            with suppress(RedisError):
                await lock.release()

    async def _advance(self, channel_id: str) -> bool:
        """Whether there may be more to do before the next sweep."""
        if not (delivery := await self._queues.first(channel_id)):
            return False
        if not (channel := await self._channels.find(channel_id)):
            await self._missed(delivery, Failure(cause="removed"))
            return True
        backing_off = (delivery.next_try_at - datetime.now(UTC)).total_seconds()
        wait = max(backing_off, await self._store.pttl(keys.OUTBOX_PACE(channel.id)) / 1000)
        if wait > _SWEEP_SECONDS:
            return False
        await (asyncio.sleep(wait) if wait > 0 else self._send(channel, delivery))
        return True

    async def _send(self, channel: Channel, delivery: Delivery) -> None:
        if chat := CHATS.get(channel.kind):
            await self._store.set(keys.OUTBOX_PACE(channel.id), 1, px=timedelta(seconds=chat.seconds_between))
        if failure := await self._sender.send(channel, delivery.id, delivery.unsent[0]):
            await self._missed(delivery, failure)
        else:
            await self._record(delivery, lambda stored: stored.arrived(delivery.parts_sent))

    async def _missed(self, delivery: Delivery, failure: Failure) -> None:
        logger.warning("Not delivered to %s: %s %s", delivery.channel_name, failure.cause, failure.code)
        await self._record(
            delivery, lambda stored: stored.missed(delivery.parts_sent, failure, datetime.now(UTC))
        )

    async def _record(self, delivery: Delivery, outcome: Callable[[Delivery], Delivery]) -> None:
        # A part that has arrived would be sent again if a short break in the store lost this.
        for _ in range(_TRIES_TO_RECORD - 1):
            with suppress(RedisError):
                await self._queues.change(delivery.id, outcome)
                return
            await asyncio.sleep(0.5)
        await self._queues.change(delivery.id, outcome)
