"""A shop's own backend, through signed calls to one URL. See docs/reference/backend-contract.md."""

import secrets
import time
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, TypeVar, get_args

import httpx
from pydantic import BaseModel, SecretStr, ValidationError

from deskhand.config.current import Config
from deskhand.config.strength import SHORTEST_SECRET
from deskhand.notifications.webhooks import signed
from deskhand.shop.addresses.address import Address
from deskhand.shop.addresses.drafts import present_address
from deskhand.shop.identity import Customer
from deskhand.shop.interface import (
    BadAnswer,
    Change,
    ForStaff,
    OrderSummary,
    RefusalCause,
    Refused,
    ShopDown,
    Unlisted,
)
from deskhand.shop.live.backend_products import ProductEntry
from deskhand.shop.live.base import LiveShop
from deskhand.shop.live.checks import Check
from deskhand.shop.live.http_calls import expect_success, failure, send
from deskhand.shop.live.preconditions import BASIC_KINDS, REMEDIES, expect_known_kind
from deskhand.shop.live.validation import validated
from deskhand.shop.order_file import OrderEntry
from deskhand.shop.orders import Order
from deskhand.shop.products import MOST_LISTED, Listing, NoProducts, Product

_BUSY = (408, 425, 429, 503)
_GRACE_SECONDS = 120  # for an optional action that seems to be there, and fails
_NO_PRODUCTS_SECONDS = 300
_CAUSES: dict[str | None, RefusalCause] = {cause: cause for cause in get_args(RefusalCause)}

Answer = TypeVar("Answer", bound=BaseModel)


class _One(BaseModel):
    order: OrderEntry | None


class _Several(BaseModel):
    orders: list[OrderEntry]


class _Page(_Several):
    cursor: str | None = None


class _Outcome(BaseModel):
    applied: bool
    cause: str | None = None


class _Capabilities(BaseModel):
    kinds: list[Any]


class _Products(BaseModel):
    products: list[ProductEntry]


