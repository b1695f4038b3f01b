"""`deskhand import`."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, get_args

import click

from deskhand.actions.differences import Differences
from deskhand.actions.ledger import Ledger
from deskhand.cli.options import decimals_option, files_argument, json_option
from deskhand.cli.store import with_store
from deskhand.config.connections import Service
from deskhand.config.current import Config
from deskhand.config.settings import load_settings
from deskhand.languages import FALLBACK, translate
from deskhand.shop.imported_shop import ImportedShop
from deskhand.shop.importing.cell_values import DateOrder, DecimalMark
from deskhand.shop.importing.columns import NAMES, HandMapping, fingerprint
from deskhand.shop.importing.importer import Options, Reading, read
from deskhand.shop.importing.mappings import Mappings
from deskhand.staff.accounts import COMMAND_LINE
from deskhand.staff.importing import OrderImport
from deskhand.store import Store
from deskhand.store.audit import Audit
from deskhand.text.tables import File, column_key

_ROWS_PER_REPORT = 10_000


@click.command("import")
@files_argument
@click.option("--dry-run", is_flag=True, help="Show what was understood, and store nothing.")
@click.option("--currency", metavar="CODE", help="For orders that name none. The shop's by default.")
@click.option(
    "--map", "maps", multiple=True, metavar="FIELD=COLUMN", help=f"Remembered. Fields: {', '.join(NAMES)}."
)
@click.option(
    "--dates", type=click.Choice(get_args(DateOrder)), help="Where the file leaves 01/02/2026 open."
)
@decimals_option
@click.option("--skip-rejected", is_flag=True, help="Import the other orders when some rows are rejected.")
@json_option
def import_(
    files: tuple[Path, ...],
    dry_run: bool,
    currency: str | None,
    maps: tuple[str, ...],
    dates: DateOrder | None,
    decimals: DecimalMark | None,
    skip_rejected: bool,
    as_json: bool,
) -> None:
    """Add or update orders from CSV, XLSX or order files. Give a marketplace's orders and items together."""
    settings, opened = load_settings(), [File.at(path) for path in files]
    given = {field.strip(): column for field, _, column in (pair.partition("=") for pair in maps)}
    if unknown := given.keys() - NAMES.keys():
        raise click.BadParameter(f"there is no field {', '.join(unknown)}", param_hint="--map")

    async def run(store: Store) -> tuple[Reading, bool, int, Service | None]:
        config = Config(store, settings)
        current = await config.preview({"currency": currency} if currency else {})
        shop = ImportedShop(store, config)
        importer = OrderImport(shop, Mappings(store), Differences(Ledger(store), shop), Audit(store))
        mappings = await importer.mappings.all()
        unused = {column for column in given.values() if column}

        def mapping_for(header: Sequence[str]) -> HandMapping:
            names = {"", *map(column_key, header)}
            fitting = {field: column for field, column in given.items() if column_key(column) in names}
            unused.difference_update(fitting.values())
            mappings[fingerprint(header)] = {**mappings.get(fingerprint(header), {}), **fitting}
            return mappings[fingerprint(header)]

        how = Options(current.currency, current.timezone, dates, decimals, mapping_for, _counter("Reading"))
        reading = read(opened, how)
        if unused:
            raise click.BadParameter(f"no file has a column {', '.join(unused)}", param_hint="--map")
        await importer.check_against_held(reading)
        accepted = bool(reading.orders) and (skip_rejected or not reading.rejected)
        if accepted and not dry_run:
            await importer.save(reading, mappings, COMMAND_LINE, _counter("Storing"))
        return reading, accepted, await importer.differences.count(), config.shop

    reading, accepted, unsettled, live = with_store(settings, run)
    for rejected in reading.rejected:
        place = f"{rejected.file}, line {rejected.line}: " if rejected.line else ""
        click.echo(f"{place}{rejected.error}", err=True)
    if live:
        name = translate(FALLBACK, f"connections.{live}.name")
        click.echo(translate(FALLBACK, "importing.unused", shop=name), err=True)
    if as_json:
        outcome = {"imported": accepted and not dry_run, "unsettled": unsettled}
        click.echo(json.dumps(_summary(reading) | outcome, ensure_ascii=False))
    else:
        _describe(reading, "Imported" if accepted and not dry_run else "Would import")
        if unsettled:
            click.echo(translate(FALLBACK, "differences.count", count=unsettled))
    if not accepted:
        hint = " Fix those rows, or pass --skip-rejected." if reading.orders else ""
        raise click.ClickException(f"Nothing was imported.{hint}")


def _counter(doing: str) -> Callable[[], None]:
    done = 0

    def count() -> None:
        nonlocal done
        if (done := done + 1) % _ROWS_PER_REPORT == 0:
            click.echo(f"{doing}: {done:,}", err=True, nl=not sys.stderr.isatty())
            click.echo("\r" * sys.stderr.isatty(), err=True, nl=False)

    return count


def _summary(reading: Reading) -> dict[str, Any]:
    totals = reading.totals
    return {
        "orders": len(reading.orders),
        "line_items": reading.line_items,
        "total": str(totals[0].decimal) if len(totals) == 1 else None,  # currencies are never added up
        "totals": {total.currency: str(total.decimal) for total in totals},
        "statuses": reading.statuses,
        "columns": {name: columns.understood for name, columns in reading.tables.items()},
        "gaps": reading.gaps,
        "changes": reading.changes.counts,
        "rejected": [{"file": r.file, "line": r.line, "cause": str(r.error)} for r in reading.rejected],
    }


def _describe(reading: Reading, verb: str) -> None:
    for name, columns in reading.tables.items():
        understood = ", ".join(f"{field} = {column}" for field, column in columns.understood.items())
        click.echo(f"{name}: {understood}")
        if column := columns.unused_delivery:
            doubt = translate(FALLBACK, "importing.unclear_delivery", column=column)
            click.echo(f'{doubt} Pass --map "delivered_at={column}" or --map "eta={column}".')
    if reading.orders:
        statuses = ", ".join(f"{count} {status}" for status, count in reading.statuses.items())
        totals = " and ".join(map(str, reading.totals))
        click.echo(
            f"{verb} {len(reading.orders)} orders ({statuses}), {reading.line_items} line items, {totals}."
        )
        changes = reading.changes
        how = (changes.sentence(group, FALLBACK) for group in ("changed", "kept"))
        click.echo("\n".join(filter(None, (changes.summary(FALLBACK), *how, *changes.warnings(FALLBACK)))))
    for note in reading.gap_notes(FALLBACK):
        click.echo(note)
