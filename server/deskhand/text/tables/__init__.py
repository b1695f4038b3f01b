"""Files as people bring them: text in any usual encoding, CSV or XLSX as rows of text, and JSON records."""

from deskhand.text.tables.file import MAX_BYTES, BadRow, File
from deskhand.text.tables.names import column_key, name_key, shape_of
from deskhand.text.tables.records import holds_json, json_records
from deskhand.text.tables.table import Table, read_table

__all__ = [
    "MAX_BYTES",
    "BadRow",
    "File",
    "Table",
    "column_key",
    "holds_json",
    "json_records",
    "name_key",
    "read_table",
    "shape_of",
]
