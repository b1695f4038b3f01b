"""Vectors from an OpenAI-compatible endpoint. Those of articles are kept, so each text is paid for once."""

import asyncio
import base64
import hashlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from deskhand.config.settings import Settings
from deskhand.network.clients import openai_client
from deskhand.store import Store, keys

Vectors = NDArray[np.float32]

_BATCH = 10  # the least that a well-known provider takes in one call
_QUERY_SECONDS = 3
_BATCH_SECONDS = 60


class Embeddings:
    def __init__(self, store: Store, settings: Settings) -> None:
        assert settings.embedding_model
        self._store = store
        self._model = settings.embedding_model
        # The LLM's key goes only to the LLM's endpoint.
        secret = settings.embedding_key or (None if settings.embedding_url else settings.openai_api_key)
        self._client = openai_client(
            settings.embedding_url or settings.openai_base_url, secret, _BATCH_SECONDS
        )

    async def of_query(self, query: str) -> Vectors:
        vector: Vectors = (await self._fetch([query[:2000]], _QUERY_SECONDS))[0]
        return vector

    async def of_articles(self, texts: Sequence[str]) -> Vectors:
        """`texts` are all that there are, so the vectors of any others are dropped."""
        names = [hashlib.sha256(f"{self._model} {text}".encode()).hexdigest()[:32] for text in texts]
        kept = await self._store.hgetall(keys.VECTORS)
        missing = list(
            {name: text for name, text in zip(names, texts, strict=True) if name not in kept}.items()
        )
        for start in range(0, len(missing), _BATCH):
            batch = dict(missing[start : start + _BATCH])
            vectors = await self._fetch(list(batch.values()), _BATCH_SECONDS)
            fresh = {
                name: base64.b64encode(v.tobytes()).decode() for name, v in zip(batch, vectors, strict=True)
            }
            await self._store.hset(keys.VECTORS, mapping=fresh)
            kept |= fresh
        if unused := kept.keys() - set(names):
            await self._store.hdel(keys.VECTORS, *unused)
        return np.array([np.frombuffer(base64.b64decode(kept[name]), np.float32) for name in names])

    async def close(self) -> None:
        await self._client.close()

    async def _fetch(self, texts: list[str], seconds: float) -> Vectors:
        async with asyncio.timeout(seconds):  # the client's own is for each step, which a trickle never meets
            answer = await self._client.embeddings.create(
                model=self._model, input=texts, encoding_format="float"
            )
        vectors = np.array(
            [item.embedding for item in sorted(answer.data, key=lambda item: item.index)], np.float32
        )
        unit: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
        return unit
