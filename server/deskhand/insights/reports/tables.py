"""Figures as tables: each beside those of earlier periods, with the change."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from typing import TypeVar

from deskhand.config.request_types import KnownTypes
from deskhand.insights.figures import Figures
from deskhand.insights.names import topic_name
from deskhand.insights.reports.report import Table
from deskhand.insights.reports.sales import DailySales, Measure, currencies_in, total
from deskhand.languages import Language, translate, words_for
from deskhand.shop.money import Money

MOST_REGIONS = 10
COUNTS: tuple[Measure, ...] = ("orders", "cancelled", "refunded_orders")
AMOUNTS: tuple[Measure, ...] = ("sales", "refunds")
SUPPORT = ("conversations", "ending|solved", "ending|unsolved", "ending|quiet", "escalated", "finished")

Of = TypeVar("Of")
Orders = Sequence[Sequence[DailySales] | None]  # for each period


@dataclass(frozen=True)
class Tables:
    language: Language
    headings: Sequence[str]  # one for each period
    request_types: KnownTypes

    def say(self, name: str, **values: object) -> str:
        return translate(self.language, f"report.{name}", **values)

    def spell(self, value: int, currency: str | None = None) -> str:
        return Money(value, currency).spell(self.language) if currency else f"{value:,}"

    def change(self, now: int | None, base: int | None) -> str:
        if now is None or base is None:
            return "—"
        if now == base or not base:
            return self.say("same" if now == base else "from_zero")
        return f"{(Decimal(100 * (now - base)) / base).quantize(Decimal('0.1'), ROUND_HALF_UP):+,}%"

    def of_orders(self, periods: Orders) -> list[Table]:
        currencies, regions = currencies_in(periods), self.by_region(periods)

        def row(label: str, orders: Orders, measure: Measure, currency: str | None = None) -> list[str]:
            label = f"{label} ({currency})" if currency else label
            return self._row(label, orders, lambda rows: total(rows, measure, currency), currency)

        def regional(measure: Measure, units: Sequence[str | None]) -> list[list[str]]:
            return [
                row(region, orders, measure, unit)
                for unit in units
                for region, orders in regions.items()
                if any(total(rows or (), measure, unit) for rows in orders)
            ]

        whole = [row(self.say(f"measure.{count}"), periods, count) for count in COUNTS]
        whole += [row(self.say(f"measure.{m}"), periods, m, unit) for unit in currencies for m in AMOUNTS]
        return self._tables(
            totals=whole if any(rows is not None for rows in periods) else [],
            orders=regional("orders", [None]),
            sales=regional("sales", currencies),
            refunds=regional("refunds", currencies),
        )

    def by_region(self, periods: Orders) -> dict[str, Orders]:
        """The busiest first. Spellings that differ only in case are one region."""
        counts: Counter[str] = Counter()
        names: dict[str, str] = {}
        for place, rows in enumerate(periods):
            for row in rows or ():
                counts[row.region.casefold()] += 0 if place else row.orders
                names.setdefault(row.region.casefold(), row.region or self.say("no_region"))
        busiest = sorted(counts, key=lambda region: (-counts[region], region))[:MOST_REGIONS]

        def within(regions: set[str]) -> Orders:
            return [rows and [r for r in rows if r.region.casefold() in regions] for rows in periods]

        regions = {names[region]: within({region}) for region in busiest}
        rest = counts.keys() - busiest
        return regions | ({self.say("other_regions"): within(rest)} if rest else {})

    def of_support(self, periods: Sequence[Figures | None]) -> list[Table]:
        def row(label: str, name: str, currency: str | None = None) -> list[str]:
            return self._row(label, periods, lambda figures: figures[name], currency)

        def under(prefix: str) -> list[str]:
            return list({name: None for figures in periods if figures for name in figures.under(prefix)})

        whole = [row(self.say(f"measure.{name}"), name) for name in SUPPORT]
        whole.append(self._row(self.say("measure.first_reply"), periods, _first_reply))
        refunds = []
        for name in under("refunds"):
            rule, _, currency = name.partition("|")
            label = f"{words_for(self.language, 'proposal.rule', rule)} ({currency})"
            refunds.append(row(self.say("how_many", what=label), f"refunds|{name}"))
            refunds.append(row(self.say("how_much", what=label), f"refunded|{name}", currency))
        return self._tables(
            support=whole if any(figures is not None for figures in periods) else [],
            stops=[
                row(words_for(self.language, "results.stopped", name), f"stopped|{name}")
                for name in under("stopped")
            ],
            topics=[
                row(topic_name(name, self.language, self.request_types), f"topic|{name}")
                for name in under("topic")
            ],
            escalations=[
                row(words_for(self.language, "dashboard.escalation", name), f"escalation|{name}")
                for name in under("escalation")
            ],
            desk_refunds=refunds,
        )

    def _row(
        self,
        label: str,
        periods: Sequence[Of | None],
        measure: Callable[[Of], int | None],
        currency: str | None = None,
    ) -> list[str]:
        values = [None if period is None else measure(period) for period in periods]
        cells = [label]
        for place, (period, value) in enumerate(zip(periods, values, strict=True)):
            absent = self.say("missing_figure") if period is None else "—"
            cells.append(absent if value is None else self.spell(value, currency))
            cells += [self.change(values[0], value)] if place else []
        return cells

    def _tables(self, **named: list[list[str]]) -> list[Table]:
        first, *others = self.headings
        columns = ["", first, *(text for heading in others for text in (heading, self.say("change")))]
        return [
            Table(title=self.say(f"table.{name}"), columns=columns[: len(rows[0])], rows=rows)
            for name, rows in named.items()
            if rows
        ]


def _first_reply(figures: Figures) -> int | None:
    seconds = figures.mean_seconds("first_reply")
    return None if seconds is None else round(seconds)
