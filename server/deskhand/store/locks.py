"""Locks that outlast slow work, but not a dead process."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from redis.asyncio.lock import Lock
from redis.exceptions import RedisError

from deskhand.store import cancelled


@contextmanager
def renewing(lock: Lock, every: float) -> Iterator[None]:
    async def renew() -> None:
        while not cancelled():
            await asyncio.sleep(every)
            with suppress(RedisError):
                await lock.reacquire()

    task = asyncio.create_task(renew())
    try:
        yield
    finally:
        task.cancel()
