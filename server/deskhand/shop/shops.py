"""The shop that orders come from: a live one where one is connected, or else the imported one."""

from collections.abc import Iterable

import httpx

from deskhand.config.connections import CONNECTION_SETTINGS, Service
from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.shop.carriers.tracking import Tracking
from deskhand.shop.catalogue import Catalogue
from deskhand.shop.identity import Customer
from deskhand.shop.imported_shop import ImportedShop
from deskhand.shop.interface import Shop
from deskhand.shop.live.checks import Check
from deskhand.shop.live.connected import Connected
from deskhand.shop.orders import Order
from deskhand.shop.products import ProductSource
from deskhand.shop.storefront import ProductIndex, Storefront
from deskhand.store.jobs import Jobs


class Shops:
    def __init__(self, imported: ImportedShop, config: Config, http: httpx.AsyncClient, jobs: Jobs) -> None:
        self.imported = imported
        self.catalogue = Catalogue(imported.store, lambda item: self.storefront().variants_for(item))
        self._product_index = ProductIndex(self.catalogue)
        self._config = config
        self._http = http
        self._tracking = Tracking(imported.store, jobs)
        self._connected = Connected(Settings(), None, {})
        self._made_from: object = None

    async def connected(self) -> Connected:
        settings = await self._config.current()
        # The demo and evaluations have an imported shop that is live, and never reach a real one.
        if not self.imported.live:
            # Only a change to what they are made from makes new adapters, which would have to sign in again.
            made_from = (
                [getattr(settings, name) for name in (*CONNECTION_SETTINGS, "phone_region")],
                self._config.connections.locked,
            )
            if made_from != self._made_from:
                self._connected = Connected.to(self._config, self.imported.store, self._http)
                self._made_from = made_from
        return self._connected

    async def phone_region(self) -> str:
        return (await self._config.current()).phone_region

    async def current(self) -> Shop:
        return (await self.connected()).shop or self.imported

    def storefront(self) -> Storefront:
        async def live_shop() -> ProductSource | None:
            return (await self.connected()).shop

        return Storefront(self._product_index, live_shop)

    async def order(self, order_id: str) -> Order | None:
        order = await (await self.current()).order(order_id)
        return (await self._tracked([order]))[0] if order else None

    async def orders_of(self, customer: Customer) -> list[Order]:
        return await self._tracked(await (await self.current()).orders_of(customer))

    async def tracked(self, orders: list[Order]) -> list[Order]:
        """For parcels that no shop lists, such as those that customers send back."""
        await self.connected()
        return await self._tracked(orders)

    async def ask_carrier(self, name: str, batch: str) -> None:
        for carrier in (await self.connected()).carriers.values():
            if carrier.name == name:
                await self._tracking.ask(carrier, batch)

    async def untracked(self, orders: list[Order]) -> list[tuple[str, str, Check]]:
        """For staff: the order and number of each parcel that carriers tell nothing of, and why."""
        found = await self._tracking.untracked(orders, (await self.connected()).carriers.values())
        return [(order_id, number, trouble.as_check()) for order_id, number, trouble in found]

    async def carrier_faults(self) -> dict[Service, Check]:
        """What is wrong with a whole account, as the last call to it found."""
        carriers = (await self.connected()).carriers.items()
        return {name: trouble.as_check() for name, each in carriers if (trouble := await each.trouble())}

    async def forget(self, orders: Iterable[Order]) -> None:
        """Drop what carriers wrote about these orders' parcels."""
        await self._tracking.forget(orders)

    async def _tracked(self, orders: list[Order]) -> list[Order]:
        if self._config.settings.final_sale or self._config.settings.return_windows:  # only they go by tags
            orders = await self.catalogue.tagged(orders)
        if self.imported.live:
            return orders
        return await self._tracking.over(orders, self._connected.carriers.values())
