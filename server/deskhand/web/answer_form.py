"""A question's form on the chat page. A refused one comes back as typed, with the fault at its field."""

from fastapi import APIRouter, Request, Response

from deskhand.conversations.questions import SOMETHING_ELSE
from deskhand.errors import Invalid
from deskhand.web.access import PageVisit
from deskhand.web.answers import MOST_FIELDS, Answers
from deskhand.web.intake import ShortText
from deskhand.web.parts import Use
from deskhand.web.responses import Page, accepted
from deskhand.web.streams import Feeds

router = APIRouter()


@router.post("/c/{link}/answers")
async def answer(
    request: Request, answers: Use[Answers], feeds: Use[Feeds], visit: PageVisit, question_id: ShortText = ""
) -> Response:
    form = await request.form()
    names = [name for name in form if name not in ("once", "question_id")][:MOST_FIELDS]
    given = {name: [value for value in form.getlist(name) if isinstance(value, str)] for name in names}
    try:
        await answers.post(visit, question_id, SOMETHING_ELSE if "something_else" in given else given)
    except Invalid as error:
        view = (await feeds.transcript(visit.conversation, visit.lens())).questions.get(question_id)
        if not view or not any(field.name == error.values.get("field") for field in view.event.fields):
            raise
        return Page(
            "chat/_refused_answer.html" if "hx-request" in request.headers else "chat/refused_answer.html",
            error.status,
            conversation=visit.conversation,
            role=visit.caller.role,
            question=view,
            refused={"given": given, **error.values},
        )
    return accepted(visit.chat_page)
