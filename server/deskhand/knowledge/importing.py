"""Articles from a shop's files: Markdown, HTML, and tables or JSON Lines of questions and answers."""

import asyncio
import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from pydantic import ValidationError

from deskhand.errors import Invalid
from deskhand.knowledge.articles import MAX_BODY, Article, Articles
from deskhand.knowledge.pages import from_html, from_markdown
from deskhand.languages import gathered
from deskhand.text.tables import BadRow, File, column_key, json_records, name_key, read_table

MAX_BYTES = 20 * 2**20
MAX_ARTICLES = 10_000

_TITLES, _BODIES = gathered("tables", "article_title"), gathered("tables", "article_body")

_Record = tuple[int, Mapping[str, Any]]  # with its line


def read_articles(file: File) -> list[Article]:
    """An article's id comes from its title, unless the file gives one, so importing again updates it."""
    if len(file.content) > MAX_BYTES:
        raise Invalid("file.too_large", file=file.name, megabytes=MAX_BYTES // 2**20)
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


async def store_articles(articles: Articles, found: Sequence[Article]) -> None:
    held = {article.id: article.title for article in await articles.all()}
    await articles.save(await asyncio.to_thread(lambda: [_in_its_place(each, held) for each in found]))


def _in_its_place(article: Article, held: Mapping[str, str]) -> Article:
    """0.1.0 made ids from letters and digits alone, so "Pro+" may be stored where "Pro" would be."""
    if article.id != _id_for(article.title):
        return article
    plain, exact = _ids(article.title)
    plain_of_held, exact_of_held = _ids(held[plain]) if plain in held else (None, None)
    if exact_of_held == exact:
        return article.model_copy(update={"id": plain})
    return article.model_copy(update={"id": exact}) if exact in held or plain_of_held == plain else article


def _ids(title: str) -> tuple[str, str]:
    """One from its letters and digits, and one that also heeds the marks that tell names apart."""
    plain, exact = (
        hashlib.sha256(key.encode()).hexdigest()[:16] for key in (column_key(title), f"={name_key(title)}")
    )
    return plain, exact


def _id_for(title: str) -> str:
    plain, exact = _ids(title)
    return plain if name_key(title) == column_key(title) else exact


def _records(file: File) -> Iterator[_Record]:
    match file.suffix:
        case ".md" | ".markdown" | ".txt" | ".html" | ".htm":
            page = from_html(file) if file.suffix.startswith(".htm") else from_markdown(file)
            if page["body"].strip():
                yield 1, page
        case ".jsonl" | ".ndjson" | ".json":
            yield from _of_json(file)
        case ".csv" | ".tsv" | ".xlsx":
            yield from _of_table(file)
        case _:
            raise Invalid("file.unknown_kind", file=file.name)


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
        return Article(id=own_id[0] if own_id else _id_for(title), title=title, body=body)
    except ValidationError:
        raise Invalid("file.bad_article", file=name, line=line) from None


def _text(value: object) -> str:
    """A list of texts is paragraphs. Any other structure is no text."""
    parts = value if isinstance(value, list) else [value]
    if value is None or any(isinstance(part, list | dict) for part in parts):
        return ""
    return "\n\n".join(map(str, parts)).replace("\r\n", "\n").replace("\r", "\n")
