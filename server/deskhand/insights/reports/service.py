"""Beginning reports, on a schedule or on demand, and deciding on those that wait."""

import time
from datetime import UTC, date, datetime
from typing import Literal

from deskhand.config.current import Config
from deskhand.errors import Conflict, Invalid, TooFrequent
from deskhand.insights.reports.periods import Kind, Period, allowed, latest_period
from deskhand.insights.reports.runs import Run, Runs
from deskhand.insights.reports.schedules import SCHEDULED, Schedule, Schedules
from deskhand.languages import Language
from deskhand.notifications.destinations import Destinations
from deskhand.store.jobs import Jobs
from deskhand.text.masking import mask_contacts

Decision = Literal["approve", "without_text", "discard"]
MOST_ACTIVE = 5


class Reports:
    def __init__(self, config: Config, jobs: Jobs, destinations: Destinations) -> None:
        self.runs, self.schedules = Runs(config.store), Schedules(config, destinations)
        self._config = config
        self._jobs = jobs

    async def longest_run_seconds(self) -> float:
        """Of the runs that are being worked on."""
        return max((time.time() - since for since in (await self.runs.active()).values()), default=0)

    async def today(self) -> date:
        return datetime.now((await self._config.current()).timezone).date()

    async def begin(
        self, kind: Kind, period: Period, who: str, language: Language, question: str = "", send: bool = False
    ) -> Run:
        """One that is sent to nobody is for whoever asked, and so in their language."""
        question = mask_contacts(" ".join(question.split())) if kind == "question" else ""
        if kind == "question" and not question:
            raise Invalid("no_question")
        if len(await self.runs.active()) >= MOST_ACTIVE:
            raise TooFrequent("too_many_reports", count=MOST_ACTIVE)
        run = _run(kind, allowed(period, await self.today()), (await self.schedules.all())[kind])
        run.asked_by, run.question = who, question
        if not (send and run.recipients):
            run.recipients, run.language = [], language
        await self.runs.add(run)
        await self._queue(run.id)
        return run

    async def decide(self, run_id: str, decision: Decision, who: str) -> None:
        run, status = await self.runs.get(run_id), "discarded" if decision == "discard" else "sending"
        fields = {"status": status, "decided_by": who, "with_text": decision == "approve"}
        if run.status != "waiting" or not await self.runs.change(run, None, **fields):
            raise Conflict("report_decided")
        await self._queue(run.id)

    async def sweep_reports(self) -> None:
        await self.begin_due(datetime.now(UTC))
        for run_id in await self.runs.active():
            await self._queue(run_id)

    async def begin_due(self, now: datetime) -> None:
        """Of the times that passed while no worker ran, only the last is made up for."""
        settled, schedules = await self.schedules.settled(), await self.schedules.all()
        for kind in SCHEDULED:
            due = schedules[kind].last_due(kind, now, self._config.settings.timezone)
            if schedules[kind].on and due.timestamp() > settled[kind]:
                await self.runs.add(_run(kind, latest_period(kind, due.date()), schedules[kind]), due)

    async def _queue(self, run_id: str) -> None:
        await self._jobs.queue("run_report", run_id, key=f"report {run_id}")


def _run(kind: Kind, period: Period, schedule: Schedule) -> Run:
    return Run(
        kind=kind, period=period, **schedule.model_dump(include={"language", "recipients", "goes_by_itself"})
    )
