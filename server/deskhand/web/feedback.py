"""What a customer does beside writing: photos, a contact, a rating, a new link."""

import base64
import re
import unicodedata
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, UploadFile

from deskhand.conversations.events import ContactLeft
from deskhand.errors import Invalid, NotFound
from deskhand.web.access import (
    TheDesk,
    VisitedConversation,
    Visitor,
    uploader_marks,
)
from deskhand.web.intake import Rating, accept_rating, count_message
from deskhand.web.rendering import accepted, jpeg, render, reopen

router = APIRouter(prefix="/c/{link}")

_CONTACT = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+|\+?(?:[\s().-]*\d){7,15}")


@router.post("/photos")
async def add_photo(
    request: Request, desk: TheDesk, caller: Visitor, conversation: VisitedConversation, photo: UploadFile
) -> Response:
    await count_message(request, desk, conversation)
    mark = next(iter(uploader_marks(request, caller)), "nobody")
    await desk.photos.add(conversation.id, photo.file, mark, unverified=caller.only_holds_link(conversation))
    return accepted(request, f"/c/{conversation.link}")


@router.get("/photos/{photo_id}")
async def photo(
    request: Request, desk: TheDesk, caller: Visitor, conversation: VisitedConversation, photo_id: str
) -> Response:
    found = await desk.photos.get(conversation.id, photo_id)
    if found.uploader not in uploader_marks(request, caller):
        raise NotFound("unknown_photo")
    if "hx-request" in request.headers:  # the widget's frame, where an <img> could not say who is asking
        return render(request, "transcript/_inline_photo.html", encoded=base64.b64encode(found.jpeg).decode())
    return jpeg(found.jpeg)


@router.post("/contact")
async def leave_contact(
    request: Request,
    desk: TheDesk,
    caller: Visitor,
    conversation: VisitedConversation,
    contact: Annotated[str, Form(max_length=200)] = "",
) -> Response:
    caller.speak_for(conversation)
    contact = unicodedata.normalize("NFKC", contact).strip()
    if not _CONTACT.fullmatch(contact):
        raise Invalid("bad_contact")
    await count_message(request, desk, conversation)
    left = ContactLeft(contact=contact, customer_id=caller.customer.id if caller.customer else None)
    await desk.conversations.add(conversation.id, left)
    return accepted(request, f"/c/{conversation.link}")


@router.post("/rating")
async def rate(
    request: Request,
    desk: TheDesk,
    caller: Visitor,
    conversation: VisitedConversation,
    rating: Annotated[Rating, Form()],
) -> Response:
    await accept_rating(request, desk, caller, conversation, rating)
    return accepted(request, f"/c/{conversation.link}")


@router.post("/link")
async def reset_link(
    request: Request, desk: TheDesk, caller: Visitor, conversation: VisitedConversation
) -> Response:
    caller.speak_for(conversation)
    await count_message(request, desk, conversation)
    return reopen(request, await desk.conversations.reset_link(conversation.id), "new_link")
