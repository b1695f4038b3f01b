"""The retention period, and exporting or erasing a customer."""

from fastapi import Response

from deskhand.config.current import Config
from deskhand.errors import Invalid
from deskhand.staff.privacy.service import Privacy
from deskhand.web.parts import Use
from deskhand.web.responses import Page, download, saved
from deskhand.web.staff.dependencies import Number, Opened, Staff, Text, admin_router

router = admin_router()


@router.get("/privacy")
async def page(privacy: Use[Privacy], customer: str = "") -> Response:
    found = await privacy.find(customer) if customer.strip() else []
    return Page("staff/privacy/page.html", customer=customer.strip(), found=found)


@router.post("/privacy/retention")
async def set_retention(config: Use[Config], staff: Staff, version: Number, days: Text = "") -> Response:
    if days.isspace():  # only an empty field means for ever
        raise Invalid("blank_field")
    await config.change(version, {"retention_days": days.strip() or None})
    await staff.audit("retention_changed", days.strip())
    return saved("/staff/privacy")


@router.post("/privacy/export")
async def export(privacy: Use[Privacy], staff: Staff, customer: Text, who: Text = "") -> Response:
    return download(await privacy.export(customer, staff.name, who), "customer.zip", "application/zip")


@router.post("/privacy/erase")
async def erase(
    privacy: Use[Privacy], staff: Staff, customer: Text, again: Text = "", who: Text = ""
) -> Response:
    if again.strip().casefold() != customer.strip().casefold():
        raise Invalid("not_the_same_id")
    return _erased(await privacy.erase_customer(customer, staff.name, who))


@router.post("/c/{conversation_id}/erase")
async def erase_conversation(privacy: Use[Privacy], staff: Staff, conversation: Opened) -> Response:
    return _erased(await privacy.erase_conversation(conversation.id, staff.name))


def _erased(rewritten: bool) -> Response:
    return saved("/staff/privacy", "erased" if rewritten else "erased_not_rewritten")
