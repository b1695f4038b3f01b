"""The promises, each checked from what customers and the shop saw. Each yields its violations."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from deskhand.conversations.events import position
from deskhand.conversations.lease import MOST_ATTEMPTS
from deskhand.evals.faults.customers import SimulatedCustomer

TAKE_UP_SECONDS = 5


def outcomes(customer: SimulatedCustomer) -> Iterator[str]:
    """Every accepted message gets exactly one outcome, in order, from turns that never overlap."""
    answered: list[str] = []
    running: dict[str, Any] | None = None
    for event in (event for event in customer.final_log if "turn" in event):
        if event["type"] == "turn_started" and running is None:
            running = event
        elif running is None or running["turn"] != event["turn"]:
            yield f"Customer {customer.number}: {event['type']} was written outside its turn."
            return
        elif event["type"] == "turn_ended":
            answered += running["messages"] if event["outcome"] != "superseded" else ()
            running = None
    if answered != customer.accepted:
        yield f"Customer {customer.number}: {customer.accepted} were accepted, and {answered} answered."


def failed_turns(customer: SimulatedCustomer, broken_off: Counter[str]) -> Iterator[str]:
    """No fault is a reason to give up on a message, unless it looks as if the message kills its workers."""
    for event in customer.final_log:
        if event["type"] == "turn_ended" and event["outcome"] == "failed":
            error = customer.errors.get(event["id"], "")
            if broken_off[customer.conversation] < MOST_ATTEMPTS or "workers broke off" not in error:
                yield f"Customer {customer.number}: a turn failed: {error}"


def ledger(customers: Sequence[SimulatedCustomer], payments: Sequence[dict[str, Any]]) -> Iterator[str]:
    """The shop's ledger equals the confirmed proposals."""
    confirmed: Counter[tuple[str, str]] = Counter()
    for customer in customers:
        events = [event for event in customer.final_log if event["type"] == "proposal"]
        latest = {event["proposal_id"]: event for event in events}
        begun = {event["proposal_id"] for event in events if event["status"] == "executing"}
        for proposal_id in customer.told_confirmed | begun:
            if not (proposal := latest.get(proposal_id)):
                yield f"{proposal_id} was confirmed, and is not in the log."
                continue
            confirmed[proposal["order_id"], proposal["amount"]] += 1
            if not customer.agreed:
                yield f"{proposal_id} was confirmed without its customer."
            if proposal["status"] != "done":
                yield f"{proposal_id} was confirmed, and is {proposal['status']}."
    paid = Counter((payment["order_id"], payment["amount"]) for payment in payments)
    for order_id, amount in paid - confirmed:
        how = "twice" if confirmed[order_id, amount] else "unconfirmed"
        yield f"Order {order_id}: {amount} was paid {how}."
    for order_id, amount in confirmed - paid:
        yield f"Order {order_id}: {amount} was confirmed and never paid."


def stream(customer: SimulatedCustomer) -> Iterator[str]:
    """What was streamed is the log, up to where the customer left."""
    if customer.log_on_leaving is None:
        yield f"Customer {customer.number} was refused, or gave up waiting."
    elif customer.streamed != customer.final_log[: max(len(customer.streamed), len(customer.log_on_leaving))]:
        yield f"Customer {customer.number}: the stream differs from the log."


def take_up_seconds(
    orphaned: Sequence[tuple[str, float]], customers: Sequence[SimulatedCustomer]
) -> list[float]:
    """From each kill to the next turn of each conversation that the process held."""
    logs = {customer.conversation: customer.final_log for customer in customers}
    waits = []
    for conversation, died in orphaned:
        starts = (position(e["id"])[0] / 1000 for e in logs[conversation] if e["type"] == "turn_started")
        waits += [start - died for start in starts if start > died][:1]
    return waits


def count_outcomes(customers: Sequence[SimulatedCustomer]) -> dict[str, int]:
    events = [event for customer in customers for event in customer.final_log]
    counts = Counter(event["outcome"] for event in events if event["type"] == "turn_ended")
    return dict(counts) | {"by the built-in model": sum(event["type"] == "fallback" for event in events)}
