"""Tools for exchanging an item for another variant. Code checks the stock and works out the difference."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field

from deskhand.actions.proposal import Wish
from deskhand.assistant.context import Turn
from deskhand.assistant.records import Record
from deskhand.assistant.tools.base import Context, Refusal, tool
from deskhand.assistant.tools.orders import OrderReference, find_order
from deskhand.assistant.tools.proposals import propose
from deskhand.shop.catalogue import Variant, options_of, plain, swap_for, variants_meant
from deskhand.shop.money import Money
from deskhand.shop.orders import Item, Order, Swap
from deskhand.shop.references import items_meant
from deskhand.text.words import normalised

_MOST_CHARACTERS = 1000  # they are read again for each variant
_VARIANTS_TOLD = 30


class ExchangedItem(BaseModel):
    name: str
    new_variant: str = Field("", description="The options wanted, such as “red / L”.")
    old_variant: str | None = Field(None, description="Only where the order has several of that name.")
    quantity: int | None = Field(None, ge=1, description="Leave it out for all of them.")


@tool
async def list_variants(ctx: Context, product: Annotated[str, "Its name, as in the order."]) -> Record:
    """A product's variants that are in stock, with their prices."""
    turn = ctx.context
    bought = items_meant(product, [item for order in turn.case.orders for item in order.items])
    for name in (product, *(item.name for item in bought)):
        if variants := await turn.catalogue.variants_of(name):
            return _in_stock(variants)
    raise Refusal("no_variants")


@tool
async def propose_exchange(
    ctx: Context, items: list[ExchangedItem], order_id: OrderReference = None
) -> Record:
    """Offer to exchange delivered items, or swap unshipped ones, for another size, colour or variant."""
    turn = ctx.context
    if not items:
        raise Refusal("bad_arguments")
    order = await find_order(turn, order_id, likely=lambda order: order.status != "cancelled")
    swaps = [await _swap(turn, order, asked) for asked in items]
    return await propose(turn, order, Wish(kind="exchange", swaps=tuple(swaps)))


async def _swap(turn: Turn, order: Order, asked: ExchangedItem) -> Swap:
    variants_of = turn.catalogue.variants_of
    lines = [
        line for line in items_meant(asked.name, order.items) or order.items if await variants_of(line.name)
    ]
    if not lines:
        raise Refusal("no_variants", order_id=order.id)
    lines = [line for line in lines if plain(options_of(line)) == plain(asked.old_variant or "")] or lines
    units = sum(line.quantity for line in lines)
    if len({(line.name, line.variant, line.price) for line in lines}) > 1 or (asked.quantity or 0) > units:
        raise Refusal("which_item", order_id=order.id, items=[_line(order, line) for line in lines])

    old = lines[0].model_copy(update={"quantity": asked.quantity or units})
    others = [
        variant
        for variant in await variants_of(old.name)
        if variant.currency == order.currency and plain(variant.options) != plain(options_of(old))
    ]
    meant = variants_meant(normalised(asked.new_variant)[:_MOST_CHARACTERS], others, options_of(old))
    available = [variant for variant in meant if variant.stock >= old.quantity]
    if len(available) == 1:
        return swap_for(old, available[0])
    if not any(variant.stock for variant in others) or (meant and not available):
        raise Refusal("out_of_stock", order_id=order.id, **_in_stock(others))
    raise Refusal("which_variant", order_id=order.id, item=old.name, **_in_stock(available or others))


def _line(order: Order, line: Item) -> Record:
    return line.model_dump() | {"price": str(order.money(line.price))}


def _in_stock(variants: Sequence[Variant]) -> Record:
    listed = [
        {"variant": v.options, "price": str(Money(v.price, v.currency))} for v in variants if v.stock > 0
    ]
    return {"in_stock": listed[:_VARIANTS_TOLD]}
