"""What staff must check against their shop: refunded figures that do not agree, and a restore."""

from typing import Annotated

from fastapi import Form, Request, Response
from pydantic import BaseModel

from deskhand.actions.differences import Differences
from deskhand.actions.ledger import Ledger
from deskhand.actions.restores import Restores
from deskhand.actions.reviews import Reviews
from deskhand.errors import Invalid
from deskhand.web.parts import Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Staff, staff_router

router = staff_router()

_PAGE = "/staff/differences"
_SHOWN = 50


class Settling(BaseModel):
    order_id: str
    before: int
    after: int
    waiting: list[str] = []  # each is answered in a field of its own name


@router.get("/differences")
async def page(differences: Use[Differences], ledger: Use[Ledger]) -> Response:
    return Page(
        "actions/differences.html",
        unsettled=await differences.unsettled(_SHOWN),
        count=await differences.count(),
        restore=await Restores(ledger).unchecked(),
    )


@router.post("/differences")
async def settle(
    request: Request, reviews: Use[Reviews], staff: Staff, form: Annotated[Settling, Form()]
) -> Response:
    answers = await request.form()
    if any(answers.get(proposal_id) not in ("included", "apart") for proposal_id in form.waiting):
        raise Invalid("answer_each")
    included = [proposal_id for proposal_id in form.waiting if answers[proposal_id] == "included"]
    await reviews.settle(form.order_id, (form.before, form.after), included, staff.name)
    return saved(_PAGE, "settled")


@router.post("/differences/restore")
async def restore_checked(ledger: Use[Ledger], staff: Staff) -> Response:
    await Restores(ledger).mark_checked()
    await staff.audit("restore_checked")
    return saved(_PAGE)
