"""CSV, whatever its separator."""

import csv
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from deskhand.errors import Invalid
from deskhand.tables.file import File, lines_of
from deskhand.tables.limits import ROWS_ABOVE_HEADER, Row, check_lines
from deskhand.tables.names import column_key

_SAMPLE = 100_000
_MAX_ROW = 2**21


def csv_rows(file: File, is_known: Callable[[str], bool], *, prose: bool) -> Iterator[Row]:
    text = file.text()
    check_lines(file, text)
    delimiter, width = _shape(text[:_SAMPLE], is_known)
    line, size = 1, 0
    taken: list[str] = []  # the lines of the row in hand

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
            if len(taken) > 1 or 1 < len(cells) < width:
                _check_quotes(taken, delimiter)
            if len(taken) > 1 and not prose and _are_rows(taken, delimiter, width):
                raise csv.Error
            yield line, cells
            line, size = line + len(taken), 0
            taken.clear()
    except csv.Error:
        start = taken[0].strip()[:60] if taken else ""
        raise Invalid("file.broken_row", file=file.name, line=line, value=start) from None


def _shape(sample: str, is_known: Callable[[str], bool]) -> tuple[str, int]:
    """The separator that gives a header, or else the most regular rows, and the width of those."""

    def tried(delimiter: str) -> tuple[int, int, int]:
        rows = list(islice(csv.reader(lines_of(sample), delimiter=delimiter, skipinitialspace=True), 200))
        names = (sum(is_known(column_key(cell)) for cell in set(row)) for row in rows[:ROWS_ABOVE_HEADER])
        widths = Counter(len(row) for row in rows if len(row) > 1)
        regularity, width = max(((width * n**2, width) for width, n in widths.items()), default=(0, 0))
        return max([1, *names]), regularity, width

    scores = {delimiter: tried(delimiter) for delimiter in ",;\t|"}
    best = max(scores, key=lambda delimiter: scores[delimiter][:2])
    return best, scores[best][2]


def _check_quotes(lines: Sequence[str], delimiter: str) -> None:
    """Raises where a mark that was left open has run into the next quoted value, or to the end."""
    unpadded = (f'"{delimiter}'.join(line.rstrip(" \r\n").split(f'" {delimiter}')) + "\n" for line in lines)
    list(csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=True))


def _are_rows(lines: Sequence[str], delimiter: str, width: int) -> bool:
    """A mark that was left open, and closed by a later one as in 12", makes valid CSV of fewer rows."""
    lines = [line for line in lines if line.strip()]
    # The second line of an address may have as many commas, but seldom starts as a row does.
    starts = {any(map(str.isdigit, line.partition(delimiter)[0])) for line in lines}
    return (
        width > 2
        and len(lines) > 1
        and len(starts) == 1
        and all(line.count(delimiter) >= width - 1 for line in lines)
    )
