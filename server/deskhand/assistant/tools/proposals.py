"""A tool for each kind of action, and those that tell of proposals or withdraw them.

The model never picks the customer or the amount.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from agents import FunctionTool
from pydantic import ValidationError

from deskhand.actions.change_request import ChangeRequest
from deskhand.actions.kind import UNSURE, Fields, Kind, Records, Unclear
from deskhand.actions.kinds import kind_of
from deskhand.actions.kinds.exchange import ExchangeFields
from deskhand.actions.policy import Declined
from deskhand.actions.proposal import Proposal
from deskhand.actions.questions import which_details
from deskhand.actions.remainder import unclaimed
from deskhand.actions.remedy import RemedyFields, ReturnedItem
from deskhand.actions.states import CONFIRMED
from deskhand.assistant.builtin.details import is_about_other_goods, means_the_order
from deskhand.assistant.builtin.remedies import remedies_in
from deskhand.assistant.builtin.wording import only_wants_to_return, reason_in
from deskhand.assistant.context import Turn
from deskhand.assistant.records import Record, proposal_record, refusal_record
from deskhand.assistant.tools.base import Context, Refusal, tool, tool_from_schema
from deskhand.assistant.tools.delivery import before_claim, beside_card, with_checks
from deskhand.assistant.tools.orders import changes_to, find_order
from deskhand.assistant.tools.photos import with_photo
from deskhand.assistant.tools.remedies import Remedies, carry_over, case_of, note_what_never_came
from deskhand.assistant.tools.switching import ask_for_another, ask_to_switch, return_to_replace
from deskhand.conversations.events import ProposalShown
from deskhand.errors import Conflict
from deskhand.shop.mentions import fold, orders_meant
from deskhand.shop.orders import Order

_REFUNDS_TOLD = 3
_ANOTHER_MAY_DO = ("not_offered", "unsuited", "out_of_stock")


def tool_for(kind: Kind) -> FunctionTool:
    async def run(turn: Turn, arguments: str) -> Record:
        given = await _given(turn, kind, arguments)
        if isinstance(given, RemedyFields) and not given.chosen:
            given.chosen = remedies_in(turn.evidence.customer_texts[-1]).wanted == {kind.name} or None
        turn.task.arguments = given.model_dump(mode="json", exclude_none=True)
        order = await find_order(turn, _skipping_to_items(turn, given, _order_meant(turn, given)), kind.fits)
        old = return_to_replace(turn, kind, given, order)
        if isinstance(given, RemedyFields):
            carry_over(turn, given, kind.name, order)
            await before_claim(turn, given, order)
            if turn.task.from_llm and turn.case.policy.withdrawal:  # no question would bring a fault to light
                given.reason = given.reason or reason_in(turn.evidence.customer_texts[-1], order.items)
        if isinstance(given, ExchangeFields):
            note_what_never_came(turn, given, order)
        claims = [
            p.claim()
            for p in turn.case.proposals
            if p.order_id == order.id and p.status in CONFIRMED and p != old
        ]
        # The built-in model has read the words already.
        is_whole = turn.task.from_llm and means_the_order(turn.evidence.customer_texts[-1], order.items)
        said = turn.evidence.customer_texts[-1] if turn.task.from_llm else turn.task.text
        records = Records(
            order,
            turn.case.orders,
            claims,
            turn.catalogue,
            turn.language,
            is_whole,
            turn.case.phone_region,
            turn.memo.arguments_of(kind.tool, order.id),
            has_photo=turn.case.has_photo,
            policy=turn.case.policy,
            may_have_a_reason=not only_wants_to_return(said, turn.case.orders),
        )
        request = with_checks(turn, await _request(turn, kind, given, records), order)
        if turn.task.ask_first:
            turn.result.tasks[-1] = turn.task.offering(f"wish.{turn.task.need}", turn.language).but(wish=True)
            return {"status": "offered"}
        request = await with_photo(turn, order, request)
        if old:
            raise await ask_to_switch(turn, old, order, request)
        if case := case_of(given, request):
            return await _propose_remedy(turn, given, records, request, case)
        record = await _propose(turn, order, request)
        turn.task.ask = kind.beside_card(given, records)
        return record

    schema = kind.fields.model_json_schema()
    return tool_from_schema(str(kind.tool), schema.pop("description", ""), schema, run)


@tool
async def withdraw_proposals(ctx: Context) -> Record:
    """Withdraw the cards that wait for confirmation, when the customer no longer wants what they offer."""
    return {"withdrawn": await _withdraw(ctx.context, lambda _: True)}


@tool
async def refund_progress(
    ctx: Context,
    reference: Annotated[
        str | None, "A refund's number, an order number or an item's name, if given."
    ] = None,
) -> Record:
    """How this customer's refunds and cancellations stand."""
    turn = ctx.context
    if turn.customer is None:
        raise Refusal("sign_in")
    refunds = [
        p
        for p in turn.case.proposals
        if kind_of(p.kind).pays_back
        and (p.status not in ("expired", "dismissed") or (p.send_back and p.confirmed_at))
    ]
    orders = orders_meant(reference, turn.case.orders) if reference else turn.case.orders_in_play()[:1]
    found = [p for p in refunds if fold(p.id) in fold(reference or "")]
    found = found or [p for p in refunds if p.order_id in (order.id for order in orders)]
    refunded = [order for order in orders if order.refunded]
    if not (found or refunded or reference):
        found = refunds

    if found := found[:_REFUNDS_TOLD]:
        for order in turn.case.orders:
            if order.id == found[0].order_id:
                turn.focus_on(order)
        for proposal in found:
            turn.evidence.tell_of(proposal)
        if turn.task.intent == "other_remedies" and found[0].is_expected:
            await ask_for_another(turn, found[0])
        elif turn.task.intent.startswith("about_") and found[0].status == "proposed":
            await offer(turn, found[0])  # so that a yes still confirms it
        return {"refunds": [proposal_record(proposal) for proposal in found]}
    if refunded:  # in the shop itself, so there is no proposal
        turn.focus_on(order := refunded[0])
        return {"order_id": order.id, "refunded": str(order.money(order.refunded))}
    if orders:
        turn.focus_on(orders[0])
    raise Refusal("no_refund", order_id=orders[0].id if orders else None)


