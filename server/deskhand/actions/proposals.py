"""The customer's side of a proposal: it is made, then confirmed or dismissed."""

import asyncio
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from deskhand.actions.change_request import ChangeRequest
from deskhand.actions.decisions import decide
from deskhand.actions.execution import Executor
from deskhand.actions.ledger import Draft, Ledger
from deskhand.actions.policy import Declined, Facts, Offer, Policy, Spent
from deskhand.actions.proposal import Proposal
from deskhand.actions.remainder import Units
from deskhand.actions.restores import Restores
from deskhand.actions.states import CONFIRMED
from deskhand.actions.tool_calls import confirmed_call
from deskhand.config.current import Config
from deskhand.conversations.lease import Lease
from deskhand.errors import Conflict, Forbidden
from deskhand.pacing import one_at_a_time
from deskhand.shop.catalogue import Catalogue
from deskhand.shop.identity import Customer
from deskhand.shop.line_matching import Lines, Selection
from deskhand.shop.orders import Item, Order
from deskhand.shop.reconciliation import returned
from deskhand.shop.shops import Shops
from deskhand.store import keys
from deskhand.store.transactions import Stale

_DECLINED_BY_POLICY = ("window_closed", "excluded")
_PRICED = ("kind", "amount", "owed", "send_back")


@dataclass(frozen=True)
class ByStaff:
    conversation_id: str
    name: str


@dataclass(frozen=True)
class _Case:
    """One request, priced against the order as it stands."""

    shop: str
    customer: Customer
    facts: Facts
    policy: Policy
    others: Collection[Proposal]

    async def proposal(self, draft: Draft, offer: Offer, conversation_id: str, by: str | None) -> Proposal:
        order = self.facts.order
        return Proposal(
            **{name: value for name, value in vars(offer).items() if name in Proposal.model_fields},
            id=await draft.unused_id(offer.kind),
            conversation_id=conversation_id,
            customer=self.customer,
            counts_against=_payee(self.customer, order),
            shop=self.shop,
            order_id=order.id,
            request=self.facts.request,
            items=offer.items,
            worth=offer.worth,
            amount=offer.amount,
            currency=order.currency,
            arrival_days=self.policy.arrival_days,
            return_instructions=self.policy.return_instructions if offer.send_back else None,
            policy_version=self.policy.version,
            known_claims=tuple(other.id for other in self.others if other.status in CONFIRMED),
            proposed_by=by,
            proposed_at=self.facts.at,
            moved_at=self.facts.at,
        )

    def units(self, selection: Selection) -> Units:
        """Which it stands for now, whether or not they are left."""
        selection.take_from(lines := Lines(self.facts.order.lines))
        return lines.taken

    def overlap(self, one: Proposal, other: Proposal) -> bool:
        return any(map(min, self.units(one.selected), self.units(other.selected)))

    def is_overtaken(self, proposal: Proposal) -> bool:
        """One of two mugs, asked for in two tabs, is one refund although a second mug is left."""
        return any(
            other.status in CONFIRMED
            and other.id not in proposal.known_claims
            and self.overlap(other, proposal)
            for other in self.others
        )

    def still_holds(self, proposal: Proposal, offer: Offer) -> bool:
        return (
            (proposal.currency, proposal.request.swaps)
            == (self.facts.order.currency, self.facts.request.swaps)
            and all(getattr(offer, name) == getattr(proposal, name) for name in _PRICED)
            and self.units(proposal.selected) == self.units(offer.selection)
        )


@dataclass(frozen=True)
class _Basis:
    """What is read before a transaction, which must not keep its connection while a shop answers."""

    customer: Customer
    proposals: Sequence[Proposal]  # as they stood before the order was read, and must still stand
    order: Order
    shop: str
    policy: Policy
    restored: bool

    async def case(self, draft: Draft, request: ChangeRequest, offered: Proposal | None = None) -> _Case:
        order, now = self.order, datetime.now(UTC)
        others = [other for other in self.proposals if not offered or other.id != offered.id]
        claims = tuple(other.claim() for other in others if other.status in CONFIRMED)
        today = await draft.reserved(self.policy.day(now), order.currency, _payee(self.customer, order))
        if request.swaps:  # or customers who confirm at once could each be promised the last unit
            await draft.transaction.watch(keys.STOCK, keys.STOCK_HELD)
        swaps, in_stock = await Catalogue(draft.transaction).afresh(request.swaps)
        items = _as_listed_now(request.items, offered.selected, order) if offered else request.items
        facts = Facts(
            at=now,
            order=order,
            request=request.model_copy(update={"swaps": swaps, "items": items}),
            in_stock=in_stock,
            claims=claims,
            spent=Spent(returned(order, claims).most, *today),
            unverified=self.customer.proof == "unverified",
            restored=self.restored,
        )
        return _Case(self.shop, self.customer, facts, self.policy, others)


