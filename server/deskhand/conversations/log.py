"""Starting, reading, adding to and erasing conversations."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, Self

from pydantic import BaseModel, Json, model_validator

from deskhand.conversations import scripts
from deskhand.conversations.events import (
    BaseEvent,
    CustomerMessage,
    Escalated,
    Event,
    LinkEnded,
    Rated,
    StillWaiting,
    load_event,
)
from deskhand.conversations.scripts import (
    ALL_PARTS,
    DESK_CHANNEL,
    GROUP,
    LINK_PREFIX,
    OWNED_PREFIX,
    TERM_PREFIX,
    UNCOUNTED,
    UNINDEXED,
    part,
)
from deskhand.errors import Forbidden, NotFound
from deskhand.languages import Language, language_of, translate
from deskhand.pacing import paced
from deskhand.shop.identity import Customer
from deskhand.store import Store, Transaction

Status = Literal["assistant", "waiting", "staff", "resolved"]

# Every visit to the front page starts a conversation, and most are never written in.
_UNUSED_LIFETIME = timedelta(days=7)
_PAGE = 500


class Conversation(BaseModel):
    id: str
    link: str  # the secret in the customer's URL: the id, until they reset it
    language: Language
    status: Status = "assistant"
    owner: Json[Customer] | None = None
    assignee: str | None = None
    preview: str = ""  # the start of the customer's latest message
    preview_verified: bool = True
    solved: bool | None = None
    active_at: datetime | None = None
    waiting_since: datetime | None = None

    @model_validator(mode="after")
    def _mark_preview(self) -> Self:
        """Here, because every list and export shows the preview under the owner's name."""
        if self.owner and not self.preview_verified:
            self.preview = translate(self.language, "unverified.preview", text=self.preview)
        return self


class Message(BaseModel):
    """A customer's message that waits for its turn, with the identity that came with it."""

    id: str = ""
    text: str
    customer: Customer | None
    language: Language  # of the page or program that sent it
    from_link_holder: bool = False  # the conversation has an owner, and this came without their proof


_CLAIM = f"""
if redis.call('HSETNX', state, 'owner', ARGV[1]) == 1 then
  redis.call('ZADD', '{OWNED_PREFIX}' .. ARGV[2], now(), conversation)
  if redis.call('EXISTS', log) == 1 then touch() end
end
return redis.call('HGET', state, 'owner')
"""

_POST = """
local client_id, event, message, preview, verified, language = unpack(ARGV)
local id = redis.call('HGET', client_ids, client_id)
if id then return id end
id = append(event)
redis.call('HSET', client_ids, client_id, id)
redis.call('HSET', state, 'preview', preview, 'preview_verified', verified)
if language ~= '' then redis.call('HSET', state, 'language', language) end
local status = redis.call('HGET', state, 'status')
if status == 'resolved' then redis.call('HSET', state, 'status', 'assistant') end
if status ~= 'staff' then
  redis.call('RPUSH', inbox, id .. ' ' .. message)
  -- One queue entry per conversation is what keeps its turns one at a time.
  if redis.call('HEXISTS', state, 'entry') == 0 then
    redis.call('HSET', state, 'entry', redis.call('XADD', queue, '*', 'conversation', conversation))
  end
end
await_staff()
touch()
return id
"""

ESCALATE = """
local status = redis.call('HGET', state, 'status')
if status == 'assistant' or status == 'resolved' then
  redis.call('HSET', state, 'status', 'waiting')
  await_staff()
  if cjson.decode(ARGV[1]).back_at then redis.call('HSET', state, 'told', 'closed') end
  append(ARGV[1])
  touch()
end
return 1
"""

_REASSURE = """
local told = redis.call('HGET', state, 'told')
if not redis.call('ZSCORE', waiting, conversation) or told == 'closed' or told == ARGV[1] then return end
redis.call('HSET', state, 'told', ARGV[1])
append(ARGV[2])
"""

_ADD = """
if #ARGV > 1 then redis.call('HSET', state, unpack(ARGV, 2)) end
local id = append(ARGV[1])
touch()
return id
"""

_RESET_LINK = f"""
redis.call('DEL', '{LINK_PREFIX}' .. redis.call('HGET', state, 'link'))
redis.call('SET', '{LINK_PREFIX}' .. ARGV[1], conversation)
redis.call('HSET', state, 'link', ARGV[1])
append(ARGV[2])
touch()
return 1
"""

_DROP_TERMS = f"""
for _, term in ipairs(redis.call('SPOP', terms, {_PAGE})) do
  redis.call('ZREM', '{TERM_PREFIX}' .. term, conversation)
end
return redis.call('SCARD', terms)
"""

_ERASE = f"""
append(ARGV[1])
local link, entry, owner = unpack(redis.call('HMGET', state, 'link', 'entry', 'owner'))
if entry then
  redis.call('XACK', queue, '{GROUP}', entry)
  redis.call('XDEL', queue, entry)
end
if owner then redis.call('ZREM', '{OWNED_PREFIX}' .. cjson.decode(owner).id, conversation) end
for _, term in ipairs(redis.call('SMEMBERS', terms)) do
  redis.call('ZREM', '{TERM_PREFIX}' .. term, conversation)
end
assign('')
stop_waiting()
redis.call('ZREM', recent, conversation)
redis.call('SREM', '{UNINDEXED}', conversation)
redis.call('SREM', '{UNCOUNTED}', conversation)
redis.call('DEL', '{LINK_PREFIX}' .. link, {ALL_PARTS})
redis.call('PUBLISH', '{DESK_CHANNEL}', conversation)
"""


