"""The adapters that a set of connections calls for."""

from dataclasses import dataclass
from typing import NoReturn, Self

import httpx

from deskhand.config.connections import SHOPS, Service
from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.shop.carriers.base import Carrier
from deskhand.shop.carriers.kuaidi100 import Kuaidi100
from deskhand.shop.carriers.track17 import Track17
from deskhand.shop.interface import Change, Denied, ShopDown
from deskhand.shop.live.backend import Backend
from deskhand.shop.live.base import LiveShop
from deskhand.shop.live.checks import Check
from deskhand.shop.live.http_calls import KeyRefused
from deskhand.shop.live.shopify.client import App
from deskhand.shop.live.shopify.shop import Shopify
from deskhand.shop.live.woocommerce.shop import WooCommerce
from deskhand.store import Store


class LockedShop(LiveShop):
    """A shop whose saved secrets cannot be decrypted.

    It is down, not gone: confirmed changes wait for it, and old imported orders do not stand in for it.
    """

    async def _down(self, *_: object, **__: object) -> NoReturn:
        raise ShopDown("The shop's secrets cannot be decrypted. An admin must enter them under Connections.")

    order = candidates = page_placed = apply = applied = _down

    def repeatable(self, change: Change) -> bool:
        return False


@dataclass(frozen=True)
class Connected:
    settings: Settings
    shop: LiveShop | None
    carriers: dict[Service, Carrier]  # a parcel goes to the first that follows it

    @classmethod
    def to(cls, config: Config, store: Store, http: httpx.AsyncClient) -> Self:
        c, region = config.settings, config.settings.phone_region
        shop: LiveShop | None = None
        if c.shopify_url and c.shopify_token:
            shop = Shopify(c.shopify_url, c.shopify_token, http, region)
        elif c.shopify_url and c.shopify_client_id and c.shopify_client_secret:
            shop = Shopify(c.shopify_url, App(c.shopify_client_id, c.shopify_client_secret), http, region)
        elif c.woocommerce_url and c.woocommerce_key and c.woocommerce_secret:
            shop = WooCommerce(c.woocommerce_url, c.woocommerce_key, c.woocommerce_secret, http, region)
        elif c.backend_url and c.backend_secret:
            shop = Backend(c.backend_url, c.backend_secret, http, config)
        for service in config.connections.locked.keys() & SHOPS:
            shop = LockedShop(service, config.connections.locked[service]["url"], http, region)
        carriers: dict[Service, Carrier] = {}
        if c.kuaidi100_customer and c.kuaidi100_key:
            account = c.kuaidi100_customer, c.kuaidi100_key
            carriers["kuaidi100"] = Kuaidi100(c.kuaidi100_url, *account, http, store)
        if c.track17_key:
            carriers["track17"] = Track17(c.track17_url, c.track17_key, http, store)
        return cls(c, shop, carriers)

    async def check(self, service: Service, order_id: str = "") -> list[Check]:
        if carrier := self.carriers.get(service):
            trouble = await carrier.try_account()
            return [trouble.as_check() if trouble else Check("ok", "key_accepted")]
        if self.shop is None:
            return []
        found: list[Check] = []
        try:
            await self.shop.check(found)
            if order_id:
                found.append(await self.shop.check_order(order_id))
        except ShopDown as error:
            code = "refused" if isinstance(error, KeyRefused | Denied) else "down"
            found.append(Check("fault", code, {"detail": error.detail}))
        return found
