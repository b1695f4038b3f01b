"""The customer's side of a proposal: it is made, then confirmed or dismissed."""

import asyncio
import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from deskhand.actions.basis import Basis, as_listed_now, to_resend
from deskhand.actions.change_request import ChangeRequest, ToolCall
from deskhand.actions.decisions import decide
from deskhand.actions.execution import Executor
from deskhand.actions.ledger import Ledger, UnitOfWork
from deskhand.actions.policy import Declined, Offer, Policy
from deskhand.actions.proposal import Proposal
from deskhand.actions.restores import Restores
from deskhand.actions.returns.terms import terms_of
from deskhand.actions.states import CONFIRMED
from deskhand.actions.value import value_of
from deskhand.config.current import Config
from deskhand.conversations.lease import Lease
from deskhand.errors import Conflict, Forbidden
from deskhand.pacing import one_at_a_time
from deskhand.shop.identity import Customer
from deskhand.shop.interface import ShopDown
from deskhand.shop.orders import Order
from deskhand.shop.shops import Shops
from deskhand.store import keys
from deskhand.store.transactions import Stale

_DECLINED_BY_POLICY = ("window_closed", "excluded", "nothing_left")


@dataclass(frozen=True)
class ByStaff:
    conversation_id: str
    name: str


@dataclass(frozen=True)
class ByForm:
    """The customer's own, outside any turn."""

    conversation_id: str


