"""Vectors from an endpoint or a local model. Those of articles are kept, so each text is paid for once."""

import asyncio
import base64
import hashlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from deskhand.config.settings import Settings
from deskhand.knowledge.local_model import USUAL_MODEL, LocalModel
from deskhand.network.clients import openai_client
from deskhand.store import Store, keys

Vectors = NDArray[np.float32]

_BATCH = 10  # the least that a well-known provider takes in one call
_QUERY_SECONDS = 3
_BATCH_SECONDS = 60


class _Endpoint:
    def __init__(self, settings: Settings) -> None:
        assert settings.embedding_model
        self.name = settings.embedding_model
        # The LLM's key goes only to the LLM's endpoint.
        secret = settings.embedding_key or (None if settings.embedding_url else settings.openai_api_key)
        self._client = openai_client(
            settings.embedding_url or settings.openai_base_url, secret, _BATCH_SECONDS
        )

    async def embed(self, texts: list[str], *, is_query: bool) -> Vectors:
        # The client's own timeout is for each step, so a trickle would never reach it.
        async with asyncio.timeout(_BATCH_SECONDS):
            answer = await self._client.embeddings.create(
                model=self.name, input=texts, encoding_format="float"
            )
        return np.array(
            [item.embedding for item in sorted(answer.data, key=lambda item: item.index)], np.float32
        )

    async def close(self) -> None:
        await self._client.close()


class _Local:
    def __init__(self, settings: Settings) -> None:
        self.name = f"local {settings.embedding_model or USUAL_MODEL}"
        self._model = LocalModel(settings.embedding_model or USUAL_MODEL)
        # Its own, so that a download holds up no other work. One is for articles, and one for questions.
        self._threads = ThreadPoolExecutor(2, "embeddings")

    async def embed(self, texts: list[str], *, is_query: bool) -> Vectors:
        work = partial(self._model.embed, texts, is_query=is_query)
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


class Embeddings:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._model = _Local(settings) if settings.local_embeddings else _Endpoint(settings)

    async def of_query(self, query: str) -> Vectors:
        async with asyncio.timeout(_QUERY_SECONDS):
            vector: Vectors = (await self._fetch([query[:2000]], is_query=True))[0]
        return vector

    async def stored(self, texts: Sequence[str]) -> Vectors | None:
        """None until `update` has run for just these texts."""
        names = list(map(self._name, texts))
        if await self._store.hlen(keys.VECTORS) != len(set(names)):  # spares reading them all
            return None
        if (kept := await self._store.hgetall(keys.VECTORS)).keys() != set(names):
            return None
        return np.array([np.frombuffer(base64.b64decode(kept[name]), np.float32) for name in names])

    async def update(self, texts: Sequence[str]) -> None:
        """`texts` are all that there are, so the vectors of any others are dropped."""
        named, kept = {self._name(text): text for text in texts}, set(await self._store.hkeys(keys.VECTORS))
        missing = [name for name in named if name not in kept]
        for start in range(0, len(missing), _BATCH):
            batch = missing[start : start + _BATCH]
            vectors = await self._fetch([named[name] for name in batch], is_query=False)
            fresh = {name: base64.b64encode(v.tobytes()) for name, v in zip(batch, vectors, strict=True)}
            await self._store.hset(keys.VECTORS, mapping=fresh)
        if unused := kept - named.keys():
            await self._store.hdel(keys.VECTORS, *unused)

    async def close(self) -> None:
        await self._model.close()

    def _name(self, text: str) -> str:
        return hashlib.sha256(f"{self._model.name} {text}".encode()).hexdigest()[:32]

    async def _fetch(self, texts: list[str], *, is_query: bool) -> Vectors:
        vectors = await self._model.embed(texts, is_query=is_query)
        unit: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
        return unit
