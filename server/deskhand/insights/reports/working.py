"""Takes a run as far as it can go, in one worker at a time.

The work is a task of its own rather than the docket's, whose shutdown would wait minutes for a model.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from redis.exceptions import LockError, RedisError

from deskhand.insights.reports.notices import Notices
from deskhand.insights.reports.report import Report
from deskhand.insights.reports.runs import Run, Runs
from deskhand.store import keys
from deskhand.store.locks import run_while_held

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 5  # or a run that kills its worker would do so for ever


@dataclass
class Working:
    runs: Runs
    notices: Notices
    make: Callable[[Run], Awaitable[Report]]
    _tasks: dict[str, asyncio.Task[None]] = field(default_factory=dict)

    def take_up(self, run_id: str) -> None:
        if run_id not in self._tasks:
            self._tasks[run_id] = task = asyncio.create_task(self._alone(run_id))
            task.add_done_callback(lambda _: self._tasks.pop(run_id))

    async def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _alone(self, run_id: str) -> None:
        lock = self.runs.store.lock(
            keys.REPORT_LOCK(run_id), timeout=keys.REPORT_LOCK.seconds, thread_local=False
        )
        try:
            if await lock.acquire(blocking=False):
                try:
                    await run_while_held(
                        self._advance(run_id), lock.reacquire, every=keys.REPORT_LOCK.seconds / 4
                    )
                finally:
                    with suppress(LockError):
                        await lock.release()
        except RedisError as error:
            logger.warning("Report %s waits for the next sweep: %s", run_id, type(error).__name__)

    async def _advance(self, run_id: str) -> None:
        if (run := await self.runs.get(run_id)).status == "running":
            await self._write(run)
        if (run := await self.runs.get(run_id)).status == "sending":
            report = await self.runs.report(run_id)
            assert report
            await self.notices.deliver(run, report)
            await self.runs.change(run, status="done")

    async def _write(self, run: Run) -> None:
        if run.attempts >= MOST_ATTEMPTS:
            return await self._fail(run, "Interrupted")
        await self.runs.change(run, attempts=run.attempts + 1)
        try:
            report = await self.make(run)
        except RedisError:
            raise
        except Exception as error:
            logger.exception("Report %s failed", run.id)
            return await self._fail(run, type(error).__name__)
        writing = report.writing
        waits = writing and (writing.faults or (run.recipients and not run.goes_by_itself))
        if waits and run.recipients:
            await self.notices.waiting(run)
        await self.runs.change(run, report, status="waiting" if waits else "sending")

    async def _fail(self, run: Run, error: str) -> None:
        await self.notices.failed(run)
        await self.runs.change(run, status="failed", error=error)
