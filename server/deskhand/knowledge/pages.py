"""The title and the Markdown body of a file that is one article."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

import turbohtml

from deskhand.errors import Invalid
from deskhand.knowledge.articles import MAX_BODY
from deskhand.knowledge.documents.faults import MAX_CHARACTERS, MAX_PAGES, Unreadable
from deskhand.knowledge.documents.reader import read_within_limits
from deskhand.knowledge.html import to_markdown
from deskhand.knowledge.tables import without_tables
from deskhand.text.tables import File

_MAX_TAGS = 50_000  # no other thread runs while the parser does
_AROUND_THE_TEXT = (
    "script, style, nav, footer, aside, noscript, template, svg, body > header, [role=navigation]"
)
_HEADING = re.compile(r"(#{1,6}) (.{1,300})")
_COVER_BLOCKS = 5


class Page(NamedTuple):
    title: str
    body: str
    name: str = ""  # a web page's own, which tells one index.html from another
    address: str = ""
    scanned_pages: int = 0


def from_markdown(file: File) -> Page:
    lines = file.text().replace("\r\n", "\n").replace("\r", "\n").split("\n")
    text = "\n".join(line.rstrip() for line in lines).strip()
    front = re.match(r"---\n(.*?)\n---\n", text, re.DOTALL)
    named = re.search(r"(?mi)^title:(.+)", front[1]) if front else None
    text = text[front.end() :].strip() if front else text
    heading = re.match(r"#[ \t](.+)\n|(.+)\n=+\n", text)
    if named:
        title = re.sub(r"""^(["'])(.*)\1$""", r"\2", named[1].strip())
    else:
        title = (heading[1] or heading[2]) if heading else PurePath(file.name).stem
    return Page(title, text[heading.end() :] if heading else text)


def from_html(file: File) -> Page:
    """Parsed as a browser would, so that no markup is an error."""
    if (text := file.text()).count("<") > _MAX_TAGS:
        raise Invalid("file.too_many_tags", file=file.name, tags=_MAX_TAGS)
    page = turbohtml.parse(text).remove(_AROUND_THE_TEXT)
    name = " ".join(tag.text.split()) if (tag := page.select_one("title")) else ""
    own = page.select_one("base[href^=http], link[rel=canonical][href^=http]")
    if address := (own.attr("href") or "") if own else "":
        with suppress(ValueError):  # it is no address
            page.resolve_links(address)
    content = page.select_one("main, [role=main]") or page.select_one("body") or page
    heading = content.select_one("h1") or page.select_one("title")
    title = heading.extract().text.strip() if heading else ""
    for question in content.select("summary, dt"):
        question.tag = "h3"
    for answer in content.select("dd"):
        answer.tag = "div"
    return Page(title or PurePath(file.name).stem, to_markdown(content), name, address)


def from_document(file: File) -> Page:
    try:
        text, scanned = read_within_limits(file.content)
    except Unreadable as refusal:
        raise Invalid(
            f"document.{refusal.cause}", file=file.name, pages=MAX_PAGES, characters=MAX_CHARACTERS
        ) from None
    blocks = text.strip().split("\n\n")
    title = PurePath(file.name).stem.replace("_", " ")
    headings = {place: found for place, block in enumerate(blocks) if (found := _HEADING.fullmatch(block))}
    top = min((found[1] for found in headings.values()), default="")
    first, *others = [place for place, found in headings.items() if found[1] == top] or [_COVER_BLOCKS]
    # One of several such headings names only a chapter, unless it has no text of its own.
    is_the_title = first + 1 in others or all(blocks[place] == blocks[first] for place in others)
    if first < _COVER_BLOCKS and blocks[1:] and is_the_title:
        title = headings[first][2].replace("**", "")
        del blocks[first]
    return Page(title, "\n\n".join(blocks), scanned_pages=scanned)


def in_parts(body: str) -> Iterator[str]:
    """A long manual as several articles, cut before a heading where there is one."""
    if len(body) > MAX_BODY:
        body = without_tables(body)  # or a cut could part rows from their header
    while len(body) > MAX_BODY:
        cuts = (body.rfind(mark, MAX_BODY // 2, MAX_BODY) for mark in ("\n#", "\n\n", "\n", " "))
        cut = next((cut for cut in cuts if cut > 0), MAX_BODY)
        yield body[:cut]
        body = body[cut:].lstrip()
    yield body
