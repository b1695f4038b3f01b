"""The articles in the store, with a search index that each process keeps in step."""

import asyncio
import hashlib
import logging
import secrets
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Annotated, NamedTuple

from pydantic import BaseModel, StringConstraints

from deskhand.errors import Conflict, NotFound
from deskhand.knowledge.embeddings import Embeddings, Vectors
from deskhand.knowledge.local_model import UnusableModel
from deskhand.knowledge.returns import Wording
from deskhand.knowledge.search import Hit, Index
from deskhand.knowledge.sections import sections
from deskhand.knowledge.shop_facts import Fact, section_on
from deskhand.knowledge.titles import Titles, title_key
from deskhand.languages import Language
from deskhand.pacing import give_way
from deskhand.store import Store, Transaction, keys
from deskhand.store.jobs import Jobs
from deskhand.store.transactions import transact
from deskhand.text.masking import contacts_in

logger = logging.getLogger(__name__)

MAX_BODY = 100_000
_JOB = "embeddings"
_REST_SECONDS = 30  # after the embedding endpoint has failed


class Writing(BaseModel):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
    body: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_BODY)]


class Article(Writing):
    id: str
    source: str | None = None  # stands for the page or document that it was imported from

    @property
    def revision(self) -> str:
        return hashlib.sha256(self.model_dump_json(exclude={"source"}).encode()).hexdigest()[:12]


class Changes(NamedTuple):
    saved: list[Article]
    deleted: Sequence[str] = ()


