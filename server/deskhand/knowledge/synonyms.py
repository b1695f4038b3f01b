"""A text's search terms: its words, and a mark for each group of synonyms that it touches."""

from deskhand.languages import gathered
from deskhand.text.words import words

_LISTS = gathered("search", "synonyms")
_PHRASES = [
    (f"={number}", phrase)
    for number, group in enumerate(dict.fromkeys(group for groups in _LISTS for group in groups))
    for groups in _LISTS
    for phrase in groups.get(group, ())
]
# A phrase is matched by its stems in a row. One that has filler words, or is not in ASCII, as it stands.
_BY_STEMS = [
    (mark, f" {' '.join(stems)} ")
    for mark, phrase in _PHRASES
    if phrase.isascii() and len(stems := words(phrase)) == len(phrase.split())
]
_AS_TYPED = [
    (mark, phrase)
    for mark, phrase in _PHRASES
    if not phrase.isascii() or len(words(phrase)) != len(phrase.split())
]


def terms(text: str) -> list[str]:
    return words(text) + [mark for mark, _ in synonyms_in(text)]


def synonyms_in(text: str) -> list[tuple[str, list[str]]]:
    """Each group's mark, with the words that brought it."""
    stems, folded = f" {' '.join(words(text))} ", text.casefold()
    found = [(mark, phrase.split()) for mark, phrase in _BY_STEMS if phrase in stems]
    return found + [(mark, words(phrase)) for mark, phrase in _AS_TYPED if phrase in folded]
