"""The index of imported orders. An import only adds to it, so it remembers an order's earlier contacts."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from deskhand.staff.privacy.census import BATCH, scan
from deskhand.store import Store, key

_PREFIX = key("orders-by", "")

_HOLDING = """
local found = {}
for _, name in ipairs(KEYS) do
  for place, held in ipairs(redis.call('SMISMEMBER', name, unpack(ARGV))) do
    if held == 1 then found[#found + 1] = {ARGV[place], name} end
  end
end
return found
"""


async def filed_under(store: Store, terms: Iterable[str]) -> set[str]:
    names = [_PREFIX + term for term in terms]
    return set(await store.sunion(names)) if names else set()


async def terms_of(store: Store, order_ids: Collection[str]) -> dict[str, set[str]]:
    """Every term that each of these orders was ever filed under."""
    ids, terms = list(order_ids), defaultdict[str, set[str]](set)
    for start in range(0, len(ids), BATCH):
        async for names in scan(store, f"{_PREFIX}*"):
            for order_id, name in await store.eval(_HOLDING, len(names), *names, *ids[start : start + BATCH]):
                terms[order_id].add(name.removeprefix(_PREFIX))
    return terms


async def unfile(store: Store, entries: Iterable[tuple[str, str]]) -> None:
    async with store.pipeline() as pipe:
        for term, order_id in entries:
            pipe.srem(_PREFIX + term, order_id)
        await pipe.execute()
