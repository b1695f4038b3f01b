"""The forms in which two spellings of a name are equal."""

import re
import unicodedata
from collections.abc import Container

from deskhand.languages import any_of

_LONGEST = 1000  # normalising a run of accents takes quadratic time
_PLAIN_MARKS = str.maketrans("‘’′“”−‐–—", "'''\"\"----")
_NOT_IN_A_KEY = re.compile(rf"\((?:[¥$]|{any_of('tables', 'column_unit')})\)|[\W_]+")
# Any mark that is not listed here tells two names apart.
_SEPARATOR = r"""[\s\-_/\\|,;:.!?¿¡·•・、。()\[\]{}【】《》「」『』«»'"`®©\u200b-\u200f\ufe0f\ufeff]"""
_PARTS = re.compile(
    rf"""(?P<kept>(?<![\w-])-(?=\.?\d)  # a sign
          | \.(?=\d)
          | (?<=\d)['"]  # feet and inches
          | (?<=\w)-(?=\ ?[/,;)]|$))  # a grade, as in A-
      | (?P<between_digits>(?<=\d)(?:\ *[-/,:;~|_]\ +|[-/,:;~|_]|\ +[/,:;~|_]?)(?=\d))
      | {_SEPARATOR}""",
    re.VERBOSE,
)


def column_key(name: str) -> str:
    """Of a column. A unit in brackets is dropped."""
    return _NOT_IN_A_KEY.sub("", _folded(name).replace("#", "no"))


def count_known(row: list[str], known: Container[str]) -> int:
    """How many of its cells are the names of known columns, which makes it likely to be the header."""
    return sum(column_key(cell) in known for cell in set(row))


def name_key(name: str) -> str:
    """Of a product, an option or an article. "T shirt" is "T-Shirt", but Pro+ is not Pro, nor 1.5L 15L."""
    text = _folded(name).strip().translate(_PLAIN_MARKS).replace("''", '"')
    return _PARTS.sub(lambda part: "/" if part["between_digits"] else part["kept"] or "", text)


def shape_of(value: str) -> str:
    """Its words as "a" and its numbers as "9", so that ORD-17 and ORD-204 are alike."""
    if "@" in (value := value.strip()):
        return "@"
    if value.endswith(("?", "？")):
        return "?"
    return re.sub(r"\d[\d.,]*", "9", re.sub(r"[^\W\d]+", "a", value[:40]))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name[:_LONGEST]).casefold()
