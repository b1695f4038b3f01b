"""Doing several things at once, and waiting for what another process does."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

Lane = TypeVar("Lane")
Item = TypeVar("Item")
Result = TypeVar("Result")


async def in_lanes(
    lanes: Iterable[Lane],
    items: Iterable[Item],
    do: Callable[[Lane, Item], Awaitable[Result]],
    on_progress: Callable[[], None] = lambda: None,
) -> list[Result]:
    """Each lane takes the next item when it is free. The results are in the items' order."""
    waiting, results = enumerate(items), dict[int, Result]()

    async def work(lane: Lane) -> None:
        for place, item in waiting:
            results[place] = await do(lane, item)
            on_progress()

    await asyncio.gather(*map(work, lanes))
    return [results[place] for place in sorted(results)]


async def wait_while(
    condition: Callable[[], Awaitable[object]], seconds: float = math.inf, every: float = 0.1
) -> bool:
    """Whether it ended in that time."""
    deadline = time.monotonic() + seconds
    while await condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(every)
    return True
