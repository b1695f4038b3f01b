import asyncio
import itertools
import time

import pytest

from deskhand.pacing import give_way, one_a_round, paced


@pytest.fixture(autouse=True)
def each_look_at_the_clock_takes_5_ms(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(time, "thread_time", lambda: next(ticks) * 0.005)


def in_order_done(*long_work):
    """Beside a bystander who needs twenty rounds of the event loop."""
    done = []

    async def bystander():
        for _ in range(20):
            await asyncio.sleep(0)
        done.append("bystander")

    async def together():
        await asyncio.gather(*(work(done) for work in long_work), bystander())

    asyncio.run(together())
    return done


def test_a_long_loop_lets_a_bystander_finish_first():
    async def loop(done):
        async for item in paced(range(5)):
            done.append(item)

    done = in_order_done(loop)

    assert done[-1] == 4
    assert [item for item in done if item != "bystander"] == [0, 1, 2, 3, 4]


@pytest.mark.parametrize(("text", "last"), [("a" * 4000, "step"), ("Where is my order?", "bystander")])
def test_only_long_texts_wait_in_line(text, last):
    async def step(done):
        await give_way(text)
        done.append("step")

    assert in_order_done(*[step] * 5)[-1] == last


def test_a_flood_under_one_name_is_let_through_around_a_bystander():
    async def click(done):
        await one_a_round("confirm")
        done.append("click")

    assert in_order_done(*[click] * 100).index("bystander") < 25
