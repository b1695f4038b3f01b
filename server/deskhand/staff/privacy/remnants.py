"""What other parts of the desk keep of a customer, outside their conversations, proposals and orders."""

import json
import re
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from deskhand.shop.references import fold
from deskhand.staff.privacy.census import BATCH, scan
from deskhand.store import Store, Transaction, keys
from deskhand.store.transactions import transact
from deskhand.text.masking import HIDDEN

# Statuses, currencies and dates, which a record needs to stay readable, whatever someone calls themselves.
_NOT_PROSE = re.compile(r"[a-z_]+|[A-Z]{3}|[\d:.TZ+-]+")


async def forget_counters(store: Store, order_ids: Collection[str], subjects: Collection[str]) -> None:
    """One-time codes, and the rate limits whose key ends in an order's number or another of these."""
    if order_ids:
        await store.delete(*(keys.GUEST_CODE(order_id) for order_id in order_ids))
    folded = {fold(subject) for subject in (*order_ids, *subjects)}
    async for names in scan(store, keys.RATE.glob):
        if theirs := [name for name in names if fold(name.split(":", 3)[-1]) in folded]:
            await store.delete(*theirs)


async def forget_in_decisions(store: Store, order_ids: Collection[str]) -> None:
    """A backtest needs no address, but a decision keeps the whole wish."""
    decisions = keys.DECISIONS
    async for name, record in store.hscan_iter(decisions, count=BATCH):
        kept = json.loads(record)
        if kept["facts"]["order"]["id"] in order_ids and kept["facts"]["wish"].get("address"):
            kept["facts"]["wish"]["address"] = None
            await store.hset(decisions, name, json.dumps(kept, ensure_ascii=False))


async def mask_in_reports(store: Store, details: Collection[str]) -> None:
    """An admin's question or an MCP source can name a customer, and the outbox holds a copy of a report."""
    worded = [detail.split() for detail in sorted(details, key=len, reverse=True) if len(detail.strip()) > 1]
    if not worded:
        return
    any_of = "|".join(r"\s*".join(map(re.escape, words)) for words in worded)
    mask = partial(re.compile(rf"(?<![a-z0-9])(?:{any_of})(?![a-z0-9])", re.IGNORECASE).sub, HIDDEN)
    for key in keys.TABLE.personal("customer", "mask"):
        async for names in scan(store, key.glob):
            for name in names:
                await transact(store, partial(_rewrite, name, mask), name)


async def _rewrite(name: str, mask: Callable[[str], str], transaction: Transaction) -> None:
    is_hash = await transaction.type(name) == "hash"
    records = await transaction.hgetall(name) if is_hash else {"": await transaction.get(name) or "null"}
    transaction.multi()
    for field, record in records.items():
        if (masked := _masked(value := json.loads(record), mask)) == value:
            continue
        if is_hash:
            transaction.hset(name, field, json.dumps(masked))
        else:
            transaction.set(name, json.dumps(masked), keepttl=True)


def _masked(value: Any, mask: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {name: _masked(inner, mask) for name, inner in value.items()}
    if isinstance(value, list):
        return [_masked(inner, mask) for inner in value]
    return mask(value) if isinstance(value, str) and not _NOT_PROSE.fullmatch(value) else value
