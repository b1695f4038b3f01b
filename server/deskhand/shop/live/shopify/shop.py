"""A Shopify store. Every change can be applied again, and goes on from the step that it had reached."""

import asyncio
import re
import uuid
from datetime import UTC, datetime
from typing import Any

import httpx
from pydantic import AliasPath, Field, SecretStr

from deskhand.shop.identity import Customer
from deskhand.shop.interface import (
    AnswerLost,
    BadAnswer,
    Change,
    Denied,
    ForStaff,
    InDoubt,
    OrderSummary,
    Refused,
    Unlisted,
)
from deskhand.shop.live import addresses, preconditions
from deskhand.shop.live.base import MOST_ORDERS, MOST_PAGES, LiveShop, is_number
from deskhand.shop.live.checks import Check
from deskhand.shop.live.shopify import queries
from deskhand.shop.live.shopify.client import App, Client
from deskhand.shop.live.shopify.records import (
    LineItem,
    Page,
    PlacedOrder,
    Record,
    Refund,
    ShopifyOrder,
    paid_back,
)
from deskhand.shop.live.shopify.statuses import MONEY, WAS_ACCEPTED
from deskhand.shop.orders import Order
from deskhand.shop.ownership import normal_email

_JOB_WAITS = (0, 0.25, 0.5, 1, 2, 4, 8)
# These errors have no code. This one means that an earlier attempt with the same key is still running.
_STILL_RUNNING = re.compile(r"in progress|concurrent", re.IGNORECASE)
_NOT_RESTOCKED = (
    "Paid back without restocking, which takes the read_locations scope. See that these items are not sent."
)


class _Outcome(Record):
    error: str | None = Field(None, validation_alias=AliasPath("userErrors", 0, "message"))
    job_id: str | None = Field(None, validation_alias=AliasPath("job", "id"))


class _Stocked(Record):
    line_id: str = Field(validation_alias=AliasPath("lineItem", "id"))
    location_id: str | None = Field(None, validation_alias=AliasPath("location", "id"))


class _Scope(Record):
    handle: str


