"""Totals for some span of time, as pages and reports read them. counting.py says what each name counts."""

from collections import Counter
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Self

from deskhand.insights.counting import MILLIONTHS, is_standing
from deskhand.shop.money import Money

LISTED = "listed|"  # starts the number of conversations behind a figure that can recur in one


def can_recur(name: str) -> bool:
    return not (is_standing(name) or name.startswith("topic|"))


def percent(part: int, whole: int) -> str:
    """A dash for a share of nothing, and where 0.1.0 misdated conversations that were erased since."""
    return f"{part / whole:.0%}" if whole and 0 <= part <= whole else "–"


def spell_cost(cost: Decimal) -> str:
    """With every digit that was counted, so that a small one does not read as nothing."""
    return f"{cost:.6f}"[:-4] + f"{cost:.6f}"[-4:].rstrip("0")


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

    def conversations(self, name: str) -> int:
        """How many a figure's list holds, with any that have been erased since."""
        return self[f"{LISTED}{name}" if can_recur(name) else name]

    def ranked(self, section: str) -> dict[str, int]:
        """Its figures by their whole names, with their conversations, the most first."""
        names = [f"{section}|{part}" for part in +self.under(section)]
        return dict(Counter({name: self.conversations(name) for name in names}).most_common())

    @property
    def cost(self) -> Decimal | None:
        """Of the calls that had a price. None if the LLM answered and no call had one."""
        # Release 0.1.0 did not count which had. Its tokens tell that there were calls.
        was_used = self["unpriced"] or self.under("tokens")
        return (
            None if was_used and not (self["priced"] or self["cost"]) else Decimal(self["cost"]) / MILLIONTHS
        )

    @property
    def refunds(self) -> list[tuple[str, int, Money]]:
        """By rule and currency: how many were done, and for how much."""
        return [
            (name.partition("|")[0], count, Money(self[f"refunded|{name}"], name.partition("|")[2]))
            for name, count in self.under("refunds").items()
        ]
