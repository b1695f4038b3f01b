"""Markdown tables: writing one, and reading one as lines that each stand alone.

A chat bubble on a phone, a mail and a search all do better with "Code: E13 · Meaning: No water" than with
a grid, and a row that carries its header can be quoted without the rest.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

_BETWEEN_CELLS = re.compile(r"(?<!\\)\|")
_RULE_CELL = re.compile(r":?-+:?")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_LONGEST_NAME = 80  # of a column, which is repeated in each row


@dataclass(frozen=True)
class Row:
    header: tuple[str, ...]
    cells: tuple[str, ...]

    @property
    def line(self) -> str:
        if not any(self.header):
            name, *values = [cell for cell in self.cells if cell] or [""]
            return f"- {name.rstrip(':：')}: {' · '.join(values)}" if values else f"- {name}"
        pairs = zip_longest(self.header[: len(self.cells)], self.cells, fillvalue="")
        return "- " + " · ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell)


def as_markdown(grid: Sequence[Sequence[str]], *, has_header: bool) -> str:
    """Where no header is marked, two columns are as often names and their values, with no header at all."""
    rows = [[" ".join(cell.split()).replace("|", "\\|") for cell in row] for row in grid]
    rows = [row for row in rows if any(row)]
    width = max(map(len, rows), default=0)
    caption = []
    if width > 1 and rows[1:] and len(rows[0]) == width and len(set(rows[0])) == 1:  # one cell across the top
        caption, rows = [rows[0][0], ""], rows[1:]
    if width < 2 or not rows[1:]:  # a box around some text
        return "\n".join([*caption, *(" ".join(dict.fromkeys(row)).replace("\\|", "|") for row in rows)])
    if width == 2 and not has_header:
        rows.insert(0, [])
    rows.insert(1, ["---"] * width)
    return "\n".join([*caption, *(f"| {' | '.join([*row, *[''] * (width - len(row))])} |" for row in rows)])


def lines_and_rows(text: str) -> Iterator[str | Row]:
    lines, header, place = text.split("\n"), None, 0
    while place < len(lines):
        line = lines[place]
        place += 1
        if header is not None and "|" in line:
            if any(cells := _cells(line)):
                yield Row(header, cells)
        elif "|" in line and place < len(lines) and _is_rule(lines[place]):
            header, place = _header(line), place + 1
            if "|" not in "".join(lines[place : place + 1]):  # it has no rows
                yield Row((), header)
        else:
            if header is not None and line.strip():
                yield ""  # or the line would be part of the last row
            header = None
            yield line


def without_tables(text: str) -> str:
    return "\n".join(each if isinstance(each, str) else each.line for each in lines_and_rows(text))


class TableFilter:
    """The same for text that arrives in pieces. Only lines that start with a bar are held back."""

    def __init__(self) -> None:
        self._held = ""
        self._at_line_start = True

    def feed(self, delta: str) -> str:
        passed = ""
        for piece in re.findall(r"[^\n]+\n?|\n", delta):
            if piece.lstrip(" ").startswith("|") if self._at_line_start else self._held:
                self._held += piece
            elif self._at_line_start and not piece.strip(" "):
                passed += "" if self._held else piece
                continue
            else:
                passed += self.finish() + piece
            self._at_line_start = piece.endswith("\n")
        return passed

    def finish(self) -> str:
        table, self._held, self._at_line_start = self._held, "", True
        return without_tables(table) + ("\n" if table.endswith("\n") else "")


def _cells(line: str) -> tuple[str, ...]:
    line = line.strip().removeprefix("|")
    cells = _BETWEEN_CELLS.split(line if line.endswith("\\|") else line.removesuffix("|"))
    return tuple(" ".join(_LINE_BREAK.sub(" ", cell).replace("\\|", "|").split()) for cell in cells)


def _header(line: str) -> tuple[str, ...]:
    return tuple(name.replace("**", "").rstrip(":：")[:_LONGEST_NAME] for name in _cells(line))


def _is_rule(line: str) -> bool:
    return "|" in line and all(map(_RULE_CELL.fullmatch, _cells(line)))
