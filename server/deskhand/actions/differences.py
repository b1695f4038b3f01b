"""Imported orders whose refunded figure does not agree with the refunds made here, for staff to settle."""

import time
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Literal, TypeVar

from deskhand.actions.ledger import Ledger, UnitOfWork
from deskhand.actions.proposal import Proposal
from deskhand.actions.restores import Restores
from deskhand.actions.states import CONFIRMED
from deskhand.errors import Conflict, Invalid
from deskhand.languages import Language, translate
from deskhand.shop.imported_shop import ImportedShop
from deskhand.shop.money import Money
from deskhand.shop.orders import Export, Order
from deskhand.shop.reconciliation import Difference, Returned, returned
from deskhand.store import Store, Transaction, keys
from deskhand.store.transactions import Stale, transact

T = TypeVar("T")


@dataclass(frozen=True)
class Standing:
    order: Order
    proposals: list[Proposal]  # confirmed, oldest first
    returned: Returned


@dataclass(frozen=True)
class Caution:
    cause: Literal["unsettled", "counted", "in_part", "in_shop", "restored"]
    counted: Money | None = None
    rest: Money | None = None

    def text(self, language: Language) -> str:
        counted, rest = (amount and amount.spell(language) for amount in (self.counted, self.rest))
        return translate(language, f"differences.before_paying.{self.cause}", counted=counted, rest=rest)


@dataclass(frozen=True)
class Differences:
    ledger: Ledger
    shop: ImportedShop

    async def standing(self, order_id: str) -> Standing | None:
        if (order := await self.shop.order(order_id)) is None:
            return None
        confirmed = [p for p in await self.ledger.of_order(order_id) if p.status in CONFIRMED]
        confirmed.sort(key=lambda proposal: proposal.proposed_at)
        return Standing(order, confirmed, returned(order, [proposal.claim() for proposal in confirmed]))

    async def standing_for(self, proposal: Proposal) -> Standing | None:
        """Only where it pays back on an imported order."""
        is_imported = proposal.refund and proposal.shop == self.shop.name
        return await self.standing(proposal.order_id) if is_imported else None

    async def check(self) -> None:
        """Bring the list up to date with what imports and rejections have changed."""
        async for order_id in self.ledger.store.sscan_iter(keys.ORDERS_TO_CHECK):
            await self._change(order_id, partial(_check, order_id))

    async def check_open(self) -> None:
        """The same, with every order that has work open, since its figure may predate the record of rises."""
        if orders := {proposal.order_id for proposal in await self._open()}:
            await self.ledger.store.sadd(keys.ORDERS_TO_CHECK, *orders)
        await self.check()

    async def count(self) -> int:
        return int(await self.ledger.store.zcard(keys.ORDERS_UNSETTLED))

    async def unsettled(self, most: int) -> list[Standing]:
        """Oldest first."""
        await self.check_open()
        found = [
            await self.standing(id_)
            for id_ in await self.ledger.store.zrange(keys.ORDERS_UNSETTLED, 0, most - 1)
        ]
        return [standing for standing in found if standing and standing.returned.difference]

    async def settle(self, order_id: str, seen: tuple[int, int], included: Collection[str]) -> Standing:
        """Staff say which of the waiting refunds a rise includes, or that a lower figure is right."""
        exports = keys.ORDER_EXPORTS(order_id)

        async def write(transaction: Transaction, standing: Standing | None) -> Standing:
            if standing is None or (difference := standing.returned.difference) is None:
                raise Conflict("already_decided")
            if (difference.before, difference.after) != seen or not difference.waiting.keys() >= set(
                included
            ):
                raise Conflict("figures_changed")
            history = _settled(standing.order.exports, difference, included)
            transaction.multi()
            transaction.delete(exports).rpush(exports, *(export.model_dump_json() for export in history))
            transaction.sadd(keys.ORDERS_TO_CHECK, order_id)
            return standing

        standing = await self._change(order_id, write)
        await self.check()
        return standing

    async def cautions(self, proposal_ids: Iterable[str]) -> dict[str, Caution]:
        """What staff should know before they pay each of these by hand."""
        proposals = await self.ledger.several(proposal_ids)
        restore = await Restores(self.ledger).latest()
        cautions: dict[str, Caution] = {}
        for proposal in (p for p in proposals if p.status in ("review", "requested", "unknown")):
            standing = await self.standing_for(proposal)
            if standing and standing.returned.difference:
                cautions[proposal.id] = Caution("unsettled")
            elif standing and (counted := standing.returned.counted.get(proposal.id)):
                paid, rest = map(standing.order.money, (counted, max(proposal.amount - counted, 0)))
                cautions[proposal.id] = Caution("in_part" if rest.minor else "counted", paid, rest)
            elif proposal.to_look_into in ("refunded_in_shop", "after_restore"):
                cautions[proposal.id] = Caution("in_shop", Money(proposal.refunded_before, proposal.currency))
            elif restore and (proposal.proposed_at < restore.restored_at or not restore.checked):
                cautions[proposal.id] = Caution("restored")
        return cautions

    async def currency_changes(self, orders: Mapping[str, Order]) -> dict[str, Invalid]:
        """The orders that an import may not store, since an open proposal is in another currency."""
        return {
            order.id: Invalid(
                "row.currency_changed",
                value=order.id,
                new=order.currency,
                number=proposal.id,
                old=proposal.currency,
            )
            for proposal in await self._open()
            if (order := orders.get(proposal.order_id)) and order.currency != proposal.currency
        }

    async def _open(self) -> list[Proposal]:
        return [
            p for p in await self.ledger.all_open() if p.shop == self.shop.name and (p.value.minor or p.owed)
        ]

    async def _change(
        self, order_id: str, write: Callable[[Transaction, Standing | None], Awaitable[T]]
    ) -> T:
        """The shop reads on a connection of its own, so that comes first, and is verified under watch."""
        store, record, exports = self.ledger.store, keys.ORDER(order_id), keys.ORDER_EXPORTS(order_id)

        async def imported(source: Store | Transaction) -> object:
            return await source.get(record), await source.lrange(exports, 0, -1)

        async def attempt(
            seen: object, proposals: list[Proposal], standing: Standing | None, transaction: Transaction
        ) -> T:
            await UnitOfWork(transaction).expect(order_id, proposals)
            await transaction.watch(record, exports)
            if await imported(transaction) != seen:
                raise Stale
            return await write(transaction, standing)

        while True:
            read = await imported(store), await self.ledger.of_order(order_id), await self.standing(order_id)
            with suppress(Stale):
                return await transact(store, partial(attempt, *read))


