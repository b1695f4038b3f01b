"""What a large store, many open streams and repeated searches cost."""

import asyncio
import secrets
import time
from contextlib import closing
from random import Random
from statistics import quantiles

from deskhand.conversations.log import Conversations
from deskhand.evals.deployment.processes import Server
from deskhand.evals.load.bench import Bench
from deskhand.evals.load.chat_page import open_stream
from deskhand.knowledge.articles import Articles
from deskhand.store import keys
from deskhand.store.lua import Script

_TOPICS = 200

_COPY = Script(__file__, "copy_conversation")


async def large_store(bench: Bench, streams: int, sizes: tuple[int, int], requests: int) -> dict[str, float]:
    store = bench.store
    await store.config_set("appendonly", "no")
    staff = await bench.admin_cookie()
    async with bench.site(burst_seconds=0) as site:
        with closing(await bench.page(site)) as page:
            await page.say()
        original, ids = page.conversation_id, list[str]()
        await bench.settled()

        figures = {}
        paths = {
            "inbox": "/staff?queue=all",
            "search": "/staff?q=order+card&agent=logistics",
            "dashboard": "/staff/dashboard",
            "chat": f"/c/{original}",
        }
        for label, size in zip(("small", "large"), sizes, strict=True):
            ids += await copies(bench, original, size - len(ids))
            for name, path in paths.items():
                figures[f"{name}_{label}"] = await _page_seconds(bench, site.url + path, staff, requests)
        last = (await Conversations(store).events(original))[-1].id
        figures["stream_bytes"] = await _stream_bytes(site, ids[:streams], page.token, last)
        return figures | {"search_hit_rate": await _hit_rate(bench)}


async def copies(bench: Bench, conversation_id: str, count: int) -> list[str]:
    ids = [secrets.token_hex(16) for _ in range(count)]
    for start in range(0, count, 500):
        await _COPY(bench.store, conversation_id, *ids[start : start + 500])
    return ids


async def _page_seconds(bench: Bench, url: str, headers: dict[str, str], requests: int) -> float:
    seconds = []
    for _ in range(requests):
        started = time.perf_counter()
        (await bench.deployment.http.get(url, headers=headers)).raise_for_status()
        seconds.append(time.perf_counter() - started)
    return quantiles(seconds)[0]  # the lower quartile, which other programs disturb least


async def _stream_bytes(site: Server, ids: list[str], token: str, after: str) -> float:
    before = site.system.memory_info().rss
    streams = [await open_stream(site.url, conversation_id, token, after) for conversation_id in ids]
    await asyncio.sleep(1)
    grown = site.system.memory_info().rss - before
    for _, writer in streams:
        writer.close()
    return grown / len(streams)


async def _hit_rate(bench: Bench) -> float:
    """Of 1,000 searches, where the nth commonest is made 1/n as often as the commonest."""
    articles, topics = Articles(bench.store), range(1, _TOPICS + 1)
    await articles.add("Topics", "An article to search.")
    for topic in Random(0).choices(topics, [1 / n for n in topics], k=1000):
        await articles.search(f"topic {topic}", 3)
    cached, computed = map(int, await bench.store.hmget(keys.SEARCHES, "cached", "computed"))
    return cached / (cached + computed)
