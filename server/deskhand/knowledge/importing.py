"""Articles from a shop's files: pages, documents, and tables or JSON Lines of questions and answers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import PurePath
from typing import Any

from pydantic import ValidationError

from deskhand.errors import Invalid
from deskhand.knowledge.articles import MAX_BODY, Article, Articles
from deskhand.knowledge.pages import Page, from_document, from_html, from_markdown, in_parts
from deskhand.knowledge.placing import Found, digest, id_for, placed
from deskhand.knowledge.titles import title_key
from deskhand.languages import gathered
from deskhand.text.tables import BadRow, File, column_key, json_records, read_table

MAX_BYTES = 20 * 2**20
MAX_DOCUMENT_BYTES = 50 * 2**20  # a manual is mostly pictures
MAX_ARTICLES = 10_000

_TITLES, _BODIES = gathered("tables", "article_title"), gathered("tables", "article_body")

_DOCUMENTS = (".pdf", ".docx", ".doc")
_PAGES = dict.fromkeys((".md", ".markdown", ".txt"), from_markdown) | {".html": from_html, ".htm": from_html}

_Record = tuple[int, Mapping[str, Any]]  # with its line


def read_articles(file: File) -> list[Article]:
    return [found.article for found in articles_in(file)]


def articles_in(file: File) -> list[Found]:
    """An article's id comes from its title, unless the file gives one, so importing again updates it."""
    most = MAX_DOCUMENT_BYTES if file.suffix in _DOCUMENTS else MAX_BYTES
    if len(file.content) > most:
        raise Invalid("file.too_large", file=file.name, megabytes=most // 2**20)
    if file.suffix in _DOCUMENTS and file.content:
        page = from_document(file)
        return _of_page(file, page, list(in_parts(page.body)))
    if file.suffix in _PAGES and (page := _PAGES[file.suffix](file)).body.strip():
        return _of_page(file, page, [page.body])
    if file.suffix in (*_DOCUMENTS, *_PAGES):
        raise Invalid("file.empty", file=file.name)
    return [Found(article, PurePath(file.name).stem) for article in _of_rows(file)]


async def store_articles(articles: Articles, found: Sequence[Found]) -> list[Article]:
    return await articles.change(partial(placed, found))


def _of_page(file: File, page: Page, parts: Sequence[str]) -> list[Found]:
    """Many pages of a help centre have one heading, so it takes more than that to know a page again."""
    source = digest(f"{file.name.casefold()}\n{page.address or page.name}\n{title_key(page.title)}")
    hint = (
        page.name if page.name and title_key(page.name) != title_key(page.title) else PurePath(file.name).stem
    )
    found = []
    for number, body in enumerate(parts, 1):
        title, own = (
            (page.title, source) if number == 1 else (f"{page.title} – {number}", f"{source}/{number}")
        )
        article = _article(file.name, 1, {"title": title, "body": body})
        found.append(Found(article.model_copy(update={"source": own}), hint, not page.scanned_pages))
    return found


def _of_rows(file: File) -> list[Article]:
    if len(records := list(islice(_records(file), MAX_ARTICLES + 1))) > MAX_ARTICLES:
        raise Invalid("file.too_many_rows", file=file.name, rows=MAX_ARTICLES)
    if not records:
        raise Invalid("file.empty", file=file.name)

    articles: dict[str, Article] = {}
    seen: set[tuple[str, str]] = set()
    for line, record in records:
        article = _article(file.name, line, record)
        earlier = articles.setdefault(article.id, article)
        if earlier is not article and (article.id, article.body) not in seen:
            # One question with two answers loses neither.
            if len(body := f"{earlier.body}\n\n{article.body}") > MAX_BODY:
                raise Invalid("file.bad_article", file=file.name, line=line)
            articles[article.id] = earlier.model_copy(update={"body": body})
        seen.add((article.id, article.body))
    return list(articles.values())


def _records(file: File) -> Iterator[_Record]:
    match file.suffix:
        case ".jsonl" | ".ndjson" | ".json":
            yield from _of_json(file)
        case ".csv" | ".tsv" | ".xlsx":
            yield from _of_table(file)
        case _:
            raise Invalid("document.unknown_kind", file=file.name)


def _of_table(file: File) -> Iterator[_Record]:
    table = read_table(file, _TITLES + _BODIES)
    keys = [column_key(name) for name in table.header]
    if missing := [names[0] for names in (_TITLES, _BODIES) if not set(names) & set(keys)]:
        raise Invalid("file.no_column", file=file.name, columns=", ".join(missing))
    places = {key: place for place, key in enumerate(keys) if key in (*_TITLES, *_BODIES, "id")}
    for line, cells in table.rows:
        if table.overflows(cells):
            raise BadRow(file, line, Invalid("row.too_many_cells"))
        yield line, {key: cells[place] for key, place in places.items() if place < len(cells)}


def _of_json(file: File) -> Iterator[_Record]:
    for line, record in json_records(file):
        if isinstance(record, ValueError):
            raise BadRow(file, line, Invalid("row.not_json", cause=record))
        if not isinstance(record, dict):
            raise Invalid("file.bad_article", file=file.name, line=line)
        yield line, record


def _article(name: str, line: int, record: Mapping[str, Any]) -> Article:
    fields = {column_key(key): _text(value) for key, value in record.items()}
    title, body = (next((fields[key] for key in keys if fields.get(key)), "") for keys in (_TITLES, _BODIES))
    # A bare row number is no id: another file's rows have the same.
    own_id = re.fullmatch(r"(?!\d+$|new$)[\w-]{1,64}", fields.get("id", ""), re.ASCII)
    try:
        title = " ".join(title.split())
        return Article(id=own_id[0] if own_id else id_for(title), title=title, body=body)
    except ValidationError:
        raise Invalid("file.bad_article", file=name, line=line) from None


def _text(value: object) -> str:
    """A list of texts is paragraphs. Any other structure is no text."""
    parts = value if isinstance(value, list) else [value]
    if value is None or any(isinstance(part, list | dict) for part in parts):
        return ""
    return "\n\n".join(map(str, parts)).replace("\r\n", "\n").replace("\r", "\n")
