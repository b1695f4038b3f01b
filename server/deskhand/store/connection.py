"""Connecting to Redis, and checking that it can be used."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoPermissionError, OutOfMemoryError, ReadOnlyError, RedisError

from deskhand.errors import SetupError
from deskhand.store import Store, keys

FORMAT = 2  # 2 may hold encrypted secrets, and is otherwise 1
# Redis matches a pattern subscription against the ACL letter for letter, so our own channels are not enough.
_RIGHTS = f"~{keys.NAMESPACE}* &* +@all"


class _Cancellable(AbstractConnection):
    """redis-py sends through `asyncio.wait_for`, which on Python 3.11 swallows a cancel that comes just as
    the sending ends. A loop that calls the store would then never stop.
    """

    async def send_packed_command(self, *arguments: Any, **options: Any) -> None:
        task = asyncio.current_task()
        before = task.cancelling() if task else 0
        await super().send_packed_command(*arguments, **options)
        if task and task.cancelling() > before:
            await self.disconnect(nowait=True)  # or the next command would get this one's answer
            raise asyncio.CancelledError


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Store]:
    # The default pool raises when it is full; this one waits.
    pool = BlockingConnectionPool.from_url(url, decode_responses=True, max_connections=200)
    pool.connection_class = type("Connection", (_Cancellable, pool.connection_class), {})
    async with Redis.from_pool(pool) as store:
        await _check_format(store)
        yield store


async def _check_format(store: Store) -> None:
    try:
        await check_writable(store)
        found = int(await store.get(keys.FORMAT))
    except RedisError as error:
        raise SetupError(explain(error)) from None
    if found > FORMAT:
        raise SetupError(
            f"This store has format {found}, and this release reads up to {FORMAT}. Upgrade Deskhand."
        )


async def check_writable(store: Store) -> None:
    """It changes nothing, but a store that is full or read-only refuses it like any write."""
    await store.set(keys.FORMAT, FORMAT, nx=True)


def explain(error: RedisError) -> str:
    """The problem, and on a second line its fix."""
    match error:
        case OutOfMemoryError():
            return "Redis is full, and refuses writes.\nRaise its `maxmemory`."
        case ReadOnlyError():
            return "Redis is a read-only replica.\nPoint REDIS_URL at the primary."
        case NoPermissionError():
            fix = f"Give the user in REDIS_URL its keys and all pub/sub channels: `{_RIGHTS}`."
            return f"Redis refused: {error}\n{fix}"
    return f"Redis cannot be used: {error}\nCheck REDIS_URL, or unset it to use a store of Deskhand's own."
