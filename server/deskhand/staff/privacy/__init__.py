"""Finding, exporting and erasing what is held about a customer, and the retention period."""

import time
from dataclasses import dataclass
from datetime import timedelta

from deskhand.actions.ledger import Ledger
from deskhand.actions.requests import Requests
from deskhand.config.current import Config
from deskhand.conversations.log import Conversations, short_id
from deskhand.conversations.photos import Photos
from deskhand.errors import Conflict, NotFound
from deskhand.shop.shops import Shops
from deskhand.staff.accounts import RETENTION
from deskhand.staff.privacy import order_index, remnants
from deskhand.staff.privacy.archive import archived
from deskhand.staff.privacy.census import Census
from deskhand.staff.privacy.contacts import spellings
from deskhand.staff.privacy.holdings import Holdings
from deskhand.staff.privacy.people import People
from deskhand.staff.privacy.sightings import Sightings
from deskhand.store import keys
from deskhand.store.audit import Audit
from deskhand.store.rewriting import rewrite_files


@dataclass(frozen=True)
class Privacy:
    conversations: Conversations
    photos: Photos
    ledger: Ledger
    requests: Requests
    shops: Shops
    config: Config
    audit: Audit

    async def find(self, typed: str) -> list[Holdings]:
        """Each customer that this id, email or phone leads to."""
        await self.shops.built_in.store_ready()
        census = Census()
        await census.take(self.conversations.store)
        sightings = Sightings(self.shops)
        await sightings.add_census(census)
        return [
            Holdings(
                person,
                list((await self.conversations.several(sorted(person.chats))).values()),
                list((await self.conversations.several(sorted(person.mentions))).values()),
                [proposal for id_ in sorted(person.ids) for proposal in await self.ledger.of_customer(id_)],
                id_is_a_contact=bool(person.id and sightings.contacts_in_id(person.id)),
            )
            for person in await People(census, sightings).find(typed.strip())
        ]

    async def export(self, typed: str, by: str, chosen: str = "") -> bytes:
        held = await self._one(typed, chosen)
        archive = await archived(held, self.conversations, self.photos)
        await self.audit.record(by, "customer_exported", held.reference)
        return archive

    async def erase_customer(self, typed: str, by: str, chosen: str = "") -> bool:
        """False if the store would not rewrite its files, where the erased text then lingers."""
        held, store = await self._one(typed, chosen), self.conversations.store
        person = held.person
        order_ids = {order.id for order in person.orders}
        # What leads to a record goes after it, so an erasure that broke off is finished by asking again.
        await self.shops.forget(person.orders)
        await remnants.mask_in_reports(store, held.details)
        await remnants.forget_in_decisions(store, order_ids)
        typed_as = {form for contact in person.contacts for form in spellings(contact)}
        await remnants.forget_counters(store, order_ids, typed_as | person.chats)
        for conversation in held.conversations:
            if not conversation.owner or conversation.owner.order_id:
                await self._erase(conversation.id)
        if person.id:  # these may be theirs by a contact that only their token carried
            await self.shops.built_in.forget_buyer(order for order in held.orders if not order.customer.id)
        for conversation in held.conversations:
            await self._erase(conversation.id)
        for id_ in person.ids:  # only now, since a turn could make another proposal
            await self.ledger.forget_customer(id_)
            if not await self.conversations.of_customer(id_):  # it still lists those that expired unused
                await store.delete(keys.CONVERSATIONS_OF(id_))
        await self.shops.built_in.forget_buyer(held.orders)
        await order_index.unfile(store, (entry for each in person.sightings for entry in each.filed))
        await self.audit.record(by, "customer_erased", held.reference)
        return await rewrite_files(self.conversations.store)

    async def erase_conversation(self, conversation_id: str, by: str) -> bool:
        await self._erase(conversation_id)
        await self.audit.record(by, "conversation_erased", short_id(conversation_id))
        return await rewrite_files(self.conversations.store)

    async def enforce_retention(self) -> None:
        """Erases conversations that have been quiet for the period, unless staff still owe them something."""
        if (days := (await self.config.current()).retention_days) is None:
            return
        store = self.conversations.store
        cutoff = (time.time() - timedelta(days=days).total_seconds()) * 1000
        owed = {request.conversation_id for request in await self.requests.open()}
        for status in ("review", "executing", "requested", "unknown"):
            owed |= {proposal.conversation_id for proposal in await self.ledger.in_status(status, -1)}
        old = [id_ for id_ in await store.zrangebyscore(keys.RECENT, 0, cutoff) if id_ not in owed]
        for conversation_id in old:
            await self.conversations.erase(conversation_id)
        if old:
            await self.audit.record(RETENTION, "conversations_expired", str(len(old)))
            await rewrite_files(self.conversations.store)

    async def _one(self, typed: str, chosen: str) -> Holdings:
        found = [held for held in await self.find(typed) if chosen in ("", held.handle)]
        if not found or found[0].is_only_mentioned:
            raise NotFound("unknown_customer")
        if len(found) > 1 and found[0].person.id != typed.strip():
            raise Conflict("several_customers")
        return found[0]

    async def _erase(self, conversation_id: str) -> None:
        await self.conversations.erase(conversation_id)
        await self.requests.forget(conversation_id)
