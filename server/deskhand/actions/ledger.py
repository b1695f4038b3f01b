"""Proposals in the store. A change of one, its reserved amount and its event are one transaction."""

import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeVar

from deskhand.actions.backtest import keep
from deskhand.actions.kinds import kind_of
from deskhand.actions.policy import Decision, Facts
from deskhand.actions.proposal import ERASED, Proposal, new_id
from deskhand.actions.repricing import no_longer_last
from deskhand.actions.states import CONFIRMED, OPEN, UNDER_WAY, WITH_STAFF, MoveName
from deskhand.conversations.events import ProposalStatus
from deskhand.conversations.log import append_within
from deskhand.errors import NotFound
from deskhand.shop.identity import Customer
from deskhand.shop.mentions import fold
from deskhand.store import Store, Transaction, keys
from deskhand.store.transactions import Stale, transact

T = TypeVar("T")


def _until(idle_seconds: float) -> float | str:
    return time.time() - idle_seconds if idle_seconds else "+inf"


def _day_totals(day: date, currency: str, customer_id: str) -> tuple[str, str]:
    return keys.RESERVED_FOR(day, currency, customer_id), keys.RESERVED(day, currency)


async def _read(store: Store, ids: Iterable[str]) -> list[Proposal]:
    names = [keys.PROPOSAL(proposal_id) for proposal_id in ids]
    return [
        Proposal.model_validate_json(record)
        for record in (await store.mget(names) if names else [])
        if record
    ]


class UnitOfWork:
    """Reads that are watched, and changes that are written only if none of those reads went stale."""

    def __init__(self, transaction: Transaction) -> None:
        self.transaction = transaction
        self.changed: list[Proposal] = []
        self.retold: list[Proposal] = []  # their cards change although their status does not
        self.decided: tuple[Facts, Decision] | None = None  # kept for backtests
        self.values: dict[str, str] = {}  # of other keys, to be set with them
        self.read: dict[str, Proposal] = {}

    async def of_order(self, order_id: str) -> dict[str, Proposal]:
        await self.transaction.watch(keys.PROPOSALS_OF_ORDER(order_id))
        proposals = await _read(
            self.transaction, await self.transaction.hkeys(keys.PROPOSALS_OF_ORDER(order_id))
        )
        self.read |= {proposal.id: proposal for proposal in proposals}
        return {proposal.id: proposal for proposal in proposals}

    async def expect(self, order_id: str, seen: Iterable[Proposal]) -> None:
        """That the order's proposals are still as they were seen."""
        if await self.of_order(order_id) != {proposal.id: proposal for proposal in seen}:
            raise Stale

    async def reserved(self, day: date, currency: str, customer_id: str) -> tuple[int, int]:
        """The customer's total for the day, and the shop's total of automatic refunds."""
        totals = _day_totals(day, currency, customer_id)
        await self.transaction.watch(*totals)
        customer, shop = [sum(map(int, await self.transaction.hvals(total))) for total in totals]
        return customer, shop

    async def unused_id(self, kind: str) -> str:
        while True:
            proposal_id = new_id(kind_of(kind).prefix)
            await self.transaction.watch(keys.PROPOSAL(proposal_id))
            if not await self.transaction.exists(keys.PROPOSAL(proposal_id)):
                return proposal_id

    def put(self, proposal: Proposal, *, tell: bool = False) -> Proposal:
        self.changed.append(proposal)
        if tell:
            self.retold.append(proposal)
        if was := self.read.get(proposal.id):
            for other in no_longer_last(was, proposal, self.read.values()):
                self.put(other, tell=True)
        return proposal


