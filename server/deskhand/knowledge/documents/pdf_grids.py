"""Tables with no lines between their columns, which only the places of their words give away."""

from collections.abc import Iterator, Sequence

from deskhand.knowledge.documents.pdf_page import Grid, Line, Run, joined

_FEWEST_ROWS = 3
_MOST_LINES = 500  # more than a page has
_ROW_GAP = 2.5  # of a letter's height
_WRAP_GAP = 0.6


def with_unruled_tables(parts: Sequence[Line | Grid]) -> Iterator[Line | Grid]:
    place, width = 0, 0  # of the table just before, which even one row may continue
    while place < len(parts):
        part = parts[place]
        count = 1
        if isinstance(part, Line) and part.runs[1:]:
            rows, lines = _rows(part, parts[place : place + _MOST_LINES])
            if len(rows) >= _FEWEST_ROWS or (rows and len(part.runs) == width):
                part, count = Grid(rows, has_header=part.is_bold), lines
        yield part
        place, width = place + count, len(part.rows[0]) if isinstance(part, Grid) else 0


def _rows(header: Line, parts: Sequence[Line | Grid]) -> tuple[list[list[str]], int]:
    """Those under this line, with it, and how many lines they take."""
    rows: list[list[str]] = []
    whole = taken = 0  # rows and lines, up to the last row with several cells
    before, column, bottom = header, len(header.runs), header.bottom
    for count, line in enumerate(parts, 1):
        if isinstance(line, Grid) or line.size > header.size or line.top - bottom > line.size * _ROW_GAP:
            break
        columns = [_column(run, header.runs) for run in line.runs]
        if None in columns or line.page != header.page or line.top < header.top - 1:
            break
        wraps = len(columns) == 1 and 0 <= line.top - before.top < line.size * (1 + _WRAP_GAP)
        if not rows or (columns[0] == 0 and not (wraps and column == 0)):
            rows.append([""] * len(header.runs))
        for run, place in zip(line.runs, columns, strict=True):
            column = place or 0
            rows[-1][column] = joined([rows[-1][column], run.text])
        if any(rows[-1][1:]):
            whole, taken = len(rows), count
        before, bottom = line, max(bottom, line.bottom)
    return rows[:whole], taken


def _column(run: Run, header: Sequence[Run]) -> int | None:
    """None for a run that lies under several, as a paragraph's line does."""
    gaps = [max(name.left - run.right, run.left - name.right) for name in header]
    return None if sum(gap < 0 for gap in gaps) > 1 else gaps.index(min(gaps))
