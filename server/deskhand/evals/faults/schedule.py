"""The faults, and their seeded order. A fault counts only once it has struck."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from deskhand.conversations.worker import LEASE_SECONDS
from deskhand.evals.concurrency import wait_while
from deskhand.evals.deployment import fake_model
from deskhand.evals.deployment.processes import Deployment, Process, Server
from deskhand.evals.faults.store import StoreFaults
from deskhand.store import Store, keys

_OF_PROCESSES = (
    "kill_worker",
    "kill_web",
    "kill_several",
    "freeze_worker",
    "restart_redis",
    "restart_while_loading",
    "kill_supervisor",
    "fill_store",
    "drop_connections",
)
KINDS = (*_OF_PROCESSES, "shop_drops_answer", *(f"model_{fault}" for fault in fake_model.FAULTS))
_STRIKE_SECONDS = 25
_FREEZE_TRIES = 20


@dataclass
class Faults:
    deployment: Deployment
    store: Store
    store_faults: StoreFaults
    workers: list[Process]
    webs: list[Server]
    model: Server
    shop: Server
    # By conversation, how many processes were killed or frozen while they held its turn.
    broken_off: Counter[str] = field(default_factory=Counter)
    struck: Counter[str] = field(default_factory=Counter)
    # A conversation, and when its worker died.
    orphaned: list[tuple[str, float]] = field(default_factory=list)

    async def play(self, count: int, kinds: Sequence[str], random: Random) -> None:
        """The model and the shop fail at the same time as processes and the store do."""

        def rounds() -> Iterator[str]:
            while True:
                yield from random.sample(kinds, len(kinds))

        async def lane(planned: list[str], random: Random) -> None:
            for kind in planned:
                await asyncio.sleep(random.uniform(0.2, 1.5))
                self.struck += Counter([kind] if await self._strike(kind, random) else [])

        while self.struck.total() < count:
            planned = list(islice(rounds(), count - self.struck.total()))
            before = self.struck.total()
            await asyncio.gather(
                lane([kind for kind in planned if kind in _OF_PROCESSES], Random(random.random())),
                lane([kind for kind in planned if kind not in _OF_PROCESSES], Random(random.random())),
            )
            if self.struck.total() == before:
                return

    async def _strike(self, kind: str, random: Random) -> bool:
        match kind:
            case "kill_worker" | "kill_web":
                process = await self._busy(self.workers if kind == "kill_worker" else self.webs, random)
                died = time.time()
                self.orphaned += [(conversation, died) for conversation in await self._kill([process])]
                process.start()
                await asyncio.sleep(LEASE_SECONDS + 1)
            case "freeze_worker":
                return await self._freeze_until_taken_over(random)
            case "kill_several":
                await self._kill_several(random)
            case "restart_redis":
                self.store_faults.kill()
                await self.store_faults.recover()
            case "restart_while_loading":
                process = await self._busy(self.webs, random)
                await self._kill([process])
                return await self.store_faults.restart_while_loading(process)
            case "kill_supervisor":  # which shows only once the server needs it
                self.store_faults.kill(server=False, supervisor=True)
                await asyncio.sleep(random.uniform(0, 1.5))
                self.store_faults.kill()
                await self.store_faults.recover()
            case "fill_store":
                await self.store_faults.fill()
            case "drop_connections":
                await self.store_faults.drop_connections()
            case "shop_drops_answer":
                return await self._arm(self.shop, ["drop"])
            case _:
                return await self._arm(self.model, [kind.removeprefix("model_")] * random.randint(1, 2))
        return True

    async def _freeze_until_taken_over(self, random: Random) -> bool:
        """A worker that is frozen between turns, or wakes before another has its turn, tests nothing."""
        for _ in range(_FREEZE_TRIES):
            process = await self._busy(self.workers, random)
            process.system.suspend()
            try:
                held = await self._held_by(process)
                if running := [each for each in held if await self.store.hexists(keys.STATE(each), "turn")]:
                    self.broken_off.update(held)
                    return await self._taken_over(running[0])
            finally:
                process.system.resume()
        return False

    async def _taken_over(self, conversation: str) -> bool:
        token = await self.store.get(lease := keys.LEASE(conversation))

        async def still_held() -> bool:
            return bool(await self.store.get(lease) == token)

        return await wait_while(still_held, _STRIKE_SECONDS)

    async def _kill_several(self, random: Random) -> None:
        everyone = [*self.workers, *self.webs]
        victims = random.sample(everyone, random.randint(2, len(everyone)))
        await self._busy(victims, random)
        await self._kill(victims)
        self.store_faults.kill(server=random.random() < 0.5, supervisor=random.random() < 0.5)
        for process in victims:
            process.start()
        await self.store_faults.recover()

    async def _kill(self, processes: Sequence[Process]) -> list[str]:
        """The conversations whose turns they held."""
        for process in processes:
            process.kill()
        held = [conversation for process in processes for conversation in await self._held_by(process)]
        self.broken_off.update(held)
        return held

    async def _arm(self, fake: Server, faults: list[str]) -> bool:
        async def unspent() -> bool:
            return bool((await self.deployment.control(fake))["faults"])

        await self.deployment.control(fake, faults=faults)
        return await wait_while(unspent, _STRIKE_SECONDS)

    async def _busy(self, processes: Sequence[Process], random: Random) -> Process:
        """Preferably in the middle of a turn."""
        process = random.choice(processes)
        for _ in range(100):
            if await self._held_by(process):
                break
            await asyncio.sleep(0.05)
        await asyncio.sleep(random.uniform(0, 0.1))
        return process

    async def _held_by(self, process: Process) -> list[str]:
        pending = await self.store.xpending_range(keys.TURNS, keys.TURN_WORKERS, "-", "+", 1000)
        held = {row["message_id"] for row in pending if row["consumer"].startswith(f"{process.system.pid}-")}
        return [
            fields["conversation"] for entry, fields in await self.store.xrange(keys.TURNS) if entry in held
        ]