async def _check(order_id: str, transaction: Transaction, standing: Standing | None) -> None:
    listed = await transaction.zscore(keys.ORDERS_UNSETTLED, order_id) is not None
    unsettled = bool(standing and standing.returned.difference)
    transaction.multi()
    transaction.srem(keys.ORDERS_TO_CHECK, order_id)
    if unsettled and not listed:
        transaction.zadd(keys.ORDERS_UNSETTLED, {order_id: time.time()}).incr(keys.NEW_WORK).publish(
            keys.DESK_CHANNEL, ""
        )
    elif listed and not unsettled:
        transaction.zrem(keys.ORDERS_UNSETTLED, order_id).publish(keys.DESK_CHANNEL, "")


def _settled(exports: tuple[Export, ...], difference: Difference, included: Collection[str]) -> list[Export]:
    if difference.rise < 0:  # the higher figures were wrong, so the right one is a rise from a lower one
        right = Export(at=datetime.now(UTC), refunded=difference.after)
        lower = [export for export in exports if export.refunded < right.refunded]
        return [*(lower or [Export(at=right.at, refunded=0)]), right]
    ours, left = {}, difference.rise
    for proposal_id in (id_ for id_ in difference.waiting if id_ in included):
        ours[proposal_id] = min(difference.waiting[proposal_id], left)
        left -= ours[proposal_id]
    *earlier, highest = exports if exports[-1].refunded == difference.after else exports[:-1]
    return [*earlier, highest.model_copy(update={"included": ours})]
