"""What was logged since a background job last looked, read for many conversations at a time."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from deskhand.conversations.events import Event, load_event
from deskhand.pacing import paced
from deskhand.store import Store
from deskhand.store.lua import Script

_MOST = 500
_AT_ONCE = 50

_READ = Script(__file__, "read_backlog")


@dataclass(frozen=True)
class Unread:
    conversation_id: str
    after: str
    events: list[Event]
    noted: str | None  # the one field of the conversation's state that the job asked for

    @property
    def last_id(self) -> str:
        return self.events[-1].id if self.events else self.after


async def backlog(store: Store, listed: str, mark: str, field: str) -> AsyncIterator[list[Unread]]:
    """`listed` is the set of conversations with news, and `mark` the field that says how far the job got."""
    ids = await store.srandmember(listed, _MOST)
    for start in range(0, len(ids), _AT_ONCE):
        batch = ids[start : start + _AT_ONCE]
        async with store.pipeline(transaction=False) as pipe:
            for conversation_id in batch:
                _READ(pipe, conversation_id, mark, field)
            found = dict(zip(batch, await pipe.execute(), strict=True))
        if gone := [conversation_id for conversation_id, reply in found.items() if not reply]:
            await store.srem(listed, *gone)
        yield [await _unread(conversation_id, *reply) for conversation_id, reply in found.items() if reply]


async def _unread(
    conversation_id: str, after: str, noted: str | None, entries: list[tuple[str, list[str]]]
) -> Unread:
    log = [load_event(id_, stored) async for id_, (_, stored) in paced(entries)]
    return Unread(conversation_id, after, log, noted)
