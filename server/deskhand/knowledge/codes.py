"""Codes such as E13, by which the rows of a table are looked up."""

import re

from deskhand.knowledge.tables import Row
from deskhand.text.words import normalised, words

_CODE = re.compile(
    r"""
    (?<![a-z0-9.])
    (?: (?P<letters>[a-z]{1,4}) (?P<gap>[-: ]?) (?P<digits>\d{1,4}[a-z]?) | \d[a-z] )
    (?! [a-z0-9] | \.\d )
    """,
    re.VERBOSE,
)
_NAMING_COLUMNS = 2  # the first may only count the rows, or group them
_LONGEST_NAME = 30
_MOST_READ = 1000


def codes_in(text: str) -> set[str]:
    """E13, e-13 and "E 013" are one code."""
    return {
        found["letters"] + (found["digits"].lstrip("0") or "0") if found["letters"] else found[0]
        for found in _CODE.finditer(normalised(text[:_MOST_READ]).casefold())
        if found["gap"] != " " or (len(found["letters"]) == 1 and words(found["letters"]))  # not "a 4"
    }


def codes_of(row: Row) -> set[str]:
    first, *others = (cell if len(cell) <= _LONGEST_NAME else "" for cell in row.cells[:_NAMING_COLUMNS])
    # Further along, "2L" is a size.
    return codes_in(first) | {code for cell in others for code in codes_in(cell) if code[0].isalpha()}


def series_of(code: str) -> str:
    return re.sub(r"\d+", "0", code)
