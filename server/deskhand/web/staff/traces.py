"""A model call's input and output, the trace as JSON, and as a scenario. Contact details are masked."""

from fastapi import Response

from deskhand.actions.ledger import Ledger
from deskhand.config.current import Config
from deskhand.conversations.log import Conversations, short_id
from deskhand.conversations.visibility import Lens
from deskhand.shop.shops import Shops
from deskhand.staff.scenario_export import ScenarioExport
from deskhand.staff.trace_export import trace_as_json
from deskhand.web.parts import Use
from deskhand.web.responses import Page, download
from deskhand.web.staff.dependencies import Opened, Staff, staff_router

router = staff_router()


@router.get("/c/{conversation_id}/calls/{call_id}")
async def model_call(conversations: Use[Conversations], conversation: Opened, call_id: str) -> Response:
    lens = Lens("staff")
    await lens.show(await conversations.events(conversation.id))
    return Page("trace/_call.html", call=lens.mask(await conversations.model_call(conversation.id, call_id)))


@router.get("/c/{conversation_id}/trace.json")
async def export(
    conversations: Use[Conversations], staff: Staff, conversation: Opened, turn: str = ""
) -> Response:
    content = await trace_as_json(conversations, conversation.id, turn)
    await staff.audit("trace_exported", short_id(conversation.id))
    return download(content.encode(), f"trace-{short_id(conversation.id)}.json", "application/json")


@router.get("/c/{conversation_id}/scenario.yaml")
async def scenario(
    conversations: Use[Conversations],
    shops: Use[Shops],
    ledger: Use[Ledger],
    config: Use[Config],
    staff: Staff,
    conversation: Opened,
) -> Response:
    owner, log = conversation.owner, await conversations.events(conversation.id)
    orders = await shops.orders_of(owner) if owner else []
    theirs = await ledger.of_customer(owner.id) if owner else []
    export = ScenarioExport(
        conversation, log, orders, [p for p in theirs[::-1] if p.conversation_id == conversation.id]
    )
    products = {item.name for order in orders for item in order.items}
    variants = [variant for name in sorted(products) for variant in await shops.catalogue.variants_of(name)]
    content = export.as_yaml(config.settings, variants)
    await staff.audit("scenario_exported", short_id(conversation.id))
    return download(content.encode(), f"scenario-{short_id(conversation.id)}.yaml", "application/yaml")
