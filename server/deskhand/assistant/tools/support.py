"""Tools for questions that are not about an order: the shop's articles, and what is off topic."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal

from deskhand.assistant.context import Turn
from deskhand.assistant.opening_hours import spell_hours
from deskhand.assistant.records import Record
from deskhand.assistant.tools.base import Context, Refusal, tool
from deskhand.assistant.tools.products import card_for, description_for, enquiry_in, product_record
from deskhand.assistant.tools.return_policy import as_article, from_the_policy
from deskhand.knowledge.codes import codes_in
from deskhand.knowledge.returns import Wording, topics_in
from deskhand.knowledge.search import Hit
from deskhand.knowledge.sections import tidied
from deskhand.knowledge.shop_facts import fact_asked
from deskhand.knowledge.tables import without_tables
from deskhand.languages import translate
from deskhand.shop.interface import ShopDown
from deskhand.shop.product_enquiry import Enquiry
from deskhand.text.words import start_of

_ARTICLES_TOLD = 3
_LONGEST_PASSAGE = 3000
_LONGEST_ARTICLE = 12_000
_POLICY_HOLDS = "`policy` is what the desk applies. Where an article differs, say only `policy`."


async def is_a_title(turn: Turn, text: str) -> bool:
    """Cheap enough to ask of every message."""
    return await turn.articles.called(text) is not None


async def about_the_shop(turn: Turn, text: str) -> Literal["title", "article", "product"] | None:
    """What the shop has for a message that seems off topic, or is not understood."""
    if await is_a_title(turn, text):
        return "title"
    if (
        asks_for_the_policy(text)
        or topics_in(text)
        or await fact_for(turn, text)
        or any(h.is_clear for h in await turn.articles.search(text, _ARTICLES_TOLD))
    ):
        return "article"
    with suppress(ShopDown):
        if any(match.is_sure for match in await turn.storefront.named_in(text)):
            return "product"
    return None


async def fact_for(turn: Turn, text: str) -> Hit | str | None:
    """To a question about the shop's hours or contacts: its article, or else what the settings say."""
    if not (fact := fact_asked(text)):
        return None
    if (hit := await turn.articles.on_fact(fact)) or fact != "hours":
        return hit
    case = turn.case
    return spell_hours(await case.hours(), str(case.policy.zone), case.today, turn.language)


async def names_a_row(turn: Turn, text: str) -> bool:
    """Whether it has a code from an article's table, other than one that names their order or their goods."""
    if not (codes := codes_in(text)):
        return False
    theirs = (name for order in turn.case.orders for name in (order.id, *(item.name for item in order.items)))
    return bool(await turn.articles.codes_among(codes.difference(*map(codes_in, theirs))))


def asks_for_the_policy(text: str) -> bool:
    asked = Wording.of(text)
    return bool(asked and asked.terms and asked.is_general)


@tool
async def search_articles(ctx: Context, query: Annotated[str, "The question's key words."]) -> Record:
    """Search the shop's help articles and its return policy. Gives the best passage of each article."""
    turn = ctx.context
    chosen = turn.task.arguments.get("article")  # from among those that a question offered
    if isinstance(chosen, str) and (hit := await turn.articles.best_of(chosen, query)):
        hits, terms = await from_the_policy(turn, query, [hit], is_general=False)
        if terms and not hits:
            return {"articles": [as_article(turn, terms)], "from_settings": True}
        return _told(turn, hits or [hit], terms)
    return await _articles(turn, query)


