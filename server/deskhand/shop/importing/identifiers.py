"""Order, phone and tracking numbers that a spreadsheet has taken for quantities."""

import re
from collections.abc import Iterable

from deskhand.errors import Invalid

_KEPT = 15  # digits of a number, in any spreadsheet
_EXPONENT = re.compile(r"([1-9])(?:[.,](\d+)e\+?|e\+)(\d{1,3})", re.IGNORECASE | re.ASCII)
# Points group thousands too, but a short code such as 100.200.300 is as likely to be meant so.
_FORMATTED = re.compile(
    r"(\+?\d+|\d{1,3}(?:[,\xa0\u202f]\d{3})+|\d{1,3}(?:\.\d{3}){3,})(?:[.,]00?)?", re.ASCII
)


def identifier(text: str, column: str) -> str:
    """As it was before: 13800000001.0 and 1.3800000001E+10 are 13800000001. 1.38E+10 has lost digits."""
    if found := _EXPONENT.fullmatch(text):
        digits = found[1] + (found[2] or "")
        length = int(found[3]) + 1
        if length > min(len(digits), _KEPT):
            raise Invalid("row.lost_digits", column=column, value=text)
        return text if digits[length:].strip("0") else digits[:length]
    if not text.isdigit() and (found := _FORMATTED.fullmatch(text)):
        return re.sub(r"[^\d+]", "", found[1])
    return text


def zero_filled(column: Iterable[str]) -> set[str]:
    """The long numbers of a column, if a spreadsheet has put zeros for all of their later digits.

    One number may end in a few zeros by chance, and a time with no seconds in many.
    """
    long = {text for text in column if len(text) > _KEPT and text.isdigit()}
    ends = "".join(text[_KEPT:] for text in long)
    rounded = len(ends) >= 6 and not ends.strip("0") and any(text[_KEPT - 1] != "0" for text in long)
    return long if rounded else set()
