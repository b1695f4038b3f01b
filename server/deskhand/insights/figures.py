"""Totals for some span of time, as pages and reports read them. counting.py says what each name counts."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Self

from deskhand.insights.counting import MILLIONTHS
from deskhand.shop.money import Money


class Figures(Counter[str]):
    @classmethod
    def adding(cls, parts: Iterable[Mapping[str, str | int]]) -> Self:
        figures = cls()
        for part in parts:
            figures.update({name: int(amount) for name, amount in part.items()})
        return figures

    def under(self, prefix: str) -> "Figures":
        """Those whose names go on from there, by the rest of their names, the largest first."""
        start, figures = f"{prefix}|", self.most_common()
        return Figures({name.removeprefix(start): n for name, n in figures if n and name.startswith(start)})

    def mean_seconds(self, wait: str) -> float | None:
        """Of "first_reply" or "staff_reply"."""
        return self[f"{wait}_ms"] / self[wait] / 1000 if self[wait] else None

    @property
    def cost(self) -> float:
        return self["cost"] / MILLIONTHS

    @property
    def refunds(self) -> list[tuple[str, int, Money]]:
        """By rule and currency: how many were done, and for how much."""
        return [
            (name.partition("|")[0], count, Money(self[f"refunded|{name}"], name.partition("|")[2]))
            for name, count in self.under("refunds").items()
        ]
