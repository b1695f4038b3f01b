"""The retention period, and exporting or erasing a customer."""

from typing import Annotated

from fastapi import Form, Request, Response

from deskhand.config.current import Config
from deskhand.errors import Invalid
from deskhand.staff.privacy import Privacy
from deskhand.store.audit import Audit
from deskhand.web.access import Staff
from deskhand.web.parts import Use
from deskhand.web.rendering import download, render, saved
from deskhand.web.staff.routers import Opened, Text, admin_router

router = admin_router()


@router.get("/privacy")
async def page(request: Request, privacy: Use[Privacy], config: Use[Config], customer: str = "") -> Response:
    found = await privacy.find(customer) if customer.strip() else []
    return render(
        request,
        "staff/privacy/page.html",
        version=config.version,
        customer=customer.strip(),
        found=found,
    )


@router.post("/privacy/retention")
async def set_retention(
    request: Request,
    config: Use[Config],
    audit: Use[Audit],
    staff: Staff,
    version: Annotated[int, Form()],
    days: Text = "",
) -> Response:
    if days.isspace():  # only an empty field means for ever
        raise Invalid("blank_field")
    await config.change(version, {"retention_days": days.strip() or None})
    await audit.record(staff.name, "retention_changed", days.strip())
    return saved(request, "/staff/privacy")


@router.post("/privacy/export")
async def export(privacy: Use[Privacy], staff: Staff, customer: Text, who: Text = "") -> Response:
    return download(await privacy.export(customer, staff.name, who), "customer.zip", "application/zip")


@router.post("/privacy/erase")
async def erase(
    request: Request, privacy: Use[Privacy], staff: Staff, customer: Text, again: Text = "", who: Text = ""
) -> Response:
    if again.strip().casefold() != customer.strip().casefold():
        raise Invalid("not_the_same_id")
    return _erased(request, await privacy.erase_customer(customer, staff.name, who))


@router.post("/c/{conversation_id}/erase")
async def erase_conversation(
    request: Request, privacy: Use[Privacy], staff: Staff, conversation: Opened
) -> Response:
    return _erased(request, await privacy.erase_conversation(conversation.id, staff.name))


def _erased(request: Request, rewritten: bool) -> Response:
    return saved(request, "/staff/privacy", "erased" if rewritten else "erased_not_rewritten")
