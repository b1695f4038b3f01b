"""The promises, each checked from what customers and the shop saw. Each yields its violations."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from deskhand.conversations.events import position
from deskhand.conversations.lease import MOST_ATTEMPTS
from deskhand.evals.faults.customers import Shopper

TAKE_UP_SECONDS = 5


def outcomes(shopper: Shopper) -> Iterator[str]:
    """Every accepted message gets exactly one outcome, in order, from turns that never overlap."""
    answered: list[str] = []
    running: dict[str, Any] | None = None
    for event in (event for event in shopper.final_log if "turn" in event):
        if event["type"] == "turn_started" and running is None:
            running = event
        elif running is None or running["turn"] != event["turn"]:
            yield f"Customer {shopper.number}: {event['type']} was written outside its turn."
            return
        elif event["type"] == "turn_ended":
            answered += running["messages"] if event["outcome"] != "superseded" else ()
            running = None
    if answered != shopper.accepted:
        yield f"Customer {shopper.number}: {shopper.accepted} were accepted, and {answered} answered."


def failed_turns(shopper: Shopper, broken_off: int) -> Iterator[str]:
    """No fault is a reason to give up on a message, unless it looks as if the message kills its workers."""
    for event in shopper.final_log:
        if event["type"] == "turn_ended" and event["outcome"] == "failed":
            error = shopper.errors.get(event["id"], "")
            if broken_off < MOST_ATTEMPTS or "workers broke off" not in error:
                yield f"Customer {shopper.number}: a turn failed: {error}"


def ledger(shoppers: Sequence[Shopper], payments: Sequence[dict[str, Any]]) -> Iterator[str]:
    """The shop's ledger equals the confirmed proposals."""
    confirmed: Counter[tuple[str, str]] = Counter()
    for shopper in shoppers:
        events = [event for event in shopper.final_log if event["type"] == "proposal"]
        latest = {event["proposal_id"]: event for event in events}
        for proposal_id in shopper.told_confirmed | {
            e["proposal_id"] for e in events if e["status"] == "executing"
        }:
            if not (proposal := latest.get(proposal_id)):
                yield f"{proposal_id} was confirmed, and is not in the log."
                continue
            confirmed[proposal["order_id"], proposal["amount"]] += 1
            if not shopper.agreed:
                yield f"{proposal_id} was confirmed without its customer."
            if proposal["status"] != "done":
                yield f"{proposal_id} was confirmed, and is {proposal['status']}."
    paid = Counter((payment["order_id"], payment["amount"]) for payment in payments)
    for order_id, amount in paid - confirmed:
        how = "twice" if confirmed[order_id, amount] else "unconfirmed"
        yield f"Order {order_id}: {amount} was paid {how}."
    for order_id, amount in confirmed - paid:
        yield f"Order {order_id}: {amount} was confirmed and never paid."


def stream(shopper: Shopper) -> Iterator[str]:
    """What was streamed is the log, up to where the customer left."""
    if shopper.log_on_leaving is None:
        yield f"Customer {shopper.number} was refused, or gave up waiting."
    elif shopper.streamed != shopper.final_log[: max(len(shopper.streamed), len(shopper.log_on_leaving))]:
        yield f"Customer {shopper.number}: the stream differs from the log."


def take_up_seconds(orphaned: Sequence[tuple[str, float]], shoppers: Sequence[Shopper]) -> list[float]:
    """From each kill to the next turn of each conversation that the process held."""
    logs = {shopper.conversation: shopper.final_log for shopper in shoppers}
    waits = []
    for conversation, died in orphaned:
        starts = (position(e["id"])[0] / 1000 for e in logs[conversation] if e["type"] == "turn_started")
        waits += [start - died for start in starts if start > died][:1]
    return waits


def count_outcomes(shoppers: Sequence[Shopper]) -> dict[str, int]:
    events = [event for shopper in shoppers for event in shopper.final_log]
    counts = Counter(event["outcome"] for event in events if event["type"] == "turn_ended")
    return dict(counts) | {"by the built-in model": sum(event["type"] == "fallback" for event in events)}
