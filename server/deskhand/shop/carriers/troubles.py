"""Why a carrier told nothing, for staff. `connections.check` has the words for each cause."""

from typing import Literal

from pydantic import BaseModel

from deskhand.shop.interface import ShopDown
from deskhand.shop.live.checks import Check
from deskhand.shop.live.http_calls import KeyRefused

Cause = Literal[
    "down",
    "refused",
    "address_barred",
    "account_disabled",
    "no_quota",
    "daily_limit",
    "unknown_company",
    "bad_number",
    "needs_details",
    "wrong_phone",
    "company_or_balance",
    "parcel_refused",
    "nothing_yet",
    "not_followed",
]

NO_QUOTA: tuple[Cause, ...] = ("no_quota", "daily_limit")
NO_FAULT: tuple[Cause, ...] = ("nothing_yet", "not_followed")
_OF_ACCOUNT: tuple[Cause, ...] = ("down", "refused", "address_barred", "account_disabled", *NO_QUOTA)


class Trouble(BaseModel):
    cause: Cause
    detail: str = ""  # never the carrier's own text, which may repeat a phone number

    @property
    def is_of_account(self) -> bool:
        return self.cause in _OF_ACCOUNT

    def as_check(self) -> Check:
        return Check("note" if self.cause in NO_FAULT else "fault", self.cause, {"detail": self.detail})


class CarrierRefused(ShopDown):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.detail)
        self.trouble = trouble


def trouble_of(error: ShopDown) -> Trouble:
    if isinstance(error, CarrierRefused):
        return error.trouble
    return Trouble(cause="refused" if isinstance(error, KeyRefused) else "down", detail=error.detail)