class Shopify(LiveShop):
    def __init__(
        self, url: str, credentials: SecretStr | App, http: httpx.AsyncClient, phone_region: str
    ) -> None:
        super().__init__("shopify", url, http, phone_region)
        self._ask = Client(url, credentials, http).ask

    async def order(self, order_id: str) -> Order | None:
        record = await self._record(order_id)
        return record.order() if record else None

    async def candidates(self, customer: Customer) -> list[Order]:
        terms = [f"customer_id:{customer.id}"] if is_number(customer.id) else []
        if email := normal_email(customer.email):
            terms.append(queries.term("email", email))
        return [record.order() for record in await self._search(" OR ".join(terms))] if terms else []

    async def check(self, found: list[Check]) -> None:
        scopes = await self._scopes()
        if lacking := sorted(queries.NEEDED_SCOPES - scopes):
            found.append(Check("fault", "scopes", {"scopes": ", ".join(lacking)}))
        for record in await self._search(None, 1):
            record.order()  # raises for one that cannot be used
        found.append(Check("ok", "reads_orders"))
        if "read_all_orders" not in scopes:
            found.append(Check("note", "sixty_days"))
        if queries.LOCATION_SCOPES.isdisjoint(scopes):
            found.append(Check("note", "no_restock"))

    async def page_placed(
        self, since: datetime, before: datetime, cursor: str | None
    ) -> tuple[list[OrderSummary], str | None]:
        is_old = since < datetime.now(UTC) - queries.VISIBLE_FOR
        if is_old and not cursor and "read_all_orders" not in await self._scopes():
            raise Unlisted("too_old")
        search = queries.placed_between(since, before)
        page = await self._ask(queries.PLACED, "orders", Page[PlacedOrder], search=search, after=cursor)
        return [order.summary() for order in page.nodes if not order.test], page.cursor if page.more else None

    async def _scopes(self) -> set[str]:
        """With the reading that each right to write includes."""
        granted = await self._ask(queries.SCOPES, "currentAppInstallation.accessScopes", list[_Scope])
        return {name for scope in granted for name in (scope.handle, scope.handle.replace("write_", "read_"))}

    def repeatable(self, change: Change) -> bool:
        return True

    async def applied(self, change: Change) -> bool:
        if (record := await self._record(change.order_id)) is None:
            return False
        if change.kind == "address":
            return addresses.is_at(record.shipping_address.address(), change)
        if change.kind == "cancel" and record.cancellation_note != change.mark:
            return False
        return not change.amount or await self._paid_for(change, record) == change.amount

    async def remark(self, change: Change) -> str | None:
        if change.kind != "refund" or not change.items or await self._sees_locations():
            return None
        order = await self.order(change.order_id)
        return _NOT_RESTOCKED if order and order.unshipped else None

    async def _sees_locations(self) -> bool:
        return not queries.LOCATION_SCOPES.isdisjoint(await self._scopes())

    async def apply(self, change: Change) -> None:
        preconditions.expect_known_kind(change)
        if (record := await self._record(change.order_id)) is None:
            raise Refused("order_not_found")
        if change.kind == "address":
            await self._change_address(change, record)
        elif change.kind == "refund":
            await self._pay_back(change, record)
        else:
            # Cancelled first, so that an order is never both paid back and shipped.
            if record.cancellation_note != change.mark:
                record = await self._cancel(change, record)
            try:
                await self._pay_back(change, record)
            except (ForStaff, Refused) as error:
                why = error if isinstance(error, ForStaff) else "Part of it has been refunded in the shop."
                raise ForStaff(f"The order is cancelled, but not paid back. {why}") from None

    async def _mutate(self, mutation: str, **variables: Any) -> _Outcome:
        """A missing scope changes nothing, like any other error of the user's."""
        try:
            return await self._ask(mutation, "outcome", _Outcome, **variables)
        except Denied as denial:
            return _Outcome.model_construct(error=denial.detail)

    async def _change_address(self, change: Change, record: ShopifyOrder) -> None:
        old = record.shipping_address.address()
        if addresses.is_at(old, change):
            return
        _expect_changeable(change, record)
        new = addresses.moved(old, change, record.shipping_address.company)
        update = {"id": record.id, "shippingAddress": record.shipping_address.input_for(new)}
        if error := (await self._mutate(queries.UPDATE, input=update)).error:
            raise ForStaff(error)

    async def _cancel(self, change: Change, record: ShopifyOrder) -> ShopifyOrder:
        _expect_changeable(change, record)
        _transactions(change, record)  # it cannot be undone, so first see that a gateway can pay
        outcome = await self._mutate(queries.CANCEL, id=record.id, note=change.mark)
        if outcome.job_id:
            await self._wait_for(outcome.job_id)
        fresh = await self._record(change.order_id) or record
        if fresh.cancellation_note != change.mark:
            preconditions.expect_possible(change, fresh.order())
            raise ForStaff(outcome.error or "Shopify did not cancel the order.")
        return fresh

    async def _wait_for(self, job_id: str) -> None:
        for seconds in _JOB_WAITS:
            await asyncio.sleep(seconds)
            if await self._ask(queries.JOB, "job.done", bool, id=job_id):
                return
        raise AnswerLost("Shopify is still cancelling the order.")

    async def _pay_back(self, change: Change, record: ShopifyOrder) -> None:
        if not change.amount:
            return
        # Shopify forgets an idempotency key in time, and the mark stays.
        if (paid := await self._paid_for(change, record)) is None:
            preconditions.expect_payable(change, record.order())
            transactions, lines = _transactions(change, record), await self._refund_lines(change, record)
            refund = {
                "orderId": record.id,
                "currency": change.currency,
                "note": change.mark,
                "notify": True,
                "transactions": transactions,
                "refundLineItems": lines,
            }
            key = str(uuid.uuid5(uuid.NAMESPACE_URL, f"{self.name}/{change.key}"))
            error = (await self._mutate(queries.REFUND, input=refund, key=key)).error
            if (paid := await self._paid_for(change, record)) is None:
                if error and not _STILL_RUNNING.search(error):
                    raise ForStaff(error)
                raise AnswerLost("Shopify does not show the refund yet.")
        if paid != change.amount:
            owed = change.decimal(change.amount - paid)
            raise ForStaff(
                f"The refund is recorded, but Shopify shows that the gateway did not pay {change.currency} "
                f"{owed}. See its transaction before paying by hand."
            )

    async def _refund_lines(self, change: Change, record: ShopifyOrder) -> list[dict[str, Any]]:
        if record.cancelled_at:  # which has already taken the items off the order
            return []
        if record.progress in ("partly_sent", "at_the_warehouse", None):
            raise ForStaff("These items may still be sent after they are paid back.")
        order = record.order()
        units = preconditions.units_to_refund(change, order)
        # Whether a return can be sold is for staff.
        locations = await self._locations(record, units) if units and order.unshipped else {}
        restocked = {id_: {"restockType": "CANCEL", "locationId": place} for id_, place in locations.items()}
        return [
            {"lineItemId": id_, "quantity": count} | restocked.get(id_, {"restockType": "NO_RESTOCK"})
            for id_, count in units.items()
        ]

    async def _locations(self, record: ShopifyOrder, units: dict[str, int]) -> dict[str, str]:
        """Where lines would be restocked, as far as Shopify tells this app."""
        if not await self._sees_locations():
            return {}
        lines = [{"lineItemId": id_, "quantity": units[id_], "restockType": "CANCEL"} for id_ in units]
        path = "order.suggestedRefund.refundLineItems"
        stocked = await self._ask(queries.LOCATIONS, path, list[_Stocked], id=record.id, lines=lines)
        return {line.line_id: line.location_id for line in stocked if line.location_id}

    async def _paid_for(self, change: Change, record: ShopifyOrder) -> int | None:
        """What the refund with this change's mark paid, or None if there is no such refund."""
        refunds = await self._ask(queries.REFUNDS, "order.refunds", list[Refund], id=record.id)
        ours = next((refund for refund in refunds if refund.note == change.mark), None)
        if ours is None:
            return None
        if any(WAS_ACCEPTED.get(t.status) is None for t in ours.transactions.nodes):
            raise InDoubt("The refund is recorded, but Shopify cannot say whether the gateway paid it.")
        return record.minor(paid_back(ours.transactions.nodes))

    async def _record(self, name: str) -> ShopifyOrder | None:
        # The search also finds similar names. Where two orders share one, neither is surely the one meant.
        found = [r for r in await self._search(queries.term("name", name), 1) if r.name == name]
        return found[0] if len(found) == 1 else None

    async def _search(self, search: str | None, enough: int = MOST_ORDERS) -> list[ShopifyOrder]:
        records: list[ShopifyOrder] = []
        after = None
        while len(records) < enough:
            page = await self._ask(queries.ORDERS, "orders", Page[ShopifyOrder], search=search, after=after)
            records += page.nodes
            if not (page.more and page.nodes):
                break
            after = page.cursor
        for record in records:
            await self._complete_lines(record)
        return records

    async def _complete_lines(self, record: ShopifyOrder) -> None:
        lines = record.line_items
        for _ in range(MOST_PAGES):
            if not lines.more:
                return
            lines = await self._ask(
                queries.MORE_LINES, "order.lineItems", Page[LineItem], id=record.id, after=lines.cursor
            )
            record.line_items.nodes += lines.nodes
        raise BadAnswer("Shopify's list of an order's lines does not end.")


def _expect_changeable(change: Change, record: ShopifyOrder) -> None:
    preconditions.expect_possible(change, record.order())
    if record.progress == "at_the_warehouse":
        raise ForStaff("The warehouse is already working on this order.")


def _transactions(change: Change, record: ShopifyOrder) -> list[dict[str, Any]]:
    """Exactly the change's amount, spread over the order's payments."""
    if strange := next((t.kind for t in record.transactions if t.kind not in MONEY), None):
        raise ForStaff(f"The order has a transaction of kind {strange[:50]}, which may have moved money.")
    transactions, owed = [], change.amount
    for payment, left in record.refundable_payments():
        if (share := min(owed, left)) > 0:
            owed -= share
            transactions.append(
                {
                    "orderId": record.id,
                    "parentId": payment.id,
                    "gateway": payment.gateway,
                    "kind": "REFUND",
                    "amount": change.decimal(share),
                }
            )
    if owed:
        raise ForStaff("No payment gateway can pay this back: the order was paid by hand, in whole or part.")
    return transactions
