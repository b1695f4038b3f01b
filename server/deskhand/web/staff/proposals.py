"""Staff start proposals, decide on them, and download those that are their tasks."""

from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Form, Request, Response
from pydantic import ValidationError

from deskhand.actions.change_request import ChangeRequest
from deskhand.actions.differences import Caution, Differences
from deskhand.actions.kind import Records
from deskhand.actions.kinds import KINDS, kind_of
from deskhand.actions.ledger import Ledger
from deskhand.actions.policy import Declined
from deskhand.actions.proposal import Proposal
from deskhand.actions.proposals import ByStaff, Proposals
from deskhand.actions.reviews import Reviews
from deskhand.errors import Conflict, Invalid, NotFound
from deskhand.languages import Language, translate, words_for
from deskhand.shop.interface import ShopDown
from deskhand.shop.money import Money, form_amount
from deskhand.shop.orders import Item
from deskhand.shop.shops import Shops
from deskhand.web.access import AskedLanguage
from deskhand.web.parts import Use
from deskhand.web.responses import Page, accepted, go_to, spreadsheet
from deskhand.web.staff.dependencies import Opened, Staff, Text, filled, staff_router

router = staff_router()


@router.post("/c/{conversation_id}/proposals", dependencies=[filled("quantity", "reason")])
async def start(
    request: Request,
    shops: Use[Shops],
    proposals: Use[Proposals],
    language: AskedLanguage,
    staff: Staff,
    conversation: Opened,
    order_id: Annotated[str, Form()],
    kind: Annotated[str, Form()],
) -> Response:
    """The same policy prices it, and the customer confirms it on the same card."""
    order = await shops.order(order_id)
    if order is None or conversation.owner is None:
        raise NotFound("unknown_order")
    wanted = await _typed_request(request, kind, Records(order, [order], (), shops.catalogue, language))
    outcome = await proposals.propose(
        ByStaff(conversation.id, staff.name), conversation.owner, order.id, wanted
    )
    if isinstance(outcome, Declined):
        raise Conflict(f"declined.{outcome.cause}")
    await staff.audit("proposed", f"{outcome.id} {order.id} {outcome.money}")
    return accepted(f"/staff/c/{conversation.id}")


async def _typed_request(request: Request, kind: str, records: Records) -> ChangeRequest:
    if kind not in KINDS or not KINDS[kind].staff_can_offer:
        raise Invalid("bad_request", faults="kind: staff cannot offer this")
    form = await request.form()
    typed = {name: [str(value) for value in form.getlist(name)] for name in form}
    try:
        return await KINDS[kind].request_from_staff(typed, records)
    except ValidationError as error:
        raise Invalid.of(error.errors()) from None


@router.get("/proposals/{proposal_id}")
async def proposal_page(
    ledger: Use[Ledger], shops: Use[Shops], differences: Use[Differences], proposal_id: str
) -> Response:
    """For a proposal that has outlived its conversation."""
    proposal = await ledger.get(proposal_id)
    order = None
    with suppress(ShopDown):
        order = await shops.order(proposal.order_id) if proposal.order_id else None
    event = proposal.event().model_copy(update={"at": proposal.moved_at})
    cautions = await differences.cautions([proposal.id])
    return Page("actions/proposal.html", event=event, order=order, cautions=cautions)


async def _as_seen(ledger: Use[Ledger], proposal_id: str, seen: Text = "") -> None:
    """A card whose stream has fallen behind still offers the decisions of an earlier status."""
    if seen and (proposal := await ledger.get(proposal_id)).status != seen:
        if proposal.completed_by and seen != "review":
            raise Conflict("completed_by", name=proposal.completed_by)
        # Past a review, it may be the job that moved it, and not whoever approved it.
        if proposal.decided_by and (seen == "review" or proposal.status == "rejected"):
            raise Conflict("decided_by", name=proposal.decided_by)
        raise Conflict("moved_on")