@dataclass(frozen=True)
class Conversations:
    store: Store

    async def start(self, language: Language, owner: Customer | None = None) -> Conversation:
        conversation_id = secrets.token_hex(16)
        fields = {"link": conversation_id, "language": language, "status": "assistant"}
        async with self.store.pipeline() as pipe:
            state = part(conversation_id, "state")
            await pipe.hset(state, mapping=fields).expire(state, _UNUSED_LIFETIME).execute()
        return await self.enter(conversation_id, owner)

    async def get(self, conversation_id: str) -> Conversation:
        if re.fullmatch(r"[0-9a-f]{32}", conversation_id) and (
            found := await self.several([conversation_id])
        ):
            return found[conversation_id]
        raise NotFound("unknown_conversation")

    async def several(self, ids: Sequence[str]) -> dict[str, Conversation]:
        """In the order given, less those that are gone."""
        async with self.store.pipeline(transaction=False) as pipe:
            for conversation_id in ids:
                pipe.hgetall(part(conversation_id, "state"))
            states = zip(ids, await pipe.execute(), strict=True)
        return {id_: Conversation.model_validate({"id": id_, **state}) for id_, state in states if state}

    async def of_customer(self, customer_id: str, count: int = 0) -> list[Conversation]:
        """Newest first."""
        return list(
            (
                await self.several(await self.store.zrevrange(OWNED_PREFIX + customer_id, 0, count - 1))
            ).values()
        )

    async def enter(self, link: str, customer: Customer | None) -> Conversation:
        """The first verified customer to enter owns the conversation, and any other is refused."""
        conversation = await self.get(await self.store.get(LINK_PREFIX + link) or link)
        if conversation.link != link:
            raise NotFound("unknown_conversation")
        if customer is None:
            return conversation
        owner = conversation.owner or Customer.model_validate_json(
            await scripts.change(self.store, _CLAIM, conversation.id, customer.model_dump_json(), customer.id)
        )
        if not owner.is_same(customer):
            raise Forbidden("other_customer")
        return conversation.model_copy(update={"owner": owner})

    async def events(self, conversation_id: str, after: str = "0", count: int | None = None) -> list[Event]:
        """In pages, since a log has no limit and the store serves one command at a time."""
        log: list[Event] = []
        while True:
            page = _PAGE if count is None else min(_PAGE, count - len(log))
            entries = await self.store.xrange(part(conversation_id, "log"), min=f"({after}", count=page)
            log += [load_event(event_id, fields["event"]) async for event_id, fields in paced(entries)]
            if len(entries) < page or len(log) == count:
                return log
            after = log[-1].id

    async def post(self, conversation_id: str, message: Message, client_id: str) -> str:
        """Log a customer's message and queue its turn. A repeated `client_id` adds nothing."""
        return str(await scripts.change(self.store, _POST, conversation_id, *_posted(message, client_id)))

    async def ask_for_person(self, conversation_id: str, back_at: datetime | None) -> None:
        event = Escalated(cause="button", back_at=back_at)
        await scripts.change(self.store, ESCALATE, conversation_id, event.stored())

    async def reassure(self, ids: Sequence[str], back_at: datetime | None) -> None:
        event = StillWaiting(back_at=back_at).stored()
        async with self.store.pipeline(transaction=False) as pipe:
            for conversation_id in ids:
                scripts.run(pipe, _REASSURE, conversation_id, "closed" if back_at else "busy", event)
            await pipe.execute()

    async def add(self, conversation_id: str, event: BaseEvent) -> str:
        """For what the customer does beside writing, which starts no turn."""
        noted = ("solved", int(event.solved)) if isinstance(event, Rated) else ()
        return str(await scripts.change(self.store, _ADD, conversation_id, event.stored(), *noted))

    async def reset_link(self, conversation_id: str) -> str:
        link = secrets.token_hex(16)
        await scripts.change(self.store, _RESET_LINK, conversation_id, link, LinkEnded().stored())
        return link

    async def erase(self, conversation_id: str) -> None:
        """Its log, trace, photos, queued turn and search terms. Open pages are told to leave."""
        while await scripts.run(self.store, _DROP_TERMS, conversation_id):
            pass  # a long log has too many for one command
        await scripts.run(self.store, _ERASE, conversation_id, LinkEnded().stored())


def append_within(transaction: Transaction, conversation_id: str, event: BaseEvent) -> None:
    """Log an event together with the change that it tells of."""
    scripts.run(transaction, _ADD, conversation_id, event.stored())


def post_within(transaction: Transaction, conversation_id: str, message: Message, client_id: str) -> None:
    scripts.run(transaction, _POST, conversation_id, *_posted(message, client_id))


def _posted(message: Message, client_id: str) -> tuple[str, ...]:
    sender = message.customer
    event = CustomerMessage(
        text=message.text,
        client_id=client_id,
        customer_id=sender.id if sender else None,
        order_id=sender.order_id if sender else None,
        unverified=message.from_link_holder or None,
    )
    queued, language = message.model_dump_json(exclude={"id"}), language_of(message.text) or ""
    return (
        f"customer {client_id}",
        event.stored(),
        queued,
        message.text[:120],
        "1" if sender else "0",
        language,
    )
