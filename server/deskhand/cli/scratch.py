"""Where evaluations run: in stores and processes of their own."""

import multiprocessing
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import uvloop

from deskhand.cli.run import serve_on, work_on
from deskhand.config.settings import BRAND, POLICY, Settings
from deskhand.store.local import local_server

if TYPE_CHECKING:
    from deskhand.app import Parts
    from deskhand.evals.rig.processes import Rig


@contextmanager
def progress(length: int) -> Iterator[Callable[[], None]]:
    """A bar on a terminal, and elsewhere a line at each twentieth."""
    with click.progressbar(length=length, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        done = 0

        def step() -> None:
            nonlocal done
            bar.update(1)
            if (done := done + 1) % max(length // 20, 1) == 0 and not sys.stderr.isatty():
                click.echo(f"{done}/{length}", err=True)

        yield step


@asynccontextmanager
async def sandboxes(settings: Settings, count: int = 1) -> AsyncIterator[list["Parts"]]:
    """With the shop's models and agents, the default policy, and no way to a live shop."""
    from deskhand.app import open_desk, working

    defaults = {name: value for name, value in Settings() if name in (*POLICY, *BRAND)}
    settings = settings.model_copy(
        update={**defaults, "burst_seconds": 0, "second_opinion": False, "otlp_url": None}
    )
    async with AsyncExitStack() as stack:
        (_, url), desks = stack.enter_context(_scratch_store()), []
        for database in range(count):
            parts = await stack.enter_async_context(
                open_desk(settings, f"{url}?db={database}", live=True, sealed=True)
            )
            await stack.enter_async_context(parts.fanout.running())
            await stack.enter_async_context(working(parts))
            desks.append(parts)
        yield desks


@contextmanager
def _scratch_store() -> Iterator[tuple[Path, str]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, local_server(Path(folder)) as url:
        yield Path(folder), url


def on_rig(measure: Callable[["Rig"], Awaitable[dict[str, Any]]]) -> dict[str, Any]:
    from deskhand.evals.rig.processes import Commands, Rig

    async def run(data: Path, url: str) -> dict[str, Any]:
        rig = Rig(Commands(serve_on, work_on), data, url)
        try:
            return await measure(rig)
        finally:
            await rig.close()

    multiprocessing.set_forkserver_preload(["deskhand.cli.preload"])
    with _scratch_store() as (data, url):
        return uvloop.run(run(data, url))
