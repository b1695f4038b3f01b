"""Starting, reading, adding to and erasing conversations."""

import base64
import json
import re
import secrets
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Self

from pydantic import BaseModel, Json, model_validator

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
from deskhand.conversations.questions import Answer
from deskhand.errors import Conflict, Forbidden, NotFound
from deskhand.languages import Language, language_of, translate
from deskhand.pacing import paced
from deskhand.shop.identity import Customer
from deskhand.store import Store, Transaction, keys
from deskhand.store.key_declaration import Key
from deskhand.store.lua import Script

Status = Literal["assistant", "waiting", "staff", "resolved"]

_PAGE = 500


class Conversation(BaseModel):
    id: str
    link: str  # the secret in the customer's URL: the id, until they reset it
    language: Language
    status: Status = "assistant"
    owner: Json[Customer] | None = None
    # Who proved an order here and is not the owner: for one turn of the API, or before signing in.
    guests: Json[tuple[Customer, ...]] = ()
    claims: int = 0  # how often those two have changed
    assignee: str | None = None
    preview: str = ""  # the start of the customer's latest message
    preview_verified: bool = True
    solved: bool | None = None
    active_at: datetime | None = None
    waiting_since: datetime | None = None
    topic: str | None = None  # for which it went to staff at once, such as an injury
    snoozed_until: datetime | None = None
    tags: Json[tuple[str, ...]] = ()

    @model_validator(mode="after")
    def _mark_preview(self) -> Self:
        """Here, because every list and export shows the preview under the owner's name."""
        if self.owner and not self.preview_verified:
            self.preview = translate(self.language, "unverified.preview", text=self.preview)
        return self

    def is_open_to(self, customer: Customer) -> bool:
        return all(each.is_same(customer) for each in ([self.owner] if self.owner else self.guests))


class Message(BaseModel):
    """A customer's message that waits for its turn, with the identity that came with it."""

    id: str = ""
    text: str  # empty for a photo or a file
    is_file: bool = False
    customer: Customer | None
    language: Language  # of the page or program that sent it
    from_link_holder: bool = False  # the conversation has an owner, and this came without their proof
    answer: Answer | None = None
    failed_proof: bool = False  # it gave an order's number and a contact, and they did not match
    leaves_contact: bool = False  # its sender waits for staff, and a contact in it is kept for them
    one_turn: bool = False  # its sender proved an order in it, and has nothing to prove it with again
    whole: str | None = None  # the text unmasked, where it may fill a field. It is never logged
    browser: str | None = None
    repeated: bool = False
    request: str | None = None  # what was written earlier, where this message only gives the proof for it


_CLAIM = Script(__file__, "claim")
_POST = Script(__file__, "post")
_ESCALATE = Script(__file__, "escalate")
_REASSURE = Script(__file__, "reassure")
_ADD = Script(__file__, "add")
_RESET_LINK = Script(__file__, "reset_link")
_DROP_TERMS = Script(__file__, "drop_terms")
_ERASE = Script(__file__, "erase")
_SET_FIELD = Script(__file__, "set_field")


