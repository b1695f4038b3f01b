"""Deliveries in the store: a queue for each destination, and a short history.

The queues are the durable record of what is still to be sent. Jobs are not.
"""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from deskhand.notifications.delivery import Delivery
from deskhand.store import Store, Transaction, keys
from deskhand.store.lua import Script
from deskhand.store.transactions import transact

HISTORY_LENGTH = 500

_FIRST = Script(__file__, "first_delivery")


@dataclass(frozen=True)
class DeliveryQueue:
    store: Store

    async def add(self, notice_key: str, deliveries: Sequence[Delivery]) -> None:
        """All of them, or none if the key has been used."""

        async def write(transaction: Transaction) -> None:
            if await transaction.exists(keys.NOTICE(notice_key)):
                return
            transaction.multi()
            transaction.set(
                keys.NOTICE(notice_key), json.dumps([each.id for each in deliveries]), ex=keys.NOTICE.lifetime
            )
            for delivery in deliveries:
                _save(transaction, delivery)
                transaction.zadd(keys.OUTBOX_HISTORY, {delivery.id: delivery.queued_at.timestamp()})
            transaction.zremrangebyscore(keys.OUTBOX_HISTORY, "-inf", time.time() - keys.DELIVERY.seconds)
            transaction.zremrangebyrank(keys.OUTBOX_HISTORY, 0, -HISTORY_LENGTH - 1)
            transaction.expire(keys.OUTBOX_HISTORY, keys.OUTBOX_HISTORY.lifetime)

        await transact(self.store, write, keys.NOTICE(notice_key))

    async def change(self, delivery_id: str, how: Callable[[Delivery], Delivery]) -> Delivery | None:
        async def write(transaction: Transaction) -> Delivery | None:
            if not (stored := await transaction.get(keys.DELIVERY(delivery_id))):
                return None
            transaction.multi()
            _save(transaction, changed := how(Delivery.model_validate_json(stored)))
            return changed

        return await transact(self.store, write, keys.DELIVERY(delivery_id))

    async def destinations_with_work(self) -> list[str]:
        return list(await self.store.smembers(keys.OUTBOX_WITH_WORK))

    async def first(self, destination_id: str) -> Delivery | None:
        stored = await _FIRST(self.store, destination_id)
        return Delivery.model_validate_json(stored) if stored else None

    async def of_notice(self, notice_key: str) -> list[Delivery]:
        return await self._read(json.loads(await self.store.get(keys.NOTICE(notice_key)) or "[]"))

    async def history(self) -> list[Delivery]:
        """Newest first."""
        return await self._read(await self.store.zrevrange(keys.OUTBOX_HISTORY, 0, -1))

    async def _read(self, ids: list[str]) -> list[Delivery]:
        found = await self.store.mget(map(keys.DELIVERY, ids)) if ids else []
        return [Delivery.model_validate_json(stored) for stored in found if stored]


def _save(transaction: Transaction, delivery: Delivery) -> None:
    expiry = delivery.queued_at + timedelta(seconds=keys.DELIVERY.seconds)
    transaction.set(keys.DELIVERY(delivery.id), delivery.model_dump_json(), exat=expiry)
    if delivery.status == "waiting":
        transaction.zadd(
            keys.OUTBOX_QUEUE(delivery.channel_id), {delivery.id: delivery.queued_at.timestamp()}
        )
        transaction.sadd(keys.OUTBOX_WITH_WORK, delivery.channel_id)
    else:
        transaction.zrem(keys.OUTBOX_QUEUE(delivery.channel_id), delivery.id)
