"""The words around a figure that is in no record: they show arithmetic, or that it is the customer's own."""

import re
from typing import Literal

from deskhand.assistant.guardrails.deeds import Clause
from deskhand.assistant.guardrails.figure import ALREADY_READ
from deskhand.assistant.word_lists import FLAGS, NEVER, Pattern, WordList, load_merged

Cue = Literal[
    "difference", "ago", "delivery", "not_delivery", "ahead", "window", "working_days",
    "theirs", "refusal", "limit", "grant",
]  # fmt: skip


class Context(WordList):
    arithmetic: dict[Cue, Pattern] = {}
    quoted: dict[Cue, Pattern] = {}


_WORDS = load_merged("claims/context", Context, period=ALREADY_READ)
_CUES = _WORDS.arithmetic | _WORDS.quoted


def shows(cue: Cue, text: str) -> bool:
    return bool(re.search(_CUES.get(cue, NEVER), text, FLAGS))


def is_past(period: str, sentence: str) -> bool:
    before, _, after = sentence.partition(period)
    return shows("ago", f"{before[-40:]}{ALREADY_READ}{after[:20]}")


def is_only_quoted(words: str, clauses: list[Clause]) -> bool:
    """Whether a figure is said to be the customer's or is refused, and nowhere granted."""
    texts = [clause.text for clause in clauses]
    own = [text for text in texts if words.partition(", ")[0] in text]
    if not own or shows("limit", ", ".join(texts[texts.index(own[0]) :])):
        return False
    if all(shows("refusal", text) for text in own):
        return True
    rest = [text for text in texts if not shows("refusal", text)]
    return all(shows("theirs", text) for text in rest if text in own) and not any(
        shows("grant", text) for text in rest
    )
