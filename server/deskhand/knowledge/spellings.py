"""The known word that a misspelt one is closest to."""

from collections.abc import Iterable
from difflib import get_close_matches

import numpy as np
from numpy.typing import NDArray

_ALIKE = 0.85
_LONGEST_WORD = 40
_MOST_COMPARED = 20


class Spellings:
    """Comparing two words is slow, so only those are compared that have nearly the same letters."""

    def __init__(self, known: Iterable[str]) -> None:
        self._words = [word for word in known if len(word) <= _LONGEST_WORD]
        self._lengths = np.array([len(word) for word in self._words])
        self._letters = np.zeros((26, len(self._words)), np.uint8)
        for place, word in enumerate(self._words):
            self._letters[:, place] = _counts(word)

    def closest(self, word: str) -> str | None:
        if len(word) > _LONGEST_WORD or not (word.isascii() and word.isalpha()):
            return None
        shared = np.minimum(self._letters, _counts(word)[:, None]).sum(axis=0, dtype=np.uint8)
        at_best = 2.0 * shared / (self._lengths + len(word))
        near = np.flatnonzero(at_best >= _ALIKE)
        nearest = near[np.argsort(-at_best[near], kind="stable")[:_MOST_COMPARED]]
        return next(iter(get_close_matches(word, [self._words[place] for place in nearest], 1, _ALIKE)), None)


def _counts(word: str) -> NDArray[np.uint8]:
    letters = np.frombuffer(word.lower().encode(), np.uint8) - ord("a")
    return np.bincount(letters, minlength=26).astype(np.uint8)
