"""A header, and the rows below it."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from deskhand.errors import Invalid
from deskhand.text.tables.file import File
from deskhand.text.tables.limits import ROWS_ABOVE_HEADER, Row, filled
from deskhand.text.tables.names import count_known
from deskhand.text.tables.separated import csv_rows
from deskhand.text.tables.workbook import workbook_rows


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: Iterator[Row]

    def overflows(self, cells: list[str]) -> bool:
        """A separator in a value that lacks its quotation marks has moved the cells after it."""
        return any(cells[len(self.header) :])


def read_table(file: File, known: Container[str]) -> Table:
    """The header is the early row with the most known names, or else the first of the widest."""
    rows = filled(file, workbook_rows(file, known) if file.is_workbook else csv_rows(file, known))
    early = list(islice(rows, ROWS_ABOVE_HEADER))
    if not early:
        raise Invalid("file.empty", file=file.name)
    named = [count_known(cells, known) for _, cells in early]
    scores = named if max(named) > 1 else [sum(map(bool, cells)) for _, cells in early]
    place = next(place for place, score in enumerate(scores) if score >= 0.7 * max(scores))
    header = early[place][1]
    below: Iterator[Row] = chain(early[place + 1 :], rows)
    if file.is_workbook:  # its cells cannot move, so what stands beside the table is a note
        below = ((line, cells[: len(header)]) for line, cells in below)
    return Table(header, (row for row in below if row[1] != header and any(row[1])))
