"""Which list the inbox shows. It travels in the URL, so that it stays as staff move between conversations."""

from datetime import date, datetime, time, timedelta
from typing import Annotated, Any, Literal
from urllib.parse import urlencode

from fastapi import Depends, Request
from pydantic import BaseModel, Field, ValidationError

from deskhand.conversations.events import Outcome
from deskhand.conversations.search import Query
from deskhand.desk import Desk
from deskhand.errors import Invalid
from deskhand.staff.accounts import Account
from deskhand.staff.inbox import PAGE_SIZE, Queue

Day = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2999, 1, 1))]


class Listing(BaseModel):
    queue: Queue = "all"
    page: int = Field(0, ge=0, le=10_000)
    q: str = Field("", max_length=500)
    since: Day | None = None
    until: Day | None = None
    agent: str | None = Field(None, max_length=100)
    outcome: Outcome | None = None
    flag: Literal["guardrail", "error"] | None = None
    figure: str | None = Field(None, max_length=200)  # of the dashboard, which takes only the days with it
    rating: Literal["solved", "unsolved"] | None = None

    @property
    def filters(self) -> dict[str, Any]:
        return self.model_dump(exclude={"queue", "page", "q"}, exclude_none=True)

    @property
    def is_search(self) -> bool:
        return bool(self.q.strip() or self.filters)

    def query_string(self, **changes: object) -> str:
        return urlencode(self.model_dump(exclude_defaults=True) | changes)

    async def context(self, desk: Desk, staff: Account, open_id: str) -> dict[str, Any]:
        def start_of(day: date) -> datetime:
            return datetime.combine(day, time(), desk.policy.zone)

        if self.figure and self.since and self.until:
            ids = await desk.totals.behind(
                self.figure, self.since, self.until, self.page * PAGE_SIZE, PAGE_SIZE + 1
            )
            rows = await desk.inbox.of_conversations(ids)
        elif self.is_search:
            query = Query(
                text=self.q,
                facets=[
                    f"{name}={value}"
                    for name, value in self.filters.items()
                    if name not in ("since", "until")
                ],
                since=start_of(self.since) if self.since else None,
                before=start_of(self.until + timedelta(days=1)) if self.until else None,
            )
            rows = await desk.inbox.found(query, self.page)
        else:
            rows = await desk.inbox.rows(self.queue, staff.name, self.page)
        return {
            "listing": self,
            "open_id": open_id,
            "counts": await desk.inbox.counts(staff.name),
            "work_serial": await desk.inbox.work_serial(),
            "rows": rows[:PAGE_SIZE],
            "has_more": len(rows) > PAGE_SIZE,
        }


async def _listing(request: Request) -> Listing:
    try:
        return Listing.model_validate({name: value for name, value in request.query_params.items() if value})
    except ValidationError as error:
        raise Invalid.of(error.errors()) from None


TheListing = Annotated[Listing, Depends(_listing)]
