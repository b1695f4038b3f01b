"""Background work other than turns, on pydocket.

A job is an async function that `app.py` lists, and that a part queues by its name. Names and arguments are
stored, so they outlive a release. A job may run twice, as when its worker dies or freezes. What must not be
lost is a record in the store, which a periodic job sweeps and queues again.

There are three dockets, each with a worker of its own. A worker waits for all of its jobs both when it stops
and before it reconnects to the store, so one long report would hold up every refund and every parcel.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta

from docket import Disposition, Docket, Execution, Perpetual, Worker

from deskhand.store import keys

Job = Callable[..., Awaitable[object]]

_REDELIVERY = timedelta(seconds=10)  # after which a dead worker's jobs go to another
_RECONNECTION = timedelta(seconds=1)
_SLOW_AT_ONCE = 100
_GRACE_SECONDS = 1
_POLL_SECONDS = 0.025
_DOCKETS = "", ":lookups", ":slow"  # how their names end, in the order that `Jobs` takes them

# What their workers subscribe to, for a check of the Redis user's rights.
CANCEL_PATTERNS = tuple(f"{keys.DOCKET}{ending}:cancel:*" for ending in _DOCKETS)


class Jobs:
    def __init__(self, quick: Docket, lookups: Docket, slow: Docket) -> None:
        self._quick = quick
        self._lookups = lookups
        self._slow = slow

    def on_demand(self, *jobs: Job) -> None:
        """A worker that is stopping lets these finish."""
        for job in jobs:
            self._quick.register(job)

    def lookups(self, *jobs: Job) -> None:
        """Calls to outside services that a customer may be waiting for. They stop as slow jobs do."""
        for job in jobs:
            self._lookups.register(job)

    def slow(self, *jobs: Job) -> None:
        """A worker that is stopping cancels these, and hands them to the next."""
        for job in jobs:
            self._slow.register(job)

    def every(self, seconds: float, job: Job, name: str | None = None) -> None:
        """On one worker, however many there are."""
        schedule = Perpetual(every=timedelta(seconds=seconds), automatic=True)

        async def periodic(_: Perpetual = schedule) -> None:
            await job()

        periodic.__name__ = name or job.__name__
        self._quick.register(periodic)

    async def queue(self, name: str, *arguments: object, key: str) -> bool:
        """False, with nothing added, while a job with that key waits or runs."""
        execution = await self._docket_of(name).add(name, key=key)(*arguments)
        return execution.disposition is Disposition.SCHEDULED

    async def unfinished(self, name: str, key: str) -> Execution | None:
        """The job with that key, while it waits or runs."""
        return await self._docket_of(name).get_execution(key)

    async def wait(self, name: str, *keys: str, seconds: float) -> bool:
        """Whether the jobs with these keys ended in that time."""
        # `Execution.get_result` misses an end that comes before it has subscribed, since none is kept.
        clock = asyncio.get_running_loop().time
        deadline = clock() + seconds
        for key in keys:
            while await self.unfinished(name, key):
                if clock() >= deadline:
                    return False
                await asyncio.sleep(_POLL_SECONDS)
        return True

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        quick = Worker(self._quick, redelivery_timeout=_REDELIVERY, reconnection_delay=_RECONNECTION)
        async with (
            asyncio.TaskGroup() as tasks,
            quick,
            _interruptible(self._lookups),
            _interruptible(self._slow),
        ):
            tasks.create_task(quick.run_forever())
            yield

    def _docket_of(self, name: str) -> Docket:
        return next((docket for docket in (self._slow, self._lookups) if name in docket.tasks), self._quick)


@asynccontextmanager
async def _interruptible(docket: Docket) -> AsyncIterator[None]:
    worker = Worker(
        docket,
        redelivery_timeout=_REDELIVERY,
        reconnection_delay=_RECONNECTION,
        concurrency=_SLOW_AT_ONCE,
        # A new job wakes it, and none is set for later, so it need not poll.
        minimum_check_interval=timedelta(seconds=2),
        scheduling_resolution=timedelta(minutes=1),
    )
    async with asyncio.TaskGroup() as tasks, worker:
        work = tasks.create_task(worker.run_forever())
        try:
            yield
        finally:
            # The first cancel stops it taking jobs, and the second interrupts those that it has.
            while work.cancel():
                await asyncio.wait([work], timeout=_GRACE_SECONDS)


@asynccontextmanager
async def open_jobs(redis_url: str, name: str = keys.DOCKET) -> AsyncIterator[Jobs]:
    # A docket opens a connection per running job, and stalls when its default pool is full.
    url = f"{redis_url}{'&' if '?' in redis_url else '?'}max_connections=2000"
    dockets = [Docket(name + ending, url, execution_ttl=timedelta(0)) for ending in _DOCKETS]
    async with AsyncExitStack() as stack:
        yield Jobs(*[await stack.enter_async_context(docket) for docket in dockets])
