"""The shop and the carriers."""

from collections.abc import AsyncIterator

from deskhand.cli.doctor.finding import Finding
from deskhand.config.connections import SERVICES, SHOPS
from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.languages import FALLBACK, translate
from deskhand.network.clients import web_client
from deskhand.shop.live.connected import Connected
from deskhand.store import Store


async def check_connections(settings: Settings, store: Store, order_id: str = "") -> AsyncIterator[Finding]:
    config = Config(store, settings)
    settings = await config.current()
    if not (settings.shop or config.connections.locked.keys() & SHOPS):
        fix = "For refunds that happen by themselves, connect a shop at /staff/connections."
        yield Finding("Shop", "note", "Orders come from imported files.", fix)
    async with web_client() as http:
        connected = Connected.to(config, store, http)
        for service in filter(settings.has, SERVICES):
            subject = "Carrier" if service in connected.carriers else "Shop"
            name = translate(FALLBACK, f"connections.{service}.name")
            for result in await connected.check(service, order_id):
                yield Finding(subject, result.level, f"{name}: {result.text(FALLBACK)}", result.fix(FALLBACK))