@dataclass(frozen=True)
class Ledger:
    store: Store

    async def get(self, proposal_id: str) -> Proposal:
        if found := await _read(self.store, [proposal_id]):
            return found[0]
        raise NotFound("unknown_proposal")

    async def several(self, ids: Iterable[str]) -> list[Proposal]:
        return await _read(self.store, ids)

    async def of_customer(self, customer_id: str) -> list[Proposal]:
        """Newest first."""
        return await _read(self.store, await self.store.zrevrange(keys.PROPOSALS_OF(customer_id), 0, -1))

    async def of_order(self, order_id: str) -> list[Proposal]:
        return await _read(self.store, await self.store.hkeys(keys.PROPOSALS_OF_ORDER(order_id)))

    async def in_status(
        self, status: ProposalStatus, limit: int, idle_seconds: float = 0, skip: int = 0
    ) -> list[Proposal]:
        """Those that have been in it longest first."""
        return await _read(
            self.store,
            await self.store.zrangebyscore(keys.PROPOSALS_IN(status), 0, _until(idle_seconds), skip, limit),
        )

    async def all_open(self) -> list[Proposal]:
        return [proposal for status in OPEN for proposal in await self.in_status(status, -1)]

    async def count(self, status: ProposalStatus, idle_seconds: float = 0) -> int:
        return int(await self.store.zcount(keys.PROPOSALS_IN(status), 0, _until(idle_seconds)))

    async def unlist(self, proposal: Proposal) -> bool:
        removed = await self.store.zrem(keys.PROPOSALS_IN(proposal.status), proposal.id)
        await self.store.publish(keys.DESK_CHANNEL, "")
        return bool(removed)

    async def hand_over(self, conversation_id: str, guest: Customer, customer: Customer) -> None:
        """A guest has signed in. What is confirmed stays as it is, since a job may be at work on it."""
        for proposal in await self.of_customer(guest.id):
            if not proposal.customer.is_same(guest):
                continue
            made = proposal.proposed_at.timestamp()
            await self.store.zadd(keys.PROPOSALS_OF(customer.id), {proposal.id: made})
            if proposal.status == "proposed" and proposal.conversation_id == conversation_id:
                payee = customer.id if proposal.counts_against == guest.id else proposal.counts_against
                await self.update(proposal, customer=customer, counts_against=payee)

    async def forget_customer(self, customer_id: str) -> None:
        for proposal in await self.of_customer(customer_id):

            async def decide(work: UnitOfWork, proposal: Proposal = proposal) -> None:
                work.put((await work.of_order(proposal.subject))[proposal.id].anonymous())

            await self.transact(decide)
            if proposal.confirmed_on:
                await self.store.delete(
                    _day_totals(proposal.confirmed_on, proposal.currency, proposal.counts_against)[0]
                )

    async def transact(self, decide: Callable[[UnitOfWork], Awaitable[T]]) -> T:
        """Runs `decide` again whenever something that it read changed before the commit."""

        async def attempt(transaction: Transaction) -> T:
            work = UnitOfWork(transaction)
            result = await decide(work)
            transaction.multi()
            for proposal in work.changed:
                _write(transaction, proposal, work.read.get(proposal.id))
            for proposal in work.retold:
                append_within(transaction, proposal.conversation_id, proposal.event())
            if any(proposal.stage for proposal in work.changed):  # the inbox shows it
                transaction.publish(keys.DESK_CHANNEL, "")
            if work.values:
                transaction.mset(work.values)
            if work.decided:
                keep(transaction, *work.decided)
            return result

        return await transact(self.store, attempt)

    async def move(self, proposal: Proposal, move: MoveName, **fields: Any) -> Proposal | None:
        """None if someone changed the proposal first."""
        return await self._replace(proposal, proposal.after(move, **fields))

    async def update(self, proposal: Proposal, **fields: Any) -> Proposal | None:
        """Likewise, for a change that leaves its status as it is."""
        return await self._replace(proposal, proposal.having(**fields))

    async def edit(
        self, proposal: Proposal, change: Callable[[Proposal], Proposal], *, tell: bool = True
    ) -> Proposal:
        """`change` gets it as it stands now, and may refuse by raising. Its card shows what has changed."""

        async def decide(work: UnitOfWork) -> Proposal:
            current = (await work.of_order(proposal.subject))[proposal.id]
            changed = change(current)
            return work.put(changed, tell=tell and changed != current and changed.status == current.status)

        return await self.transact(decide)

    async def _replace(self, proposal: Proposal, changed: Proposal) -> Proposal | None:
        async def decide(work: UnitOfWork) -> Proposal | None:
            current = (await work.of_order(proposal.subject))[proposal.id]
            return work.put(changed) if _standing(current) == _standing(proposal) else None

        return await self.transact(decide)


