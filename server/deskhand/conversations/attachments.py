"""Files in a conversation: a customer's PDFs, and whatever staff attach to a reply or a note.

Nothing here opens a file but the picture decoder. Any other is kept as it came, and only ever downloaded.
"""

import base64
import re
import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import PureWindowsPath

from deskhand.conversations.events import Attachment, Event, FileAdded
from deskhand.conversations.log import Message, change
from deskhand.conversations.photo_decoder import Fault, size_of
from deskhand.conversations.photos import Photos
from deskhand.errors import Invalid, NotFound
from deskhand.store import Store, keys
from deskhand.store.lua import Script
from deskhand.text.masking import mask_secrets

MAX_BYTES = 10 * 2**20
MAX_PER_MESSAGE = 10
PDF_START = re.compile(rb"(\xef\xbb\xbf)?\s{0,100}%PDF-")

_CUSTOMERS_BYTES = 20 * 2**20
_STAFFS_BYTES = 100 * 2**20
_LEAST_COUNTED = 2**20  # so that an allowance limits the number of files too
_LONGEST_NAME = 100

_ADD = Script(__file__, "add_file")
_HOLD = Script(__file__, "hold_file")


def attachments_in(log: Iterable[Event]) -> dict[str, Attachment]:
    return {each.file_id: each for event in log for each in getattr(event, "attachments", None) or ()}


@dataclass(frozen=True)
class Attachments:
    store: Store
    photos: Photos

    async def add_pdf(
        self, conversation_id: str, name: str, content: bytes, uploader: str, message: Message
    ) -> None:
        """`message` has no text. It says who sent the file, for the turn that acknowledges it."""
        file = _described(name, content, ".pdf")
        event = FileAdded(
            attachments=(file,),
            uploader=uploader,
            starts_turn=True,
            unverified=message.from_link_holder or None,
        )
        queued = message.model_copy(update={"is_file": True}).model_dump_json(exclude={"id"})
        await self._keep(_ADD, conversation_id, file, content, _CUSTOMERS_BYTES, event.stored(), queued)

    async def hold(self, conversation_id: str, name: str, content: bytes) -> Attachment:
        """Keeps a file of the staff's until they send it."""
        if not content:
            raise Invalid("empty_file")
        jpeg = Fault.DAMAGED if PDF_START.match(content) else await self.photos.redraw(content)
        if isinstance(jpeg, Fault):
            file = _described(name, content)
        else:
            content, (width, height) = jpeg, size_of(jpeg)
            file = _described(name, content, ".jpg").model_copy(update={"width": width, "height": height})
        await self._keep(_HOLD, conversation_id, file, content, _STAFFS_BYTES, keys.FILES_UNSENT.seconds)
        return file

    async def held(self, conversation_id: str, file_ids: Sequence[str]) -> tuple[Attachment, ...] | None:
        """Those already sent count too, since a message may be sent again when its answer is lost."""
        if not (file_ids := list(dict.fromkeys(file_ids))):
            return None
        if len(file_ids) > MAX_PER_MESSAGE:
            raise Invalid("too_many_files", limit=MAX_PER_MESSAGE)
        unsent = await self.store.hmget(keys.FILES_UNSENT(conversation_id), file_ids)
        sent = await self.store.hmget(keys.FILES(conversation_id), file_ids)
        records = [first or second for first, second in zip(unsent, sent, strict=True)]
        if not all(records):
            raise Invalid("expired_file")
        return tuple(map(Attachment.model_validate_json, records))

    async def content(self, conversation_id: str, file: Attachment) -> bytes:
        if encoded := await self.store.hget(keys.FILES(conversation_id), f"{file.file_id} content"):
            return base64.b64decode(encoded)
        raise NotFound("unknown_file")

    async def _keep(
        self,
        script: Script,
        conversation_id: str,
        file: Attachment,
        content: bytes,
        most: int,
        *more: str | int,
    ) -> None:
        record = file.file_id, file.model_dump_json(), base64.b64encode(content).decode()
        counted = max(file.size, _LEAST_COUNTED)
        if await change(self.store, script, conversation_id, *record, counted, most, *more) == "full":
            raise Invalid("no_room_for_files", megabytes=most // 2**20)


def _described(name: str, content: bytes, suffix: str | None = None) -> Attachment:
    """With `suffix`, the name says what the file is, whatever its sender called it."""
    if len(content) > MAX_BYTES:
        raise Invalid("large_file", megabytes=MAX_BYTES // 2**20)
    # Marks that turn the direction of writing could make "fdp.exe" read as a PDF's name.
    shown = "".join(each for each in name[-1000:] if not unicodedata.category(each).startswith("C"))
    path = PureWindowsPath(PureWindowsPath(shown).name or "file")  # which knows both kinds of slash
    stem = mask_secrets(path.stem)[:_LONGEST_NAME]
    return Attachment(
        file_id=secrets.token_hex(16), name=stem + (suffix or path.suffix[:20]), size=len(content)
    )
