"""An article cut into the parts that are searched: by heading, and then by length."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

from deskhand.knowledge.html import without_html
from deskhand.knowledge.links import without_dead_links
from deskhand.knowledge.tables import Row, lines_and_rows
from deskhand.text.words import without_piled_accents

_CHARACTERS = 700
_LONGEST_HEADING = 500  # it is indexed again with each piece of its text
_MARKED = re.compile(r"#{1,6} (.*)")
# A line in bold or ending in a question mark, as pages of many questions have.
_UNMARKED = re.compile(r"\*\*([^*]{2,120})\*\*|([^.。#*-][^.。]{2,120}[?？])")


@dataclass(frozen=True)
class Section:
    article_id: str
    title: str
    heading: str
    text: str
    rows: tuple[Row, ...] = ()  # of tables. Each is one line of the text

    @property
    def label(self) -> str:
        return self.heading or self.title

    @property
    def passage(self) -> str:
        return f"**{self.heading}**\n\n{self.text}" if self.heading else self.text


def tidied(body: str) -> str:
    """As Markdown that a page can show, with nothing left as source."""
    return without_dead_links(without_html(body.replace("\r\n", "\n")))


def sections(article_id: str, title: str, body: str) -> list[Section]:
    body = tidied(without_piled_accents(body))
    parts: list[tuple[str, list[str]]] = [("", [])]
    rows: dict[str, Row] = {}
    for line in lines_and_rows(body):
        if isinstance(line, Row):
            rows[line.line] = line
            parts[-1][1].append(line.line)
        elif heading := _heading(line):
            parts.append((heading, [""]))
        else:
            parts[-1][1].append(line)
    found = [
        Section(
            article_id, title, heading, text, tuple(rows[line] for line in text.split("\n") if line in rows)
        )
        for heading, lines in parts
        for text in _pieces("\n".join(lines), rows)
        if text
    ]
    return found or [Section(article_id, title, "", body)]


def _heading(line: str) -> str:
    line = line.rstrip()
    if marked := _MARKED.match(line):
        words = marked[1].split()
        heading = " ".join(words if words and words[-1].strip("#") else words[:-1])  # as in "## Title ##"
        return heading if len(heading) <= _LONGEST_HEADING else ""
    return (found[1] or found[2]) if (found := _UNMARKED.fullmatch(line)) else ""


def _sentences(text: str, rows: Container[str]) -> Iterator[str]:
    for line in re.split(r"(?<=\n)", text):
        yield from [line] if line.rstrip("\n") in rows else re.split(r"(?<=[。！？])|(?<=[.!?] )", line)


def _pieces(text: str, rows: Container[str]) -> Iterator[str]:
    piece = ""
    for sentence in _sentences(text, rows):
        if not piece and sentence.isspace():
            continue
        may_end = piece.endswith("\n") or len(piece) > 2 * _CHARACTERS
        if len(piece) + len(sentence) > _CHARACTERS and may_end:
            yield piece.strip()
            piece = ""
        piece += sentence
    yield piece.strip()
