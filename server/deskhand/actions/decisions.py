"""A decision with the facts that it rested on, kept so that another policy can be tried on them."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from deskhand.actions import policy as rules
from deskhand.actions.claim import Claim
from deskhand.actions.policy import Decision, Declined, Policy, Spent
from deskhand.actions.proposal import Wish
from deskhand.actions.remainder import Remainder
from deskhand.shop.orders import Buyer, Order
from deskhand.store import Store, Transaction, keys

MOST_TRIED = 5000


class Facts(BaseModel):
    at: datetime
    order: Order
    wish: Wish
    claims: tuple[Claim, ...]
    spent: Spent
    unverified: bool
    in_stock: bool = True
    restored: bool = False  # a restore may have lost refunds that the live shop made on this order


class Verdict(BaseModel):
    way: Literal["automatic", "review", "declined"]
    amount: int

    @classmethod
    def of(cls, decision: Decision) -> "Verdict":
        if isinstance(decision, Declined):
            return cls(way="declined", amount=0)
        return cls(way="review" if decision.review_rule else "automatic", amount=decision.amount)


class Kept(BaseModel):
    facts: Facts
    verdict: Verdict


@dataclass(frozen=True)
class Backtest:
    tried: int
    changed: list[tuple[Kept, Verdict]]
    differences: dict[str, int]  # by currency, taking every review as approved


def decide(facts: Facts, policy: Policy) -> Decision:
    order, wish = facts.order, facts.wish
    match wish.kind:
        case "refund":
            offer = rules.decide_refund(order, wish.reason, wish.items, facts.claims, policy, facts.at)
        case "cancel":
            offer = rules.decide_cancellation(order, facts.claims)
        case "exchange":
            offer = rules.decide_exchange(order, wish.swaps, facts.in_stock, facts.claims, policy, facts.at)
        case _:
            offer = rules.decide_address_change(order, facts.claims)
    if isinstance(offer, Declined):
        return offer
    limit = rules.limit_passed(order.money(offer.amount + max(offer.owed, 0)), facts.spent, policy)
    # A live shop's order may not show an exchange, and an extra charge may not have been collected.
    exchanged = order.owed or any(claim.swaps for claim in facts.claims)
    waits = "after_exchange" if exchanged and (offer.amount or offer.swaps) else None
    waits = waits or ("return_first" if offer.send_back else None)
    lost = facts.restored and offer.amount and Remainder(order, facts.claims).refunded_elsewhere
    doubt = "after_restore" if lost else offer.review_rule or limit or waits
    return replace(offer, review_rule="unverified" if facts.unverified else doubt)


def keep(transaction: Transaction, facts: Facts, decision: Decision) -> None:
    """Without the customer. Asking again for the same items replaces the earlier decision."""
    bare = facts.order.model_copy(update={"customer": Buyer(), "address": None, "shipments": ()})
    kept = Kept(facts=facts.model_copy(update={"order": bare}), verdict=Verdict.of(decision))
    name = hashlib.sha256(
        f"{bare.id} {facts.wish.items} {facts.wish.swaps} {len(facts.claims)}".encode()
    ).hexdigest()[:20]
    transaction.hset(keys.DECISIONS, name, kept.model_dump_json(exclude_none=True)).zadd(
        keys.DECISIONS_BY_TIME, {name: facts.at.timestamp()}
    )


async def latest(store: Store) -> list[str]:
    names = await store.zrevrange(keys.DECISIONS_BY_TIME, 0, MOST_TRIED - 1)
    return list(await store.hmget(keys.DECISIONS, names)) if names else []


def backtest(records: Sequence[str], policy: Policy) -> Backtest:
    """Each decision by itself, with the day's totals as they stood then."""
    changed = []
    differences: Counter[str] = Counter()
    for kept in map(Kept.model_validate_json, records):
        if (verdict := Verdict.of(decide(kept.facts, policy))) != kept.verdict:
            changed.append((kept, verdict))
            differences[kept.facts.order.currency] += verdict.amount - kept.verdict.amount
    return Backtest(len(records), changed, dict(differences))
