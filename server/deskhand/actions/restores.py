"""What a restore leaves in doubt: the shop has gone on since the backup, and the store has not."""

from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import BaseModel

from deskhand.actions.ledger import Ledger
from deskhand.actions.proposal import Proposal
from deskhand.shop.orders import Order
from deskhand.store import keys


class Restore(BaseModel):
    backed_up_at: datetime
    restored_at: datetime
    checked: bool = False  # by staff


@dataclass(frozen=True)
class Restores:
    ledger: Ledger

    async def note(self, backed_up_at: datetime) -> list[Proposal]:
        """Returns what was open in the backup, any of which may have been carried out since."""
        open_ones = await self.ledger.all_open()
        restore = Restore(backed_up_at=backed_up_at, restored_at=datetime.now(UTC))
        async with self.ledger.store.pipeline() as pipe:
            pipe.set(keys.RESTORE, restore.model_dump_json())
            if ids := [proposal.id for proposal in open_ones if not proposal.request.call]:
                pipe.sadd(keys.PROPOSALS_TO_LOOK_UP, *ids)
            await pipe.execute()
        return open_ones

    async def unchecked(self) -> Restore | None:
        return restore if (restore := await self.latest()) and not restore.checked else None

    async def mark_checked(self) -> None:
        if restore := await self.latest():
            await self.ledger.store.set(
                keys.RESTORE, restore.model_copy(update={"checked": True}).model_dump_json()
            )

    async def may_have_lost(self, order: Order) -> bool:
        restore = await self.latest()
        return restore is not None and (order.placed_at is None or order.placed_at < restore.restored_at)

    async def to_look_up(self) -> set[str]:
        return set(await self.ledger.store.smembers(keys.PROPOSALS_TO_LOOK_UP))

    async def must_look_up(self, proposal_id: str) -> bool:
        return bool(await self.ledger.store.sismember(keys.PROPOSALS_TO_LOOK_UP, proposal_id))

    async def looked_up(self, proposal_id: str) -> None:
        await self.ledger.store.srem(keys.PROPOSALS_TO_LOOK_UP, proposal_id)

    async def latest(self) -> Restore | None:
        record = await self.ledger.store.get(keys.RESTORE)
        return Restore.model_validate_json(record) if record else None