async def _given(turn: Turn, kind: Kind, arguments: str) -> Fields:
    try:
        return kind.fields.model_validate_json(arguments or "{}")
    except ValidationError as error:
        # An LLM can mend its own mistake. A customer's answer that does not fit is asked for again.
        faults = (f for f in error.errors() if f["type"] == "missing" or not turn.task.from_llm)
        lacking = [str(fault["loc"][0]) for fault in faults if len(fault["loc"]) == 1]
        if len(lacking) < error.error_count():
            raise Refusal("bad_arguments") from None
    order = await find_order(turn, turn.task.order_id, likely=kind.fits)
    turn.task.ask = which_details(kind.name, lacking, order, turn.language)
    raise Refusal("detail_needed")


def _order_meant(turn: Turn, given: Fields) -> str | None:
    """A weak LLM takes any order for the one that is meant. Where the words say otherwise, it is asked."""
    texts, orders = turn.evidence.customer_texts, turn.case.orders
    if not turn.task.from_llm:
        return given.order_id
    named, taken = orders_meant(texts[-1], orders), orders_meant(given.order_id or "", orders)
    if named and taken and not any(order in named for order in taken):
        return " ".join([UNSURE, *(order.id for order in named)])
    if "items" not in turn.task.arguments and is_about_other_goods(texts, orders):
        return f"{UNSURE} {given.order_id or ''}"
    return given.order_id


def _skipping_to_items(turn: Turn, given: Fields, reference: str | None) -> str | None:
    """With only one order, a doubt is about its items, and the question about those settles it."""
    orders, is_unsure = turn.case.orders, (reference or "").startswith(UNSURE)
    if not (is_unsure and len(orders) == 1 and isinstance(given, RemedyFields)) or given.whole_order:
        return reference
    claims = [p.claim() for p in turn.case.proposals if p.status in CONFIRMED]
    if orders[0].unshipped or len(unclaimed(orders[0], claims)) < 2:
        return reference
    given.order_id, given.items = orders[0].id, given.items or [ReturnedItem(name=UNSURE)]
    return given.order_id


