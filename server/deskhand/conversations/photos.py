"""Customers' pictures. They are kept in the store, so that every web process has them."""

import asyncio
import base64
import io
import secrets
from dataclasses import dataclass

from PIL import Image, ImageOps

from deskhand.conversations import scripts
from deskhand.conversations.events import PhotoAdded
from deskhand.conversations.scripts import part
from deskhand.errors import Invalid, NotFound
from deskhand.store import Store

MAX_BYTES = 20 * 2**20
MAX_PIXELS = 64_000_000
MAX_PER_CONVERSATION = 20
_LONGEST_SIDE = 1600

_ADD = f"""
if redis.call('HLEN', photos) >= {MAX_PER_CONVERSATION} then return 'full' end
redis.call('HSET', photos, ARGV[1], ARGV[2])
local id = append(ARGV[3])
await_staff()
touch()
return id
"""


@dataclass(frozen=True)
class Photo:
    uploader: str
    jpeg: bytes


class Photos:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._decoding = asyncio.Semaphore(2)  # a large picture takes a quarter of a gigabyte to open

    async def add(self, conversation_id: str, upload: bytes, uploader: str, *, unverified: bool) -> str:
        async with self._decoding:
            jpeg, (width, height) = await asyncio.to_thread(_redrawn, upload)
        event = PhotoAdded(
            photo_id=secrets.token_hex(16),
            uploader=uploader,
            width=width,
            height=height,
            unverified=unverified or None,
        )
        record = f"{uploader} {base64.b64encode(jpeg).decode()}"
        if (
            await scripts.change(self._store, _ADD, conversation_id, event.photo_id, record, event.stored())
            == "full"
        ):
            raise Invalid("too_many_photos", limit=MAX_PER_CONVERSATION)
        return event.photo_id

    async def get(self, conversation_id: str, photo_id: str) -> Photo:
        if record := await self._store.hget(part(conversation_id, "photos"), photo_id):
            uploader, encoded = record.split(" ")
            return Photo(uploader, base64.b64decode(encoded))
        raise NotFound("unknown_photo")


def _redrawn(upload: bytes) -> tuple[bytes, tuple[int, int]]:
    """Only the pixels are kept, so neither a location nor a file that hides behind a picture survives."""
    if len(upload) > MAX_BYTES:
        raise Invalid("large_photo", megabytes=MAX_BYTES // 2**20)
    too_many_pixels = Invalid("huge_photo", megapixels=MAX_PIXELS // 10**6)
    try:
        with Image.open(io.BytesIO(upload), formats=("JPEG", "PNG", "WEBP")) as image:
            if image.width * image.height > MAX_PIXELS:  # known from the header, before any is decoded
                raise too_many_pixels
            image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many_pixels from None
    except (OSError, ValueError, SyntaxError):
        raise Invalid("not_a_photo") from None
    canvas = Image.new("RGB", upright.size, "white")
    canvas.paste(upright, mask=upright)
    output = io.BytesIO()
    canvas.save(output, "JPEG", quality=82)
    return output.getvalue(), canvas.size
