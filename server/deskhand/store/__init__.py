"""Redis, the only service: the connection, the key names and the format version."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from pydantic import SecretStr
from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import RedisError

from deskhand.errors import SetupError

FORMAT = 1
JOBS = "deskhand:jobs"  # the docket's name, which starts its keys

# redis-py types each reply as a union of every protocol's and decoder's form, which no caller can use.
Store = Any
Transaction = Any


def key(*parts: str) -> str:
    return ":".join(("deskhand", *parts))


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Store]:
    # The default pool raises when it is full; this one waits.
    pool = BlockingConnectionPool.from_url(url, decode_responses=True, max_connections=200)
    async with Redis.from_pool(pool) as store:
        await _check_format(store)
        yield store


async def _check_format(store: Store) -> None:
    try:
        await check_writable(store)
        found = int(await store.get(key("format")))
    except RedisError as error:
        raise SetupError(f"Redis cannot be used; check REDIS_URL. {error}") from None
    if found > FORMAT:
        raise SetupError(
            f"This store has format {found}, and this release reads up to {FORMAT}. Upgrade Deskhand."
        )


async def check_writable(store: Store) -> None:
    """It changes nothing, but a store that is full or read-only refuses it like any write."""
    await store.set(key("format"), FORMAT, nx=True)


def cancelled() -> bool:
    """For loops that call the store until their task is cancelled.

    redis-py sends through `asyncio.wait_for`, which on Python 3.11 swallows a cancel that comes just as
    the sending ends.
    """
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0


async def own_secret(store: Store, name: str) -> SecretStr:
    """Made once and shared by every process, for what only Deskhand signs."""
    await store.set(key("secret", name), secrets.token_hex(32), nx=True)
    return SecretStr(await store.get(key("secret", name)))
