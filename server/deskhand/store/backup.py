"""The whole store as one file that Redis and Valkey both take back, which their own files are not.

It is gzipped JSON Lines: a header, a line for each key, and a last line that shows that it is whole. A later
line for a key replaces an earlier one.
"""

import gzip
import json
import os
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Any

from redis import Redis
from redis.exceptions import ResponseError

from deskhand.errors import SetupError
from deskhand.store import Store, keys
from deskhand.store.connection import FORMAT

_EVERY_KEY = f"{keys.NAMESPACE}*"
_BATCH = 500
_PAUSE_SECONDS = 2  # under a lease's length
_CHANGES = "__redis__:invalidate"
_READ: dict[str, tuple[Any, ...]] = {
    "string": ("GET",),
    "hash": ("HGETALL",),
    "list": ("LRANGE", 0, -1),
    "set": ("SMEMBERS",),
    "zset": ("ZRANGE", 0, -1, "WITHSCORES"),
    "stream": ("XRANGE", "-", "+"),
}
_WRITE = {"hash": "HSET", "list": "RPUSH", "set": "SADD", "zset": "ZADD"}


def back_up(url: str, path: Path) -> int:
    """The store at one moment, while it stays in use. Returns the number of keys.

    Every key is copied, with changes noted meanwhile. Writes then pause while those are read again.
    """
    partial, names = path.with_name(f"{path.name}.partial"), set[str]()
    with _connect(url) as store, _connect(url) as listener:
        if not store.exists(keys.FORMAT):
            raise SetupError("Deskhand has never run on this store. Check REDIS_URL and DESKHAND_DATA.")
        _watch(store, listener)
        with (
            open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as raw,
            gzip.open(raw, "wt", compresslevel=3) as file,
        ):
            print(json.dumps({"deskhand": FORMAT}), file=file)
            for name, record in _copy(store, listener):
                (names.add if len(record) > 1 else names.discard)(name)
                print(json.dumps(record), file=file)
            print(json.dumps({"keys": len(names)}), file=file)
    partial.replace(path)
    return len(names)


def restore(url: str, path: Path, *, replace: bool) -> int:
    for _ in _records(path):  # a damaged file must be found out before anything is deleted
        pass
    with _connect(url) as store:
        if store.pubsub_numpat():
            raise SetupError("Deskhand is running on this store. Stop it first.")
        held = list(store.scan_iter(_EVERY_KEY, 1000))
        if not replace and set(held) - {key for key in keys.TABLE if key.in_new_store}:
            raise SetupError("This store is not empty. Pass --replace to delete what it holds.")
        for names in _batches(held):
            store.unlink(*names)
        for records in _batches(_records(path)):
            with store.pipeline(transaction=False) as pipe:
                for record in records:
                    _write(pipe, *record)
                pipe.execute()
        return sum(1 for _ in store.scan_iter(_EVERY_KEY, 1000))


def is_at_rest(url: str) -> bool:
    """Whether the store is Deskhand's, and no Deskhand is running on it."""
    with _connect(url) as store:
        return bool(store.exists(keys.FORMAT)) and not store.pubsub_numpat()


def made_at(path: Path) -> datetime:
    """As gzip's header has it, which copying the file does not change."""
    with gzip.open(path) as file:
        file.peek(1)
        return datetime.fromtimestamp(file.mtime or 0, UTC)


def _connect(url: str) -> Store:
    store = Redis.from_url(
        url, protocol=2, decode_responses=True, encoding_errors="surrogateescape", socket_timeout=60
    )
    for command, *_ in _READ.values():  # values stay as flat lists, which is how they are written back
        store.set_response_callback(command, lambda reply, **_: reply)
    return store


def _watch(store: Store, listener: Store) -> None:
    # Each client is used by one thread, so each has one connection, which tracking belongs to.
    try:
        store.client_tracking_on(listener.client_id(), prefix=[keys.NAMESPACE], bcast=True)
        store.client_unpause()
    except ResponseError as error:
        raise SetupError(f"This Redis allows no backup while in use ({error}). Use its snapshots.") from None


def _copy(store: Store, listener: Store) -> Iterator[tuple[str, list[Any]]]:
    with listener.pubsub() as changes:
        changes.subscribe(_CHANGES)
        _changed(changes)
        yield from _read(store, store.scan_iter(_EVERY_KEY, 1000))
        yield from _read(store, _changed(changes))
        paused = time.monotonic()
        store.client_pause(_PAUSE_SECONDS * 1000, all=False)
        last = list(_read(store, _changed(changes)))
        store.client_unpause()
        if time.monotonic() - paused >= _PAUSE_SECONDS:
            raise SetupError("The store is changing too fast for a backup. Try again at a quieter time.")
        yield from last


def _changed(changes: Any) -> set[str]:
    names: set[str] = set()
    changes.ping()
    while (message := changes.get_message(timeout=60))["type"] != "pong":
        if message["type"] == "message":
            names.update(message["data"] or ())
    return names


def _read(store: Store, names: Iterable[str]) -> Iterator[tuple[str, list[Any]]]:
    # A key that is not declared may be another release's, so it is copied.
    left_out = [key for key in keys.TABLE if not key.backed_up]
    for batch in _batches(name for name in names if not any(key.match(name) for key in left_out)):
        with store.pipeline(transaction=False) as pipe:
            for name in batch:
                pipe.type(name)
            kinds = pipe.execute()
            for name, kind in zip(batch, kinds, strict=True):
                command, *arguments = _READ.get(kind, ("GET",))
                pipe.execute_command(command, name, *arguments).pexpiretime(name)
            replies = pipe.execute(raise_on_error=False)  # a key that changed its type is read again later
        for name, kind, value, expiry in zip(batch, kinds, replies[::2], replies[1::2], strict=True):
            present = kind in _READ and value not in (None, []) and not isinstance(value, Exception)
            yield name, [name, kind, value, expiry] if present else [name]


def _records(path: Path) -> Iterator[list[Any]]:
    try:
        with gzip.open(path, "rt") as file:
            if (found := json.loads(next(file))["deskhand"]) > FORMAT:
                raise SetupError(f"{path} has format {found}, and this release reads up to {FORMAT}.")
            while isinstance(record := json.loads(next(file)), list):
                yield record
            file.read()  # which checks gzip's checksum
    except (OSError, EOFError, zlib.error, ValueError, KeyError, TypeError, StopIteration):
        raise SetupError(f"{path} is not a whole Deskhand backup. Nothing was restored.") from None


def _write(pipe: Any, name: str, kind: str | None = None, value: Any = None, expiry: int = -1) -> None:
    pipe.unlink(name)
    if kind == "string":
        pipe.set(name, value)
    elif kind == "stream":
        for entry, fields in value:
            pipe.execute_command("XADD", name, entry, *fields)
    elif kind:
        for part in _batches(value[::-1] if kind == "zset" else value):  # ZADD takes each score first
            pipe.execute_command(_WRITE[kind], name, *part)
    if expiry > 0:
        pipe.pexpireat(name, expiry)


def _batches(items: Iterable[Any]) -> Iterator[Sequence[Any]]:
    remaining = iter(items)
    while batch := list(islice(remaining, _BATCH)):
        yield batch
