"""Faults of the run's own store, and what must hold during them."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil
from redis.exceptions import BusyLoadingError, RedisError

from deskhand.errors import SetupError
from deskhand.evals.concurrency import wait_while
from deskhand.evals.deployment.processes import Deployment, Process, Server
from deskhand.store import Store
from deskhand.store.lua import Script
from deskhand.store.supervisor import server_processes

_BACK_SECONDS = 60
_FULL_SECONDS = 2
_PAD = Script(__file__, "pad")


def servers_of(data: Path) -> list[psutil.Process]:
    """Without the copies that a server forks to write its files."""
    found = {process.pid: process for process in server_processes(data.resolve() / "store")}
    return [process for process in found.values() if _listens(process) and process.info["ppid"] not in found]


def supervisor_of(data: Path) -> psutil.Process | None:
    folder = str(data.resolve() / "store")
    return next((p for p in psutil.process_iter(["cmdline"]) if folder in (p.info["cmdline"] or ())), None)


def _listens(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return any(link.laddr for link in process.net_connections("unix"))
    return False


@dataclass
class StoreFaults:
    deployment: Deployment
    store: Store
    webs: Sequence[Server]
    violations: list[str] = field(default_factory=list)

    def kill(self, *, server: bool = True, supervisor: bool = False) -> None:
        servers = servers_of(self.deployment.data) if server else []
        for process in filter(None, [supervisor_of(self.deployment.data) if supervisor else None, *servers]):
            with suppress(psutil.NoSuchProcess):
                process.kill()

    async def drop_connections(self) -> None:
        for type_ in ("normal", "pubsub"):
            await self.store.client_kill_filter(_type=type_, skipme=True)
        await self.recover()

    async def restart_while_loading(self, process: Process) -> bool:
        """Starts a killed process again, and says whether that was while the server was loading."""
        await _PAD(self.store)  # so that loading takes a while
        self.kill()
        loading = await self._is_loading()
        process.start()
        await self.recover()
        with suppress(RedisError):
            await self.store.bgrewriteaof()  # which drops the padding
        return loading

    async def fill(self) -> None:
        await self.store.config_set("maxmemory", 1)
        if 200 in await self._readiness():
            self.violations.append("A process said that it was ready while the store refused writes.")
        await asyncio.sleep(_FULL_SECONDS)
        await self.store.config_set("maxmemory", 0)
        await self.recover()

    async def recover(self) -> None:
        """Waits until the store and every web process are ready."""

        async def unready() -> bool:
            return await self._is_loading() or set(await self._readiness()) != {200}

        if not await wait_while(unready, _BACK_SECONDS, every=0.2):
            self.violations.append(f"Deskhand was not ready again after {_BACK_SECONDS} s.")
        if (count := len(servers_of(self.deployment.data))) > 1:
            self.violations.append(f"{count} servers ran on one folder.")

    async def _is_loading(self) -> bool:
        """By the first answer that the store gives."""
        deadline = time.monotonic() + _BACK_SECONDS
        while time.monotonic() < deadline:
            await asyncio.sleep(0.01)
            try:
                await self.store.ping()
            except BusyLoadingError:
                return True
            except RedisError:
                continue
            return False
        raise SetupError(f"The store was not back after {_BACK_SECONDS} s.")

    async def _readiness(self) -> list[int | None]:
        return await asyncio.gather(*(self.deployment.status(web, "/readyz") for web in self.webs))
