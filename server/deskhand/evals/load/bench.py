"""What the measurements of one load run share."""

import itertools
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from typing import Any

import psutil

from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.conversations.log import Conversations
from deskhand.evals.concurrency import wait_while
from deskhand.evals.deployment.fake_shop import order_entry
from deskhand.evals.deployment.processes import Deployment, Server, cpu_seconds
from deskhand.evals.load.chat_page import Page, open_stream
from deskhand.languages import FALLBACK
from deskhand.shop.identity import Customer
from deskhand.shop.imported_shop import ImportedShop
from deskhand.shop.order_file import OrderEntry
from deskhand.shop.orders import Order
from deskhand.staff.accounts import Accounts
from deskhand.store import Store, keys


@dataclass
class Bench:
    deployment: Deployment
    store: Store
    redis: psutil.Process
    model: Server
    numbers: "itertools.count[int]" = field(default_factory=lambda: itertools.count(10_000))

    @asynccontextmanager
    async def site(self, *, built_in: bool = False, **settings: Any) -> AsyncIterator[Server]:
        """One `deskhand serve`, which has taken a turn, so that nothing is done for the first time."""
        no_endpoint = {"openai_base_url": None, "model": None} if built_in else {}
        chosen = self.deployment.settings(self.model, **settings).model_copy(update=no_endpoint)
        site = await self.deployment.web(chosen)
        with closing(await self.page(site)) as page:
            await page.say()
        yield site
        site.kill()

    async def page(self, site: Server) -> Page:
        """A new customer's open chat."""
        number = str(next(self.numbers))
        await ImportedShop(self.store, Config(self.store, Settings())).save(
            [an_order(f"R{number}"), an_order(f"S{number}")]
        )
        conversation = await Conversations(self.store).start(FALLBACK, Customer(id=number))
        chat = site.url, conversation.id, self.deployment.token(number)
        return Page(*chat, f"S{number}", *await open_stream(*chat))

    async def admin_cookie(self) -> dict[str, str]:
        accounts = Accounts(self.store)
        admin = await accounts.add(secrets.token_hex(4), secrets.token_hex(), "admin")
        return {"Cookie": f"deskhand_staff={await accounts.sign_in(admin)}"}

    async def control(self, **changes: Any) -> dict[str, Any]:
        return await self.deployment.control(self.model, **changes)

    async def settled(self) -> None:
        """Logs are indexed and counted in the background, and that is part of a turn's cost."""
        await wait_while(lambda: self.store.exists(keys.UNINDEXED, keys.UNCOUNTED))

    def cpu(self, site: Server) -> float:
        return cpu_seconds(site.system, self.redis)

    async def store_bytes(self) -> int:
        memory = await self.store.info("memory")
        return int(memory["used_memory"] - memory["mem_clients_normal"] - memory["mem_aof_buffer"])


def an_order(order_id: str) -> Order:
    return OrderEntry.model_validate(order_entry(order_id)).order("CNY", Settings().timezone)
