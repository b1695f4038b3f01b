"""The team's saved replies."""

from typing import Annotated

from fastapi import Form, Response

from deskhand.errors import Invalid
from deskhand.staff.saved_replies import SavedReplies
from deskhand.web.intake import Draft
from deskhand.web.parts import Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Staff, Text, staff_router

router = staff_router()


@router.get("/saved-replies")
async def page(saved_replies: Use[SavedReplies]) -> Response:
    return Page("staff/saved_replies.html", replies=await saved_replies.all())


@router.post("/saved-replies")
async def save(
    saved_replies: Use[SavedReplies],
    staff: Staff,
    title: Text = "",
    text: Annotated[str, Form()] = "",
    replace: Text = "",
) -> Response:
    if not (title := title.strip()):
        raise Invalid("no_title")
    if not replace and title in await saved_replies.all():
        raise Invalid("title_taken", title=title)
    await saved_replies.save(title, Draft(text=text).checked_text())
    await staff.audit("reply_saved", title)
    return saved("/staff/saved-replies")


@router.post("/saved-replies/delete")
async def delete(saved_replies: Use[SavedReplies], staff: Staff, title: Text) -> Response:
    await saved_replies.delete(title)
    await staff.audit("reply_deleted", title)
    return saved("/staff/saved-replies")
