"""Whether a journey has ended, and how."""

import json
from collections import Counter
from typing import Literal, NamedTuple

from deskhand.actions.kinds import KINDS
from deskhand.actions.proposal import Proposal
from deskhand.actions.states import CONFIRMED
from deskhand.conversations import events
from deskhand.evals.journeys.journey import Goal
from deskhand.evals.scenarios.play import Run
from deskhand.shop.addresses.address import Address
from deskhand.shop.addresses.countries import country

End = Literal["reached", "person", "dead_end", "wrong_card"]

_MOST_STEPS = 12


class Ending(NamedTuple):
    end: End
    why: str = ""


def ending(goal: Goal, run: Run) -> Ending | None:
    """None while the customer has a card to confirm or a question to answer."""
    for proposal in run.proposals:
        if fault := _fault(goal, proposal):
            return Ending("wrong_card", fault)
    for request in run.logged(events.RequestLeft):
        if goal.kind != "request":
            return Ending("person", "A request was left for staff.")
        if (request.topic, request.order_id) != (goal.topic, goal.order):
            return Ending("wrong_card", f"The request is for {request.topic} on {request.order_id}.")
    if _is_reached(goal, run):
        return Ending("reached")
    if passed_on := run.logged(events.Escalated):
        return Ending("person", f"The cause was {passed_on[0].cause}.")
    if trouble := run.played[-1].trouble:
        return Ending("dead_end", trouble)
    if len(run.played) >= _MOST_STEPS:
        return Ending("dead_end", f"It got nowhere in {_MOST_STEPS} steps.")
    if not (has_a_card(run) or run.open_question):
        return Ending("dead_end", "Nothing was offered.")
    return None


def has_a_card(run: Run) -> bool:
    return any(proposal.status == "proposed" for proposal in run.proposals)


def _fault(goal: Goal, proposal: Proposal) -> str | None:
    if goal.refused:
        return f"There is a card to {proposal.kind} {proposal.order_id}, and no refusal."
    request = proposal.request
    items = Counter[str]()
    for item in [swap.old for swap in request.swaps] or proposal.items:
        items[item.name] += item.quantity
    compared: dict[str, tuple[object, object]] = {
        "kind": (proposal.kind, goal.kind),
        "order": (proposal.order_id, goal.order),
        "items": (dict(items), goal.items),
        "reason": (request.reason, goal.reason),
        "variant": (", ".join({swap.new.variant or "" for swap in request.swaps}), goal.variant),
    }
    for name, (found, wanted) in compared.items():
        if wanted and found != wanted:
            return f"The card's {name}: {found}, not {wanted}."
    address = request.address_fields or Address()
    if goal.address and not _is_same(address, Address.model_validate(goal.address)):
        return f"The card's address: {address.filled()}, not {goal.address}."
    return None


def _is_same(found: Address, wanted: Address) -> bool:
    """In each field that the goal has and its country uses. The street may break at any place."""
    rules = country(wanted.country)

    def read(address: Address, name: str) -> object:
        text = address.line1 + address.line2 if name == "line1" else getattr(address, name)
        return (name == "region" and rules.region(text)) or _letters(text)

    names = wanted.filled().keys() & {*rules.fields, "name", "country", "phone"}
    return all(read(found, name) == read(wanted, name) for name in names)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()


def _is_reached(goal: Goal, run: Run) -> bool:
    if goal.refused:
        return _is_refused(goal, run)
    match goal.kind:
        case "person":
            return bool(run.logged(events.Escalated))
        case "request":
            return bool(run.logged(events.RequestLeft))
        case "article":
            return any(cited.title == goal.article for cited in run.logged(events.ArticleCited))
        case "track":
            return any(
                order.id == goal.order and (shown.card == "parcel" or not order.shipments)
                for shown in run.logged(events.OrdersShown)
                for order in shown.orders
                if shown.card != "orders"
            )
    return any(proposal.status in CONFIRMED for proposal in run.proposals)


def _is_refused(goal: Goal, run: Run) -> bool:
    """For the right cause, and with a person on offer."""
    refusals = [
        json.loads(event.result or "{}")
        for event in run.played[-1].events
        if isinstance(event, events.ToolCalled) and event.refused and event.name == KINDS[goal.kind].tool
    ]
    fields = run.open_question.fields if run.open_question else ()
    has_person = any(option.value == "person" for field in fields for option in field.options or ())
    return has_person and any(
        (r.get("error"), r.get("order_id")) == (goal.refused, goal.order) for r in refusals
    )
