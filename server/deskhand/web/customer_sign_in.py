"""A customer hands over a token, or a guest proves that an order is theirs and gets a pass.

Either is kept in a cookie, and checked on every request. These are forms: nothing typed here reaches a model.
"""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.actions.proposals import Proposals
from deskhand.config.settings import Settings
from deskhand.demo.sample_shop import SampleCustomers
from deskhand.errors import Forbidden, NotFound
from deskhand.shop.guests import Guests
from deskhand.shop.identity import sign_token, verify_token
from deskhand.web.access import (
    CUSTOMER_COOKIE,
    GUEST_CHAT_COOKIE,
    PageVisit,
    clear_cookie,
    client_of,
    set_cookie,
)
from deskhand.web.entrance import Entrance
from deskhand.web.intake import Intake, ShortText
from deskhand.web.parts import Use
from deskhand.web.responses import reopen

router = APIRouter()

Field = Annotated[str, Form()]


@router.post("/identify")
async def identify(
    request: Request,
    settings: Use[Settings],
    entrance: Use[Entrance],
    token: Field = "",
    conversation: Field = "",
) -> Response:
    token = token.strip()
    customer, until = verify_token(token, settings.identity_secret)
    page = "/"
    with suppress(NotFound, Forbidden):  # another customer's conversation is left alone, and a new one starts
        page = f"/c/{(await entrance.enter(conversation, customer)).link}"
    response = RedirectResponse(page, 303)
    set_cookie(request, response, CUSTOMER_COOKIE, token, until - datetime.now(UTC))
    return response


@router.post("/sign-out")
async def sign_out(request: Request) -> Response:
    response = RedirectResponse("/", 303)
    clear_cookie(request, response, CUSTOMER_COOKIE)
    clear_cookie(request, response, GUEST_CHAT_COOKIE)
    return response


@router.post("/demo/sign-in")
async def sign_in_as_sample(
    request: Request,
    entrance: Use[Entrance],
    sample_customers: Use[SampleCustomers],
    settings: Use[Settings],
    customer: Field,
    conversation: Field = "",
) -> Response:
    sample = next((sample for sample in sample_customers if sample.id == customer), None)
    if sample is None or settings.identity_secret is None:
        raise NotFound("unknown_page")
    token = sign_token(sample, settings.identity_secret, timedelta(days=1))
    return await identify(request, settings, entrance, token, conversation)


@router.post("/c/{link}/order")
async def admit_guest(
    guests: Use[Guests], intake: Use[Intake], visit: PageVisit, order: ShortText = "", contact: ShortText = ""
) -> Response:
    guest = await guests.admit(order, contact, client_of(visit.request))
    entered = await intake.resume_or_start(visit.request, visit.conversation.link, guest)
    return reopen(visit.request, entered.link, "order_found", guests.pass_for(guest))


@router.post("/c/{link}/code")
async def take_code(
    proposals: Use[Proposals],
    guests: Use[Guests],
    visit: PageVisit,
    proposal: ShortText,
    code: ShortText = "",
) -> Response:
    """The code was asked for by pressing Confirm, so it confirms that proposal."""
    await proposals.own_proposal(proposal, visit.caller.verified())
    guest = await guests.take_code(visit.caller.verified(), code)
    await proposals.confirm(proposal, guest)
    return reopen(visit.request, visit.conversation.link, "", guests.pass_for(guest))
