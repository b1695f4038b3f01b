"""Staff receive a return's goods, attach its label, and enter its tracking number."""

from decimal import Decimal
from typing import Annotated

from fastapi import Form, Request, Response
from starlette.datastructures import UploadFile

from deskhand.actions.proposal import Proposal
from deskhand.actions.returns.labels import MAX_BYTES, Label, Labels
from deskhand.actions.returns.receipts import Receipt
from deskhand.actions.returns.service import Returns
from deskhand.actions.reviews import Reviews
from deskhand.errors import Conflict, Invalid
from deskhand.shop.money import form_amount
from deskhand.web.parts import Use
from deskhand.web.responses import Page
from deskhand.web.staff.dependencies import Staff, Text, filled, staff_router
from deskhand.web.staff.proposals import decided

router = staff_router()


@router.post("/proposals/{proposal_id}/receive", dependencies=[filled("quantity")])
async def receive(
    request: Request,
    reviews: Use[Reviews],
    staff: Staff,
    proposal_id: str,
    quantity: Annotated[list[int] | None, Form()] = None,
    deduction: Text = "",
    reason: Annotated[str, Form(max_length=500)] = "",
) -> Response:
    receipt = Receipt(quantity, _deduction(deduction, await reviews.ledger.get(proposal_id)), reason)
    return decided(request, await reviews.receive(proposal_id, staff.name, receipt))


@router.post("/proposals/{proposal_id}/receipt-total")
async def receipt_total(
    reviews: Use[Reviews],
    proposal_id: str,
    quantity: Annotated[list[str] | None, Form()] = None,
    deduction: Text = "",
) -> Response:
    """Asked at every key, so what is half typed is told in the total's place."""
    proposal = await reviews.ledger.get(proposal_id)
    counts = [int(n) if n.isdecimal() and len(n) < 10 else -1 for n in quantity] if quantity else None
    try:
        proposal = await reviews.as_received(proposal, Receipt(counts, _deduction(deduction, proposal)))
    except (Invalid, Conflict) as error:
        return Page("actions/returns/_total.html", error=error)
    return Page("actions/returns/_total.html", p=proposal.event())


def _deduction(text: str, proposal: Proposal) -> Decimal | None:
    try:
        return form_amount(text, proposal.currency) if text.strip() else None
    except ValueError:
        raise Invalid("unreadable_deduction", text=text[:60]) from None


@router.post("/proposals/{proposal_id}/arrival")
async def note_arrival(request: Request, reviews: Use[Reviews], staff: Staff, proposal_id: str) -> Response:
    return decided(request, await reviews.note_arrival(proposal_id, staff.name))


@router.post("/proposals/{proposal_id}/return-parcel")
async def note_parcel(
    request: Request,
    returns: Use[Returns],
    staff: Staff,
    proposal_id: str,
    tracking_number: Text = "",
    carrier: Annotated[str, Form(max_length=60)] = "",
) -> Response:
    """For a number that the customer gave to a person, which would not stop the deadline by itself."""
    proposal = await returns.note_parcel(await returns.ledger.get(proposal_id), tracking_number, carrier)
    await staff.audit("parcel_noted", f"{proposal.id} {proposal.order_id}")
    return decided(request, proposal)


@router.post("/proposals/{proposal_id}/label")
async def attach_label(
    request: Request, labels: Use[Labels], staff: Staff, proposal_id: str, url: Annotated[str, Form()] = ""
) -> Response:
    upload = (await request.form()).get("file")
    file = upload if isinstance(upload, UploadFile) and upload.filename else None
    if bool(file) == bool(url.strip()):
        raise Invalid("one_label")
    label = Label.of_file(await file.read(MAX_BYTES + 1)) if file else Label.of_link(url)
    return decided(request, await labels.attach(proposal_id, label, staff.name))