class Backend(LiveShop):
    def __init__(self, url: str, secret: SecretStr, http: httpx.AsyncClient, config: Config) -> None:
        super().__init__("backend", url, http, config.settings.phone_region)
        self._url = url
        self._secret = secret
        self._config = config
        self._has_answered: set[str] = set()  # optional actions
        self._failing_since: dict[str, float] = {}
        self._no_products_until = 0.0

    async def order(self, order_id: str) -> Order | None:
        entry = (await self._call("get_order", _One, order_id=order_id)).order
        return self._order(entry) if entry else None

    async def candidates(self, customer: Customer) -> list[Order]:
        person = customer.model_dump(include={"id", "email", "phone"})
        return list(map(self._order, (await self._call("find_orders", _Several, customer=person)).orders))

    async def page_placed(
        self, since: datetime, before: datetime, cursor: str | None
    ) -> tuple[list[OrderSummary], str | None]:
        start, end = (moment.astimezone(UTC).isoformat() for moment in (since, before))
        page = await self._call("list_orders", _Page, since=start, before=end, cursor=cursor)
        return [OrderSummary.of(self._order(entry)) for entry in page.orders], page.cursor

    async def find_products(self, term: str) -> list[Listing]:
        return [Listing(id=each.name, name=each.name) for each in await self._products(term)]

    async def find_sku(self, sku: str) -> list[Listing]:
        found = await self._products(sku)
        having = (each for each in found if sku.casefold() in {v.sku.casefold() for v in each.variants})
        return [Listing(id=each.name, name=each.name) for each in having]

    async def product(self, product_id: str) -> Product | None:
        return next((each for each in await self._products(product_id) if each.name == product_id), None)

    async def _products(self, query: str) -> list[Product]:
        if time.monotonic() < self._no_products_until:
            raise NoProducts
        if (answer := await self._optional("find_products", _Products, query=query)) is None:
            self._no_products_until = time.monotonic() + _NO_PRODUCTS_SECONDS
            raise NoProducts
        return [each.product(self._config.settings.currency) for each in answer.products[:MOST_LISTED]]

    async def _remedies_lacking(self) -> list[str]:
        """Asked afresh each time, so that a backend which is upgraded or rolled back is known at once."""
        answer = await self._optional("capabilities", _Capabilities)
        return [kind for kind in REMEDIES if answer is None or kind not in answer.kinds]

    def repeatable(self, change: Change) -> bool:
        return True

    async def apply(self, change: Change) -> None:
        expect_known_kind(change)
        if change.kind not in BASIC_KINDS and change.kind in await self._remedies_lacking():
            raise ForStaff(f"The shop's backend does not list {change.kind} among its capabilities.")
        fields = change.model_dump(include={"key", "kind", "order_id", "currency", "address"})
        if change.address_fields:
            fields["address_fields"] = change.address_fields.model_dump()
            fields["address"] = await self._line_for(change, change.address_fields)
        items = [
            item.model_dump(include={"name", "quantity", "variant", "id", "sku"}, exclude_none=True)
            | {"price": change.decimal(item.price)}
            for item in change.items
            if item.name
        ]
        amount = change.decimal(change.amount)
        outcome = await self._call("apply_change", _Outcome, **fields, amount=amount, items=items)
        if not outcome.applied:
            raise Refused(_CAUSES.get(outcome.cause, "shop_refused"), outcome.cause or "")

    async def _line_for(self, change: Change, new: Address) -> str | None:
        """A backend whose orders have no fields may read none, so a new recipient or phone joins the line."""
        order = await self.order(change.order_id)
        if order is None or order.address_fields:
            return change.address
        old = present_address(order)
        news = [now for now, was in ((new.name, old.name), (new.phone, old.phone)) if now != was]
        return ", ".join(filter(None, (change.address, *news)))

    async def applied(self, change: Change) -> bool:
        return (await self._call("get_change", _Outcome, key=change.key)).applied

    async def check(self, found: list[Check]) -> None:
        nothing = f"deskhand-check-{secrets.token_hex(6)}"
        answers = {
            "get_order": await self.order(nothing),
            "find_orders": await self.candidates(Customer(id=nothing)),
            "get_change": (await self._call("get_change", _Outcome, key=nothing)).applied,
        }
        invented = ", ".join(action for action, answer in answers.items() if answer)
        found.append(
            Check("fault", "invents", {"actions": invented}) if invented else Check("ok", "contract")
        )

        read = {"action": "get_order", "order_id": nothing}
        forged = signed(read, SecretStr(nothing))
        unsigned = forged | {"headers": {"Content-Type": "application/json"}}
        guarded = await self._refuses(forged) and await self._refuses(unsigned)
        found.append(Check("ok", "signature_checked") if guarded else Check("fault", "signature_unchecked"))
        if guarded and not await self._refuses(signed(read, self._secret, seconds_ago=3600)):
            found.append(Check("fault", "replays"))
        if len(self._secret.get_secret_value()) < SHORTEST_SECRET:
            found.append(Check("fault", "short_secret"))
        if all(check.level == "ok" for check in found):
            if lacking := await self._remedies_lacking():
                found.append(Check("note", "kinds_lacking", {"kinds": ", ".join(lacking)}))
            if await self._optional("find_products", _Products, query="") is None:
                found.append(Check("note", "no_products_action"))

    async def _refuses(self, request: dict[str, Any]) -> bool:
        """Whether it turns this request away as not being Deskhand's."""
        return (await send(self._http, "POST", self._url, **request)).status_code in (401, 403)

    async def _optional(self, action: str, form: type[Answer], **fields: Any) -> Answer | None:
        """None if the backend does not have this action. Raises while it is down.

        One that has never heard of it may answer anything, or drop the call. So a failure counts as a "no"
        only if a required read works, and the action then fails again.
        """
        for is_first in (True, False):
            status = None
            with suppress(ShopDown, ValidationError):
                request = signed({"action": action, **fields}, self._secret)
                if action not in self._has_answered:
                    # A server that crashes on it hangs up after its 500, which would fail the next call.
                    request["headers"]["Connection"] = "close"
                response = await send(self._http, "POST", self._url, **request)
                status = response.status_code
                expect_success(response)
                answer = form.model_validate_json(response.content)
                self._has_answered.add(action)
                self._failing_since.pop(action, None)
                return answer
            if is_first:
                await self._call("get_change", _Outcome, key=f"deskhand-check-{secrets.token_hex(6)}")
        if status in _BUSY or (action in self._has_answered and (status is None or status >= 500)):
            since = self._failing_since.setdefault(action, time.monotonic())
            if time.monotonic() - since < _GRACE_SECONDS:
                raise ShopDown(f"The backend cannot answer {action} for now.")
        return None

    async def _call(self, action: str, form: type[Answer], **fields: Any) -> Answer:
        writes = action == "apply_change"
        request = signed({"action": action, **fields}, self._secret)
        response = await send(self._http, "POST", self._url, writes=writes, **request)
        # The first contract did not say to ignore new fields. The key makes a second call safe.
        if response.status_code in (400, 422) and fields.pop("address_fields", None):
            return await self._call(action, form, **fields)
        if action == "list_orders" and response.status_code in (400, 404, 422, 501):
            raise Unlisted("not_offered")
        expect_success(response, writes=writes)
        try:
            return form.model_validate_json(response.content)
        except ValidationError as error:
            fault = error.errors()[0]
            place = ".".join(map(str, fault["loc"]))
            detail = f"The answer to {action} breaks the contract: {place} {fault['msg']}"
            raise failure(writes)(detail) from None

    def _order(self, entry: OrderEntry) -> Order:
        settings = self._config.settings
        try:
            return validated(entry.order(settings.currency, settings.timezone))
        except (ValueError, ArithmeticError) as error:
            raise BadAnswer(f"Order {entry.id} breaks the contract: {error}") from None
