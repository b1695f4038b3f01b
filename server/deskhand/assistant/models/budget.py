"""Caps on what the LLM may spend in a conversation and in a day, counted in the store."""

from dataclasses import dataclass
from datetime import datetime

from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.conversations.scripts import part
from deskhand.store import Store, key

_SPEND = """
local today, conversation = unpack(KEYS)
local function add(name)
  redis.call('HINCRBY', name, 'tokens', ARGV[1])
  redis.call('HINCRBYFLOAT', name, 'cost', ARGV[2])
end
add(today)
redis.call('EXPIRE', today, 2 * 24 * 60 * 60)
-- Nothing may bring an erased conversation back.
if conversation and redis.call('EXISTS', conversation) == 1 then add(conversation) end
"""


@dataclass(frozen=True)
class Budget:
    store: Store
    settings: Settings
    config: Config

    async def is_spent(self, conversation_id: str | None) -> bool:
        settings = self.settings
        caps = {self._today(): (settings.daily_tokens, settings.daily_cost)}
        if conversation_id:
            caps[part(conversation_id, "state")] = settings.conversation_tokens, settings.conversation_cost
        async with self.store.pipeline(transaction=False) as pipe:
            for name in caps:
                pipe.hmget(name, "tokens", "cost")
            spent = await pipe.execute()
        return any(
            cap is not None and float(figure or 0) >= cap
            for pair in zip(caps.values(), spent, strict=True)
            for cap, figure in zip(*pair, strict=True)
        )

    async def spend(self, conversation_id: str | None, tokens: int, cost: float | None) -> None:
        keys = [self._today(), part(conversation_id, "state")] if conversation_id else [self._today()]
        await self.store.eval(_SPEND, len(keys), *keys, tokens, f"{cost or 0:.9f}")

    def _today(self) -> str:
        return key("spent", datetime.now(self.config.settings.timezone).date().isoformat())
