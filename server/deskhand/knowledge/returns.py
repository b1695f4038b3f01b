"""Questions about the return policy, and the sections that state it, whatever the shop has called them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from deskhand.knowledge.sections import Section
from deskhand.languages import Language, any_of, language_of
from deskhand.text.words import normalised, words

_RETURNING, _REFUNDING, _TERMS, _GENERAL, _JOINING, _DAYS = (
    re.compile(any_of("returns", key), re.IGNORECASE)
    for key in ("returning", "refunding", "terms", "general", "joining", "days")
)
_SENTENCE_END = re.compile(r"[.!?。！？\n]")


@dataclass(frozen=True)
class Wording:
    """What a question or a heading says about returns."""

    returning: bool
    refunding: bool
    terms: bool  # such as "policy" or "how long"
    is_general: bool  # it speaks of nothing else, as "Who pays for return shipping" does

    @classmethod
    def of(cls, text: str) -> Self | None:
        rest, found = normalised(text), []
        if not (_RETURNING.search(rest) or _REFUNDING.search(rest)):
            return None
        for pattern in (_RETURNING, _REFUNDING, _TERMS, _GENERAL):
            rest, count = pattern.subn(" ", rest)
            found.append(count > 0)
        return cls(found[0], found[1], found[2], is_general=not words(rest))


class ReturnPolicies:
    def __init__(self, sections: Sequence[Section]) -> None:
        self._found = [
            (section, label)
            for section in sections
            if (label := _general(section.label) or _general(section.title)) or _gives_the_window(section)
        ]

    def best(self, asked: Wording, language: Language) -> Section | None:
        def merit(found: tuple[Section, Wording | None]) -> tuple[bool, ...]:
            section, label = found
            return (
                language_of(section.text) == language,
                bool(label and (label.returning if asked.returning else label.refunding)),
                bool(_general(section.label)),
                bool(_DAYS.search(section.text)),
                bool(label and label.terms),
            )

        # An article on how refunds are paid does not say what may be sent back.
        fitting = [
            (section, label)
            for section, label in self._found
            if not (asked.returning and label) or label.returning or _RETURNING.search(section.text)
        ]
        return max(fitting, key=merit)[0] if fitting else None


def _general(label: str) -> Wording | None:
    """Of the label, or of one of its topics, as in "Shipping and returns"."""
    wordings = map(Wording.of, (label, *_JOINING.split(label))) if Wording.of(label) else ()
    return next((wording for wording in wordings if wording and wording.is_general), None)


def _gives_the_window(section: Section) -> bool:
    """As under "Changed your mind?". A heading on one side of returns, such as postage, has other periods."""
    sentences = _SENTENCE_END.split(section.text) if _DAYS.search(section.text) else []
    return not Wording.of(section.label) and any(_RETURNING.search(s) and _DAYS.search(s) for s in sentences)
