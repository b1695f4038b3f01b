"""Connections that admins saved in /staff, with their secrets encrypted."""

from collections.abc import Mapping
from functools import cached_property

from pydantic import ValidationError

from deskhand.config.connections import FIELDS, PUBLIC_FIELDS, SHOPS, Service, missing
from deskhand.config.settings import Settings
from deskhand.config.strength import refuse_short
from deskhand.errors import Conflict, Invalid
from deskhand.store import Store, Transaction, keys
from deskhand.store.cipher import Cipher
from deskhand.store.transactions import transact


def secret_fields(record: Mapping[str, object]) -> list[str]:
    return [field for field in record if field not in PUBLIC_FIELDS]


class SavedConnections:
    def __init__(self, store: Store, environment: Settings) -> None:
        # Saved under a key that is missing now, with the fields that are no secret. `read` fills it.
        self.locked: dict[Service, dict[str, str]] = {}
        self._store = store
        self._environment = environment

    @cached_property
    def _cipher(self) -> Cipher:
        return Cipher(self._environment)

    def fixed(self, service: Service) -> bool:
        """Whether the environment decides it. One shop there rules out every other."""
        return bool(self._environment.shop) if service in SHOPS else self._environment.has(service)

    def read(self, records: Mapping[Service, str]) -> dict[str, str]:
        """The settings that the stored records give."""
        saved = {s: self._cipher.decrypt(stored) for s, stored in records.items() if not self.fixed(s)}
        self.locked = {service: fields for service, (fields, locked) in saved.items() if locked}
        usable = [_as_settings(service, fields) for service, (fields, locked) in saved.items() if not locked]
        return {name: text for settings in usable for name, text in settings.items()}

    async def save(self, service: Service, typed: Mapping[str, str]) -> None:
        self._refuse_if_fixed(service)

        async def write(transaction: Transaction) -> None:
            records = await transaction.hgetall(keys.CONNECTIONS)
            if service in SHOPS and any(shop in records for shop in SHOPS if shop != service):
                raise Conflict("another_shop")
            fields = _completed(service, typed, self._cipher.decrypt(records.get(service, "{}"))[0])
            transaction.multi()
            transaction.hset(keys.CONNECTIONS, service, self._cipher.encrypt(fields, secret_fields(fields)))

        await transact(self._store, write, keys.CONNECTIONS)

    async def remove(self, service: Service) -> None:
        self._refuse_if_fixed(service)
        await self._store.hdel(keys.CONNECTIONS, service)

    def _refuse_if_fixed(self, service: Service) -> None:
        if self.fixed(service):
            raise Conflict("connection_fixed")


def _completed(service: Service, typed: Mapping[str, str], before: dict[str, str]) -> dict[str, str]:
    fields = {field: text for field in FIELDS[service] if (text := typed.get(field, "").strip())}
    if service == "backend":  # the other services issue their own
        refuse_short(fields.get("secret", ""))
    # A secret left empty is kept, but never for another address, which would then be sent it.
    if all(fields.get(field) == before.get(field) for field in PUBLIC_FIELDS):
        fields = before | fields
    if "client_id" in fields and "token" in fields:
        raise Invalid("two_credentials")
    if missing(service, list(fields)):
        raise Invalid("connection_incomplete")
    try:
        checked = Settings.model_validate(_as_settings(service, fields))
    except ValidationError as error:
        raise Invalid.of(error.errors()) from None
    return fields | ({"url": getattr(checked, f"{service}_url")} if "url" in fields else {})


def _as_settings(service: Service, fields: dict[str, str]) -> dict[str, str]:
    return {f"{service}_{field}": text for field, text in fields.items()}
