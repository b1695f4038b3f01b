"""Versions of the agents' prompts and models, edited in /staff. Version 0 is the files."""

import random
from datetime import UTC, datetime
from typing import Annotated, Self

from pydantic import BaseModel, Field, StringConstraints

from deskhand.assistant.agent_files import ChatAgents
from deskhand.conversations.log import set_once
from deskhand.errors import Conflict, NotFound
from deskhand.store import Store, Transaction, keys
from deskhand.store.transactions import transact

FILES = 0
MOST_CHARACTERS = 20_000


class Edit(BaseModel):
    prompt: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MOST_CHARACTERS)]
    model: Annotated[str, StringConstraints(pattern=r"^[!-~]{1,200}$")] | None = None


class Version(BaseModel):
    number: int = FILES
    base: int = FILES
    edits: dict[str, Edit] = {}  # by agent, those of its base included
    note: str = ""
    author: str = ""
    at: datetime | None = None


class Release(BaseModel):
    live: int = FILES
    earlier: list[int] = []  # which were live before it, the latest last
    canary: int | None = None
    percent: int = Field(0, ge=0, le=100)  # of new conversations that get the canary

    def trying(self, number: int, percent: int) -> Self:
        return self.model_copy(update={"canary": number, "percent": percent})

    def promoted(self, number: int) -> "Release":
        return Release(live=number, earlier=self.earlier + [self.live] * (number != self.live))

    def rolled_back(self) -> "Release":
        """Ends the canary, or with none goes back to the version before."""
        if self.canary is not None:
            return Release(live=self.live, earlier=self.earlier)
        return Release(live=[FILES, *self.earlier][-1], earlier=self.earlier[:-1])

    @property
    def mark(self) -> str:
        return f"{self.live} {self.canary}"


class Versions:
    def __init__(self, store: Store, from_files: ChatAgents) -> None:
        self._store = store
        self._agents = {FILES: from_files}  # a version never changes

    async def all(self) -> list[Version]:
        """Newest first."""
        records = await self._store.lrange(keys.PROMPT_VERSIONS, 0, -1)
        numbered = [Version(), *(_numbered(record, place) for place, record in enumerate(records, 1))]
        return numbered[::-1]

    async def get(self, number: int) -> Version:
        if number == FILES:
            return Version()
        if 0 < number < 2**31 and (record := await self._store.lindex(keys.PROMPT_VERSIONS, number - 1)):
            return _numbered(record, number)
        raise NotFound("unknown_version", number=number)

    async def add(self, base: int, edits: dict[str, Edit], author: str, note: str = "") -> int:
        edits = (await self.get(base)).edits | edits
        version = Version(base=base, edits=edits, note=note, author=author, at=datetime.now(UTC))
        return int(await self._store.rpush(keys.PROMPT_VERSIONS, version.model_dump_json(exclude={"number"})))

    async def agents(self, number: int) -> ChatAgents:
        if number not in self._agents:
            edits, unedited = (await self.get(number)).edits, self._agents[FILES]
            files = {
                name: file.model_copy(update=dict(edits[name])) if name in edits else file
                for name, file in unedited.files.items()
            }
            self._agents[number] = ChatAgents(files, unedited.rules)
        return self._agents[number]

    async def release(self) -> Release:
        return Release.model_validate_json(await self._store.get(keys.PROMPT_RELEASE) or "{}")

    async def change_release(self, seen: Release, changed: Release) -> None:
        async def write(transaction: Transaction) -> None:
            if Release.model_validate_json(await transaction.get(keys.PROMPT_RELEASE) or "{}") != seen:
                raise Conflict("stale_form")
            transaction.multi()
            transaction.set(keys.PROMPT_RELEASE, changed.model_dump_json())

        await transact(self._store, write, keys.PROMPT_RELEASE)

    async def assign(self, conversation_id: str) -> int:
        """At a conversation's first turn. It keeps that version."""
        release = await self.release()
        is_canary = release.canary is not None and random.random() * 100 < release.percent
        chosen = (release.canary or FILES) if is_canary else release.live
        return int(await set_once(self._store, conversation_id, keys.STATE, "version", chosen) or FILES)


def _numbered(record: str, number: int) -> Version:
    return Version.model_validate_json(record).model_copy(update={"number": number})
