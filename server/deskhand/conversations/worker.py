"""Takes turns from the queue, one at a time per conversation, and takes up those of dead workers."""

import asyncio
import logging
import os
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from redis.exceptions import ConnectionError, OutOfMemoryError, ReadOnlyError, RedisError, ResponseError

from deskhand.config import logs
from deskhand.conversations.lease import Lease, LeaseLost
from deskhand.conversations.log import short_id
from deskhand.store import Store, keys
from deskhand.store.locks import run_while_held

logger = logging.getLogger(__name__)

LEASE_SECONDS = 3.0
_RENEW_SECONDS = 1.0
_SWEEP_SECONDS = 0.75
_TURNS_AT_ONCE = 500
_DRAIN_SECONDS = 20
_OUTAGES = ConnectionError, OutOfMemoryError, ReadOnlyError

TakeTurn = Callable[[Lease], Awaitable[None]]


class Worker:
    def __init__(self, store: Store, take_turn: TakeTurn) -> None:
        self._store = store
        self._take_turn = take_turn
        self._name = f"{os.getpid()}-{secrets.token_hex(8)}"
        self._turns: dict[str, asyncio.Task[None]] = {}
        self._next_sweep = 0.0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        reader = asyncio.create_task(self._read_forever())
        try:
            yield
        finally:
            reader.cancel()
            # Replies in progress are finished, so that a restart does not run the model twice.
            turns = list(self._turns.values())
            await asyncio.wait([reader, *turns], timeout=_DRAIN_SECONDS)
            for turn in turns:
                turn.cancel()
            await asyncio.gather(*turns, return_exceptions=True)

    async def _read_forever(self) -> None:
        while True:
            try:
                with suppress(ResponseError):  # the group exists
                    await self._store.xgroup_create(keys.TURNS, keys.TURN_WORKERS, id="0", mkstream=True)
                while True:
                    for entry, fields in await self._next_entries():
                        if entry not in self._turns:
                            self._turns[entry] = asyncio.create_task(
                                self._serve(entry, fields["conversation"])
                            )
            except RedisError as error:
                logger.warning("The turn queue cannot be read: %s", error)
                await asyncio.sleep(_SWEEP_SECONDS)

    async def _next_entries(self) -> list[tuple[str, dict[str, str]]]:
        room = _TURNS_AT_ONCE - len(self._turns)
        if room <= 0:
            await asyncio.wait(self._turns.values(), return_when=asyncio.FIRST_COMPLETED)
            return []
        if time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + _SWEEP_SECONDS
            _, stale, *_ = await self._store.xautoclaim(
                keys.TURNS, keys.TURN_WORKERS, self._name, int(LEASE_SECONDS * 1000), count=room
            )
            return list(stale)
        wait = int(_SWEEP_SECONDS * 1000)
        streams = await self._store.xreadgroup(
            keys.TURN_WORKERS, self._name, {keys.TURNS: ">"}, count=room, block=wait
        )
        return [entry for _, entries in streams for entry in entries]

    async def _serve(self, entry: str, conversation_id: str) -> None:
        logs.CONVERSATION.set(short_id(conversation_id))
        try:
            if lease := await Lease.take(self._store, conversation_id, entry, self._name):
                await self._attempt(lease)
        except Exception:
            # The entry stays pending, so the turn is taken up again when its lease runs out.
            logger.exception("A turn broke off")
        finally:
            del self._turns[entry]

    async def _attempt(self, lease: Lease) -> None:
        try:
            with suppress(LeaseLost):
                await run_while_held(self._take_turn(lease), lease.renew, every=_RENEW_SECONDS)
        except _OUTAGES as error:
            logger.warning("A turn waits for the store: %s", error)
            await _once_the_store_is_back(lease.discount)
        else:
            await lease.release()


async def _once_the_store_is_back(write: Callable[[], Awaitable[None]]) -> None:
    while True:
        with suppress(*_OUTAGES):
            return await write()
        await asyncio.sleep(0.25)
