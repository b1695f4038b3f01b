"""Who an id, an email or a phone leads to, and which records are theirs."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from deskhand.shop.identity import GUEST_PREFIX, Customer
from deskhand.shop.orders import Buyer, Order
from deskhand.shop.ownership import guest_id, guest_id_of, person_with
from deskhand.staff.privacy.contact_scan import Chat, ContactScan
from deskhand.staff.privacy.contacts import Contact, contact_of, is_among, is_email, spellings, tail
from deskhand.staff.privacy.identity_records import IdentityRecord, IdentityRecords, is_only_a_tail


@dataclass
class Person:
    id: str | None
    records: list[IdentityRecord] = field(default_factory=list)
    passes: set[Customer] = field(default_factory=set)
    chats: set[str] = field(default_factory=set)
    mentions: set[str] = field(default_factory=set)  # chats that hold a contact of theirs and are not theirs

    @property
    def names(self) -> set[str]:
        return {each.name for each in self.records if each.name} | {p.name for p in self.passes if p.name}

    @property
    def contacts(self) -> set[Contact]:
        contacts = {contact for each in self.records for contact in each.contacts}
        return contacts - {tail(contact) for contact in contacts if tail(contact) != contact}

    @property
    def orders(self) -> list[Order]:
        """In every state that they were seen in."""
        return [each.order for each in self.records if each.order]

    @property
    def ids(self) -> set[str]:
        return {guest.id for guest in self.passes} | ({self.id} if self.id else set())

    def is_named(self, name: str | None) -> bool | None:
        """None where that cannot be told."""
        if not (name and self.names):
            return None
        return name.casefold().split() in (known.casefold().split() for known in self.names)

    def is_seen_in(self, other: IdentityRecord) -> bool:
        if other.id:
            return other.id == self.id
        named, contacts = self.is_named(other.name), self.contacts
        if other.order and named is not False and any(order.id == other.order.id for order in self.orders):
            return True
        if other.source == "index":  # a contact that they gave up may be someone else's now
            return False
        # Nor does one that only the index remembers tell whose another order is, where the names differ.
        known = {
            c for each in self.records if each.source != "index" or named is not False for c in each.contacts
        }
        shared = [contact for contact in other.contacts if is_among(contact, known)]
        if any(map(is_email, other.contacts)) and any(map(is_email, contacts)):
            # A gift has its recipient's name and phone, so beside another email those prove nothing.
            own = {c for each in self.records for c in each.contacts - each.other_phones}
            shared = [c for c in shared if c not in other.other_phones and is_among(c, own)]
        if any(map(is_email, shared)) or (shared and named):
            return True
        # A household shares a phone. Another name or email is a sign of that; against a token it takes both.
        signed = [contact for each in self.records if each.source == "token" for contact in each.contacts]
        differences = (named is False) + (any(map(is_email, other.contacts)) and any(map(is_email, contacts)))
        return any(differences < 1 + is_among(phone, signed) for phone in shared)


class People:
    def __init__(self, scan: ContactScan, records: IdentityRecords) -> None:
        self._scan = scan
        self._records = records
        self._passes = [customer for customer in scan.customers if customer.order_id]

    async def find(self, typed: str) -> list[Person]:
        """The one with that id comes first."""
        people = await self._with_id(typed)
        if contact := contact_of(typed):
            people += [person for person in await self._with_contact(contact) if person.id != typed]
        for person in people:
            self._add_passes(person)
            self._add_chats(person)
        return [person for person in people if person.chats or person.records or person.passes]

    async def _with_id(self, typed: str) -> list[Person]:
        if not typed.startswith(GUEST_PREFIX):
            return [await self._gather(Person(typed))]
        passes = {guest for guest in self._passes if guest.id == typed}
        await self._records.look_up([], {guest.order_id or "" for guest in passes})
        seen = self._records.with_clues(("order", guest.order_id or "") for guest in passes)
        people = await self._seen_in([each for each in seen if typed in _guest_ids([each])])
        return people or [Person(None, passes=passes)]

    async def _with_contact(self, contact: Contact) -> list[Person]:
        await self._records.look_up([IdentityRecord("chat", contacts=frozenset([contact]))])
        seen = self._having(contact)
        if people := await self._seen_in([each for each in seen if each.is_current] or seen):
            return people
        # Anyone can leave any contact, so that counts only where no order or token has it.
        chats = self._scan.chats_with.get(tail(contact), [])
        for owner in {chat.owner.id for chat in chats if chat.owner and is_among(contact, chat.left)}:
            people += await self._with_id(owner)
        mentions = [chat for chat in chats if is_among(contact, chat.mentioned)]
        if any(_is_visitors(chat, contact) for chat in mentions) or (mentions and not people):
            people.append(Person(None, [IdentityRecord("chat", contacts=frozenset([contact]))]))
        return people

    async def _seen_in(self, seen: list[IdentityRecord]) -> list[Person]:
        await self._records.look_up(seen)
        # An order without a customer id may be by someone who has one.
        near = self._records.with_clues(clue for each in seen for clue in each.clues())
        people = [await self._gather(Person(id_)) for id_ in sorted({each.id for each in near if each.id})]
        people = [person for person in people if set(seen) & set(person.records)]
        for each in sorted(seen, key=lambda each: (-len(each.contacts), each.order.id if each.order else "")):
            if not any(each in person.records for person in people):
                people.append(await self._gather(Person(None, [each])))
        return people

    async def _gather(self, person: Person) -> Person:
        own_id = IdentityRecord("token", person.id)
        while True:
            known = [own_id, *person.records]
            await self._records.look_up(known)
            count = len(person.records)
            near = self._records.with_clues(clue for each in known for clue in each.clues())
            # Those with the id go first, to tell a relative's order from theirs.
            near.sort(key=lambda each: (not each.id, -len(each.contacts)))
            for each in (each for each in near if each not in known):
                if person.is_seen_in(each):
                    person.records.append(each)
            if len(person.records) == count:
                return person

    def _having(self, contact: Contact) -> list[IdentityRecord]:
        return [
            each
            for each in self._records.with_clues([("contact", tail(contact))])
            if is_among(contact, each.contacts) or (each.source == "index" and tail(contact) in each.contacts)
        ]

    def _is_anothers(self, contact: Contact, person: Person) -> bool:
        alike = self._records.with_clues([("contact", contact)]) if is_only_a_tail(contact) else None
        return any(each.is_current and each not in person.records for each in alike or self._having(contact))

    def _add_passes(self, person: Person) -> None:
        unshared = frozenset(c for c in person.contacts if not self._is_anothers(c, person))
        ids = _guest_ids([IdentityRecord("token", person.id, contacts=unshared)]) | set(
            map(guest_id, person.orders)
        )
        order_ids = {order.id for order in person.orders}
        for guest in self._passes:
            if guest.id not in ids and guest.order_id not in order_ids:
                continue
            seen = self._records.with_clues([("order", guest.order_id or "")])
            others = _guest_ids(each for each in seen if each not in person.records)
            others |= {guest_id_of(Buyer(id=id_)) for each in seen for id_ in each.taken_from}
            if guest.id in ids:
                is_theirs = guest.order_id in order_ids or guest.id not in others
            else:  # its id came from a contact that a later import changed
                is_theirs = guest.id not in others and person.is_named(guest.name) is not False
            if is_theirs:
                person.passes.add(guest)

    def _add_chats(self, person: Person) -> None:
        own = [
            chat
            for id_ in person.ids
            for chat in self._scan.chats_of.get(id_, ())
            if id_ == person.id or chat.owner in person.passes or not chat.guests.isdisjoint(person.passes)
        ]
        if left := frozenset(c for chat in own for c in chat.left if not self._is_anothers(c, person)):
            person.records.append(IdentityRecord("chat", person.id, contacts=left))
        person.chats = {chat.id for chat in own}
        for contact in person.contacts:
            shared = self._is_anothers(contact, person)
            for chat in self._scan.chats_with.get(tail(contact), ()):
                written = [c for c in chat.mentioned if tail(c) == tail(contact)]
                for spelled in (c for c in written if is_only_a_tail(contact) or is_among(c, [contact])):
                    signed_by_another = any(self._is_anothers(c, person) for c in chat.left)
                    is_theirs = _is_visitors(chat, spelled) and not (shared or signed_by_another)
                    (person.chats if is_theirs else person.mentions).add(chat.id)
        person.mentions -= person.chats


def _is_visitors(chat: Chat, contact: Contact) -> bool:
    return chat.owner is None and is_among(contact, chat.left | chat.typed)


def _guest_ids(records: Iterable[IdentityRecord]) -> set[str]:
    """Every id that a pass for these could have had."""
    ids = set()
    for each in records:
        buyers = [person_with(form) for contact in each.contacts for form in spellings(contact)]
        ids |= set(map(guest_id_of, [*buyers, *([Buyer(id=each.id)] if each.id else [])]))
        ids |= {guest_id(each.order)} if each.order else set()
    return ids
