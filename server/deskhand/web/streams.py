"""Server-sent events."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass
from itertools import chain

from fastapi import Request
from redis.exceptions import RedisError
from sse_starlette import EventSourceResponse

from deskhand.actions.differences import Differences
from deskhand.conversations.events import (
    Event,
    LinkEnded,
    ReplyReset,
    ReplyText,
    TurnEnded,
    TurnEvent,
    position,
)
from deskhand.conversations.fanout import Fanout
from deskhand.conversations.log import Conversation, Conversations
from deskhand.conversations.visibility import Lens
from deskhand.errors import NotFound
from deskhand.pacing import paced
from deskhand.web.templates import Template
from deskhand.web.transcript import Transcript

Frame = dict[str, str]

# The reader's right has ended. A page loads again to learn why.
STALE: Frame = {"event": "stale", "data": "{}"}

_SEND_SECONDS = 30
# A frame holds the whole reply so far, so one for each sentence of a long reply would be quadratic.
_LONG_REPLY = 1000
_GROWTH = 1.1


def stream(
    frames: AsyncGenerator[Frame], while_allowed: Callable[[], Awaitable[bool]]
) -> EventSourceResponse:
    async def checked() -> AsyncIterator[Frame]:
        with suppress(RedisError):  # the client reconnects, and says how far it got
            async with aclosing(frames):
                async for frame in frames:
                    if frame is STALE or not await while_allowed():
                        break
                    yield frame
            yield STALE

    # htmx truncates an event whose CRLF, the default separator, is split across two reads.
    return EventSourceResponse(checked(), sep="\n", send_timeout=_SEND_SECONDS)


@dataclass(frozen=True)
class Feeds:
    """What one reader is sent of a conversation."""

    conversations: Conversations
    fanout: Fanout
    differences: Differences

    async def transcript(self, conversation: Conversation, lens: Lens) -> Transcript:
        """What a page starts from. Its stream goes on from there."""
        log = await lens.show(await self.conversations.events(conversation.id))
        return await Transcript.of(chain(log, lens.glimpse()))

    async def events(self, conversation: Conversation, lens: Lens, after: str = "0") -> AsyncGenerator[Event]:
        """The log and then live events, until the reader's link is reset or the conversation is erased."""
        batch = await self.conversations.events(conversation.id, after)
        async with aclosing(self.fanout.follow(conversation.id, batch[-1].id if batch else after)) as live:
            while True:
                # The log does not tell when a conversation gets its owner, or its guest signs in.
                owner = lens.authors.owner
                may_be_claimed = (not owner or owner.order_id) and not all(
                    isinstance(e, TurnEvent) for e in batch
                )
                if may_be_claimed or any(isinstance(event, LinkEnded) for event in batch):
                    try:
                        now = await self.conversations.get(conversation.id)
                    except NotFound:
                        return
                    if now.link != conversation.link and lens.role != "staff":
                        return
                    if lens.role == "owner" and owner and not now.is_open_to(owner):
                        return
                    lens.authors.owner = now.owner
                async for shown in paced(await lens.show(batch)):
                    yield shown
                batch.clear()  # or the whole log would live as long as a quiet stream
                batch.append(await anext(live))

    async def json_frames(self, conversation: Conversation, lens: Lens, after: str) -> AsyncGenerator[Frame]:
        async with aclosing(self.events(conversation, lens, after)) as events:
            async for event in events:
                yield {"id": event.id, "data": event.model_dump_json(exclude_none=True)}

    async def html_frames(
        self, request: Request, conversation: Conversation, lens: Lens, after: str
    ) -> AsyncGenerator[Frame]:
        """For each event after that id, the parts of the page that it changes."""
        transcript, sent_length = Transcript(), 0
        template = Template(request, "transcript/_patches.html")
        async with aclosing(self.events(conversation, lens)) as events:
            async for event in events:
                if position(event.id) <= position(after):
                    transcript.add(event)
                    if not isinstance(event, TurnEvent) or isinstance(event, TurnEnded):
                        transcript.forget_the_finished()
                    continue
                before = transcript.chat_state
                patches = transcript.add(event)
                if isinstance(event, ReplyText):
                    length = len(patches[0].block.text)
                    if _LONG_REPLY < sent_length <= length < sent_length * _GROWTH:
                        continue  # a later frame has this sentence, at the latest the turn's last
                    sent_length = length
                elif isinstance(event, ReplyReset | TurnEnded):
                    sent_length = 0
                cards = [patch.block.id for patch in patches if patch.block.kind == "proposal"]
                html = template.render(
                    cautions=await self.differences.cautions(cards) if cards and lens.role == "staff" else {},
                    conversation=conversation.model_copy(update={"owner": lens.authors.owner}),
                    role=lens.role,
                    event=event,
                    patches=patches,
                    chat_state=transcript.chat_state,
                    chat_state_changed=transcript.chat_state != before,
                )
                if isinstance(event, TurnEnded):
                    transcript.forget_the_finished()
                yield {"id": event.id, "data": html}


async def merged(*sources: AsyncGenerator[Frame]) -> AsyncGenerator[Frame]:
    """Several feeds on one connection, of which a browser allows six per site. It ends with the first."""
    waiting = {asyncio.ensure_future(anext(source, None)): source for source in sources}
    try:
        while True:
            done, _ = await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
            for next_frame in done:
                if (frame := next_frame.result()) is None:
                    return
                yield frame
                source = waiting.pop(next_frame)
                waiting[asyncio.ensure_future(anext(source, None))] = source
    finally:
        for next_frame in waiting:
            next_frame.cancel()
