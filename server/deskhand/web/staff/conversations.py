"""What staff do in a conversation."""

from typing import Annotated

from fastapi import Form, Response
from pydantic import Field

from deskhand.actions.requests import Requests
from deskhand.assistant.drafts import Drafter, DraftReply
from deskhand.conversations.attachments import Attachments
from deskhand.conversations.events import ContactLeft, Note, StaffMessage
from deskhand.conversations.log import Conversations
from deskhand.conversations.takeover import Takeover
from deskhand.errors import Conflict, NotFound
from deskhand.languages import language_of, translate
from deskhand.staff.accounts import Accounts
from deskhand.staff.translation import Translator
from deskhand.web.access import AskedLanguage
from deskhand.web.intake import Draft, Intake, ShortText, checked_contact
from deskhand.web.parts import Use
from deskhand.web.responses import Page, accepted
from deskhand.web.staff.dependencies import Opened, Staff, Text, staff_router
from deskhand.web.transcript import Transcript

router = staff_router()


class StaffDraft(Draft):
    note: bool = False
    translate: bool = False
    attachments: str = Field("", pattern=r"^([0-9a-f]{32} ?)*$")  # the ids of uploads


@router.post("/c/{conversation_id}/replies")
async def reply(
    intake: Use[Intake],
    takeover: Use[Takeover],
    attachments: Use[Attachments],
    translator: Use[Translator | None],
    staff: Staff,
    conversation: Opened,
    draft: Annotated[StaffDraft, Form()],
) -> Response:
    files = await attachments.held(conversation.id, draft.attachments.split())
    if files and not draft.text:  # a program that shows only text would show an empty message
        text = translate(conversation.language, "files.no_words")
    else:
        text = await intake.masked(conversation, draft.checked_text())
    if draft.note:
        note = Note(text=text, author=staff.name, client_id=draft.key(), attachments=files)
        await takeover.note(conversation.id, note)
    else:
        original = None
        if draft.translate and translator and language_of(text) not in (None, conversation.language):
            original, text = text, await translator.translate(text, conversation.language)
        published = await intake.services.articles.contacts_among(text)
        message = StaffMessage(
            text=text,
            author=staff.name,
            client_id=draft.key(),
            original=original,
            attachments=files,
            published=published,
        )
        await takeover.reply(conversation.id, message, assign=True)
    return accepted(f"/staff/c/{conversation.id}")


@router.post("/c/{conversation_id}/assignee")
async def assign(
    accounts: Use[Accounts], takeover: Use[Takeover], staff: Staff, conversation: Opened, name: Text = ""
) -> Response:
    await takeover.assign(conversation.id, await colleague(accounts, name), staff.name)
    return accepted(f"/staff/c/{conversation.id}")


async def colleague(accounts: Accounts, name: str) -> str | None:
    """The name as its account spells it. None for nobody."""
    account = await accounts.get(name)
    if name and (account is None or account.disabled):
        raise NotFound("unknown_account", name=name)
    return account.name if account else None


@router.post("/c/{conversation_id}/contact")
async def correct_contact(
    conversations: Use[Conversations], staff: Staff, conversation: Opened, contact: ShortText = ""
) -> Response:
    owner_id = conversation.owner.id if conversation.owner else None
    left = ContactLeft(
        contact=checked_contact(contact), customer_id=owner_id, corrects=True, author=staff.name
    )
    await conversations.add(conversation.id, left)
    return accepted(f"/staff/c/{conversation.id}")


@router.post("/c/{conversation_id}/draft")
async def draft_reply(
    language: AskedLanguage,
    drafter: Use[Drafter | None],
    conversation: Opened,
    translate: Annotated[bool, Form()] = False,
) -> DraftReply:
    """Staff who have their replies translated get it in the language of their page."""
    if drafter is None:
        raise NotFound("unknown_page")
    return await drafter.draft(conversation, language if translate else conversation.language)


@router.post("/c/{conversation_id}/hand-back")
async def hand_back(takeover: Use[Takeover], staff: Staff, conversation: Opened) -> Response:
    await takeover.hand_back(conversation.id, staff.name)
    return accepted(f"/staff/c/{conversation.id}")


@router.post("/c/{conversation_id}/resolve")
async def resolve(takeover: Use[Takeover], staff: Staff, conversation: Opened) -> Response:
    await takeover.resolve(conversation.id, staff.name)
    return accepted(f"/staff/c/{conversation.id}")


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
