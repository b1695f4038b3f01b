"""Tools that propose a change. The model never picks the customer or the amount."""

import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, Field

from deskhand.actions.policy import Declined, Reason
from deskhand.actions.proposal import ADDRESS_LENGTH, CONFIRMED, Proposal, Wish
from deskhand.actions.remainder import unclaimed
from deskhand.assistant.context import Turn
from deskhand.assistant.records import Record, proposal_record
from deskhand.assistant.tools.base import Context, Refusal, tool
from deskhand.assistant.tools.orders import OrderReference, changes_to, find_order
from deskhand.conversations.events import ProposalShown
from deskhand.errors import Conflict
from deskhand.shop.orders import Item, Order
from deskhand.shop.references import fold, items_meant, orders_meant, typed_ids

_REFUNDS_TOLD = 3


class ReturnedItem(BaseModel):
    name: str
    quantity: int | None = Field(None, ge=1, description="Leave it out for all that are left.")
    price: str | float | None = Field(None, description="Its unit price, only where lines share a name.")


@tool
async def propose_refund(
    ctx: Context,
    order_id: OrderReference = None,
    reason: Annotated[
        Reason | None,
        "quality: faulty or damaged. no_reason: no longer wanted. other: part of the order is missing. "
        "Leave it out if the customer gave none.",
    ] = None,
    items: Annotated[list[ReturnedItem] | None, "Leave it out for the whole order."] = None,
) -> Record:
    """Offer this customer a refund to confirm. Policy decides whether, and how much."""
    turn = ctx.context
    order = await find_order(turn, order_id, likely=lambda o: o.status != "cancelled" and o.paid > o.refunded)
    if (
        not items
        and order_id
        and not typed_ids(order_id, turn.case.orders)
        and items_meant(order_id, order.items)
    ):
        items = [ReturnedItem(name=order_id)]  # "the kettle" means the kettle, not all that came with it
    wanted = tuple(line for item in items or () for line in _lines(turn, order, item)) if order.items else ()
    return await propose(turn, order, Wish(kind="refund", reason=reason, items=wanted))


@tool
async def propose_cancellation(ctx: Context, order_id: OrderReference = None) -> Record:
    """Offer to cancel a whole order that has not shipped, paying back what was paid.

    To cancel only some of its items, they are refunded instead.
    """
    order = await find_order(ctx.context, order_id, likely=lambda order: order.unshipped)
    return await propose(ctx.context, order, Wish(kind="cancel"))


@tool
async def propose_address_change(
    ctx: Context,
    order_id: OrderReference = None,
    address: Annotated[str | None, "The full new address in the customer's own words."] = None,
) -> Record:
    """Offer to send an order that has not shipped to another address."""
    order = await find_order(ctx.context, order_id, likely=lambda order: order.unshipped)
    address = " ".join((address or "").split())
    if order.unshipped and len(address) not in ADDRESS_LENGTH:
        # The address on an open card is in doubt, so a later "ok" must not confirm it.
        await _withdraw(ctx.context, lambda old: (old.order_id, old.kind) == (order.id, "address"))
        raise Refusal("address_needed", order_id=order.id)
    return await propose(ctx.context, order, Wish(kind="address", address=address))


@tool
async def withdraw_proposals(ctx: Context) -> Record:
    """Withdraw the cards that wait for confirmation, when the customer no longer wants what they offer."""
    return {"withdrawn": await _withdraw(ctx.context, lambda _: True)}


