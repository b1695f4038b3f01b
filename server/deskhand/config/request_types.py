"""The shop's request types in the store, and the webhooks that they go to."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from deskhand.config.request_examples import shipped_examples
from deskhand.config.request_type import LIMITS, RESERVED_IDS, RequestType, fault, worded
from deskhand.config.settings import Settings
from deskhand.errors import Conflict, NotFound
from deskhand.languages import LANGUAGES, Language, messages
from deskhand.network.urls import is_web_url
from deskhand.store import Store, Transaction, keys
from deskhand.store.cipher import Cipher
from deskhand.store.transactions import transact


class Webhook(NamedTuple):
    url: str = ""
    secret: str = ""


def secret_fields(_: Mapping[str, object]) -> tuple[str, ...]:
    return Webhook._fields


@dataclass(frozen=True, eq=False)
class KnownTypes:
    """As they stood at one moment. Each change makes a new one, so what is derived from it can be cached."""

    by_id: Mapping[str, RequestType] = field(default_factory=dict)  # the deleted ones too

    @cached_property
    def kept(self) -> list[RequestType]:
        return [each for _, each in sorted(self.by_id.items()) if each.state != "deleted"]

    @cached_property
    def on(self) -> dict[str, RequestType]:
        return {each.id: each for each in self.kept if each.state == "on"}

    def name(self, type_id: str, language: Language) -> str:
        return worded(self.by_id[type_id].name, language) if type_id in self.by_id else type_id


class RequestTypes:
    def __init__(self, store: Store, environment: Settings) -> None:
        self.known = KnownTypes()  # as `Config.current` last found them
        self._store = store
        self._environment = environment
        self._version: str | None = None

    @cached_property
    def _cipher(self) -> Cipher:
        return Cipher(self._environment)

    async def refresh(self, version: str | None) -> None:
        if version != self._version:
            self.known, self._version = _known(await self._store.hgetall(keys.REQUEST_TYPES)), version

    async def webhook(self, type_id: str) -> Webhook | None:
        """None too where it was saved under a key that is missing now."""
        return self._opened(await self._store.hget(keys.REQUEST_WEBHOOKS, type_id))

    async def load(self, entries: Iterable[str | RequestType | Mapping[str, Any]]) -> None:
        """Adds each: a shipped example by its id, or plain data, which may have a `url` and a `secret`."""
        for entry in entries:
            if isinstance(entry, Mapping):
                data = dict(entry)
                webhook = Webhook(data.pop("url", ""), data.pop("secret", ""))
                await self.save(RequestType.model_validate(data), webhook)
            elif isinstance(entry, str) and entry not in shipped_examples():
                raise NotFound("request_type.unknown")
            else:
                await self.save(shipped_examples()[entry] if isinstance(entry, str) else entry)

    async def save(self, edited: RequestType, typed: Webhook | None = None) -> None:
        """Its `revision` is the one that was edited, and empty for a new type."""
        edited.checked()

        async def write(transaction: Transaction) -> None:
            _check_among(edited, _known(await transaction.hgetall(keys.REQUEST_TYPES)).kept)
            before = self._opened(await transaction.hget(keys.REQUEST_WEBHOOKS, edited.id))
            is_sent = edited.goes_to == "webhook" and edited.state != "deleted"
            webhook = _completed(typed or Webhook(), before, edited) if is_sent else None
            transaction.multi()
            record = edited.model_copy(update={"revision": (revision := secrets.token_hex(8))})
            transaction.hset(keys.REQUEST_TYPES, edited.id, record.model_dump_json(exclude_defaults=True))
            transaction.set(keys.REQUEST_TYPES_VERSION, revision)
            if webhook:
                stored = self._cipher.encrypt(webhook._asdict(), Webhook._fields)
                transaction.hset(keys.REQUEST_WEBHOOKS, edited.id, stored)
            elif not is_sent:
                transaction.hdel(keys.REQUEST_WEBHOOKS, edited.id)

        await transact(self._store, write, keys.REQUEST_TYPES)

    def _opened(self, stored: str | None) -> Webhook | None:
        record = self._cipher.decrypt(stored or "{}")[0]
        return Webhook(**record) if record else None


def _known(stored: Mapping[str, str]) -> KnownTypes:
    return KnownTypes({id_: RequestType.model_validate_json(record) for id_, record in stored.items()})


def _check_among(edited: RequestType, kept: list[RequestType]) -> None:
    others = [each for each in kept if each.id != edited.id]
    revision = next((each.revision for each in kept if each.id == edited.id), "")
    if edited.revision and edited.revision != revision:
        raise Conflict("stale_form")
    taken = {name.casefold() for each in others for name in each.name.values()} | {
        messages(language).get(f"question.need.{need}", "").casefold()
        for language in LANGUAGES
        for need in RESERVED_IDS
    }
    if name := next((name for name in edited.name.values() if name.casefold() in taken), None):
        raise fault("name", "name_taken", name=name)
    if revision and not edited.revision:
        raise fault("name", "key_taken", key=edited.id)
    if len(others) >= LIMITS["types"]:
        raise fault("name", "many_types", limit=LIMITS["types"])


def _completed(typed: Webhook, before: Webhook | None, edited: RequestType) -> Webhook | None:
    """What is left empty is kept, but a secret never for another address. None keeps both."""
    if not any(typed) and before:
        return None
    if not (typed.url or before) and edited.state == "off":  # the form offers a secret before it has a URL
        return None
    webhook = Webhook(typed.url or (before.url if before else ""), typed.secret)
    if not is_web_url(webhook.url):
        raise fault("goes_to", "bad_url")
    if not webhook.secret:
        raise fault("goes_to", "no_secret")
    return webhook
