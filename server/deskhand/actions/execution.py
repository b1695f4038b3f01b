"""The job that carries out a confirmed proposal. Nothing else writes to a live shop.

A proposal joins the ledger's `executing` set in the transaction that confirms it. That set is the
durable record of the job: a sweep hands each member to the docket, so a crash between the two loses
nothing.
"""

import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

from docket import ExponentialRetry

from deskhand.actions.change_request import ToolCall
from deskhand.actions.differences import Differences
from deskhand.actions.kinds import kind_of
from deskhand.actions.ledger import Ledger
from deskhand.actions.policy import Policy, add_working_days
from deskhand.actions.proposal import Proposal
from deskhand.actions.request_calls import RequestCalls
from deskhand.actions.restores import Restores
from deskhand.actions.states import OPEN, MoveName
from deskhand.config.current import Config
from deskhand.network.mcp import McpServers, ServerDown, ToolFailed
from deskhand.shop.interface import AnswerLost, ForStaff, Refused, Shop, ShopDown
from deskhand.shop.live.base import LiveShop
from deskhand.shop.orders import Order
from deskhand.shop.reconciliation import returned
from deskhand.shop.resending import take_stock
from deskhand.shop.shops import Shops
from deskhand.store import keys
from deskhand.store.jobs import Jobs
from deskhand.store.locks import renewing

logger = logging.getLogger(__name__)

PROPOSAL_LIFETIME = timedelta(hours=24)
_UNTIL_IT_ANSWERS = ExponentialRetry(attempts=None, maximum_delay=timedelta(minutes=1))


