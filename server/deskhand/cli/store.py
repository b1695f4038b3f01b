"""Opening the store for a command."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import uvloop

from deskhand.config.settings import Settings
from deskhand.store import Store
from deskhand.store.cipher import make_key_file
from deskhand.store.connection import connect
from deskhand.store.local import local_server

T = TypeVar("T")


@contextmanager
def store_url(settings: Settings) -> Iterator[str]:
    if settings.redis_url:
        yield settings.redis_url
    else:
        with local_server(settings.data) as url:
            make_key_file(settings)
            yield url


def with_store(settings: Settings, use: Callable[[Store], Awaitable[T]]) -> T:
    with store_url(settings) as url:
        return with_store_at(url, use)


def with_store_at(url: str, use: Callable[[Store], Awaitable[T]]) -> T:
    async def run() -> T:
        async with connect(url) as store:
            return await use(store)

    return uvloop.run(run())
