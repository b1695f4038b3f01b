"""Legal inputs that cost the server the most. Each sets its scene, and returns what sends the input."""

import asyncio
import json
import secrets
import string
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from deskhand.conversations.events import ProposalChanged
from deskhand.conversations.log import Conversations
from deskhand.evals.concurrency import wait_while
from deskhand.evals.deployment.processes import Server
from deskhand.evals.load.bench import Bench
from deskhand.evals.load.chat_page import WHERE_IS_IT, Page, fetch, request
from deskhand.evals.load.large_store import copies
from deskhand.store import keys

SendInput = Callable[[], Awaitable[object]]

_LONGEST_MESSAGE = 4000
_PUMPED = ("a\n", "no ", "6 ", "和", "⑽", "市", "\u0f73", "•", "refund mug and ", "#1,")
_TALK = "The courier says that he went to 12 Harbour Road, and you can reach me on +1 202 555 0123. "
_TALK_ZH = "快递员说已经送到北京市朝阳区建国路88号了，可是我一直没有收到，麻烦帮我再查一下。"


@dataclass(frozen=True)
class Scene:
    bench: Bench
    site: Server
    share: float  # of the full sizes

    def size(self, full: int) -> int:
        return max(round(full * self.share), 1)

    async def settled(self) -> None:
        """So that setting the scene is no part of what is measured. A short trial saves the wait."""
        if self.share == 1:
            await self.bench.settled()

    async def customer(self) -> Page:
        """One who has left the page, and writes through the API."""
        with closing(await self.bench.page(self.site)) as page:
            return page

    async def api(self, method: str, path: str, bearer: str = "", **body: Any) -> bytes:
        headers = {"Content-Type": "application/json"}
        if bearer:
            headers["Authorization"] = f"Bearer {bearer}"
        content = json.dumps(body) if body else ""
        return await fetch(self.site.url, f"{method} /api/v1{path}", headers, content)

    async def say(self, customer: Page, texts: Sequence[str]) -> None:
        """All at once, and until each has been answered."""
        path = f"/conversations/{customer.conversation_id}/messages"
        await asyncio.gather(*(self.api("POST", path, customer.token, text=text) for text in texts))
        await wait_while(lambda: self.bench.store.exists(keys.PENDING(customer.conversation_id)), every=0.05)

    async def add_article(self, body: str) -> str:
        added = await self.api("POST", "/articles", self.bench.deployment.api_key, title="Help", body=body)
        return str(json.loads(added)["id"])

    async def search_articles(self, words: str) -> None:
        await self.api("GET", f"/articles?q={words}", self.bench.deployment.api_key)


def _longest(unit: str) -> str:
    return (unit * _LONGEST_MESSAGE)[:_LONGEST_MESSAGE]


async def _nothing(scene: Scene) -> SendInput:
    return partial(asyncio.sleep, 2 * scene.share)


async def _messages(unit: str, count: int, scene: Scene) -> SendInput:
    return partial(scene.say, await scene.customer(), [_longest(unit)] * scene.size(count))


async def _many_pumped(scene: Scene) -> SendInput:
    senders = {unit: await scene.customer() for unit in _PUMPED[: scene.size(len(_PUMPED))]}
    return lambda: asyncio.gather(*(scene.say(who, [_longest(unit)] * 3) for unit, who in senders.items()))


async def _confirms(scene: Scene) -> SendInput:
    customer = await scene.customer()
    await scene.say(customer, [f"Order R{customer.order[1:]} arrived broken, I want a refund"])
    log = await Conversations(scene.bench.store).events(customer.conversation_id)
    [path] = [f"/proposals/{e.proposal_id}/confirm" for e in log if isinstance(e, ProposalChanged)]
    return lambda: asyncio.gather(*(scene.api("POST", path, customer.token) for _ in range(scene.size(400))))


async def _long_conversation(scene: Scene) -> SendInput:
    """Three real turns are copied, with a number in each message so that no two are alike."""
    customer, store = await scene.customer(), scene.bench.store
    for text in (WHERE_IS_IT.format(customer.order), _TALK * 10, _TALK_ZH * 20):
        await scene.say(customer, [text])
    await scene.settled()
    log = keys.LOG(customer.conversation_id)
    model = await store.xrange(log)
    turns = {turn for _, fields in model if (turn := json.loads(fields["event"]).get("turn"))}
    for number in range(scene.size(200)):
        renamed = {turn: secrets.token_hex(6) for turn in turns}
        for event_id, fields in model:
            stored = fields["event"].replace('"text":"', f'"text":"{number}) ')
            for old, new in renamed.items():
                stored = stored.replace(old, new)
            renamed[f'"{event_id}"'] = f'"{await store.xadd(log, {"event": stored})}"'
    last = (await store.xrevrange(log, count=2))[1][0]

    async def read_as_a_guest() -> None:
        page = f"/c/{customer.conversation_id}"
        await scene.api("GET", f"/conversations/{customer.conversation_id}/events")
        await fetch(scene.site.url, f"GET {page}", {})
        reader, writer = await request(scene.site.url, f"GET {page}/stream?after={last}", {})
        with closing(writer):
            await reader.readuntil(b"id: ")

    return read_as_a_guest


def _made_up_words(seed: int, count: int) -> list[str]:
    random = Random(seed)
    return ["".join(random.choices(string.ascii_lowercase, k=random.randint(6, 10))) for _ in range(count)]


async def _unknown_words(scene: Scene) -> SendInput:
    for number in range(scene.size(100)):
        await scene.add_article(". ".join(_made_up_words(number + 1, 500)))
    await scene.search_articles("help")  # which builds the index
    return partial(scene.search_articles, "+".join(_made_up_words(0, 30)))


async def _large_store(scene: Scene) -> SendInput:
    customer = await scene.customer()
    await scene.say(customer, [WHERE_IS_IT.format(customer.order)])
    await scene.settled()
    await copies(scene.bench, customer.conversation_id, scene.size(20_000))
    cookie = await scene.bench.admin_cookie()

    async def search() -> None:
        for path in ("/staff?q=xylophone", "/staff/privacy?customer=xylophone"):
            await fetch(scene.site.url, f"GET {path}", cookie)

    return search


async def _longest_article(scene: Scene) -> SendInput:
    path = f"/articles/{await scene.add_article('[a' * scene.size(50_000))}"
    return lambda: asyncio.gather(*(fetch(scene.site.url, f"GET {path}", {}) for _ in range(5)))


async def _heading(scene: Scene) -> SendInput:
    async def add_and_search() -> None:
        await scene.add_article(f"# Returns{' ' * scene.size(3000)}x\n\nWithin seven days.")
        await scene.search_articles("returns")

    return add_and_search


INPUTS: dict[str, Callable[[Scene], Awaitable[SendInput]]] = {
    "nothing": _nothing,
    "ten messages of 2,000 lines": partial(_messages, "a\n", 10),
    "ten messages of 4,000 U+FDFA": partial(_messages, "\ufdfa", 10),
    "ten senders of costly messages": _many_pumped,
    "400 confirms of one proposal": _confirms,
    "a guest's view of 600 turns": _long_conversation,
    "a heading with 3,000 spaces": _heading,
    "unknown words, in 100 articles": _unknown_words,
    "a search of 20,000 conversations": _large_store,
    "the longest article's page": _longest_article,
}
