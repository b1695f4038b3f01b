"""What staff do in a conversation."""

from typing import Annotated

from fastapi import Form, Response

from deskhand.actions.requests import Requests
from deskhand.conversations.events import Note, StaffMessage
from deskhand.conversations.log import Conversations
from deskhand.conversations.photos import Photos
from deskhand.conversations.takeover import Takeover
from deskhand.errors import Conflict, NotFound
from deskhand.languages import language_of
from deskhand.staff.accounts import Accounts
from deskhand.staff.translation import Translator
from deskhand.web.access import AskedLanguage
from deskhand.web.intake import Draft, Intake
from deskhand.web.parts import Use
from deskhand.web.responses import Page, accepted, jpeg
from deskhand.web.staff.dependencies import Opened, Staff, Text, staff_router
from deskhand.web.transcript import Transcript

router = staff_router()


class StaffDraft(Draft):
    note: bool = False
    translate: bool = False


@router.post("/c/{conversation_id}/replies")
async def reply(
    intake: Use[Intake],
    takeover: Use[Takeover],
    translator: Use[Translator | None],
    staff: Staff,
    conversation: Opened,
    draft: Annotated[StaffDraft, Form()],
) -> Response:
    text = await intake.masked(conversation, draft.checked_text())
    if draft.note:
        await takeover.note(conversation.id, Note(text=text, author=staff.name, client_id=draft.key()))
    else:
        original = None
        if draft.translate and translator and language_of(text) not in (None, conversation.language):
            original, text = text, await translator.translate(text, conversation.language)
        message = StaffMessage(text=text, author=staff.name, client_id=draft.key(), original=original)
        await takeover.reply(conversation.id, message, assign=True)
    return accepted(f"/staff/c/{conversation.id}")


@router.post("/c/{conversation_id}/assignee")
async def assign(
    accounts: Use[Accounts], takeover: Use[Takeover], staff: Staff, conversation: Opened, name: Text = ""
) -> Response:
    account = await accounts.get(name)
    if name and (account is None or account.disabled):
        raise NotFound("unknown_account", name=name)
    await takeover.assign(conversation.id, account.name if account else None, staff.name)
    return accepted(f"/staff/c/{conversation.id}")


@router.post("/c/{conversation_id}/hand-back")
async def hand_back(takeover: Use[Takeover], staff: Staff, conversation: Opened) -> Response:
    await takeover.hand_back(conversation.id, staff.name)
    return accepted(f"/staff/c/{conversation.id}")


@router.post("/c/{conversation_id}/resolve")
async def resolve(takeover: Use[Takeover], staff: Staff, conversation: Opened) -> Response:
    await takeover.resolve(conversation.id, staff.name)
    return accepted(f"/staff/c/{conversation.id}")


@router.get("/c/{conversation_id}/photos/{photo_id}")
async def photo(photos: Use[Photos], conversation: Opened, photo_id: str) -> Response:
    return jpeg((await photos.get(conversation.id, photo_id)).jpeg)


@router.get("/c/{conversation_id}/translations/{block_id}")
async def translation(
    language: AskedLanguage,
    conversations: Use[Conversations],
    translator: Use[Translator | None],
    conversation: Opened,
    block_id: str,
) -> Response:
    block = (await Transcript.of(await conversations.events(conversation.id))).blocks.get(block_id)
    if block is None or translator is None or not block.text:
        raise NotFound("unknown_page")
    try:
        text = await translator.of_message(conversation.id, block_id, block.text, language)
    except Conflict:
        text = None
    return Page("staff/inbox/_translation.html", text=text)


@router.post("/requests/{request_id}/close")
async def close_request(requests: Use[Requests], staff: Staff, request_id: str) -> Response:
    await requests.close(request_id, staff.name)
    return accepted("/staff?queue=requests")
