"""Which stored article an imported one replaces, if any. Pure."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from deskhand.knowledge.articles import Article, Changes
from deskhand.knowledge.titles import title_key
from deskhand.text.tables import column_key, name_key


@dataclass(frozen=True)
class Found:
    article: Article
    hint: str  # what tells it from another with its title, such as its file's name
    is_whole: bool = True  # no page of its document was a scan


def id_for(title: str) -> str:
    plain, exact = _ids(title)
    return plain if name_key(title) == column_key(title) else exact


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def placed(found: Sequence[Found], held: Sequence[Article]) -> Changes:
    shelf = _Shelf(held)
    seen: set[tuple[str, str]] = set()
    sources: Counter[str] = Counter()
    for each in found:
        article = each.article
        if (article.id, article.body) in seen:
            continue
        seen.add((article.id, article.body))
        if source := article.source:
            sources[source] += 1
            if sources[source] > 1:  # two files with one name, from two folders
                article = article.model_copy(update={"source": f"{source}+{sources[source]}"})
        shelf.put(article, each.hint)
    # A document that has become shorter leaves none of its old parts behind.
    stale = [
        article.id
        for article in held
        if article.id not in shelf.new and "/" in (article.source or "")
        if str(article.source).partition("/")[0] in sources
    ]
    return Changes(list(shelf.new.values()), stale)


class _Shelf:
    def __init__(self, held: Sequence[Article]) -> None:
        self.new: dict[str, Article] = {}
        self._by_id = {article.id: article for article in held}
        self._by_title = {title_key(article.title): article for article in held}
        self._by_source = {article.source: article for article in held if article.source}

    def put(self, article: Article, hint: str) -> None:
        if earlier := self._by_source.get(article.source or ""):
            is_renamed = title_key(earlier.title) != title_key(article.title)
            title, id_ = earlier.title if is_renamed else article.title, earlier.id
        elif article.id != id_for(article.title):  # its file gives it one
            title, id_ = article.title, article.id
        else:
            title = next(title for title in _titles(article.title, hint) if self._may_take(title, article))
            id_ = self._id(title, article)
        article = article.model_copy(update={"id": id_, "title": title})
        self.new[id_] = self._by_id[id_] = self._by_title[title_key(title)] = article

    def _may_take(self, title: str, article: Article) -> bool:
        holder = self._by_title.get(title_key(title))
        return holder is None or self._replaces(article, holder)

    def _replaces(self, article: Article, holder: Article) -> bool:
        is_another_page = article.source and holder.source and holder.body != article.body
        return holder.id not in self.new and not is_another_page

    def _id(self, title: str, article: Article) -> str:
        if holder := self._by_title.get(title_key(title)):
            return holder.id
        id_ = _usual_id(title, self._by_id)
        while (renamed := self._by_id.get(id_)) and not self._replaces(article, renamed):
            id_ = digest(id_)
        return id_


def _titles(title: str, hint: str) -> Iterator[str]:
    yield title
    if title_key(hint) != title_key(title):
        title = hint[:480] if hint.startswith(title) else f"{title[:380]} – {hint[:100]}"
        yield title
    yield from (f"{title[:490]} – {number}" for number in count(2))


def _usual_id(title: str, held: Mapping[str, Article]) -> str:
    """0.1.0 made ids from letters and digits alone, so "Pro+" may be stored where "Pro" would be."""
    plain, exact = _ids(title)
    is_taken = plain in held and _ids(held[plain].title)[0] == plain
    return exact if exact in held or is_taken else id_for(title)


def _ids(title: str) -> tuple[str, str]:
    """One from its letters and digits, and one that also heeds the marks that tell names apart."""
    return digest(column_key(title)), digest(f"={name_key(title)}")
