"""Redis, and what is in it."""

from collections.abc import AsyncIterator

from redis.exceptions import ResponseError

from deskhand.doctor import Finding
from deskhand.staff.accounts import Accounts
from deskhand.store import Store


async def check_store(store: Store) -> AsyncIterator[Finding]:
    info = await store.info()
    version = str(info["redis_version"])
    if int(version.split(".")[0]) < 7:
        yield Finding("Redis", "fault", f"Version {version} is too old.", "Use Redis 7 or newer, or Valkey.")
    else:
        yield Finding("Redis", "ok", "It answers.")
    try:
        await store.eval("return 1", 0)
    except ResponseError:
        yield Finding("Redis", "fault", "It refuses scripts.", "Allow EVAL for the user in REDIS_URL.")
    if not info.get("aof_enabled"):
        yield Finding("Redis", "fault", "A crash would lose recent refunds.", "Set `appendonly yes`.")
    if info.get("maxmemory_policy", "noeviction") != "noeviction":
        yield Finding("Redis", "fault", "It drops keys when full.", "Set `maxmemory-policy noeviction`.")
    if info.get("cluster_enabled"):
        yield Finding("Redis", "fault", "Cluster is not supported.", "Point REDIS_URL at a single primary.")
    if not any(account.is_admin for account in await Accounts(store).all()):
        yield Finding(
            "Staff", "note", "There is no admin yet.", "Run `deskhand staff add NAME --role admin`."
        )
