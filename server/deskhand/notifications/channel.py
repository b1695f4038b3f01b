"""The channels that an admin has added."""

import re
import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, get_args

import httpx
from pydantic import BaseModel, Field, SecretStr, field_serializer

from deskhand.errors import Conflict, Invalid, NotFound
from deskhand.languages import FALLBACK, Language
from deskhand.store import Store, keys
from deskhand.store.cipher import Cipher

Kind = Literal["wecom", "feishu", "dingtalk", "slack", "email", "webhook"]
Topic = Literal["alerts", "approvals"]
KINDS: tuple[Kind, ...] = get_args(Kind)
TOPICS: tuple[Topic, ...] = get_args(Topic)
WITHOUT_SECRET: tuple[Kind, ...] = ("wecom", "slack", "email")

_NAME_LENGTH = 60
_MAILBOX = re.compile(r"[\w.+'-]+@[\w-]+(\.[\w-]+)*", re.ASCII)


class Channel(BaseModel):
    id: str
    name: str
    kind: Kind
    address: SecretStr  # whoever knows a bot's URL can post as it
    secret: SecretStr
    language: Language
    topics: list[Topic]
    locked: bool = Field(False, exclude=True)  # saved under a key that is missing now

    @field_serializer("address", "secret", when_used="json")
    def _for_the_store(self, value: SecretStr) -> str:
        return value.get_secret_value()

    @property
    def mailbox(self) -> str | None:
        """The only kind of address that may be shown."""
        return self.address.get_secret_value() if self.kind == "email" else None


def secret_fields(record: Mapping[str, object]) -> tuple[str, ...]:
    return () if record["kind"] == "email" else ("address", "secret")


@dataclass(frozen=True)
class Channels:
    store: Store
    cipher: Cipher
    can_mail: bool

    async def all(self) -> list[Channel]:
        channels = map(self._load, await self.store.hvals(keys.NOTIFICATION_CHANNELS))
        return sorted(channels, key=lambda channel: channel.name.casefold())

    async def find(self, channel_id: str) -> Channel | None:
        stored = await self.store.hget(keys.NOTIFICATION_CHANNELS, channel_id)
        return self._load(stored) if stored else None

    async def get(self, channel_id: str) -> Channel:
        if channel := await self.find(channel_id):
            return channel
        raise NotFound("unknown_channel")

    async def add(
        self,
        *,
        name: str,
        kind: Kind,
        address: str,
        secret: str = "",
        language: Language = FALLBACK,
        topics: Iterable[Topic] = (),
    ) -> Channel:
        name, address, secret = " ".join(name.split()), address.strip(), secret.strip()
        if not 0 < len(name) <= _NAME_LENGTH:
            raise Invalid("channel_name", length=_NAME_LENGTH)
        if any(other.name.casefold() == name.casefold() for other in await self.all()):
            raise Invalid("channel_name_taken", name=name)
        self._check(kind, address, secret)
        channel = Channel(
            id=secrets.token_hex(8),
            name=name,
            kind=kind,
            address=SecretStr(address),
            secret=SecretStr(secret),
            language=language,
            topics=sorted(set(topics)),
        )
        return await self._save(channel)

    async def unlock(self, channel_id: str, address: str, secret: str) -> Channel:
        """It keeps its id, so reports and waiting deliveries still reach it."""
        channel, address, secret = await self.get(channel_id), address.strip(), secret.strip()
        if not channel.locked:
            raise Conflict("stale_form")
        self._check(channel.kind, address, secret)
        entered = {"address": SecretStr(address), "secret": SecretStr(secret), "locked": False}
        return await self._save(channel.model_copy(update=entered))

    async def remove(self, channel_id: str) -> Channel:
        channel = await self.get(channel_id)
        await self.store.hdel(keys.NOTIFICATION_CHANNELS, channel_id)
        return channel

    def _load(self, stored: str) -> Channel:
        record, locked = self.cipher.decrypt(stored)
        return Channel.model_validate({"address": "", "secret": "", "locked": locked} | record)

    async def _save(self, channel: Channel) -> Channel:
        record = channel.model_dump(mode="json")
        await self.store.hset(
            keys.NOTIFICATION_CHANNELS, channel.id, self.cipher.encrypt(record, secret_fields(record))
        )
        return channel

    def _check(self, kind: Kind, address: str, secret: str) -> None:
        if kind == "email" and not self.can_mail:
            raise Invalid("channel_needs_smtp")
        if kind == "email" and not _MAILBOX.fullmatch(address):
            raise Invalid("channel_mailbox")
        if kind != "email" and not _is_web_url(address):
            raise Invalid("channel_url")
        if kind == "webhook" and not secret:
            raise Invalid("channel_needs_secret")
        if kind in WITHOUT_SECRET and secret:
            raise Invalid("channel_takes_no_secret")


def _is_web_url(address: str) -> bool:
    with suppress(httpx.InvalidURL, ValueError):
        url = httpx.URL(address)
        has_port = url.port is None or 0 < url.port < 2**16
        return url.scheme in ("http", "https") and bool(url.host) and has_port and " " not in address
    return False
