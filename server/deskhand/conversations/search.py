"""Finding conversations by their words and by what happened in them.

Each term has a sorted set of conversations, by the time that they began. A search walks the smallest
of its sets until a page is full, so its cost does not grow with the store.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from deskhand.conversations import events
from deskhand.conversations.attachments import attachments_in
from deskhand.conversations.backlog import Unread, backlog
from deskhand.conversations.events import Event, position
from deskhand.conversations.log import Conversations, short_id
from deskhand.conversations.terms import readings, terms_of, terms_of_name
from deskhand.pacing import one_at_a_time, paced
from deskhand.shop.identity import Customer
from deskhand.shop.orders import Buyer
from deskhand.store import Transaction, keys
from deskhand.store.lua import Script
from deskhand.text.words import words

UNANSWERED = "flag=unanswered"
_EVERY = "=any"
# How far a conversation is indexed. Release 0.1.0 filed under fewer terms, and its mark had another name.
_MARK = "filed_to"
_REFILED_AT_ONCE = 300
_BATCH = 500
_MOST_TERMS = 30

_FILE = Script(__file__, "index_terms")
_FINISH = Script(__file__, "finish_indexing")


@dataclass(frozen=True)
class Query:
    text: str = ""
    facets: Sequence[str] = ()  # such as "agent=refund"; no word holds an equals sign
    since: datetime | None = None
    before: datetime | None = None


@dataclass(frozen=True)
class Search:
    conversations: Conversations

    async def catch_up(self) -> None:
        """Index what has been logged since the last time. Any number of processes may do so at once."""
        store = self.conversations.store
        async with one_at_a_time("indexing", id(store)):  # or each search would index the same backlog
            async for batch in backlog(store, keys.UNINDEXED, _MARK, "owner"):
                async with store.pipeline(transaction=False) as pipe:
                    async for unread in paced(batch):
                        await _index(pipe, unread)
                    await pipe.execute()

    async def index_conversations(self) -> None:
        """Also files older conversations again, latest first, and few enough that new ones do not wait."""
        store = self.conversations.store
        reached = await store.get(keys.REINDEXED) or "+inf"
        if reached != "0" and await store.exists(keys.RECENT):
            older = await store.zrevrangebyscore(keys.RECENT, f"({reached}", 0, 0, _REFILED_AT_ONCE, True)
            oldest = int(older[-1][1]) if older else 0
            if ids := await store.zrangebyscore(keys.RECENT, oldest, f"({reached}"):
                await store.sadd(keys.UNINDEXED, *ids)
            await store.set(keys.REINDEXED, oldest)
        await self.catch_up()

    async def find(self, query: Query, skip: int, count: int) -> list[str]:
        """Conversation ids, the latest to begin first."""
        await self.catch_up()
        store = self.conversations.store
        for asked in readings(query.text):
            if query.text.strip() and not asked:
                return []
            sets = [keys.TERM(term) for term in {*asked[:_MOST_TERMS], *query.facets} or {_EVERY}]
            if all((sizes := {name: await store.zcard(name) for name in sets}).values()):
                break
        smallest, *others = sorted(sets, key=sizes.__getitem__)
        newest = f"({query.before.timestamp() * 1000}" if query.before else "+inf"
        oldest = query.since.timestamp() * 1000 if query.since else "-inf"

        found: list[str] = []
        for start in range(0, sizes[smallest], _BATCH):
            ids = await store.zrevrangebyscore(smallest, newest, oldest, start, _BATCH)
            if not ids:
                break
            for other in others:
                scores = await store.zmscore(other, ids) if ids else []
                ids = [id_ for id_, score in zip(ids, scores, strict=True) if score is not None]
            found += ids
            if len(found) >= skip + count:
                break
        return found[skip : skip + count]


async def _index(pipe: Transaction, unread: Unread) -> None:
    log = unread.events
    terms = {_EVERY, *words(short_id(unread.conversation_id))}
    async for event in paced(log):
        terms.update(_terms(event))
    if unread.noted:
        owner = Customer.model_validate_json(unread.noted)
        terms.update(_of_person(owner, owner.phone), terms_of(owner.order_id or ""))
    # Only the latest rating counts.
    rated = [event for event in log if isinstance(event, events.Rated)]
    dropped = _rating(not rated[-1].solved) if rated else ""
    began = position(log[0].id if log else unread.after)[0]
    filed = list(terms - {dropped})
    for start in range(0, len(filed), _BATCH):
        if start:  # the store, and the event loop, serve others between these
            await pipe.execute()
        _FILE(pipe, unread.conversation_id, began, *filed[start : start + _BATCH])
    _FINISH(pipe, unread.conversation_id, _MARK, unread.last_id, dropped)


def found_no_article(call: events.ToolCalled) -> bool:
    return bool(json.loads(call.result or "{}").get("error") == "no_article")


def _rating(solved: bool) -> str:
    return "rating=solved" if solved else "rating=unsolved"


def _of_person(person: Customer | Buyer, *phones: str | None) -> list[str]:
    return terms_of_name(", ".join(filter(None, (person.id, person.name, person.email, *phones))))


def _terms(event: Event) -> Iterator[str]:
    match event:
        case events.CustomerMessage() | events.StaffMessage() | events.Note() | events.ReplyText():
            yield from terms_of(", ".join([event.text, *(f.name for f in attachments_in([event]).values())]))
        case events.FileAdded():
            yield from terms_of(", ".join(file.name for file in event.attachments))
        case events.ContactLeft():
            yield from terms_of(event.contact)
        case events.OrdersShown():  # a guest's pass holds no contact
            for order in event.orders:
                yield from _of_person(order.customer, *order.customer.phones)
        case events.ProposalChanged():
            parcel = event.return_parcel.tracking_number if event.return_parcel else ""
            yield from terms_of(f"{event.proposal_id}, {event.order_id}, {parcel}")
        case events.HandedOff():
            yield f"agent={event.to}"
        case events.GuardrailChecked(passed=False):
            yield "flag=guardrail"
        case events.ModelCalled(ok=False) | events.ToolCalled(ok=False) | events.FellBack():
            yield "flag=error"
        case events.ToolCalled() if found_no_article(event):
            yield UNANSWERED
        case events.Escalated():
            yield "outcome=escalated"
        case events.Rated():
            yield from (_rating(event.solved), *terms_of(event.comment or ""))
        case events.TurnEnded() if event.outcome != "superseded":
            yield from (
                f"agent={event.agent}",
                f"outcome={event.outcome}",
                *terms_of(", ".join(event.orders or ())),
            )
            if event.error:
                yield "flag=error"
