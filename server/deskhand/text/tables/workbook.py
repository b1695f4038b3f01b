"""XLSX: the sheet that holds the table."""

import io
import warnings
import zipfile
from collections.abc import Container, Iterator
from datetime import date
from typing import Any

from openpyxl.reader.excel import ExcelReader

from deskhand.errors import Invalid
from deskhand.text.tables.file import File
from deskhand.text.tables.limits import MAX_COLUMNS, MAX_ROWS, ROWS_ABOVE_HEADER, Row
from deskhand.text.tables.names import column_key

MAX_UNPACKED_BYTES = 500 * 2**20
_MAX_SHEETS = 250
_LAST_ROW = 2**20  # of any spreadsheet program
# Real sheets pack some ten to thirty times. Only small parts may pack far better.
_PACKING, _BEYOND_PACKING = 100, 10 * 2**20

warnings.filterwarnings("ignore", module="openpyxl")  # of styles and extensions, which are not read


class _Reader(ExcelReader):
    def read_worksheets(self) -> None:
        """openpyxl would pass over a sheet that is missing, and another would be taken for the table."""
        if len(self.parser.sheets) > _MAX_SHEETS:
            raise ValueError("too many sheets")
        super().read_worksheets()
        if len(self.wb.sheetnames) < len(self.parser.sheets):
            raise ValueError("a sheet is missing")


def workbook_rows(file: File, known: Container[str]) -> Iterator[Row]:
    try:
        _check_packing(file)
        reader = _Reader(io.BytesIO(file.content), read_only=True, data_only=True, keep_links=False)
        reader.read()
        yield from _rows(file, _the_sheet(file, reader.wb.worksheets, known))
    except Invalid:
        raise
    except Exception:  # on damage, zipfile, zlib, the XML parser and openpyxl raise a dozen unrelated kinds
        raise Invalid("file.damaged_workbook", file=file.name) from None


def _check_packing(file: File) -> None:
    # zipfile stops at each part's declared size, so a false declaration gains nothing.
    parts = zipfile.ZipFile(io.BytesIO(file.content)).infolist()
    unpacked = sum(part.file_size for part in parts)
    beyond = sum(max(part.file_size - _PACKING * part.compress_size, 0) for part in parts)
    if unpacked > MAX_UNPACKED_BYTES or beyond > _BEYOND_PACKING:
        raise Invalid("file.too_large_unpacked", file=file.name, megabytes=unpacked // 2**20)


def _the_sheet(file: File, sheets: list[Any], known: Container[str]) -> Any:
    """The one with the most known names. Two alike may be two months, or a table and an extract of it."""
    names, has_data = {}, {}
    for sheet in sheets:
        sheet.reset_dimensions()  # many exporters state a wrong size
        early = sheet.iter_rows(max_row=ROWS_ABOVE_HEADER, values_only=True)
        rows = [{column_key(_cell(cell)) for cell in row[:MAX_COLUMNS] if cell is not None} for row in early]
        names[sheet] = {key for row in rows for key in row if key in known}
        has_data[sheet] = sum(map(bool, rows)) > 1
    best = max(sheets, key=lambda s: (has_data[s], len(names[s]), s.sheet_state == "visible"))
    alike = [
        s.title for s in sheets if names[s] == names[best] and has_data[s] and s.sheet_state == "visible"
    ]
    if len(names[best]) > 1 and len(alike) > 1:
        raise Invalid("file.several_sheets", file=file.name, sheets=", ".join(alike))
    return best


def _rows(file: File, sheet: Any) -> Iterator[Row]:
    for line, cells in enumerate(sheet.iter_rows(values_only=True), 1):
        if line > _LAST_ROW:
            raise Invalid("file.too_many_rows", file=file.name, rows=MAX_ROWS)
        # Formatting alone can stretch a row to the sheet's last column.
        if (beyond := cells[MAX_COLUMNS:]).count(None) < len(beyond):
            raise Invalid("file.too_wide", file=file.name, line=line, columns=MAX_COLUMNS)
        if cells.count(None) < len(cells):
            yield line, [_cell(cell) for cell in cells[:MAX_COLUMNS]]


def _cell(value: object) -> str:
    if isinstance(value, int | float):
        return f"{value:.15g}"  # all that a spreadsheet keeps; a longer id shows as 5.3e+16, and is refused
    return value.isoformat() if isinstance(value, date) else "" if value is None else str(value)
