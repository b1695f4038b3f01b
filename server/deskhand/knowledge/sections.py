"""An article cut into the parts that are searched: by heading, and then by length."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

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

    @property
    def label(self) -> str:
        return self.heading or self.title

    @property
    def passage(self) -> str:
        return f"**{self.heading}**\n\n{self.text}" if self.heading else self.text


def sections(article_id: str, title: str, body: str) -> list[Section]:
    body = without_piled_accents(body)
    parts: list[tuple[str, list[str]]] = [("", [])]
    for line in body.split("\n"):
        if heading := _heading(line):
            parts.append((heading, [""]))
        else:
            parts[-1][1].append(line)
    found = [
        Section(article_id, title, heading, text)
        for heading, lines in parts
        for text in _pieces("\n".join(lines))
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


def _pieces(text: str) -> Iterator[str]:
    piece = ""
    for sentence in re.split(r"(?<=\n)|(?<=[。！？])|(?<=[.!?] )", text):
        if not piece and sentence.isspace():
            continue
        may_end = piece.endswith("\n") or len(piece) > 2 * _CHARACTERS
        if len(piece) + len(sentence) > _CHARACTERS and may_end:
            yield piece.strip()
            piece = ""
        piece += sentence
    yield piece.strip()
