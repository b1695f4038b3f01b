"""JSON records, one on each line or all in one array."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal

from deskhand.text.tables.file import File, lines_of
from deskhand.text.tables.limits import check_lines

# After any byte order mark, comment or code fence. A table's title may start with "[" too.
_START = re.compile(rb"[\xef\xbb\xbf\xfe\xff]*\s*(?:(?://|```)[^\n]*\n\s*)?(?:\{|\[\s*[\[\]{])")
_ARRAY = re.compile(r"\s*\[\s*(?=\{)")
_AFTER_RECORD = re.compile(r"\s*(?:(\]\s*\Z)|,\s*)")
_LONGEST_NUMBER = 100


def holds_json(file: File) -> bool:
    return bool(_START.match(file.content[:1000].replace(b"\0", b"")))


def json_records(file: File) -> Iterator[tuple[int, object]]:
    """Each with its line. In the place of one that is not JSON stands the `ValueError` that says why."""
    text = file.text()
    check_lines(file, text)
    if opening := _ARRAY.match(text):
        yield from _of_array(text, opening.end())
        return
    for line, each in enumerate(lines_of(text), 1):
        if each.strip():
            try:
                yield line, _DECODER.decode(each)
            except (ValueError, RecursionError) as error:
                yield line, _fault(error)


def _of_array(text: str, start: int) -> Iterator[tuple[int, object]]:
    line, counted = 1, 0
    while True:
        line, counted = line + text.count("\n", counted, start), start
        try:
            record, end = _DECODER.raw_decode(text, start)
            if not (after := _AFTER_RECORD.match(text, end)):
                raise json.JSONDecodeError("Expecting ',' or a closing ']'", text, end)
        except (ValueError, RecursionError) as error:
            yield getattr(error, "lineno", line), _fault(error)
            return
        yield line, record
        if after[1]:
            return
        start = after.end()


def _fault(error: Exception) -> ValueError:
    return ValueError(error.msg if isinstance(error, json.JSONDecodeError) else str(error))


def _decimal(text: str) -> Decimal:
    """Writing out 1e999999999 would take hours."""
    if len(text) > _LONGEST_NUMBER or abs(int(text.lower().partition("e")[2] or 0)) > _LONGEST_NUMBER:
        raise ValueError(f"the number {text[:20]} is too long")
    return Decimal(text)


_DECODER = json.JSONDecoder(parse_float=_decimal)
