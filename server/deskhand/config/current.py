"""The settings as they stand: the environment's, with what admins saved in /staff laid over them.

What they saved lives in the store, so a change reaches every process at once.
"""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from pydantic import ValidationError

from deskhand.config import saved_connections
from deskhand.config.connections import SHOPS, Service
from deskhand.config.request_types import RequestTypes
from deskhand.config.settings import FORM_ONLY, POLICY, Settings
from deskhand.errors import Conflict, Invalid
from deskhand.store import Store, Transaction, keys
from deskhand.store.transactions import transact

_NESTED = "terms"  # where the stored record keeps the settings that the environment can give too


class Config:
    def __init__(self, store: Store, environment: Settings) -> None:
        self.store = store
        self.connections = saved_connections.SavedConnections(store, environment)
        self.request_types = RequestTypes(store, environment)
        # These three are as `current` last found them, for code that cannot wait.
        self.settings = environment
        self.overrides: dict[str, Any] = {}
        self.version = 0
        self._environment = environment
        self._stored: list[Any] = [None, {}]

    async def current(self) -> Settings:
        async with self.store.pipeline(transaction=False) as pipe:
            pipe.get(keys.SETTINGS).hgetall(keys.CONNECTIONS).get(keys.REQUEST_TYPES_VERSION)
            *stored, types_version = await pipe.execute()
        if stored != self._stored:
            version, overrides = _parsed(stored[0])
            self.settings = _with(self._environment, overrides | self.connections.read(stored[1]))
            self._stored, self.version, self.overrides = stored, version, overrides
        await self.request_types.refresh(types_version)
        return self.settings

    @property
    def shop(self) -> Service | None:
        """The live shop, even while its secrets are locked: imported orders do not stand in for it."""
        return next((service for service in SHOPS if service in self.connections.locked), self.settings.shop)

    async def preview(self, typed: Mapping[str, Any]) -> Settings:
        """The settings as they would be with these changed."""
        try:
            return _with(await self.current(), typed)
        except ValidationError as error:
            raise Invalid.of(error.errors()) from None

    async def change(self, seen_version: int, typed: Mapping[str, Any]) -> Settings:
        """Refuses a form that was opened before someone else's change."""
        settings = await self.preview(typed)

        async def write(transaction: Transaction) -> None:
            version, overrides = _parsed(await transaction.get(keys.SETTINGS))
            if version != seen_version:
                raise Conflict("stale_form")
            overrides |= settings.model_dump(mode="json", include=set(typed))
            transaction.multi()
            transaction.set(keys.SETTINGS, _record(version + 1, overrides))

        await transact(self.store, write, keys.SETTINGS)
        return settings

    async def back_at(self) -> datetime | None:
        """When staff are next at the desk, or None while they are."""
        settings = await self.current()
        return settings.hours.next_opening(datetime.now(UTC), settings.timezone)


def _with(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    # The whole policy is checked with them, since a limit must fit its currency.
    checked = Settings(**{name: getattr(settings, name) for name in POLICY} | dict(changes))
    return settings.model_copy(update={name: getattr(checked, name) for name in changes})


def _parsed(stored: str | None) -> tuple[int, dict[str, Any]]:
    record = json.loads(stored or "{}")
    overrides = {name: record[name] for name in FORM_ONLY if name in record} | record.get(_NESTED, {})
    # A greeting outlasts its language's folder.
    known = {name: value for name, value in overrides.items() if name in Settings.model_fields}
    return record.get("version", 0), known


def _record(version: int, overrides: dict[str, Any]) -> str:
    form_only = {name: overrides.pop(name) for name in FORM_ONLY if name in overrides}
    return json.dumps({"version": version, **form_only, _NESTED: overrides})