async def _articles(turn: Turn, query: str) -> Record:
    # An LLM's key words may have lost the question's form.
    fact = await fact_for(turn, query) or (
        turn.task.from_llm
        and not turn.result.tasks[1:]
        and await fact_for(turn, turn.evidence.customer_texts[-1])
    )
    if isinstance(fact, Hit) and not await is_a_title(turn, query):
        return _told(turn, [fact], "")
    if fact and isinstance(fact, str) and not await _has_own_hours(turn, query):
        title = translate(turn.language, "opening_hours.title")
        return {"articles": [{"title": title, "text": fact}], "from_settings": True}
    # "What is it made of?" would find the article of any other product.
    asks_what_it_is = Enquiry(query).says("describe") and not await names_a_row(turn, query)
    if asks_what_it_is and (described := description_for(turn, await enquiry_in(turn, query))):
        return described
    hits = sorted(await turn.articles.search(query, _ARTICLES_TOLD), key=lambda hit: not hit.fits)
    nearest = hits
    fits, asked = any(hit.fits for hit in hits), Wording.of(query)
    # The word "policy" finds the privacy policy, and "return" who pays the postage.
    doubted = not fits or (asks_for_the_policy(query) and not await is_a_title(turn, query))
    is_general = bool(asked and (asked.is_general or (asked.terms and not fits)))
    if asked and is_general and doubted:
        best = await turn.articles.on_returns(asked, turn.language)
        others = (hit for hit in hits if best and hit.article_id != best.article_id)
        hits = [best, *others][:_ARTICLES_TOLD] if best else []
    elif not fits:
        hits = []
    hits, terms = await from_the_policy(turn, query, hits, is_general=is_general)
    if terms and not hits:
        return {"articles": [as_article(turn, terms)], "from_settings": True}
    if not hits:
        enquiry = await enquiry_in(turn, query)
        if described := description_for(turn, enquiry):
            return described
        # An article on shipping names no product.
        topic = enquiry.for_the_articles if enquiry.product else ""
        hits = [hit for hit in await turn.articles.search(topic, _ARTICLES_TOLD) if hit.fits] if topic else []
        if not hits:
            turn.task.articles = {hit.article_id: hit.label for hit in nearest}
            raise Refusal("no_article", **await card_for(turn, enquiry))
    if not (terms or is_general or await is_a_title(turn, query)):
        is_sure = await names_a_row(turn, query)
        turn.task.articles = {hit.article_id: hit.label for hit in nearest if hit.fits or not is_sure}
    return _told(turn, hits, terms)


async def _has_own_hours(turn: Turn, query: str) -> bool:
    """Under another heading. To fit is not enough, since "open" is also said of a lid."""
    hits = await turn.articles.search(query, _ARTICLES_TOLD)
    return any(hit.is_clear and hit.fits for hit in hits) or await is_a_title(turn, query)


def _told(turn: Turn, hits: list[Hit], terms: str) -> Record:
    turn.result.articles += hits
    articles = [{"title": h.title, "text": start_of(h.passage, _LONGEST_PASSAGE)} for h in hits]
    return {"articles": articles} | ({"policy": terms, "advice": _POLICY_HOLDS} if terms else {})


@tool
async def read_article(ctx: Context, title: Annotated[str, "As `search_articles` gave it."]) -> Record:
    """Read the whole of a help article, when its passage is not enough."""
    turn = ctx.context
    found = next((hit.article_id for hit in turn.result.articles if hit.title == title), None)
    if not (article_id := found or await turn.articles.called(title)):
        return await _articles(turn, title)
    article = await turn.articles.get(article_id)
    text = await asyncio.to_thread(lambda: without_tables(tidied(article.body)))
    turn.result.articles.insert(0, Hit(article.id, article.title, text, fits=True))
    record: Record = {"title": article.title, "text": start_of(text, _LONGEST_ARTICLE)}
    # What was asked about may lie beyond the cut.
    asked = turn.evidence.customer_texts[-1]
    if len(text) > _LONGEST_ARTICLE and (best := await turn.articles.best_of(article.id, asked)):
        record["nearest_passage"] = start_of(best.passage, _LONGEST_PASSAGE)
    return record


@tool
async def decline_off_topic(ctx: Context) -> Record:
    """Decline a message that has nothing to do with shopping here. This ends your reply."""
    turn = ctx.context
    text = turn.evidence.customer_texts[-1]
    if about := await about_the_shop(turn, text):
        found = await (product_record if about == "product" else _articles)(turn, text)
        return {"status": "not declined", "advice": "The shop has this on it. Answer from it.", **found}
    # A manual may well speak of chips, so a section that fits is offered all the same.
    hits = await turn.articles.search(text, _ARTICLES_TOLD)
    turn.task.articles = {hit.article_id: hit.label for hit in hits if hit.fits}
    turn.task.text = text
    turn.result.outcome = "declined"
    return {"status": "declined"}
