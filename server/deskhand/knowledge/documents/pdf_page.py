"""One page of a PDF as its lines and its ruled tables, in the order in which they were written.

That order, unlike the order from top to bottom, keeps two columns of text apart.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from pdfplumber.page import Page
from pdfplumber.table import Table

from deskhand.languages import gathered

# Symbol fonts put their bullets in the private use area.
MARKER = re.compile(
    r"(?P<bullet>[•●○◦▪■□◆►➢·\ue000-\uf8ff]|\(cid:\d+\)|[-–*](?=\s|$))\s*|\d{1,2}(?:[.)](?=\s|$)|[、）])\s*"
)

_MARGIN = 0.1  # of the page's height, at its top and at its bottom
# Of a letter's height. A space between words is never as wide, and a gap with no space in it seldom.
_CELL_GAP, _BARE_CELL_GAP = 0.9, 0.45
_SPACE = 0.15
_WIDE = re.compile(r"[\u2e80-\u9fff\uff00-\uffef]")
_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
_BOLD = re.compile(r"bold|black|heavy", re.IGNORECASE)
# Fonts draw a character and the radical that looks like it with one glyph, and PDFs often name the radical.
# Unicode relates those of the Kangxi block to their characters, and not the simplified ones.
_RADICALS = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0x2F00, 0x2FD6)} | {
    ord(radical): character for radical, character in gathered("tables", "radicals")
}

_Word = dict[str, Any]


@dataclass
class Run:
    """Words with no more than a space between them."""

    text: str
    left: float
    right: float


@dataclass
class Line:
    runs: list[Run]
    page: int
    top: float
    bottom: float
    size: float
    is_bold: bool
    in_margin: bool

    @property
    def text(self) -> str:
        return " ".join(run.text for run in self.runs)

    @property
    def left(self) -> float:
        return self.runs[0].left

    @property
    def right(self) -> float:
        return self.runs[-1].right


@dataclass
class Grid:
    rows: list[list[str]]
    has_header: bool

    def goes_on_in(self, other: "Grid") -> bool:
        has_its_own_header = other.has_header and other.rows[0] != self.rows[0]
        return len(other.rows[0]) == len(self.rows[0]) and not has_its_own_header


def joined(lines: Iterable[str]) -> str:
    """Han text breaks anywhere, with no space. A hyphen stays, since it may be the word's own."""
    text = ""
    for line in filter(None, lines):
        is_tight = not text or _WIDE.match(text[-1]) or _WIDE.match(line) or re.search(r"\w-$", text[-2:])
        text += line if is_tight else f" {line}"
    return text


def parts_of(page: Page) -> list[Line | Grid]:
    links = _links(page)
    # Letters at an angle are a watermark, or a label on a drawing.
    page = page.filter(lambda each: each["object_type"] != "char" or _is_level(each, page.rotation))
    words = list(_without_doubles(page.extract_words(use_text_flow=True, return_chars=True, x_tolerance=1.5)))
    spaces = {(round(each["x0"]), round(each["top"])) for each in page.chars if each["text"].isspace()}
    for word in words:  # some programs print no spaces at all
        word["cell_gap"] = _BARE_CELL_GAP if spaces and not _has_space(word, spaces) else _CELL_GAP
    for link in links:
        _mark_link(link, words)
    # One shaded row is no table, and is read with its unshaded neighbours.
    tables = [table for table in page.find_tables() if len(table.columns) > 1 and len(table.rows) > 1]
    homes = [next((table for table in tables if _is_in(word, table.bbox)), None) for word in words]
    parts: list[Line | Grid] = []
    loose: list[_Word] = []
    for word, home in zip(words, homes, strict=True):
        if home is None:
            loose.append(word)
        elif home in tables:
            tables.remove(home)
            own = [each for each, its in zip(words, homes, strict=True) if its is home]
            parts += [*_lines(loose, page), _grid(home, own, page)]
            loose = []
    return [*parts, *_lines(loose, page)]


def _links(page: Page) -> list[dict[str, Any]]:
    """The library reads every note and form field with them. A malformed one must not cost the text."""
    try:
        return page.hyperlinks
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
        return []


