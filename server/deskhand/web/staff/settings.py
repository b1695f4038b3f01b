"""The first-run checklist, the brand and widget, and opening hours."""

from typing import Annotated, Any

from fastapi import Form, Request, Response
from pydantic import BaseModel, Field

from deskhand.config.current import Config
from deskhand.config.hours import Hours, read_holidays
from deskhand.config.settings import BRAND
from deskhand.staff.checklist import Checklist
from deskhand.web.access import AskedLanguage, site_url
from deskhand.web.parts import Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Number, Staff, admin_router
from deskhand.web.staff.hours_form import days_shown, read_week

router = admin_router()


class HoursForm(BaseModel):
    version: int
    # A text for each day, as 0.1.0's form sent. The page sends the time fields that `read_week` reads.
    day: list[Annotated[str, Field(max_length=200)]] | None = Field(None, min_length=7, max_length=7)
    holidays: str = Field("", max_length=10_000)
    review_hours: int
    person_topics: str = Field("", max_length=10_000)


@router.get("/setup")
async def setup(checklist: Use[Checklist]) -> Response:
    return Page("staff/checklist.html", steps=await checklist.steps())


@router.get("/brand")
async def brand_page(request: Request) -> Response:
    return Page("config/brand.html", site=site_url(request))


@router.post("/brand")
async def save_brand(request: Request, config: Use[Config], staff: Staff, version: Number) -> Response:
    settings = await config.change(version, await _typed(request, BRAND))
    await staff.audit("brand_changed", " ".join(settings.widget_origins))
    return saved("/staff/brand")


@router.get("/hours")
async def hours_page(config: Use[Config]) -> Response:
    back_at, settings = await config.back_at(), config.settings
    return Page("config/hours.html", back_at=back_at, zone=settings.timezone, days=days_shown(settings.hours))


@router.post("/hours")
async def save_hours(
    request: Request,
    config: Use[Config],
    language: AskedLanguage,
    staff: Staff,
    form: Annotated[HoursForm, Form()],
) -> Response:
    if form.day:
        hours = Hours.parse(form.day, form.holidays)
    else:
        hours = Hours(week=read_week(await request.form(), language), holidays=read_holidays(form.holidays))
    await config.change(
        form.version, form.model_dump(include={"review_hours", "person_topics"}) | {"hours": hours}
    )
    await staff.audit("hours_changed")
    return saved("/staff/hours")


async def _typed(request: Request, names: tuple[str, ...]) -> dict[str, Any]:
    form = await request.form()
    return {name: str(form[name]).strip() for name in names if name in form}
