"""A guest proves that an order is theirs. These are forms: nothing typed here reaches a model."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from deskhand.errors import Forbidden
from deskhand.shop.guests import PASS_LIFETIME
from deskhand.web.access import TheDesk, VisitedConversation, Visitor, client_of
from deskhand.web.intake import start_conversation
from deskhand.web.rendering import reopen

router = APIRouter(prefix="/c/{link}")

Typed = Annotated[str, Form(max_length=200)]


@router.post("/order")
async def admit(
    request: Request, desk: TheDesk, conversation: VisitedConversation, order: Typed = "", contact: Typed = ""
) -> Response:
    guest = await desk.guests.admit(order, contact, client_of(request))
    entered = None
    with suppress(Forbidden):  # a chat about another order is left alone, and a new one starts
        entered = await desk.conversations.enter(conversation.link, guest)
    entered = entered or await start_conversation(request, desk, guest)
    return reopen(request, entered.link, "order_found", desk.guests.pass_for(guest), PASS_LIFETIME)


@router.post("/code")
async def take_code(
    request: Request,
    desk: TheDesk,
    caller: Visitor,
    conversation: VisitedConversation,
    proposal: Typed,
    code: Typed = "",
) -> Response:
    """The code was asked for by pressing Confirm, so it confirms that proposal."""
    await desk.proposals.own_proposal(proposal, caller.verified())
    guest = await desk.guests.take_code(caller.verified(), code)
    await desk.proposals.confirm(proposal, guest)
    return reopen(request, conversation.link, "", desk.guests.pass_for(guest), PASS_LIFETIME)
