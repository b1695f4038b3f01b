"""The first-run checklist, the refund policy with its backtest, the brand and widget, and opening hours."""

import asyncio
from typing import Annotated, Any
from zoneinfo import available_timezones

from fastapi import Form, Request, Response
from pydantic import BaseModel, Field

from deskhand.actions import backtest
from deskhand.actions.policy import Policy
from deskhand.config.current import Config
from deskhand.config.hours import Hours
from deskhand.config.settings import BRAND, POLICY
from deskhand.errors import Invalid
from deskhand.shop.money import typed_amount
from deskhand.staff.checklist import Checklist
from deskhand.web.access import site_url
from deskhand.web.parts import TheStore, Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Number, Staff, admin_router

router = admin_router()


_LIMITS = ("refund_limit", "daily_limit")


class HoursForm(BaseModel):
    version: int
    day: list[Annotated[str, Field(max_length=200)]] = Field(min_length=7, max_length=7)
    holidays: str = Field("", max_length=10_000)
    review_hours: int
    person_topics: str = Field("", max_length=10_000)


@router.get("/setup")
async def setup(checklist: Use[Checklist]) -> Response:
    return Page("staff/checklist.html", steps=await checklist.steps())


@router.get("/policy")
async def policy_page(config: Use[Config]) -> Response:
    zones = await asyncio.to_thread(available_timezones)
    return Page("config/policy.html", policy=Policy.of(config.settings), zones=sorted(zones))


@router.post("/policy/backtest")
async def try_policy(request: Request, config: Use[Config], store: TheStore) -> Response:
    policy = Policy.of(await config.preview(await _typed_policy(request)))
    result = await asyncio.to_thread(backtest.run, await backtest.latest(store), policy)
    return Page("config/_backtest.html", result=result)


@router.post("/policy")
async def save_policy(request: Request, config: Use[Config], staff: Staff, version: Number) -> Response:
    before = config.settings
    settings = await config.change(version, await _typed_policy(request))
    changes = ", ".join(
        f"{name} {getattr(before, name)} → {now}"
        for name in POLICY
        if (now := getattr(settings, name)) != getattr(before, name)
    )
    await staff.audit("policy_changed", f"{Policy.of(settings).version} {changes}")
    return saved("/staff/policy")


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
    return Page("config/hours.html", back_at=await config.back_at(), zone=config.settings.timezone)


@router.post("/hours")
async def save_hours(config: Use[Config], staff: Staff, form: Annotated[HoursForm, Form()]) -> Response:
    hours = Hours.parse(form.day, form.holidays)
    await config.change(
        form.version, form.model_dump(include={"review_hours", "person_topics"}) | {"hours": hours}
    )
    await staff.audit("hours_changed")
    return saved("/staff/hours")


async def _typed(request: Request, names: tuple[str, ...]) -> dict[str, Any]:
    form = await request.form()
    return {name: str(form[name]).strip() for name in names if name in form}


async def _typed_policy(request: Request) -> dict[str, Any]:
    typed, form = await _typed(request, POLICY), await request.form()
    for name, text in ((name, str(form[name])) for name in _LIMITS if name in form):
        if text.isspace():  # an empty limit is the default, which may be far above the one typed over
            raise Invalid("blank_limit")
        try:
            typed[name] = typed_amount(text) if text else None
        except ValueError:
            raise Invalid("bad_limit", text=text) from None
    return typed | {"return_first": "return_first" in form}
