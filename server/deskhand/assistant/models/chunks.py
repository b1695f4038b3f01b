"""A Chat Completions stream, made fit and cheap for the SDK's parser."""

import asyncio
import json
import re
import secrets
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

from openai.types.chat import ChatCompletionChunk

from deskhand.assistant.models.base import CutShort, EndpointFailed

Json = dict[str, Any]

_WORDS = re.compile(r" ?[\w,，][\w ,，]*")
_MOST_JOINED = 200
# Vendors keep adding words for a reply that was cut, so those for a whole one are listed instead.
_WHOLE = frozenset(
    (
        "stop",
        "tool_calls",
        "function_call",
        "eos",
        "eos_token",
        "stop_sequence",
        "end_turn",
        "tool_use",
        "complete",
    )
)


async def repaired(chunks: AsyncIterator[Json]) -> AsyncIterator[ChatCompletionChunk]:
    """Gives each tool call an index and an id of its own, and refuses a stream that was cut short."""
    calls: list[tuple[str, str]] = []  # the id that the endpoint gave, and the arguments so far
    place_of: dict[int, int] = {}
    is_whole = False
    # In a task of its own, so that a token does not wake every layer of the SDK above this one.
    while (fields := await asyncio.ensure_future(anext(chunks, None))) is not None:
        chunk = ChatCompletionChunk.construct(**fields)
        for choice in chunk.choices or ():
            if (reason := str(choice.finish_reason or "null").lower()) in _WHOLE:
                is_whole = True
            elif reason != "null":  # which some servers spell out
                raise CutShort(reason)
            for call in (choice.delta and choice.delta.tool_calls) or ():
                name, arguments = (call.function.name, call.function.arguments) if call.function else ("", "")
                place = place_of.get(call.index)
                if place is None or (name and _starts_another(calls[place], call.id)):
                    place = place_of[call.index] = len(calls)
                    calls.append((call.id or "", ""))
                    call.id = f"call_{secrets.token_hex(12)}"
                else:
                    call.id = None
                calls[place] = calls[place][0], calls[place][1] + (arguments or "")
                call.index = place
        yield chunk
    if not is_whole:
        raise EndpointFailed("The stream broke off.")


def _starts_another(call: tuple[str, str], given_id: str | None) -> bool:
    """Some servers send parallel calls under one index, and some repeat the name in every piece."""
    known_id, arguments = call
    if given_id and known_id and given_id != known_id:
        return True
    try:
        json.loads(arguments)
    except ValueError:
        return False
    return True


@dataclass(frozen=True)
class _Piece:
    """A chunk that only adds to the text, or to one call's arguments, which are at `holder[field]`."""

    chunk: Json
    holder: Json
    field: str
    call: int | None = None


async def joined(chunks: AsyncIterator[Json]) -> AsyncIterator[Json]:
    """The SDK pays for each chunk, and nothing reads half a sentence or half a call's arguments."""
    held: _Piece | None = None
    may_end = True  # the text so far may be a whole sentence, which the next word will tell
    async for chunk in chunks:
        piece = _piece(chunk)
        text = piece.holder[piece.field] if piece else ""
        if held and piece and (held.field, held.call) == (piece.field, piece.call):
            piece.holder[piece.field] = held.holder[held.field] + text
        elif held:
            yield held.chunk

        is_words = bool(piece and piece.field == "content" and _WORDS.fullmatch(text))
        can_wait = piece and (piece.field == "arguments" or (is_words and not may_end))
        held = piece if piece and can_wait and len(piece.holder[piece.field]) < _MOST_JOINED else None
        may_end = not is_words
        if held is None:
            yield chunk
    if held:
        yield held.chunk


def _piece(chunk: Json) -> _Piece | None:
    match chunk:
        case {"choices": [{"delta": dict(delta)} as choice]} if not (
            chunk.get("usage") or choice.get("finish_reason")
        ):
            match _said(delta):
                case {"content": str(), **more} if not more:
                    return _Piece(chunk, delta, "content")
                case {"tool_calls": [{"function": {"arguments": str()} as function} as call], **more} if (
                    not more and len(_said(call)) == 1 and not function.get("name")
                ):
                    return _Piece(chunk, function, "arguments", call.get("index"))
    return None


def _said(fields: Json) -> Json:
    """Endpoints differ in which empty and unchanging fields they repeat."""
    return {name: value for name, value in fields.items() if value and name not in ("role", "index", "type")}
