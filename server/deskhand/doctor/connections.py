"""The shop and the carriers."""

from collections.abc import AsyncIterator

from deskhand.connections import SERVICES, SHOPS
from deskhand.doctor import Finding
from deskhand.language import translate
from deskhand.network.clients import web_client
from deskhand.preferences import Preferences
from deskhand.settings import Settings
from deskhand.shop.live.checks import check
from deskhand.shop.live.connected import Connected
from deskhand.shop.live.saved import SavedConnections
from deskhand.store import Store


async def check_connections(settings: Settings, store: Store, order_id: str = "") -> AsyncIterator[Finding]:
    saved, preferences = SavedConnections(store, settings), Preferences(store, settings)
    connections = await saved.current()
    await preferences.current()
    if not (connections.shop or saved.locked.keys() & SHOPS):
        mend = "For refunds that happen by themselves, connect a shop at /staff/connections."
        yield Finding("Shop", "note", "Orders come from imported files.", mend)
    async with web_client() as http:
        connected = Connected.to(connections, store, http, preferences, settings.phone_region)
        for service in filter(connections.has, SERVICES):
            subject = "Carrier" if service in connected.carriers else "Shop"
            name = translate("en", f"connections.{service}.name")
            for result in await check(connected, service, order_id):
                yield Finding(subject, result.level, f"{name}: {result.text('en')}", result.mend("en"))
