"""How long a bystander waits for a whole reply while someone else brings the server a costly input."""

import asyncio
import time
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from deskhand.errors import SetupError
from deskhand.evals.deployment.processes import Server
from deskhand.evals.load.bench import Bench
from deskhand.evals.load.costly_inputs import INPUTS, Scene, SendInput

LONGEST_WAIT = 0.5
_PAUSE = 0.02
_GIVE_UP_SECONDS = 60


class Wait(NamedTuple):
    seconds: float
    cpu: float  # the most that the server and Redis spent during one wait. Other programs add nothing to it


async def worst_waits(bench: Bench, on_step: Callable[[str], None], *, small: bool) -> dict[str, Wait]:
    """By input. The built-in model answers, since it reads the most and adds no wait of its own."""
    waits: dict[str, Wait] = {}
    while remaining := [name for name in INPUTS if name not in waits]:
        async with bench.site(built_in=True, burst_seconds=0) as site:
            scene = Scene(bench, site, share=0.02 if small else 1)
            for name in remaining:
                on_step(f"A bystander, during: {name}")
                send_input = await INPUTS[name](scene)
                await scene.settled()
                waits[name] = await _worst_wait(bench, site, send_input)
                if waits[name].seconds >= _GIVE_UP_SECONDS:
                    break  # a server that has stalled for good is replaced
        await bench.store.flushdb()
    return waits


async def _worst_wait(bench: Bench, site: Server, send_input: SendInput) -> Wait:
    page = await bench.page(site)
    worst, most_cpu, work = 0.0, 0.0, asyncio.ensure_future(send_input())
    with closing(page):
        try:
            while not (worst and work.done()):
                started, cpu = time.perf_counter(), bench.cpu(site)
                try:
                    await page.say()
                except (TimeoutError, SetupError, asyncio.IncompleteReadError):  # no reply is the worst wait
                    return Wait(_GIVE_UP_SECONDS, bench.cpu(site) - cpu)
                worst = max(worst, time.perf_counter() - started)
                most_cpu = max(most_cpu, bench.cpu(site) - cpu)
                await asyncio.sleep(_PAUSE)
            if worst <= LONGEST_WAIT:  # a server must not pass by refusing the input
                work.result()
        finally:
            work.cancel()
            await asyncio.gather(work, return_exceptions=True)
    return Wait(worst, most_cpu)
