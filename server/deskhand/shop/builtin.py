"""The built-in shop: imported orders, with the changes made here laid over them."""

import json
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import islice

from deskhand.shop.catalogue import STOCK, units_taken
from deskhand.shop.identity import Customer
from deskhand.shop.interface import Change, Placed, Refused
from deskhand.shop.orders import Buyer, Export, Order, count_of, newest_first
from deskhand.shop.overlay import changed
from deskhand.shop.ownership import index_terms, owns, person_with, shares_contact
from deskhand.shop.references import fold
from deskhand.store import Store, Transaction, key

_BATCH = 500
_READY, _COUNT, _PLACED = key("orders-ready"), key("order-count"), key("orders-placed")
TO_CHECK = key("orders-to-check")  # whose refunded figure may no longer agree with the refunds made here

_MAKE_READY = "while redis.call('LMOVE', KEYS[1], KEYS[2], 'LEFT', 'RIGHT') do end"
_STORE_BATCH = f"""
local function note_refunded(id, old, new)
  local exports = '{key("order-exports", "")}' .. id
  local function note(figure)
    redis.call('RPUSH', exports, '{{"at":"' .. ARGV[1] .. '","refunded":' .. figure .. '}}')
  end
  if redis.call('EXISTS', exports) == 0 then note(old) end
  if tonumber(new) > cjson.decode(redis.call('LINDEX', exports, -1)).refunded then note(new) end
  redis.call('SADD', '{TO_CHECK}', id)
end

local batch = redis.call('LPOP', KEYS[1])
if not batch then return false end
for _, row in ipairs(cjson.decode(batch)) do
  local id, record, terms, placed = unpack(row)
  if placed then redis.call('ZADD', '{_PLACED}', placed, id) end
  local before = redis.call('SET', '{key("order", "")}' .. id, record, 'GET')
  if before then
    -- The order's own figure stands before its items', and decoding every record would hold up the store.
    local old, new = before:match('"refunded":(%d+)'), record:match('"refunded":(%d+)')
    if old ~= new then note_refunded(id, old, new) end
  else
    redis.call('INCR', KEYS[2])
  end
  for _, term in ipairs(terms) do redis.call('SADD', '{key("orders-by", "")}' .. term, id) end
end
return 1
"""

# Changes are kept in order and apart from the record, so that importing again loses none.
_ADD_CHANGE = """
local name, change, insist, taken = ARGV[1], ARGV[2], ARGV[3] == '1', cjson.decode(ARGV[4])
if redis.call('SISMEMBER', KEYS[1], name) == 1 then return 1 end
for sku, count in pairs(taken) do
  if not insist and tonumber(redis.call('HGET', KEYS[3], sku) or 0) < count then return 0 end
end
for sku, count in pairs(taken) do redis.call('HINCRBY', KEYS[3], sku, -count) end
redis.call('SADD', KEYS[1], name)
return redis.call('RPUSH', KEYS[2], change)
"""


