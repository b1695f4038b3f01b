"""A shop whose saved secrets cannot be decrypted."""

from typing import NoReturn

from deskhand.shop.interface import Change, ShopDown
from deskhand.shop.live.base import LiveShop


class LockedShop(LiveShop):
    """It is down, not gone: confirmed changes wait for it, and old imported orders do not stand in for it."""

    async def _down(self, *_: object, **__: object) -> NoReturn:
        raise ShopDown("The shop's secrets cannot be decrypted. An admin must enter them under Connections.")

    order = candidates = page_placed = apply = applied = _down

    def repeatable(self, change: Change) -> bool:
        return False
