"""WATCH transactions that many may contend for."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from redis.exceptions import WatchError

from deskhand.pacing import one_at_a_time
from deskhand.store import Store, Transaction

T = TypeVar("T")


class Stale(Exception):
    """What was read before the transaction has changed, and must be read again outside it."""


async def transact(store: Store, write: Callable[[Transaction], Awaitable[T]], *watched: str) -> T:
    """Runs `write` again whenever a key in `watched`, or one that it watched, changed first.

    `write` holds a connection, so it reads only through its transaction: if it waited for a second one,
    enough writers at once would hold them all and wait for each other.
    """

    async def attempt() -> T:
        async with store.pipeline() as transaction:
            if watched:
                await transaction.watch(*watched)
            result = await write(transaction)
            await transaction.execute()
            return result

    with suppress(WatchError):
        return await attempt()
    # If all who lost tried again at once, all but one would lose again.
    async with one_at_a_time("retry", id(store)):
        while True:
            with suppress(WatchError):
                return await attempt()
