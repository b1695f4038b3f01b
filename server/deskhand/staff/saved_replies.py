"""Replies that the team keeps for use again."""

from dataclasses import dataclass

from deskhand.store import Store, keys


@dataclass(frozen=True)
class SavedReplies:
    store: Store

    async def all(self) -> dict[str, str]:
        """Texts by title."""
        return dict(sorted((await self.store.hgetall(keys.SAVED_REPLIES)).items()))

    async def save(self, title: str, text: str) -> None:
        await self.store.hset(keys.SAVED_REPLIES, title, text)

    async def delete(self, title: str) -> None:
        await self.store.hdel(keys.SAVED_REPLIES, title)
