"""Screens a customer's message for attempts to override instructions or reach other customers' data."""

import re
from typing import Annotated, Literal

from pydantic import StringConstraints

from deskhand.assistant.word_lists import Spaceless, WordList, load
from deskhand.text.words import normalised

_Letter = Annotated[str, StringConstraints(min_length=1, max_length=1)]


class Screening(WordList):
    variants: dict[_Letter, _Letter] = {}
    override: Spaceless
    other_customers: Spaceless


_LANGUAGES = list(load("screening", Screening).values())
# Digits, and Cyrillic and Greek letters, that pass for Latin ones.
_LOOKALIKES = str.maketrans("013аеорсухіѕοιαν’", "oieaeopcyxisoiav'")
_LOOKALIKES |= {ord(odd): ord(usual) for each in _LANGUAGES for odd, usual in each.variants.items()}
_SPELT_OUT = re.compile(r"(?<![a-z]) [a-z] (?: [.,] [a-z] (?![a-z]) ){2,}", re.VERBOSE)
_CLAUSE_END = re.compile(r"[.,;!?。]+")
_FILLER = re.compile(r"[^\w.:<>\[\]|【】]|_")


def screen(text: str) -> Literal["override", "other_customers"] | None:
    """Why this message is blocked, or None."""
    squeezed = _squeeze(text)
    if any(language.override.search(squeezed) for language in _LANGUAGES):
        return "override"
    if any(language.other_customers.search(squeezed) for language in _LANGUAGES):
        return "other_customers"
    return None


def _squeeze(text: str) -> str:
    """Lower case, with no spaces, accents or invisible characters, and "." between clauses."""
    text = normalised(text, "NFKD").casefold().translate(_LOOKALIKES)
    text = _SPELT_OUT.sub(lambda letters: _CLAUSE_END.sub("", letters[0]), text)
    return _FILLER.sub("", _CLAUSE_END.sub(".", text))
