"""The job that takes a run as far as it can go.

A frozen worker may wake to find that another has its run. That changes nothing: a step's first result stands,
a status changes only from the one that was seen, and notices have keys.
"""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from redis.exceptions import RedisError

from deskhand.insights.reports.notices import Notices
from deskhand.insights.reports.report import Report
from deskhand.insights.reports.runs import Run, Runs

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 5  # or a run that kills its worker would do so for ever


@dataclass(frozen=True)
class ReportJob:
    runs: Runs
    notices: Notices
    make: Callable[[Run], Awaitable[Report]]

    async def run_report(self, run_id: str) -> None:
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
