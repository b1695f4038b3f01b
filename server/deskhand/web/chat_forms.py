"""What a customer does beside writing: photos, a contact, a rating, a new link."""

import base64
import re
import unicodedata
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, UploadFile

from deskhand.conversations.events import ContactLeft
from deskhand.conversations.log import Conversations
from deskhand.conversations.photos import Photos
from deskhand.errors import Invalid, NotFound
from deskhand.web.access import (
    VisitedConversation,
    Visitor,
    uploader_marks,
)
from deskhand.web.intake import Intake, Rating
from deskhand.web.parts import Use
from deskhand.web.responses import Page, accepted, jpeg, reopen

router = APIRouter(prefix="/c/{link}")

_CONTACT = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+|\+?(?:[\s().-]*\d){7,15}")


@router.post("/photos")
async def add_photo(
    request: Request,
    intake: Use[Intake],
    photos: Use[Photos],
    caller: Visitor,
    conversation: VisitedConversation,
    photo: UploadFile,
) -> Response:
    await intake.count_message(request, conversation)
    mark = next(iter(uploader_marks(request, caller)), "nobody")
    await photos.add(conversation.id, photo.file, mark, unverified=caller.only_holds_link(conversation))
    return accepted(f"/c/{conversation.link}")


@router.get("/photos/{photo_id}")
async def photo(
    request: Request, photos: Use[Photos], caller: Visitor, conversation: VisitedConversation, photo_id: str
) -> Response:
    found = await photos.get(conversation.id, photo_id)
    if found.uploader not in uploader_marks(request, caller):
        raise NotFound("unknown_photo")
    if "hx-request" in request.headers:  # the widget's frame, where an <img> could not say who is asking
        return Page("transcript/_inline_photo.html", encoded=base64.b64encode(found.jpeg).decode())
    return jpeg(found.jpeg)


@router.post("/contact")
async def leave_contact(
    request: Request,
    intake: Use[Intake],
    conversations: Use[Conversations],
    caller: Visitor,
    conversation: VisitedConversation,
    contact: Annotated[str, Form(max_length=200)] = "",
) -> Response:
    caller.speak_for(conversation)
    contact = unicodedata.normalize("NFKC", contact).strip()
    if not _CONTACT.fullmatch(contact):
        raise Invalid("bad_contact")
    await intake.count_message(request, conversation)
    left = ContactLeft(contact=contact, customer_id=caller.customer.id if caller.customer else None)
    await conversations.add(conversation.id, left)
    return accepted(f"/c/{conversation.link}")


@router.post("/rating")
async def rate(
    request: Request,
    intake: Use[Intake],
    caller: Visitor,
    conversation: VisitedConversation,
    rating: Annotated[Rating, Form()],
) -> Response:
    await intake.accept_rating(request, caller, conversation, rating)
    return accepted(f"/c/{conversation.link}")


@router.post("/link")
async def reset_link(
    request: Request,
    intake: Use[Intake],
    conversations: Use[Conversations],
    caller: Visitor,
    conversation: VisitedConversation,
) -> Response:
    caller.speak_for(conversation)
    await intake.count_message(request, conversation)
    return reopen(request, await conversations.reset_link(conversation.id), "new_link")
