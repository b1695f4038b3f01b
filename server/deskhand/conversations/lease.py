"""A worker's hold on one conversation. Each write of a turn checks that it still holds."""

import secrets
from dataclasses import dataclass
from typing import Any, Self

from deskhand.conversations.events import (
    Escalated,
    HandedOff,
    ModelCalled,
    TurnEnded,
    TurnEvent,
    TurnStarted,
    position,
)
from deskhand.conversations.log import Message, packed
from deskhand.store import Store, Transaction, keys
from deskhand.store.lua import Script

MOST_ATTEMPTS = 3  # after so many workers have died on a message, it goes to staff


class LeaseLost(Exception):
    """Staff took the conversation over, or another worker took it up."""


_TAKE = Script(__file__, "take_lease")
_RENEW = Script(__file__, "renew_lease")
_PENDING = Script(__file__, "read_pending")
_LOG_CALL = Script(__file__, "log_model_call")
_APPEND = Script(__file__, "append_in_turn")
_RECALL_AFTER = Script(__file__, "recall_after")
_ESCALATE = Script(__file__, "escalate_in_turn")
_END_TURN = Script(__file__, "end_turn")
_DISCOUNT = Script(__file__, "discount_attempt")
_RELEASE = Script(__file__, "release_lease")


@dataclass(frozen=True)
class Pending:
    """The messages that wait for a turn, and what it needs to know of their conversation."""

    messages: list[Message]
    now_ms: int  # by the store's clock, like the messages' ids
    recall_after: str  # earlier events no longer fit the model's history, so no turn reads them
    has_owner: bool
    version: int | None  # of the prompts, once its first turn has one

    def seconds_since(self, message: Message) -> float:
        return (self.now_ms - position(message.id)[0]) / 1000


@dataclass(frozen=True)
class Lease:
    store: Store
    conversation_id: str
    entry: str
    worker: str
    token: str
    attempt: int  # above one when earlier workers died on these messages

    @classmethod
    async def take(cls, store: Store, conversation_id: str, entry: str, worker: str) -> Self | None:
        token = secrets.token_hex(8)
        attempt = await _TAKE(store, conversation_id, token, entry, worker)
        return cls(store, conversation_id, entry, worker, token, attempt) if attempt else None

    async def renew(self) -> None:
        await self._run(_RENEW, self.entry, self.worker)

    async def release(self) -> None:
        await _RELEASE(self.store, self.conversation_id, self.token, self.entry)

    async def discount(self) -> None:
        """This attempt broke off through no fault of its messages, so it does not count against them."""
        await _DISCOUNT(self.store, self.conversation_id, self.entry)

    async def pending(self) -> Pending:
        now_ms, entries, (recall_after, owner, version) = await self._run(_PENDING)
        pairs = (entry.split(" ", 1) for entry in entries)
        messages = [Message.model_validate_json(m).model_copy(update={"id": i}) for i, m in pairs]
        return Pending(messages, now_ms, recall_after or "0", bool(owner), int(version) if version else None)

    async def append(self, event: TurnEvent) -> None:
        # The state names the open turn and its agent, so that a takeover can end it.
        noted: tuple[str, ...] = ()
        if isinstance(event, TurnStarted):
            noted = "turn", event.turn, "agent", event.agent
        elif isinstance(event, HandedOff):
            noted = "agent", event.to
        await self._run(_APPEND, event.stored(), *noted)

    async def log_call(self, event: ModelCalled, record: str) -> None:
        """Its input and output are kept beside the log, which they would make far larger."""
        await self._run(_LOG_CALL, event.stored(), str(event.call_id), packed(record))

    async def recall_only_after(self, event_id: str) -> None:
        await self._run(_RECALL_AFTER, event_id)

    async def escalate(self, event: Escalated) -> None:
        await self._run(_ESCALATE, event.stored())

    async def end_turn(self, event: TurnEnded, answered: int) -> None:
        """Log the outcome and drop the messages that it answers, as one step."""
        await self._run(_END_TURN, event.stored(), answered)

    async def guard(self, transaction: Transaction) -> None:
        """Make a transaction that is still watching depend on this lease."""
        lease = keys.LEASE(self.conversation_id)
        await transaction.watch(lease)
        if await transaction.get(lease) != self.token:
            raise LeaseLost

    async def _run(self, script: Script, *arguments: str | int) -> Any:
        result = await script(self.store, self.conversation_id, self.token, *arguments)
        if not result:
            raise LeaseLost
        return result