@tool
async def refund_progress(
    ctx: Context,
    reference: Annotated[
        str | None, "A refund's number, an order number or an item's name, if given."
    ] = None,
) -> Record:
    """How this customer's refunds and cancellations stand."""
    turn = ctx.context
    if turn.customer is None:
        raise Refusal("sign_in")
    refunds = [
        p
        for p in turn.case.proposals
        if p.kind not in ("address", "tool") and p.status not in ("expired", "dismissed")
    ]
    orders = orders_meant(reference, turn.case.orders) if reference else turn.case.orders_in_play()[:1]
    found = [p for p in refunds if fold(p.id) in fold(reference or "")]
    found = found or [p for p in refunds if p.order_id in (order.id for order in orders)]
    refunded = [order for order in orders if order.refunded]
    if not (found or refunded or reference):
        found = refunds

    if found := found[:_REFUNDS_TOLD]:
        for order in turn.case.orders:
            if order.id == found[0].order_id:
                turn.turn_to(order)
        for proposal in found:
            turn.evidence.tell_of(proposal)
        return {"refunds": [proposal_record(proposal) for proposal in found]}
    if refunded:  # in the shop itself, so there is no proposal
        turn.turn_to(order := refunded[0])
        return {"order_id": order.id, "refunded": str(order.money(order.refunded))}
    if orders:
        turn.turn_to(orders[0])
    raise Refusal("no_refund", order_id=orders[0].id if orders else None)


def _lines(turn: Turn, order: Order, asked: ReturnedItem) -> list[Item]:
    """The units meant, among those that no earlier refund has claimed."""
    named = items_meant(asked.name, order.items)
    if price := re.search(r"\d+(\.\d+)?", str(asked.price or "").replace(",", "")):
        # Only to tell lines apart: a wrong price for the one line of that name changes nothing.
        named = [line for line in named if order.money(line.price).decimal == Decimal(price[0])] or named
    claims = [p.claim() for p in turn.case.proposals if p.order_id == order.id and p.status in CONFIRMED]
    keys = {(line.name, line.price) for line in named}
    left = [line for line in unclaimed(order, claims) if (line.name, line.price) in keys]
    units = sum(line.quantity for line in left)
    if len({line.name for line in named}) == 1:
        if not left:
            return named[:1]  # for the policy to decline
        if asked.quantity == units or (len(left) == 1 and not asked.quantity):
            return left
        if len(left) == 1 and asked.quantity and asked.quantity < units:
            return [left[0].model_copy(update={"quantity": asked.quantity})]
    raise Refusal("which_item", order_id=order.id, items=_listed(order, unclaimed(order, claims)))


def _listed(order: Order, items: tuple[Item, ...]) -> list[Record]:
    return [{"name": i.name, "quantity": i.quantity, "price": str(order.money(i.price))} for i in items]


async def _withdraw(turn: Turn, meant: Callable[[Proposal], bool]) -> list[str]:
    withdrawn = []
    for place, old in enumerate(turn.case.proposals):
        if old.conversation_id == turn.case.conversation_id and old.status == "proposed" and meant(old):
            with suppress(Conflict):  # its button came first
                turn.case.proposals[place] = await turn.actions.dismiss(old.id)
                withdrawn.append(old.id)
    return withdrawn


async def propose(turn: Turn, order: Order, wish: Wish) -> Record:
    outcome = await turn.actions.propose(order.id, wish)
    if isinstance(outcome, Declined):
        window = f"{turn.case.policy.return_days} days" if outcome.cause == "window_closed" else None
        # The refusal rests on the order as it is now, which a job may have changed since the turn began.
        await turn.case.read_orders()
        await turn.case.read_proposals()
        turn.turn_to(order := next((fresh for fresh in turn.case.orders if fresh.id == order.id), order))
        changes = changes_to(turn, order) if outcome.cause == "already_refunded" else {}
        raise Refusal(outcome.cause, order_id=order.id, window=window, **changes)
    record = await offer(turn, outcome)
    turn.turn_to(order)
    in_part = 0 < sum(i.quantity for i in outcome.items) < sum(i.quantity for i in order.items)
    return record | {"only_items": _listed(order, outcome.items) if in_part else None}


async def offer(turn: Turn, proposal: Proposal) -> Record:
    if proposal in turn.case.proposals:
        await turn.show(ProposalShown(turn=turn.id, proposal_id=proposal.id))
    turn.case.proposals.insert(0, proposal)
    turn.result.to_confirm[proposal.id] = proposal
    return proposal_record(proposal)
