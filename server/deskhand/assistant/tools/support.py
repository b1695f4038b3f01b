"""Tools for questions that are not about an order: the shop's articles and its catalogue."""

from typing import Annotated, Literal

from deskhand.assistant.context import Turn
from deskhand.assistant.records import Record, policy_article
from deskhand.assistant.tools.base import Context, Refusal, tool
from deskhand.knowledge.returns import Wording
from deskhand.knowledge.search import Hit
from deskhand.shop.catalogue import in_stock
from deskhand.shop.mentions import items_meant

_ARTICLES_TOLD = 3
_PRODUCTS_TOLD = 5
_LONGEST_PASSAGE = 3000
_LONGEST_ARTICLE = 12_000


async def is_a_title(turn: Turn, text: str) -> bool:
    """Cheap enough to ask of every message."""
    return await turn.articles.called(text) is not None


async def about_the_shop(turn: Turn, text: str) -> Literal["title", "article", "product"] | None:
    """What the shop has for a message that seems off topic, or is not understood."""
    if await is_a_title(turn, text):
        return "title"
    if asks_for_the_policy(text) or any(h.is_clear for h in await turn.articles.search(text, _ARTICLES_TOLD)):
        return "article"
    return "product" if await turn.catalogue.named_in(text) else None


def asks_for_the_policy(text: str) -> bool:
    asked = Wording.of(text)
    return bool(asked and asked.terms and asked.is_general)


@tool
async def search_articles(ctx: Context, query: Annotated[str, "The question's key words."]) -> Record:
    """Search the shop's help articles and its return policy. Gives the best passage of each article."""
    return await _articles(ctx.context, query)


async def _articles(turn: Turn, query: str) -> Record:
    hits = sorted(await turn.articles.search(query, _ARTICLES_TOLD), key=lambda hit: not hit.fits)
    fits, asked = any(hit.fits for hit in hits), Wording.of(query)
    # The word "policy" finds the privacy policy, and "return" who pays the postage.
    doubted = not fits or (asks_for_the_policy(query) and not await is_a_title(turn, query))
    if asked and (asked.terms or asked.is_general) and doubted:
        best = await turn.articles.on_returns(asked, turn.language)
        if best is None:
            return {"articles": [policy_article(turn.case.policy, turn.language)], "from_settings": True}
        hits = [best, *(hit for hit in hits if hit.article_id != best.article_id)][:_ARTICLES_TOLD]
    elif not fits:
        raise Refusal("no_article")
    turn.result.articles += hits
    return {"articles": [{"title": h.title, "text": _start_of(h.passage, _LONGEST_PASSAGE)} for h in hits]}


@tool
async def read_article(ctx: Context, title: Annotated[str, "As `search_articles` gave it."]) -> Record:
    """Read the whole of a help article, when its passage is not enough."""
    turn = ctx.context
    found = next((hit.article_id for hit in turn.result.articles if hit.title == title), None)
    if not (article_id := found or await turn.articles.called(title)):
        return await _articles(turn, title)
    article = await turn.articles.get(article_id)
    turn.result.articles.insert(0, Hit(article.id, article.title, article.body, fits=True))
    return {"title": article.title, "text": _start_of(article.body, _LONGEST_ARTICLE)}


def _start_of(text: str, longest: int) -> str:
    """No figure is cut in two."""
    return text if len(text) <= longest else text[:longest].rstrip("0123456789.,") + "…"


@tool
async def list_variants(
    ctx: Context, product: Annotated[str, "Its name, or the customer's words."]
) -> Record:
    """A product's variants that are in stock, with their prices."""
    return await _variants(ctx.context, product)


async def _variants(turn: Turn, product: str) -> Record:
    items = [item for order in turn.case.orders for item in order.items]
    bought = [item.name for item in items_meant(product, items)]
    # "The shirt" is the one that they bought, of all the shirts in the shop.
    named = sorted(await turn.catalogue.named_in(product), key=lambda name: name not in bought)
    for name in (product, *named, *bought):
        if variants := await turn.catalogue.variants_of(name):
            others = [other for other in named if other != variants[0].product][:_PRODUCTS_TOLD]
            return {
                "product": variants[0].product,
                "in_stock": in_stock(variants),
                "similar_products": others or None,
            }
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
