"""What a table may hold, which bounds the work of reading it."""

from collections.abc import Iterator

from deskhand.errors import Invalid
from deskhand.text.tables.file import File

MAX_ROWS = 1_000_000
MAX_COLUMNS = 2000
MAX_CHARACTERS = 300_000_000  # an empty cell counts as one, and a workbook can repeat one text for nothing
ROWS_ABOVE_HEADER = 30
_MAX_CELL = 2**17  # as the csv module has it

Row = tuple[int, list[str]]  # with its line in the file


def filled(file: File, rows: Iterator[Row]) -> Iterator[Row]:
    """The rows that hold anything, without the spaces round their values."""
    count = characters = widest = 0
    for line, cells in rows:
        if len(cells) > MAX_COLUMNS and any(cells[MAX_COLUMNS:]):
            raise Invalid("file.too_wide", file=file.name, line=line, columns=MAX_COLUMNS)
        widest = max(widest, len(cells := cells[:MAX_COLUMNS]))
        size = sum(map(len, cells))
        if size > _MAX_CELL and max(map(len, cells)) > _MAX_CELL:
            raise Invalid("file.long_cell", file=file.name, line=line, characters=_MAX_CELL)
        if (characters := characters + size + widest) > MAX_CHARACTERS:
            raise Invalid("file.too_many_characters", file=file.name, characters=MAX_CHARACTERS)
        if any(cells := [cell.strip() for cell in cells]):
            if (count := count + 1) > MAX_ROWS:
                raise Invalid("file.too_many_rows", file=file.name, rows=MAX_ROWS)
            yield line, cells


def check_lines(file: File, text: str) -> None:
    if max(text.count("\n"), text.count("\r")) > 2 * MAX_ROWS:
        raise Invalid("file.too_many_rows", file=file.name, rows=MAX_ROWS)
