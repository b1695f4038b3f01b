"""Going through many keys without holding up the store."""

from collections.abc import AsyncIterator

from deskhand.store import Store
from deskhand.store.key_declaration import Key

BATCH = 500


async def names_of(store: Store, key: Key) -> AsyncIterator[list[str]]:
    """The names in the store that fit a pattern, in batches."""
    cursor = None
    while cursor != 0:
        cursor, names = await store.scan(cursor or 0, key.glob, 10 * BATCH)
        for start in range(0, len(names), BATCH):
            yield names[start : start + BATCH]
