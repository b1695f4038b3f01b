"""The staff's own labels on conversations. A tag exists while a conversation has it."""

from dataclasses import dataclass

from deskhand.conversations.events import Tagged
from deskhand.conversations.log import change
from deskhand.errors import Invalid
from deskhand.store import Store, keys
from deskhand.store.lua import Script
from deskhand.text.words import normalised

LONGEST = 40
MOST = 20  # on one conversation

_TAG = Script(__file__, "tag")


def tag_of(typed: str) -> str:
    """So that "VIP", "#vip" and "ｖｉｐ " are one tag."""
    return " ".join(normalised(typed).lower().strip().lstrip("#").split())


def tags_in(typed: str) -> list[str]:
    """Commas stand between several."""
    tags = list(dict.fromkeys(filter(None, map(tag_of, normalised(typed).replace("、", ",").split(",")))))
    if not 0 < len(tags) <= MOST or any(len(tag) > LONGEST for tag in tags):
        raise Invalid("bad_tag", length=LONGEST)
    return tags


@dataclass(frozen=True)
class Tags:
    store: Store

    async def in_use(self) -> list[str]:
        return sorted(await self.store.hkeys(keys.TAGS))

    async def change(self, conversation_id: str, tags: list[str], author: str, *, removed: bool) -> None:
        for tag in tags:
            event = Tagged(tag=tag, removed=removed, author=author)
            if await change(self.store, _TAG, conversation_id, event.stored(), MOST) == "full":
                raise Invalid("too_many_tags", limit=MOST)
