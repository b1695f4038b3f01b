"""The refund policy's form, with its presets and its backtest."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from zoneinfo import available_timezones

from fastapi import Request, Response

from deskhand.actions import backtest
from deskhand.actions.policy import Policy
from deskhand.actions.windows import periods_of
from deskhand.config.current import Config
from deskhand.config.presets import PRESETS
from deskhand.config.settings import AMOUNTS, POLICY, Settings
from deskhand.errors import Invalid, NotFound
from deskhand.knowledge.articles import Articles
from deskhand.languages import translate
from deskhand.shop.money import form_amount
from deskhand.shop.shops import Shops
from deskhand.web.access import language_asked, site_url
from deskhand.web.parts import TheStore, Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Number, Staff, admin_router

router = admin_router()

_LIMITS = ("refund_limit", "daily_limit")
_MAY_BE_EMPTY = (*AMOUNTS, *(name for name in POLICY if Settings.model_fields[name].default is None))
_LONGEST_AUDITED = 300
_EU_DAYS = 14


@router.get("/policy")
async def policy_page(request: Request, config: Use[Config], preset: str = "") -> Response:
    """A preset only fills the form."""
    if preset and preset not in PRESETS:
        raise NotFound("unknown_page")
    shown = await config.preview(PRESETS.get(preset, {}))
    return Page(
        "config/policy.html",
        policy=Policy.of(config.settings),
        shown=shown,
        typed={name: _as_typed(getattr(shown, name)) for name in POLICY},
        presets=PRESETS,
        preset=preset,
        site=site_url(request),
        zones=sorted(await asyncio.to_thread(available_timezones)),
    )


@router.post("/policy/backtest")
async def try_policy(
    request: Request, config: Use[Config], articles: Use[Articles], shops: Use[Shops], store: TheStore
) -> Response:
    with _naming_the_field(request):
        policy = Policy.of(await config.preview(await _typed(request)))
    decisions = await asyncio.to_thread(backtest.read, await backtest.latest(store))
    if policy.final_sale or policy.return_windows:
        decisions = await backtest.with_tags(decisions, shops.catalogue)
    return Page(
        "config/_backtest.html",
        result=await asyncio.to_thread(backtest.run, decisions, policy),
        short_of_the_law=policy.withdrawal and _is_short_of_eu_law(policy),
        disagreeing=await articles.with_other_window(periods_of(policy)),
    )


@router.post("/policy")
async def save_policy(request: Request, config: Use[Config], staff: Staff, version: Number) -> Response:
    before = config.settings
    with _naming_the_field(request):
        settings = await config.change(version, await _typed(request))
    changes = ", ".join(
        f"{name} {_audited(getattr(before, name))} → {_audited(now)}"
        for name in POLICY
        if (now := getattr(settings, name)) != getattr(before, name)
    )
    await staff.audit("policy_changed", f"{Policy.of(settings).version} {changes}")
    return saved("/staff/policy")


@contextmanager
def _naming_the_field(request: Request) -> Iterator[None]:
    """By its label, since the form is too long to search."""
    try:
        yield
    except Invalid as error:
        if error.field not in POLICY:
            raise
        language = language_asked(request)
        label = translate(language, f"settings.policy.{error.field}")
        fault = str(error.values.get("faults") or error.message(language))
        fault = fault.removeprefix(f"{error.field}: ").removeprefix("Value error, ")
        raise Invalid("in_field", label=label, fault=fault).in_field(error.field) from None


async def _typed(request: Request) -> dict[str, Any]:
    """A field that was not posted stays as it is. So the form posts a hidden "off" before each tick box."""
    form = await request.form()
    typed: dict[str, Any] = {
        name: str(form[name]).strip().replace("\r\n", "\n") for name in POLICY if name in form
    }
    currency = typed.get("currency", "").upper()
    for name, text in typed.items():
        if name in _LIMITS and str(form[name]).isspace():  # the default may be far above the one typed over
            raise Invalid("blank_limit").in_field(name)
        if name in _MAY_BE_EMPTY and not text:
            typed[name] = Settings.model_fields[name].default
        elif name in AMOUNTS:
            try:
                typed[name] = form_amount(text, currency)
            except ValueError:
                raise Invalid("bad_limit", text=text[:60]).in_field(name) from None
    if "remedies" in form:
        typed["remedies"] = ",".join(map(str, form.getlist("remedies")))
    return typed | {"return_first": "return_first" in form}  # the released form has no hidden "off" for it


def _as_typed(value: object) -> str:
    match value:
        case dict():
            return "\n".join(
                f"{name}: {rule}"
                if isinstance(rule, int)
                else " ".join(f"{part}" for part in (name, *rule) if part is not None)
                for name, rule in value.items()
            )
        case tuple():
            return "\n".join(value)
    return "" if value is None else str(value)


def _audited(value: object) -> str:
    return _as_typed(value).replace("\n", "; ")[:_LONGEST_AUDITED] or "–"


def _is_short_of_eu_law(policy: Policy) -> bool:
    keeps_some = policy.return_percent < 100 or policy.return_fee or policy.refund_shipping != "always"
    return bool(keeps_some) or min(periods_of(policy)) < _EU_DAYS
