"""A run's saved steps. They are its trace, and what it goes on from after a crash."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field, TypeAdapter

from deskhand.store import Store, keys

Result = TypeVar("Result")
Work = Literal["orders", "support", "plan", "research", "draft", "review"]


class ModelCall(BaseModel):
    """One question to an agent, with all the turns that its tools took."""

    agent: str
    model: str
    tokens: int
    cost: float | None
    seconds: float


class Step(BaseModel):
    work: Work
    subject: str
    began: datetime = Field(default_factory=lambda: datetime.now(UTC))
    seconds: float | None = None  # once it is finished
    calls: list[ModelCall] = []
    shown: list[tuple[str, str]] = []  # headings and texts, for the trace
    trouble: str = ""
    result: Any = None


@dataclass(frozen=True)
class Steps:
    store: Store
    run_id: str

    async def take(
        self,
        work: Work,
        which: object,
        gives: Any,
        do: Callable[[Step], Awaitable[Result]],
        subject: str = "",
    ) -> Result:
        """What that step gave, as the type `gives`, doing it only if it has never finished."""
        name, finished = f"{work}:{which}", keys.REPORT_STEPS(self.run_id)
        form: TypeAdapter[Result] = TypeAdapter(gives)
        if not await self.store.hexists(finished, name):
            step = Step(work=work, subject=subject or str(which))
            await self.store.hset(keys.REPORT_STEPS_BEGUN(self.run_id), name, step.model_dump_json())
            step.result = form.dump_python(await do(step), mode="json")
            step.seconds = (datetime.now(UTC) - step.began).total_seconds()
            # The first result stands, so a worker that stalled and its successor go the same way.
            await self.store.hsetnx(finished, name, step.model_dump_json())
        return form.validate_python(Step.model_validate_json(await self.store.hget(finished, name)).result)

    async def all(self) -> list[Step]:
        records = await self.store.hgetall(keys.REPORT_STEPS_BEGUN(self.run_id))
        records |= await self.store.hgetall(keys.REPORT_STEPS(self.run_id))
        return sorted(map(Step.model_validate_json, records.values()), key=lambda step: step.began)
