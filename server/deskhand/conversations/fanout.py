"""Live events for any number of readers, over one pub/sub connection per process."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from redis.exceptions import NoPermissionError, RedisError

from deskhand.conversations.events import Event, load_event, position
from deskhand.conversations.log import Conversations
from deskhand.errors import SetupError
from deskhand.store import Store, keys
from deskhand.store.connection import explain
from deskhand.store.jobs import CANCEL_PATTERNS

logger = logging.getLogger(__name__)

_BACKLOG = 100
_PING_SECONDS = 15
_PATTERNS = keys.LOG.glob, keys.DESK_CHANNEL


async def check_channel_rights(store: Store) -> None:
    """Without them a script would stop halfway, at its first PUBLISH, and no reply would stream."""
    try:
        await store.publish(keys.DESK_CHANNEL, "")
        async with store.pubsub() as link:
            await link.psubscribe(*_PATTERNS, *CANCEL_PATTERNS)
            await link.get_message(timeout=_PING_SECONDS)
    except NoPermissionError as error:
        raise SetupError(explain(error)) from None


class _Reader:
    """A reader that may have missed something is marked behind, and reads the log instead."""

    def __init__(self) -> None:
        self.events: deque[Event] = deque()
        self.behind = True
        self.awake = asyncio.Event()

    def give(self, event: Event | None) -> None:
        if event is None or self.behind or len(self.events) >= _BACKLOG:
            self.behind = True
            self.events.clear()
        else:
            self.events.append(event)
        self.awake.set()


class Fanout:
    def __init__(self, conversations: Conversations) -> None:
        self._conversations = conversations
        self._readers: defaultdict[str, set[_Reader]] = defaultdict(set)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        listener = asyncio.create_task(self._listen_forever())
        try:
            yield
        finally:
            listener.cancel()
            with suppress(asyncio.CancelledError):
                await listener

    async def follow(self, conversation_id: str, after: str) -> AsyncGenerator[Event]:
        """Every event after that id, once and in order, without end."""
        with self._reader(keys.LOG(conversation_id)) as reader:
            while True:
                reader.awake.clear()
                if reader.behind:
                    reader.behind = False
                    events = await self._conversations.events(conversation_id, after, _BACKLOG)
                    if len(events) == _BACKLOG:
                        reader.give(None)
                else:
                    events = list(reader.events)
                    reader.events.clear()
                for event in events:
                    if position(event.id) > position(after):
                        after = event.id
                        yield event
                if not reader.events:
                    await reader.awake.wait()

    async def desk_changes(self, at_least_every: float) -> AsyncGenerator[None]:
        """Yields at once, and then whenever some conversation has changed since."""
        with self._reader(keys.DESK_CHANNEL) as reader:
            while True:
                reader.awake.clear()
                yield
                with suppress(TimeoutError):
                    await asyncio.wait_for(reader.awake.wait(), at_least_every)

    @contextmanager
    def _reader(self, channel: str) -> Iterator[_Reader]:
        reader = _Reader()
        self._readers[channel].add(reader)
        try:
            yield reader
        finally:
            self._readers[channel].discard(reader)
            if not self._readers[channel]:
                del self._readers[channel]

    async def _listen_forever(self) -> None:
        while True:
            try:
                async with self._conversations.store.pubsub() as link:
                    await link.psubscribe(*_PATTERNS)
                    while True:
                        if message := await link.get_message(timeout=_PING_SECONDS):
                            self._deliver(message["type"], message["channel"], message["data"])
                        else:
                            await link.ping()  # keeps proxies from dropping an idle link
            except RedisError as error:
                logger.warning("Live events are interrupted: %s", error)
                await asyncio.sleep(0.5)

    def _deliver(self, kind: str, channel: str, data: str) -> None:
        if kind == "psubscribe":  # anything published before now was not heard
            for readers in self._readers.values():
                for reader in readers:
                    reader.give(None)
        elif kind == "pmessage" and channel in self._readers:
            event = None if channel == keys.DESK_CHANNEL else load_event(*data.split(" ", 1))
            for reader in self._readers[channel]:
                reader.give(event)
