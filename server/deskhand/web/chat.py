"""The customer's chat page, its stream, and all that they do on it."""

import secrets
from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.actions.proposal import Proposal
from deskhand.actions.proposals import Proposals
from deskhand.config.current import Config
from deskhand.conversations.events import ContactLeft
from deskhand.conversations.log import Conversations
from deskhand.errors import Conflict
from deskhand.knowledge.articles import Articles
from deskhand.shop.guests import Guests
from deskhand.shop.identity import Customer
from deskhand.web.access import (
    BROWSER_COOKIE,
    GUEST_CHAT_COOKIE,
    After,
    PageVisit,
    Visit,
    Visitor,
    clear_cookie,
    client_of,
    language_asked,
    set_cookie,
)
from deskhand.web.intake import Draft, Intake, Rating, ShortText, checked_contact
from deskhand.web.markdown import article_html
from deskhand.web.parts import Use
from deskhand.web.proofs import Proofs
from deskhand.web.responses import Page, accepted, reopen
from deskhand.web.streams import Feeds, stream

router = APIRouter()

_BROWSER_KEPT = timedelta(days=365)
_LOOKED_THROUGH = 20
_GUEST_CHAT_KEPT = timedelta(days=1)


async def chat_page(feeds: Feeds, proofs: Proofs, visit: Visit) -> Response:
    await proofs.repeat_request(visit)
    customer = visit.caller.customer if visit.caller.is_signed_in else None
    own = await feeds.conversations.of_customer(customer.id, _LOOKED_THROUGH) if customer else []
    with_staff = (c for c in own if c.status in ("waiting", "staff") and c.id != visit.conversation.id)
    return Page(
        "chat/page.html",
        conversation=visit.conversation,
        customer=visit.caller.customer,
        role=visit.caller.role,
        other=next(with_staff, None),
        sent_code=await proofs.guests.code_awaited(visit.caller.customer),
        transcript=await feeds.transcript(visit.conversation, visit.lens()),
    )


@router.get("/")
async def start(request: Request, intake: Use[Intake], caller: Visitor) -> Response:
    # The shop's site does not know which conversation a guest was in when it signs them in.
    link = request.cookies.get(GUEST_CHAT_COOKIE, "") if caller.is_signed_in else ""
    conversation = await intake.resume_or_start(request, link, caller.customer)
    query = f"?lang={language_asked(request)}" if "lang" in request.query_params else ""
    return RedirectResponse(f"/c/{conversation.link}{query}", 303)


@router.get("/c/{link}")
async def resume(request: Request, feeds: Use[Feeds], proofs: Use[Proofs], visit: PageVisit) -> Response:
    response = await chat_page(feeds, proofs, visit)
    # It tells the guest who sent a photo from others who hold the link. The stream needs it from its start.
    browser = request.cookies.get(BROWSER_COOKIE) or secrets.token_hex(16)
    set_cookie(request, response, BROWSER_COOKIE, browser, _BROWSER_KEPT)
    if not (visit.caller.is_signed_in or visit.only_holds_link):
        set_cookie(request, response, GUEST_CHAT_COOKIE, visit.conversation.link, _GUEST_CHAT_KEPT)
    elif visit.caller.is_signed_in and GUEST_CHAT_COOKIE in request.cookies:
        clear_cookie(request, response, GUEST_CHAT_COOKIE)
    return response


@router.get("/c/{link}/stream")
async def follow(request: Request, feeds: Use[Feeds], visit: PageVisit, after: After) -> Response:
    return stream(feeds.html_frames(request, visit.conversation, visit.lens(), after), visit.caller.unexpired)


@router.post("/c/{link}/messages")
async def send(intake: Use[Intake], visit: PageVisit, draft: Annotated[Draft, Form()]) -> Response:
    await intake.post(visit, draft)
    return accepted(visit.chat_page)


@router.post("/c/{link}/person")
async def ask_for_person(intake: Use[Intake], visit: PageVisit) -> Response:
    await intake.ask_for_person(visit)
    return accepted(visit.chat_page)


@router.post("/c/{link}/contact")
async def leave_contact(
    intake: Use[Intake],
    conversations: Use[Conversations],
    visit: PageVisit,
    contact: ShortText = "",
    corrects: Annotated[bool, Form()] = False,
) -> Response:
    visit.require_owner()
    contact, customer = checked_contact(contact), visit.caller.customer
    await intake.count_message(visit)
    left = ContactLeft(
        contact=contact,
        customer_id=customer.id if customer else None,
        corrects=corrects or None,
        browser=visit.browser_mark(),
    )
    await conversations.add(visit.conversation.id, left)
    return accepted(visit.chat_page)


@router.post("/c/{link}/rating")
async def rate(intake: Use[Intake], visit: PageVisit, rating: Annotated[Rating, Form()]) -> Response:
    await intake.rate(visit, rating)
    return accepted(visit.chat_page)


@router.post("/c/{link}/link")
async def reset_link(intake: Use[Intake], conversations: Use[Conversations], visit: PageVisit) -> Response:
    visit.require_owner()
    await intake.count_message(visit)
    return reopen(visit.request, await conversations.reset_link(visit.conversation.id), "new_link")


async def ask_for_code(
    request: Request,
    guests: Guests,
    conversations: Conversations,
    config: Config,
    guest: Customer,
    proposal: Proposal,
) -> Response:
    name = config.settings.shop_name
    sent = await guests.send_code(guest, proposal.id, client_of(request), name, language_asked(request))
    conversation = await conversations.get(proposal.conversation_id)
    return Page("chat/_code_sent.html", conversation=conversation, sent_code=sent)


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
        return await ask_for_code(request, guests, conversations, config, customer, proposal)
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
