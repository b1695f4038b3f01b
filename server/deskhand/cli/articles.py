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
    """Add or update articles from PDF, Word, Markdown or HTML, or from CSV, XLSX or JSON Lines."""
    from deskhand.knowledge.articles import Article, Articles
    from deskhand.knowledge.importing import articles_in, store_articles
    from deskhand.knowledge.placing import placed

    found = [each for path in files for each in articles_in(File.at(path))]

    async def save(store: Store) -> list[Article]:
        saved = await store_articles(Articles(store), found)
        await Audit(store).record(COMMAND_LINE, "articles_imported", str(len(saved)))
        return saved

    saved = placed(found, []).saved if dry_run else with_store(load_settings(), save)
    for each in (each for each in found if not each.is_whole):
        click.echo(f"{each.article.title}: pages that are only pictures were left out.", err=True)
    titles = [article.title for article in saved]
    if as_json:
        click.echo(json.dumps({"articles": len(titles), "titles": titles}, ensure_ascii=False))
    else:
        verb = "Would import" if dry_run else "Imported"
        click.echo("\n".join([*titles, f"{verb} {len(titles)} articles."]))
