"""Brings a conversation that release 0.1.0 counted up to date, from its log and the lists that it is in.

That release dated a request for a person by itself, and dated each new ending in the zone of the moment.
It did not count results, the conversations behind a figure that can recur, or calls with no price.
"""

import re

from deskhand.conversations.backlog import Unread
from deskhand.conversations.events import position
from deskhand.conversations.log import Conversations
from deskhand.insights.counting import EventCounter
from deskhand.insights.figures import can_recur
from deskhand.insights.filing import Filing
from deskhand.pacing import paced
from deskhand.store import Store, keys

_A_LIST = re.compile(r"([a-z_]+(?:\|.+)?)@(\d{4}-\d\d-\d\d)")


async def recount(conversations: Conversations, unread: Unread, filing: Filing) -> None:
    tally, again = filing.tally, EventCounter()
    assert tally.began
    lists = await _lists(conversations.store, unread.conversation_id)
    first = next((day for day, name in lists if name == "conversations"), filing.day_of(tally.began))
    tally.first_day, tally.last_day = first, max([first, *(day for day, _ in lists)])

    async for event in paced(await conversations.events(unread.conversation_id)):
        if position(event.id) <= position(unread.after):
            for at, name, amount in again.counts(event):
                if name.endswith("priced"):
                    filing.add(name, amount, filing.day_of(at))
    tally.result = again.result
    for name in tally.result.figures():
        filing.add(name, 1, first)
        filing.put_in_list(name, first, tally.began)

    for day, name in lists:
        if can_recur(name):
            filing.note_listed(name, day)
        elif name == "escalated":
            _move(filing, name, day, first)
    _mend_endings(filing, [(day, name) for day, name in lists if name.startswith("ending|")])


async def _lists(store: Store, conversation_id: str) -> list[tuple[str, str]]:
    """The day and the figure of each, the earliest first."""
    terms = [term async for term in store.sscan_iter(keys.TERMS(conversation_id), "*@*", 1000)]
    found = list(filter(None, map(_A_LIST.fullmatch, set(terms))))
    async with store.pipeline(transaction=False) as pipe:
        for term in found:
            pipe.zscore(keys.TERM(term[0]), conversation_id)
        scores = await pipe.execute()
    return sorted((term[2], term[1]) for term, score in zip(found, scores, strict=True) if score is not None)


def _mend_endings(filing: Filing, endings: list[tuple[str, str]]) -> None:
    """An ending that was added on one day and taken off another left a 1 on the first and a -1 there."""
    first, ending = filing.tally.first_day, f"ending|{filing.tally.ending}"
    if not (other := next((day for day, _ in endings if day != first), None)):
        return
    latest = (other if (other, ending) in endings else first, ending)
    for day, name in endings:
        if (day, name) != latest:
            filing.add(name, -1, day)
            filing.add(name, 1, other if day == first else first)
            filing.put_in_list(name, day, None)
    _move(filing, ending, latest[0], first)


def _move(filing: Filing, name: str, source: str, target: str) -> None:
    filing.add(name, -1, source)
    filing.put_in_list(name, source, None)
    filing.add(name, 1, target)
    filing.put_in_list(name, target, filing.tally.began)
