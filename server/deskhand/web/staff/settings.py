"""The refund policy with its backtest, the brand and the widget, and the first-run checklist."""

import asyncio
from typing import Annotated, Any
from zoneinfo import available_timezones

from fastapi import Form, Request, Response

from deskhand.actions import backtest
from deskhand.actions.policy import Policy
from deskhand.config.current import Config
from deskhand.config.settings import BRAND, POLICY
from deskhand.errors import Invalid
from deskhand.knowledge.articles import Articles
from deskhand.shop.money import typed_amount
from deskhand.shop.shops import Shops
from deskhand.staff.checklist import checklist
from deskhand.store.audit import Audit
from deskhand.web.access import Staff, site_url
from deskhand.web.parts import TheStore, Use
from deskhand.web.rendering import render, saved
from deskhand.web.staff.routers import admin_router

router = admin_router()

Version = Annotated[int, Form()]

_LIMITS = ("refund_limit", "daily_limit")


@router.get("/setup")
async def setup(
    request: Request, config: Use[Config], shops: Use[Shops], articles: Use[Articles]
) -> Response:
    steps = await checklist(config, shops.built_in, articles)
    return render(request, "staff/checklist.html", steps=steps)


@router.get("/policy")
async def policy_page(request: Request, config: Use[Config]) -> Response:
    zones = await asyncio.to_thread(available_timezones)
    return render(
        request,
        "config/policy.html",
        version=config.version,
        policy=Policy.of(config.settings),
        zones=sorted(zones),
    )


@router.post("/policy/backtest")
async def try_policy(request: Request, config: Use[Config], store: TheStore) -> Response:
    policy = Policy.of(await config.preview(await _typed_policy(request)))
    result = await asyncio.to_thread(backtest.run, await backtest.latest(store), policy)
    return render(request, "config/_backtest.html", result=result)


@router.post("/policy")
async def save_policy(
    request: Request, config: Use[Config], audit: Use[Audit], staff: Staff, version: Version
) -> Response:
    before = config.settings
    settings = await config.change(version, await _typed_policy(request))
    changes = ", ".join(
        f"{name} {getattr(before, name)} → {now}"
        for name in POLICY
        if (now := getattr(settings, name)) != getattr(before, name)
    )
    await audit.record(staff.name, "policy_changed", f"{Policy.of(settings).version} {changes}")
    return saved(request, "/staff/policy")


@router.get("/brand")
async def brand_page(request: Request, config: Use[Config]) -> Response:
    return render(request, "config/brand.html", version=config.version, site=site_url(request))


@router.post("/brand")
async def save_brand(
    request: Request, config: Use[Config], audit: Use[Audit], staff: Staff, version: Version
) -> Response:
    settings = await config.change(version, await _typed(request, BRAND))
    await audit.record(staff.name, "brand_changed", " ".join(settings.widget_origins))
    return saved(request, "/staff/brand")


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
