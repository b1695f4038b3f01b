"""How quick and how costly a turn is: alone, in a crowd, and late in a long conversation."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from functools import partial
from itertools import cycle
from statistics import mean, median, quantiles
from typing import TypeVar

from deskhand.actions.policy import Policy
from deskhand.config.settings import Settings
from deskhand.evals.deployment.processes import Server, cpu_seconds
from deskhand.evals.load.baseline import Baseline
from deskhand.evals.load.bench import Bench, an_order

T = TypeVar("T")

_ARRIVALS_A_SECOND = 20
_SURE = ("Where is my order {}?", "Where is my parcel, order {}?", "Can you track the delivery of order {}?")
_UNSURE = "Hmm, about {} again"


async def against_baseline(bench: Bench, crowd: int, repeats: int) -> dict[str, float]:
    baseline = Baseline(bench.model.url, Policy.of(Settings()), an_order("S10000"))
    texts = [form.format(f"S{10_000 + n}") for n, form in zip(range(crowd), cycle(_SURE))]
    await baseline.first_sentence(texts[0])
    figures = {"baseline_sentence": median([await baseline.first_sentence(text) for text in texts[:repeats]])}

    async def baseline_crowd() -> dict[str, float]:
        before = time.process_time()
        seconds = await _arriving([partial(baseline.first_sentence, text) for text in texts])
        return {"p95": _p95(seconds), "cpu": (time.process_time() - before) / crowd}

    async def in_turns(site: Server) -> dict[str, float]:
        """A shared machine's pace drifts by a third, so each crowd is compared with the one just before."""
        rounds = []
        for _ in range(repeats):
            bare, ours = await baseline_crowd(), await _crowd(bench, site, crowd)
            ratios = {f"{name}_ratio": ours[name] / bare[name] for name in bare}
            rounds.append(ours | ratios | {f"baseline_{name}": value for name, value in bare.items()})
        return {name: median(each[name] for each in rounds) for name in rounds[0]}

    async with bench.site() as site:
        for name, forms in (("calls_unsure", [_UNSURE]), ("calls_sure", _SURE[:repeats])):
            await bench.control(calls=0)
            timings = []
            for form in forms:
                with closing(await bench.page(site)) as page:
                    timings.append(await page.say(form))
            figures[name] = (await bench.control())["calls"] / len(forms)
        figures |= {"card": median(t.card for t in timings), "sentence": median(t.sentence for t in timings)}
        quick = await in_turns(site)
    async with bench.site(quick_triage=False) as site:
        equal = await in_turns(site)
    await baseline.client.close()
    waits = {name: quick[name] for name in ("p95", "baseline_p95", "p95_ratio")}
    return figures | equal | waits | {"p95_equal_calls": equal["p95"]}


async def _crowd(bench: Bench, site: Server, size: int) -> dict[str, float]:
    pages = [await bench.page(site) for _ in range(size)]
    await bench.settled()
    memory, cpu, redis = await bench.store_bytes(), bench.cpu(site), cpu_seconds(bench.redis)
    timings = await _arriving([partial(page.say, form) for page, form in zip(pages, cycle(_SURE))])
    await bench.settled()
    figures = {
        "p95": _p95([timing.sentence for timing in timings]),
        "cpu": (bench.cpu(site) - cpu) / size,
        "redis_cpu": (cpu_seconds(bench.redis) - redis) / size,
        "conversation_bytes": (await bench.store_bytes() - memory) / size,
    }
    for page in pages:
        page.close()
    return figures


async def long_conversations(bench: Bench, turns: int, together: int) -> dict[str, float]:
    """With an instant model. History is cut in steps, so each late figure covers a stretch of turns."""
    sent, spent = [], []
    await bench.control(first_token=0, tokens_a_second=10**6)
    async with bench.site(burst_seconds=0, quick_triage=False) as site:
        pages = [await bench.page(site) for _ in range(together)]
        memory = await bench.store_bytes()
        for turn in range(turns):
            form = f"{'Show me' if turn % 2 else 'Where is'} order {{}}, please? This is time {turn + 1}."
            await bench.control(bytes=0)
            before = bench.cpu(site)
            await asyncio.gather(*(page.say(form) for page in pages))
            spent.append((bench.cpu(site) - before) / together)
            sent.append((await bench.control())["bytes"] / together)
        for page in pages:
            page.close()
    return {
        "bytes_early": mean(sent[8:10]),
        "bytes_late": mean(sent[:50][-10:]),
        "bytes_most": max(sent),
        "cpu_early": mean(spent[5:15]),
        "cpu_late": mean(spent[-20:]),
        "turn_bytes": (await bench.store_bytes() - memory) / together / turns,
    }


async def _arriving(starts: Sequence[Callable[[], Awaitable[T]]]) -> list[T]:
    async def arrive(place: int) -> T:
        await asyncio.sleep(place / _ARRIVALS_A_SECOND)
        return await starts[place]()

    return await asyncio.gather(*map(arrive, range(len(starts))))


def _p95(seconds: Sequence[float]) -> float:
    return quantiles(seconds, n=20, method="inclusive")[-1]
