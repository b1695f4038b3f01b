"""Letting a customer into a conversation, which may be one that they began as a guest."""

from dataclasses import dataclass

from deskhand.actions.ledger import Ledger
from deskhand.conversations.log import Conversation, Conversations
from deskhand.errors import Forbidden
from deskhand.shop.identity import Customer
from deskhand.shop.ownership import guest_id
from deskhand.shop.shops import Shops


@dataclass(frozen=True)
class Entrance:
    conversations: Conversations
    shops: Shops
    ledger: Ledger

    async def enter(self, link: str, customer: Customer | None) -> Conversation:
        while True:
            try:
                return await self.conversations.enter(link, customer)
            except Forbidden:
                conversation = await self.conversations.enter(link, None)
                if not (customer and await self._take_over(conversation, customer)):
                    raise

    async def _take_over(self, conversation: Conversation, customer: Customer) -> bool:
        """Only for someone signed in who owns every order that was proved there. True: enter again."""
        owner = conversation.owner
        if owner and owner.is_same(customer):  # another request of theirs came first
            return True
        if customer.order_id or (owner and not owner.order_id):
            return False
        guests = [owner] if owner else conversation.guests
        theirs = {(guest_id(order), order.id) for order in await self.shops.orders_of(customer)}
        if not all((guest.id, guest.order_id) in theirs for guest in guests):
            return False
        for guest in guests:  # first, so that a crash in between leaves this to be done again
            await self.ledger.hand_over(conversation.id, guest, customer)
        await self.conversations.claim(conversation, customer, guests)
        return True
