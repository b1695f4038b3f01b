"""`deskhand products`."""

from pathlib import Path

import click

from deskhand.cli.options import FILE, decimals_option
from deskhand.cli.store import with_store
from deskhand.config.current import Config
from deskhand.config.settings import load_settings
from deskhand.shop.catalogue import Catalogue
from deskhand.shop.importing.cell_values import DecimalMark
from deskhand.shop.product_file import read_variants
from deskhand.staff.accounts import COMMAND_LINE
from deskhand.store import Store
from deskhand.store.audit import Audit
from deskhand.text.tables import File


@click.group()
def products() -> None:
    """Manage the variants that customers can exchange for."""


@products.command("import")
@click.argument("file", type=FILE)
@click.option("--currency", metavar="CODE", help="For prices that name none. The shop's by default.")
@decimals_option
def import_(file: Path, currency: str | None, decimals: DecimalMark | None) -> None:
    """Add or update variants from CSV or XLSX with the columns product, variant, price and stock."""
    settings = load_settings()

    async def save(store: Store) -> int:
        current = await Config(store, settings).preview({"currency": currency} if currency else {})
        variants = read_variants(File.at(file), current.currency, decimals)
        await Catalogue(store).save(variants)
        await Audit(store).record(COMMAND_LINE, "products_imported", str(len(variants)))
        return len(variants)

    click.echo(f"Imported {with_store(settings, save)} variants.")
