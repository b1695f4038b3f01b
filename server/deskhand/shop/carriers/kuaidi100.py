"""Kuaidi100's real-time query, for China's domestic companies."""

import hashlib
import json
import re
import secrets
from collections.abc import Sequence
from datetime import UTC, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import httpx
import yaml
from pydantic import BaseModel, ConfigDict, Field, NaiveDatetime, SecretStr

from deskhand.shop.carriers.base import Carrier, Findings, Parcel, Report
from deskhand.shop.carriers.troubles import CarrierRefused, Cause, Trouble
from deskhand.shop.interface import BadAnswer
from deskhand.shop.live.http_calls import body_of
from deskhand.shop.live.validation import dated
from deskhand.shop.orders import TrackingEvent
from deskhand.store import Store

_CHINA = ZoneInfo("Asia/Shanghai")
_SIGNED_FOR, _BACK_WITH_SENDER = "3", "4"
_CAUSES: dict[str, Cause] = {
    "400": "company_or_balance",
    "408": "wrong_phone",
    "500": "nothing_yet",
    "501": "down",
    "502": "down",
    "503": "refused",  # the signature
    "601": "no_quota",
}
_NEED_A_PHONE = ("shunfeng", "shunfengkuaiyun", "zhongtong")

_COMPANIES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
_CODES: dict[str, str] = {
    name: code for code, names in _COMPANIES["names"].items() for name in (code, *names)
}


class _Event(BaseModel):
    time: NaiveDatetime
    context: str | None


class _Answer(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    error: str | None = Field(None, alias="returnCode")
    state: str | None = None
    data: list[_Event] | None = None


class Kuaidi100(Carrier):
    name = "Kuaidi100"
    batch = 1
    interval = timedelta(minutes=31)  # it locks a number that is asked about twice in half an hour
    gap = timedelta(milliseconds=100)

    def __init__(
        self, url: str, customer: str, key: SecretStr, http: httpx.AsyncClient, store: Store
    ) -> None:
        super().__init__(url, key, http, store)
        self._customer = customer

    def follows(self, parcel: Parcel) -> bool:
        code = _code(parcel.company)
        return code is not None and (code not in _NEED_A_PHONE or _phone(parcel) is not None)

    async def _track(self, parcels: Sequence[Parcel]) -> Findings:
        return Findings({parcel.number: await self._query(parcel) for parcel in parcels}, had_quota=True)

    async def _try_account(self) -> None:
        try:
            await self._query(Parcel(f"YT{secrets.randbelow(10**6):013}", "yuantong", None))
        except CarrierRefused as refusal:
            if refusal.trouble.cause != "nothing_yet":
                raise

    async def _query(self, parcel: Parcel) -> Report:
        code = _code(parcel.company)
        phone = {"phone": _phone(parcel)} if code in _NEED_A_PHONE else {}
        param = json.dumps({"com": code, "num": parcel.number} | phone)
        signed = param + self._secret.get_secret_value() + self._customer
        sign = hashlib.md5(signed.encode(), usedforsecurity=False).hexdigest().upper()
        form = {"customer": self._customer, "sign": sign, "param": param}
        answer = body_of(await self._post("/poll/query.do", data=form), _Answer)
        if answer.error and answer.error != "200":
            cause = _CAUSES.get(answer.error, "parcel_refused")
            raise CarrierRefused(Trouble(cause=cause, detail=f"(Kuaidi100 {answer.error[:20]})"))
        if answer.state is None:
            raise BadAnswer("The answer cannot be read: it has no state.")
        timed = sorted((event for event in answer.data or () if dated(event.time)), key=lambda e: e.time)
        events = tuple(
            TrackingEvent(at=event.time.replace(tzinfo=_CHINA).astimezone(UTC), text=event.context)
            for event in timed
            if event.context
        )
        return Report(
            events=events,
            delivered_at=events[-1].at if events and answer.state == _SIGNED_FOR else None,
            ended=answer.state in (_SIGNED_FOR, _BACK_WITH_SENDER),
        )


def _code(company: str) -> str | None:
    name = re.sub(r"[\W_]+", "", company.casefold())
    return _CODES.get(name) or _CODES.get(re.sub(_COMPANIES["ending"], "", name))


def _phone(parcel: Parcel) -> str | None:
    """A whole mobile number, or else the last four digits, which a masked number still shows."""
    found = re.search(r"1[3-9]\d{9}$|\d{4}$", re.sub(r"[\s()-]", "", parcel.phone or ""))
    return found.group() if found else None
