"""The desk's main page: the queues, a conversation, and the stream that keeps both live."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Annotated, Any

from fastapi import Depends, Request, Response

from deskhand.actions.differences import Differences
from deskhand.actions.ledger import Ledger
from deskhand.actions.parcels import less_given_up
from deskhand.actions.proposal import Proposal, claims_on
from deskhand.actions.remainder import Remainder
from deskhand.config.current import Config
from deskhand.conversations.fanout import Fanout
from deskhand.conversations.log import Conversations
from deskhand.conversations.tags import Tags
from deskhand.conversations.visibility import Lens
from deskhand.demo.sample_shop import SampleCustomers
from deskhand.notifications.failing import failing_deliveries
from deskhand.notifications.outbox import Outbox
from deskhand.shop.interface import ShopDown
from deskhand.shop.orders import Order
from deskhand.shop.shops import Shops
from deskhand.staff.accounts import Accounts
from deskhand.staff.checklist import Checklist
from deskhand.staff.handover_summary import handover_summary
from deskhand.staff.inbox import Inbox
from deskhand.staff.presence import others_present
from deskhand.staff.saved_replies import SavedReplies
from deskhand.staff.saved_secrets import locked_among
from deskhand.web.access import STAFF_COOKIE, After, AskedLanguage
from deskhand.web.parts import Use
from deskhand.web.responses import Page
from deskhand.web.staff.dependencies import Opened, Staff, staff_router
from deskhand.web.staff.inbox_list import InboxList
from deskhand.web.streams import STALE, Feeds, Frame, merged, stream
from deskhand.web.templates import Template

router = staff_router()

_LIST_PAUSE_SECONDS = 0.5
_LIST_AGES_SECONDS = 30
_SIGN_IN_CHECK_SECONDS = 5
_SHOWN = 10


async def _choices(accounts: Use[Accounts], tags: Use[Tags]) -> dict[str, Any]:
    colleagues = [account.name for account in await accounts.all() if not account.disabled]
    return {"colleagues": colleagues, "tags_in_use": await tags.in_use()}


Choices = Annotated[dict[str, Any], Depends(_choices)]


async def _customer(
    conversations: Use[Conversations],
    ledger: Use[Ledger],
    shops: Use[Shops],
    choices: Choices,
    conversation: Opened,
) -> dict[str, Any]:
    owner = conversation.owner
    earlier = await conversations.of_customer(owner.id, 5 * _SHOWN) if owner else []
    proposals = await ledger.of_customer(owner.id) if owner else []
    try:
        orders, shop_fault = await shops.orders_of(owner) if owner else [], None
    except ShopDown as error:
        orders, shop_fault = [], error.detail
    in_question = {p.order_id for p in proposals if p.conversation_id == conversation.id}
    orders_shown = sorted(orders, key=lambda order: order.id not in in_question)[:_SHOWN]
    return {
        "conversation": conversation,
        "handover": handover_summary(await conversations.events(conversation.id)),
        "orders": [less_given_up(order, claims_on(order.id, proposals)) for order in orders_shown],
        "unclaimed": {order.id: _unclaimed(order, proposals) for order in orders_shown},
        "shop_fault": shop_fault,
        "untracked": await shops.untracked(orders),
        "in_question": in_question,
        "refunds": [p for p in proposals if p.confirmed_on and (p.amount or p.free_goods)][:_SHOWN],
        "earlier": [c for c in earlier if c.active_at and c.id != conversation.id][:_SHOWN],
        **choices,
    }


def _unclaimed(order: Order, proposals: list[Proposal]) -> Order:
    """With as many of each item as staff can still offer something for."""
    claims = claims_on(order.id, proposals)
    free = zip(order.items, Remainder(order, claims).free, strict=False)
    items = tuple(item.model_copy(update={"quantity": count}) for item, count in free)
    return order.model_copy(update={"items": items})


CustomerPanel = Annotated[dict[str, Any], Depends(_customer)]


@router.get("")
async def page(
    language: AskedLanguage,
    config: Use[Config],
    checklist: Use[Checklist],
    sample_customers: Use[SampleCustomers],
    outbox: Use[Outbox],
    staff: Staff,
    inbox_list: InboxList,
    choices: Choices,
) -> Response:
    steps = await checklist.steps() if staff.is_admin else []
    to_set_up = any(step.page and not step.done for step in steps) and not sample_customers
    context = await inbox_list("") | choices
    context["locked"] = await locked_among(config, outbox.destinations, language)
    context["failing"] = await failing_deliveries(outbox) if staff.is_admin else []
    return Page("staff/inbox/page.html", conversation=None, steps=steps if to_set_up else [], **context)


@router.get("/c/{conversation_id}")
async def conversation_page(
    feeds: Use[Feeds],
    differences: Use[Differences],
    saved_replies: Use[SavedReplies],
    conversation: Opened,
    customer: CustomerPanel,
    inbox_list: InboxList,
) -> Response:
    transcript = await feeds.transcript(conversation, Lens("staff", owner=conversation.owner))
    cards = [block.id for block in transcript.blocks.values() if block.kind == "proposal"]
    return Page(
        "staff/inbox/page.html",
        transcript=transcript,
        cautions=await differences.cautions(cards),
        saved_replies=await saved_replies.all(),
        **customer,
        **await inbox_list(conversation.id),
    )


@router.get("/c/{conversation_id}/customer")
async def customer_panel(customer: CustomerPanel) -> Response:
    return Page("staff/inbox/_customer.html", **customer)


@router.get("/work")
async def work(inbox: Use[Inbox]) -> dict[str, int]:
    """What a hidden tab asks for, having closed its stream."""
    return {"serial": await inbox.work_serial()}


@router.get("/stream")
async def follow(
    request: Request,
    fanout: Use[Fanout],
    accounts: Use[Accounts],
    conversations: Use[Conversations],
    feeds: Use[Feeds],
    staff: Staff,
    after: After,
    inbox_list: InboxList,
    conversation: str = "",
) -> Response:
    opened = await conversations.get(conversation) if conversation else None

    async def desk_frames() -> AsyncGenerator[Frame]:
        """The list, and the open conversation's owner, of whose coming its log does not tell."""
        list_patch = Template(request, "staff/inbox/_list_patch.html")
        owner_patch, shown = Template(request, "staff/inbox/_owner_patch.html"), opened
        async with aclosing(fanout.desk_changes(_LIST_AGES_SECONDS)) as changes:
            async for _ in changes:
                yield {"data": list_patch.render(**await inbox_list(conversation))}
                now = shown and (await conversations.several([conversation])).get(conversation)
                if shown and now and now.owner != shown.owner:
                    shown = now
                    yield {"data": owner_patch.render(conversation=now)}
                await asyncio.sleep(_LIST_PAUSE_SECONDS)  # a busy shop changes faster than anyone reads

    async def presence_frames() -> AsyncGenerator[Frame]:
        patch = Template(request, "staff/inbox/_presence_patch.html")
        async with aclosing(others_present(conversations.store, conversation, staff.name)) as changes:
            async for others in changes:
                yield {"data": patch.render(others=others)}

    async def signed_in() -> bool:
        return await accounts.signed_in(request.cookies[STAFF_COOKIE]) is not None

    async def sign_in_watch() -> AsyncGenerator[Frame]:
        while await signed_in():  # noqa: ASYNC110 (another process may end it)
            await asyncio.sleep(_SIGN_IN_CHECK_SECONDS)
        yield STALE

    sources = [desk_frames(), sign_in_watch()]
    if opened:
        lens = Lens("staff", owner=opened.owner)
        sources += [feeds.html_frames(request, opened, lens, after), presence_frames()]
    return stream(merged(*sources), while_allowed=signed_in)
