"""A PDF as Markdown. It holds only letters at places, so headings and paragraphs are told by their looks."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.utils.exceptions import PdfminerException

from deskhand.knowledge.documents.faults import MAX_PAGES, Document, Unreadable
from deskhand.knowledge.documents.pdf_grids import with_unruled_tables
from deskhand.knowledge.documents.pdf_page import MARKER, Grid, Line, joined, parts_of
from deskhand.knowledge.tables import as_markdown

_LARGER = 1.12  # than the body's letters, for a heading
_LONGEST_HEADING = 120
_LINE_GAP = 0.75  # of a letter's height. A wider one parts paragraphs
_ROW_PITCH = 2.5
_INDENT = 3  # letters' heights, which no indent reaches
_IN_THE_CONTENTS = re.compile(r"(?:[.·…] ?){5}\s*\d+$")
_NO_LETTER = re.compile(r"\(cid:\d+\)")  # as a glyph is given whose font does not say which letter it is
_SENTENCE_END = tuple(".!?:。！？：")

_Mark = tuple[int, str | int]  # by which a line is known again on another page, with its height there


def document_of(content: bytes) -> Document:
    pages, scanned = _pages(content)
    parts = [
        part
        for part in _without_running_lines(pages)
        if isinstance(part, Grid) or not _IN_THE_CONTENTS.search(part.text)
    ]
    text = "\n\n".join(_blocks(_with_tables_joined(with_unruled_tables(parts))))
    readable, lost = _NO_LETTER.subn("", text)
    if lost > len(readable) / 10:
        raise Unreadable("garbled")
    return Document(readable, scanned)


def _pages(content: bytes) -> tuple[list[list[Line | Grid]], int]:
    """With how many are scans."""
    try:
        document = pdfplumber.open(io.BytesIO(content))
    except PdfminerException as error:
        raise Unreadable("locked" if isinstance(error.args[0], PDFEncryptionError) else "damaged") from error
    with document:
        if len(document.pages) > MAX_PAGES:
            raise Unreadable("too_long")
        pages, scanned = [], 0
        for page in document.pages:
            pages.append(parts := parts_of(page))
            # A scanner may stamp its name or a page number on each picture.
            scanned += bool(page.images) and all(isinstance(part, Line) and part.in_margin for part in parts)
            page.close()  # or every page's letters would stay in memory
    if scanned > len(pages) / 2:
        raise Unreadable("no_text")
    return pages, scanned


def _without_running_lines(pages: Sequence[Sequence[Line | Grid]]) -> Iterator[Line | Grid]:
    """Those that several pages have at one place in a margin, or that count the pages there."""
    body = _body_size([part for page in pages for part in page if isinstance(part, Line)])
    pages_with: defaultdict[_Mark, set[int]] = defaultdict(set)
    for line in (line for page in pages for line in _in_margins(page)):
        for mark in _marks(line, body):
            pages_with[mark].add(line.page)

    def is_running(line: Line) -> bool:
        # A chapter's name runs over a few pages only, and is in small letters.
        fewest = 2 if line.size < body else max(2, (len(pages) - 1) * 0.8)
        words, *numbers = (len(pages_with[mark]) for mark in _marks(line, body))
        return words >= fewest or max(numbers, default=0) > 1 or line.text.strip("-– ") == str(line.page)

    for page in pages:
        running = list(filter(is_running, _in_margins(page)))
        yield from (part for part in page if part not in running)


def _in_margins(page: Sequence[Line | Grid]) -> Iterator[Line]:
    """Other than the rows of a table that reaches that far."""
    lines = [part for part in page if isinstance(part, Line)]
    for line in (line for line in lines if line.in_margin):
        near = (other for other in lines if 0 < abs(other.top - line.top) < line.size * _ROW_PITCH)
        if not (line.runs[1:] and any(len(other.runs) == len(line.runs) for other in near)):
            yield line


def _marks(line: Line, body: float) -> list[_Mark]:
    """Its words, and then how far each of its numbers is from the page's. "Step 2" may be a heading."""
    is_plain = line.size < body or not (line.is_bold or line.size > body * _LARGER)
    numbers = re.findall(r"(?<![A-Za-z\d.])\d{1,3}(?![\d.])", line.text) if is_plain else []
    return [(round(line.top), line.text), *((round(line.top), int(n) - line.page) for n in numbers)]


def _with_tables_joined(parts: Iterable[Line | Grid]) -> list[Line | Grid]:
    """A table that goes on over a page break is one table, whether or not its header is repeated."""
    whole: list[Line | Grid] = []
    for part in parts:
        last = whole[-1] if whole else None
        if isinstance(part, Grid) and isinstance(last, Grid) and last.goes_on_in(part):
            last.rows += part.rows[part.rows[0] == last.rows[0] :]
        else:
            whole.append(part)
    return whole


def _body_size(lines: Sequence[Line]) -> float:
    letters: Counter[float] = Counter()
    for line in lines:
        letters[line.size] += 0 if line.in_margin else len(line.text)
    return max(letters, key=letters.__getitem__, default=0)


def _blocks(parts: Sequence[Line | Grid]) -> Iterator[str]:
    lines = [part for part in parts if isinstance(part, Line)]
    body = _body_size(lines)
    larger = sorted({line.size for line in lines if line.size > body * _LARGER}, reverse=True)
    groups: list[list[Line] | Grid] = []
    for part in parts:
        if isinstance(part, Grid):
            groups.append(part)
        elif (
            groups
            and isinstance(group := groups[-1], list)
            and _goes_on(group[-1], part, is_large=part.size in larger)
        ):
            group.append(part)
        else:
            groups.append([part])
    largest = [group[0] for group in groups if isinstance(group, list) and group[0].size in larger[:1]]
    has_title = len({round(line.left) for line in largest[1:]}) == 1 and _is_set_apart(*largest[:2])
    for group in groups:
        if isinstance(group, Grid):
            yield as_markdown(group.rows, has_header=group.has_header)
            continue
        first, text = group[0], joined(line.text for line in group)
        is_short = len(text) <= _LONGEST_HEADING and any(map(str.isalpha, text))
        if is_short and first.size in larger:
            level = larger.index(first.size) + 1 + (has_title and first is not largest[0])
            yield f"{'#' * min(level, 5)} {text}"
        elif is_short and first.is_bold and not text.endswith((".", "。", "!", "！")):
            yield f"{'#' * min(max(len(larger), 1) + 1 + has_title, 6)} {text}"
        elif (marker := MARKER.match(text)) and marker["bullet"]:
            yield f"- {text[marker.end() :]}"
        else:
            yield text


def _is_set_apart(line: Line, other: Line) -> bool:
    """As a centred title is from the headings under it."""
    return line.left - other.left > line.size * _INDENT


def _goes_on(before: Line, line: Line, *, is_large: bool) -> bool:
    if (before.size, before.is_bold) != (line.size, line.is_bold) or MARKER.match(line.text):
        return False
    if line.page != before.page or line.top < before.top:  # a new page or column
        return not (before.text.endswith(_SENTENCE_END) or line.text[0].isupper())
    if (
        is_large
        and _is_set_apart(before, line)
        and abs(before.left + before.right - line.left - line.right) > line.size
    ):
        return False
    was_cut_short = before.right - before.left < (line.right - line.left) * 0.7
    return line.top - before.bottom < line.size * _LINE_GAP and not was_cut_short
