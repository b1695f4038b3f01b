"""Work that libraries would repeat for each of the hundreds of sites that the tests open."""

import asyncio
import hashlib
import marshal
import os
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta
from functools import partialmethod

import docket
import pytest
from fastapi import APIRouter
from jinja2 import Environment

from deskhand.store.jobs import Jobs

_AT_ONCE, _RUNNING = docket.Perpetual.initial_when, Jobs.running
_FIRST_SWEEP_SECONDS = 2


@contextmanager
def shortcuts(shared_folder):
    """In this process only. Commands run without them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Environment, "compile", _compiling_once(shared_folder))
        # At each start FastAPI searches every route for dependencies of the lifespan. Deskhand has none.
        patch.setattr(APIRouter, "_iter_dependency_roots", lambda _: ())
        # A site stops only when its job worker next looks up, by default after a quarter of a second.
        prompt = partialmethod(docket.Worker.__init__, minimum_check_interval=timedelta(milliseconds=100))
        patch.setattr(docket.Worker, "__init__", prompt)
        yield


def skip_first_sweeps(patch, skip):
    """Periodic jobs then start as if they had just run. On an empty store that run is half a site's cost."""
    now = datetime.now(UTC)
    first = property(lambda job: now + job.every) if skip else _AT_ONCE
    patch.setattr(docket.Perpetual, "initial_when", first)
    patch.setattr(Jobs, "running", _running_once_needed if skip else _RUNNING)


@asynccontextmanager
async def _running_once_needed(jobs):
    """From the first job that is queued, or the first sweep. Most tests are over before either."""
    needed, over, queue = asyncio.Event(), asyncio.Event(), jobs.queue

    async def queueing(*arguments, key):
        needed.set()
        return await queue(*arguments, key=key)

    async def run():
        await needed.wait()
        if not over.is_set():
            async with _RUNNING(jobs):
                await over.wait()

    jobs.queue = queueing
    asyncio.get_running_loop().call_later(_FIRST_SWEEP_SECONDS, needed.set)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(run())
        try:
            yield
        finally:
            over.set()
            needed.set()


def _compiling_once(folder):
    compile_ = Environment.compile

    def once(environment, source, *arguments, **options):
        key = repr((environment.globals.get("language"), source, arguments, options))
        file = folder / f"template-{hashlib.sha256(key.encode()).hexdigest()}"
        if not file.exists():
            draft = file.with_suffix(f".{os.getpid()}")  # so that no other process reads half of it
            draft.write_bytes(marshal.dumps(compile_(environment, source, *arguments, **options)))
            draft.replace(file)
        return marshal.loads(file.read_bytes())

    return once
