"""What staff do to a conversation: reply, note, assign, hand back, resolve."""

from dataclasses import dataclass

from deskhand.conversations.events import Assigned, HandedBack, Note, Resolved, StaffMessage
from deskhand.conversations.log import change
from deskhand.store import Store, keys
from deskhand.store.lua import Script

_NOTE = Script(__file__, "staff_note")
_REPLY = Script(__file__, "staff_reply")
_ASSIGN = Script(__file__, "assign")
_LET_GO = Script(__file__, "let_go")


@dataclass(frozen=True)
class Takeover:
    store: Store

    async def reply(self, conversation_id: str, message: StaffMessage, *, assign: bool) -> str:
        """Takes the conversation over, and revokes the lease of a turn in progress on any worker."""
        assigned = Assigned(assignee=message.author, author=message.author)
        arguments = message.client_id, message.stored(), message.author if assign else "", assigned.stored()
        return await change(self.store, _REPLY, conversation_id, *arguments)

    async def note(self, conversation_id: str, note: Note) -> str:
        return await change(self.store, _NOTE, conversation_id, note.client_id, note.stored())

    async def assign(self, conversation_id: str, assignee: str | None, author: str) -> None:
        event = Assigned(assignee=assignee, author=author)
        await change(self.store, _ASSIGN, conversation_id, assignee or "", event.stored())

    async def free_from(self, name: str) -> int:
        """Unassigns all that a disabled colleague had. What the assistant is not answering waits again."""
        ids = await self.store.smembers(keys.ASSIGNED_TO(name))
        for conversation_id in ids:
            await _ASSIGN(self.store, conversation_id, "", Assigned(author="").stored())
        return len(ids)

    async def hand_back(self, conversation_id: str, author: str) -> None:
        """The agents answer whatever the customer has written since the staff's last reply."""
        await change(self.store, _LET_GO, conversation_id, "assistant", HandedBack(author=author).stored())

    async def resolve(self, conversation_id: str, author: str) -> None:
        """The agents answer again if the customer writes again."""
        await change(self.store, _LET_GO, conversation_id, "resolved", Resolved(author=author).stored())
