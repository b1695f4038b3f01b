"""Staff write, import and try out articles, and see the questions that found none."""

import asyncio
from typing import Annotated

from fastapi import Form, Query, Request, Response

from deskhand.knowledge.articles import Article, Articles, Writing
from deskhand.knowledge.importing import articles_in, store_articles
from deskhand.pacing import one_at_a_time
from deskhand.staff.unanswered import Unanswered
from deskhand.web.parts import Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Staff, Text, staff_router, uploaded_files

router = staff_router()

_HITS = 5


class ArticleForm(Writing):
    revision: str = ""
    conversation: str = ""  # with the turn, the question that it answers
    turn: str = ""


@router.get("/articles")
async def page(
    articles: Use[Articles], unanswered: Use[Unanswered], q: Annotated[str, Query(max_length=500)] = ""
) -> Response:
    return Page(
        "knowledge/articles.html",
        q=q,
        hits=await articles.search(q, _HITS) if q.strip() else None,
        by_words_alone=bool(q.strip()) and await articles.lacks_embeddings(),
        articles=await articles.all(),
        questions=await unanswered.questions(),
    )


@router.get("/articles/new")
async def new(unanswered: Use[Unanswered], turn: str = "") -> Response:
    questions = await unanswered.questions() if turn else []
    question = next((question for question in questions if question.turn == turn), None)
    return Page("knowledge/article.html", article=None, question=question)


@router.post("/articles")
async def add(
    articles: Use[Articles], unanswered: Use[Unanswered], staff: Staff, form: Annotated[ArticleForm, Form()]
) -> Response:
    article = await articles.add(form.title, form.body, replace=False)
    if form.turn:
        await unanswered.dismiss(form.conversation, form.turn)
    await staff.audit("article_saved", article.id)
    return saved("/staff/articles")


@router.post("/articles/import")
async def import_articles(request: Request, articles: Use[Articles], staff: Staff) -> Response:
    files = await uploaded_files(request)
    # A document takes a process, and may take a core for a minute.
    async with one_at_a_time("article import"):
        found = [each for file in files for each in await asyncio.to_thread(articles_in, file)]
    await staff.audit("articles_imported", str(len(await store_articles(articles, found))))
    return saved("/staff/articles", "imported" if all(each.is_whole for each in found) else "not_all_read")


@router.post("/articles/dismiss")
async def dismiss(unanswered: Use[Unanswered], conversation: Text, turn: Text) -> Response:
    await unanswered.dismiss(conversation, turn)
    return saved("/staff/articles", "")


@router.get("/articles/{article_id}")
async def edit_page(articles: Use[Articles], article_id: str) -> Response:
    return Page("knowledge/article.html", article=await articles.get(article_id), question=None)


@router.post("/articles/{article_id}")
async def edit(
    articles: Use[Articles], staff: Staff, article_id: str, form: Annotated[ArticleForm, Form()]
) -> Response:
    await articles.edit(Article(id=article_id, title=form.title, body=form.body), form.revision)
    await staff.audit("article_saved", article_id)
    return saved("/staff/articles")


@router.post("/articles/{article_id}/delete")
async def delete(articles: Use[Articles], staff: Staff, article_id: str) -> Response:
    await articles.delete((await articles.get(article_id)).id)
    await staff.audit("article_deleted", article_id)
    return saved("/staff/articles")
