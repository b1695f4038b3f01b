"""Codes such as E13, by which the rows of a table are looked up."""

import re

from deskhand.knowledge.tables import Row
from deskhand.languages import any_of
from deskhand.text.words import normalised, words

_CODE = re.compile(
    r"""
    (?<![a-z0-9.])
    (?: (?P<letters>[a-z]{1,4}) (?P<gap>[-:. ]?) (?P<digits>\d{1,4}[a-z]?) | \d[a-z] )
    (?! [a-z0-9] | \.\d )
    """,
    re.VERBOSE,
)
_RANGE = re.compile(
    rf"\b([a-z]{{1,4}})[-.]?(\d{{1,4}}) ?(?:[-–—~]|{any_of('dates', 'until')}) ?(?:\1[-.]?)?(\d{{1,4}})\b",
    re.IGNORECASE | re.ASCII,
)
_WIDEST_RANGE = 100
_NAMING_COLUMNS = 2  # the first may only count the rows, or group them
_LONGEST_NAME = 30
_MOST_READ = 1000


def codes_in(text: str, *, exact: bool = False) -> set[str]:
    """E13, e-13, E.13 and "E 013" are one code. If `exact`, its zeros count."""
    return {
        found["letters"] + (found["digits"] if exact else found["digits"].lstrip("0") or "0")
        if found["letters"]
        else found[0]
        for found in _CODE.finditer(normalised(text[:_MOST_READ]).casefold())
        if found["gap"] not in (" ", ".")
        or (len(found["letters"]) == 1 and words(found["letters"]))  # not "a 4"
    }


def codes_of(row: Row, *, exact: bool = False) -> set[str]:
    first, *others = (
        _RANGE.sub(_spelt_out, normalised(cell)) if len(cell) <= _LONGEST_NAME else ""
        for cell in row.cells[:_NAMING_COLUMNS]
    )
    # Further along, "2L" is a size.
    return codes_in(first, exact=exact) | {
        code for cell in others for code in codes_in(cell, exact=exact) if code[0].isalpha()
    }


def _spelt_out(found: re.Match[str]) -> str:
    letters, first, last = found[1], int(found[2]), int(found[3])
    if not 0 < last - first < _WIDEST_RANGE:
        return found[0]
    return " ".join(f"{letters}{number:0{len(found[2])}}" for number in range(first, last + 1))


def series_of(code: str) -> str:
    return re.sub(r"\d+", "0", code)
