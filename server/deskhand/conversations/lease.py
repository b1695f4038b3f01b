"""A worker's hold on one conversation. Each write of a turn checks that it still holds."""

import secrets
from dataclasses import dataclass
from typing import Any, Self

from deskhand.conversations import scripts
from deskhand.conversations.calls import packed
from deskhand.conversations.events import (
    Escalated,
    HandedOff,
    ModelCalled,
    TurnEnded,
    TurnEvent,
    TurnStarted,
    position,
)
from deskhand.conversations.log import ESCALATE, Message
from deskhand.conversations.scripts import GROUP, part
from deskhand.store import Store, Transaction

MOST_ATTEMPTS = 3  # after so many workers have died on a message, it goes to staff


class LeaseLost(Exception):
    """Staff took the conversation over, or another worker took it up."""


_HELD = "if redis.call('GET', lease) ~= table.remove(ARGV, 1) then return false end\n"

_TAKE = f"""
local token, entry, worker = unpack(ARGV)
-- A worker that froze after reading the entry must not take the lease from its successor.
if #redis.call('XPENDING', queue, '{GROUP}', entry, entry, 1, worker) == 0 then return false end
redis.call('SET', lease, token)
end_open_turn(false)
return redis.call('HINCRBY', state, 'attempts', 1)
"""

_RENEW = f"return #redis.call('XCLAIM', queue, '{GROUP}', ARGV[2], 0, ARGV[1], 'JUSTID')"

_PENDING = """
local noted = redis.call('HMGET', state, 'recall_after', 'owner', 'version')
return {now(), redis.call('LRANGE', inbox, 0, -1), noted}
"""

_LOG_CALL = "redis.call('HSET', calls, ARGV[2], ARGV[3]) return append(ARGV[1])"

_APPEND = """
if #ARGV > 1 then redis.call('HSET', state, unpack(ARGV, 2)) end
return append(ARGV[1])
"""

_END_TURN = """
redis.call('LTRIM', inbox, ARGV[2], -1)
redis.call('HDEL', state, 'turn', 'attempts')
append(ARGV[1])
touch()
return 1
"""

_DISCOUNT = """
local entry, attempts = unpack(redis.call('HMGET', state, 'entry', 'attempts'))
if entry == ARGV[1] and tonumber(attempts or 0) > 0 then redis.call('HINCRBY', state, 'attempts', -1) end
"""

_RELEASE = f"""
local token, entry = unpack(ARGV)
local holder = redis.call('GET', lease)
if (holder and holder ~= token) or redis.call('HGET', state, 'entry') ~= entry then return end
redis.call('XACK', queue, '{GROUP}', entry)
redis.call('XDEL', queue, entry)
redis.call('DEL', lease)
redis.call('HDEL', state, 'entry', 'attempts')
-- What is left goes to the back of the queue, so that one busy customer holds up nobody.
if redis.call('LLEN', inbox) > 0 then
  redis.call('HSET', state, 'entry', redis.call('XADD', queue, '*', 'conversation', conversation))
end
"""


@dataclass(frozen=True)
class Inbox:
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
        attempt = await scripts.run(store, _TAKE, conversation_id, token, entry, worker)
        return cls(store, conversation_id, entry, worker, token, attempt) if attempt else None

    async def renew(self) -> None:
        await self._run(_RENEW, self.entry, self.worker)

    async def release(self) -> None:
        await scripts.run(self.store, _RELEASE, self.conversation_id, self.token, self.entry)

    async def discount(self) -> None:
        """This attempt broke off through no fault of its messages, so it does not count against them."""
        await scripts.run(self.store, _DISCOUNT, self.conversation_id, self.entry)

    async def inbox(self) -> Inbox:
        now_ms, entries, (recall_after, owner, version) = await self._run(_PENDING)
        pairs = (entry.split(" ", 1) for entry in entries)
        messages = [Message.model_validate_json(m).model_copy(update={"id": i}) for i, m in pairs]
        return Inbox(messages, now_ms, recall_after or "0", bool(owner), int(version) if version else None)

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
        await self._run("redis.call('HSET', state, 'recall_after', ARGV[1]) return 1", event_id)

    async def escalate(self, event: Escalated) -> None:
        await self._run(ESCALATE, event.stored())

    async def end_turn(self, event: TurnEnded, answered: int) -> None:
        """Log the outcome and drop the messages that it answers, as one step."""
        await self._run(_END_TURN, event.stored(), answered)

    async def guard(self, transaction: Transaction) -> None:
        """Make a transaction that is still watching depend on this lease."""
        lease = part(self.conversation_id, "lease")
        await transaction.watch(lease)
        if await transaction.get(lease) != self.token:
            raise LeaseLost

    async def _run(self, script: str, *arguments: str | int) -> Any:
        result = await scripts.run(self.store, _HELD + script, self.conversation_id, self.token, *arguments)
        if not result:
            raise LeaseLost
        return result
