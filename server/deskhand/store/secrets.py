"""Secrets for what only Deskhand signs."""

import secrets

from pydantic import SecretStr

from deskhand.store import Store


async def own_secret(store: Store, key: str) -> SecretStr:
    """Made once, and shared by every process."""
    await store.set(key, secrets.token_hex(32), nx=True)
    return SecretStr(await store.get(key))
