"""The team's saved replies."""

from typing import Annotated

from fastapi import Form, Request, Response

from deskhand.errors import Invalid
from deskhand.staff.saved_replies import SavedReplies
from deskhand.store.audit import Audit
from deskhand.web.access import Staff
from deskhand.web.intake import Draft
from deskhand.web.parts import Use
from deskhand.web.rendering import render, saved
from deskhand.web.staff.routers import Text, staff_router

router = staff_router()


@router.get("/saved-replies")
async def page(request: Request, saved_replies: Use[SavedReplies]) -> Response:
    return render(request, "staff/saved_replies.html", replies=await saved_replies.all())


@router.post("/saved-replies")
async def save(
    request: Request,
    saved_replies: Use[SavedReplies],
    audit: Use[Audit],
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
    await audit.record(staff.name, "reply_saved", title)
    return saved(request, "/staff/saved-replies")


@router.post("/saved-replies/delete")
async def delete(
    request: Request, saved_replies: Use[SavedReplies], audit: Use[Audit], staff: Staff, title: Text
) -> Response:
    await saved_replies.delete(title)
    await audit.record(staff.name, "reply_deleted", title)
    return saved(request, "/staff/saved-replies")
