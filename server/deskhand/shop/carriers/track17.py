"""17TRACK v2.4. A number is registered once, which uses up quota, and is free to read after that."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any

from pydantic import AliasPath, AwareDatetime, BaseModel, Field

from deskhand.shop.carriers.base import Carrier, Findings, Parcel, Report
from deskhand.shop.carriers.troubles import CarrierRefused, Cause, Trouble, trouble_of
from deskhand.shop.interface import BadAnswer, ShopDown
from deskhand.shop.live.http_calls import body_of, parsed
from deskhand.shop.live.validation import dated
from deskhand.shop.orders import TrackingEvent

_ALREADY_REGISTERED, _NOT_REGISTERED = -18019901, -18019902
_CODES: dict[Cause, tuple[int, ...]] = {
    "address_barred": (-18010001,),
    "refused": (-18010002, -18010005),
    "down": (-18010003,),
    "account_disabled": (-18010004,),
    "bad_number": (-18010011, -18010012, -18010013),
    "needs_details": (-18010018, -18010019, -18010020, -18010022),
    "unknown_company": (-18019903, -18019910, -18019911),
    "daily_limit": (-18019907,),
    "no_quota": (-18019908,),
    "nothing_yet": (-18019909,),
}
_CAUSES = {code: cause for cause, codes in _CODES.items() for code in codes}


def _at(first: str, *path: str | int) -> Any:
    return Field(None, validation_alias=AliasPath(first, *path))


class _Event(BaseModel):
    time_utc: AwareDatetime | None = None
    description: str | None = None
    stage: str | None = None
    sub_status: str | None = None


class _Provider(BaseModel):
    events: list[_Event] | None = None


class _Estimate(BaseModel):
    source: str | None = None
    to: AwareDatetime | None = None


class _Number(BaseModel):
    number: str
    error: int | None = _at("error", "code")
    track_info: Any = None  # read by itself, so that one odd parcel does not cost the others their reports


class _Info(BaseModel):
    status: str | None = _at("latest_status", "status")
    estimate: _Estimate | None = _at("time_metrics", "estimated_delivery_date")
    providers: list[_Provider] | None = _at("tracking", "providers")


class _Answer(BaseModel):
    code: int
    error: int | None = _at("data", "errors", 0, "code")
    accepted: list[_Number] | None = _at("data", "accepted")
    rejected: list[_Number] | None = _at("data", "rejected")
    quota_left: int | None = _at("data", "quota_remain")
    used_today: int | None = _at("data", "today_used")
    daily_limit: int | None = _at("data", "max_track_daily")  # zero for none


class Track17(Carrier):
    name = "17TRACK"
    batch = 40
    interval = timedelta(minutes=5)
    gap = timedelta(milliseconds=400)  # it allows three calls a second

    def follows(self, parcel: Parcel) -> bool:
        return re.fullmatch(r"[A-Z0-9-]{5,50}", parcel.number) is not None

    async def _track(self, parcels: Sequence[Parcel]) -> Findings:
        answer, found = await self._call("gettrackinfo", [parcel.number for parcel in parcels]), Findings()
        for each in answer.accepted or ():
            try:
                found.reports[each.number] = _report(parsed(_Info, each.track_info or {}))
            except BadAnswer as error:
                found.troubles[each.number] = Trouble(cause="parcel_refused", detail=error.detail)
        found.troubles |= _rejections(answer, but=_NOT_REGISTERED)
        if new := [each.number for each in answer.rejected or () if each.error == _NOT_REGISTERED]:
            try:
                answer = await self._call("register", new)
            except ShopDown as error:  # which must not cost the other parcels their reports
                found.troubles |= dict.fromkeys(new, trouble_of(error))
            else:
                found.troubles |= _rejections(answer, but=_ALREADY_REGISTERED)
                found.had_quota = bool(answer.accepted)
        return found

    async def _try_account(self) -> None:
        answer = await self._call("getquota", [])
        if answer.quota_left is not None and answer.quota_left <= 0:
            raise CarrierRefused(Trouble(cause="no_quota"))
        if 0 < (answer.daily_limit or 0) <= (answer.used_today or 0):
            raise CarrierRefused(Trouble(cause="daily_limit"))

    async def _call(self, action: str, numbers: list[str]) -> _Answer:
        body = [{"number": number} for number in numbers]
        headers = {"17token": self._secret.get_secret_value()}
        response = await self._post(f"/track/v2.4/{action}", json=body, headers=headers)
        # A bad key, a barred address and a closed account all get 401, and only the body tells which.
        with suppress(BadAnswer):
            if not response.is_success and (code := parsed(_Answer, response.content).error):
                raise CarrierRefused(_trouble(code, "down"))
        answer = body_of(response, _Answer)
        if code := answer.error or answer.code:
            raise CarrierRefused(_trouble(code, "down"))
        return answer


def _trouble(code: int | None, otherwise: Cause) -> Trouble:
    return Trouble(cause=_CAUSES.get(code or 0, otherwise), detail=f"(17TRACK {code})" if code else "")


def _rejections(answer: _Answer, but: int) -> dict[str, Trouble]:
    rejected = (each for each in answer.rejected or () if each.error != but)
    return {each.number: _trouble(each.error, "parcel_refused") for each in rejected}


def _report(found: _Info) -> Report:
    timed = [(at, e) for p in found.providers or () for e in p.events or () if (at := dated(e.time_utc))]
    timed.sort(key=lambda pair: pair[0])
    delivered = found.status == "Delivered"
    arrivals = [at for at, e in timed if (e.stage or e.sub_status or "").startswith("Delivered")]
    # 17TRACK also makes estimates of its own, which no carrier stands behind.
    eta = dated(found.estimate.to) if found.estimate and found.estimate.source == "Official" else None
    return Report(
        events=tuple(TrackingEvent(at=at, text=e.description) for at, e in timed if e.description),
        eta=eta.date() if eta else None,
        delivered_at=arrivals[-1] if delivered and arrivals else None,
        ended=delivered,
    )
