"""Which day, minute and list each count of one conversation goes to. Pure."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo

from pydantic import Field

from deskhand.conversations.events import Event
from deskhand.insights.counting import EventCounter, is_standing
from deskhand.insights.figures import LISTED, Figures, can_recur
from deskhand.store import keys

# These are opened through another figure, so they keep no list of their conversations.
_UNLISTED = (
    "version|", "refunded|", "tool_calls|", "tokens|", "cost", "priced", "first_reply_ms", "staff_reply_ms",
)  # fmt: skip


class Tally(EventCounter):
    """Stored with its conversation. Days are kept once worked out, since the zone may change."""

    first_day: str = ""
    last_day: str = ""
    listed_on: dict[str, str] = Field(default_factory=dict)  # the latest day, for each figure that can recur


@dataclass
class Filing:
    tally: Tally
    zone: tzinfo
    _changes: Counter[tuple[str, str, int]] = field(default_factory=Counter)  # by hash, figure and lifetime
    _listed: dict[str, str] = field(default_factory=dict)  # by search term: a time, or nothing to take it out

    def count(self, event: Event) -> None:
        tally = self.tally
        for at, name, amount in tally.counts(event):
            if not amount:
                continue
            tally.last_day = max(tally.last_day, self.day_of(event.at))
            tally.first_day = tally.first_day or tally.last_day
            day = tally.first_day if is_standing(name) else tally.last_day
            self.add(name, amount, day)
            self._changes[minute_key(at.timestamp()), name, keys.TOTALS_OF_MINUTE.seconds] += amount
            if not name.startswith(_UNLISTED):
                self.put_in_list(name, day, at if amount > 0 else None)

    def day_of(self, moment: datetime) -> str:
        return moment.astimezone(self.zone).date().isoformat()

    def add(self, name: str, amount: int, day: str) -> None:
        self._changes[keys.TOTALS_OF_DAY(day), name, 0] += amount
        self._changes[keys.TOTALS_EVER, name, 0] += amount

    def put_in_list(self, name: str, day: str, at: datetime | None) -> None:
        """With no time, it is taken out."""
        self._listed[f"{name}@{day}"] = str(at.timestamp()) if at else ""
        if can_recur(name):
            self.note_listed(name, day)

    def note_listed(self, name: str, day: str) -> None:
        """With the day on which it last was, so that any span of days can count the conversation once."""
        if (before := self.tally.listed_on.get(name, "")) != day:
            self._changes[keys.TOTALS_OF_DAY(day), f"{LISTED}{name}@{before}", 0] += 1
            self.tally.listed_on[name] = day

    def records(self) -> tuple[str, str, str]:
        """As count.lua takes them."""
        rows = [(hash_, name, str(n), seconds) for (hash_, name, seconds), n in self._changes.items() if n]
        return self.tally.model_dump_json(), json.dumps(rows), json.dumps(self._listed)


def figures_of_day(record: Mapping[str, str], first: date) -> Figures:
    """In a span that begins on `first`. A conversation counts on the first of its days that lists it."""
    figures, start = Figures(), first.isoformat()
    for stored, amount in record.items():
        name, _, before = stored.rpartition("@") if stored.startswith(LISTED) else (stored, "", "")
        if before < start:
            figures[name] += int(amount)
    return figures


def minute_key(moment: float) -> str:
    return keys.TOTALS_OF_MINUTE(str(int(moment // 60)))