class Articles:
    def __init__(self, store: Store, embeddings: Embeddings | None = None, jobs: Jobs | None = None) -> None:
        self._store = store
        self._embeddings = embeddings
        self._jobs = jobs
        self._index = Index([])
        self._indexed_version: str | None = None
        self._indexing = asyncio.Lock()
        self._titles = Titles({})
        self._titles_version: str | None = None
        self._resting_until = 0.0

    async def add(self, title: str, body: str, *, replace: bool = True) -> Article:
        """One with this title is replaced. Without `replace`, only by the same text."""
        new = Article(id=secrets.token_hex(8), title=title, body=body)

        def adding(held: list[Article]) -> Changes:
            if (earlier := _titled(new.title, held)) is None:
                return Changes([new])
            if not replace and earlier.body.split() != new.body.split():
                raise Conflict("article_title_taken", title=earlier.title)
            return Changes([new.model_copy(update={"id": earlier.id, "source": earlier.source})])

        return (await self.change(adding))[0]

    async def save(self, articles: Iterable[Article]) -> None:
        records = await asyncio.to_thread(_records, articles)
        async with self._store.pipeline() as pipe:
            await _write(pipe, records).execute()

    async def edit(self, article: Article, seen_revision: str) -> None:
        def editing(held: list[Article]) -> Changes:
            if (earlier := next((each for each in held if each.id == article.id), None)) is None:
                raise NotFound("unknown_article")
            if earlier.revision != seen_revision:
                raise Conflict("stale_article")
            if title_key(earlier.title) != title_key(article.title) and (
                other := _titled(article.title, held)
            ):
                raise Conflict("article_title_taken", title=other.title)
            return Changes([article.model_copy(update={"source": earlier.source})])

        await self.change(editing)

    async def change(self, decide: Callable[[list[Article]], Changes]) -> list[Article]:
        """`decide` is given all the articles, and runs again if they change meanwhile."""

        async def write(transaction: Transaction) -> list[Article]:
            held = await asyncio.to_thread(_parsed, await transaction.hvals(keys.ARTICLES))
            changes = await asyncio.to_thread(decide, held)
            records = await asyncio.to_thread(_records, changes.saved)
            transaction.multi()
            if changes.deleted:
                transaction.hdel(keys.ARTICLES, *changes.deleted)
            _write(transaction, records)
            return changes.saved

        return await transact(self._store, write, keys.ARTICLES)

    async def delete(self, article_id: str) -> None:
        async with self._store.pipeline() as pipe:
            pipe.hdel(keys.ARTICLES, article_id)
            await pipe.set(keys.ARTICLES_VERSION, secrets.token_hex(8)).execute()

    async def get(self, article_id: str) -> Article:
        if record := await self._store.hget(keys.ARTICLES, article_id):
            return Article.model_validate_json(record)
        raise NotFound("unknown_article")

    async def all(self) -> list[Article]:
        return await asyncio.to_thread(_parsed, await self._store.hvals(keys.ARTICLES))

    async def count(self) -> int:
        return int(await self._store.hlen(keys.ARTICLES))

    async def called(self, title: str) -> str | None:
        """The id of the article with this title, or nearly. Every turn asks, so it awaits no indexing."""
        if (version := await self._store.get(keys.ARTICLES_VERSION)) != self._titles_version:
            by_article = {article.id: article.title for article in await self.all()}
            self._titles, self._titles_version = await asyncio.to_thread(Titles, by_article), version
        return self._titles.article_called(title)

    async def codes_among(self, codes: set[str]) -> set[str]:
        """Those that name a row of a table."""
        return codes & (await self._current_index()).rows.codes if codes else codes

    async def contacts_among(self, text: str) -> tuple[str, ...] | None:
        """Those of its phones, emails and addresses that an article gives too, and so are the shop's own."""
        if not (written := contacts_in(text)):
            return None
        index = await self._current_index()
        if index.contacts is None:
            index.contacts = await asyncio.to_thread(_contacts, await self.all())
        return tuple(sorted(written & index.contacts)) or None

    async def best_of(self, article_id: str, query: str) -> Hit | None:
        """The passage of this article that is nearest to the question. None if it has been deleted."""
        index = await self._current_index()
        vector = await self._vector(index, query)
        await give_way(query)
        return index.best_of(article_id, query, vector)

    async def on_returns(self, asked: Wording, language: Language) -> Hit | None:
        return (await self._current_index()).on_returns(asked, language)

    async def on_fact(self, fact: Fact) -> Hit | None:
        found = section_on(fact, (await self._current_index()).sections)
        return Hit(found.article_id, found.title, found.passage, fits=True, is_clear=True) if found else None

    async def with_other_window(self, periods: Collection[int]) -> list[str]:
        """The titles of those that state the return policy, with none of these numbers of days."""
        return (await self._current_index()).return_policies.with_other_window(periods)

    async def search(self, query: str, limit: int) -> list[Hit]:
        """By words alone while the vectors are being fetched, or the endpoint is down."""
        index = await self._current_index()
        if self._jobs and self._lacks_vectors(index):
            is_embedding = await self._jobs.unfinished("embed_articles", _JOB)
            if not is_embedding and not await self._load_vectors(index):
                await self._jobs.queue("embed_articles", key=_JOB)
            # After a small edit, that is soon over.
            if await self._jobs.wait("embed_articles", _JOB, seconds=1):
                await self._load_vectors(index)
        # Under a hash, since a question may hold a customer's details. Its hits hold none.
        asked = hashlib.sha256(f"{limit} {' '.join(query.casefold().split())}".encode()).digest()
        known = index.found.get(asked)
        await self._store.hincrby(keys.SEARCHES, "computed" if known is None else "cached")
        if known is not None:
            return list(known)
        vector = await self._vector(index, query)
        await give_way(query)
        hits = index.search(query, vector, limit)
        if vector is not None or self._embeddings is None:
            index.found[asked] = tuple(hits)
        return hits

    async def embed_articles(self) -> None:
        if self._embeddings and time.monotonic() > self._resting_until:
            index = await self._current_index()
            try:
                await self._embeddings.update(index.texts_to_embed)
            except Exception as error:  # an endpoint can send anything
                self._rest(error)

    async def embedded(self) -> bool:
        """Fetches the articles' vectors now, and tells whether they came."""
        await self.embed_articles()
        return await self._load_vectors(await self._current_index())

    async def lacks_embeddings(self) -> bool:
        """Whether search is by words alone, although an embedding model is set."""
        if self._embeddings is None:
            return False
        index = await self._current_index()
        return bool(index.sections) and (index.vectors is None or time.monotonic() < self._resting_until)

    async def close(self) -> None:
        if self._embeddings:
            await self._embeddings.close()

    async def _current_index(self) -> Index:
        async with self._indexing:
            if (version := await self._store.get(keys.ARTICLES_VERSION)) != self._indexed_version:
                self._index = await asyncio.to_thread(_indexed, await self.all())
                self._indexed_version = version
            return self._index

    def _lacks_vectors(self, index: Index) -> bool:
        wanted = bool(self._embeddings and index.sections) and time.monotonic() > self._resting_until
        return wanted and index.vectors is None

    async def _load_vectors(self, index: Index) -> bool:
        async with self._indexing:
            if self._embeddings and self._lacks_vectors(index):
                try:
                    index.vectors = await self._embeddings.stored(index.texts_to_embed)
                except ValueError as error:  # the endpoint sent vectors of several lengths
                    self._rest(error)
        return index.vectors is not None

    async def _vector(self, index: Index, query: str) -> Vectors | None:
        if self._embeddings is None or index.vectors is None or time.monotonic() < self._resting_until:
            return None
        try:
            return (await self._embeddings.of_query(query)).reshape(index.vectors.shape[1])
        except Exception as error:
            self._rest(error)
            return None

    def _rest(self, error: Exception) -> None:
        cause = error if isinstance(error, UnusableModel) else type(error).__name__
        logger.warning("Searching by words alone, since embeddings failed: %s", cause)
        self._resting_until = time.monotonic() + _REST_SECONDS


def _parsed(records: Iterable[str]) -> list[Article]:
    return sorted(map(Article.model_validate_json, records), key=lambda article: (article.title, article.id))


def _titled(title: str, articles: Iterable[Article]) -> Article | None:
    key = title_key(title)
    return next((article for article in articles if title_key(article.title) == key), None)


def _indexed(articles: Iterable[Article]) -> Index:
    return Index([part for each in articles for part in sections(each.id, each.title, each.body)])


def _contacts(articles: Iterable[Article]) -> set[str]:
    return {contact for article in articles for contact in contacts_in(article.body)}


def _records(articles: Iterable[Article]) -> dict[str, str]:
    return {article.id: article.model_dump_json(exclude_none=True) for article in articles}


def _write(transaction: Transaction, records: dict[str, str]) -> Transaction:
    transaction.hset(keys.ARTICLES, mapping=records)
    return transaction.set(keys.ARTICLES_VERSION, secrets.token_hex(8))
