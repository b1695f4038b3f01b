"""The shop's country, and the settings that are suggested from it."""

import asyncio
from typing import Annotated
from zoneinfo import available_timezones

import phonenumbers
from babel import Locale
from fastapi import Form, Response
from pydantic import BaseModel, Field

from deskhand.config.country import suggestion_for
from deskhand.config.current import Config
from deskhand.config.presets import PRESETS
from deskhand.config.settings import AMOUNTS
from deskhand.errors import Invalid, NotFound
from deskhand.languages import LOCALE
from deskhand.shop.addresses.countries import CODES
from deskhand.shop.shops import Shops
from deskhand.text.words import normalised
from deskhand.web.access import AskedLanguage
from deskhand.web.parts import Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Staff, admin_router

router = admin_router()


class CountryForm(BaseModel):
    version: int
    country: str
    currency: str
    timezone: str = Field(max_length=100)
    phone_region: str
    preset: str = ""


@router.get("/country")
async def page(
    config: Use[Config], shops: Use[Shops], language: AskedLanguage, country: str = ""
) -> Response:
    """Choosing a country only fills the form."""
    if country and country not in CODES:
        raise NotFound("unknown_page")
    settings, names = config.settings, Locale.parse(LOCALE[language]).territories
    country = country or settings.country or ""
    return Page(
        "config/country.html",
        country=country,
        suggestion=suggestion_for(country) if country else None,
        is_new=country != settings.country,
        has_policy="return_days" in settings.model_fields_set,
        has_amounts=any(getattr(settings, name) for name in AMOUNTS),
        has_orders=await shops.imported.count() > 0,
        countries={code: names[code] for code in sorted(CODES, key=lambda c: normalised(names[c], "NFKD"))},
        calling_code=phonenumbers.country_code_for_region,
        zones=sorted(await asyncio.to_thread(available_timezones)),
        presets=PRESETS,
    )


@router.post("/country")
async def save(config: Use[Config], staff: Staff, form: Annotated[CountryForm, Form()]) -> Response:
    if form.preset and form.preset not in PRESETS:
        raise Invalid("bad_request", faults="preset")
    is_first = config.settings.country is None
    typed = form.model_dump(exclude={"version", "preset"}) | PRESETS.get(form.preset, {})
    now = await config.change(form.version, typed)
    chosen = now.country, now.currency, now.timezone.key, now.phone_region, form.preset
    await staff.audit("country_changed", " ".join(filter(None, chosen)))
    return saved("/staff/setup" if is_first else "/staff/country")
