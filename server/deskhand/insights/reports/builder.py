"""The part of a report that code writes, which is all of it where there is no LLM."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from deskhand.insights.reports.anomalies import anomalies, commonest_failures
from deskhand.insights.reports.report import Bar, Chart, Report
from deskhand.insights.reports.runs import Run
from deskhand.insights.reports.sales import currencies_in, total
from deskhand.insights.reports.source_data import SourceData
from deskhand.insights.reports.tables import AMOUNTS, COUNTS, SUPPORT, Tables
from deskhand.languages import PROFILES, spell_date, translate
from deskhand.shop.money import Money

SUMMARY_LENGTH = 300
_PERIODS = ("period", "before", "last_year")


def build_report(run: Run, source_data: SourceData, today: date) -> Report:
    headings = [translate(run.language, f"report.heading.{run.kind}.{name}") for name in _PERIODS]
    tables = Tables(run.language, headings)
    lists = {}
    if run.kind != "daily":
        lists[tables.say("anomalies")] = anomalies(source_data, tables) or [tables.say("no_anomalies")]
        if (figures := source_data.figures[0]) is not None:
            lists[tables.say("failures")] = commonest_failures(figures, tables) or [tables.say("no_failures")]
    _, before, last_year = (period.spell(run.language) for period in source_data.periods)
    notes = [tables.say("note.against", before=before, last_year=last_year), tables.say("note.counts")]
    return Report(
        summary=_summary(source_data, tables),
        missing=source_data.missing,
        lists=lists,
        tables=tables.of_orders(source_data.orders) + tables.of_support(source_data.figures),
        charts=[chart for chart in _charts(source_data, tables) if any(bar.size for bar in chart.bars)],
        notes=notes + [tables.say("note.today")] * (run.period.last >= today),
        data=_data(source_data),
    )


def _summary(source_data: SourceData, tables: Tables) -> str:
    (rows, before, _), figures = source_data.orders, source_data.figures[0]
    sentences = []
    if rows is None or not (orders := total(rows, "orders")):
        sentences.append(tables.say("summary.orders_missing" if rows is None else "summary.no_orders"))
    else:
        change = "" if before is None else f" ({tables.change(orders, total(before, 'orders'))})"
        sentences.append(tables.say("summary.orders", count=tables.spell(orders), change=change))
    if figures is not None:
        counts = {name.rpartition("|")[2]: tables.spell(figures[name]) for name in SUPPORT}
        sentences.append(
            tables.say("summary.support" if figures["conversations"] else "summary.quiet", **counts)
        )
    for place, currency in enumerate(currencies_in([rows]), 1):
        amounts = {name: tables.spell(total(rows or (), name, currency), currency) for name in AMOUNTS}
        if len(" ".join([*sentences, sentence := tables.say("summary.sales", **amounts)])) > SUMMARY_LENGTH:
            break
        sentences.insert(place, sentence)
    return PROFILES[tables.language].between_sentences.join(sentences)


def _charts(source_data: SourceData, tables: Tables) -> Iterator[Chart]:
    def bar(label: str | date, size: int, currency: str | None = None) -> Bar:
        label = label if isinstance(label, str) else spell_date(label, tables.language)
        return Bar(label=label, size=size, text=tables.spell(size, currency))

    rows, days = source_data.orders[0] or [], source_data.periods[0].days
    regions = tables.by_region([rows])
    for currency in currencies_in([rows]):
        if len(days) > 1:
            bars = [bar(d, total((r for r in rows if r.day == d), "sales", currency), currency) for d in days]
            yield Chart(title=tables.say("chart.sales_by_day", currency=currency), by="day", bars=bars)
        bars = [bar(name, total(here or (), "sales", currency), currency) for name, [here] in regions.items()]
        bars = sorted((bar for bar in bars if bar.size), key=lambda bar: -bar.size)
        yield Chart(title=tables.say("chart.sales_by_region", currency=currency), by="region", bars=bars)
    if len(days) > 1 and (support := source_data.support[0]):
        bars = [bar(day, figures.get("conversations", 0)) for day, figures in support.items()]
        yield Chart(title=tables.say("chart.conversations"), by="day", bars=bars)


def _data(source_data: SourceData) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for name, period, rows, figures in zip(
        _PERIODS, source_data.periods, source_data.orders, [*source_data.figures, None], strict=True
    ):
        data[name] = {"first": str(period.first), "last": str(period.last)}
        if rows is not None:
            data[name] |= {count: total(rows, count) for count in COUNTS}
            for amount in AMOUNTS:
                sums = (Money(total(rows, amount, currency), currency) for currency in currencies_in([rows]))
                data[name][amount] = {money.currency: str(money.decimal) for money in sums}
        if figures is not None:
            data[name] |= {figure.rpartition("|")[2]: figures[figure] for figure in SUPPORT}
    return data
