"""What stands out in a period, and what went wrong most often."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date
from statistics import median_low

from deskhand.insights.figures import Figures
from deskhand.insights.reports.sales import Measure, currencies_in, total
from deskhand.insights.reports.source_data import SourceData
from deskhand.insights.reports.tables import COUNTS, Tables
from deskhand.languages import spell_date

LEAST_GAP = 5  # two refunds after one are no news
_MOST = 10
_BEHIND: dict[Measure, Measure] = {"sales": "orders", "refunds": "refunded_orders"}
_FAILURES = ("model_failures", "turns|failed", "guardrail|claims", "escalation|loop", "ending|unsolved")


def anomalies(source_data: SourceData, tables: Tables) -> list[str]:
    return [*_in_totals(source_data, tables), *_in_days(source_data, tables)][:_MOST]


def commonest_failures(figures: Figures, tables: Tables) -> list[str]:
    counts = Counter({tables.say(f"failure.{name}"): figures[name] for name in _FAILURES})
    counts.update({tables.say("failure.tool", tool=t): n for t, n in figures.under("tool_failures").items()})
    return [tables.say("counted", what=what, count=count) for what, count in (+counts).most_common(3)]


def _in_totals(source_data: SourceData, tables: Tables) -> Iterator[str]:
    def moved(what: str, now: int, base: int, currency: str | None = None) -> Iterator[str]:
        if now != base and 2 * abs(now - base) >= base and (currency or abs(now - base) >= LEAST_GAP):
            spelled = {"now": tables.spell(now, currency), "base": tables.spell(base, currency)}
            yield tables.say("moved", what=what, change=tables.change(now, base), **spelled)

    (now, before, _), (figures, earlier) = source_data.orders, source_data.figures
    if figures is not None and earlier is not None:
        for name in ("conversations", "escalated", "ending|unsolved"):
            yield from moved(tables.say(f"measure.{name}"), figures[name], earlier[name])
    if now is None or before is None:
        return
    for count in COUNTS:
        yield from moved(tables.say(f"measure.{count}"), total(now, count), total(before, count))
    for currency in currencies_in([now, before]):
        for amount, count in _BEHIND.items():
            if max(total(rows, count, currency) for rows in (now, before)) >= LEAST_GAP:
                values = total(now, amount, currency), total(before, amount, currency)
                yield from moved(tables.say(f"measure.{amount}"), *values, currency)
    if len(regions := tables.by_region([now, before])) > 1:
        for region, (here, base) in regions.items():
            what = tables.say("orders_in", region=region)
            yield from moved(what, total(here or (), "orders"), total(base or (), "orders"))


def _in_days(source_data: SourceData, tables: Tables) -> Iterator[str]:
    def odd(measure: str, counts: Mapping[date, int]) -> Iterator[str]:
        usual = median_low(counts.values())
        for day, count in counts.items():
            if abs(count - usual) >= LEAST_GAP and max(count, usual) >= 2 * min(count, usual):
                what, when = tables.say(f"measure.{measure}"), spell_date(day, tables.language)
                yield tables.say("odd_day", what=what, day=when, count=count, usual=usual)

    if (rows := source_data.orders[0]) is not None:
        days = source_data.periods[0].days
        yield from odd("orders", {day: total((r for r in rows if r.day == day), "orders") for day in days})
    if support := source_data.support[0]:
        yield from odd("conversations", {day: of.get("conversations", 0) for day, of in support.items()})
