"""Reading the customer's orders. Someone else's order and a missing one get the same answer."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from deskhand.actions.kind import UNSURE, WHICH_ORDER
from deskhand.actions.questions import which_order
from deskhand.actions.states import CONFIRMED
from deskhand.assistant.context import Turn
from deskhand.assistant.records import Record, order_record, order_summary, parcel_record, proposal_record
from deskhand.assistant.tools.base import Context, Refusal, tool
from deskhand.conversations.events import OrdersShown
from deskhand.shop.mentions import orders_meant
from deskhand.shop.orders import Order

OrderReference = Annotated[str | None, WHICH_ORDER]

_ORDERS_LISTED = 10


@tool
async def list_orders(ctx: Context) -> Record:
    """List this customer's latest orders."""
    turn = ctx.context
    listed = await _list(turn, own_orders(turn))
    for order in reversed(turn.case.orders[:_ORDERS_LISTED]):
        if order.status == "cancelled" or len(turn.case.orders) == 1:
            turn.evidence.focus_on(order, turn.case.proposals)
    return listed


@tool
async def look_up_order(ctx: Context, order_id: OrderReference = None) -> Record:
    """An order's status, items, amounts and pending changes. Its card also shows the address."""
    turn = ctx.context
    order = await find_order(turn, order_id)
    await _show(turn, "order", [order])
    return order_record(order, turn.case.policy) | changes_to(turn, order)


@tool
async def track_parcel(ctx: Context, order_id: OrderReference = None) -> Record:
    """An order's parcels, their latest tracking events and the expected day."""
    turn = ctx.context
    order = await find_order(turn, order_id, likely=lambda order: order.status in ("paid", "shipped"))
    turn.task.certain &= order.status == "shipped"  # or they may well want something done about it
    await _show(turn, "parcel" if order.shipments else "order", [order])
    return parcel_record(order, turn.case.policy) | changes_to(turn, order)


def changes_to(turn: Turn, order: Order) -> Record:
    """What the customer has confirmed and the order's own fields do not show."""
    confirmed = [p for p in turn.case.proposals if p.order_id == order.id and p.status in CONFIRMED]
    pending = [proposal for proposal in confirmed if proposal.status != "done"]
    moved = [proposal for proposal in confirmed if proposal.request.address][:1]
    moved = [proposal for proposal in moved if proposal.status == "done"]
    for proposal in pending + moved:
        turn.evidence.tell_of(proposal)
    return {
        "pending": [proposal_record(proposal) for proposal in pending] or None,
        "address_change": proposal_record(moved[0]) if moved else None,
    }


def own_orders(turn: Turn) -> list[Order]:
    if turn.customer is None:
        raise Refusal("sign_in")
    if turn.case.shop_down:
        raise turn.case.shop_down
    if not turn.case.orders:
        raise Refusal("no_orders")
    return turn.case.orders


async def find_order(turn: Turn, reference: str | None, likely: Callable[[Order], bool] = bool) -> Order:
    """The order named, else the one in play, else the only likely one. Or else the customer is asked."""
    reference = (reference or "").strip()
    is_unsure, words = reference.startswith(UNSURE), reference.lstrip(f"{UNSURE} ")
    if words and turn.customer and not (turn.case.shop_down or turn.case.orders):
        raise Refusal("order_not_found")
    orders = own_orders(turn)
    named = orders_meant(words, orders) if words else []
    candidates = named if words else orders
    in_play = [order for order in turn.case.orders_in_play() if order in candidates]
    candidates = in_play[:1] or list(filter(likely, candidates)) or candidates
    if len(candidates) == 1 and not is_unsure:
        turn.focus_on(candidates[0])
        turn.task.arguments["order_id"] = candidates[0].id
        return candidates[0]

    # All are listed, so that the customer hears why not, and does not search for a missing one.
    ranked = {order.id: order for order in (*named, *filter(likely, orders), *orders)}
    turn.task.ask = which_order(list(ranked.values()), turn.case.policy, turn.language)
    if not (candidates or is_unsure):
        raise Refusal("order_not_found")
    raise Refusal("which_order", orders=[order_summary(order) for order in candidates[:_ORDERS_LISTED]])


async def _list(turn: Turn, orders: Sequence[Order]) -> Record:
    await _show(turn, "orders", orders[:_ORDERS_LISTED])
    return {"count": len(orders), "orders": [order_summary(order) for order in orders[:_ORDERS_LISTED]]}


async def _show(turn: Turn, card: Literal["order", "parcel", "orders"], orders: Sequence[Order]) -> None:
    await turn.show(OrdersShown(turn=turn.id, card=card, orders=tuple(orders)))