@dataclass(frozen=True)
class Proposals:
    ledger: Ledger
    shops: Shops
    config: Config
    executor: Executor

    async def propose(
        self, origin: Lease | ByStaff | ByForm, customer: Customer, order_id: str, request: ChangeRequest
    ) -> Proposal | Declined:
        """Asking twice for one thing gives the same proposal; a correction replaces it."""

        async def write(basis: Basis | None, work: UnitOfWork) -> Proposal | Declined:
            if isinstance(origin, Lease):
                await origin.guard(work.transaction)
            if basis is None:
                return Declined("order_not_found")
            facts = await basis.facts(work, request)
            offer = decide(facts, basis.policy)
            if isinstance(offer, Declined):
                if offer.cause in _DECLINED_BY_POLICY:
                    work.decided = facts, offer
                return offer
            by = origin.name if isinstance(origin, ByStaff) else None
            new = await basis.proposal(work, facts, offer, origin.conversation_id, by)
            new = new.having(may_need_review=basis.review_hangs_on(open_cards, new, facts))
            for old in basis.proposals:
                if old.status == "proposed" and old.conversation_id == origin.conversation_id:
                    if _is_same_offer(old, new):
                        return old
                    if basis.overlap(old, new) or (old.kind == new.kind and not new.items):
                        work.put(old.after("expire", cause="replaced"))
            return work.put(new)

        async with _in_line(customer):
            open_cards = await self._open_cards(customer)
            while True:
                basis = await self._basis(customer, order_id, [request])
                with suppress(Stale):
                    return await self.ledger.transact(partial(write, basis))

    async def quotes(
        self, customer: Customer, order: Order, requests: Sequence[ChangeRequest], without: str | None = None
    ) -> list[Proposal | Declined]:
        """What `propose` would give for each, on the order as it was just read. Nothing is stored."""

        async def quote(basis: Basis, work: UnitOfWork, request: ChangeRequest) -> Proposal | Declined:
            facts = await basis.facts(work, request)
            offer = decide(facts, basis.policy)
            return (
                offer if isinstance(offer, Declined) else await basis.proposal(work, facts, offer, "", None)
            )

        async def read(basis: Basis, work: UnitOfWork) -> list[Proposal | Declined]:
            return [await quote(basis, work, request) for request in requests]

        while requests and (basis := await self._basis(customer, order.id, requests, order, without)):
            with suppress(Stale):
                return await self.ledger.transact(partial(read, basis))
        return []

    async def propose_call(
        self, lease: Lease, customer: Customer, call: ToolCall, policy: Policy, *, automatic: bool
    ) -> Proposal:
        """Likewise for an MCP tool. No policy can price one, so staff decide unless it is automatic."""
        request, now = ChangeRequest(kind="tool", call=call), datetime.now(UTC)
        filled = call.request
        order_id = (filled.order_id if filled else call.arguments.get("order_id")) or customer.order_id or ""
        about = f"{customer.id} {filled.type if filled else f'{call.server} {call.tool}'} {order_id}"
        to_review = None if automatic else "request_type" if filled else "tool"
        subject = hashlib.sha256(about.encode()).hexdigest()[:32]

        async def write(work: UnitOfWork) -> Proposal:
            await lease.guard(work.transaction)
            others = (await work.of_order(subject)).values()
            for old in others:
                if old.status == "proposed" and old.conversation_id == lease.conversation_id:
                    if old.request == request:
                        return old
                    work.put(old.after("expire", cause="replaced"))
            new = Proposal(
                id=await work.unused_id("tool"),
                conversation_id=lease.conversation_id,
                customer=customer,
                counts_against=customer.id,
                shop=call.server,
                order_id=order_id,
                call_subject=subject,
                request=request,
                kind="tool",
                rule="tool",
                currency=policy.currency,
                review_rule="unverified" if customer.proof == "unverified" else to_review,
                arrival_days=policy.arrival_days,
                policy_version=policy.version,
                known_claims=tuple(other.id for other in others if other.status in CONFIRMED),
                proposed_at=now,
                moved_at=now,
            )
            return work.put(new)

        return await self.ledger.transact(write)

    async def confirm(self, proposal_id: str, customer: Customer) -> Proposal:
        """The proposal as it then stands, or a new one to confirm if the offer has changed."""

        async def write(order_id: str, basis: Basis | None, work: UnitOfWork) -> Proposal:
            others = await work.of_order(order_id)
            proposal = others.pop(proposal_id)
            if proposal.status != "proposed":
                return proposal
            if proposal.request.call:
                return work.put(_confirmed_call(proposal, others.values()))
            if basis is None or basis.shop != proposal.shop:
                return work.put(proposal.after("expire", cause="order_not_found"))
            facts = await basis.facts(work, as_listed_now(proposal, basis.order))
            # One of two mugs, asked for in two tabs, is one refund although a second mug is left.
            if any(basis.overlap(other, proposal) for other in proposal.confirmed_since(basis.proposals)):
                return work.put(proposal.after("expire", cause="already_refunded"))
            offer = decide(facts, basis.policy)
            if isinstance(offer, Declined):
                return work.put(proposal.after("expire", cause=offer.cause))
            if not basis.still_holds(proposal, facts, offer):
                work.put(proposal.after("expire", cause="amount_changed"))
                return work.put(
                    await basis.proposal(work, facts, offer, proposal.conversation_id, proposal.proposed_by)
                )
            if offer.amount or offer.free_goods:
                work.decided = facts, offer
            # What the card said holds, unless a guest has since proved who they are.
            promised = proposal.review_rule not in (None, "unverified")
            review_rule = offer.review_rule or ("as_offered" if promised else None)
            confirmed = proposal.after(
                "send_to_review" if review_rule else "confirm",
                items=offer.items,
                selection=offer.selection,
                breakdown=offer.breakdown,
                goods_alone=offer.goods_alone,
                worth=offer.worth,
                waived=offer.waived,
                stock=offer.stock,
                review_rule=review_rule,
                doubt=offer.doubt,
                policy_version=basis.policy.version,
                confirmed_at=facts.at,
                confirmed_on=basis.policy.day(facts.at),
                refunded_before=facts.order.refunded,
                **terms_of(proposal, self.config.settings, facts.at),
            )
            return work.put(confirmed)

        async with _in_line(customer):
            proposal = await self.own_proposal(proposal_id, customer)
            if customer.proof == "code_due":
                raise Forbidden("code_needed")
            was_open = proposal.status == "proposed"
            while proposal.id == proposal_id and proposal.status == "proposed":
                request = proposal.request
                basis = None if request.call else await self._basis(customer, proposal.subject, [request])
                with suppress(Stale):
                    proposal = await self.ledger.transact(partial(write, proposal.subject, basis))
            await self.executor.queue(proposal)
            if was_open and proposal.status in CONFIRMED and _is_counted(proposal):
                for card in await self._open_cards(customer):
                    with suppress(ShopDown):  # its own confirmation checks it in any case
                        await self._tell_of_review(card, customer)
        return proposal

    async def _tell_of_review(self, card: Proposal, customer: Customer) -> None:
        """What was just confirmed may have taken an open card past a limit. The card then says so."""

        async def write(basis: Basis, work: UnitOfWork) -> None:
            if card in basis.proposals:
                facts = await basis.facts(work, as_listed_now(card, basis.order))
                offer = decide(facts, basis.policy)
                if isinstance(offer, Offer) and offer.review_rule and basis.still_holds(card, facts, offer):
                    work.put(card.having(review_rule=offer.review_rule), tell=True)

        while not card.review_rule and (basis := await self._basis(customer, card.order_id, [card.request])):
            with suppress(Stale):
                return await self.ledger.transact(partial(write, basis))

    async def _open_cards(self, customer: Customer) -> list[Proposal]:
        """Those that a limit counts."""
        proposals = await self.ledger.of_customer(customer.id)
        return [p for p in proposals if p.status == "proposed" and _is_counted(p)]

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
        is_own = proposal.customer.id == customer.id
        if proposal.send_back and proposal.confirmed_at and not is_own:  # as a guest, before they signed in
            is_own = await self.ledger.store.zscore(keys.PROPOSALS_OF(customer.id), proposal.id) is not None
        if not (is_own and customer.may_see(proposal.order_id)):
            raise Forbidden("other_customer")
        return proposal

    async def _basis(
        self,
        customer: Customer,
        order_id: str,
        requests: Sequence[ChangeRequest] = (),
        known: Order | None = None,
        without: str | None = None,
    ) -> Basis | None:
        proposals = await self.ledger.of_order(order_id)
        orders = [known] if known else await self.shops.orders_of(customer)
        if (order := next((order for order in orders if order.id == order_id), None)) is None:
            return None
        resent = [item for request in requests for item in to_resend(request, order, proposals, without)]
        sold_out = any(await asyncio.gather(*map(self.shops.catalogue.out_of_stock, resent)))
        choices = await self.shops.catalogue.live_choices(swap for each in requests for swap in each.swaps)
        policy, shop = Policy.of(await self.config.current()), await self.shops.current()
        restored = shop is not self.shops.imported and await Restores(self.ledger).may_have_lost(order)
        return Basis(customer, proposals, order, shop.name, policy, restored, sold_out, choices, without)


def _in_line(customer: Customer) -> asyncio.Lock:
    """So that a flood of clicks asks the shop once. It is the transaction that keeps them correct."""
    return one_at_a_time("proposals", customer.id)


def _is_counted(proposal: Proposal) -> bool:
    return bool(value_of(proposal) or proposal.request.swaps)


def _confirmed_call(proposal: Proposal, others: Iterable[Proposal]) -> Proposal:
    """Offered in two conversations, it is called once."""
    if proposal.confirmed_since(others):
        return proposal.after("expire", cause="replaced")
    return proposal.after(
        "send_to_review" if proposal.review_rule else "confirm", confirmed_at=datetime.now(UTC)
    )


def _is_same_offer(old: Proposal, new: Proposal) -> bool:
    def offer(proposal: Proposal) -> object:
        priced = proposal.kind, proposal.rule, proposal.items, proposal.money, proposal.send_back
        review = proposal.review_rule is None, proposal.may_need_review
        return (
            priced,
            review,
            proposal.request.particulars,
            proposal.request.by_staff,
            set(proposal.known_claims),
        )

    return offer(old) == offer(new)
