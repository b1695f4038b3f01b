"""Comparing two prompt versions from /staff, by running `deskhand eval scenarios` in a process of its own."""

import asyncio
import json
import os
import sys
import tempfile
from asyncio.subprocess import PIPE
from contextlib import suppress
from typing import Any

from pydantic import SecretStr

from deskhand.config.settings import Settings
from deskhand.errors import Conflict
from deskhand.store import Store, keys


class Comparison:
    def __init__(self, store: Store, settings: Settings, redis_url: str) -> None:
        self._store = store
        self._settings = settings.model_copy(update={"redis_url": redis_url})
        self._task: asyncio.Task[None] | None = None

    async def start(self, first: int, second: int, k: int) -> None:
        if not await self._store.set(
            keys.COMPARISON_RUNNING, "", nx=True, ex=keys.COMPARISON_RUNNING.lifetime
        ):
            raise Conflict("comparison_running")
        await self._store.set(
            keys.COMPARISON_LATEST, json.dumps({"error": ""})
        )  # which stands if this process dies
        self._task = asyncio.create_task(
            self._run(f"--version={first}", f"--version={second}", f"--repeat={k}")
        )

    async def state(self) -> dict[str, Any]:
        """Its `progress` while it runs, and then its `reports` or its `error`."""
        progress, latest = await self._store.mget(keys.COMPARISON_RUNNING, keys.COMPARISON_LATEST)
        return dict(json.loads(latest or "{}")) if progress is None else {"progress": progress}

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _run(self, *arguments: str) -> None:
        with tempfile.TemporaryDirectory() as folder:
            command = (
                "-m",
                "deskhand",
                "eval",
                "scenarios",
                "--json",
                f"--report={folder}/report.html",
                *arguments,
            )
            process = await asyncio.create_subprocess_exec(
                sys.executable, *command, env=self._environment(), stdout=PIPE, stderr=PIPE
            )
            assert process.stdout
            assert process.stderr
            output, lines = asyncio.create_task(process.stdout.read()), [""]
            try:
                while not process.stderr.at_eof():
                    with suppress(TimeoutError):
                        lines.append((await asyncio.wait_for(process.stderr.readline(), 2)).decode().strip())
                    done = next(
                        (line for line in reversed(lines) if line[:1].isdigit() and "/" in line[:8]), ""
                    )
                    await self._store.set(keys.COMPARISON_RUNNING, done, ex=keys.COMPARISON_RUNNING.lifetime)
                if text := await output:
                    last = json.loads(text)
                    result: dict[str, Any] = {"reports": [*last.pop("compared_with"), last]}
                else:
                    result = {"error": "\n".join(lines[-4:]).strip()}
                await self._store.set(keys.COMPARISON_LATEST, json.dumps(result))
            finally:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()
                await self._store.delete(keys.COMPARISON_RUNNING)

    def _environment(self) -> dict[str, str]:
        environment = dict(os.environ)
        for name in self._settings.model_fields_set:
            value = getattr(self._settings, name)
            value = value.get_secret_value() if isinstance(value, SecretStr) else value
            value = json.dumps(value) if isinstance(value, dict) else value
            if isinstance(value, str | int | float | os.PathLike):
                environment[Settings.model_fields[name].alias or f"DESKHAND_{name.upper()}"] = str(value)
        return environment
