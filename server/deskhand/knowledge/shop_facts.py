"""Questions about the shop's hours and contacts, which share few words with the sections that answer them."""

import re
from collections.abc import Iterable
from typing import Literal, get_args

from deskhand.knowledge.sections import Section
from deskhand.languages import any_of
from deskhand.text.masking import contacts_in

Fact = Literal["hours", "contact"]

_ASKS, _HEADINGS = (
    {fact: re.compile(any_of("search", f"{key}_{fact}"), re.IGNORECASE) for fact in get_args(Fact)}
    for key in ("asks_for", "heading_on")
)
_CLOCK = re.compile(any_of("search", "time_of_day"), re.IGNORECASE)
_LONGEST_QUESTION = 300


def fact_asked(text: str) -> Fact | None:
    text = text.replace("’", "'")
    return next(
        (fact for fact, asks in _ASKS.items() if len(text) <= _LONGEST_QUESTION and asks.search(text)), None
    )


def section_on(fact: Fact, sections: Iterable[Section]) -> Section | None:
    """One that is called so, and has a time of day or a contact in it."""
    states = _CLOCK.search if fact == "hours" else contacts_in
    return next((each for each in sections if _HEADINGS[fact].search(each.label) and states(each.text)), None)
