"""What staff do in a conversation."""

from typing import Annotated

from fastapi import Form, Request, Response

from deskhand.conversations import events
from deskhand.errors import Conflict, NotFound
from deskhand.languages import language_of
from deskhand.web.access import Staff, TheDesk, language_asked
from deskhand.web.intake import Draft, accept_reply, masked
from deskhand.web.rendering import accepted, jpeg, render
from deskhand.web.staff.routers import Opened, Text, staff_router
from deskhand.web.transcript import Transcript

router = staff_router()


class StaffDraft(Draft):
    note: bool = False
    translate: bool = False


@router.post("/c/{conversation_id}/replies")
async def reply(
    request: Request, desk: TheDesk, staff: Staff, conversation: Opened, draft: Annotated[StaffDraft, Form()]
) -> Response:
    text = await masked(desk, conversation, draft.checked_text())
    if draft.note:
        await desk.takeover.note(
            conversation.id, events.Note(text=text, author=staff.name, client_id=draft.key())
        )
    elif draft.translate and desk.translator and language_of(text) not in (None, conversation.language):
        translated = await desk.translator.translate(text, conversation.language)
        await accept_reply(desk, conversation, translated, staff.name, draft.key(), original=text)
    else:
        await accept_reply(desk, conversation, text, staff.name, draft.key())
    return accepted(request, f"/staff/c/{conversation.id}")


@router.post("/c/{conversation_id}/assignee")
async def assign(
    request: Request, desk: TheDesk, staff: Staff, conversation: Opened, name: Text = ""
) -> Response:
    account = await desk.accounts.get(name)
    if name and (account is None or account.disabled):
        raise NotFound("unknown_account", name=name)
    await desk.takeover.assign(conversation.id, account.name if account else None, staff.name)
    return accepted(request, f"/staff/c/{conversation.id}")


@router.post("/c/{conversation_id}/hand-back")
async def hand_back(request: Request, desk: TheDesk, staff: Staff, conversation: Opened) -> Response:
    await desk.takeover.hand_back(conversation.id, staff.name)
    return accepted(request, f"/staff/c/{conversation.id}")


@router.post("/c/{conversation_id}/resolve")
async def resolve(request: Request, desk: TheDesk, staff: Staff, conversation: Opened) -> Response:
    await desk.takeover.resolve(conversation.id, staff.name)
    return accepted(request, f"/staff/c/{conversation.id}")


@router.get("/c/{conversation_id}/photos/{photo_id}")
async def photo(desk: TheDesk, conversation: Opened, photo_id: str) -> Response:
    return jpeg((await desk.photos.get(conversation.id, photo_id)).jpeg)


@router.get("/c/{conversation_id}/translations/{block_id}")
async def translation(request: Request, desk: TheDesk, conversation: Opened, block_id: str) -> Response:
    block = (await Transcript.of(await desk.conversations.events(conversation.id))).blocks.get(block_id)
    if block is None or desk.translator is None or not block.text:
        raise NotFound("unknown_page")
    try:
        text = await desk.translator.of_message(
            conversation.id, block_id, block.text, language_asked(request)
        )
    except Conflict:
        text = None
    return render(request, "staff/_translation.html", text=text)


@router.post("/requests/{request_id}/close")
async def close_request(request: Request, desk: TheDesk, staff: Staff, request_id: str) -> Response:
    await desk.requests.close(request_id, staff.name)
    return accepted(request, "/staff?queue=requests")
