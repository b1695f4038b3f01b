"""A cap on one process's concurrent model calls, with a fair and bounded queue."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from deskhand.assistant.models.base import NoLlm

MOST_WAITING = 200
WAIT_SECONDS = 30


@dataclass(eq=False)
class _Waiter:
    who: str
    goes_on: bool
    admitted: asyncio.Event = field(default_factory=asyncio.Event)


class Limiter:
    def __init__(self, room: int) -> None:
        self._room = room
        self._inside: Counter[str] = Counter()
        self._waiting: list[_Waiter] = []

    @asynccontextmanager
    async def slot(
        self, who: str, *, goes_on: bool = False, on_wait: Callable[[], Awaitable[None]] | None = None
    ) -> AsyncIterator[None]:
        """A reply that has begun (`goes_on`) comes first, then whoever has the fewest calls running."""
        if len(self._waiting) >= MOST_WAITING and not goes_on:
            raise NoLlm("busy")
        self._waiting.append(waiter := _Waiter(who, goes_on))
        try:
            self._admit()
            if not waiter.admitted.is_set():
                if on_wait:
                    await on_wait()
                try:
                    await asyncio.wait_for(waiter.admitted.wait(), WAIT_SECONDS)
                except TimeoutError:
                    raise NoLlm("busy") from None
            yield
        finally:
            if waiter.admitted.is_set():
                self._inside -= Counter([who])
                self._admit()
            else:
                self._waiting.remove(waiter)

    def _admit(self) -> None:
        while self._waiting and self._inside.total() < self._room:
            first = min(self._waiting, key=lambda waiter: (not waiter.goes_on, self._inside[waiter.who]))
            self._waiting.remove(first)
            self._inside[first.who] += 1
            first.admitted.set()
