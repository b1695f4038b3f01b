"""A guest proves that an order is theirs. These are forms: nothing typed here reaches a model."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from deskhand.actions.proposals import Proposals
from deskhand.conversations.log import Conversations
from deskhand.errors import Forbidden
from deskhand.shop.guests import PASS_LIFETIME, Guests
from deskhand.web.access import VisitedConversation, Visitor, client_of
from deskhand.web.intake import Intake
from deskhand.web.parts import Use
from deskhand.web.responses import reopen

router = APIRouter(prefix="/c/{link}")

Typed = Annotated[str, Form(max_length=200)]


@router.post("/order")
async def admit(
    request: Request,
    guests: Use[Guests],
    conversations: Use[Conversations],
    intake: Use[Intake],
    conversation: VisitedConversation,
    order: Typed = "",
    contact: Typed = "",
) -> Response:
    guest = await guests.admit(order, contact, client_of(request))
    entered = None
    with suppress(Forbidden):  # a chat about another order is left alone, and a new one starts
        entered = await conversations.enter(conversation.link, guest)
    entered = entered or await intake.start_conversation(request, guest)
    return reopen(request, entered.link, "order_found", guests.pass_for(guest), PASS_LIFETIME)


@router.post("/code")
async def take_code(
    request: Request,
    proposals: Use[Proposals],
    guests: Use[Guests],
    caller: Visitor,
    conversation: VisitedConversation,
    proposal: Typed,
    code: Typed = "",
) -> Response:
    """The code was asked for by pressing Confirm, so it confirms that proposal."""
    await proposals.own_proposal(proposal, caller.verified())
    guest = await guests.take_code(caller.verified(), code)
    await proposals.confirm(proposal, guest)
    return reopen(request, conversation.link, "", guests.pass_for(guest), PASS_LIFETIME)
