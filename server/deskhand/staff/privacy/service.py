"""Finding, exporting and erasing what is held about a customer, and the retention period."""

import time
from dataclasses import dataclass
from datetime import timedelta

from deskhand.actions.ledger import Ledger
from deskhand.actions.requests import Requests
from deskhand.actions.returns.labels import Labels
from deskhand.actions.states import UNDER_WAY
from deskhand.config.current import Config
from deskhand.conversations.attachments import Attachments
from deskhand.conversations.log import Conversations, short_id
from deskhand.errors import Conflict, NotFound
from deskhand.shop.shops import Shops
from deskhand.staff.accounts import RETENTION
from deskhand.staff.privacy.archive import archived
from deskhand.staff.privacy.contact_scan import ContactScan
from deskhand.staff.privacy.customer_data import CustomerData
from deskhand.staff.privacy.erasure import Erasure
from deskhand.staff.privacy.identity_records import IdentityRecords
from deskhand.staff.privacy.people import People
from deskhand.store import keys
from deskhand.store.audit import Audit
from deskhand.store.erasure import rewrite_files


@dataclass(frozen=True)
class Privacy:
    conversations: Conversations
    attachments: Attachments
    ledger: Ledger
    requests: Requests
    shops: Shops
    config: Config
    audit: Audit

    async def find(self, typed: str) -> list[CustomerData]:
        """Each customer that this id, email or phone leads to."""
        await self.shops.imported.store_ready()
        scan = ContactScan()
        await scan.read(self.conversations.store)
        records = IdentityRecords(self.shops)
        await records.add_scan(scan)
        return [
            CustomerData(
                person,
                list((await self.conversations.several(sorted(person.chats))).values()),
                list((await self.conversations.several(sorted(person.mentions))).values()),
                [proposal for id_ in sorted(person.ids) for proposal in await self.ledger.of_customer(id_)],
                id_is_a_contact=bool(person.id and records.contacts_in_id(person.id)),
            )
            for person in await People(scan, records).find(typed.strip())
        ]

    async def export(self, typed: str, by: str, chosen: str = "") -> bytes:
        held = await self._one(typed, chosen)
        archive = await archived(
            held, self.conversations, self.attachments, Labels(self.ledger, self.config, self.audit)
        )
        await self.audit.record(by, "customer_exported", held.reference)
        return archive

    async def erase_customer(self, typed: str, by: str, chosen: str = "") -> bool:
        """False if the store would not rewrite its files, where the erased text then lingers."""
        held = await self._one(typed, chosen)
        await self._erasure.of_customer(held)
        await self.audit.record(by, "customer_erased", held.reference)
        return await rewrite_files(self.conversations.store)

    async def erase_conversation(self, conversation_id: str, by: str) -> bool:
        await self._erasure.of_conversation(conversation_id)
        await self.audit.record(by, "conversation_erased", short_id(conversation_id))
        return await rewrite_files(self.conversations.store)

    async def enforce_retention(self) -> None:
        """Erases conversations that have been quiet for the period, unless staff still owe them something."""
        if (days := (await self.config.current()).retention_days) is None:
            return
        store = self.conversations.store
        cutoff = (time.time() - timedelta(days=days).total_seconds()) * 1000
        owed = {request.conversation_id for request in await self.requests.open()}
        for status in UNDER_WAY:
            owed |= {proposal.conversation_id for proposal in await self.ledger.in_status(status, -1)}
        old = [id_ for id_ in await store.zrangebyscore(keys.RECENT, 0, cutoff) if id_ not in owed]
        for conversation_id in old:
            await self.conversations.erase(conversation_id)
        if old:
            await self.audit.record(RETENTION, "conversations_expired", str(len(old)))
            await rewrite_files(self.conversations.store)

    async def _one(self, typed: str, chosen: str) -> CustomerData:
        found = [held for held in await self.find(typed) if chosen in ("", held.handle)]
        if not found or found[0].is_only_mentioned:
            raise NotFound("unknown_customer")
        if len(found) > 1 and found[0].person.id != typed.strip():
            raise Conflict("several_customers")
        return found[0]

    @property
    def _erasure(self) -> Erasure:
        return Erasure(self.conversations.store, self.conversations, self.ledger, self.requests, self.shops)
