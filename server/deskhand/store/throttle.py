"""Rate limits, counted in the store so that they hold across processes."""

from dataclasses import dataclass

from deskhand.errors import TooFrequent
from deskhand.store import Store, keys
from deskhand.store.lua import Script

_PARDON = Script(__file__, "pardon")


@dataclass(frozen=True)
class Rate:
    name: str
    count: int
    seconds: int
    guards_a_secret: bool = False  # such a limit holds even in a load test


@dataclass(frozen=True)
class Throttle:
    store: Store
    enabled: bool = True

    async def count(self, rate: Rate, subject: str) -> None:
        if not (self.enabled or rate.guards_a_secret):
            return
        counter = keys.RATE(rate.name, subject)
        async with self.store.pipeline() as pipe:
            _, used, wait = (
                await pipe.set(counter, 0, ex=rate.seconds, nx=True).incr(counter).ttl(counter).execute()
            )
        if used > rate.count:
            raise TooFrequent("too_frequent", seconds=max(wait, 1))

    async def pardon(self, rate: Rate, subject: str) -> None:
        """A try is counted before it is judged, or many could be made at once. This takes one back."""
        await _PARDON(self.store, keys.RATE(rate.name, subject))

    async def forget(self, rate: Rate, subject: str) -> None:
        await self.store.delete(keys.RATE(rate.name, subject))
