"""Orders by upload.

The browser sends the files once to be checked and again to be imported, so none is kept in between.
"""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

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
from deskhand.web.staff.uploads import on_page, require_checked, seal
from deskhand.web.templates import Template

router = admin_router()


class Choices(BaseModel):
    dates: DateOrder | None = None
    decimals: DecimalMark | None = None
    currency: Currency | None = None
    skip_rejected: bool = False


@dataclass(frozen=True)
class _Upload:
    reading: Reading
    choices: Choices
    mappings: dict[str, HandMapping]
    seal: str


@router.get("/import")
async def page(shops: Use[Shops], config: Use[Config], differences: Use[Differences]) -> Response:
    return Page(
        "shop/importing/page.html",
        held=await shops.imported.count(),
        unsettled=await differences.count(),
        live=None if shops.imported.live else config.shop,
        asks_country=not (shops.imported.live or config.settings.has_country),
    )


@router.post("/import/check")
async def check(
    request: Request, store: TheStore, config: Use[Config], importer: Use[OrderImport], staff: Staff
) -> Response:
    with _progress(store, staff.name, "reading") as on_row:
        upload = await _read(request, config.settings, importer, on_row)
    layouts: dict[str, list[str]] = {}  # files with the same columns share their controls
    for name, columns in upload.reading.tables.items():
        layouts.setdefault(columns.fingerprint, []).append(name)
    live = None if importer.shop.live else config.shop
    context = vars(upload) | {"layouts": layouts, "fields": NAMES, "on_page": on_page, "live": live}
    # The page goes through every order and every rejected row.
    return HTMLResponse(
        await asyncio.to_thread(Template(request, "shop/importing/_check.html").render, **context)
    )


@router.post("/import")
async def import_orders(
    request: Request, store: TheStore, config: Use[Config], importer: Use[OrderImport], staff: Staff
) -> Response:
    with _progress(store, staff.name, "reading") as on_row:
        upload = await _read(request, config.settings, importer, on_row)
    await require_checked(request, upload.seal)
    reading = upload.reading
    if not reading.orders or (reading.rejected and not upload.choices.skip_rejected):
        raise Invalid("rows_rejected")
    with _progress(store, staff.name, "storing") as on_order:
        await importer.save(reading, upload.mappings, staff.name, on_order)
    return saved(
        "/staff/import", "imported_not_used" if config.shop and not importer.shop.live else "imported"
    )


@router.get("/import/progress")
async def progress(language: AskedLanguage, store: TheStore, staff: Staff) -> Response:
    doing, _, done = (await store.get(keys.IMPORT_PROGRESS(staff.name)) or "sending").partition(" ")
    return Response(translate(language, f"importing.progress.{doing}", done=done), media_type="text/plain")


async def _read(
    request: Request, settings: Settings, importer: OrderImport, on_row: Callable[[], None]
) -> _Upload:
    files, form = await uploaded_files(request), await request.form()
    try:
        choices = Choices.model_validate(
            {name: form[name] for name in Choices.model_fields if form.get(name)}
        )
    except ValidationError as error:
        raise Invalid.of(error.errors()) from None
    remembered = await importer.mappings.all()
    mappings: dict[str, HandMapping] = {}

    def mapping_for(header: Sequence[str]) -> HandMapping:
        mark, recognised = fingerprint(header), recognise(header, {}).understood
        before = remembered.get(mark, {})
        chosen = {field: str(form[name]) for field in NAMES if (name := f"{mark}.{field}") in form}
        # A column that was chosen by mistake and is now taken back must empty what it filled.
        mappings[mark] = {
            field: column
            for field, column in {**before, **chosen}.items()
            if column != recognised.get(field, "") or (not column and field in before)
        }
        return mappings[mark]

    currency = choices.currency or settings.currency
    options = Options(currency, settings.timezone, choices.dates, choices.decimals, mapping_for, on_row)
    reading = await asyncio.to_thread(read, files, options)
    await importer.check_against_held(reading)
    columns = [sorted(each.understood.items()) for each in reading.tables.values()]
    sealed = await asyncio.to_thread(
        seal, files, currency, settings.timezone.key, choices.dates, choices.decimals, columns
    )
    return _Upload(reading, choices, mappings, sealed)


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
