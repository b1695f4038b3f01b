"""Who approved, changed, exported or erased what. It names records and holds none of their content."""

from dataclasses import dataclass
from datetime import UTC, datetime

from deskhand.store import Store, keys


@dataclass(frozen=True)
class Entry:
    id: str
    at: datetime
    who: str
    action: str
    subject: str


@dataclass(frozen=True)
class Audit:
    store: Store

    async def record(self, who: str, action: str, subject: str = "") -> None:
        await self.store.xadd(keys.AUDIT, {"who": who, "action": action, "subject": subject})

    async def entries(self, count: int, before: str | None = None) -> list[Entry]:
        """Newest first."""
        found = await self.store.xrevrange(keys.AUDIT, max=f"({before}" if before else "+", count=count)
        return [
            Entry(id_, datetime.fromtimestamp(int(id_.split("-")[0]) / 1000, UTC), **fields)
            for id_, fields in found
        ]
