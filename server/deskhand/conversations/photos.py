"""Customers' pictures. They are kept in the store, so that every web process has them."""

import asyncio
import base64
import secrets
from dataclasses import dataclass
from typing import BinaryIO

from deskhand.conversations.events import PhotoAdded
from deskhand.conversations.log import Message, change
from deskhand.conversations.photo_decoder import MAX_PIXELS, Fault, redraw_within_limits, size_of
from deskhand.errors import Invalid, NotFound
from deskhand.store import Store, keys
from deskhand.store.lua import Script

MAX_BYTES = 20 * 2**20
MAX_PER_CONVERSATION = 20

_ADD = Script(__file__, "add_photo")


@dataclass(frozen=True)
class Photo:
    uploader: str
    jpeg: bytes


class Photos:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._decoding = asyncio.Semaphore(2)  # an upload stays on disk until its turn

    async def redraw(self, content: bytes) -> bytes | Fault:
        async with self._decoding:
            return await asyncio.to_thread(redraw_within_limits, content)

    async def add(self, conversation_id: str, upload: BinaryIO, uploader: str, message: Message) -> str:
        """`message` has no text. It says who sent the photo, for the turn that acknowledges it."""
        async with self._decoding:
            jpeg, (width, height) = await asyncio.to_thread(_redrawn, upload)
        event = PhotoAdded(
            photo_id=secrets.token_hex(16),
            uploader=uploader,
            width=width,
            height=height,
            starts_turn=True,
            unverified=message.from_link_holder or None,
        )
        record = f"{uploader} {base64.b64encode(jpeg).decode()}"
        arguments = (
            event.photo_id,
            record,
            event.stored(),
            MAX_PER_CONVERSATION,
            message.model_dump_json(exclude={"id"}),
        )
        if await change(self._store, _ADD, conversation_id, *arguments) == "full":
            raise Invalid("too_many_photos", limit=MAX_PER_CONVERSATION)
        return event.photo_id

    async def get(self, conversation_id: str, photo_id: str) -> Photo:
        if record := await self._store.hget(keys.PHOTOS(conversation_id), photo_id):
            uploader, encoded = record.split(" ")
            return Photo(uploader, base64.b64decode(encoded))
        raise NotFound("unknown_photo")


def _redrawn(upload: BinaryIO) -> tuple[bytes, tuple[int, int]]:
    content = upload.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise Invalid("large_photo", megabytes=MAX_BYTES // 2**20)
    match redraw_within_limits(content):
        case Fault.DAMAGED:
            raise Invalid("not_a_photo")
        case Fault.TOO_MANY_PIXELS:
            raise Invalid("huge_photo", megapixels=MAX_PIXELS // 10**6)
        case Fault.TOO_COSTLY:
            raise Invalid("costly_photo")
        case jpeg:
            return jpeg, size_of(jpeg)
