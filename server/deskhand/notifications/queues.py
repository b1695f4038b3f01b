"""Deliveries in the store: a queue for each channel, and a short history.

The queues are the durable record of what is still to be sent. The docket's own keys are not.
"""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from deskhand.notifications.delivery import Delivery
from deskhand.store import Store, Transaction, key

KEPT = timedelta(days=14)
HISTORY_LENGTH = 500

_HISTORY = key("outbox", "history")
_WITH_WORK = key("outbox", "with-work")
_FIRST = """
while true do
  local id = redis.call('ZRANGE', KEYS[1], 0, 0)[1]
  if not id then
    redis.call('SREM', KEYS[2], ARGV[1])
    return false
  end
  local delivery = redis.call('GET', ARGV[2] .. id)
  if delivery then return delivery end
  redis.call('ZREM', KEYS[1], id)
end
"""


@dataclass(frozen=True)
class Queues:
    store: Store

    async def add(self, notice_key: str, deliveries: Sequence[Delivery]) -> None:
        """All of them, or none if the key has been used."""

        async def write(transaction: Transaction) -> None:
            if await transaction.exists(_notice(notice_key)):
                return
            transaction.multi()
            transaction.set(_notice(notice_key), json.dumps([each.id for each in deliveries]), ex=KEPT)
            for delivery in deliveries:
                _save(transaction, delivery)
                transaction.zadd(_HISTORY, {delivery.id: delivery.queued_at.timestamp()})
            transaction.zremrangebyscore(_HISTORY, "-inf", time.time() - KEPT.total_seconds())
            transaction.zremrangebyrank(_HISTORY, 0, -HISTORY_LENGTH - 1)
            transaction.expire(_HISTORY, KEPT)

        await self.store.transaction(write, _notice(notice_key))

    async def change(self, delivery_id: str, how: Callable[[Delivery], Delivery]) -> Delivery | None:
        async def write(transaction: Transaction) -> Delivery | None:
            if not (stored := await transaction.get(_delivery(delivery_id))):
                return None
            transaction.multi()
            _save(transaction, changed := how(Delivery.model_validate_json(stored)))
            return changed

        changed: Delivery | None = await self.store.transaction(
            write, _delivery(delivery_id), value_from_callable=True
        )
        return changed

    async def channels_with_work(self) -> list[str]:
        return list(await self.store.smembers(_WITH_WORK))

    async def first(self, channel_id: str) -> Delivery | None:
        stored = await self.store.eval(_FIRST, 2, _queue(channel_id), _WITH_WORK, channel_id, _delivery(""))
        return Delivery.model_validate_json(stored) if stored else None

    async def of_notice(self, notice_key: str) -> list[Delivery]:
        return await self._read(json.loads(await self.store.get(_notice(notice_key)) or "[]"))

    async def history(self) -> list[Delivery]:
        """Newest first."""
        return await self._read(await self.store.zrevrange(_HISTORY, 0, -1))

    async def _read(self, ids: list[str]) -> list[Delivery]:
        found = await self.store.mget(map(_delivery, ids)) if ids else []
        return [Delivery.model_validate_json(stored) for stored in found if stored]


def _save(transaction: Transaction, delivery: Delivery) -> None:
    transaction.set(_delivery(delivery.id), delivery.model_dump_json(), exat=delivery.queued_at + KEPT)
    if delivery.status == "waiting":
        transaction.zadd(_queue(delivery.channel_id), {delivery.id: delivery.queued_at.timestamp()})
        transaction.sadd(_WITH_WORK, delivery.channel_id)
    else:
        transaction.zrem(_queue(delivery.channel_id), delivery.id)


def _notice(notice_key: str) -> str:
    return key("outbox", "notice", notice_key)


def _delivery(delivery_id: str) -> str:
    return key("outbox", "delivery", delivery_id)


def _queue(channel_id: str) -> str:
    return key("outbox", "queue", channel_id)
