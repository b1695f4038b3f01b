"""The desk's main page: the queues, a conversation, and the stream that keeps both live."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from fastapi import Request, Response

from deskhand.conversations.log import Conversation
from deskhand.conversations.visibility import Lens
from deskhand.desk import Desk
from deskhand.shop.interface import ShopDown
from deskhand.staff.brief import brief_of
from deskhand.staff.checklist import checklist
from deskhand.staff.saved_secrets import locked_among
from deskhand.web.access import STAFF_COOKIE, After, Staff, TheDesk, language_asked
from deskhand.web.rendering import render, render_long, renderer
from deskhand.web.staff.listing import TheListing
from deskhand.web.staff.routers import Opened, staff_router
from deskhand.web.streams import STALE, Frame, merged, stream, transcript_frames
from deskhand.web.transcript import Transcript

router = staff_router()

_LIST_PAUSE_SECONDS = 0.5
_LIST_AGES_SECONDS = 30
_SIGN_IN_CHECK_SECONDS = 5
_SHOWN = 10


@router.get("")
async def inbox(request: Request, desk: TheDesk, staff: Staff, listing: TheListing) -> Response:
    steps = await checklist(desk.config, desk.shops.built_in, desk.articles) if staff.is_admin else []
    to_set_up = any(step.page and not step.done for step in steps) and not desk.sample_customers
    context = await listing.context(desk, staff, "")
    context["locked"] = await locked_among(desk.config, desk.outbox.channels, language_asked(request))
    return render(request, "staff/desk.html", conversation=None, steps=steps if to_set_up else [], **context)


@router.get("/c/{conversation_id}")
async def conversation_page(
    request: Request, desk: TheDesk, staff: Staff, conversation: Opened, listing: TheListing
) -> Response:
    lens = Lens("staff", owner=conversation.owner)
    transcript = await Transcript.of(await lens.show(await desk.conversations.events(conversation.id)))
    cards = [block.id for block in transcript.blocks.values() if block.kind == "proposal"]
    return await render_long(
        request,
        "staff/desk.html",
        transcript=transcript,
        cautions=await desk.reviews.differences.cautions(cards),
        saved_replies=await desk.saved_replies.all(),
        **await _customer(desk, conversation),
        **await listing.context(desk, staff, conversation.id),
    )


@router.get("/c/{conversation_id}/customer")
async def customer_panel(request: Request, desk: TheDesk, conversation: Opened) -> Response:
    return render(request, "staff/_customer.html", **await _customer(desk, conversation))


@router.get("/work")
async def work(desk: TheDesk) -> dict[str, int]:
    """What a hidden tab asks for, having closed its stream."""
    return {"serial": await desk.inbox.work_serial()}


@router.get("/stream")
async def follow(
    request: Request, desk: TheDesk, staff: Staff, after: After, listing: TheListing, conversation: str = ""
) -> Response:
    async def list_frames() -> AsyncGenerator[Frame]:
        patch = renderer(request, "staff/_list_patch.html")
        async with aclosing(desk.fanout.desk_changes(_LIST_AGES_SECONDS)) as changes:
            async for _ in changes:
                context = await listing.context(desk, staff, conversation)
                yield {"data": patch(**context)}
                await asyncio.sleep(_LIST_PAUSE_SECONDS)  # a busy shop changes faster than anyone reads

    async def presence_frames() -> AsyncGenerator[Frame]:
        patch = renderer(request, "staff/_presence_patch.html")
        async with aclosing(desk.presence.others(conversation, staff.name)) as changes:
            async for others in changes:
                yield {"data": patch(others=others)}

    async def signed_in() -> bool:
        return await desk.accounts.signed_in(request.cookies[STAFF_COOKIE]) is not None

    async def sign_in_watch() -> AsyncGenerator[Frame]:
        while await signed_in():  # noqa: ASYNC110 (another process may end it)
            await asyncio.sleep(_SIGN_IN_CHECK_SECONDS)
        yield STALE

    feeds = [list_frames(), sign_in_watch()]
    if conversation:
        opened = await desk.conversations.get(conversation)
        lens = Lens("staff", owner=opened.owner)
        feeds += [transcript_frames(request, desk, opened, lens, after), presence_frames()]
    return stream(merged(*feeds), while_allowed=signed_in)


async def _customer(desk: Desk, conversation: Conversation) -> dict[str, Any]:
    owner = conversation.owner
    earlier = await desk.conversations.of_customer(owner.id, 5 * _SHOWN) if owner else []
    proposals = await desk.proposals.ledger.of_customer(owner.id) if owner else []
    try:
        orders, shop_fault = await desk.shops.orders_of(owner) if owner else [], None
    except ShopDown as error:
        orders, shop_fault = [], error.detail
    in_question = {p.order_id for p in proposals if p.conversation_id == conversation.id}
    return {
        "conversation": conversation,
        "brief": brief_of(await desk.conversations.events(conversation.id)),
        "orders": sorted(orders, key=lambda order: order.id not in in_question)[:_SHOWN],
        "shop_fault": shop_fault,
        "untracked": await desk.shops.untracked(orders),
        "in_question": in_question,
        "refunds": [p for p in proposals if p.confirmed_on and p.amount][:_SHOWN],
        "earlier": [c for c in earlier if c.active_at and c.id != conversation.id][:_SHOWN],
        "colleagues": [account.name for account in await desk.accounts.all() if not account.disabled],
    }