@dataclass(frozen=True)
class BuiltInShop:
    store: Store
    phone_region: str
    live: bool = False
    name: str = "built-in"

    async def save(self, orders: Iterable[Order], on_order: Callable[[], None] = lambda: None) -> None:
        """Add or replace orders: all of them or none, without holding up the store.

        They are staged in batches, and count from the moment that the batches join the ready list. If this
        process dies after that, a worker stores the rest.
        """
        staged, remaining = key("orders-staged", secrets.token_hex(8)), iter(orders)
        while batch := list(islice(remaining, _BATCH)):
            rows = [
                [o.id, o.model_dump_json(exclude_none=True), index_terms(o.customer), _score(o)]
                for o in batch
            ]
            async with self.store.pipeline() as pipe:
                await pipe.rpush(staged, json.dumps(rows, ensure_ascii=False)).expire(staged, 600).execute()
            for _ in batch:
                on_order()
        await self.store.eval(_MAKE_READY, 2, staged, _READY)
        await self.store_ready()

    async def store_ready(self) -> None:
        while await self.store.eval(_STORE_BATCH, 2, _READY, _COUNT, datetime.now(UTC).isoformat()):
            pass

    async def count(self) -> int:
        return int(await self.store.get(_COUNT) or 0)

    async def order(self, order_id: str) -> Order | None:
        return next(iter(await self._read([order_id])), None)

    async def orders_of(self, customer: Customer) -> list[Order]:
        ids = [customer.order_id] if customer.order_id else await self._filed_under(customer)
        return newest_first(
            order for order in await self._read(ids) if owns(customer, order, self.phone_region)
        )

    async def guest_order(self, typed_id: str, contact: str) -> Order | None:
        person = person_with(contact)
        orders = await self._read(await self._filed_under(person))
        theirs = (order for order in orders if shares_contact(person, order, self.phone_region))
        return next((order for order in theirs if fold(order.id) == fold(typed_id)), None)

    async def orders_placed(self, since: datetime, before: datetime) -> list[Placed]:
        if await self.count() > await self.store.zcard(_PLACED):
            await self._index_older_imports()
        ids = await self.store.zrangebyscore(_PLACED, since.timestamp(), f"({before.timestamp()}")
        placed: list[Placed] = []
        for start in range(0, len(ids), _BATCH):
            placed += map(Placed.of, await self._read(ids[start : start + _BATCH]))
        return placed

    async def _index_older_imports(self) -> None:
        prefix, cursor = key("order", ""), None
        while cursor != 0:
            cursor, names = await self.store.scan(cursor or 0, f"{prefix}*", _BATCH)
            ids = [name.removeprefix(prefix) for name in names]
            scores = await self.store.zmscore(_PLACED, ids) if ids else []
            if orders := await self._read(i for i, score in zip(ids, scores, strict=True) if score is None):
                await self.store.zadd(_PLACED, {order.id: _score(order) for order in orders}, nx=True)

    async def _filed_under(self, person: Customer | Buyer) -> list[str]:
        indexes = [key("orders-by", term) for term in index_terms(person)]
        return list(await self.store.sunion(indexes)) if indexes else []

    def repeatable(self, change: Change) -> bool:
        return True

    async def apply(self, change: Change) -> None:
        keys = key("order-change-keys", change.order_id), key("order-changes", change.order_id)
        if change.swaps and (order := await self.order(change.order_id)):
            change = change.model_copy(
                update={"had": tuple(count_of(s.old, order.items) for s in change.swaps)}
            )
        # What staff have already done in their own shop is recorded whatever the stock says.
        arguments = (
            change.key,
            change.model_dump_json(),
            int(not self.live),
            json.dumps(units_taken(change.swaps)),
        )
        if not await self.store.eval(_ADD_CHANGE, 3, *keys, STOCK, *arguments):
            raise Refused("out_of_stock")

    async def applied(self, change: Change) -> bool:
        return bool(await self.store.sismember(key("order-change-keys", change.order_id), change.key))

    async def forget_buyer(self, orders: Iterable[Order]) -> None:
        """Keep these orders' figures, and drop whose they were and where they went."""
        for order in orders:
            await self.store.transaction(partial(_forget_buyer, order.id))

    async def _read(self, ids: Iterable[str]) -> list[Order]:
        async with self.store.pipeline() as pipe:
            for order_id in ids:
                pipe.get(key("order", order_id)).lrange(key("order-changes", order_id), 0, -1)
                pipe.lrange(exports_key(order_id), 0, -1)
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


def exports_key(order_id: str) -> str:
    return key("order-exports", order_id)


def _score(order: Order) -> str:
    """An order with no date is indexed too, before all time, so that the index can be seen to be whole."""
    return str(order.placed_at.timestamp()) if order.placed_at else "-inf"


async def _forget_buyer(order_id: str, transaction: Transaction) -> None:
    record, changes = key("order", order_id), key("order-changes", order_id)
    await transaction.watch(record, changes)
    order = Order.model_validate_json(await transaction.get(record))
    made = [Change.model_validate_json(change) for change in await transaction.lrange(changes, 0, -1)]
    transaction.multi()
    bare = order.model_copy(update={"customer": Buyer(), "address": None, "shipments": ()})
    transaction.set(record, bare.model_dump_json())
    for place, change in enumerate(made):
        transaction.lset(changes, place, change.model_copy(update={"address": None}).model_dump_json())
    for term in index_terms(order.customer):
        transaction.srem(key("orders-by", term), order_id)
