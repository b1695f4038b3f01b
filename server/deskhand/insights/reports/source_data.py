"""The first steps of every run: orders and support figures, for its period and those it is set against."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from deskhand.insights.figures import Figures
from deskhand.insights.reports.periods import Period, compared
from deskhand.insights.reports.runs import Run
from deskhand.insights.reports.sales import DailySales
from deskhand.insights.reports.sources import Missing, Sources, Support, together
from deskhand.insights.reports.steps import Step, Steps, Work
from deskhand.languages import translate

# A source that is missing gives the sentence that says so.
_ORDERS: TypeAdapter[list[DailySales] | str] = TypeAdapter(list[DailySales] | str)
_SUPPORT: TypeAdapter[Support | str] = TypeAdapter(Support | str)


@dataclass(frozen=True)
class SourceData:
    """In the order of `periods`, with None for what is missing. Support is not set against last year."""

    periods: tuple[Period, ...]
    orders: list[list[DailySales] | None]
    support: list[Support | None]
    missing: list[str]

    @property
    def figures(self) -> list[Figures | None]:
        return [None if days is None else Figures.adding(days.values()) for days in self.support]


async def read_source_data(run: Run, sources: Sources, steps: Steps) -> SourceData:
    async def take(
        work: Work, period: Period, form: TypeAdapter[Any], read: Callable[[Period], Awaitable[Any]]
    ) -> Any:
        async def do(step: Step) -> Any:
            try:
                return await read(period)
            except Missing as missing:
                source = translate(run.language, f"report.source.{work}", period=step.subject)
                step.trouble = missing.spell(source, run.language)
                return step.trouble

        step = Step(work=work, subject=period.spell(run.language))
        return await steps.take(f"{work}:{period.first}", step, form, do)

    periods = compared(run.kind, run.period)
    results = await together(
        [take("support", period, _SUPPORT, sources.support) for period in periods[:2]]
        + [take("orders", period, _ORDERS, sources.orders) for period in periods]
    )
    found = [None if isinstance(result, str) else result for result in results]
    return SourceData(
        periods, found[2:], found[:2], [result for result in results if isinstance(result, str)]
    )
