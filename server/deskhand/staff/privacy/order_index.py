"""The index of imported orders. An import only adds to it, so it remembers an order's earlier contacts."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable

from deskhand.store import Store, keys
from deskhand.store.lua import Script
from deskhand.store.scanning import names_of

_IDS_AT_ONCE = 40  # each is looked for under every name of a batch, in one command

_HOLDING = Script(__file__, "find_orders")


async def filed_under(store: Store, terms: Iterable[str]) -> set[str]:
    names = [keys.ORDERS_BY(term) for term in terms]
    return set(await store.sunion(names)) if names else set()


async def terms_of(store: Store, order_ids: Collection[str]) -> dict[str, set[str]]:
    """Every term that each of these orders was ever filed under."""
    ids, terms = list(order_ids), defaultdict[str, set[str]](set)
    if not ids:
        return terms
    async for names in names_of(store, keys.ORDERS_BY):
        for start in range(0, len(ids), _IDS_AT_ONCE):
            some = ids[start : start + _IDS_AT_ONCE]
            for order_id, name in await _HOLDING(store, json.dumps(names, ensure_ascii=False), *some):
                terms[order_id].add(keys.ORDERS_BY.part(name, "term"))
    return terms


async def unfile(store: Store, entries: Iterable[tuple[str, str]]) -> None:
    async with store.pipeline() as pipe:
        for term, order_id in entries:
            pipe.srem(keys.ORDERS_BY(term), order_id)
        await pipe.execute()
