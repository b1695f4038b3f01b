"""What the page and the API both do with new conversations and messages: limit, check and mask them."""

import secrets
from dataclasses import dataclass

from fastapi import Request
from pydantic import BaseModel, ConfigDict, Field

from deskhand.conversations.events import Rated, StaffMessage
from deskhand.conversations.log import Conversation, Conversations, Message
from deskhand.conversations.takeover import Takeover
from deskhand.errors import Invalid
from deskhand.pacing import give_way
from deskhand.shop.identity import Customer
from deskhand.shop.interface import ShopDown
from deskhand.shop.shops import Shops
from deskhand.staff.accounts import API
from deskhand.store.throttle import Rate, Throttle
from deskhand.text.masking import mask_secrets
from deskhand.web.access import Caller, client_of, language_asked

MAX_CHARACTERS = 4000

_STARTS = Rate("starts", 120, 60)
_MESSAGES = Rate("messages", 30, 60)
# Higher, since an office or a mobile network puts many customers behind one address.
_CLIENT_MESSAGES = Rate("client-messages", 300, 60)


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
    takeover: Takeover
    shops: Shops
    throttle: Throttle

    async def start_conversation(
        self, request: Request, owner: Customer | None, *, throttled: bool = True
    ) -> Conversation:
        if throttled:
            await self.throttle.count(_STARTS, client_of(request))
        return await self.conversations.start(language_asked(request), owner)

    async def accept_message(
        self, request: Request, caller: Caller, conversation: Conversation, draft: Draft
    ) -> str:
        text = draft.checked_text()
        await self.count_message(request, conversation)
        message = Message(
            text=await self.masked(conversation, text),
            customer=caller.customer,
            language=language_asked(request),
            from_link_holder=caller.only_holds_link(conversation),
        )
        return await self.conversations.post(conversation.id, message, draft.key())

    async def accept_reply(
        self, conversation: Conversation, text: str, author: str, client_id: str, original: str | None = None
    ) -> str:
        message = StaffMessage(text=text, author=author, client_id=client_id, original=original)
        return await self.takeover.reply(conversation.id, message, assign=author != API)

    async def accept_rating(
        self, request: Request, caller: Caller, conversation: Conversation, rating: Rating
    ) -> str:
        caller.speak_for(conversation)
        await self.count_message(request, conversation)
        comment = await self.masked(conversation, rating.comment.strip())
        return await self.conversations.add(
            conversation.id, Rated(solved=rating.solved, comment=comment or None)
        )

    async def count_message(self, request: Request, conversation: Conversation) -> None:
        await self.throttle.count(_MESSAGES, conversation.id)
        await self.throttle.count(_CLIENT_MESSAGES, client_of(request))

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