@dataclass(frozen=True)
class Conversations:
    store: Store

    async def start(self, language: Language, owner: Customer | None = None) -> Conversation:
        conversation_id = secrets.token_hex(16)
        fields = {"link": conversation_id, "language": language, "status": "assistant"}
        async with self.store.pipeline() as pipe:
            state = keys.STATE(conversation_id)
            await pipe.hset(state, mapping=fields).expire(state, keys.STATE.lifetime).execute()
        return await self.enter(conversation_id, owner)

    async def get(self, conversation_id: str) -> Conversation:
        is_an_id = re.fullmatch(r"[0-9a-f]{32}", conversation_id)
        if is_an_id and (found := await self.several([conversation_id])):
            return found[conversation_id]
        raise NotFound("unknown_conversation")

    async def several(self, ids: Sequence[str]) -> dict[str, Conversation]:
        """In the order given, less those that are gone."""
        async with self.store.pipeline(transaction=False) as pipe:
            for conversation_id in ids:
                pipe.hgetall(keys.STATE(conversation_id))
            states = zip(ids, await pipe.execute(), strict=True)
        return {id_: Conversation.model_validate({"id": id_, **state}) for id_, state in states if state}

    async def of_customer(self, customer_id: str, count: int = 0) -> list[Conversation]:
        """Newest first."""
        ids = await self.store.zrevrange(keys.CONVERSATIONS_OF(customer_id), 0, count - 1)
        return list((await self.several(ids)).values())

    async def enter(self, link: str, customer: Customer | None) -> Conversation:
        """The first verified customer to enter owns the conversation, and any other is refused."""
        conversation = await self.get(await self.store.get(keys.LINK(link)) or link)
        if conversation.link != link:
            raise NotFound("unknown_conversation")
        if customer is None:
            return conversation
        if not conversation.is_open_to(customer):
            raise Forbidden("other_customer")
        if conversation.owner or await self.claim(conversation, customer, conversation.guests):
            return conversation.model_copy(update={"owner": conversation.owner or customer})
        return await self.enter(link, customer)

    async def enter_for_a_turn(self, conversation_id: str, guest: Customer) -> bool:
        """Makes nobody the owner. But a stranger can no longer become it, and so read that turn unmasked."""
        while True:
            conversation = await self.get(conversation_id)
            if conversation.owner:
                return conversation.owner.is_same(guest)
            known = conversation.guests
            if any(map(guest.is_same, known)) or await self.claim(conversation, None, [*known, guest]):
                return True

    async def claim(self, as_read: Conversation, owner: Customer | None, guests: Sequence[Customer]) -> bool:
        """False if its owner or guests have changed since it was read."""
        listed, named = json.dumps([g.model_dump() for g in guests]), owner.model_dump_json() if owner else ""
        return await change(self.store, _CLAIM, as_read.id, as_read.claims, listed, named) == "1"

    async def events(self, conversation_id: str, after: str = "0", count: int | None = None) -> list[Event]:
        """In pages, since a log has no limit and the store serves one command at a time."""
        log: list[Event] = []
        while True:
            page = _PAGE if count is None else min(_PAGE, count - len(log))
            entries = await self.store.xrange(keys.LOG(conversation_id), min=f"({after}", count=page)
            log += [load_event(event_id, fields["event"]) async for event_id, fields in paced(entries)]
            if len(entries) < page or len(log) == count:
                return log
            after = log[-1].id

    async def model_call(self, conversation_id: str, call_id: str) -> dict[str, Any]:
        """Its input and output."""
        if record := await self.store.hget(keys.MODEL_CALLS(conversation_id), call_id):
            return dict(json.loads(zlib.decompress(base64.b64decode(record))))
        raise NotFound("unknown_page")

    async def post(
        self, conversation_id: str, message: Message, client_id: str, question_id: str | None = None
    ) -> str:
        """Log a customer's message and queue its turn. A repeated `client_id` adds nothing.

        Of two that race to answer one question, the second is refused.
        """
        posted = await change(self.store, _POST, conversation_id, *_posted(message, client_id, question_id))
        if posted == "answered":
            raise Conflict("question_closed")
        return posted

    async def post_answer(self, conversation_id: str, message: Message) -> str:
        assert message.answer
        question_id = message.answer.question_id
        return await self.post(conversation_id, message, f"answer {question_id}", question_id)

    async def ask_for_person(self, conversation_id: str, back_at: datetime | None) -> None:
        event = Escalated(cause="button", back_at=back_at)
        await change(self.store, _ESCALATE, conversation_id, event.stored())

    async def reassure(self, ids: Sequence[str], back_at: datetime | None) -> None:
        event = StillWaiting(back_at=back_at).stored()
        async with self.store.pipeline(transaction=False) as pipe:
            for conversation_id in ids:
                _REASSURE(pipe, conversation_id, "closed" if back_at else "busy", event)
            await pipe.execute()

    async def add(self, conversation_id: str, event: BaseEvent) -> str:
        """For what the customer does beside writing, which starts no turn."""
        noted = ("solved", int(event.solved)) if isinstance(event, Rated) else ()
        return await change(self.store, _ADD, conversation_id, event.stored(), *noted)

    async def reset_link(self, conversation_id: str) -> str:
        link = secrets.token_hex(16)
        await change(self.store, _RESET_LINK, conversation_id, link, LinkEnded().stored())
        return link

    async def erase(self, conversation_id: str) -> None:
        """Its log, trace, photos, queued turn and search terms. Open pages are told to leave."""
        while await _DROP_TERMS(self.store, conversation_id, _PAGE):
            pass  # a long log has too many for one command
        own_keys = [key(conversation_id) for key in keys.TABLE.personal("conversation", "delete")]
        lists = keys.TABLE.personal("conversation", "unlist")
        await _ERASE(
            self.store, conversation_id, LinkEnded().stored(), json.dumps(own_keys), json.dumps(lists)
        )


def short_id(conversation_id: str) -> str:
    """For logs and exports: the whole id is the customer's secret link. The desk's search finds this one."""
    return conversation_id[:8]


def packed(model_call: str) -> str:
    """Model calls are most of what a conversation holds, so they are compressed."""
    return base64.b64encode(zlib.compress(model_call.encode(errors="replace"), 3)).decode()


async def change(store: Store, script: Script, conversation_id: str, *arguments: str | int) -> str:
    """Runs a script that always returns something, for someone who should hear if it did not run."""
    if (result := await script(store, conversation_id, *arguments)) is None:
        raise NotFound("unknown_conversation")
    return str(result)


async def set_once(store: Store, conversation_id: str, key: Key, field: str, value: str | int) -> str | None:
    """Sets a field in one of a conversation's hashes. Returns the value that stands, or None once erased."""
    stands: str | None = await _SET_FIELD(store, conversation_id, key(conversation_id), field, value)
    return stands


def append_within(transaction: Transaction, conversation_id: str, event: BaseEvent) -> None:
    """Log an event together with the change that it tells of."""
    _ADD(transaction, conversation_id, event.stored())


def post_within(transaction: Transaction, conversation_id: str, message: Message, client_id: str) -> None:
    _POST(transaction, conversation_id, *_posted(message, client_id))


def _posted(message: Message, client_id: str, question_id: str | None = None) -> tuple[str, ...]:
    sender = message.customer
    event = CustomerMessage(
        text=message.text,
        client_id=client_id,
        customer_id=sender.id if sender else None,
        order_id=sender.order_id if sender else None,
        unverified=message.from_link_holder or None,
        question_id=question_id,
        browser=message.browser,
        repeated=message.repeated or None,
    )
    to_answer = f"{message.request}\n{message.text}" if message.request else message.text
    queued = message.model_copy(update={"text": to_answer}).model_dump_json(exclude={"id"})
    language = "" if message.answer else language_of(to_answer) or ""  # labels hold products' names
    return (
        f"answer {question_id}" if question_id else f"customer {client_id}",
        event.stored(),
        queued,
        to_answer[:120],  # or a proof alone would be listed as "••••"
        "1" if sender else "0",
        language,
    )
