"""Erasing what a key's declaration is enough for, and then taking it out of the server's own files.

`staff/privacy/erasure.py` does the rest.
"""

import asyncio
from collections.abc import Collection

from redis.exceptions import ResponseError

from deskhand.store import Store, keys
from deskhand.store.key_declaration import Owner

_REWRITE_SECONDS = 60


async def erase_keys(store: Store, owner: Owner, ids: Collection[str]) -> None:
    """Deletes the keys that are these owners' own, and takes them off shared lists."""
    if not ids:
        return
    if names := [key(id_) for key in keys.TABLE.personal(owner, "delete") for id_ in ids]:
        await store.delete(*names)
    for key in keys.TABLE.personal(owner, "unlist"):
        remove = store.srem if await store.type(key) == "set" else store.zrem
        await remove(key, *ids)


async def rewrite_files(store: Store) -> bool:
    """The append-only file keeps every write ever made until it is rewritten, as does a snapshot."""

    async def idle() -> dict[str, object]:
        busy = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")
        while True:
            state = await store.info("persistence")
            if not any(state.get(flag) for flag in busy):
                return dict(state)
            await asyncio.sleep(0.05)

    try:
        async with asyncio.timeout(_REWRITE_SECONDS):
            if (await idle())["aof_enabled"]:  # one that began earlier does not count
                await store.bgrewriteaof()
                await idle()
            if (await store.config_get("save"))["save"]:
                await store.bgsave()
            state = await idle()
    except (ResponseError, TimeoutError):
        return False
    return state["aof_last_bgrewrite_status"] == state["rdb_last_bgsave_status"] == "ok"
