"""Hides where someone lives without knowing what an address looks like: by what everyday talk looks like.

An address is made of words that a chat with a shop has no other use for. How many of those a text may
keep depends on how likely it is to hold one.
"""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from deskhand.languages import any_of, gathered
from deskhand.text.masking import HIDDEN
from deskhand.text.words import normalised

_HAN = "\u3400-\u9fff"
_LETTERS = rf"[^\W_{_HAN}]+"
_TAG = r"</?[a-z-]++>"
# What a pattern has hidden counts as a name, so that the town goes with the street.
_WORD = re.compile(
    rf"""[{_HAN}] | {HIDDEN} | {_TAG} | https?://[!-~]+ | [¥￥$€£]\d[\d,.]* | \d+[.:]\d\d\b
      | {_LETTERS} (?:['’-]{_LETTERS})*""",
    re.VERBOSE,
)
_NO_WORD = re.compile(rf"{_TAG}|[¥$€£].*|\d+[.:]\d\d|\d{{4}}-\d\d-\d\d")  # markup, amounts, times and dates
_ENDING = re.compile(f"{any_of('everyday', 'ending')}$")
_SENTENCE_START = re.compile(r"(?:^|[.!?。！？\n])[\s*“\"(]*$")
_BETWEEN_PARTS = re.compile(r"[\W_]*")

_LISTED = set(_WORD.findall(" ".join(gathered("everyday", "words"))))
_EVERYDAY = {word.casefold() for word in _LISTED}
_PLACES = set("".join(gathered("everyday", "places")))
_ASKS = re.compile(any_of("everyday", "asks"), re.IGNORECASE)
_LEADS_UP = re.compile(any_of("everyday", "leads_up"), re.IGNORECASE)

_REACH = 3  # odd words this near each other belong together
_FEW_SECRETS = 200  # to look for each in a text is then quicker than to read its words


class Risk(IntEnum):
    """How likely a text is to hold an address, as what is then hidden. Each hides what those before it do."""

    ECHOES = 0  # words that were hidden elsewhere
    NAMES = 1  # odd words that stand together, with a name or a number among them
    RUNS = 2  # any odd words that stand together
    WORDS = 3  # every odd word
    ALL = 4


class _Word(NamedTuple):
    place: int
    start: int
    end: int
    key: str
    is_name: bool  # or a number


def speaks_of_address(text: str) -> bool:
    return bool(_LEADS_UP.search(text))


def asks_for_address(text: str) -> bool:
    return bool(_ASKS.search(text))


class AddressMask:
    def __init__(self) -> None:
        self._harmless: set[str] = set()
        self._secret: set[str] = set()

    def allow(self, text: str) -> None:
        """Words from records that the reader sees anyway, such as an item's name."""
        self._harmless.update(_key(written) for written in _WORD.findall(text))

    def learn(self, text: str, risk: Risk) -> bool:
        """Remember what is hidden in this text, to hide it wherever it is repeated. False if nothing is."""
        hidden = self._at_risk(self._odd_words(text), risk)
        for word in hidden:
            if _is_han(word.key):  # one character says too little
                pairs = text[max(word.start - 1, 0) : word.end], text[word.start : word.end + 1]
                self._secret.update(pair for pair in pairs if len(pair) == 2 and all(map(_is_han, pair)))
            elif not (
                word.key == HIDDEN or _is_everyday(word.key) or (word.key.isdigit() and len(word.key) < 4)
            ):
                self._secret.add(word.key)
        return bool(hidden)

    def apply(self, text: str, risk: Risk) -> str:
        is_quick = risk == Risk.ECHOES and len(self._secret) <= _FEW_SECRETS
        if is_quick and not any(map(_key(text).__contains__, self._secret)):
            return text
        odd = self._odd_words(text)
        if risk == Risk.ALL and (odd or len(_WORD.findall(text)) > _REACH):  # more than "yes, thanks"
            return HIDDEN
        hidden = set(self._at_risk(odd, risk))
        for run in _runs(odd):
            if any(self._is_echo(word, text) for word in run):
                hidden.update(run)
        pieces: list[str] = []
        last: _Word | None = None
        done = 0
        for word in sorted(hidden):
            gap = text[done : word.start]
            # Chinese place names are full of everyday characters.
            within_name = (
                last and word.place - last.place <= _REACH and (_is_han(word.key) or _is_han(last.key))
            )
            if not (last and (within_name or _BETWEEN_PARTS.fullmatch(gap))):
                pieces += [gap, HIDDEN]
            done, last = word.end, word
        return "".join(pieces) + text[done:]

    def _is_echo(self, word: _Word, text: str) -> bool:
        if not _is_han(word.key):
            return word.key in self._secret
        return not self._secret.isdisjoint((text[word.start - 1 : word.end], text[word.start : word.end + 1]))

    def _at_risk(self, odd: list[_Word], risk: Risk) -> list[_Word]:
        if risk >= Risk.WORDS:
            return odd
        return [
            word
            for run in (_runs(odd) if risk else ())
            if _could_be_a_place(run) and (risk == Risk.RUNS or any(word.is_name for word in run))
            for word in run
        ]

    def _odd_words(self, text: str) -> list[_Word]:
        odd = []
        for place, found in enumerate(_WORD.finditer(text)):
            written = found[0]
            if written in _LISTED or (key := _key(written)) in self._harmless:
                continue
            start = found.start()
            opens = written.istitle() and _SENTENCE_START.search(text, max(start - 6, 0), start) is not None
            if _is_everyday(key) and (opens or not written.istitle()):  # "Old Post" is a name, "old post" not
                continue
            if key.removesuffix("s") not in self._harmless:
                is_name = (
                    key in _PLACES if _is_han(key) else not (key.isalpha() and (opens or written.islower()))
                )
                odd.append(_Word(place, start, found.end(), key, is_name))
        return odd


def _runs(odd: list[_Word]) -> Iterator[list[_Word]]:
    first = 0
    for index, word in enumerate(odd, 1):
        if index == len(odd) or odd[index].place - word.place > _REACH:
            yield odd[first:index]
            first = index


def _could_be_a_place(run: list[_Word]) -> bool:
    """One odd word is a product or a slip of the finger, and in Chinese it takes two characters."""
    size = sum(1 if _is_han(word.key) else 2 for word in run)
    return size >= 3 and not all(word.key.isdigit() for word in run)


def _is_han(text: str) -> bool:
    return "\u3400" <= text[0] <= "\u9fff"


def _key(written: str) -> str:
    return written.lower() if written.isascii() else normalised(written).casefold().replace("’", "'")


@lru_cache(maxsize=10_000)
def _is_everyday(key: str) -> bool:
    stem = _ENDING.sub("", key)
    return (
        key in _EVERYDAY
        or (len(stem) > 2 and bool({stem, f"{stem}e"} & _EVERYDAY))
        or bool(_NO_WORD.fullmatch(key))
    )
