"""Prometheus metrics, read from the store, so that every process gives the same and a restart resets none."""

from collections.abc import Mapping
from typing import get_args

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric, SummaryMetricFamily

from deskhand.conversations.events import Outcome
from deskhand.insights.counting import MILLIONTHS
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
    ("unpriced_model_calls", "LLM calls whose cost is unknown", "unpriced", ()),
    ("fallbacks", "Turns that the built-in model took over", "fallback", ("cause",)),
    ("tokens", "Tokens used in turns", "tokens", ("direction",)),
    ("refunds", "Refunds that are done", "refunds", ("rule", "currency")),
    ("refunded_minor_units", "Money paid back", "refunded", ("rule", "currency")),
)


class _Metrics(list[Metric]):
    def collect(self) -> list[Metric]:
        return self

    def add(
        self,
        kind: type[CounterMetricFamily | GaugeMetricFamily],
        name: str,
        meaning: str,
        labels: tuple[str, ...],
        values: Mapping[str, float | str],
    ) -> None:
        self.append(family := kind(f"deskhand_{name}", meaning, labels=labels))
        for label_values, value in values.items():
            family.add_metric(label_values.split("|"), float(value))


async def exposition(totals: Totals, waiting: Mapping[str, int], alerts: list[str]) -> bytes:
    store, ever, metrics = totals.conversations.store, await totals.ever(), _Metrics()
    turns = {outcome: ever[f"turns|{outcome}"] for outcome in get_args(Outcome) if outcome != "superseded"}
    metrics.add(CounterMetricFamily, "turns", "Turns that ended", ("outcome",), turns)
    for name, meaning, figure, labels in _COUNTERS:
        values = ever.under(figure) if labels else {"": ever[figure]}
        metrics.add(CounterMetricFamily, name, meaning, labels, values)
    cost = {"": ever["cost"] / MILLIONTHS}
    metrics.add(CounterMetricFamily, "cost", "Of the LLM calls in turns that had a price", (), cost)
    searches = await store.hgetall(keys.SEARCHES)
    metrics.add(CounterMetricFamily, "searches", "Article searches", ("answer",), searches)
    for wait, meaning in (("first_reply", "Until the first reply"), ("staff_reply", "Until staff reply")):
        seconds = ever[f"{wait}_ms"] / 1000
        metrics.append(SummaryMetricFamily(f"deskhand_{wait}_seconds", meaning, ever[wait], seconds))
    queues = {**waiting, "turns": await store.xlen(keys.TURNS)}
    metrics.add(GaugeMetricFamily, "queue_length", "Work that waits", ("queue",), queues)
    metrics.add(GaugeMetricFamily, "alert_firing", "Alerts", ("alert",), dict.fromkeys(alerts, 1))
    return generate_latest(metrics)
