"""Whom the store's conversations and proposals name.

It reads all of them, in batches. An index would miss what was stored before it, and be one more copy of
everyone's contacts.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from pydantic import BaseModel

from deskhand.conversations import events
from deskhand.conversations.events import Event, load_event
from deskhand.pacing import paced
from deskhand.shop.identity import Customer
from deskhand.shop.orders import Order
from deskhand.staff.privacy.contacts import Contact, contacts_in, tail
from deskhand.store import Store, keys
from deskhand.store.lua import Script
from deskhand.store.scanning import BATCH, names_of

_LOGS_AT_ONCE = 100
_EVENTS_AT_ONCE = 50

_READ = Script(__file__, "read_contacts")


@dataclass
class Chat:
    id: str
    owner: Customer | None
    guests: set[Customer] = field(default_factory=set)  # who proved an order in it, if it has no owner
    left: set[Contact] = field(default_factory=set)  # in the form, by its owner if it has one
    typed: set[Contact] = field(default_factory=set)  # by the visitor
    mentioned: set[Contact] = field(default_factory=set)  # by anyone


class _Proposer(BaseModel):
    customer: Customer


class ContactScan:
    def __init__(self) -> None:
        self.customers: set[Customer] = set()  # as each token and pass described them
        self.cards: set[Order] = set()  # as they were then, with contacts and addresses that are gone since
        self.chats_of: defaultdict[str, list[Chat]] = defaultdict(list)  # by their owner's id
        self.chats_with: defaultdict[str, list[Chat]] = defaultdict(list)  # by the tail of a contact in them

    async def read(self, store: Store) -> None:
        async for names in names_of(store, keys.PROPOSAL):
            records = filter(None, await store.mget(names))
            async for record in paced(records):
                self.customers.add(_Proposer.model_validate_json(record).customer)
        states = {name async for names in names_of(store, keys.STATE) for name in names}
        ids = [keys.STATE.part(name, "conversation") for name in states]
        for start in range(0, len(ids), _LOGS_AT_ONCE):
            batch = ids[start : start + _LOGS_AT_ONCE]
            async with store.pipeline(transaction=False) as pipe:
                for conversation_id in batch:
                    _READ(pipe, conversation_id, "0", _EVENTS_AT_ONCE)
                replies = await pipe.execute()
            async for conversation_id, reply in paced(zip(batch, replies, strict=True)):
                if reply:
                    await self._add(store, conversation_id, *reply)

    async def _add(
        self, store: Store, conversation_id: str, owner: str | None, log: list[str], more_after: str | None
    ) -> None:
        while more_after and (reply := await _READ(store, conversation_id, more_after, BATCH)):
            owner, later, more_after = reply
            log += later
        chat = Chat(conversation_id, Customer.model_validate_json(owner) if owner else None)
        endings: set[str] = set()
        async for stored in paced(log):
            contacts = self._note(chat, load_event("0", stored))
            chat.mentioned |= contacts
            for ending in set(map(tail, contacts)) - endings:
                endings.add(ending)
                self.chats_with[ending].append(chat)
        for customer in [chat.owner] if chat.owner else chat.guests:
            self.customers.add(customer)
            self.chats_of[customer.id].append(chat)

    def _note(self, chat: Chat, event: Event) -> set[Contact]:
        """Returns the contacts that the event mentions."""
        contacts: set[Contact] = set()
        match event:
            case events.OrdersShown():
                self.cards.update(event.orders)
            case events.ContactLeft():
                contacts.update(contacts_in(event.contact))
                if event.customer_id or not chat.owner:
                    chat.left = contacts | (set() if event.corrects else chat.left)
            case events.CustomerMessage():
                contacts.update(contacts_in(event.text))
                chat.typed |= contacts
                if event.customer_id and not chat.owner:
                    chat.guests.add(Customer(id=event.customer_id, order_id=event.order_id))
            case events.Rated():
                contacts.update(contacts_in(event.comment or ""))
                chat.typed |= contacts
            case events.StaffMessage() | events.Note():
                contacts.update(contacts_in(event.text))
        return contacts
