"""What the page and the API both do with new conversations and messages: limit, check and mask them."""

import re
import secrets
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import Form, Request
from pydantic import BaseModel, ConfigDict, Field

from deskhand.assistant.context import Services
from deskhand.assistant.with_staff import contacts_given, note_tracking_number
from deskhand.config.current import Config
from deskhand.conversations.events import ContactLeft, Rated
from deskhand.conversations.log import Conversation, Conversations
from deskhand.conversations.questions import open_questions
from deskhand.errors import Forbidden, Invalid, NotFound
from deskhand.pacing import give_way
from deskhand.shop.identity import Customer
from deskhand.shop.interface import ShopDown
from deskhand.shop.shops import Shops
from deskhand.store.throttle import Rate, Throttle
from deskhand.text.masking import mask_secrets
from deskhand.web.access import Visit, client_of, language_asked
from deskhand.web.entrance import Entrance
from deskhand.web.proofs import Proofs

MAX_CHARACTERS = 4000

_STARTS = Rate("starts", 120, 60)
_MESSAGES = Rate("messages", 30, 60)
# Higher, since an office or a mobile network puts many customers behind one address.
_CLIENT_MESSAGES = Rate("client-messages", 300, 60)
_CONTACT = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+|\+?(?:[\s().-]*\d){7,15}")

ShortText = Annotated[str, Form(max_length=200)]


def checked_contact(typed: str) -> str:
    if not _CONTACT.fullmatch(contact := unicodedata.normalize("NFKC", typed).strip()):
        raise Invalid("bad_contact")
    return contact


class Draft(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)

    text: str = Field("", description=f"1 to {MAX_CHARACTERS} characters")
    client_id: str | None = Field(None, max_length=100, description="Sending one again adds nothing")

    def checked_text(self) -> str:
        text = self.text.replace("\r\n", "\n")
        if len(text) > MAX_CHARACTERS:
            raise Invalid("long_message", length=len(text), limit=MAX_CHARACTERS)
        if not any(character.isprintable() and not character.isspace() for character in text):
            raise Invalid("empty_message")
        return text

    def key(self) -> str:
        return self.client_id or secrets.token_hex(8)


class Rating(BaseModel):
    solved: bool
    comment: str = Field("", max_length=1000)


@dataclass(frozen=True)
class Intake:
    conversations: Conversations
    shops: Shops
    config: Config
    throttle: Throttle
    entrance: Entrance
    proofs: Proofs
    services: Services

    async def start(
        self, request: Request, owner: Customer | None, *, throttled: bool = True
    ) -> Conversation:
        if throttled:
            await self.throttle.count(_STARTS, client_of(request))
        return await self.conversations.start(language_asked(request), owner)

    async def resume_or_start(self, request: Request, link: str, customer: Customer | None) -> Conversation:
        """Someone else's conversation is left alone, so whoever uses a browser next starts afresh.

        A guest whose pass has ended stays in theirs, where they can prove the order again.
        """
        with suppress(NotFound, Forbidden, ShopDown):
            conversation = await self.entrance.enter(link, customer)
            if customer or not conversation.owner or conversation.owner.order_id:
                return conversation
        return await self.start(request, customer)

    async def post(self, visit: Visit, draft: Draft, question_id: str | None = None) -> str:
        text = draft.checked_text()
        await self.count_message(visit)
        masked = await self.masked(visit.conversation, text)
        may_have_contact = any(each.isdigit() or each == "@" for each in text)
        if (masked != text or may_have_contact) and await self._fills_a_field(visit):
            message = visit.message(masked, whole=mask_secrets(text, named_cards_only=True))
        else:
            message = await self.proofs.checked(visit, masked)
        conversation, guest = visit.conversation, message.customer
        if guest and message.one_turn:
            if not await self.conversations.enter_for_a_turn(conversation.id, guest):
                message = visit.message(message.text)
        elif guest and guest != visit.caller.customer:
            conversation = await self.resume_or_start(visit.request, conversation.link, guest)
            visit.request.state.admitted = conversation.link, self.proofs.guests.pass_for(guest)
        # A contact that proves an order, or fills a field, has served its purpose.
        is_used = message.whole or guest != visit.caller.customer
        left = [] if is_used else await self._contacts_left(visit, masked)
        message.leaves_contact = bool(left)
        posted = await self.conversations.post(conversation.id, message, draft.key(), question_id)
        for contact in left:
            await self.conversations.add(conversation.id, contact)
        if conversation.status == "staff" and message.customer:
            await note_tracking_number(self.services, conversation.id, message.customer, message.text)
        return posted

    async def _contacts_left(self, visit: Visit, text: str) -> list[ContactLeft]:
        """To reach whoever waits for staff: at most an email and a phone, and none that they have already."""
        conversation, customer = visit.conversation, visit.caller.customer
        speaks_for_it = customer or not (conversation.owner or visit.caller.staff)
        if conversation.status not in ("waiting", "staff") or not speaks_for_it:
            return []
        if not (given := await contacts_given(self.services, text)):
            return []
        earlier = {
            "@" in event.contact: event.contact
            for event in await self.conversations.events(conversation.id)
            if isinstance(event, ContactLeft)
        }
        return [
            ContactLeft(
                contact=contact,
                customer_id=customer.id if customer else None,
                corrects=is_email in earlier or None,
                browser=visit.browser_mark(),
            )
            for is_email, contact in given.items()
            if earlier.get(is_email) != contact
        ]

    async def _fills_a_field(self, visit: Visit) -> bool:
        """Whether a request type has just asked this visitor for a text, which staff must get as it is."""
        await self.config.current()
        if not self.config.request_types.known.by_id:
            return False
        return any(
            question.request_type and not question.fields[0].options
            for question in open_questions(await self.conversations.events(visit.conversation.id))
            if visit.caller.customer or not question.owner_only
        )

    async def ask_for_person(self, visit: Visit) -> None:
        await self.conversations.ask_for_person(visit.conversation.id, await self.config.back_at())

    async def rate(self, visit: Visit, rating: Rating) -> str:
        visit.require_owner()
        await self.count_message(visit)
        comment = await self.masked(visit.conversation, rating.comment.strip())
        rated = Rated(solved=rating.solved, comment=comment or None)
        return await self.conversations.add(visit.conversation.id, rated)

    async def count_message(self, visit: Visit) -> None:
        await self.throttle.count(_MESSAGES, visit.conversation.id)
        await self.throttle.count(_CLIENT_MESSAGES, client_of(visit.request))

    async def masked(self, conversation: Conversation, text: str) -> str:
        await give_way(text)
        masked = mask_secrets(text)
        if masked == text or conversation.owner is None:
            return masked
        # A long order or tracking number can pass for a card's.
        try:
            orders = await self.shops.orders_of(conversation.owner)
        except ShopDown:
            return masked
        parcels = [s.tracking_number for order in orders for s in order.shipments if s.tracking_number]
        await give_way(text)
        return mask_secrets(text, keep=[*(order.id for order in orders), *parcels])
