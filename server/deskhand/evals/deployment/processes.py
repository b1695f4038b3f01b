"""Starting and ending the processes of a run."""

import logging
import multiprocessing
import os
import resource
import secrets
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import httpx
import psutil
import uvicorn
from pydantic import SecretStr

from deskhand.config.settings import Settings
from deskhand.errors import SetupError
from deskhand.evals.concurrency import wait_while
from deskhand.shop.identity import Customer, sign_token
from deskhand.store.local import local_server

_HOST = "127.0.0.1"
_START_SECONDS = 120
_FORKS = multiprocessing.get_context("forkserver")


class Process:
    def __init__(self, target: Callable[[], None]) -> None:
        self._target = target
        self.start()

    def start(self) -> None:
        self._process = _FORKS.Process(target=_run, args=(os.getpid(), self._target), daemon=True)
        self._process.start()
        self.system = psutil.Process(self._process.pid)

    def kill(self) -> None:
        self._process.kill()
        self._process.join()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()


class Server(Process):
    def __init__(self, serve: Callable[..., None]) -> None:
        with socket.create_server((_HOST, 0)) as free:
            port = free.getsockname()[1]
        self.url = f"http://{_HOST}:{port}"
        super().__init__(partial(serve, host=_HOST, port=port))


class Deployment:
    """Nothing is read from the environment, so no run can reach a real model, shop or store."""

    def __init__(
        self, serve: Callable[..., None], work: Callable[..., None], data: Path, redis_url: str
    ) -> None:
        self._serve, self._work = serve, work  # what `deskhand serve` and `deskhand worker` run
        self.data = data
        self.redis_url = redis_url
        self.secret = SecretStr(secrets.token_hex(32))
        self.api_key = secrets.token_hex(32)
        self.processes: list[Process] = []
        self.http = httpx.AsyncClient(
            timeout=20, limits=httpx.Limits(max_keepalive_connections=0), trust_env=False
        )
        _allow_many_files()

    def settings(self, model: Server, **more: Any) -> Settings:
        secrets = {"identity_secret": self.secret, "api_key": SecretStr(self.api_key)}
        endpoint = {"openai_base_url": f"{model.url}/v1", "model": "fake"}
        return Settings(data=self.data, rate_limit="off").model_copy(update=secrets | endpoint | more)

    def token(self, customer_id: str) -> str:
        return sign_token(Customer(id=customer_id), self.secret, timedelta(hours=6))

    async def fake(self, module: ModuleType) -> Server:
        quiet = partial(uvicorn.run, log_config=None, access_log=False, timeout_keep_alive=600)
        return await self._listening(Server(partial(quiet, f"{module.__name__}:app")))

    async def control(self, fake: Server, **changes: Any) -> dict[str, Any]:
        """Changes a fake's state, and returns all of it."""
        return dict((await self.http.post(f"{fake.url}/control", json=changes)).json())

    async def web(self, settings: Settings, bug: Callable[[], None] | None = None) -> Server:
        return await self._listening(Server(partial(_on_store, self._serve, settings, bug)))

    def worker(self, settings: Settings, bug: Callable[[], None] | None) -> Process:
        self.processes.append(Process(partial(_on_store, self._work, settings, bug)))
        return self.processes[-1]

    async def status(self, server: Server, path: str) -> int | None:
        with suppress(httpx.TransportError):
            return (await self.http.get(server.url + path)).status_code
        return None

    async def aclose(self) -> None:
        await self.http.aclose()
        for process in self.processes:
            process.kill()

    async def _listening(self, server: Server) -> Server:
        async def starting() -> bool:
            return server.alive and not await self.status(server, "/healthz")

        self.processes.append(server)
        if not (await wait_while(starting, _START_SECONDS) and server.alive):
            raise SetupError("A process of the run did not start.")
        return server


def cpu_seconds(*processes: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def _run(parent: int, target: Callable[[], None]) -> None:
    def end_with_parent() -> None:
        psutil.Process(parent).wait()
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.environ["no_proxy"] = "*"  # the fakes are on loopback
    logging.disable()  # the faults that it would report are the run's own doing
    _allow_many_files()
    target()


def _on_store(
    command: Callable[..., None], settings: Settings, bug: Callable[[], None] | None, **address: Any
) -> None:
    """It finds its store in the data folder, as the real command does."""
    if bug:
        bug()
    with local_server(settings.data) as url:
        command(settings, url, **address)


def _allow_many_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 10_000 if hard == resource.RLIM_INFINITY else min(hard, 10_000)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
