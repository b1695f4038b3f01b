"""`deskhand backup` and `deskhand restore`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import click
import uvloop
from redis.exceptions import RedisError

from deskhand.actions.ledger import Ledger
from deskhand.actions.restores import Restores
from deskhand.cli.common import store_url
from deskhand.errors import SetupError
from deskhand.language import translate
from deskhand.settings import load_settings
from deskhand.store import backup as files
from deskhand.store import connect


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write the whole store to a file. Deskhand can keep running."""
    with _store() as url:
        click.echo(f"Wrote {files.back_up(url, file):,} keys to {file}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Delete what the store holds first.")
def restore(file: Path, replace: bool) -> None:
    """Fill the store from a backup. Stop Deskhand first."""
    with _store() as url:
        click.echo(f"Restored {files.restore(url, file, replace=replace):,} keys.")
        click.echo(uvloop.run(_what_to_check(url, files.made_at(file))))


async def _what_to_check(url: str, made_at: datetime) -> str:
    async with connect(url) as store:
        open_ones = await Restores(Ledger(store)).note(made_at)
    lines = [translate("en", "restore.advice", when=f"{made_at:%Y-%m-%d %H:%M} UTC")]
    if open_ones:
        lines += [
            translate("en", "restore.open"),
            *(f"  {p.id}  {p.order_id}  {p.kind}  {p.money}" for p in open_ones),
        ]
    return "\n".join(lines)


@contextmanager
def _store() -> Iterator[str]:
    try:
        with store_url(load_settings()) as url:
            yield url
    except (RedisError, OSError) as error:
        raise SetupError(str(error)) from None