def _standing(proposal: Proposal) -> object:
    return proposal.status, proposal.customer, proposal.sent


def _held(proposal: Proposal | None) -> Counter[str]:
    return proposal.units_taken if proposal and proposal.status in UNDER_WAY else Counter()


def _list_return(transaction: Transaction, proposal: Proposal) -> None:
    if proposal.is_expected:
        parcel = proposal.return_parcel.tracking_number if proposal.return_parcel else None
        numbers = map(fold, filter(None, (proposal.id, proposal.order_id, parcel)))
        transaction.hset(keys.RETURNS, proposal.id, " ".join([proposal.moved_at.isoformat(), *numbers]))
    else:
        transaction.hdel(keys.RETURNS, proposal.id)
    if proposal.only_awaits_goods:
        transaction.sadd(keys.ONLY_AWAITED, proposal.id)
    else:
        transaction.srem(keys.ONLY_AWAITED, proposal.id)
    if not proposal.return_label:
        transaction.delete(keys.RETURN_LABEL(proposal.id))


def _reserve(transaction: Transaction, proposal: Proposal) -> None:
    if not proposal.confirmed_on:
        return
    customer, shop = _day_totals(proposal.confirmed_on, proposal.currency, proposal.counts_against)
    for total in (customer,) if proposal.review_rule else (customer, shop):
        if proposal.status in CONFIRMED:
            transaction.hset(total, proposal.id, proposal.value.minor).expire(total, keys.RESERVED.lifetime)
        else:
            transaction.hdel(total, proposal.id)


def _write(transaction: Transaction, proposal: Proposal, was: Proposal | None) -> None:
    before = was.status if was else None
    transaction.set(keys.PROPOSAL(proposal.id), proposal.model_dump_json())
    transaction.hset(keys.PROPOSALS_OF_ORDER(proposal.subject), proposal.id, proposal.status)
    if proposal.customer != ERASED:
        made = proposal.proposed_at.timestamp()
        transaction.zadd(keys.PROPOSALS_OF(proposal.customer.id), {proposal.id: made})
    if proposal.send_back:
        _list_return(transaction, proposal)
    if not was or (was.status, was.value) != (proposal.status, proposal.value):
        _reserve(transaction, proposal)
    if proposal.status == before:
        return
    if before:
        transaction.zrem(keys.PROPOSALS_IN(before), proposal.id)
    # The `executing` set is also the durable list of jobs: see execution.py.
    transaction.zadd(keys.PROPOSALS_IN(proposal.status), {proposal.id: time.time()})
    if proposal.status in (*WITH_STAFF, "failed") and not proposal.only_awaits_goods:
        transaction.incr(keys.NEW_WORK)
    if proposal.withdrawal and before == "proposed" and proposal.status in CONFIRMED:
        transaction.zadd(keys.TO_ACKNOWLEDGE, {proposal.id: time.time()})
    if proposal.to_look_into == "unsettled" or (before in CONFIRMED and proposal.status not in CONFIRMED):
        transaction.sadd(keys.ORDERS_TO_CHECK, proposal.order_id)
    held, held_before = _held(proposal), _held(was)  # a return that arrives in part needs fewer units
    for sku in held | held_before:
        transaction.hincrby(keys.STOCK_HELD, sku, held[sku] - held_before[sku])
    append_within(transaction, proposal.conversation_id, proposal.event())
    transaction.publish(keys.DESK_CHANNEL, "")  # the conversation, which would say so, may be erased
