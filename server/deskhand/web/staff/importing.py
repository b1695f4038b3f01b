"""Orders by upload.

The browser sends the files once to be checked and again to be imported, so none is kept in between.
"""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ValidationError

from deskhand.actions.differences import Differences
from deskhand.config.current import Config
from deskhand.config.fields import Currency
from deskhand.config.settings import Settings
from deskhand.errors import Invalid
from deskhand.languages import translate
from deskhand.shop.importing.cell_values import DateOrder, DecimalMark
from deskhand.shop.importing.columns import NAMES, HandMapping, fingerprint, recognise
from deskhand.shop.importing.importer import Options, Reading, read
from deskhand.shop.shops import Shops
from deskhand.staff.importing import OrderImport
from deskhand.store import Store, keys
from deskhand.store.locks import renewing
from deskhand.web.access import AskedLanguage
from deskhand.web.parts import TheStore, Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Staff, admin_router, uploaded_files
from deskhand.web.templates import Template

router = admin_router()


class Choices(BaseModel):
    dates: DateOrder | None = None
    decimals: DecimalMark | None = None
    currency: Currency | None = None
    skip_rejected: bool = False


@router.get("/import")
async def page(shops: Use[Shops], differences: Use[Differences]) -> Response:
    held, unsettled = await shops.imported.count(), await differences.count()
    unused = await shops.current() is not shops.imported
    return Page("shop/importing/page.html", held=held, unsettled=unsettled, unused=unused)


@router.post("/import/check")
async def check(
    request: Request, store: TheStore, config: Use[Config], importer: Use[OrderImport], staff: Staff
) -> Response:
    with _progress(store, staff.name, "reading") as on_row:
        reading, choices, _ = await _read(request, config.settings, importer, on_row)
    # The page goes through every order and every rejected row.
    template = Template(request, "shop/importing/_check.html")
    return HTMLResponse(
        await asyncio.to_thread(template.render, reading=reading, choices=choices, fields=NAMES)
    )


@router.post("/import")
async def import_orders(
    request: Request, store: TheStore, config: Use[Config], importer: Use[OrderImport], staff: Staff
) -> Response:
    with _progress(store, staff.name, "reading") as on_row:
        reading, choices, mappings = await _read(request, config.settings, importer, on_row)
    if not reading.orders or (reading.rejected and not choices.skip_rejected):
        raise Invalid("rows_rejected")
    with _progress(store, staff.name, "storing") as on_order:
        await importer.save(reading, mappings, staff.name, on_order)
    return saved("/staff/import", "imported")


@router.get("/import/progress")
async def progress(language: AskedLanguage, store: TheStore, staff: Staff) -> Response:
    doing, _, done = (await store.get(keys.IMPORT_PROGRESS(staff.name)) or "sending").partition(" ")
    return Response(translate(language, f"importing.progress.{doing}", done=done), media_type="text/plain")


async def _read(
    request: Request, settings: Settings, importer: OrderImport, on_row: Callable[[], None]
) -> tuple[Reading, Choices, dict[str, HandMapping]]:
    files, form = await uploaded_files(request), await request.form()
    try:
        choices = Choices.model_validate(
            {name: form[name] for name in Choices.model_fields if form.get(name)}
        )
    except ValidationError as error:
        raise Invalid.of(error.errors()) from None
    mappings = await importer.mappings.all()

    def mapping_for(header: Sequence[str]) -> HandMapping:
        mark, recognised = fingerprint(header), recognise(header, {}).understood
        if chosen := {field: str(form[name]) for field in NAMES if (name := f"{mark}.{field}") in form}:
            mappings[mark] = {
                field: column for field, column in chosen.items() if column != recognised.get(field, "")
            }
        return mappings.get(mark, {})

    currency = choices.currency or settings.currency
    options = Options(currency, settings.timezone, choices.dates, choices.decimals, mapping_for, on_row)
    reading = await asyncio.to_thread(read, files, options)
    await importer.check_against_held(reading)
    return reading, choices, mappings


@contextmanager
def _progress(store: Store, name: str, doing: str) -> Iterator[Callable[[], None]]:
    """Through the store, since the page may ask another process."""
    done = 0

    def step() -> None:
        nonlocal done
        done += 1

    async def report() -> None:
        await store.set(keys.IMPORT_PROGRESS(name), f"{doing} {done:,}", ex=keys.IMPORT_PROGRESS.lifetime)

    with renewing(report, every=0.5):
        yield step
