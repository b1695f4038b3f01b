"""Which list the inbox shows. It travels in the URL, so that it stays as staff move between conversations."""

from collections.abc import Awaitable, Callable
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Annotated, Any, Literal
from urllib.parse import urlencode

from fastapi import Depends, params
from pydantic import BaseModel, Field, model_validator

from deskhand.config.current import Config
from deskhand.conversations.events import Outcome
from deskhand.conversations.search import Query
from deskhand.conversations.tags import tag_of
from deskhand.insights.totals import Totals
from deskhand.staff.inbox import PAGE_SIZE, Inbox, Narrowing, Queue
from deskhand.web.parts import Use
from deskhand.web.staff.dependencies import Staff
from deskhand.web.staff.figure_lists import FigureHeadings

NOBODY = "-"  # no account's name starts with it

Day = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2999, 1, 1))]


class Listing(BaseModel):
    queue: Queue = "all"
    page: int = Field(0, ge=0, le=10_000)
    type: str | None = Field(None, max_length=100)  # of the requests in their queue
    q: str = Field("", max_length=500)
    since: Day | None = None
    until: Day | None = None
    agent: str | None = Field(None, max_length=100)
    outcome: Outcome | None = None
    flag: Literal["guardrail", "error"] | None = None
    figure: str | None = Field(None, max_length=200)  # of the dashboard, which takes only the days with it
    rating: Literal["solved", "unsolved"] | None = None
    # These two narrow a queue as well as a search.
    tag: str | None = Field(None, max_length=100)
    assignee: str | None = Field(None, max_length=100)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A figure's list is never narrowed, since its heading counts all of it."""
        return {
            name: value
            for name, value in given.items()
            if value and not (given.get("figure") and name in ("tag", "assignee"))
        }

    @property
    def filters(self) -> dict[str, Any]:
        return self.model_dump(exclude={"queue", "page", "type", "q", "tag", "assignee"}, exclude_none=True)

    @property
    def narrowed_by(self) -> dict[str, str]:
        return self.model_dump(include={"tag", "assignee"}, exclude_none=True)

    @property
    def narrowing(self) -> Narrowing:
        return Narrowing(self.tag and tag_of(self.tag), "" if self.assignee == NOBODY else self.assignee)

    @property
    def is_search(self) -> bool:
        return bool(self.q.strip() or self.filters)

    def query_string(self, **changes: object) -> str:
        return urlencode(self.model_dump(exclude_defaults=True) | changes)

    def query(self, zone: tzinfo) -> Query:
        return Query(
            text=self.q,
            facets=[
                *(
                    f"{name}={value}"
                    for name, value in self.filters.items()
                    if name not in ("since", "until")
                ),
                *self.narrowing.facets,
            ],
            since=datetime.combine(self.since, time(), zone) if self.since else None,
            before=datetime.combine(self.until + timedelta(days=1), time(), zone) if self.until else None,
        )


ListContext = Callable[[str], Awaitable[dict[str, Any]]]


async def _inbox_list(
    listing: Annotated[Listing, params.Query()],
    staff: Staff,
    totals: Use[Totals],
    inbox: Use[Inbox],
    config: Use[Config],
    headings: FigureHeadings,
) -> ListContext:
    """Gives what the list's template needs, with one conversation open. A stream asks again and again."""

    async def context(open_id: str) -> dict[str, Any]:
        returns = await inbox.returns_found(listing.q, listing.page) if listing.q.strip() else []
        if listing.queue == "returns" and listing.q.strip():
            rows, returns = returns or await inbox.returns_from(listing.q, listing.page), []
        elif listing.figure and listing.since and listing.until:
            ids = await totals.conversations_in(
                listing.figure, listing.since, listing.until, listing.page * PAGE_SIZE, PAGE_SIZE + 1
            )
            rows = await inbox.of_conversations(ids)
        elif listing.is_search:
            rows = await inbox.found(listing.query(config.settings.timezone), listing.page)
        else:
            rows = await inbox.rows(listing.queue, staff.name, listing.page, listing.type, listing.narrowing)
        return {
            "listing": listing,
            "open_id": open_id,
            "figure_heading": await headings.of(listing.figure, listing.since, listing.until),
            "counts": await inbox.counts(staff.name),
            "by_type": await inbox.open_by_type() if listing.queue == "requests" else {},
            "work_serial": await inbox.work_serial(),
            "rows": [
                *(() if listing.filters or listing.narrowing else returns[:PAGE_SIZE]),
                *rows[:PAGE_SIZE],
            ],
            "has_more": len(rows) > PAGE_SIZE,
        }

    return context


InboxList = Annotated[ListContext, Depends(_inbox_list)]