@dataclass(frozen=True)
class Proposals:
    ledger: Ledger
    shops: Shops
    config: Config
    executor: Executor

    async def propose(
        self, origin: Lease | ByStaff, customer: Customer, order_id: str, request: ChangeRequest
    ) -> Proposal | Declined:
        """Asking twice for one thing gives the same proposal; a correction replaces it."""

        async def write(basis: _Basis | None, draft: Draft) -> Proposal | Declined:
            if isinstance(origin, Lease):
                await origin.guard(draft.transaction)
            if basis is None:
                return Declined("order_not_found")
            await draft.expect(order_id, basis.proposals)
            case = await basis.case(draft, request)
            offer = decide(case.facts, case.policy)
            if isinstance(offer, Declined):
                if offer.cause in _DECLINED_BY_POLICY:
                    draft.decided = case.facts, offer
                return offer
            by = origin.name if isinstance(origin, ByStaff) else None
            new = await case.proposal(draft, offer, origin.conversation_id, by)
            for old in case.others:
                if old.status == "proposed" and old.conversation_id == origin.conversation_id:
                    if _is_same_offer(old, new):
                        return old
                    if case.overlap(old, new) or (old.kind == new.kind and not new.items):
                        draft.put(old.after("expire", cause="replaced"))
            return draft.put(new)

        async with _in_line(customer):
            while True:
                basis = await self._basis(customer, order_id)
                with suppress(Stale):
                    return await self.ledger.transact(partial(write, basis))

    async def confirm(self, proposal_id: str, customer: Customer) -> Proposal:
        """The proposal as it then stands, or a new one to confirm if the offer has changed."""

        async def write(order_id: str, basis: _Basis | None, draft: Draft) -> Proposal:
            others = await draft.of_order(order_id)
            proposal = others.pop(proposal_id)
            if proposal.status != "proposed":
                return proposal
            if proposal.request.call:
                return draft.put(confirmed_call(proposal, others.values()))
            if basis is None or basis.shop != proposal.shop:
                return draft.put(proposal.after("expire", cause="order_not_found"))
            await draft.expect(order_id, basis.proposals)
            case = await basis.case(draft, proposal.request, proposal)
            if case.is_overtaken(proposal):
                return draft.put(proposal.after("expire", cause="already_refunded"))
            offer = decide(case.facts, case.policy)
            if isinstance(offer, Declined):
                return draft.put(proposal.after("expire", cause=offer.cause))
            if not case.still_holds(proposal, offer):
                draft.put(proposal.after("expire", cause="amount_changed"))
                return draft.put(
                    await case.proposal(draft, offer, proposal.conversation_id, proposal.proposed_by)
                )
            if offer.amount:
                draft.decided = case.facts, offer
            confirmed = proposal.after(
                "send_to_review" if offer.review_rule else "confirm",
                items=offer.items,
                selection=offer.selection,
                breakdown=offer.breakdown,
                worth=offer.worth,
                review_rule=offer.review_rule,
                policy_version=case.policy.version,
                confirmed_at=case.facts.at,
                confirmed_on=case.policy.day(case.facts.at),
                refunded_before=case.facts.order.refunded,
            )
            return draft.put(confirmed)

        async with _in_line(customer):
            proposal = await self.own_proposal(proposal_id, customer)
            if customer.proof == "code_due":
                raise Forbidden("code_needed")
            while proposal.id == proposal_id and proposal.status == "proposed":
                basis = None if proposal.request.call else await self._basis(customer, proposal.subject)
                with suppress(Stale):
                    proposal = await self.ledger.transact(partial(write, proposal.subject, basis))
            await self.executor.hasten(proposal)
        return proposal

    async def dismiss(self, proposal_id: str, customer: Customer) -> Proposal:
        async with _in_line(customer):
            proposal = await self.own_proposal(proposal_id, customer)
            if proposal.status == "proposed":
                await self.ledger.move(proposal, "dismiss")
                proposal = await self.ledger.get(proposal_id)
        if proposal.status != "dismissed":
            raise Conflict("proposal_closed")
        return proposal

    async def own_proposal(self, proposal_id: str, customer: Customer) -> Proposal:
        proposal = await self.ledger.get(proposal_id)
        if proposal.customer.id != customer.id or not customer.may_see(proposal.order_id):
            raise Forbidden("other_customer")
        return proposal

    async def _basis(self, customer: Customer, order_id: str) -> _Basis | None:
        proposals = await self.ledger.of_order(order_id)
        order = next((order for order in await self.shops.orders_of(customer) if order.id == order_id), None)
        if order is None:
            return None
        policy, shop = Policy.of(await self.config.current()), await self.shops.current()
        restored = shop is not self.shops.imported and await Restores(self.ledger).may_have_lost(order)
        return _Basis(customer, proposals, order, shop.name, policy, restored)


def _in_line(customer: Customer) -> asyncio.Lock:
    """So that a flood of clicks asks the shop once. It is the transaction that keeps them correct."""
    return one_at_a_time("proposals", customer.id)


def _payee(customer: Customer, order: Order) -> str:
    """Whose daily limit it counts against: coming back as a guest gives a customer no second one."""
    return order.customer.id or customer.id


def _is_same_offer(old: Proposal, new: Proposal) -> bool:
    def offer(proposal: Proposal) -> object:
        priced = proposal.kind, proposal.rule, proposal.items, proposal.money, proposal.send_back
        return priced, proposal.request.particulars, set(proposal.known_claims)

    return offer(old) == offer(new)


def _as_listed_now(items: Sequence[Item], then: Selection, order: Order) -> tuple[Item, ...]:
    """An import between the offer and its confirmation may have renamed them."""
    now = {
        (then.lines[before].name, then.lines[before].price): order.items[place]
        for before, place in then.places_in(order.items).items()
    }
    return tuple(
        item.model_copy(update={"name": line.name, "price": line.price})
        if (line := now.get((item.name, item.price)))
        else item
        for item in items
    )
