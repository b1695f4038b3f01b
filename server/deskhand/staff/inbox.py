"""The queues that staff work from."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Literal

from deskhand.actions.ledger import Ledger
from deskhand.actions.proposal import STUCK_AFTER, Proposal
from deskhand.actions.requests import Request, Requests
from deskhand.actions.restores import Restores
from deskhand.actions.returns.queue import expected_from, expected_returns
from deskhand.config.current import Config
from deskhand.conversations.events import ProposalStatus
from deskhand.conversations.log import Conversation, Conversations
from deskhand.conversations.search import Query, Search
from deskhand.conversations.tags import tag_of
from deskhand.shop.imported_shop import ImportedShop
from deskhand.store import keys

Queue = Literal[
    "waiting",
    "mine",
    "snoozed",
    "review",
    "returns",
    "requested",
    "requests",
    "failed",
    "unknown",
    "stuck",
    "all",
]

PAGE_SIZE = 40
_NARROWED_AT_ONCE = 500
_ORDERS_SEARCHED = 20
_OF_PROPOSALS: dict[Queue, ProposalStatus] = {name: name for name in ("requested", "failed", "unknown")}


@dataclass(frozen=True)
class Row:
    conversation: Conversation | None  # a proposal outlives its conversation
    since: datetime
    proposal: Proposal | None = None
    request: Request | None = None
    overdue: bool = False


@dataclass(frozen=True)
class Narrowing:
    """Which rows of a queue to keep."""

    tag: str | None = None
    assignee: str | None = None  # empty for nobody

    def __bool__(self) -> bool:
        return self != Narrowing()

    def keeps(self, row: Row) -> bool:
        c = row.conversation
        return bool(c and self.tag in (None, *c.tags) and self.assignee in (None, c.assignee or ""))

    @property
    def facets(self) -> list[str]:
        return [f"{name}={value}" for name, value in vars(self).items() if value is not None]


@dataclass(frozen=True)
class Inbox:
    conversations: Conversations
    ledger: Ledger
    requests: Requests
    search: Search
    config: Config
    imported: ImportedShop

    async def lengths(self) -> dict[str, int]:
        """Of the queues that belong to no one person, for metrics."""
        shared = {
            str(name): n
            for name, n in (await self.counts("")).items()
            if name not in ("mine", "snoozed", "all")
        }
        return shared | {status: await self.ledger.count(status) for status in ("review", "executing")}

    async def counts(self, name: str) -> dict[str, int]:
        store, count = self.conversations.store, self.ledger.count
        return {
            "waiting": await store.zcard(keys.WAITING),
            "mine": len(await self._awake_of(name)),
            "snoozed": await store.zcard(keys.SNOOZED),
            "review": await count("review") - await store.scard(keys.ONLY_AWAITED),
            "returns": await store.hlen(keys.RETURNS),
            "requested": await count("requested"),
            "requests": await self.requests.count(),
            "failed": await count("failed"),
            "unknown": await count("unknown"),
            "stuck": await count("executing", STUCK_AFTER.total_seconds()),
            "unsettled": await store.zcard(keys.ORDERS_UNSETTLED)
            + bool(await Restores(self.ledger).unchecked()),
            "all": await store.zcard(keys.RECENT),
        }

    async def open_by_type(self) -> Counter[str]:
        return Counter(r.request_type for r in await self.requests.open() if r.request_type)

    async def work_serial(self) -> int:
        """Rises with each new piece of work, which a count would miss when another left meanwhile."""
        return int(await self.conversations.store.get(keys.NEW_WORK) or 0)

    async def rows(
        self,
        queue: Queue,
        name: str,
        page: int,
        request_type: str | None = None,
        only: Narrowing | None = None,
    ) -> list[Row]:
        """Work is listed longest wait first, and all conversations newest first. One more than a page."""
        skip, count = page * PAGE_SIZE, PAGE_SIZE + 1
        if not only:
            return await self._rows(queue, name, skip, count, request_type)
        if queue == "all":  # the only queue that grows without end
            return await self.found(Query(facets=only.facets), page)
        kept: list[Row] = []
        for start in range(0, (await self.counts(name))[queue], _NARROWED_AT_ONCE):
            kept += filter(only.keeps, await self._rows(queue, name, start, _NARROWED_AT_ONCE, request_type))
            if len(kept) >= skip + count:
                break
        return kept[skip : skip + count]

    async def _awake_of(self, name: str) -> list[str]:
        store = self.conversations.store
        ids = list(await store.smembers(keys.ASSIGNED_TO(name)))
        wakes = await store.zmscore(keys.SNOOZED, ids) if ids else []
        return [id_ for id_, time in zip(ids, wakes, strict=True) if time is None]

    async def _rows(
        self, queue: Queue, name: str, skip: int, count: int, request_type: str | None
    ) -> list[Row]:
        store = self.conversations.store
        if queue in _OF_PROPOSALS:
            return await self._proposal_rows(
                await self.ledger.in_status(_OF_PROPOSALS[queue], count, skip=skip)
            )
        if queue == "review":
            ids = await store.zdiff([keys.PROPOSALS_IN("review"), keys.ONLY_AWAITED])
            return await self._proposal_rows(await self.ledger.several(ids[skip : skip + count]))
        if queue == "returns":
            return await self._proposal_rows(await expected_returns(self.ledger, skip, count))
        if queue == "stuck":
            return await self._proposal_rows(
                await self.ledger.in_status("executing", count, STUCK_AFTER.total_seconds(), skip)
            )
        if queue == "requests":
            requests = [r for r in await self.requests.open() if request_type in (None, r.request_type)]
            requests = requests[skip : skip + count]
            found = await self.conversations.several([request.conversation_id for request in requests])
            return [Row(found.get(r.conversation_id), r.left_at, request=r) for r in requests]
        if queue == "mine":
            rows = await self.of_conversations(await self._awake_of(name))
            rows.sort(key=lambda row: (not (row.conversation and row.conversation.waiting_since), row.since))
            return rows[skip : skip + count]
        listed = {"all": keys.RECENT, "waiting": keys.WAITING, "snoozed": keys.SNOOZED}[queue]
        ids = await store.zrange(listed, skip, skip + count - 1, desc=queue == "all")
        return await self.of_conversations(ids)

    async def found(self, query: Query, page: int) -> list[Row]:
        """The text may also be a tag, or an imported order's contact, which a guest's pass lacks."""
        queries = [query]
        if text := query.text.strip():
            queries.append(replace(query, text="", facets=[*query.facets, f"tag={tag_of(text)}"]))
            orders = await self.imported.with_contact(text)
            queries += [replace(query, text=order.id) for order in orders[:_ORDERS_SEARCHED]]
        skip, end = page * PAGE_SIZE, (page + 1) * PAGE_SIZE + 1
        ids = {id_: None for each in queries for id_ in await self.search.find(each, 0, end)}
        return await self.of_conversations(list(ids)[skip:end])

    async def returns_found(self, number: str, page: int) -> list[Row]:
        return await self._proposal_rows(
            await expected_returns(self.ledger, page * PAGE_SIZE, PAGE_SIZE + 1, number)
        )

    async def returns_from(self, person: str, page: int) -> list[Row]:
        found = await expected_from(self.ledger, person)
        return await self._proposal_rows(found[page * PAGE_SIZE :][: PAGE_SIZE + 1])

    async def of_conversations(self, ids: list[str]) -> list[Row]:
        found = (await self.conversations.several(ids)).values()
        return [Row(c, c.waiting_since or c.active_at or datetime.now(UTC)) for c in found]

    async def _proposal_rows(self, proposals: list[Proposal]) -> list[Row]:
        found = await self.conversations.several([proposal.conversation_id for proposal in proposals])
        due = datetime.now(UTC) - timedelta(hours=(await self.config.current()).review_hours)
        return [
            Row(
                found.get(p.conversation_id),
                p.moved_at,
                p,
                overdue=p.status == "review" and not p.is_expected and (p.received_at or p.moved_at) < due,
            )
            for p in proposals
        ]
