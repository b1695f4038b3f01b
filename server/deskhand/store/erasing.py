"""The erasure that a key's declaration is enough for. `staff/privacy/erasure.py` does the rest."""

from collections.abc import Collection

from deskhand.store import Store, keys
from deskhand.store.key import Owner


async def erase_keys(store: Store, owner: Owner, ids: Collection[str]) -> None:
    """Deletes the keys that are these owners' own, and takes them off shared lists."""
    if not ids:
        return
    if names := [key(id_) for key in keys.TABLE.personal(owner, "delete") for id_ in ids]:
        await store.delete(*names)
    for key in keys.TABLE.personal(owner, "unlist"):
        remove = store.srem if await store.type(key) == "set" else store.zrem
        await remove(key, *ids)
