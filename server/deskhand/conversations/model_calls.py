"""A model call's input and output. They are most of what a conversation holds, so they are compressed."""

import base64
import json
import zlib
from typing import Any

from deskhand.errors import NotFound
from deskhand.store import Store, keys


def packed(record: str) -> str:
    return base64.b64encode(zlib.compress(record.encode(errors="replace"), 3)).decode()


async def read_call(store: Store, conversation_id: str, call_id: str) -> dict[str, Any]:
    if record := await store.hget(keys.MODEL_CALLS(conversation_id), call_id):
        return dict(json.loads(zlib.decompress(base64.b64decode(record))))
    raise NotFound("unknown_page")
