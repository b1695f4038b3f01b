"""`deskhand articles`."""

import json
from pathlib import Path

import click

from deskhand.cli.options import files_argument, json_option
from deskhand.cli.store import with_store
from deskhand.config.settings import load_settings
from deskhand.staff.accounts import COMMAND_LINE
from deskhand.store import Store
from deskhand.store.audit import Audit
from deskhand.text.tables import File


@click.group()
def articles() -> None:
    """Manage help articles."""


@articles.command("import")
@files_argument
@click.option("--dry-run", is_flag=True, help="List the articles, and store nothing.")
@json_option
def import_(files: tuple[Path, ...], dry_run: bool, as_json: bool) -> None:
    """Add or update articles from Markdown, HTML, or CSV, XLSX or JSON Lines of questions and answers."""
    from deskhand.knowledge.articles import Articles
    from deskhand.knowledge.importing import read_articles, store_articles

    found = [article for path in files for article in read_articles(File.at(path))]

    async def save(store: Store) -> None:
        await store_articles(Articles(store), found)
        await Audit(store).record(COMMAND_LINE, "articles_imported", str(len(found)))

    if not dry_run:
        with_store(load_settings(), save)
    titles = [article.title for article in found]
    if as_json:
        click.echo(json.dumps({"articles": len(found), "titles": titles}, ensure_ascii=False))
    else:
        verb = "Would import" if dry_run else "Imported"
        click.echo("\n".join([*titles, f"{verb} {len(found)} articles."]))
