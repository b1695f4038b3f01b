"""The staff's side of a proposal. Two people deciding at once make one decision."""

from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal

from deskhand.actions.differences import Differences
from deskhand.actions.execution import Executor, room_for
from deskhand.actions.ledger import Ledger
from deskhand.actions.proposal import Proposal
from deskhand.actions.returns.receipts import Receipt, in_part, with_deduction
from deskhand.actions.states import CONFIRMED, MOVES, MoveName
from deskhand.errors import Conflict, Invalid
from deskhand.pacing import one_at_a_time
from deskhand.shop.resending import stock_for, take_stock
from deskhand.shop.shops import Shops
from deskhand.store.audit import Audit


@dataclass(frozen=True)
class Reviews:
    ledger: Ledger
    executor: Executor
    shops: Shops
    audit: Audit

    @property
    def differences(self) -> Differences:
        return Differences(self.ledger, self.shops.imported)

    async def approve(self, proposal_id: str, by: str, amount: Decimal | None = None) -> Proposal:
        """In full, or a lower amount that settles the claim."""
        proposal = _expect(await self.ledger.get(proposal_id), "approve")
        if amount is not None and amount != proposal.money.decimal:
            proposal = proposal.having(amount=_lower(amount, proposal), asked=proposal.amount)
        return await self._approve(proposal, by, "approved")

    async def receive(self, proposal_id: str, by: str, receipt: Receipt) -> Proposal:
        """A return's goods are back: it is approved for those that arrived, less any deduction."""
        proposal = await self.ledger.get(proposal_id)
        accepted = await self.as_received(proposal, receipt)
        if receipt.deduction and not accepted.deduction_reason:
            raise Invalid("no_deduction_reason")
        # Stored first, so that a return whose approval must wait can neither expire nor be withdrawn.
        arrived = await self._arrived(proposal)
        return await self._approve(accepted.having(received_at=arrived.received_at), by, "received")

    async def as_received(self, proposal: Proposal, receipt: Receipt) -> Proposal:
        """What the return would come to. Nothing is stored."""
        if receipt.is_partial(_expect_return(proposal)):
            proposal = await self._in_part(proposal, receipt.quantities or ())
        return with_deduction(proposal, receipt)

    async def note_arrival(self, proposal_id: str, by: str) -> Proposal:
        """The parcel is here, and is yet to be inspected."""
        return await self._record(await self._arrived(await self.ledger.get(proposal_id)), by, "arrived")

    async def reject(self, proposal_id: str, by: str, note: str | None) -> Proposal:
        async with self._alone(proposal_id) as proposal:
            await self._expect_ours(proposal, "reject")
            rejected = await self.ledger.move(
                proposal, "reject", decided_by=by, approved_by=proposal.decided_by, note=note
            )
            return await self._record(rejected, by, "rejected")

    async def complete(self, proposal_id: str, by: str, note: str | None = None) -> Proposal:
        """Staff have carried it out in their shop. The note is for the customer, such as a credit's code."""
        async with self._alone(proposal_id) as proposal:
            await self._expect_ours(proposal, "finish")
            ticked = proposal.having(completed_by=by, note=note or proposal.note)
            # A live shop shows the change itself, and must not be sent it again.
            if proposal.shop == (shop := self.shops.imported).name:
                order = await shop.order(proposal.order_id)
                if order and proposal.rule == "not_paid" and order.paid > order.refunded:
                    raise Conflict("paid_since", amount=order.money(order.paid - order.refunded))
                if order and proposal.amount and proposal.currency != order.currency:
                    raise Conflict("other_currency", currency=order.currency)
                await shop.apply(proposal.change())
            else:
                await take_stock(self.ledger.store, proposal.units_taken)
            return await self._record(await self.executor.finish(ticked), by, "completed")

    async def take_over(self, proposal_id: str, by: str) -> Proposal:
        """From a job that waits for the shop. Staff who paid by hand before it stopped could pay twice."""
        async with self._alone(proposal_id) as proposal:
            if not proposal.is_stuck:
                raise Conflict("moved_on")
            return await self._record(await self.executor.give_up(proposal), by, "taken_over")

    async def acknowledge(self, proposal_id: str, by: str) -> Proposal:
        """A failed proposal stays failed, and leaves the staff's queue. Its card still has the button."""
        if (proposal := await self.ledger.get(proposal_id)).status != "failed":
            raise Conflict("wrong_status", status=proposal.status)
        if await self.ledger.unlist(proposal):
            await self._record(proposal, by, "acknowledged")
        return proposal

    async def settle(self, order_id: str, seen: tuple[int, int], included: Collection[str], by: str) -> None:
        order = (await self.differences.settle(order_id, seen, included)).order
        figures = " → ".join(str(order.money(figure)) for figure in seen)
        await self.audit.record(by, "settled", " ".join([order_id, figures, *included]))

    async def _approve(self, proposal: Proposal, by: str, action: str) -> Proposal:
        await self._expect_settled(proposal)
        approved = await self._record(await self.ledger.move(proposal, "approve", decided_by=by), by, action)
        await self.executor.queue(approved)
        return approved

    async def _arrived(self, proposal: Proposal) -> Proposal:
        return await self.ledger.edit(
            proposal, lambda now: _expect_return(now).having(received_at=now.received_at or datetime.now(UTC))
        )

    async def _in_part(self, proposal: Proposal, quantities: Sequence[int]) -> Proposal:
        if (order := await self.shops.order(proposal.order_id)) is None:
            raise Conflict("order_changed")
        others = await self.ledger.of_order(proposal.order_id)
        claims = [other.claim() for other in others if other.status in CONFIRMED and other.id != proposal.id]
        part = in_part(proposal, quantities, order, claims)
        stock, _ = await stock_for(part.items if part.stock else (), self.shops.catalogue)
        return part.having(stock={sku: count for sku, count in stock.items() if sku in part.stock})

    @asynccontextmanager
    async def _alone(self, proposal_id: str) -> AsyncIterator[Proposal]:
        """Those who wait for an order's lock poll the store, so only the first in line does."""
        async with (
            one_at_a_time("review", proposal_id),
            self.executor.alone_on_order(proposal_id) as proposal,
        ):
            yield proposal

    async def _expect_ours(self, proposal: Proposal, move: MoveName) -> None:
        """One that waits for a shop that is down is theirs to end, unless it may have arrived."""
        if proposal.is_stuck and await self.executor.may_be_done(proposal):
            raise Conflict("take_over_first")
        if not proposal.is_stuck:
            _expect(proposal, move)

    async def _expect_settled(self, proposal: Proposal) -> None:
        """Or it would fail for want of money that may well be there."""
        standing = await self.differences.standing_for(proposal)
        if not (standing and standing.returned.difference):
            return
        if proposal.refund > room_for(proposal, standing.order, standing.proposals):
            raise Conflict("settle_first", order=proposal.order_id)

    async def _record(self, proposal: Proposal | None, by: str, action: str) -> Proposal:
        if proposal is None:
            raise Conflict("already_decided")
        await self.audit.record(by, action, f"{proposal.id} {proposal.order_id} {proposal.money}")
        return proposal


def _expect(proposal: Proposal, move: MoveName) -> Proposal:
    if proposal.status == "executing" or proposal.status not in MOVES[move].sources:
        raise _too_late(proposal, move)
    return proposal


def _expect_return(proposal: Proposal) -> Proposal:
    if proposal.cause in ("withdrawn", "not_sent"):
        raise Conflict("return_closed")
    if not _expect(proposal, "approve").send_back:
        raise Conflict("not_a_return")
    return proposal


def _too_late(proposal: Proposal, move: MoveName) -> Conflict:
    name = (
        proposal.completed_by if move == "finish" and proposal.status != "rejected" else proposal.decided_by
    )
    if name and proposal.status in ("executing", "done", "rejected"):
        return Conflict("decided_by", name=name)
    return Conflict("wrong_status", status=proposal.status)


def _lower(amount: Decimal, proposal: Proposal) -> int:
    if not (minor := proposal.part_of_amount(amount)):
        raise Invalid("bad_amount", most=proposal.money)
    return minor
