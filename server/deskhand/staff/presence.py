"""Which colleagues have a conversation open."""

import asyncio
import time
from collections.abc import AsyncGenerator

from deskhand.store import Store, keys

_BEAT_SECONDS = 2
_GONE_SECONDS = keys.VIEWERS.seconds


async def others_present(store: Store, conversation_id: str, name: str) -> AsyncGenerator[list[str]]:
    """Counts `name` as present while it is read, and yields the others whenever they change."""
    viewers = keys.VIEWERS(conversation_id)
    last: list[str] | None = None
    while True:
        async with store.pipeline() as pipe:
            pipe.zadd(viewers, {name: time.time()}).expire(viewers, _GONE_SECONDS)
            *_, present = await pipe.zrangebyscore(viewers, time.time() - _GONE_SECONDS, "+inf").execute()
        if (others := sorted(set(present) - {name})) != last:
            yield (last := others)
        await asyncio.sleep(_BEAT_SECONDS)
