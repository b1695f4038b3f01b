"""The customer's pages."""

import secrets
from datetime import timedelta
from itertools import chain
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.actions.proposals import Proposals
from deskhand.config.current import Config
from deskhand.conversations.log import Conversation, Conversations
from deskhand.errors import Conflict
from deskhand.knowledge.articles import Articles
from deskhand.shop.guests import Guests
from deskhand.web.access import (
    BROWSER_COOKIE,
    After,
    Caller,
    VisitedConversation,
    Visitor,
    client_of,
    language_asked,
    lens_for,
    set_cookie,
)
from deskhand.web.intake import Draft, Intake
from deskhand.web.markdown import article_html
from deskhand.web.parts import Use
from deskhand.web.responses import Page, accepted
from deskhand.web.streams import Feeds, stream
from deskhand.web.transcript import Transcript

router = APIRouter()

_BROWSER_KEPT = timedelta(days=365)


async def chat_page(
    request: Request, conversations: Conversations, caller: Caller, conversation: Conversation
) -> Response:
    lens = lens_for(request, caller, conversation)
    log = await lens.show(await conversations.events(conversation.id))
    return Page(
        "chat/page.html",
        conversation=conversation,
        customer=caller.customer,
        role=caller.role,
        transcript=await Transcript.of(chain(log, lens.glimpse())),
    )


@router.get("/")
async def start(request: Request, intake: Use[Intake], caller: Visitor) -> Response:
    conversation = await intake.start_conversation(request, caller.customer)
    query = f"?lang={language_asked(request)}" if "lang" in request.query_params else ""
    return RedirectResponse(f"/c/{conversation.link}{query}", 303)


@router.get("/c/{link}")
async def resume(
    request: Request, conversations: Use[Conversations], caller: Visitor, conversation: VisitedConversation
) -> Response:
    response = await chat_page(request, conversations, caller, conversation)
    # It tells the guest who sent a photo from others who hold the link. The stream needs it from its start.
    browser = request.cookies.get(BROWSER_COOKIE) or secrets.token_hex(16)
    set_cookie(request, response, BROWSER_COOKIE, browser, _BROWSER_KEPT)
    return response


@router.get("/c/{link}/stream")
async def follow(
    request: Request, feeds: Use[Feeds], caller: Visitor, conversation: VisitedConversation, after: After
) -> Response:
    lens = lens_for(request, caller, conversation)
    return stream(feeds.transcript_frames(request, conversation, lens, after), caller.unexpired)


@router.post("/c/{link}/messages")
async def send(
    request: Request,
    intake: Use[Intake],
    caller: Visitor,
    conversation: VisitedConversation,
    draft: Annotated[Draft, Form()],
) -> Response:
    await intake.accept_message(request, caller, conversation, draft)
    return accepted(f"/c/{conversation.link}")


@router.post("/c/{link}/person")
async def ask_for_person(
    conversations: Use[Conversations], config: Use[Config], conversation: VisitedConversation
) -> Response:
    await conversations.ask_for_person(conversation.id, await config.back_at())
    return accepted(f"/c/{conversation.link}")


@router.post("/proposals/{proposal_id}/confirm")
async def confirm(
    request: Request,
    proposals: Use[Proposals],
    config: Use[Config],
    guests: Use[Guests],
    conversations: Use[Conversations],
    caller: Visitor,
    proposal_id: str,
) -> Response:
    customer = caller.verified()
    if customer.proof == "code_due":
        proposal = await proposals.own_proposal(proposal_id, customer)
        if proposal.status != "proposed":
            raise Conflict("proposal_closed")
        name = config.settings.shop_name
        channel = await guests.send_code(customer, client_of(request), name, language_asked(request))
        conversation = await conversations.get(proposal.conversation_id)
        return Page("chat/_code.html", conversation=conversation, proposal_id=proposal.id, channel=channel)
    proposal = await proposals.confirm(proposal_id, customer)
    if proposal.status in ("dismissed", "rejected"):  # in a tab that had not heard of it
        raise Conflict("proposal_closed")
    return accepted(f"/c/{(await conversations.get(proposal.conversation_id)).link}")


@router.post("/proposals/{proposal_id}/dismiss")
async def dismiss(
    proposals: Use[Proposals], conversations: Use[Conversations], caller: Visitor, proposal_id: str
) -> Response:
    proposal = await proposals.dismiss(proposal_id, caller.verified())
    return accepted(f"/c/{(await conversations.get(proposal.conversation_id)).link}")


@router.get("/articles/{article_id}")
async def article(articles: Use[Articles], article_id: str) -> Response:
    found = await articles.get(article_id)
    return Page("chat/article.html", article=found, body=await article_html(found.body))
