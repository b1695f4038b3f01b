"""Redis, and what is in it."""

from collections.abc import AsyncIterator, Iterator
from typing import Any

from redis.exceptions import ResponseError

from deskhand.cli.doctor.finding import Finding
from deskhand.conversations.fanout import check_channel_rights
from deskhand.errors import SetupError
from deskhand.staff.accounts import Accounts
from deskhand.store import Store
from deskhand.store.lua import Script


def unusable(explanation: str) -> Finding:
    problem, _, fix = explanation.partition("\n")
    return Finding("Redis", "fault", problem, fix)


async def check_store(store: Store) -> AsyncIterator[Finding]:
    yield Finding("Redis", "ok", "It answers.")
    try:
        for finding in _of_settings(await store.info()):
            yield finding
    except ResponseError:
        fix = "Allow INFO, or see for yourself: version 7 or newer, `appendonly yes`, no eviction."
        yield Finding("Redis", "note", "It refuses INFO, so its settings were not checked.", fix)
    try:
        probe = Script(__file__, "probe")
        await probe(store)
        await probe(store.pipeline(transaction=False)).execute()  # which takes another command
    except ResponseError:
        fix = "Allow EVAL, EVALSHA and SCRIPT for the user in REDIS_URL."
        yield Finding("Redis", "fault", "It refuses scripts.", fix)
    try:
        await check_channel_rights(store)
    except SetupError as error:
        yield unusable(str(error))
    if not any(account.is_admin for account in await Accounts(store).all()):
        yield Finding(
            "Staff", "note", "There is no admin yet.", "Run `deskhand staff add NAME --role admin`."
        )


def _of_settings(info: dict[str, Any]) -> Iterator[Finding]:
    version = str(info.get("redis_version", "7"))
    if int(version.split(".")[0]) < 7:
        yield Finding("Redis", "fault", f"Version {version} is too old.", "Use Redis 7 or newer, or Valkey.")
    if not info.get("aof_enabled"):
        yield Finding("Redis", "fault", "A crash would lose recent refunds.", "Set `appendonly yes`.")
    if info.get("maxmemory_policy", "noeviction") != "noeviction":
        yield Finding("Redis", "fault", "It drops keys when full.", "Set `maxmemory-policy noeviction`.")
    if info.get("cluster_enabled"):
        yield Finding("Redis", "fault", "Cluster is not supported.", "Point REDIS_URL at a single primary.")
