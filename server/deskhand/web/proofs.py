"""A guest may prove an order in a message, as they would in the form. No model sees the contact."""

import time
from dataclasses import dataclass

from deskhand.assistant.builtin.wording import asks_for_something
from deskhand.conversations.before_proof import BeforeProof
from deskhand.conversations.log import Conversations, Message
from deskhand.errors import TooFrequent
from deskhand.pacing import give_way
from deskhand.shop.guests import Guests
from deskhand.shop.identity import Customer
from deskhand.shop.interface import ShopDown
from deskhand.shop.mentions import fold
from deskhand.shop.typed_proof import (
    TypedProof,
    labelled_numbers,
    only_identifies,
    order_numbers,
    typed_proof,
)
from deskhand.text.masking import HIDDEN
from deskhand.web.access import Visit, client_of

_REMEMBERED_SECONDS = 30 * 60


@dataclass(frozen=True)
class Proofs:
    conversations: Conversations
    guests: Guests

    async def checked(self, visit: Visit, text: str) -> Message:
        """The message, from the guest that it proves its sender to be, if any."""
        holder = visit.caller.customer
        if visit.caller.is_signed_in:
            return visit.message(text)
        await give_way(text)
        typed = typed_proof(text, await self.guests.shops.phone_region())
        if not typed.contacts:
            return visit.message(text)
        before = await self._before(visit)
        if holder:  # a phone beside some figure is more likely part of a new address
            numbers = typed.numbers if "@" in typed.contacts[0] else labelled_numbers(typed.text)
        else:
            numbers = typed.numbers or before.order_numbers() or typed.doubtful
        if not numbers:
            return visit.message(text)
        try:
            guest = await self._admitted(visit, numbers, typed)
        except (TooFrequent, ShopDown):  # nothing is known, so they are not told that it was wrong
            return visit.message(text if _names_own_order(holder, numbers) else typed.text)
        if guest is None and _names_own_order(holder, numbers):  # such as where to send its invoice
            return visit.message(text)
        if guest is None:
            return visit.message(typed.text, failed_proof=True)
        if holder and holder.is_same(guest):  # their pass may have had its code already
            return visit.message(typed.text)
        adds_nothing = only_identifies(typed.text) or not (typed.numbers or asks_for_something(typed.text))
        request = before.request() if adds_nothing or before.has_just_failed else None
        if request and typed.numbers and _is_about_another(guest, request.text):
            request = None  # a slip in its number, or another order: they are shown this one, and asked
        is_whole = typed.numbers and not before.has_just_failed
        return Message(
            text=typed.text,
            customer=guest,
            language=visit.language,
            one_turn=not visit.in_browser,
            request=request.text if request else None if is_whole else guest.order_id,
        )

    async def repeat_request(self, visit: Visit) -> None:
        """For a visitor who was asked to sign in or to use the form, and is back having done so."""
        # With no mark, this browser cannot be told from a stranger who wrote over the API and sent the link.
        is_due = visit.caller.customer and visit.browser_mark() and not visit.conversation.preview_verified
        if is_due and (request := (await self._before(visit)).request()):
            message = visit.message(request.text, repeated=True)
            await self.conversations.post(visit.conversation.id, message, f"repeated {request.id}")

    async def _admitted(self, visit: Visit, numbers: list[str], typed: TypedProof) -> Customer | None:
        contacts = [contact for contact in typed.contacts if contact not in numbers]
        return await self.guests.admit_any(numbers, contacts, client_of(visit.request))

    async def _before(self, visit: Visit) -> BeforeProof:
        since = str(int(time.time() - _REMEMBERED_SECONDS) * 1000)  # an event's id starts with its time
        return BeforeProof(
            await self.conversations.events(visit.conversation.id, since), visit.browser_mark()
        )


def _is_about_another(guest: Customer, request: str) -> bool:
    numbers = order_numbers(request) if HIDDEN in request else labelled_numbers(request)
    return bool(numbers) and not _names_own_order(guest, numbers)


def _names_own_order(holder: Customer | None, numbers: list[str]) -> bool:
    return holder is not None and fold(holder.order_id or "") in map(fold, numbers)
