"""Running an evaluation in stores and processes of its own, and showing how it goes."""

import json
import multiprocessing
import sys
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, aclosing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click
import uvloop

from deskhand.cli.serve import serve_on, work_on
from deskhand.config.settings import BRAND, POLICY, Settings
from deskhand.store.local import local_server

if TYPE_CHECKING:
    from deskhand.app import Parts
    from deskhand.evals.chat_completions import Answer
    from deskhand.evals.deployment.processes import Deployment

T = TypeVar("T")

lanes_option = click.option(
    "--at-once", "lanes", type=click.IntRange(1, 16), default=4, show_default=True, help="Conversations."
)


def show(report: T, as_json: bool, as_text: Callable[[T], str]) -> None:
    click.echo(json.dumps(report) if as_json else as_text(report))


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


def in_sandboxes(
    model: "Settings | Answer", count: int, measure: Callable[[list["Parts"]], Awaitable[T]]
) -> T:
    """With the shop's models and agents, or a fake model; the default policy; and no way to a live shop."""
    from deskhand.app import open_desk, working
    from deskhand.evals.chat_completions import as_endpoint

    plain = {name: value for name, value in Settings() if name in (*POLICY, *BRAND)}
    plain |= {"burst_seconds": 0, "second_opinion": False, "otlp_url": None}

    async def run(url: str) -> T:
        async with AsyncExitStack() as stack:
            enter, sandboxes = stack.enter_async_context, []
            given = model if isinstance(model, Settings) else await enter(as_endpoint(model))
            settings = given.model_copy(update=plain)
            for database in range(count):
                parts = await enter(open_desk(settings, f"{url}?db={database}", live=True, sealed=True))
                await enter(parts.fanout.running())
                await enter(working(parts))
                sandboxes.append(parts)
            return await measure(sandboxes)

    with _scratch_store() as (_, url):
        return uvloop.run(run(url))


def on_deployment(measure: Callable[["Deployment"], Awaitable[T]]) -> T:
    from deskhand.evals.deployment.processes import Deployment

    async def run(data: Path, url: str) -> T:
        async with aclosing(Deployment(serve_on, work_on, data, url)) as deployment:
            return await measure(deployment)

    multiprocessing.set_forkserver_preload(["deskhand.cli.preload"])
    with _scratch_store() as (data, url):
        return uvloop.run(run(data, url))


@contextmanager
def _scratch_store() -> Iterator[tuple[Path, str]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, local_server(Path(folder)) as url:
        yield Path(folder), url
