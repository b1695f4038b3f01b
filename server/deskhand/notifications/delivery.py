"""One notice on its way to one destination, and the rules for trying again."""

from datetime import datetime, timedelta
from typing import Literal, Self, get_args

from pydantic import BaseModel

from deskhand.notifications.notice import Notice

GIVE_UP_AFTER = timedelta(hours=6)
_LONGEST_BACK_OFF = 600

Passing = Literal["unreachable", "no_answer", "too_fast", "trouble", "locked"]
Permanent = Literal["address", "security", "refused", "not_understood", "no_smtp", "removed", "fault"]


class Failure(BaseModel):
    """Codes only: what the other side says in words may quote the address."""

    cause: Passing | Permanent
    code: str = ""
    wait_seconds: int = 0

    @property
    def may_pass(self) -> bool:
        return self.cause in get_args(Passing)


class Delivery(BaseModel):
    id: str
    channel_id: str  # the destination's, under the names that stores hold
    channel_name: str
    title: str
    unsent: list[Notice]
    parts_sent: int = 0
    status: Literal["waiting", "sent", "failed"] = "waiting"
    failure: Failure | None = None
    failures_in_a_row: int = 0
    queued_at: datetime
    next_try_at: datetime
    give_up_at: datetime

    @property
    def parts(self) -> int:
        return self.parts_sent + len(self.unsent)

    def arrived(self, part: int) -> Self:
        if part != self.parts_sent:  # a worker that stalled reports what another has already recorded
            return self
        return self._with(
            unsent=self.unsent[1:],
            parts_sent=part + 1,
            status="waiting" if self.unsent[1:] else "sent",
            failure=None,
            failures_in_a_row=0,
        )

    def missed(self, part: int, failure: Failure, now: datetime) -> Self:
        if part != self.parts_sent:
            return self
        back_off = min(2**self.failures_in_a_row, _LONGEST_BACK_OFF)
        return self._with(
            status="waiting" if failure.may_pass and now < self.give_up_at else "failed",
            failure=failure,
            failures_in_a_row=self.failures_in_a_row + 1,
            next_try_at=now + timedelta(seconds=max(back_off, failure.wait_seconds)),
        )

    def retried(self, now: datetime) -> Self:
        if self.status == "sent":
            return self
        return self._with(
            status="waiting", failures_in_a_row=0, next_try_at=now, give_up_at=now + GIVE_UP_AFTER
        )

    def _with(self, **changes: object) -> Self:
        return self.model_copy(update=changes)
