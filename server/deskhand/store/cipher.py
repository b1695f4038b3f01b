"""Encrypts the secrets that admins save, under a key that is never in the store or its backups."""

import base64
import hashlib
import json
import os
import secrets
import tempfile
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Any, Protocol

from cryptography.fernet import Fernet, InvalidToken
from pydantic import SecretStr

from deskhand.errors import SetupError
from deskhand.store import Store, Transaction
from deskhand.store.transactions import transact

_KEY_FILE = "secret.key"
_ENCRYPTED = "encrypted"

Record = dict[str, Any]
SecretFields = Callable[[Record], Collection[str]]


class KeySettings(Protocol):
    data: Path
    redis_url: str | None
    secret_key: SecretStr | None


class Cipher:
    """A stored record is JSON. Its secret fields give way to one, `encrypted`, which holds the whole record.

    So whoever can write to the store cannot pair a token with an address of their own. It is a list, with
    one copy for each key that opens it.
    """

    def __init__(self, settings: KeySettings) -> None:
        keys = [settings.secret_key.get_secret_value()] if settings.secret_key else []
        if not settings.redis_url:  # a store that other hosts share cannot rest on this host's file
            keys += _read(key_file(settings))
        self._fernets = [_fernet(text) for text in keys]

    @property
    def has_key(self) -> bool:
        return bool(self._fernets)

    def encrypt(self, record: Record, secret: Collection[str], earlier: Sequence[str] = ()) -> str:
        """With no key it stays in clear."""
        if not (self._fernets and secret):
            return json.dumps(record)
        tokens = [*earlier, self._fernets[0].encrypt(json.dumps(record).encode()).decode()]
        return json.dumps(
            {name: record[name] for name in record if name not in secret} | {_ENCRYPTED: tokens}
        )

    def decrypt(self, stored: str) -> tuple[Record, bool]:
        """The record, and whether it is locked: no key opens it, so only its other fields are there."""
        return _opened(stored, self._fernets)

    async def encrypt_hash(self, store: Store, name: str, secret_fields: SecretFields) -> int:
        """Puts each record that is in clear, or under the key file, under the first key. Says how many."""

        async def write(transaction: Transaction) -> int:
            changed = {}
            for field, stored in (await transaction.hgetall(name)).items():
                record, locked = self.decrypt(stored)
                # The key file's copy stays, so one start with a mistyped key locks nothing.
                earlier = json.loads(stored).get(_ENCRYPTED, [])
                current = earlier and not _opened(stored, self._fernets[:1])[1]
                if not (locked or current) and (secret := secret_fields(record)):
                    changed[field] = self.encrypt(record, secret, earlier)
            transaction.multi()
            if changed:
                transaction.hset(name, mapping=changed)
            return len(changed)

        return await transact(store, write, name)


def key_file(settings: KeySettings) -> Path:
    return settings.data.expanduser() / _KEY_FILE


def make_key_file(settings: KeySettings) -> None:
    """It appears whole or not at all, and of two commands that make it at once, one wins."""
    path = key_file(settings)
    if settings.secret_key or path.exists():
        return
    try:
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            print(secrets.token_hex(32), file=draft, flush=True)
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}. Or set DESKHAND_SECRET_KEY.") from None


def _read(path: Path) -> list[str]:
    try:
        text = os.fsdecode(path.read_bytes()).strip()
    except FileNotFoundError:
        return []
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}") from None
    if not text:
        raise SetupError(f"{path} is empty. Put the key back, or delete the file to make a new one.")
    return [text]


def _fernet(text: str) -> Fernet:
    digest = hashlib.sha256(b"deskhand secret key " + os.fsencode(text.strip())).digest()
    return Fernet(base64.urlsafe_b64encode(digest))


def _opened(stored: str, fernets: list[Fernet]) -> tuple[Record, bool]:
    record: Record = json.loads(stored)
    if not (tokens := record.pop(_ENCRYPTED, None)):
        return record, False
    for fernet, token in product(fernets, tokens):
        with suppress(InvalidToken):
            return json.loads(fernet.decrypt(token)), False
    return record, True
