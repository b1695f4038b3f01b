"""`deskhand eval`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from deskhand.cli import journeys, scenarios
from deskhand.cli.eval_runner import in_sandboxes, on_deployment, progress, show
from deskhand.cli.options import json_option
from deskhand.config.settings import load_settings
from deskhand.languages import FALLBACK

T = TypeVar("T", bound=Callable[..., None])


@click.group("eval", commands=[scenarios.scenarios, journeys.journeys, scenarios.tau, scenarios.claims])
def eval_() -> None:
    """Measure the assistant, in a store of its own."""


def _data_argument(name: str, wanted: str, **options: Any) -> Callable[[T], T]:
    """Its default is a folder that few machines have. Where it is missing, the error says what to give."""

    def check(context: click.Context, parameter: click.Parameter, value: Any) -> Any:
        for path in value if isinstance(value, tuple) else [value]:
            if path.exists():
                continue
            if context.get_parameter_source(name) is ParameterSource.DEFAULT:
                raise click.UsageError(f"Give {wanted} See docs/reference/commands.md.")
            raise click.BadParameter(f"{path} does not exist.")
        return value

    return click.argument(name, callback=check, **options)


@eval_.command()
@_data_argument(
    "paths",
    "a .jsonl file of labelled messages, or a folder of them. Each line is like "
    f'{{"text": "Where is my parcel?", "lang": "{FALLBACK}", "route": "logistics"}}.',
    nargs=-1,
    type=click.Path(path_type=Path),
    default=["../shared/data/routing"],
)
@json_option
def routing(paths: tuple[Path, ...], as_json: bool) -> None:
    """Send labelled first messages (.jsonl files, or folders of them) through the real turn."""
    from deskhand.evals.routing import as_text, measure, read_cases

    cases = read_cases(paths)
    with progress(len(cases)) as step:
        report = in_sandboxes(
            load_settings(), 1, lambda desks: measure(desks[0], desks[0].assistant.classifier, cases, step)
        )
    show(report, as_json, as_text)


@eval_.command()
@_data_argument(
    "folder",
    'a folder with NAME_articles.jsonl, whose lines have "id", "title" and "body", '
    'and NAME_queries.jsonl, whose lines have "query" and "relevant" (a list of ids).',
    type=click.Path(file_okay=False, path_type=Path),
    default="../shared/data/kb",
)
@json_option
def search(folder: Path, as_json: bool) -> None:
    """Search each NAME_articles.jsonl in the folder with its NAME_queries.jsonl."""
    from deskhand.evals.search import as_text, measure, sets_in

    def of_set(files: tuple[Path, Path]) -> dict[str, Any]:
        return in_sandboxes(load_settings(), 1, lambda desks: measure(desks[0].articles, *files))

    report = {name: of_set(files) for name, files in sets_in(folder).items()}
    show(report, as_json, as_text)


@eval_.command("import")
@json_option
def import_(as_json: bool) -> None:
    """Time the import of 10,000 and of 100,000 generated orders."""
    from deskhand.evals.importing import as_text, measure

    show(measure(), as_json, as_text)


@eval_.command()
@click.option("--conversations", type=click.IntRange(1, 100_000), default=1000, show_default=True)
@click.option("--faults", "count", type=click.IntRange(0, 10_000), default=100, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--only", multiple=True, metavar="KIND", help="Only faults of this kind, such as kill_worker.")
@click.option(
    "--break", "broken", type=click.Choice(["idempotency", "lease"]), help="Show that the checks can fail."
)
@json_option
def faults(
    conversations: int, count: int, seed: int, only: tuple[str, ...], broken: str | None, as_json: bool
) -> None:
    """Chat and refund while processes, Redis, the model and the shop fail. Exits with 1 on a loss."""
    from deskhand.evals.faults.report import as_text, measure
    from deskhand.evals.faults.schedule import KINDS

    if set(only) - set(KINDS):
        raise click.BadParameter(f"choose from {', '.join(KINDS)}", param_hint="--only")
    with progress(conversations) as step:
        report = on_deployment(
            lambda desk: measure(desk, conversations, count, seed, only or KINDS, broken, step)
        )
    show(report, as_json, as_text)
    sys.exit(not report["passed"])


@eval_.command()
@click.option("--small", is_flag=True, help="A short trial, whose figures mean little.")
@click.option("--stalls", is_flag=True, help="Only a bystander's waits. Exits with 1 if one is over 0.5 s.")
@json_option
def load(small: bool, stalls: bool, as_json: bool) -> None:
    """Measure speed, CPU and memory against a bare agent loop, and how long a bystander waits."""
    from deskhand.evals.load.report import as_text, measure

    report = on_deployment(
        lambda desk: measure(desk, partial(click.echo, err=True), small=small, only_stalls=stalls)
    )
    show(report, as_json, as_text)
    sys.exit(stalls and not all(target["met"] for target in report["targets"]))
