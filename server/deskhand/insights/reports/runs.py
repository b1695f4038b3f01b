"""Runs in the store. The `active` set is the durable list of those that a worker must take up."""

import secrets
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from deskhand.errors import NotFound
from deskhand.insights.reports.periods import Kind, Period, compared
from deskhand.insights.reports.report import Report
from deskhand.languages import Language, translate
from deskhand.store import Store, Transaction, keys
from deskhand.store.transactions import transact

Status = Literal["running", "waiting", "sending", "done", "discarded", "failed"]
KEPT = 200


class Run(BaseModel):
    id: str = Field(default_factory=lambda: secrets.token_hex(8))
    began: datetime = Field(default_factory=lambda: datetime.now(UTC))
    kind: Kind
    period: Period
    question: str = ""
    language: Language
    recipients: list[str]
    goes_by_itself: bool
    asked_by: str | None = None  # or a schedule began it
    status: Status = "running"
    attempts: int = 0
    decided_by: str | None = None
    with_text: bool = True
    error: str = ""

    @property
    def active(self) -> bool:
        return self.status in ("running", "sending")

    @property
    def periods(self) -> tuple[Period, Period, Period]:
        return compared(self.kind, self.period)

    @property
    def notice_key(self) -> str:
        return f"report:{self.id}"

    def title(self, language: Language) -> str:
        name = self.question or translate(language, f"reports.kind.{self.kind}")
        return f"{name} · {self.period.spell(language)}"


@dataclass(frozen=True)
class Runs:
    store: Store

    async def add(self, run: Run, due: datetime | None = None) -> bool:
        """With `due`, only if its schedule has not fired for that time."""

        async def write(transaction: Transaction) -> bool:
            settled = float(await transaction.hget(keys.REPORTS_SETTLED, run.kind) or "inf")
            if due and settled >= due.timestamp():
                return False
            transaction.multi()
            if due:
                transaction.hset(keys.REPORTS_SETTLED, run.kind, due.timestamp())
            transaction.zadd(keys.REPORT_RUNS, {run.id: run.began.timestamp()})
            _save(transaction, run)
            return True

        added: bool = await transact(self.store, write, keys.REPORTS_SETTLED)
        await self._drop_oldest()
        return added

    async def get(self, run_id: str) -> Run:
        if record := await self.store.get(keys.REPORT_RUN(run_id)):
            return Run.model_validate_json(record)
        raise NotFound("unknown_report")

    async def report(self, run_id: str) -> Report | None:
        record = await self.store.get(keys.REPORT(run_id))
        return Report.model_validate_json(record) if record else None

    async def all(self) -> list[Run]:
        """The latest first."""
        names = [keys.REPORT_RUN(run_id) for run_id in await self.store.zrevrange(keys.REPORT_RUNS, 0, -1)]
        records = await self.store.mget(names) if names else []
        return [Run.model_validate_json(record) for record in records if record]

    async def active(self) -> dict[str, float]:
        """With the time since which each has been, the earliest first."""
        return dict(await self.store.zrange(keys.REPORTS_ACTIVE, 0, -1, withscores=True))

    async def change(self, seen: Run, report: Report | None = None, **fields: Any) -> Run | None:
        """None if its status is no longer the one seen."""

        async def write(transaction: Transaction) -> Run | None:
            if (run := await Runs(transaction).get(seen.id)).status != seen.status:
                return None
            transaction.multi()
            if report:
                transaction.set(keys.REPORT(run.id), report.model_dump_json())
            _save(transaction, changed := run.model_copy(update=fields))
            return changed

        return await transact(self.store, write, keys.REPORT_RUN(seen.id))

    async def _drop_oldest(self) -> None:
        for run_id in set(await self.store.zrevrange(keys.REPORT_RUNS, KEPT, -1)) - set(await self.active()):
            records = (keys.REPORT_RUN, keys.REPORT, keys.REPORT_STEPS, keys.REPORT_STEPS_BEGUN)
            async with self.store.pipeline() as pipe:
                pipe.zrem(keys.REPORT_RUNS, run_id).zrem(keys.REPORTS_ACTIVE, run_id)
                await pipe.delete(*(key(run_id) for key in records)).execute()


def _save(transaction: Transaction, run: Run) -> None:
    transaction.set(keys.REPORT_RUN(run.id), run.model_dump_json())
    if run.active:
        transaction.zadd(keys.REPORTS_ACTIVE, {run.id: time.time()}, nx=True)
    else:
        transaction.zrem(keys.REPORTS_ACTIVE, run.id)
