"""Beginning reports, on a schedule or on demand, and deciding on those that wait."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Literal

from deskhand.assistant.models.llm import Llm
from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.conversations.search import Search
from deskhand.errors import Conflict, Invalid, TooFrequent
from deskhand.insights.reports.agents import ReportAgents, load_files
from deskhand.insights.reports.job import ReportJob
from deskhand.insights.reports.notices import Notices
from deskhand.insights.reports.periods import Kind, Period, allowed, latest_period
from deskhand.insights.reports.pipeline import make_report
from deskhand.insights.reports.report import Report
from deskhand.insights.reports.runs import Run, Runs
from deskhand.insights.reports.schedules import SCHEDULED, Schedule, Schedules
from deskhand.insights.reports.sources import Sources
from deskhand.insights.reports.steps import Steps
from deskhand.insights.totals import Totals
from deskhand.knowledge.articles import Articles
from deskhand.languages import FALLBACK, PROFILES, Language
from deskhand.notifications.outbox import Outbox
from deskhand.shop.shops import Shops
from deskhand.store import Store
from deskhand.store.jobs import Jobs
from deskhand.text.masking import mask_contacts

Decision = Literal["approve", "without_text", "discard"]
MOST_ACTIVE = 5


@dataclass
class Reports:
    store: Store
    jobs: Jobs
    settings: Settings
    config: Config
    agent_folders: Sequence[Path]
    llm: Llm | None
    shops: Shops
    totals: Totals
    search: Search
    articles: Articles
    outbox: Outbox

    def __post_init__(self) -> None:
        self.runs, self.schedules = Runs(self.store), Schedules(self.store)
        self._files = load_files(self.agent_folders)
        self.job = ReportJob(self.runs, Notices(self.outbox, self.settings.public_url), self._make)

    async def longest_run_seconds(self) -> float:
        """Of the runs that are being worked on."""
        return max((time.time() - since for since in (await self.runs.active()).values()), default=0)

    async def today(self) -> date:
        return datetime.now((await self.config.current()).timezone).date()

    async def current_schedules(self, language: Language | None = None) -> dict[Kind, Schedule]:
        """Less any recipient whose destination has been removed."""
        currency = (await self.config.current()).currency
        at_home = (code for code, profile in PROFILES.items() if currency in profile.currencies)
        schedules = await self.schedules.all(language or next(at_home, FALLBACK))
        destinations = {destination.id for destination in await self.outbox.destinations.all()}
        for schedule in schedules.values():
            schedule.recipients = [each for each in schedule.recipients if each in destinations]
        return schedules

    async def begin(
        self, kind: Kind, period: Period, who: str, language: Language, question: str = "", send: bool = False
    ) -> Run:
        """One that is sent to nobody is for whoever asked, and so in their language."""
        question = mask_contacts(" ".join(question.split())) if kind == "question" else ""
        if kind == "question" and not question:
            raise Invalid("no_question")
        if len(await self.runs.active()) >= MOST_ACTIVE:
            raise TooFrequent("too_many_reports", count=MOST_ACTIVE)
        run = _run(kind, allowed(period, await self.today()), (await self.current_schedules())[kind])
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
        settled, schedules = await self.schedules.settled(), await self.current_schedules()
        for kind in SCHEDULED:
            due = schedules[kind].last_due(kind, now, self.config.settings.timezone)
            if schedules[kind].on and due.timestamp() > settled[kind]:
                await self.runs.add(_run(kind, latest_period(kind, due.date()), schedules[kind]), due)

    async def _queue(self, run_id: str) -> None:
        await self.jobs.queue("run_report", run_id, key=f"report {run_id}")

    async def _make(self, run: Run) -> Report:
        zone = (await self.config.current()).timezone
        sources = Sources(self.store, self.shops, self.totals, self.search, self.articles, zone)
        agents = ReportAgents(self._files, self.llm, run.language) if self.llm else None
        return await make_report(run, sources, Steps(self.store, run.id), agents)


def _run(kind: Kind, period: Period, schedule: Schedule) -> Run:
    return Run(
        kind=kind, period=period, **schedule.model_dump(include={"language", "recipients", "goes_by_itself"})
    )
