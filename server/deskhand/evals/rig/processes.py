"""Starting and ending the processes of a run."""

import asyncio
import logging
import multiprocessing
import os
import resource
import secrets
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any

import httpx
import psutil
import uvicorn
from pydantic import SecretStr

from deskhand.config.settings import Settings
from deskhand.errors import SetupError
from deskhand.shop.identity import Customer, sign_token
from deskhand.store.local import local_server

HOST = "127.0.0.1"
_START_SECONDS = 120
_FORKS = multiprocessing.get_context("forkserver")


@dataclass(frozen=True)
class Commands:
    """What `deskhand serve` and `deskhand worker` run."""

    serve: Callable[[Settings, str, str, int], None]
    work: Callable[[Settings, str], None]


class Process:
    def __init__(
        self, target: Callable[..., None], *arguments: Any, prepare: Callable[[], None] | None
    ) -> None:
        self._launch = prepare, target, arguments
        self.start()

    def start(self) -> None:
        self._process = _FORKS.Process(target=_run, args=(os.getpid(), *self._launch), daemon=True)
        self._process.start()
        self.system = psutil.Process(self._process.pid)

    def kill(self) -> None:
        self._process.kill()
        self._process.join()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()


class Rig:
    """Nothing is read from the environment, so no run can reach a real model, shop or store."""

    def __init__(self, commands: Commands, data: Path, redis_url: str) -> None:
        self.commands = commands
        self.data = data
        self.redis_url = redis_url
        self.secret = SecretStr(secrets.token_hex(32))
        self.api_key = secrets.token_hex(32)
        self.processes: list[Process] = []
        self.http = httpx.AsyncClient(
            timeout=20, limits=httpx.Limits(max_keepalive_connections=0), trust_env=False
        )
        _allow_many_files()

    def settings(self, model_url: str, **more: Any) -> Settings:
        secrets = {"identity_secret": self.secret, "api_key": SecretStr(self.api_key)}
        model = {"openai_base_url": f"{model_url}/v1", "model": "fake"}
        return Settings(data=self.data, rate_limit="off").model_copy(update=secrets | model | more)

    def token(self, customer_id: str) -> str:
        return sign_token(Customer(id=customer_id), self.secret, timedelta(hours=6))

    async def fake(self, make_app: Callable[[], Any]) -> str:
        return (await self._listening(_serve_fake, make_app, prepare=None))[1]

    async def web(self, settings: Settings, prepare: Callable[[], None] | None = None) -> tuple[Process, str]:
        return await self._listening(_on_store, self.commands.serve, settings, prepare=prepare)

    def worker(self, settings: Settings, prepare: Callable[[], None] | None = None) -> Process:
        self.processes.append(Process(_on_store, self.commands.work, settings, prepare=prepare))
        return self.processes[-1]

    async def close(self) -> None:
        await self.http.aclose()
        for process in self.processes:
            process.kill()

    async def _listening(
        self, target: Callable[..., None], *arguments: Any, prepare: Callable[[], None] | None
    ) -> tuple[Process, str]:
        with socket.create_server((HOST, 0)) as free:
            port = free.getsockname()[1]
        self.processes.append(process := Process(target, *arguments, HOST, port, prepare=prepare))
        url, deadline = f"http://{HOST}:{port}", time.monotonic() + _START_SECONDS
        while process.alive and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                await self.http.get(f"{url}/healthz")
                return process, url
            await asyncio.sleep(0.1)
        raise SetupError("A process of the run did not start.")


def cpu_seconds(*processes: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def _run(
    parent: int, prepare: Callable[[], None] | None, target: Callable[..., None], arguments: Any
) -> None:
    def end_with_parent() -> None:
        psutil.Process(parent).wait()
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.environ["no_proxy"] = "*"  # the fakes are on loopback
    logging.disable()  # the faults that it would report are the run's own doing
    _allow_many_files()
    if prepare:
        prepare()
    target(*arguments)


def _on_store(command: Callable[..., None], settings: Settings, *arguments: Any) -> None:
    """It finds its store in the data folder, as the real command does."""
    with local_server(settings.data) as url:
        command(settings, url, *arguments)


def _serve_fake(make_app: Callable[[], Any], host: str, port: int) -> None:
    uvicorn.run(make_app(), host=host, port=port, log_config=None, access_log=False, timeout_keep_alive=600)


def _allow_many_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 10_000 if hard == resource.RLIM_INFINITY else min(hard, 10_000)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
