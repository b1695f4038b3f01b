"""What the measurements of one load run share."""

import asyncio
import itertools
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import psutil

from deskhand.config.settings import Settings
from deskhand.conversations.log import Conversations
from deskhand.evals.load.pages import Page
from deskhand.evals.rig.fake_shop import order_entry
from deskhand.evals.rig.processes import Process, Rig, cpu_seconds
from deskhand.languages import FALLBACK
from deskhand.shop.builtin import BuiltInShop
from deskhand.shop.identity import Customer
from deskhand.shop.order_file import OrderEntry
from deskhand.shop.orders import Order
from deskhand.staff.accounts import Accounts
from deskhand.store import Store, keys


@dataclass(frozen=True)
class Site:
    process: Process
    url: str


@dataclass
class Bench:
    rig: Rig
    store: Store
    redis: psutil.Process
    model: str
    numbers: "itertools.count[int]" = field(default_factory=lambda: itertools.count(10_000))

    @asynccontextmanager
    async def site(self, *, built_in: bool = False, **settings: Any) -> AsyncIterator[Site]:
        """One `deskhand serve`, which has taken a turn, so that nothing is done for the first time."""
        no_endpoint = {"openai_base_url": None, "model": None} if built_in else {}
        chosen = self.rig.settings(self.model, **settings).model_copy(update=no_endpoint)
        site = Site(*await self.rig.web(chosen))
        page, order = await self.page(site)
        await page.say(f"Where is my order {order}?")
        page.close()
        yield site
        site.process.kill()

    async def page(self, site: Site) -> tuple[Page, str]:
        """A new customer's open chat, and the number of their shipped order."""
        number = str(next(self.numbers))
        await BuiltInShop(self.store, "CN").save([an_order(f"R{number}"), an_order(f"S{number}")])
        conversation = await Conversations(self.store).start(FALLBACK, Customer(id=number))
        return await Page.open(site.url, conversation.id, self.rig.token(number)), f"S{number}"

    async def admin_cookie(self) -> dict[str, str]:
        accounts = Accounts(self.store)
        admin = await accounts.add(secrets.token_hex(4), secrets.token_hex(), "admin")
        return {"Cookie": f"deskhand_staff={await accounts.sign_in(admin)}"}

    async def control(self, **changes: Any) -> dict[str, Any]:
        return dict((await self.rig.http.post(f"{self.model}/control", json=changes)).json())

    async def settled(self) -> None:
        """Logs are indexed and counted in the background, and that is part of a turn's cost."""
        while await self.store.exists(keys.UNINDEXED, keys.UNCOUNTED):  # noqa: ASYNC110 (another process does it)
            await asyncio.sleep(0.1)

    def cpu(self, site: Site) -> float:
        return cpu_seconds(site.process.system, self.redis)

    async def store_bytes(self) -> int:
        memory = await self.store.info("memory")
        return int(memory["used_memory"] - memory["mem_clients_normal"] - memory["mem_aof_buffer"])


def an_order(order_id: str) -> Order:
    return OrderEntry.model_validate(order_entry(order_id)).order("CNY", Settings().timezone)
