"""Proposals to call an MCP tool. No policy can price one, so staff decide unless it is marked automatic."""

import hashlib
from collections.abc import Iterable
from datetime import UTC, datetime

from deskhand.actions.change_request import ChangeRequest, ToolCall
from deskhand.actions.ledger import Draft, Ledger
from deskhand.actions.policy import Policy
from deskhand.actions.proposal import Proposal
from deskhand.actions.states import CONFIRMED
from deskhand.conversations.lease import Lease
from deskhand.shop.identity import Customer


async def propose_call(
    ledger: Ledger, lease: Lease, customer: Customer, call: ToolCall, policy: Policy, *, automatic: bool
) -> Proposal:
    """Asking twice for one thing gives the same proposal; a correction replaces it."""
    request, now = ChangeRequest(kind="tool", call=call), datetime.now(UTC)
    order_id = call.arguments.get("order_id") or customer.order_id or ""
    subject = hashlib.sha256(f"{customer.id} {call.server} {call.tool} {order_id}".encode()).hexdigest()[:32]

    async def decide(draft: Draft) -> Proposal:
        await lease.guard(draft.transaction)
        others = (await draft.of_order(subject)).values()
        for old in others:
            if (old.status, old.conversation_id) == ("proposed", lease.conversation_id):
                if old.request == request:
                    return old
                draft.put(old.after("expire", cause="replaced"))
        return draft.put(
            Proposal(
                id=await draft.unused_id("tool"),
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
                review_rule="unverified" if customer.proof == "unverified" else None if automatic else "tool",
                arrival_days=policy.arrival_days,
                policy_version=policy.version,
                known_claims=tuple(other.id for other in others if other.status in CONFIRMED),
                proposed_at=now,
                moved_at=now,
            )
        )

    return await ledger.transact(decide)


def confirmed_call(proposal: Proposal, others: Iterable[Proposal]) -> Proposal:
    """Offered in two conversations, it is called once."""
    if any(other.status in CONFIRMED and other.id not in proposal.known_claims for other in others):
        return proposal.after("expire", cause="replaced")
    return proposal.after(
        "send_to_review" if proposal.review_rule else "confirm", confirmed_at=datetime.now(UTC)
    )
