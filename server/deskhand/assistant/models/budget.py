"""Caps on what the LLM may spend in a conversation and in a day, counted in the store."""

from dataclasses import dataclass
from datetime import datetime

from deskhand.config.current import Config
from deskhand.store import keys
from deskhand.store.lua import Script

_SPEND = Script(__file__, "spend")


@dataclass(frozen=True)
class Budget:
    config: Config

    async def is_spent(self, conversation_id: str | None) -> bool:
        settings = self.config.settings
        caps = {self._today(): (settings.daily_tokens, settings.daily_cost)}
        if conversation_id:
            caps[keys.STATE(conversation_id)] = settings.conversation_tokens, settings.conversation_cost
        async with self.config.store.pipeline(transaction=False) as pipe:
            for name in caps:
                pipe.hmget(name, "tokens", "cost")
            spent = await pipe.execute()
        return any(
            cap is not None and float(figure or 0) >= cap
            for pair in zip(caps.values(), spent, strict=True)
            for cap, figure in zip(*pair, strict=True)
        )

    async def spend(self, conversation_id: str | None, tokens: int, cost: float | None) -> None:
        await _SPEND(
            self.config.store,
            self._today(),
            keys.SPENT.seconds,
            conversation_id or "",
            tokens,
            f"{cost or 0:.9f}",
        )

    def _today(self) -> str:
        return keys.SPENT(datetime.now(self.config.settings.timezone).date().isoformat())
