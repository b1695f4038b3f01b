"""Tools for questions that are not about an order."""

from typing import Annotated

from deskhand.assistant.records import Record
from deskhand.assistant.tools.base import Context, Refusal, tool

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
async def decline_off_topic(ctx: Context) -> Record:
    """Decline a message that has nothing to do with shopping here. This ends your reply."""
    ctx.context.result.outcome = "declined"
    return {"status": "declined"}
