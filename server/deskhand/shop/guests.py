"""Guests: an order's number and contact let them read it, and a one-time code lets them change it."""

import hashlib
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from itertools import islice, product
from typing import Literal, NamedTuple

from pydantic import SecretStr

from deskhand.config.settings import Settings
from deskhand.errors import Conflict, Invalid
from deskhand.languages import Language, translate
from deskhand.notifications import NotSent
from deskhand.notifications.mail import send_mail
from deskhand.notifications.sms import send_sms
from deskhand.shop.identity import Customer, sign_token
from deskhand.shop.mentions import fold
from deskhand.shop.orders import Order
from deskhand.shop.ownership import guest_id, normal_email, normal_phone
from deskhand.shop.shops import Shops
from deskhand.store import Store, keys
from deskhand.store.throttle import Rate, Throttle

logger = logging.getLogger(__name__)

PASS_LIFETIME = timedelta(hours=2)
CODE_MINUTES = keys.GUEST_CODE.seconds // 60

_GUESSES_PER_ORDER = Rate("guest-order", 10, 3600, guards_a_secret=True)
_GUESSES_PER_CLIENT = Rate("guest-client", 30, 3600, guards_a_secret=True)
_CODES_PER_ORDER = Rate("codes-order", 5, 3600, guards_a_secret=True)
_CODES_PER_CLIENT = Rate("codes-client", 30, 3600)
_CODE_TRIES = Rate("code-tries", 5, keys.GUEST_CODE.seconds, guards_a_secret=True)
_GUESSES_PER_MESSAGE = 4

Channel = Literal["email", "phone"]


class SentCode(NamedTuple):
    proposal_id: str  # whose Confirm asked for it
    channel: str


@dataclass(frozen=True)
class Guests:
    store: Store
    shops: Shops
    settings: Settings  # the environment's, without what admins saved
    throttle: Throttle
    secret: SecretStr  # our own, so that passes work where the shop signs no tokens

    async def admit(self, typed_id: str, contact: str, client: str) -> Customer:
        """A wrong number and a wrong contact get the same answer."""
        # Hashed, since people put their email or phone in the wrong box.
        guesses = (_GUESSES_PER_CLIENT, client), (_GUESSES_PER_ORDER, self._hashed(fold(typed_id)))
        for guess in guesses:
            await self.throttle.count(*guess)
        order = await (await self.shops.current()).guest_order(typed_id, contact)
        if order is None:
            raise Invalid("no_such_order")
        for guess in guesses:
            await self.throttle.pardon(*guess)
        proof: Literal["code_due", "unverified"] = "code_due" if await self._channel(order) else "unverified"
        return Customer(id=guest_id(order), name=order.customer.name, order_id=order.id, proof=proof)

    async def admit_any(
        self, numbers: Sequence[str], contacts: Sequence[str], client: str
    ) -> Customer | None:
        """Each pair that is tried counts as a guess."""
        for number, contact in islice(product(numbers, contacts), _GUESSES_PER_MESSAGE):
            with suppress(Invalid):
                return await self.admit(number, contact, client)
        return None

    def pass_for(self, guest: Customer) -> str:
        return sign_token(guest, self.secret, PASS_LIFETIME)

    async def send_code(
        self, guest: Customer, proposal_id: str, client: str, shop_name: str, language: Language
    ) -> SentCode:
        """To the contact on the order, never to one that the guest typed."""
        order = next(iter(await self.shops.orders_of(guest)), None)
        if order is None or (way := await self._channel(order)) is None:
            raise Conflict("code_not_sent")
        await self.throttle.count(_CODES_PER_CLIENT, client)
        await self.throttle.count(_CODES_PER_ORDER, order.id)
        code = f"{secrets.randbelow(10**6):06}"
        text = translate(
            language, "guest.code_text", code=code, shop=shop_name, order=order.id, minutes=CODE_MINUTES
        )
        channel, address = way
        try:
            if channel == "email":
                subject = translate(language, "guest.code_subject", shop=shop_name)
                await send_mail(self.settings, address, subject, text)
            else:
                await send_sms(self.settings, address, text, code)
        except NotSent as error:
            logger.warning("%s", error)
            raise Conflict("code_not_sent") from None
        record = f"{self._hashed(code)} {proposal_id} {channel}"
        await self.store.set(keys.GUEST_CODE(order.id), record, ex=keys.GUEST_CODE.lifetime)
        await self.throttle.forget(_CODE_TRIES, order.id)
        return SentCode(proposal_id, channel)

    async def code_awaited(self, customer: Customer | None) -> SentCode | None:
        if not (customer and customer.proof == "code_due"):
            return None
        _, *sent = (await self.store.get(keys.GUEST_CODE(customer.order_id or "")) or "").split(" ")
        return SentCode(*sent) if sent else None

    async def take_code(self, guest: Customer, typed: str) -> Customer:
        order_id = guest.order_id or ""
        await self.throttle.count(_CODE_TRIES, order_id)
        expected, *_ = (await self.store.get(keys.GUEST_CODE(order_id)) or "").split(" ")
        # Of two requests with the right code, only one deletes it.
        if not (
            secrets.compare_digest(expected, self._hashed(fold(typed)))
            and await self.store.delete(keys.GUEST_CODE(order_id))
        ):
            raise Invalid("wrong_code")
        return guest.model_copy(update={"proof": "code"})

    async def _channel(self, order: Order) -> tuple[Channel, str] | None:
        settings = self.settings
        if settings.smtp_url and (email := normal_email(order.customer.email)):
            return "email", email
        phone = settings.sms_webhook and normal_phone(order.customer.phone, await self.shops.phone_region())
        return ("phone", phone) if phone else None

    def _hashed(self, code: str) -> str:
        return hashlib.sha256(f"{self.secret.get_secret_value()} {code}".encode()).hexdigest()