def _mark_link(link: dict[str, Any], words: Sequence[_Word]) -> None:
    """A link is a rectangle over the page. "Click here" is of no use without its address."""
    address, box = link["uri"], (link["x0"], link["top"], link["x1"], link["bottom"])
    under = [word for word in words if _is_in(word, box)] if _ADDRESS.match(address) else []
    text = "".join(word["text"] for word in under).strip(".,;/")
    if under and not ("." in text and text in address):  # or it spells the address out
        under[0]["text"] = f"[{under[0]['text']}"
        under[-1]["text"] += f"]({quote(address, safe=':/?#@!$&*+,;=%')})"


def _has_space(word: _Word, spaces: set[tuple[int, int]]) -> bool:
    last = word["chars"][-1]
    return any((round(last["x1"]) + off, round(last["top"])) in spaces for off in (-1, 0, 1))


def _is_level(letter: _Word, rotation: int) -> bool:
    return bool(rotation) or abs(letter["matrix"][1]) <= abs(letter["matrix"][0]) * 0.1


def _without_doubles(words: Iterable[_Word]) -> Iterator[_Word]:
    """A font with no bold is made bold by printing it twice."""
    seen: set[tuple[str, int, int]] = set()
    for word in words:
        if not {(word["text"], round(word["x0"]) + off, round(word["top"])) for off in (-1, 0, 1)} & seen:
            seen.add((word["text"], round(word["x0"]), round(word["top"])))
            yield word


def _is_in(word: _Word, box: Sequence[float]) -> bool:
    across, down = (word["x0"] + word["x1"]) / 2, (word["top"] + word["bottom"]) / 2
    return bool(box[0] <= across < box[2] and box[1] <= down < box[3])


def _lines(words: Sequence[_Word], page: Page) -> list[Line]:
    groups: list[list[_Word]] = []
    for word in words:
        last = groups[-1][-1] if groups else None
        if (
            last
            and word["x0"] > last["x0"]
            and last["top"] < word["top"] + word["height"] / 2 < last["bottom"]
        ):
            groups[-1].append(word)
        else:
            groups.append([word])
    return [_line(group, page) for group in groups]


def _line(words: Sequence[_Word], page: Page) -> Line:
    letters = [letter for word in words for letter in word["chars"]]
    size = sorted(letter["size"] for letter in letters)[len(letters) // 2]
    runs: list[Run] = []
    for before, word in zip([words[0], *words], words, strict=False):
        text, gap = word["text"].translate(_RADICALS), word["x0"] - runs[-1].right if runs else 0
        if runs and (gap < size * before["cell_gap"] or (len(runs) == 1 and MARKER.fullmatch(runs[0].text))):
            runs[-1].text += f" {text}" if gap > size * _SPACE else text
            runs[-1].right = word["x1"]
        else:
            runs.append(Run(text, word["x0"], word["x1"]))
    top, bottom = min(word["top"] for word in words), max(word["bottom"] for word in words)
    in_margin = not _MARGIN < ((top + bottom) / 2 - page.bbox[1]) / page.height < 1 - _MARGIN
    is_bold = all(_BOLD.search(str(letter["fontname"])) for letter in letters)
    return Line(runs, page.page_number, top, bottom, round(size * 2) / 2, is_bold, in_margin)


def _grid(table: Table, words: Sequence[_Word], page: Page) -> Grid:
    """A merged cell's text stands in each place that it covers, so that every row is whole."""
    lefts, tops = (sorted({cell[side] for cell in table.cells}) for side in (0, 1))
    rows, is_bold = [[""] * len(lefts) for _ in tops], []
    for cell in table.cells:
        lines = _lines([word for word in words if _is_in(word, cell)], page)
        is_bold += [line.is_bold for line in lines if cell[1] == tops[0]]
        for row in (row for row, top in zip(rows, tops, strict=True) if cell[1] <= top < cell[3]):
            for place in (place for place, left in enumerate(lefts) if cell[0] <= left < cell[2]):
                row[place] = joined(line.text for line in lines)
    return Grid(rows, has_header=bool(is_bold) and all(is_bold))