_AS_SEEN = [Depends(_as_seen)]


@router.post("/proposals/{proposal_id}/approve", dependencies=_AS_SEEN)
async def approve(
    request: Request,
    ledger: Use[Ledger],
    reviews: Use[Reviews],
    staff: Staff,
    proposal_id: str,
    amount: Text = "",
) -> Response:
    """Only the form without an amount approves in full. "Approve less" never does, whatever is typed."""
    lower = None
    if "amount" in await request.form():
        full = (await ledger.get(proposal_id)).money
        try:
            lower = form_amount(amount, full.currency)
        except ValueError:
            raise Invalid("bad_amount", most=full) from None
        if lower == full.decimal:
            raise Invalid("not_less", full=full)
    return decided(request, await reviews.approve(proposal_id, staff.name, lower))


@router.post("/proposals/{proposal_id}/reject", dependencies=_AS_SEEN)
async def reject(
    request: Request, reviews: Use[Reviews], staff: Staff, proposal_id: str, reason: Text = ""
) -> Response:
    if not reason.strip():
        raise Invalid("no_reason_given")
    return decided(request, await reviews.reject(proposal_id, staff.name, reason.strip()))


@router.post("/proposals/{proposal_id}/complete", dependencies=_AS_SEEN)
async def complete(
    request: Request, reviews: Use[Reviews], staff: Staff, proposal_id: str, note: Text = ""
) -> Response:
    return decided(request, await reviews.complete(proposal_id, staff.name, note.strip()))


@router.post("/proposals/{proposal_id}/take-over", dependencies=_AS_SEEN)
async def take_over(request: Request, reviews: Use[Reviews], staff: Staff, proposal_id: str) -> Response:
    return decided(request, await reviews.take_over(proposal_id, staff.name))


@router.post("/proposals/{proposal_id}/acknowledge")
async def acknowledge(reviews: Use[Reviews], staff: Staff, proposal_id: str) -> Response:
    await reviews.acknowledge(proposal_id, staff.name)
    return go_to("/staff?queue=failed")


def decided(request: Request, proposal: Proposal) -> Response:
    response = accepted(f"/staff/proposals/{proposal.id}")
    if "/staff/proposals/" in request.headers.get("hx-current-url", ""):  # that page has no stream
        response.headers["HX-Refresh"] = "true"
    return response


@router.get("/tasks.csv")
async def export_tasks(
    language: AskedLanguage, ledger: Use[Ledger], differences: Use[Differences], staff: Staff
) -> Response:
    tasks = await ledger.in_status("requested", -1)
    await staff.audit("tasks_exported")
    cautions = await differences.cautions(task.id for task in tasks)
    rows = (_row(task, cautions.get(task.id), language) for task in tasks)
    return spreadsheet("tasks.csv", translate(language, "importing.task_columns"), rows)


def _row(task: Proposal, caution: Caution | None, language: Language) -> list[object]:
    kind = kind_of(task.kind)
    items = "; ".join(_line(item, with_variant=kind.resends) for item in task.items if item.name)
    warnings = [caution.text(language)] if caution else []
    warnings += [] if task.refunds else [translate(language, "staff.no_refund")]
    address = task.request.address_fields
    return [
        task.id,
        task.order_id,
        translate(language, kind.message("name")),
        words_for(language, "proposal.rule", task.rule),
        items + "".join(f" → {swap.new.name} ({swap.new.variant})" for swap in task.request.swaps),
        task.request.address or "; ".join((task.request.details or {}).values()) or None,
        task.customer.name,
        Money(task.amount - max(task.owed, 0), task.currency).decimal,
        task.currency,
        task.confirmed_on,
        " ".join(warnings) or None,
        address and address.name,
        address and address.phone,
    ]


def _line(item: Item, *, with_variant: bool) -> str:
    variant = f" ({item.variant})" if with_variant and item.variant else ""
    return f"{item.name}{variant} × {item.quantity}"
