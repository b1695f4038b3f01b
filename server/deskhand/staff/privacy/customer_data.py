"""What is held about one customer."""

import hashlib
from dataclasses import dataclass

from deskhand.actions.proposal import Proposal
from deskhand.conversations.log import Conversation, short_id
from deskhand.shop.orders import Order
from deskhand.staff.privacy.contacts import spellings
from deskhand.staff.privacy.identity_records import Source, is_only_a_tail
from deskhand.staff.privacy.people import Person


@dataclass(frozen=True)
class CustomerData:
    person: Person
    conversations: list[Conversation]
    mentions: list[Conversation]  # which hold a contact of theirs, and may be someone else's
    proposals: list[Proposal]
    id_is_a_contact: bool

    @property
    def orders(self) -> list[Order]:
        return self._orders("imported")

    @property
    def live_orders(self) -> list[Order]:
        return self._orders("live")

    @property
    def order_ids(self) -> set[str]:
        return {order.id for order in self.person.orders}

    @property
    def is_only_mentioned(self) -> bool:
        only_in_chats = all(each.source == "chat" for each in self.person.records)
        return only_in_chats and not (self.conversations or self.proposals)

    @property
    def contacts(self) -> list[str]:
        return [f"…{c}" if is_only_a_tail(c) else c for c in sorted(self.person.contacts, reverse=True)]

    @property
    def details(self) -> set[str]:
        addresses = [*(o.address for o in self.person.orders), *(p.request.address for p in self.proposals)]
        fields = [
            *(o.address_fields for o in self.person.orders),
            *(p.request.address_fields for p in self.proposals),
        ]
        addresses += [text for each in fields if each for text in each.personal()]
        contacts = (form for contact in self.person.contacts for form in spellings(contact))
        return {*self.person.names, *contacts, *filter(None, addresses)}

    @property
    def reference(self) -> str:
        """For the audit log, which outlives an erasure and so names no contact."""
        if self.person.id and not self.id_is_a_contact:
            return self.person.id
        records = [*self.order_ids, *(p.id for p in self.proposals)]
        return min(records or map(short_id, self.person.chats), default="")

    @property
    def handle(self) -> str:
        """Tells a form's customer from the others that the same search finds."""
        whose = f"id {self.person.id}" if self.person.id else f"record {self.reference}"
        return hashlib.sha256(whose.encode()).hexdigest()[:16]

    def _orders(self, source: Source) -> list[Order]:
        orders = (each.order for each in self.person.records if each.source == source and each.order)
        return sorted(orders, key=lambda order: order.id)
