"""Tools for questions that are not about an order: the shop's articles and its catalogue."""

from typing import Annotated

from deskhand.assistant.records import Record
from deskhand.assistant.tools.base import Context, Refusal, tool
from deskhand.shop.catalogue import in_stock
from deskhand.shop.mentions import items_meant

_ARTICLES_TOLD = 3
_LONGEST_PASSAGE = 3000


@tool
async def search_articles(ctx: Context, query: Annotated[str, "The question's key words."]) -> Record:
    """Search the shop's help articles."""
    turn = ctx.context
    hits = await turn.articles.search(query, _ARTICLES_TOLD)
    if not any(hit.fits for hit in hits):
        raise Refusal("no_article")
    hits.sort(key=lambda hit: not hit.fits)
    turn.result.articles += hits
    return {"articles": [{"title": hit.title, "text": _start_of(hit.passage)} for hit in hits]}


def _start_of(passage: str) -> str:
    """Passages end with a sentence, and one sentence may fill an article. No figure is cut in two."""
    if len(passage) <= _LONGEST_PASSAGE:
        return passage
    return passage[:_LONGEST_PASSAGE].rstrip("0123456789.,") + "…"


@tool
async def list_variants(ctx: Context, product: Annotated[str, "Its name, as in the order."]) -> Record:
    """A product's variants that are in stock, with their prices."""
    turn = ctx.context
    bought = items_meant(product, [item for order in turn.case.orders for item in order.items])
    for name in (product, *(item.name for item in bought)):
        if variants := await turn.catalogue.variants_of(name):
            return {"in_stock": in_stock(variants)}
    raise Refusal("no_variants")


@tool
async def decline_off_topic(ctx: Context) -> Record:
    """Decline a message that has nothing to do with shopping here. This ends your reply."""
    ctx.context.result.outcome = "declined"
    return {"status": "declined"}
