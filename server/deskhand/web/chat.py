"""The customer's pages."""

import secrets
from datetime import timedelta
from itertools import chain
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.conversations.log import Conversation
from deskhand.desk import Desk
from deskhand.errors import Conflict
from deskhand.web.access import (
    BROWSER_COOKIE,
    After,
    Caller,
    TheDesk,
    VisitedConversation,
    Visitor,
    client_of,
    language_asked,
    lens_for,
    set_cookie,
)
from deskhand.web.intake import Draft, accept_message, start_conversation
from deskhand.web.markdown import article_html
from deskhand.web.rendering import accepted, render, render_long
from deskhand.web.streams import stream, transcript_frames
from deskhand.web.transcript import Transcript

router = APIRouter()

_BROWSER_KEPT = timedelta(days=365)


async def chat_page(request: Request, desk: Desk, caller: Caller, conversation: Conversation) -> Response:
    lens = lens_for(request, caller, conversation)
    log = await lens.show(await desk.conversations.events(conversation.id))
    return await render_long(
        request,
        "chat/page.html",
        conversation=conversation,
        customer=caller.customer,
        role=caller.role,
        transcript=await Transcript.of(chain(log, lens.glimpse())),
        sample_customers=desk.sample_customers,
    )


@router.get("/")
async def start(request: Request, desk: TheDesk, caller: Visitor) -> Response:
    conversation = await start_conversation(request, desk, caller.customer)
    query = f"?lang={language_asked(request)}" if "lang" in request.query_params else ""
    return RedirectResponse(f"/c/{conversation.link}{query}", 303)


@router.get("/c/{link}")
async def resume(
    request: Request, desk: TheDesk, caller: Visitor, conversation: VisitedConversation
) -> Response:
    response = await chat_page(request, desk, caller, conversation)
    # It tells the guest who sent a photo from others who hold the link. The stream needs it from its start.
    browser = request.cookies.get(BROWSER_COOKIE) or secrets.token_hex(16)
    set_cookie(request, response, BROWSER_COOKIE, browser, _BROWSER_KEPT.total_seconds())
    return response


@router.get("/c/{link}/stream")
async def follow(
    request: Request, desk: TheDesk, caller: Visitor, conversation: VisitedConversation, after: After
) -> Response:
    lens = lens_for(request, caller, conversation)
    return stream(transcript_frames(request, desk, conversation, lens, after), caller.unexpired)


@router.post("/c/{link}/messages")
async def send(
    request: Request,
    desk: TheDesk,
    caller: Visitor,
    conversation: VisitedConversation,
    draft: Annotated[Draft, Form()],
) -> Response:
    await accept_message(request, desk, caller, conversation, draft)
    return accepted(request, f"/c/{conversation.link}")


@router.post("/c/{link}/person")
async def ask_for_person(request: Request, desk: TheDesk, conversation: VisitedConversation) -> Response:
    await desk.conversations.ask_for_person(conversation.id, await desk.config.back_at())
    return accepted(request, f"/c/{conversation.link}")


@router.post("/proposals/{proposal_id}/confirm")
async def confirm(request: Request, desk: TheDesk, caller: Visitor, proposal_id: str) -> Response:
    customer = caller.verified()
    if customer.proof == "code_due":
        proposal = await desk.proposals.own_proposal(proposal_id, customer)
        if proposal.status != "proposed":
            raise Conflict("proposal_closed")
        name = desk.config.settings.shop_name
        channel = await desk.guests.send_code(customer, client_of(request), name, language_asked(request))
        conversation = await desk.conversations.get(proposal.conversation_id)
        return render(
            request, "chat/_code.html", conversation=conversation, proposal_id=proposal.id, channel=channel
        )
    proposal = await desk.proposals.confirm(proposal_id, customer)
    if proposal.status in ("dismissed", "rejected"):  # in a tab that had not heard of it
        raise Conflict("proposal_closed")
    return accepted(request, f"/c/{(await desk.conversations.get(proposal.conversation_id)).link}")


@router.post("/proposals/{proposal_id}/dismiss")
async def dismiss(request: Request, desk: TheDesk, caller: Visitor, proposal_id: str) -> Response:
    proposal = await desk.proposals.dismiss(proposal_id, caller.verified())
    return accepted(request, f"/c/{(await desk.conversations.get(proposal.conversation_id)).link}")


@router.get("/articles/{article_id}")
async def article(request: Request, desk: TheDesk, article_id: str) -> Response:
    found = await desk.articles.get(article_id)
    return render(request, "chat/article.html", article=found, body=await article_html(found.body))
