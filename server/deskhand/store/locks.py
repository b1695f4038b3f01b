"""Locks and other expiring keys that outlast slow work, but not a dead process."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from redis.asyncio.lock import Lock
from redis.exceptions import RedisError

from deskhand.store import Store


@asynccontextmanager
async def lock_if_free(store: Store, name: str, seconds: float) -> AsyncIterator[Lock | None]:
    """For a job that must not run twice at once, which its key in the docket does not quite rule out."""
    lock = store.lock(name, timeout=seconds, thread_local=False)
    if not await lock.acquire(blocking=False):
        yield None
        return
    try:
        yield lock
    finally:
        with suppress(RedisError):
            await lock.release()


@contextmanager
def renewing(renew: Callable[[], Awaitable[object]], every: float) -> Iterator[None]:
    """For work that must not be cut short: it goes on even if a renewal fails."""

    async def keep_renewing() -> None:
        while True:
            await asyncio.sleep(every)
            with suppress(RedisError):
                await renew()

    task = asyncio.create_task(keep_renewing())
    try:
        yield
    finally:
        task.cancel()


async def run_while_held(work: Awaitable[None], renew: Callable[[], Awaitable[object]], every: float) -> None:
    """For work that another process takes over: a failed renewal cancels it, and is raised."""
    task = asyncio.ensure_future(work)
    try:
        while not task.done():
            await asyncio.wait([task], timeout=every)
            if not task.done():
                await renew()
        task.result()
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