async def _request(turn: Turn, kind: Kind, given: Fields, records: Records) -> ChangeRequest:
    order = records.order
    try:
        return await kind.request(given, records)
    except ValidationError:
        raise Refusal("bad_arguments") from None
    except Unclear as unclear:
        turn.task.ask = unclear.ask
        if unclear.withdraws_card:
            await _withdraw(turn, lambda old: (old.order_id, old.kind) == (order.id, kind.name))
        raise Refusal(unclear.cause, order_id=order.id, **unclear.facts) from None
    finally:
        turn.task.arguments = given.model_dump(mode="json", exclude_none=True) | {"order_id": order.id}


async def _withdraw(turn: Turn, meant: Callable[[Proposal], bool]) -> list[str]:
    withdrawn = []
    for place, old in enumerate(turn.case.proposals):
        if old.conversation_id == turn.case.conversation_id and old.status == "proposed" and meant(old):
            with suppress(Conflict):  # its button came first
                turn.case.proposals[place] = await turn.actions.dismiss(old.id)
                withdrawn.append(old.id)
    return withdrawn


async def _propose_remedy(
    turn: Turn, given: Fields, records: Records, request: ChangeRequest, case: ChangeRequest
) -> Record:
    """With the other remedies beside its card, or in its place if it cannot be had."""
    order = records.order
    if isinstance(given, RemedyFields) and given.reason == "missing_item" and not given.chosen:
        remedies = await Remedies.of(turn, records, case)
        if len(remedies.quotes) > 1:
            raise Refusal("which_remedy", order_id=order.id, remedies=remedies.ask())
    try:
        record = await _propose(turn, order, request)
    except Refusal as refusal:
        is_final = refusal.record["error"] == "already_refunded" and not refusal.record.get("pending")
        if is_final and any(claim.kept or claim.in_kind for claim in records.claims):
            raise Refusal("remedied", order_id=order.id) from None
        if refusal.record["error"] in _ANOTHER_MAY_DO:
            refusal.record["remedies"] = (await Remedies.of(turn, records, case, request.kind)).ask()
        raise
    card = turn.result.to_confirm[record["number"]]
    return record | {"other_remedies": (await Remedies.of(turn, records, case, card.kind)).ask(card)}


async def _propose(turn: Turn, order: Order, request: ChangeRequest) -> Record:
    outcome = await turn.actions.propose(order.id, request)
    if isinstance(outcome, Declined):
        # The refusal rests on the order as it is now, which a job may have changed since the turn began.
        await turn.case.read_orders()
        await turn.case.read_proposals()
        turn.focus_on(order := next((fresh for fresh in turn.case.orders if fresh.id == order.id), order))
        changes: Record = {}
        if outcome.cause == "already_refunded":
            so_far = str(order.money(order.refunded)) if order.refunded else None
            changes = changes_to(turn, order) | {"refunds_so_far": so_far}
        raise Refusal(
            outcome.cause, order_id=order.id, **refusal_record(outcome, turn.case.policy), **changes
        )
    record = await offer(turn, outcome)
    turn.focus_on(order)
    in_part = 0 < sum(i.quantity for i in outcome.items) < sum(i.quantity for i in order.items)
    record |= beside_card(turn, order, outcome.items) if kind_of(outcome.kind).pays_back else {}
    return record | {"only_items": order.priced_list(outcome.items) if in_part else None}


async def offer(turn: Turn, proposal: Proposal) -> Record:
    if proposal in turn.case.proposals:
        await turn.show(ProposalShown(turn=turn.id, proposal_id=proposal.id))
    turn.case.proposals.insert(0, proposal)
    turn.result.to_confirm[proposal.id] = proposal
    return proposal_record(proposal)
