"""Requests for staff, about what no tool covers: invoices, exchanges, price protection."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import BaseModel

from deskhand.conversations.events import RequestClosed, RequestLeft, Topic
from deskhand.conversations.lease import Lease
from deskhand.conversations.log import append_within
from deskhand.errors import Conflict
from deskhand.store import Store, Transaction, keys
from deskhand.store.transactions import transact


class Request(BaseModel):
    id: str
    conversation_id: str
    left_at: datetime
    topic: Topic
    order_id: str | None


@dataclass(frozen=True)
class Requests:
    store: Store

    async def leave(self, lease: Lease, turn: str, topic: Topic, order_id: str | None, details: str) -> None:
        """One stays open per conversation, topic and order, however often it is asked for."""
        conversation_id = lease.conversation_id
        id_ = hashlib.sha256(f"{conversation_id} {topic} {order_id}".encode()).hexdigest()[:16]
        request = Request(
            id=id_, conversation_id=conversation_id, left_at=datetime.now(UTC), topic=topic, order_id=order_id
        )
        event = RequestLeft(turn=turn, request_id=id_, topic=topic, order_id=order_id, details=details)

        async def write(transaction: Transaction) -> None:
            await lease.guard(transaction)
            transaction.multi()
            transaction.hsetnx(keys.REQUESTS, id_, request.model_dump_json())
            transaction.incr(keys.NEW_WORK)
            append_within(transaction, conversation_id, event)

        await transact(self.store, write)

    async def open(self) -> list[Request]:
        """Oldest first."""
        requests = map(Request.model_validate_json, await self.store.hvals(keys.REQUESTS))
        return sorted(requests, key=lambda request: request.left_at)

    async def forget(self, conversation_id: str) -> None:
        if ids := [request.id for request in await self.open() if request.conversation_id == conversation_id]:
            await self.store.hdel(keys.REQUESTS, *ids)

    async def count(self) -> int:
        return int(await self.store.hlen(keys.REQUESTS))

    async def close(self, request_id: str, author: str) -> None:
        async def write(transaction: Transaction) -> None:
            await transaction.watch(keys.REQUESTS)
            if not (record := await transaction.hget(keys.REQUESTS, request_id)):
                raise Conflict("already_decided")
            transaction.multi()
            transaction.hdel(keys.REQUESTS, request_id)
            closed = RequestClosed(request_id=request_id, author=author)
            append_within(transaction, Request.model_validate_json(record).conversation_id, closed)

        await transact(self.store, write)
