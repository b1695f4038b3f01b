"""The shop where none is connected: imported orders, with the changes made here laid over them."""

import json
import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import islice

from deskhand.config.current import Config
from deskhand.shop.catalogue import units_taken
from deskhand.shop.identity import Customer
from deskhand.shop.imported_changes import changed
from deskhand.shop.interface import Change, OrderSummary, Refused, Shop
from deskhand.shop.mentions import fold
from deskhand.shop.orders import Buyer, Export, Order, count_of, newest_first
from deskhand.shop.ownership import index_terms, owns, person_with, shares_contact
from deskhand.store import Store, Transaction, keys
from deskhand.store.lua import Script
from deskhand.store.scanning import names_of
from deskhand.store.transactions import transact

_BATCH = 500

_MAKE_READY = Script(__file__, "make_ready")
_STORE_BATCH = Script(__file__, "store_batch")
_ADD_CHANGE = Script(__file__, "add_change")


@dataclass
class ImportedShop(Shop):
    store: Store
    config: Config
    live: bool = False
    name: str = "built-in"  # as stored proposals name it

    @property
    def phone_region(self) -> str:
        return self.config.settings.phone_region

    async def save(self, orders: Iterable[Order], on_order: Callable[[], None] = lambda: None) -> None:
        """Add or replace orders: all of them or none, without holding up the store.

        They are staged in batches, and count from the moment that the batches join the ready list. If this
        process dies after that, a worker stores the rest.
        """
        staged, remaining = keys.ORDERS_STAGED(secrets.token_hex(8)), iter(orders)
        while batch := list(islice(remaining, _BATCH)):
            rows = [
                [o.id, o.model_dump_json(exclude_none=True), index_terms(o.customer), _score(o)]
                for o in batch
            ]
            async with self.store.pipeline() as pipe:
                pipe.rpush(staged, json.dumps(rows, ensure_ascii=False))
                await pipe.expire(staged, keys.ORDERS_STAGED.lifetime).execute()
            for _ in batch:
                on_order()
        await _MAKE_READY(self.store, staged)
        await self.store_ready()

    async def store_ready(self) -> None:
        while await _STORE_BATCH(self.store, datetime.now(UTC).isoformat()):
            pass

    async def count(self) -> int:
        return int(await self.store.get(keys.ORDER_COUNT) or 0)

    async def order(self, order_id: str) -> Order | None:
        return next(iter(await self._read([order_id])), None)

    async def as_imported(self, ids: Sequence[str]) -> list[Order | None]:
        """Without the changes made here."""
        records = await self.store.mget([keys.ORDER(order_id) for order_id in ids])
        return [Order.model_validate_json(record) if record else None for record in records]

    async def orders_of(self, customer: Customer) -> list[Order]:
        ids = [customer.order_id] if customer.order_id else await self._filed_under(customer)
        return newest_first(
            order for order in await self._read(ids) if owns(customer, order, self.phone_region)
        )

    async def with_contact(self, contact: str) -> list[Order]:
        person = person_with(contact)
        orders = await self._read(await self._filed_under(person))
        return newest_first(order for order in orders if shares_contact(person, order, self.phone_region))

    async def guest_order(self, typed_id: str, contact: str) -> Order | None:
        theirs = await self.with_contact(contact)
        return next((order for order in theirs if fold(order.id) == fold(typed_id)), None)

    async def orders_placed(self, since: datetime, before: datetime) -> list[OrderSummary]:
        if await self.count() > await self.store.zcard(keys.ORDERS_PLACED):
            await self._index_older_imports()
        ids = await self.store.zrangebyscore(keys.ORDERS_PLACED, since.timestamp(), f"({before.timestamp()}")
        placed: list[OrderSummary] = []
        for start in range(0, len(ids), _BATCH):
            placed += map(OrderSummary.of, await self._read(ids[start : start + _BATCH]))
        return placed

    async def _index_older_imports(self) -> None:
        async for names in names_of(self.store, keys.ORDER):
            ids = [keys.ORDER.part(name, "order") for name in names]
            scores = await self.store.zmscore(keys.ORDERS_PLACED, ids)
            if orders := await self._read(i for i, score in zip(ids, scores, strict=True) if score is None):
                await self.store.zadd(
                    keys.ORDERS_PLACED, {order.id: _score(order) for order in orders}, nx=True
                )

    async def _filed_under(self, person: Customer | Buyer) -> list[str]:
        indexes = [keys.ORDERS_BY(term) for term in index_terms(person)]
        return list(await self.store.sunion(indexes)) if indexes else []

    def repeatable(self, change: Change) -> bool:
        return True

    async def apply(self, change: Change) -> None:
        if change.swaps and (order := await self.order(change.order_id)):
            change = change.model_copy(
                update={"had": tuple(count_of(s.old, order.items) for s in change.swaps)}
            )
        # What staff have already done in their own shop is recorded whatever the stock says.
        arguments = (
            change.key,
            change.model_dump_json(),
            int(not self.live),
            json.dumps(units_taken(change.swaps) + Counter(change.stock)),
        )
        if not await _ADD_CHANGE(self.store, change.order_id, *arguments):
            raise Refused("out_of_stock")

    async def applied(self, change: Change) -> bool:
        return bool(await self.store.sismember(keys.ORDER_CHANGE_KEYS(change.order_id), change.key))

    async def forget_buyer(self, orders: Iterable[Order]) -> None:
        """Keep these orders' figures, and drop whose they were and where they went."""
        for order in orders:
            await transact(self.store, partial(_forget_buyer, order.id))

    async def _read(self, ids: Iterable[str]) -> list[Order]:
        async with self.store.pipeline() as pipe:
            for order_id in ids:
                pipe.get(keys.ORDER(order_id)).lrange(keys.ORDER_CHANGES(order_id), 0, -1)
                pipe.lrange(keys.ORDER_EXPORTS(order_id), 0, -1)
            replies = await pipe.execute()
        return [
            changed(
                Order.model_validate_json(record),
                list(map(Change.model_validate_json, changes)),
                list(map(Export.model_validate_json, exports)),
            )
            for record, changes, exports in zip(replies[::3], replies[1::3], replies[2::3], strict=True)
            if record
        ]


def _score(order: Order) -> str:
    """An order with no date is indexed too, before all time, so that the index can be seen to be whole."""
    return str(order.placed_at.timestamp()) if order.placed_at else "-inf"


async def _forget_buyer(order_id: str, transaction: Transaction) -> None:
    record, changes = keys.ORDER(order_id), keys.ORDER_CHANGES(order_id)
    await transaction.watch(record, changes)
    order = Order.model_validate_json(await transaction.get(record))
    made = [Change.model_validate_json(change) for change in await transaction.lrange(changes, 0, -1)]
    transaction.multi()
    transaction.set(record, order.anonymous().model_dump_json())
    for place, change in enumerate(made):
        bare = change.model_copy(update={"address": None, "address_fields": None})
        transaction.lset(changes, place, bare.model_dump_json())
    for term in index_terms(order.customer):
        transaction.srem(keys.ORDERS_BY(term), order_id)
