"""Questions that found no article. They are read from the conversations, and so are erased with them."""

from dataclasses import dataclass
from datetime import datetime

from deskhand.conversations import events
from deskhand.conversations.log import set_once
from deskhand.conversations.search import UNANSWERED, Query, Search, found_no_article
from deskhand.store import keys

_CONVERSATIONS = 50


@dataclass(frozen=True)
class Question:
    conversation_id: str
    turn: str
    text: str
    at: datetime


@dataclass(frozen=True)
class Unanswered:
    search: Search

    async def questions(self) -> list[Question]:
        ids = await self.search.find(Query(facets=[UNANSWERED]), 0, _CONVERSATIONS)
        return [question for id_ in ids for question in await self._open_in(id_)]

    async def dismiss(self, conversation_id: str, turn: str) -> None:
        store = self.search.conversations.store
        await set_once(store, conversation_id, keys.STATE, f"dismissed {turn}", 1)
        if not await self._open_in(conversation_id):
            await store.zrem(keys.TERM(UNANSWERED), conversation_id)

    async def _open_in(self, conversation_id: str) -> list[Question]:
        conversations = self.search.conversations
        log = await conversations.events(conversation_id)
        state = await conversations.store.hgetall(keys.STATE(conversation_id))
        texts = {event.id: event.text for event in log if isinstance(event, events.CustomerMessage)}
        # A second search in the turn may have found one.
        turns = {e.turn for e in log if isinstance(e, events.ToolCalled) and found_no_article(e)}
        turns -= {event.turn for event in log if isinstance(event, events.ArticleCited)}
        return [
            Question(conversation_id, event.turn, " ".join(texts[id_] for id_ in event.messages), event.at)
            for event in reversed(log)
            if isinstance(event, events.TurnStarted)
            and event.turn in turns
            and f"dismissed {event.turn}" not in state
        ]
