"""CSV, whatever its separator."""

import csv
from collections import Counter
from collections.abc import Container, Iterator
from itertools import chain, islice

from deskhand.errors import Invalid
from deskhand.text.tables.file import File, lines_of
from deskhand.text.tables.limits import ROWS_ABOVE_HEADER, Row, check_lines
from deskhand.text.tables.names import count_known
from deskhand.text.tables.quotes import is_left_open

_SAMPLE = 100_000
_MAX_ROW = 2**21


def csv_rows(file: File, known: Container[str]) -> Iterator[Row]:
    text = file.text()
    check_lines(file, text)
    delimiter, width = _shape(text[:_SAMPLE], known)
    line, size = 1, 0
    taken: list[str] = []  # the lines of the row in hand
    above: list[str] = []

    def lines() -> Iterator[str]:
        nonlocal size
        # A quotation mark that is left open on the last line takes the added one, and so shows.
        for each in chain(lines_of(text), ["\n"]):
            if (size := size + len(each)) > _MAX_ROW:
                raise csv.Error
            taken.append(each)
            yield each

    try:
        # Not strict, which would refuse `"Deluxe" mug` and a space after a closing mark, as Excel does not.
        for cells in csv.reader(lines(), delimiter=delimiter, skipinitialspace=True):
            short = 1 < len(cells) < width
            if (short or len(taken) > 1) and is_left_open(taken, delimiter, width, above, short=short):
                raise csv.Error
            yield line, cells
            line, size, above = line + len(taken), 0, cells or above
            taken.clear()
    except csv.Error:
        start = taken[0].strip()[:60] if taken else ""
        raise Invalid("file.broken_row", file=file.name, line=line, value=start) from None


def _shape(sample: str, known: Container[str]) -> tuple[str, int]:
    """The separator that gives a header, or else the most regular rows, and the width of those."""

    def tried(delimiter: str) -> tuple[int, int, int]:
        rows = list(islice(csv.reader(lines_of(sample), delimiter=delimiter, skipinitialspace=True), 200))
        named = ((count_known(row, known), len(row)) for row in rows[:ROWS_ABOVE_HEADER])
        names, header_width = max(named, default=(0, 0))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        regularity, width = max(((width * n**2, width) for width, n in widths.items()), default=(0, 0))
        return max(1, names), regularity, header_width if names > 1 else width

    scores = {delimiter: tried(delimiter) for delimiter in ",;\t|"}
    best = max(scores, key=lambda delimiter: scores[delimiter][:2])
    return best, scores[best][2]
