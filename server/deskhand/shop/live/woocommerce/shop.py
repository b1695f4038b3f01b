"""A WooCommerce store. It has no idempotency key, so a refund is marked and never sent twice."""

import asyncio
import html
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

import httpx
from pydantic import BaseModel, SecretStr

from deskhand.shop.identity import Customer
from deskhand.shop.interface import AnswerLost, BadAnswer, Change, ForStaff, OrderSummary, Refused, ShopDown
from deskhand.shop.live import addresses, preconditions
from deskhand.shop.live.base import MOST_ORDERS, LiveShop, is_number
from deskhand.shop.live.checks import Check
from deskhand.shop.live.http_calls import Form, body_of, is_refusal, parsed, send
from deskhand.shop.live.woocommerce.records import NOT_ORDERS, LineItem, Refund, WooOrder, refunded_quantities
from deskhand.shop.money import Money, rounded_down
from deskhand.shop.orders import Order
from deskhand.shop.ownership import normal_email, normal_phone

_PAGE = 100
_DECIMALS = 6  # or amounts come rounded to what the shop's pages show


class _Error(BaseModel):
    code: str = ""
    message: str = ""


class WooCommerce(LiveShop):
    def __init__(
        self, url: str, key: SecretStr, secret: SecretStr, http: httpx.AsyncClient, phone_region: str
    ) -> None:
        super().__init__("woocommerce", url, http, phone_region)
        self._url = f"{url}/wp-json/wc/v3/orders"
        self._auth = httpx.BasicAuth(key.get_secret_value(), secret.get_secret_value())

    async def order(self, order_id: str) -> Order | None:
        record = await self._record(order_id)
        return await self._order(record) if record else None

    async def candidates(self, customer: Customer) -> list[Order]:
        searches: list[dict[str, Any]] = [{"customer": customer.id}] if is_number(customer.id) else []
        phone = normal_phone(customer.phone, self._phone_region)
        # Orders placed without an account. A phone is stored as typed, and its end is rarely split.
        for contact in filter(None, (normal_email(customer.email), phone and phone[-7:])):
            searches.append({"customer": 0, "search": contact})
        found = await asyncio.gather(*(self._search(**search) for search in searches))
        records = {record.id: record for records in found for record in records}
        return await asyncio.gather(*map(self._order, records.values()))

    async def check(self, found: list[Check]) -> None:
        for record in await self._search(per_page=10):
            record.order()  # raises for one that cannot be used
        found += Check("ok", "reads_orders"), Check("note", "writes_untried")

    async def page_placed(
        self, since: datetime, before: datetime, cursor: str | None
    ) -> tuple[list[OrderSummary], str | None]:
        # Its `after` leaves out the moment itself.
        after, until = (
            f"{at.astimezone(UTC):%Y-%m-%dT%H:%M:%S}" for at in (since - timedelta(seconds=1), before)
        )
        page = int(cursor or 1)
        filters = {"after": after, "before": until, "dates_are_gmt": "true", "orderby": "id", "order": "asc"}
        response = await self._call("GET", "", per_page=_PAGE, page=page, **filters)
        records = body_of(response, list[WooOrder])
        pages = response.headers.get("X-WP-TotalPages", "")
        more = page < int(pages) if is_number(pages) else len(records) == _PAGE
        placed = [OrderSummary.of(record.order()) for record in records if record.status not in NOT_ORDERS]
        return placed, str(page + 1) if more else None

    def repeatable(self, change: Change) -> bool:
        return not change.amount

    async def applied(self, change: Change) -> bool:
        """Also closes an order whose cancellation broke off once it was paid back, as none is sent again."""
        if (record := await self._record(change.order_id)) is None:
            return False
        if change.kind == "address":
            return addresses.is_at(record.shipping.address(), change)
        if change.amount:
            refund = _marked(change, await self._refunds(record))
            # A refund is saved before its gateway is asked, and deleted if that declines.
            if not (refund and refund.refunded_payment):
                return False
            if change.kind == "cancel" and record.order().unshipped:
                with suppress(ForStaff):
                    record = await self._update(record, status="cancelled")
        return change.kind == "refund" or record.order().status == "cancelled"

    async def apply(self, change: Change) -> None:
        preconditions.expect_known_kind(change)
        if (record := await self._record(change.order_id)) is None:
            raise Refused("order_not_found")
        if change.kind == "address":
            preconditions.expect_possible(change, record.order())
            new = addresses.moved(record.shipping.address(), change, record.shipping.company)
            await self._update(record, shipping=record.shipping.input_for(new))
        elif change.amount:
            await self._pay_back(change, record)
        elif change.kind == "cancel" and record.status != "cancelled":
            preconditions.expect_possible(change, record.order())
            await self._update(record, status="cancelled")

    async def _pay_back(self, change: Change, record: WooOrder) -> None:
        refunds = await self._refunds(record)
        if not (earlier := _marked(change, refunds)):
            preconditions.expect_possible(change, record.order())
            if await self._create_refund(change, record, refunds) and change.kind == "refund":
                return
        # Money may have moved, so from here on no failure may pass for a change that never left.
        try:
            if await self.applied(change):
                return
        except ShopDown as error:
            raise AnswerLost(error.detail) from None
        raise AnswerLost(f"WooCommerce holds {'an earlier' if earlier else 'the'} refund, unfinished.")

    async def _create_refund(self, change: Change, record: WooOrder, refunds: list[Refund]) -> bool:
        """Whether a gateway paid it."""
        order = record.order(refunds)
        units, refunded = preconditions.units_to_refund(change, order), refunded_quantities(refunds)
        # A measure stays one unit when staff refund part of it. Only its name says how much is left.
        names = {item.id: item.name for item in order.items if refunded[str(item.id)]}
        if change.amount != order.paid - order.refunded and any(
            names.get(item.id, item.name) != item.name for item in change.items
        ):
            raise ForStaff("Part of these items has been refunded in the shop.")
        lines = [
            (line, line.quantity_of(units[id_], refunded[id_]))
            for line in record.line_items
            if line.is_goods and (id_ := str(line.id)) in units
        ]
        worth = sum(
            rounded_down((line.total + line.total_tax) * quantity / line.quantity, record.currency)
            for line, quantity in lines
        )
        share = min(Decimal(change.amount) / worth, Decimal(1)) if worth > 0 else Decimal(0)
        refund = {
            "amount": change.decimal(change.amount),
            "reason": change.mark,  # saved with the refund itself, which meta_data is not
            "api_refund": True,
            "api_restock": order.unshipped,
            "line_items": [_refund_line(line, quantity, share, record.currency) for line, quantity in lines],
        }
        response = await self._call("POST", f"/{record.id}/refunds", refund)
        # WooCommerce answers 500 when the gateway cannot or will not pay, and keeps no refund.
        if (error := _error(response)).code == "woocommerce_rest_cannot_create_order_refund":
            said = html.unescape(error.message)[:200]
            raise ForStaff(f"{said} Before paying by hand, see that the gateway shows no such refund.")
        return _written(response, Refund).refunded_payment

    async def _update(self, record: WooOrder, **fields: Any) -> WooOrder:
        return _written(await self._call("PUT", f"/{record.id}", fields), WooOrder)

    async def _order(self, record: WooOrder) -> Order:
        return record.order(await self._refunds(record))

    async def _refunds(self, record: WooOrder) -> list[Refund]:
        if not record.refunds:
            return []
        return body_of(await self._call("GET", f"/{record.id}/refunds", per_page=100), list[Refund])

    async def _record(self, number: str) -> WooOrder | None:
        """An order's number is its id, unless an extension numbers the orders."""
        if is_number(number):
            response = await self._call("GET", f"/{number}")
            if not _error(response).code.endswith("invalid_id"):
                record = body_of(response, WooOrder)
                if record.number == number:
                    return None if record.status in NOT_ORDERS else record
        found = [record for record in await self._search(search=number) if record.number == number]
        return found[0] if len(found) == 1 else None

    async def _search(self, **filters: Any) -> list[WooOrder]:
        response = await self._call("GET", "", **{"per_page": MOST_ORDERS} | filters)
        return [record for record in body_of(response, list[WooOrder]) if record.status not in NOT_ORDERS]

    async def _call(self, method: str, path: str, body: Any = None, /, **query: Any) -> httpx.Response:
        options = {"params": query | {"dp": _DECIMALS}, "json": body, "auth": self._auth}
        return await send(self._http, method, self._url + path, writes=method != "GET", **options)


