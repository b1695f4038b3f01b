"""The refund policy with its backtest, the brand and the widget, and the first-run checklist."""

import asyncio
from typing import Annotated, Any
from zoneinfo import available_timezones

from fastapi import Form, Request, Response

from deskhand.actions import decisions
from deskhand.actions.policy import Policy
from deskhand.errors import Invalid
from deskhand.shop.money import typed_amount
from deskhand.staff.checklist import checklist
from deskhand.web.access import Staff, TheDesk, site_url
from deskhand.web.rendering import render, saved
from deskhand.web.staff.routers import admin_router

router = admin_router()

Version = Annotated[int, Form()]

_POLICY = ("currency", "timezone", "return_days", "return_percent", "quality_days", "arrival_days")
_RETURNS = ("excluded_products", "return_instructions")
_LIMITS = ("refund_limit", "daily_limit")
_BRAND = ("shop_name", "colour", "greeting_en", "greeting_zh", "widget_origins")


@router.get("/setup")
async def setup(request: Request, desk: TheDesk) -> Response:
    steps = await checklist(desk.settings, desk.preferences, desk.shops.built_in, desk.articles)
    return render(request, "staff/settings/setup.html", steps=steps)


@router.get("/policy")
async def policy_page(request: Request, desk: TheDesk) -> Response:
    chosen, zones = await desk.preferences.current(), await asyncio.to_thread(available_timezones)
    return render(
        request, "staff/settings/policy.html", chosen=chosen, policy=desk.policy, zones=sorted(zones)
    )


@router.post("/policy/backtest")
async def backtest(request: Request, desk: TheDesk) -> Response:
    policy = Policy.of(await desk.preferences.terms_with(await _typed_policy(request)))
    result = await asyncio.to_thread(decisions.backtest, await decisions.latest(desk.store), policy)
    return render(request, "staff/settings/_backtest.html", result=result)


@router.post("/policy")
async def save_policy(request: Request, desk: TheDesk, staff: Staff, version: Version) -> Response:
    before = desk.preferences.terms
    terms = await desk.preferences.change_terms(version, await _typed_policy(request))
    changes = ", ".join(
        f"{name} {getattr(before, name)} → {now}" for name, now in terms if now != getattr(before, name)
    )
    await desk.audit.record(staff.name, "policy_changed", f"{Policy.of(terms).version} {changes}")
    return saved(request, "/staff/policy")


@router.get("/brand")
async def brand_page(request: Request, desk: TheDesk) -> Response:
    return render(
        request, "staff/settings/brand.html", chosen=await desk.preferences.current(), site=site_url(request)
    )


@router.post("/brand")
async def save_brand(request: Request, desk: TheDesk, staff: Staff, version: Version) -> Response:
    terms = await desk.preferences.change_terms(version, await _typed(request, _BRAND))
    await desk.audit.record(staff.name, "brand_changed", " ".join(terms.widget_origins))
    return saved(request, "/staff/brand")


async def _typed(request: Request, names: tuple[str, ...]) -> dict[str, Any]:
    form = await request.form()
    return {name: str(form[name]).strip() for name in names if name in form}


async def _typed_policy(request: Request) -> dict[str, Any]:
    typed, form = await _typed(request, _POLICY + _RETURNS), await request.form()
    for name, text in ((name, str(form[name])) for name in _LIMITS if name in form):
        if text.isspace():  # an empty limit is the default, which may be far above the one typed over
            raise Invalid("blank_limit")
        try:
            typed[name] = typed_amount(text) if text else None
        except ValueError:
            raise Invalid("bad_limit", text=text) from None
    return typed | {"return_first": "return_first" in form}
