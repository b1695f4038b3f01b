"""Takes notices from the rest of Deskhand, and delivers each destination's in order and at its pace."""

import asyncio
import logging
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import httpx
from docket import Perpetual
from redis.exceptions import RedisError

from deskhand.config.settings import Settings
from deskhand.errors import NotFound
from deskhand.languages import Language
from deskhand.notifications.delivery import GIVE_UP_AFTER, Delivery, Failure
from deskhand.notifications.delivery_queue import DeliveryQueue
from deskhand.notifications.destinations import Destination, Destinations, Topic
from deskhand.notifications.group_chats import CHATS
from deskhand.notifications.notice import Notice
from deskhand.notifications.sending import Sender
from deskhand.notifications.splitting import in_parts, shortened
from deskhand.store import Store, keys
from deskhand.store.cipher import Cipher
from deskhand.store.jobs import Jobs
from deskhand.store.locks import lock_if_free, renewing

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
_UNTIL_EMPTY = Perpetual(every=timedelta(seconds=SWEEP_SECONDS))
_TRIES_TO_RECORD = 20


class Outbox:
    def __init__(self, store: Store, jobs: Jobs, settings: Settings, http: httpx.AsyncClient) -> None:
        self.destinations = Destinations(store, Cipher(settings), can_mail=settings.smtp_url is not None)
        self._queue = DeliveryQueue(store)
        self._store = store
        self._jobs = jobs
        self._sender = Sender(settings, http)
        self._public_url = settings.public_url

    def link(self, path: str) -> str | None:
        """For a notice, if the desk knows its own address."""
        return self._public_url and f"{self._public_url}{path}"

    async def send(self, key: str, notices: Mapping[Language, Notice], to: Topic | Sequence[str]) -> None:
        """Queue it for a topic's destinations, or for those with these ids. A repeated key adds nothing."""
        deliveries = [
            _delivery(destination, notices.get(destination.language) or next(iter(notices.values())))
            for destination in await self.destinations.all()
            if (to in destination.topics if isinstance(to, str) else destination.id in to)
        ]
        await self._queue.add(key, deliveries)
        for delivery in deliveries:
            await self._start_job(delivery.channel_id)

    async def deliveries(self, key: str) -> list[Delivery]:
        return await self._queue.of_notice(key)

    async def history(self) -> list[Delivery]:
        return await self._queue.history()

    async def retry(self, delivery_id: str) -> Delivery:
        """Go on at once, from the first part that has not arrived."""
        delivery = await self._queue.change(delivery_id, lambda stored: stored.retried(datetime.now(UTC)))
        if not delivery:
            raise NotFound("unknown_delivery")
        await self._start_job(delivery.channel_id)
        return delivery

    async def sweep_deliveries(self) -> None:
        for destination_id in await self._queue.destinations_with_work():
            await self._start_job(destination_id)

    async def deliver_next(self, destination_id: str, again: Perpetual = _UNTIL_EMPTY) -> None:
        """One part a run, so a worker that froze and was replaced has no more than that left to send."""
        wait = None
        async with lock_if_free(
            self._store, keys.OUTBOX_LOCK(destination_id), keys.OUTBOX_LOCK.seconds
        ) as lock:
            if lock:
                with renewing(lock.reacquire, every=1):
                    wait = await self._advance(destination_id)
        if wait is None or wait > SWEEP_SECONDS:
            again.cancel()
        else:
            again.after(timedelta(seconds=wait))

    async def _start_job(self, destination_id: str) -> None:
        with suppress(RedisError):  # the next sweep will
            await self._jobs.queue("deliver_next", destination_id, key=f"deliver {destination_id}")

    async def _advance(self, destination_id: str) -> float | None:
        """The seconds until there may be more to do, or None if nothing waits."""
        if not (delivery := await self._queue.first(destination_id)):
            return None
        if not (destination := await self.destinations.find(destination_id)):
            await self._record(delivery, Failure(cause="removed"))
            return 0
        pace = keys.OUTBOX_PACE(destination.id)
        backing_off = (delivery.next_try_at - datetime.now(UTC)).total_seconds()
        if wait := max(backing_off, await self._store.pttl(pace) / 1000, 0):
            return float(wait)
        if chat := CHATS.get(destination.kind):
            await self._store.set(pace, 1, px=timedelta(seconds=chat.seconds_between))
        await self._record(delivery, await self._sender.send(destination, delivery.id, delivery.unsent[0]))
        return 0

    async def _record(self, delivery: Delivery, failure: Failure | None) -> None:
        def outcome(stored: Delivery) -> Delivery:
            part = delivery.parts_sent
            return stored.missed(part, failure, datetime.now(UTC)) if failure else stored.arrived(part)

        if failure:
            logger.warning("Not delivered to %s: %s %s", delivery.channel_name, failure.cause, failure.code)
        # A part that has arrived would be sent again if a short break in the store lost this.
        for _ in range(_TRIES_TO_RECORD - 1):
            with suppress(RedisError):
                await self._queue.change(delivery.id, outcome)
                return
            await asyncio.sleep(0.5)
        await self._queue.change(delivery.id, outcome)


def _delivery(destination: Destination, notice: Notice) -> Delivery:
    chat, now = CHATS.get(destination.kind), datetime.now(UTC)
    return Delivery(
        id=secrets.token_hex(16),
        channel_id=destination.id,
        channel_name=destination.name,
        title=shortened(notice.title),
        unsent=in_parts(notice, chat.limit, chat.measure) if chat else [notice],
        queued_at=now,
        next_try_at=now,
        give_up_at=now + GIVE_UP_AFTER,
    )
