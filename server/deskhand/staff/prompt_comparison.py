"""Comparing two prompt versions from /staff, by running `deskhand eval scenarios` in a process of its own."""

import asyncio
import json
import os
import re
import sys
import tempfile
from asyncio.subprocess import PIPE
from contextlib import suppress
from typing import Any

from docket import CurrentExecution, Execution
from pydantic import SecretStr

from deskhand.config.settings import Settings
from deskhand.errors import Conflict
from deskhand.store import Store, keys
from deskhand.store.jobs import Jobs

_JOB = "comparison"
_THIS_JOB = CurrentExecution()
_PROGRESS = re.compile(r"\d+/\d+")


class PromptComparison:
    def __init__(self, store: Store, jobs: Jobs, settings: Settings, redis_url: str) -> None:
        self._store = store
        self._jobs = jobs
        self._settings = settings.model_copy(update={"redis_url": redis_url})

    async def start(self, first: int, second: int, k: int) -> None:
        if not await self._jobs.queue("compare_prompts", first, second, k, key=_JOB):
            raise Conflict("comparison_running")

    async def state(self) -> dict[str, Any]:
        """Its `progress` while it runs, and then its `reports` or its `error`."""
        if job := await self._jobs.unfinished("compare_prompts", _JOB):
            return {"progress": job.progress.message or ""}
        return dict(json.loads(await self._store.get(keys.COMPARISON_LATEST) or "{}"))

    async def compare_prompts(self, first: int, second: int, k: int, job: Execution = _THIS_JOB) -> None:
        if job.redelivered:  # it would start from nothing, and be paid for again
            return
        await self._store.set(keys.COMPARISON_LATEST, json.dumps({"error": ""}))  # in case it is cut short
        result = await self._evaluate(job, f"--version={first}", f"--version={second}", f"--repeat={k}")
        await self._store.set(keys.COMPARISON_LATEST, json.dumps(result))

    async def _evaluate(self, job: Execution, *arguments: str) -> dict[str, Any]:
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
            command = ("-m", "deskhand", "eval", "scenarios", "--json", f"--report={folder}/report.html")
            process = await asyncio.create_subprocess_exec(
                sys.executable, *command, *arguments, env=self._environment(), stdout=output, stderr=PIPE
            )
            assert process.stderr
            lines = []
            try:
                async for line in process.stderr:
                    lines.append(line.decode().strip())
                    if _PROGRESS.fullmatch(lines[-1]):
                        await job.progress.set_message(lines[-1])
                await process.wait()
            finally:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()
            output.seek(0)
            if not (text := output.read()):
                return {"error": "\n".join(lines[-3:]).strip()}
            last = json.loads(text)
            return {"reports": [*last.pop("compared_with"), last]}

    def _environment(self) -> dict[str, str]:
        environment = dict(os.environ)
        for name in self._settings.model_fields_set:
            value = getattr(self._settings, name)
            value = value.get_secret_value() if isinstance(value, SecretStr) else value
            value = json.dumps(value) if isinstance(value, dict) else value
            if isinstance(value, str | int | float | os.PathLike):
                environment[Settings.model_fields[name].alias or f"DESKHAND_{name.upper()}"] = str(value)
        return environment
