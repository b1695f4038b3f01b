"""Tells a quotation mark that was left open from a value that has several lines."""

import re
from collections.abc import Sequence

from deskhand.text.tables.file import lines_of
from deskhand.text.tables.names import shape_of

_TELLING = frozenset("9@?")  # plain words are alike in any two lines


def is_left_open(
    lines: Sequence[str], delimiter: str, width: int, above: Sequence[str], *, short: bool
) -> bool:
    """`lines` were read as one row, which is `short` if it lacks cells. `above` is the row before it."""
    long_values = []
    for cell in re.finditer(rf' *"((?:[^"]++|"")*+)(")?([^{delimiter}]*)|[^{delimiter}]+', "".join(lines)):
        value, closed, after = cell.groups("")
        if several := "\n" in value or "\r" in value:
            long_values.append(value)
        # It has run to the end, or into another cell's mark. `"Deluxe" mug` has crossed nothing.
        if (several or (short and delimiter in value)) and (not closed or after.strip()):
            return True
    swallowed = [line for value in long_values for line in list(lines_of(value))[1:]]
    return bool(swallowed) and _are_rows(lines, swallowed, delimiter, width, above)


def _are_rows(
    lines: Sequence[str], quoted: Sequence[str], delimiter: str, width: int, above: Sequence[str]
) -> bool:
    """A mark that is closed by a later one, as in 12", makes valid CSV of fewer rows."""
    first, *rest = (line.replace('"', "").split(delimiter) for line in lines if line.strip())
    if not rest:
        return False
    likeness = [max(_likeness(cells, first), _likeness(cells, above)) for cells in rest]
    if any(alike > 1 and 2 * len(cells) > width for alike, cells in zip(likeness, rest, strict=True)):
        return True
    if width < 2 or any(len(cells) < width for cells in (first, *rest)):
        return False
    # An address or an answer may have as many commas as a row, but people type a space after theirs.
    typed = any(f"{delimiter} " in line for line in quoted)
    inches = quoted[-1][-1].isnumeric() and not typed
    return max(likeness) > 0 or (inches and any(_likeness(cells, first) == 0 for cells in rest))


def _likeness(cells: Sequence[str], row: Sequence[str]) -> int:
    """The columns in which both have the same kind of value, less those where only one has a number."""
    score = int(len(cells) > 2 and not cells[0])  # an order's later items start so
    for pair in zip(cells, row, strict=False):
        one, other = map(shape_of, pair)
        if one == other:
            score += not _TELLING.isdisjoint(one)
        elif one and other:
            score -= "9" in (one, other)
    return score