def _marked(change: Change, refunds: list[Refund]) -> Refund | None:
    return next((refund for refund in refunds if refund.reason == change.mark), None)


def _refund_line(line: LineItem, quantity: Decimal, share: Decimal, currency: str) -> dict[str, Any]:
    """For stock and tax reports. What is paid is the refund's own amount."""

    def part(amount: Decimal) -> float:
        minor = rounded_down(amount * quantity * share / line.quantity, currency)
        return float(Money(minor, currency).decimal)

    taxes = [{"id": tax.id, "refund_total": part(tax.total)} for tax in line.taxes]
    number = float(quantity) if quantity % 1 else int(quantity)
    return {"id": line.id, "quantity": number, "refund_total": part(line.total), "refund_tax": taxes}


def _written(response: httpx.Response, form: type[Form]) -> Form:
    # The order was read a moment ago, so this is about writing: a read-only key, or a firewall.
    if is_refusal(response):
        said = html.unescape(_error(response).message)[:200]
        raise ForStaff(f"WooCommerce refused the change with {response.status_code}. {said}".strip())
    return body_of(response, form, writes=True)


def _error(response: httpx.Response) -> _Error:
    with suppress(BadAnswer):
        return _Error() if response.is_success else parsed(_Error, response.content)
    return _Error()
