"""The search terms that a conversation is filed under, and those that a search asks for.

Any part of a Chinese sentence finds it, and a phone number finds itself however either was written.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

import phonenumbers

from deskhand.text.words import normalised, words

_HAN_RUN = re.compile(r"[\u3400-\u9fff]+")
_OTHER_WORD = re.compile(r"[^\W\u3400-\u9fff_]+")
_NUMBER = re.compile(r"\+?\(?\d(?:[ ().\-\u2010-\u2015]{0,3}\d)*")
_GROUP = re.compile(r"\+?\(?\d+")
_PHONE_DIGITS = range(7, 18)  # with a country's code, and the 00 before it
_COMPARED_DIGITS = 10  # so that a code with no + before it does no harm
_MOST_PHONES = 50  # in one text. A table of figures has thousands of runs that could be one


def terms_of(text: str) -> Iterator[str]:
    yield from words(text)
    text = normalised(text)
    # `words` drops the characters that carry no topic, and which those are depends on their neighbours.
    for run in _HAN_RUN.findall(text):
        yield from run
        yield from _pairs(run)
    for _, term in zip(range(_MOST_PHONES), _phones(text), strict=False):
        yield term


def terms_of_name(name: str) -> list[str]:
    """A Will or an An is a word that carries no topic, too."""
    return [*terms_of(name), *_OTHER_WORD.findall(normalised(name).casefold())]


def readings(asked: str) -> Iterator[list[str]]:
    """Lists of terms, to be tried in order."""
    asked = normalised(asked)
    if phones := {found[0]: term for found in _NUMBER.finditer(asked) if (term := _phone(found[0]))}:
        yield [
            *phones.values(),
            *words(_NUMBER.sub(lambda found: " " if found[0] in phones else found[0], asked)),
        ]
    yield words(asked) or [
        *_OTHER_WORD.findall(asked.casefold()),
        *(pair for run in _HAN_RUN.findall(asked) for pair in _pairs(run)),
    ]


def _pairs(run: str) -> list[str]:
    return [run[start : start + 2] for start in range(max(len(run) - 1, 1))]


def _phones(text: str) -> Iterator[str]:
    """Of every run of groups of digits, since an order's number may stand right beside a phone's."""
    for number in _NUMBER.finditer(text):
        groups = _GROUP.findall(number[0])
        for start in range(len(groups)):
            for end in range(start + 1, min(len(groups), start + _PHONE_DIGITS.stop) + 1):
                if term := _phone(" ".join(groups[start:end])):
                    yield term


def _phone(written: str) -> str | None:
    """The number within its country, so that it does not matter which country the shop is in."""
    digits = re.sub(r"\D", "", written)
    if len(digits) not in _PHONE_DIGITS:
        return None
    if written.startswith(("+", "00")):
        with suppress(phonenumbers.NumberParseException):
            digits = str(phonenumbers.parse(f"+{digits.lstrip('0')}").national_number)
    return f"phone={digits.lstrip('0')[-_COMPARED_DIGITS:]}"
