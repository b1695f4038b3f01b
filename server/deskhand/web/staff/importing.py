"""Orders by upload, and open tasks as a file.

The browser sends the files once to be checked and again to be imported, so none is kept in between.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from itertools import count
from typing import Literal

from fastapi import Request, Response
from pydantic import BaseModel, ValidationError

from deskhand.actions.differences import Caution
from deskhand.actions.proposal import Proposal
from deskhand.config.fields import Currency
from deskhand.desk import Desk
from deskhand.errors import Invalid
from deskhand.languages import Language, translate
from deskhand.shop.importing.columns import NAMES, HandMapping, fingerprint, recognise
from deskhand.shop.importing.mappings import Mappings
from deskhand.shop.importing.reading import Options, Reading, read
from deskhand.shop.money import Money
from deskhand.store import key
from deskhand.web.access import Staff, TheDesk, language_asked
from deskhand.web.rendering import render, saved
from deskhand.web.spreadsheet import spreadsheet
from deskhand.web.staff.routers import admin_router, staff_router, uploaded_files

router = admin_router()
tasks = staff_router()


class Choices(BaseModel):
    dates: Literal["day-first", "month-first"] | None = None
    decimals: Literal["point", "comma"] | None = None
    currency: Currency | None = None
    skip_rejected: bool = False


@router.get("/import")
async def page(request: Request, desk: TheDesk) -> Response:
    held, unsettled = await desk.shops.built_in.count(), await desk.reviews.differences.count()
    unused = await desk.shops.current() is not desk.shops.built_in
    return render(request, "staff/settings/import.html", held=held, unsettled=unsettled, unused=unused)


@router.post("/import/check")
async def check(request: Request, desk: TheDesk, staff: Staff) -> Response:
    async with _progress(desk, staff.name, "reading") as on_row:
        reading, choices, _ = await _read(request, desk, on_row)
    # The page goes through every order and every rejected row.
    return await asyncio.to_thread(
        render, request, "staff/settings/_import_check.html", reading=reading, choices=choices, fields=NAMES
    )


@router.post("/import")
async def import_orders(request: Request, desk: TheDesk, staff: Staff) -> Response:
    async with _progress(desk, staff.name, "reading") as on_row:
        reading, choices, mappings = await _read(request, desk, on_row)
    if not reading.orders or (reading.rejected and not choices.skip_rejected):
        raise Invalid("rows_rejected")
    async with _progress(desk, staff.name, "storing") as on_order:
        await desk.shops.built_in.save(reading.orders.values(), on_order)
    await Mappings(desk.store).remember(mappings)
    await desk.audit.record(staff.name, "orders_imported", str(len(reading.orders)))
    await desk.reviews.differences.check_open()
    return saved(request, "/staff/import", "imported")


@router.get("/import/progress")
async def progress(request: Request, desk: TheDesk, staff: Staff) -> Response:
    doing, _, done = (await desk.store.get(key("import-progress", staff.name)) or "sending").partition(" ")
    return Response(
        translate(language_asked(request), f"importing.progress.{doing}", done=done), media_type="text/plain"
    )


@tasks.get("/tasks.csv")
async def export_tasks(request: Request, desk: TheDesk, staff: Staff) -> Response:
    language, tasks = language_asked(request), await desk.proposals.ledger.in_status("requested", -1)
    await desk.audit.record(staff.name, "tasks_exported")
    cautions = await desk.reviews.differences.cautions(task.id for task in tasks)
    rows = (_row(task, cautions.get(task.id), language) for task in tasks)
    return spreadsheet("tasks.csv", translate(language, "importing.task_columns"), rows)


def _row(task: Proposal, caution: Caution | None, language: Language) -> list[object]:
    items = "; ".join(f"{item.name} × {item.quantity}" for item in task.items if item.name)
    return [
        task.id,
        task.order_id,
        translate(language, f"proposal.kind.{task.kind}"),
        translate(language, f"proposal.rule.{task.rule}"),
        items + "".join(f" → {swap.new.name} ({swap.new.variant})" for swap in task.wish.swaps),
        task.wish.address,
        task.customer.name,
        Money(task.amount - max(task.owed, 0), task.currency).decimal,
        task.currency,
        task.confirmed_on,
        caution and caution.text(language),
    ]


async def _read(
    request: Request, desk: Desk, on_row: Callable[[], None]
) -> tuple[Reading, Choices, dict[str, HandMapping]]:
    files, form = await uploaded_files(request), await request.form()
    try:
        choices = Choices.model_validate(
            {name: form[name] for name in Choices.model_fields if form.get(name)}
        )
    except ValidationError as error:
        raise Invalid.of(error.errors()) from None
    mappings = await Mappings(desk.store).all()

    def mapping_for(header: Sequence[str]) -> HandMapping:
        mark, recognised = fingerprint(header), recognise(header, {}).understood
        if chosen := {field: str(form[name]) for field in NAMES if (name := f"{mark}.{field}") in form}:
            mappings[mark] = {
                field: column for field, column in chosen.items() if column != recognised.get(field, "")
            }
        return mappings.get(mark, {})

    settings = desk.config.settings
    currency = choices.currency or settings.currency
    options = Options(currency, settings.timezone, choices.dates, choices.decimals, mapping_for, on_row)
    reading = await asyncio.to_thread(read, files, options)
    await reading.keep_held_ids(desk.shops.built_in)
    reading.leave_out(await desk.reviews.differences.currency_changes(reading.orders))
    return reading, choices, mappings


@asynccontextmanager
async def _progress(desk: Desk, name: str, doing: str) -> AsyncIterator[Callable[[], None]]:
    """Through the store, since the page may ask another process."""
    counter, done = count(1), 0

    def step() -> None:
        nonlocal done
        done = next(counter)

    async def report() -> None:
        while True:
            await asyncio.sleep(0.5)
            await desk.store.set(key("import-progress", name), f"{doing} {done:,}", ex=2)

    reporter = asyncio.create_task(report())
    try:
        yield step
    finally:
        reporter.cancel()