class Executor:
    def __init__(
        self,
        ledger: Ledger,
        shops: Shops,
        servers: McpServers,
        config: Config,
        jobs: Jobs,
        calls: RequestCalls,
    ) -> None:
        self._ledger = ledger
        self._restores = Restores(ledger)
        self._shops = shops
        self._servers = servers
        self._config = config
        self._jobs = jobs
        self._calls = calls

    async def queue(self, proposal: Proposal) -> None:
        """Start the job now, rather than at the next sweep."""
        if proposal.status == "executing":
            await self._jobs.queue("carry_out", proposal.id, key=proposal.id)

    async def sweep_proposals(self) -> None:
        await Differences(self._ledger, self._shops.imported).check()
        for proposal_id in await self._restores.to_look_up():
            await self._jobs.queue("look_up_restored", proposal_id, key=f"look up {proposal_id}")
        for proposal in await self._ledger.in_status("executing", 500, idle_seconds=2):
            await self.queue(proposal)
        for proposal in await self._ledger.in_status("proposed", 500, PROPOSAL_LIFETIME.total_seconds()):
            await self._ledger.move(proposal, "expire", cause="too_old")

    async def look_up_restored(self, proposal_id: str, retry: ExponentialRetry = _UNTIL_IT_ANSWERS) -> None:
        """What was open in a backup may have reached the live shop before the restore."""
        if not await self._restores.must_look_up(proposal_id):
            return
        async with self.alone_on_order(proposal_id) as proposal:
            shop = await self._shops.current()
            if (
                proposal.status in OPEN
                and proposal.shop == shop.name
                and kind_of(proposal.kind).is_carried_out_by(shop)  # or the shop cannot tell
                and await shop.applied(proposal.change())
            ):
                await self.finish(proposal, "find_done")
            await self._restores.looked_up(proposal_id)

    async def carry_out(self, proposal_id: str, retry: ExponentialRetry = _UNTIL_IT_ANSWERS) -> None:
        try:
            await self.look_up_restored(proposal_id)
            async with self.alone_on_order(proposal_id) as proposal:
                if proposal.status == "executing" and proposal.request.call:
                    await self._call_tool(proposal, proposal.request.call)
                elif proposal.status == "executing":
                    afresh = proposal.having(shop_said=None)  # of an earlier attempt
                    await self._advance(afresh, await self._shops.current())
        except ShopDown as error:
            if await self._keeps_waiting(proposal_id, error):
                logger.warning("%s waits for the shop: %s", proposal_id, error.detail)
                raise

    async def finish(self, proposal: Proposal, move: MoveName = "finish") -> Proposal | None:
        today = Policy.of(await self._config.current()).day(datetime.now(UTC))
        arrives_by = add_working_days(today, proposal.arrival_days) if proposal.refund else None
        return await self._ledger.move(proposal, move, arrives_by=arrives_by)

    async def may_be_done(self, proposal: Proposal) -> bool:
        """Whether it may have reached the shop, before a restore or since."""
        return proposal.sent or await self._restores.must_look_up(proposal.id)

    async def give_up(self, proposal: Proposal) -> Proposal | None:
        """It goes to staff, and is never sent again. Call it while alone on the order."""
        return await self._ledger.move(proposal, _give_up(await self.may_be_done(proposal)))

    @asynccontextmanager
    async def alone_on_order(self, proposal_id: str) -> AsyncIterator[Proposal]:
        """The proposal as it stands once nothing else is changing its order."""
        order_id = (await self._ledger.get(proposal_id)).subject
        lock = self._ledger.store.lock(
            keys.ORDER_LOCK(order_id),
            timeout=keys.ORDER_LOCK.seconds,
            sleep=0.02,
            raise_on_release_error=False,
        )
        async with lock:
            # A slow shop takes longer than a dead worker should be waited for.
            with renewing(lock.reacquire, every=keys.ORDER_LOCK.seconds / 4):
                yield await self._ledger.get(proposal_id)

    async def _keeps_waiting(self, proposal_id: str, error: ShopDown) -> bool:
        """Or else it goes to staff. Either way they can read why."""
        async with self.alone_on_order(proposal_id) as proposal:
            if proposal.status != "executing":
                return False
            told = proposal.having(shop_said=error.detail[:300])
            if waits := datetime.now(UTC) - proposal.moved_at < error.patience:
                await self._ledger.update(told)
            else:
                await self.give_up(told)
            return waits

    async def _advance(self, proposal: Proposal, shop: Shop) -> None:
        move, change = self._ledger.move, proposal.change()
        if proposal.shop != shop.name:  # another shop was connected since, where that number is another order
            await move(proposal, _give_up(proposal.sent))
        elif proposal.sent and await shop.applied(change):
            await self._finish_in(shop, proposal)
        elif proposal.sent and not shop.repeatable(change):
            await move(proposal, "lose_track")
        elif proposal.sent:
            await self._send(proposal, shop)
        elif cause := await self._obstacle(proposal, shop):
            await move(proposal, "fail", cause=cause)
        elif not kind_of(proposal.kind).is_carried_out_by(shop):
            await move(proposal, "leave_to_staff")
        # The mark is stored first, and only one worker can set it, so no crash leads to a second attempt.
        elif marked := await self._ledger.update(proposal, sent=True):
            await self._send(marked, shop)

    async def _send(self, proposal: Proposal, shop: Shop) -> None:
        move = self._ledger.move
        try:
            await shop.apply(proposal.change())
        except Refused as refused:
            await move(proposal, "fail", cause=refused.cause, shop_said=refused.detail[:300])
        except ForStaff as task:
            await move(proposal, "leave_to_staff", shop_said=str(task))
        except ShopDown as error:
            if not isinstance(error, AnswerLost) and not shop.repeatable(proposal.change()):
                await self._ledger.update(proposal, sent=False)  # it never left
            raise
        else:
            await self._finish_in(shop, proposal)

    async def _finish_in(self, shop: Shop, proposal: Proposal) -> None:
        remark = await shop.remark(proposal.change()) if isinstance(shop, LiveShop) else None
        if await self.finish(proposal.having(shop_said=remark)) and isinstance(shop, LiveShop):
            await take_stock(self._ledger.store, proposal.units_taken)  # the imported shop does that itself

    async def _call_tool(self, proposal: Proposal, call: ToolCall) -> None:
        """MCP has no idempotency key, and no way to look for a result. So there is one attempt."""
        move, server = self._ledger.move, self._servers.get(call.server)
        if call.request:
            await self._calls.carry_out(proposal, call)
        elif proposal.sent or server is None:
            await move(proposal, _give_up(proposal.sent))
        elif not server.up:
            raise ServerDown
        elif marked := await self._ledger.update(proposal, sent=True):
            try:
                await server.call(call.tool, *call.for_customer(proposal.customer))
            except ToolFailed as error:
                await move(marked, "fail", cause="shop_refused", shop_said=str(error)[:300])
            except ServerDown:
                await move(marked, "lose_track")
            else:
                await self.finish(marked)

    async def _obstacle(self, proposal: Proposal, shop: Shop) -> str | None:
        """Why it can no longer be done: the order may have moved on while a review waited."""
        others = await self._ledger.of_order(proposal.order_id)
        if (order := await shop.order(proposal.order_id)) is None:
            return "order_not_found"
        if cause := kind_of(proposal.kind).obstacle(proposal, order, others):
            return cause
        if proposal.amount and proposal.currency != order.currency:
            return "amount_changed"
        if _uses_up(proposal) > max(room_for(proposal, order, others), 0):
            return "already_refunded"
        return None


def _give_up(may_be_done: bool) -> MoveName:
    return "lose_track" if may_be_done else "leave_to_staff"


def _uses_up(proposal: Proposal) -> int:
    """Of what was paid. Staff may have refunded the order in their shop while a credit waited."""
    return proposal.refund if proposal.refunds else min(proposal.worth, proposal.value.minor - proposal.bonus)


def room_for(proposal: Proposal, order: Order, others: Iterable[Proposal]) -> int:
    """How much is surely left to pay back."""
    asked = [other.claim() for other in others if other.is_handed_over]
    if order.exports:  # staff may have paid it in their shop before approving it here
        return order.paid - returned(order, [*asked, proposal.claim()]).most + proposal.refund
    return order.paid - returned(order, asked).most
