"""The index of imported orders. An import only adds to it, so it remembers an order's earlier contacts."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from deskhand.staff.privacy.census import scan
from deskhand.store import Store, key

_PREFIX = key("orders-by", "")
_IDS_AT_ONCE = 40  # each is looked for under every name of a batch, in one command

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
    if not ids:
        return terms
    async for names in scan(store, f"{_PREFIX}*"):
        for start in range(0, len(ids), _IDS_AT_ONCE):
            some = ids[start : start + _IDS_AT_ONCE]
            for order_id, name in await store.eval(_HOLDING, len(names), *names, *some):
                terms[order_id].add(name.removeprefix(_PREFIX))
    return terms


async def unfile(store: Store, entries: Iterable[tuple[str, str]]) -> None:
    async with store.pipeline() as pipe:
        for term, order_id in entries:
            pipe.srem(_PREFIX + term, order_id)
        await pipe.execute()
