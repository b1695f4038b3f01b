"""Prometheus metrics, read from the store, so that every process gives the same and a restart resets none."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import get_args

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric, SummaryMetricFamily

from deskhand.conversations.events import Outcome
from deskhand.insights.figures import Figures
from deskhand.insights.totals import Totals
from deskhand.store import keys

# A metric, what it counts, its figure, and its labels.
_COUNTERS = (
    ("conversations", "Conversations that were written in", "conversations", ()),
    ("handoffs", "Handoffs between agents", "handoff", ("from", "to")),
    ("escalations", "Requests for a person", "escalation", ("cause",)),
    ("guardrail_hits", "Messages blocked and replies held back", "guardrail", ("guardrail",)),
    ("tool_calls", "Tool calls", "tool_calls", ("tool",)),
    ("tool_failures", "Tool calls that failed", "tool_failures", ("tool",)),
    ("model_calls", "LLM calls in turns", "model_calls", ()),
    ("model_failures", "LLM calls that failed", "model_failures", ()),
    ("fallbacks", "Turns that the built-in model took over", "fallback", ("cause",)),
    ("tokens", "Tokens used in turns", "tokens", ("direction",)),
    ("refunds", "Refunds that are done", "refunds", ("rule", "currency")),
    ("refunded_minor_units", "Money paid back", "refunded", ("rule", "currency")),
)


@dataclass
class _Snapshot:
    ever: Figures
    queues: dict[str, int]
    searches: dict[str, str]
    alerts: list[str]

    def collect(self) -> Iterator[Metric]:
        ever = self.ever
        turns = {
            outcome: ever[f"turns|{outcome}"] for outcome in get_args(Outcome) if outcome != "superseded"
        }
        yield _family(CounterMetricFamily, "turns", "Turns that ended", ("outcome",), turns)
        for name, meaning, figure, labels in _COUNTERS:
            yield _family(
                CounterMetricFamily,
                name,
                meaning,
                labels,
                ever.under(figure) if labels else {"": ever[figure]},
            )
        yield CounterMetricFamily("deskhand_cost", "Of the LLM in turns, by DESKHAND_PRICES", ever.cost)
        yield _family(CounterMetricFamily, "searches", "Article searches", ("answer",), self.searches)
        for wait, meaning in (("first_reply", "Until the first reply"), ("staff_reply", "Until staff reply")):
            yield SummaryMetricFamily(
                f"deskhand_{wait}_seconds", meaning, ever[wait], ever[f"{wait}_ms"] / 1000
            )
        yield _family(GaugeMetricFamily, "queue_length", "Work that waits", ("queue",), self.queues)
        yield _family(GaugeMetricFamily, "alert_firing", "Alerts", ("alert",), dict.fromkeys(self.alerts, 1))


def _family(
    kind: type[CounterMetricFamily | GaugeMetricFamily],
    name: str,
    meaning: str,
    labels: tuple[str, ...],
    values: Mapping[str, int | str],
) -> Metric:
    family = kind(f"deskhand_{name}", meaning, labels=labels)
    for label_values, value in values.items():
        family.add_metric(label_values.split("|"), float(value))
    return family


async def exposition(totals: Totals, waiting: Mapping[str, int], alerts: list[str]) -> bytes:
    store = totals.conversations.store
    queues = {**waiting, "turns": await store.xlen(keys.TURNS)}
    return generate_latest(_Snapshot(await totals.ever(), queues, await store.hgetall(keys.SEARCHES), alerts))
