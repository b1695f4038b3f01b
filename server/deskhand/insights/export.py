"""The dashboard's figures as rows, under the page's names. A figure's days add up to the page's."""

from collections.abc import Iterator
from decimal import Decimal

from deskhand.insights.figures import Figures, can_recur
from deskhand.insights.names import Names
from deskhand.languages import translate
from deskhand.shop.money import Money

_WHOLES = ("conversations", "finished", "stopped", "escalated")
_SECTIONS = (
    "finished", "stopped", "question", "need", "need_finished", "need_stopped", "topic", "handoff", "refunds",
    "ending", "escalation", "turns", "guardrail", "tool_failures", "fallback",
)  # fmt: skip

Row = tuple[str, int | Decimal | str]


def rows_of(figures: Figures, names: Names) -> list[Row]:
    return [(name, value) for name, value in _rows(figures, names) if value]


def _rows(figures: Figures, names: Names) -> Iterator[Row]:
    def say(key: str, **values: object) -> str:
        return translate(names.language, f"dashboard.{key}", **values)

    def measure(figure: str, what: str) -> str:
        return say(f"measure.{what}", figure=names.full(figure))

    parts = (f"{section}|{part}" for section in _SECTIONS for part in sorted(figures.under(section)))
    for figure in (*_WHOLES, *parts):
        yield str(names.full(figure)), figures.conversations(figure)
        if can_recur(figure):
            yield measure(figure, "times"), figures[figure]
        if figure.startswith("refunds|"):
            paid = Money(figures[figure.replace("refunds", "refunded", 1)], figure.rpartition("|")[2])
            yield measure(figure, "amount"), paid.decimal
    for tool, count in sorted(figures.under("tool_calls").items()):
        yield names.joined(say("tool_calls"), tool), count
    for wait in ("first_reply", "staff_reply"):  # means do not add up, so these are what they are made of
        yield measure(wait, "replies"), figures[wait]
        yield measure(wait, "seconds"), Decimal(figures[f"{wait}_ms"]) / 1000
    yield say("tokens"), figures.under("tokens").total()
    for direction, count in sorted(figures.under("tokens").items()):
        yield say(f"tokens_{direction}"), count
    yield say("model_calls"), figures["model_calls"]
    yield say("cost_name"), say("unknown") if figures.cost is None else figures.cost
    yield say("unpriced"), figures["unpriced"]
