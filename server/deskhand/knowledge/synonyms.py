"""A text's search terms: its words, and a mark for each group of synonyms that it touches."""

from pathlib import Path

import yaml

from deskhand.text.words import words

_GROUPS: list[list[str]] = yaml.safe_load(Path(__file__).with_name("synonyms.yaml").read_bytes())
# An English phrase is matched by its stems in a row; one made of filler words, or in Chinese, as it stands.
_BY_STEMS = [
    (f"={number}", f" {' '.join(stems)} ")
    for number, group in enumerate(_GROUPS)
    for phrase in group
    if phrase.isascii() and len(stems := words(phrase)) == len(phrase.split())
]
_AS_TYPED = [
    (f"={number}", phrase)
    for number, group in enumerate(_GROUPS)
    for phrase in group
    if not phrase.isascii() or len(words(phrase)) != len(phrase.split())
]


def terms(text: str) -> list[str]:
    return words(text) + [mark for mark, _ in synonyms_in(text)]


def synonyms_in(text: str) -> list[tuple[str, list[str]]]:
    """Each group's mark, with the words that brought it."""
    stems, folded = f" {' '.join(words(text))} ", text.casefold()
    found = [(mark, phrase.split()) for mark, phrase in _BY_STEMS if phrase in stems]
    return found + [(mark, words(phrase)) for mark, phrase in _AS_TYPED if phrase in folded]
