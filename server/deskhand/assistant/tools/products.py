"""Reading the catalogue."""

from typing import Annotated

from deskhand.assistant.records import Record
from deskhand.assistant.tools.base import Context, Refusal, tool
from deskhand.shop.catalogue import in_stock
from deskhand.shop.mentions import items_meant


@tool
async def list_variants(ctx: Context, product: Annotated[str, "Its name, as in the order."]) -> Record:
    """A product's variants that are in stock, with their prices."""
    turn = ctx.context
    bought = items_meant(product, [item for order in turn.case.orders for item in order.items])
    for name in (product, *(item.name for item in bought)):
        if variants := await turn.catalogue.variants_of(name):
            return {"in_stock": in_stock(variants)}
    raise Refusal("no_variants")
