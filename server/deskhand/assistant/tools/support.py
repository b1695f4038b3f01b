"""Tools for questions that are not about an order: the shop's articles and its catalogue."""

from typing import Annotated, Literal

from deskhand.assistant.context import Turn
from deskhand.assistant.records import Record
from deskhand.assistant.tools.base import Context, Refusal, tool
from deskhand.shop.catalogue import in_stock
from deskhand.shop.mentions import items_meant

_ARTICLES_TOLD = 3
_PRODUCTS_TOLD = 5
_LONGEST_PASSAGE = 3000


async def is_a_title(turn: Turn, text: str) -> bool:
    """Cheap enough to ask of every message."""
    return await turn.articles.called(text) is not None


async def about_the_shop(turn: Turn, text: str) -> Literal["title", "article", "product"] | None:
    """What the shop has for a message that seems off topic, or is not understood."""
    if await is_a_title(turn, text):
        return "title"
    if any(hit.is_clear for hit in await turn.articles.search(text, _ARTICLES_TOLD)):
        return "article"
    return "product" if await turn.catalogue.named_in(text) else None


@tool
async def search_articles(ctx: Context, query: Annotated[str, "The question's key words."]) -> Record:
    """Search the shop's help articles."""
    return await _articles(ctx.context, query)


async def _articles(turn: Turn, query: str) -> Record:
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
async def list_variants(
    ctx: Context, product: Annotated[str, "Its name, or the customer's words."]
) -> Record:
    """A product's variants that are in stock, with their prices."""
    return await _variants(ctx.context, product)


async def _variants(turn: Turn, product: str) -> Record:
    bought = items_meant(product, [item for order in turn.case.orders for item in order.items])
    named = await turn.catalogue.named_in(product)
    for name in (
        product,
        *(item.name for item in bought if item.name in named),
        *named,
        *(i.name for i in bought),
    ):
        if variants := await turn.catalogue.variants_of(name):
            record: Record = {"product": variants[0].product, "in_stock": in_stock(variants)}
            others = [other for other in named if other != variants[0].product][:_PRODUCTS_TOLD]
            return record | ({"similar_products": others} if others else {})
    raise Refusal("no_variants")


@tool
async def decline_off_topic(ctx: Context) -> Record:
    """Decline a message that has nothing to do with shopping here. This ends your reply."""
    turn = ctx.context
    text = turn.evidence.customer_texts[-1]
    if about := await about_the_shop(turn, text):
        found = await (_variants if about == "product" else _articles)(turn, text)
        return {"status": "not declined", "advice": "The shop has this on it. Answer from it.", **found}
    turn.result.outcome = "declined"
    return {"status": "declined"}
