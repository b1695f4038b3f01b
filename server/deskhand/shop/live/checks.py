"""Testing a connection with reads alone, for /staff/connections and `deskhand doctor`."""

import hashlib
import hmac
import json
import secrets
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal, Self

from pydantic import SecretStr

from deskhand.config.connections import Service
from deskhand.languages import Language, translate
from deskhand.notifications.webhooks import signed
from deskhand.shop.carriers.troubles import NO_FAULT, Trouble
from deskhand.shop.identity import Customer
from deskhand.shop.interface import Change, Denied, ShopDown
from deskhand.shop.live.backend import Backend
from deskhand.shop.live.base import LiveShop
from deskhand.shop.live.calls import KeyRefused
from deskhand.shop.live.connected import Connected
from deskhand.shop.live.shopify.queries import LOCATION_SCOPES, NEEDED_SCOPES
from deskhand.shop.live.shopify.shop import Shopify
from deskhand.shop.live.woocommerce.shop import WooCommerce

_SHORTEST_SECRET = 32


@dataclass(frozen=True)
class Check:
    level: Literal["ok", "note", "fault"]
    code: str
    values: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, trouble: Trouble) -> Self:
        level: Literal["note", "fault"] = "note" if trouble.cause in NO_FAULT else "fault"
        return cls(level, trouble.cause, {"detail": trouble.detail})

    def text(self, language: Language) -> str:
        return translate(language, f"connections.check.{self.code}.text", **self.values)

    def mend(self, language: Language) -> str:
        return "" if self.level == "ok" else translate(language, f"connections.check.{self.code}.mend")


async def check(connected: Connected, service: Service, order_id: str = "") -> list[Check]:
    """With `order_id`, a shop must also find that order, and list it among its customer's."""
    found = []
    try:
        async for result in _checks(connected, service, order_id):
            found.append(result)
    except ShopDown as error:
        code = "refused" if isinstance(error, KeyRefused | Denied) else "down"
        found.append(Check("fault", code, {"detail": error.detail}))
    return found


async def _checks(connected: Connected, service: Service, order_id: str) -> AsyncIterator[Check]:
    if carrier := connected.carriers.get(service):
        trouble = await carrier.try_account()
        yield Check.of(trouble) if trouble else Check("ok", "key_accepted")
        return
    shop, secret = connected.shop, connected.settings.backend_secret
    if isinstance(shop, Shopify):
        async for result in _shopify(shop):
            yield result
    elif isinstance(shop, WooCommerce):
        await shop.latest()
        yield Check("ok", "reads_orders")
        yield Check("note", "writes_untried")
    elif isinstance(shop, Backend) and secret:
        async for result in _backend(shop, secret):
            yield result
    if shop and order_id:
        yield await _sample(shop, order_id)


async def _shopify(shop: Shopify) -> AsyncIterator[Check]:
    scopes = await shop.scopes()
    if lacking := sorted(NEEDED_SCOPES - scopes):
        yield Check("fault", "scopes", {"scopes": ", ".join(lacking)})
    await shop.latest()
    yield Check("ok", "reads_orders")
    if "read_all_orders" not in scopes:
        yield Check("note", "sixty_days")
    if LOCATION_SCOPES.isdisjoint(scopes):
        yield Check("note", "no_restock")


async def _backend(shop: Backend, secret: SecretStr) -> AsyncIterator[Check]:
    nothing = f"deskhand-check-{secrets.token_hex(6)}"
    never_made = Change(
        key=nothing,
        kind="refund",
        order_id=nothing,
        amount=0,
        currency="USD",
        items=(),
        address=None,
        confirmed_at=datetime.now(UTC),
        refunded_before=0,
    )
    answers = {
        "get_order": await shop.order(nothing),
        "find_orders": await shop.candidates(Customer(id=nothing)),
        "get_change": await shop.applied(never_made),
    }
    invented = ", ".join(action for action, answer in answers.items() if answer)
    yield Check("fault", "invents", {"actions": invented}) if invented else Check("ok", "contract")

    read = {"action": "get_order", "order_id": nothing}
    forged = signed(read, SecretStr(nothing))
    unsigned = forged | {"headers": {"Content-Type": "application/json"}}
    guarded = await shop.refuses(forged) and await shop.refuses(unsigned)
    yield Check("ok", "signature_checked") if guarded else Check("fault", "signature_unchecked")
    if guarded and not await shop.refuses(_an_hour_old(read, secret)):
        yield Check("fault", "replays")
    if len(secret.get_secret_value()) < _SHORTEST_SECRET:
        yield Check("fault", "short_secret")


def _an_hour_old(fields: dict[str, Any], secret: SecretStr) -> dict[str, Any]:
    body = json.dumps(fields | {"sent_at": int(time.time()) - 3600}).encode()
    signature = hmac.new(secret.get_secret_value().encode(), body, hashlib.sha256).hexdigest()
    headers = {"Content-Type": "application/json", "Deskhand-Signature": f"sha256={signature}"}
    return {"content": body, "headers": headers}


async def _sample(shop: LiveShop, order_id: str) -> Check:
    if (order := await shop.order(order_id)) is None:
        return Check("fault", "order_missing", {"order": order_id})
    buyer = order.customer
    owner = Customer(id=buyer.id or "deskhand-check", email=buyer.email, phone=buyer.phone)
    if order.id not in {theirs.id for theirs in await shop.orders_of(owner)}:
        return Check("fault", "order_unlisted", {"order": order_id})
    amounts = {"paid": str(order.money(order.paid)), "refunded": str(order.money(order.refunded))}
    return Check("ok", "order_found", {"order": order_id} | amounts)
