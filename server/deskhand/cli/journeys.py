"""`deskhand eval journeys`."""

import sys
from pathlib import Path
from random import Random

import click

from deskhand.cli.eval_runner import in_sandboxes, lanes_option, progress, show
from deskhand.cli.options import json_option
from deskhand.config import folders
from deskhand.config.settings import load_settings


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--typed", is_flag=True, help="Answer by typing, as with a client that sends only text.")
@click.option("--no-tools", is_flag=True, help="Play them on a model that never calls a tool.")
@click.option("--only", multiple=True, metavar="NAME", help="Only journeys with this in their name.")
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Only this many, the same each time.")
@click.option("--at-least", type=click.FloatRange(0, 1), help="Exit with 1 only if a smaller share succeeds.")
@lanes_option
@json_option
def journeys(
    paths: tuple[Path, ...],
    typed: bool,
    no_tools: bool,
    only: tuple[str, ...],
    sample: int | None,
    at_least: float | None,
    lanes: int,
    as_json: bool,
) -> None:
    """Play customers who use only what is offered. Exits with 1 if one fails that is not a known miss."""
    from deskhand.evals.journeys.journey import read_journeys
    from deskhand.evals.journeys.no_tools import without_tools
    from deskhand.evals.journeys.scoring import as_text, measure

    found = read_journeys(paths or [folders.JOURNEYS])
    if only:
        found = [each for each in found if any(part.casefold() in each.name.casefold() for part in only)]
    if not found:
        raise click.BadParameter("no journey has that in its name", param_hint="--only")
    if sample and sample < len(found):
        found = Random(0).sample(found, sample)

    model = without_tools if no_tools else load_settings()
    with progress(len(found)) as step:
        report = in_sandboxes(model, min(lanes, len(found)), lambda desks: measure(desks, found, typed, step))
    show(report, as_json, as_text)
    new_failure = any(result["end"] != "reached" and not result["known_miss"] for result in report["results"])
    sys.exit(bool(report["fallbacks"] or new_failure) if at_least is None else report["rate"] < at_least)
