"""`deskhand backup` and `deskhand restore`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

import click
from redis.exceptions import RedisError

from deskhand.actions.ledger import Ledger
from deskhand.actions.restores import Restores
from deskhand.cli.options import FILE
from deskhand.cli.store import store_url, with_store_at
from deskhand.config.settings import Settings, load_settings
from deskhand.errors import SetupError
from deskhand.languages import FALLBACK, translate
from deskhand.staff.saved_secrets import HOW_TO_UNLOCK, encrypt_saved, locked
from deskhand.store import Store
from deskhand.store import backup as files


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write the whole store to a file. Deskhand can keep running."""
    settings = load_settings()
    with _store(settings) as url:
        with suppress(SetupError, RedisError):  # a replica, or a store that is full, can still be copied
            if files.is_at_rest(url):  # a running Deskhand has done this, or is too old to read the result
                with_store_at(url, lambda store: encrypt_saved(store, settings))
        click.echo(f"Wrote {files.back_up(url, file):,} keys to {file}.")


@click.command()
@click.argument("file", type=FILE)
@click.option("--replace", is_flag=True, help="Delete what the store holds first.")
def restore(file: Path, replace: bool) -> None:
    """Fill the store from a backup. Stop Deskhand first."""
    settings = load_settings()
    with _store(settings) as url:
        click.echo(f"Restored {files.restore(url, file, replace=replace):,} keys.")
        with_store_at(url, lambda store: encrypt_saved(store, settings))
        click.echo(with_store_at(url, lambda store: _what_to_check(store, settings, files.made_at(file))))


async def _what_to_check(store: Store, settings: Settings, made_at: datetime) -> str:
    open_ones = await Restores(Ledger(store)).note(made_at)
    names = await locked(store, settings)
    lines = [translate(FALLBACK, "restore.advice", when=f"{made_at:%Y-%m-%d %H:%M} UTC")]
    if open_ones:
        lines.append(translate(FALLBACK, "restore.open"))
        lines += [f"  {p.id}  {p.order_id}  {p.kind}  {p.money}" for p in open_ones]
    if names:
        lines += [f"These were saved under another key: {', '.join(names)}.", HOW_TO_UNLOCK]
    return "\n".join(lines)


@contextmanager
def _store(settings: Settings) -> Iterator[str]:
    try:
        with store_url(settings) as url:
            yield url
    except OSError as error:
        raise SetupError(str(error)) from None
