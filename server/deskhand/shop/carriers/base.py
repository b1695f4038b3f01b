"""What every carrier shares: its report, and a pace that holds across processes."""

import asyncio
import hashlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any

import httpx
from pydantic import BaseModel, SecretStr

from deskhand.shop.carriers.troubles import NO_QUOTA, Trouble, trouble_of
from deskhand.shop.interface import ShopDown
from deskhand.shop.live.http_calls import READ_SECONDS, send
from deskhand.shop.orders import TrackingEvent
from deskhand.store import Store, keys


@dataclass(frozen=True)
class Parcel:
    number: str
    company: str  # as the shop names it
    phone: str | None


class Report(BaseModel):
    events: tuple[TrackingEvent, ...] = ()  # oldest first
    eta: date | None = None
    delivered_at: datetime | None = None
    ended: bool = False  # delivered or back with the sender, so there is nothing more to ask


@dataclass
class Findings:
    """By number."""

    reports: dict[str, Report] = field(default_factory=dict)
    troubles: dict[str, Trouble] = field(default_factory=dict)
    had_quota: bool = False  # some was used, so there was some


class Carrier(ABC):
    name: str
    batch: int  # parcels in one call
    interval: timedelta  # between two questions about one parcel
    gap: timedelta  # between any two calls

    def __init__(self, url: str, secret: SecretStr, http: httpx.AsyncClient, store: Store) -> None:
        self._url = url
        self._secret = secret
        self._http = http
        self._store = store
        # A new key does not inherit the old one's trouble.
        account = hashlib.sha256(f"{url} {secret.get_secret_value()}".encode()).hexdigest()[:8]
        self._trouble_key = keys.CARRIER_TROUBLE(self.name, account)

    @abstractmethod
    def follows(self, parcel: Parcel) -> bool: ...

    @abstractmethod
    async def _track(self, parcels: Sequence[Parcel]) -> Findings: ...

    @abstractmethod
    async def _try_account(self) -> None:
        """Raises unless the credentials are accepted and there is quota."""

    async def track(self, parcels: Sequence[Parcel]) -> Findings:
        try:
            found = await self._track(parcels)
        except ShopDown as error:
            found = Findings(troubles={parcel.number: trouble_of(error) for parcel in parcels})
        wide = next((trouble for trouble in found.troubles.values() if trouble.is_of_account), None)
        before = await self.trouble()
        # Parcels that are already followed can be read with no quota left.
        if wide or found.had_quota or (before and before.cause not in NO_QUOTA):
            await self._note(wide)
        return found

    async def try_account(self) -> Trouble | None:
        trouble = None
        try:
            await self._try_account()
        except ShopDown as error:
            trouble = trouble_of(error)
        await self._note(trouble)
        return trouble

    async def trouble(self) -> Trouble | None:
        """What was last wrong with the account, unless a call has worked since."""
        record = await self._store.get(self._trouble_key)
        return Trouble.model_validate_json(record) if record else None

    async def _note(self, trouble: Trouble | None) -> None:
        if trouble:
            await self._store.set(
                self._trouble_key, trouble.model_dump_json(), ex=keys.CARRIER_TROUBLE.lifetime
            )
        else:
            await self._store.delete(self._trouble_key)

    async def _post(self, path: str, **options: Any) -> httpx.Response:
        try:
            async with asyncio.timeout(READ_SECONDS):
                gate = keys.CARRIER_GATE(self.name)
                while not await self._store.set(gate, 1, nx=True, px=self.gap):  # noqa: ASYNC110
                    await asyncio.sleep(self.gap.total_seconds() / 4)
        except TimeoutError:
            raise ShopDown("Too many calls are waiting their turn.") from None
        return await send(self._http, "POST", self._url + path, **options)
