"""Each record that says who someone is: an order, a card of one, a token, a stale index entry, a chat."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, Self

import phonenumbers

from deskhand.pacing import paced
from deskhand.shop.identity import GUEST_PREFIX, Customer
from deskhand.shop.live.base import LiveShop
from deskhand.shop.orders import Buyer, Order
from deskhand.shop.ownership import index_terms, person_with
from deskhand.shop.shops import Shops
from deskhand.staff.privacy import order_index
from deskhand.staff.privacy.contact_scan import ContactScan
from deskhand.staff.privacy.contacts import (
    TAIL,
    Contact,
    contact_of,
    contacts_of,
    is_among,
    is_email,
    spellings,
    tail,
)

Source = Literal["token", "imported", "live", "card", "index", "chat"]
Clue = tuple[Literal["id", "contact", "order"], str]


@dataclass(frozen=True)
class IdentityRecord:
    source: Source
    id: str | None = None
    name: str | None = None
    contacts: frozenset[Contact] = frozenset()
    order: Order | None = None
    filed: frozenset[tuple[str, str]] = frozenset()  # its entries in the index: a term and an order's id
    other_phones: frozenset[Contact] = frozenset()  # those of its contacts that may be a gift's recipient's

    @classmethod
    def on(cls, source: Source, order: Order, terms: Iterable[str] = ()) -> Self:
        buyer, filed = order.customer, frozenset((term, order.id) for term in terms)
        own = contacts_of(buyer.email, buyer.phone)
        others = frozenset(c for phone in buyer.other_phones or () for c in contacts_of(None, phone))
        others = frozenset(contact for contact in others if not is_among(contact, own))
        return cls(source, buyer.id, buyer.name, own | others, order, filed, others)

    @property
    def is_current(self) -> bool:
        return self.source in ("token", "imported", "live")

    @property
    def taken_from(self) -> set[str]:
        """The customers whose order this was, until an import gave it to someone else."""
        if self.source != "imported" or not self.order:
            return set()
        stale = {term for term, _ in self.filed} - set(index_terms(self.order.customer))
        ids = {term for term in stale if term.startswith("id:")}
        only_renumbered = ids == stale and any(map(is_email, self.contacts))
        return set() if only_renumbered else {term.removeprefix("id:") for term in ids}

    def clues(self) -> Iterator[Clue]:
        if self.id:
            yield "id", self.id
        if self.order:
            yield "order", self.order.id
        yield from (("contact", tail(contact)) for contact in self.contacts)


class IdentityRecords:
    """Starts with what the scan found, and asks the shops for more as it is needed."""

    def __init__(self, shops: Shops) -> None:
        self._shops = shops
        self._by: defaultdict[Clue, dict[IdentityRecord, None]] = defaultdict(dict)
        self._asked: set[Buyer | str] = {Buyer()}  # buyers and orders' ids. An empty buyer is nobody
        self._imported: set[str] = set()

    async def add_scan(self, scan: ContactScan) -> None:
        async for order in paced(scan.cards):
            self._add(IdentityRecord.on("card", order))
        async for customer in paced(scan.customers):
            if not customer.order_id:
                contacts = contacts_of(customer.email, customer.phone) | self.contacts_in_id(customer.id)
                self._add(IdentityRecord("token", customer.id, customer.name, contacts))

    def with_clues(self, clues: Iterable[Clue]) -> list[IdentityRecord]:
        return list({record: None for clue in clues for record in self._by.get(clue, ())})

    def contacts_in_id(self, customer_id: str) -> frozenset[Contact]:
        """Some shops know a customer by their email or phone. Others' ids are merely long numbers."""
        contact, region = contact_of(customer_id), self._shops.imported.phone_region
        if contact and not is_email(contact):
            numbers = phonenumbers.PhoneNumberMatcher(contact, region)
            contact = contact if numbers.has_next() else None
        return frozenset(filter(None, [contact]))

    async def look_up(self, wanted: Iterable[IdentityRecord], order_ids: Iterable[str] = ()) -> None:
        """Add these orders, and those that have or once had the id or a contact of any that is wanted."""
        named = (buyer for each in wanted for buyer in (Buyer(id=each.id), *map(person_with, each.contacts)))
        buyers = [buyer for buyer in dict.fromkeys(named) if buyer not in self._asked]
        ids = set(order_ids) - self._asked
        self._asked.update(buyers, ids)
        await self._look_in_imports(buyers, ids)
        if isinstance(shop := await self._shops.current(), LiveShop):
            found = [await shop.order(order_id) for order_id in ids]
            for buyer in buyers:
                for phone in spellings(buyer.phone) if buyer.phone else [None]:
                    # Not `orders_of`, which leaves out an order with a customer id when asked by contact.
                    asked = Customer(id=buyer.id or GUEST_PREFIX, email=buyer.email, phone=phone)
                    found += await shop.candidates(asked)
            for order in filter(None, found):
                self._add(IdentityRecord.on("live", order))

    async def _look_in_imports(self, buyers: list[Buyer], ids: set[str]) -> None:
        shop = self._shops.imported
        filed = await order_index.filed_under(shop.store, (t for buyer in buyers for t in index_terms(buyer)))
        new = (ids | filed) - self._imported
        self._imported |= new
        terms = await order_index.terms_of(shop.store, new)
        for order_id in sorted(new):
            if order := await shop.order(order_id):
                self._add(IdentityRecord.on("imported", order, terms[order_id]))
                for earlier in _earlier_buyers(order, terms[order_id]):
                    self._add(earlier)

    def _add(self, record: IdentityRecord) -> None:
        for clue in record.clues():
            self._by[clue][record] = None


def is_only_a_tail(contact: Contact) -> bool:
    """The index keeps no more of a phone."""
    return not is_email(contact) and len(contact) == TAIL


def _earlier_buyers(order: Order, terms: set[str]) -> Iterator[IdentityRecord]:
    stale = terms - set(index_terms(order.customer))
    ids = {term.removeprefix("id:") for term in stale if term.startswith("id:")}
    contacts = frozenset(term.partition(":")[2] for term in stale if not term.startswith("id:"))
    filed = frozenset((term, order.id) for term in stale)
    # With another id as well, the order was someone else's, and so were those contacts.
    for earlier_id in ids:
        yield IdentityRecord("index", earlier_id, contacts=contacts, filed=filed)
    if contacts and not ids:
        yield IdentityRecord("index", order.customer.id, order.customer.name, contacts, order, filed)
