"""What code still takes from a message outside a turn, while staff are awaited or have the conversation."""

import re
from contextlib import suppress
from datetime import UTC, datetime

from deskhand.actions.policy import Policy
from deskhand.assistant.builtin.addresses import split_addresses
from deskhand.assistant.builtin.tracking_numbers import LONGEST_TEXT, TypedParcel
from deskhand.assistant.context import Case, Services
from deskhand.assistant.tools.returns import returns_named
from deskhand.errors import Conflict, Invalid, TooFrequent
from deskhand.languages import any_of
from deskhand.pacing import give_way
from deskhand.shop.identity import Customer
from deskhand.shop.interface import ShopDown
from deskhand.shop.ownership import normal_phone
from deskhand.shop.typed_proof import labelled_numbers, typed_proof
from deskhand.text.masking import half_width

_MOST_READ = 4
_OTHER_NUMBER = re.compile(any_of("orders", "not_a_phone"), re.IGNORECASE)


async def note_tracking_number(
    services: Services, conversation_id: str, customer: Customer, text: str
) -> None:
    """Or a return that was posted could expire. Nothing can be asked, so any doubt is left to staff."""
    if len(text) > LONGEST_TEXT or not any(map(str.isdigit, text)):
        return
    policy = Policy.of(await services.config.current())
    case = Case(services, customer, conversation_id, policy, policy.day(datetime.now(UTC)), [])
    await case.read_proposals()
    if not (expected := [proposal for proposal in case.proposals if proposal.is_expected]):
        return
    with suppress(ShopDown):
        await case.read_orders()
    typed = TypedParcel(half_width(text), case)
    if len(typed.numbers) != 1 or typed.is_asked_about or typed.may_be_other:
        return
    named = returns_named(typed.rest, expected, case)
    meant = expected if named is None else named
    if len(meant) == 1 and typed.is_plain:
        with suppress(Conflict, Invalid, TooFrequent):
            await services.returns.add_parcel(meant[0].id, customer, typed.numbers[0], typed.carrier)


async def contacts_given(services: Services, text: str) -> dict[bool, str]:
    """By whether it is an email. Of two, the later is meant, as in "not a@…, but b@…"."""
    await give_way(text)
    region = await services.shops.phone_region()
    # The phone in a delivery address is its recipient's.
    has_no_phone = _OTHER_NUMBER.search(text) or split_addresses(text)[1]
    return {
        "@" in contact: contact
        for contact in typed_proof(text, region).contacts[:_MOST_READ]
        if "@" in contact
        or (not has_no_phone and normal_phone(contact, region) and contact not in labelled_numbers(text))
        if not await services.articles.contacts_among(contact)  # the shop's own
    }
