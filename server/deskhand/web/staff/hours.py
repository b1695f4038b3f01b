"""Opening hours, holidays, and how long a review may wait."""

from typing import Annotated

from fastapi import Form, Request, Response
from pydantic import BaseModel, Field

from deskhand.config.current import Config
from deskhand.config.hours import Hours
from deskhand.store.audit import Audit
from deskhand.web.access import Staff
from deskhand.web.parts import Use
from deskhand.web.rendering import render, saved
from deskhand.web.staff.routers import admin_router

router = admin_router()


class HoursForm(BaseModel):
    version: int
    day: list[Annotated[str, Field(max_length=200)]] = Field(min_length=7, max_length=7)
    holidays: str = Field("", max_length=10_000)
    review_hours: int


@router.get("/hours")
async def page(request: Request, config: Use[Config]) -> Response:
    back_at, version = await config.back_at(), config.version
    return render(
        request, "config/hours.html", version=version, back_at=back_at, zone=config.settings.timezone
    )


@router.post("/hours")
async def save(
    request: Request, config: Use[Config], audit: Use[Audit], staff: Staff, form: Annotated[HoursForm, Form()]
) -> Response:
    hours = Hours.parse(form.day, form.holidays)
    await config.change(form.version, {"hours": hours, "review_hours": form.review_hours})
    await audit.record(staff.name, "hours_changed")
    return saved(request, "/staff/hours")
