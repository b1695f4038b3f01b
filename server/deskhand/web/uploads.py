"""Photos and files: sending one, and fetching those that a reader may see."""

import base64

from fastapi import APIRouter, Request, Response, UploadFile

from deskhand.conversations.attachments import MAX_BYTES, PDF_START, Attachments, attachments_in
from deskhand.conversations.events import Attachment
from deskhand.conversations.log import Conversations
from deskhand.conversations.photos import Photos
from deskhand.conversations.visibility import Lens
from deskhand.errors import NotFound
from deskhand.store.throttle import Rate, Throttle
from deskhand.web.access import ApiVisit, PageVisit, client_of
from deskhand.web.api import customer_router
from deskhand.web.intake import Intake
from deskhand.web.parts import Use
from deskhand.web.responses import Page, accepted, download, jpeg
from deskhand.web.staff.dependencies import Opened, staff_router, uploaded_files

router, staff, api = APIRouter(), staff_router(), customer_router()

# A PDF is kept whole in the store's memory, and anyone can start a conversation.
_PDFS = Rate("pdfs", 30, 3600)


@router.post("/c/{link}/photos")
async def upload(
    intake: Use[Intake],
    attachments: Use[Attachments],
    throttle: Use[Throttle],
    visit: PageVisit,
    photo: UploadFile,
) -> Response:
    await intake.count_message(visit)
    mark, message = next(iter(visit.uploader_marks()), "nobody"), visit.message("")
    is_pdf = PDF_START.match(await photo.read(200))
    await photo.seek(0)
    if is_pdf:
        await throttle.count(_PDFS, client_of(visit.request))
        content = await photo.read(MAX_BYTES + 1)
        await attachments.add_pdf(visit.conversation.id, photo.filename or "", content, mark, message)
    else:
        await attachments.photos.add(visit.conversation.id, photo.file, mark, message)
    return accepted(visit.chat_page)


@router.get("/c/{link}/photos/{photo_id}")
async def own_photo(photos: Use[Photos], visit: PageVisit, photo_id: str) -> Response:
    found = await photos.get(visit.conversation.id, photo_id)
    if found.uploader not in visit.uploader_marks():
        raise NotFound("unknown_photo")
    return _picture(visit.request, found.jpeg)


@router.get("/c/{link}/files/{file_id}")
async def own_file(attachments: Use[Attachments], visit: PageVisit, file_id: str) -> Response:
    return await _file(visit.request, attachments, visit.conversation.id, visit.lens(), file_id)


@api.get("/conversations/{conversation_id}/files/{file_id}", response_class=Response)
async def get_file(attachments: Use[Attachments], visit: ApiVisit, file_id: str) -> Response:
    """One of the `attachments` of an event that the bearer gets."""
    return await _file(visit.request, attachments, visit.conversation.id, visit.lens(), file_id)


@staff.post("/c/{conversation_id}/files")
async def attach(request: Request, attachments: Use[Attachments], conversation: Opened) -> Attachment:
    """Nobody else sees it until a reply or a note names it."""
    file = (await uploaded_files(request))[0]
    return await attachments.hold(conversation.id, file.name, file.content)


@staff.get("/c/{conversation_id}/photos/{photo_id}")
async def any_photo(photos: Use[Photos], conversation: Opened, photo_id: str) -> Response:
    return jpeg((await photos.get(conversation.id, photo_id)).jpeg)


@staff.get("/c/{conversation_id}/files/{file_id}")
async def any_file(
    request: Request, attachments: Use[Attachments], conversation: Opened, file_id: str
) -> Response:
    return await _file(request, attachments, conversation.id, Lens("staff"), file_id)


async def _file(
    request: Request, attachments: Attachments, conversation_id: str, lens: Lens, file_id: str
) -> Response:
    """Whoever is shown a file in the transcript may fetch it, and nobody else."""
    log = await lens.show(await Conversations(attachments.store).events(conversation_id))
    if not (file := attachments_in(log).get(file_id)):
        raise NotFound("unknown_file")
    content = await attachments.content(conversation_id, file)
    return (
        _picture(request, content) if file.width else download(content, file.name, "application/octet-stream")
    )


def _picture(request: Request, content: bytes) -> Response:
    if "hx-request" in request.headers:  # the widget's frame, where an <img> could not say who is asking
        return Page("transcript/_inline_photo.html", encoded=base64.b64encode(content).decode())
    return jpeg(content)
