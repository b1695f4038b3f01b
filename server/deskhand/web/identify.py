"""A browser hands over a customer token. It is kept in a cookie, and checked on every request."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.config.settings import Settings
from deskhand.conversations.log import Conversations
from deskhand.demo import SampleCustomers
from deskhand.errors import Forbidden, NotFound
from deskhand.shop.identity import sign_token, verify_token
from deskhand.web.access import CUSTOMER_COOKIE, clear_cookie, set_cookie
from deskhand.web.parts import Use

router = APIRouter()

Field = Annotated[str, Form()]


@router.post("/identify")
async def identify(
    request: Request,
    settings: Use[Settings],
    conversations: Use[Conversations],
    token: Field = "",
    conversation: Field = "",
) -> Response:
    token = token.strip()
    customer, until = verify_token(token, settings.identity_secret)
    page = "/"
    with suppress(NotFound, Forbidden):  # another customer's conversation is left alone, and a new one starts
        page = f"/c/{(await conversations.enter(conversation, customer)).link}"
    response = RedirectResponse(page, 303)
    set_cookie(request, response, CUSTOMER_COOKIE, token, until - datetime.now(UTC))
    return response


@router.post("/sign-out")
async def sign_out(request: Request) -> Response:
    response = RedirectResponse("/", 303)
    clear_cookie(request, response, CUSTOMER_COOKIE)
    return response


@router.post("/demo/sign-in")
async def sign_in_as_sample(
    request: Request,
    conversations: Use[Conversations],
    sample_customers: Use[SampleCustomers],
    settings: Use[Settings],
    customer: Field,
    conversation: Field = "",
) -> Response:
    sample = next((sample for sample in sample_customers if sample.id == customer), None)
    if sample is None or settings.identity_secret is None:
        raise NotFound("unknown_page")
    token = sign_token(sample, settings.identity_secret, timedelta(days=1))
    return await identify(request, settings, conversations, token, conversation)
