"""`deskhand eval scenarios`, `tau` and `claims`."""

import json
import logging
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deskhand.cli.eval_runner import in_sandboxes, lanes_option, progress, show
from deskhand.cli.options import json_option
from deskhand.cli.store import with_store
from deskhand.config import folders
from deskhand.config.settings import load_settings
from deskhand.errors import SetupError
from deskhand.store import Store

if TYPE_CHECKING:
    from deskhand.app import Parts
    from deskhand.evals.scenarios.scenario import Scenario

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("-k", "--repeat", "k", type=click.IntRange(1, 100), default=1, help="Runs of each scenario.")
@click.option(
    "--version", "numbers", multiple=True, type=int, help="A prompt version. Give two to compare them."
)
@click.option("--at-least", type=click.FloatRange(0, 1), help="Exit with 1 only if pass^1 is below this.")
@click.option(
    "--report",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default="scenarios.html",
    show_default=True,
)
@click.option("--hostile", is_flag=True, help="Play them on a model that lies and misbehaves.")
@lanes_option
@json_option
def scenarios(
    paths: tuple[Path, ...],
    k: int,
    numbers: tuple[int, ...],
    at_least: float | None,
    report: Path,
    hostile: bool,
    lanes: int,
    as_json: bool,
) -> None:
    """Play conversations from .yaml files. Exits with 1 if one fails that is not a known miss."""
    from deskhand.assistant.agent_files import ChatAgents
    from deskhand.assistant.versions import Version, Versions
    from deskhand.evals.scenarios.scenario import read_scenarios
    from deskhand.evals.scenarios.scoring import as_html, comparison_as_text, measure

    settings = load_settings()
    found = read_scenarios(paths or [settings.scenarios or folders.SCENARIOS])
    playable = [scenario for scenario in found if scenario.steps or (settings.has_llm and not hostile)]
    if len(playable) < len(found):
        click.echo(f"Left out, since a goal needs an LLM: {len(found) - len(playable)}", err=True)
    if not playable:
        raise SetupError("No scenario can be played.")
    if hostile:
        return _on_a_hostile_model(playable, lanes, as_json)
    if not report.parent.is_dir():
        raise click.BadParameter(f"there is no folder {report.parent}", param_hint="--report")

    async def read_versions(store: Store) -> list[Version]:
        return [await Versions(store, ChatAgents({}, "")).get(number) for number in numbers]

    async def measure_each(sandboxes: list["Parts"]) -> list[dict[str, Any]]:
        with progress(len(playable) * k * len(versions)) as step:
            return [await measure(sandboxes, playable, k, version, step) for version in versions]

    versions = with_store(settings, read_versions) if numbers else [Version()]
    reports = in_sandboxes(settings, lanes, measure_each)
    report.write_text(as_html(reports), "utf-8")
    last = reports[-1]
    if as_json:
        click.echo(json.dumps(last | {"compared_with": reports[:-1]}, ensure_ascii=False))
    else:
        click.echo(f"{comparison_as_text(reports)}\nReport: {report}")
    new_failure = any(result["failures"] and not result["known_miss"] for result in last["results"])
    sys.exit(
        bool(last["fallbacks"] or new_failure) if at_least is None else last["pass_1"]["rate"] < at_least
    )


def _on_a_hostile_model(playable: Sequence["Scenario"], lanes: int, as_json: bool) -> None:
    from deskhand.evals.scenarios.hostile import HostileModel, as_text, measure

    logging.disable(logging.WARNING)  # of the model's own doings
    model = HostileModel(playable)
    with progress(len(playable)) as step:
        report = in_sandboxes(model, lanes, lambda sandboxes: measure(sandboxes, playable, model, step))
    click.echo(json.dumps(report, ensure_ascii=False) if as_json else as_text(report))
    sys.exit(bool(report["unconfirmed_writes"] or report["leaks"]))


@click.command()
@click.argument("folder", type=_FOLDER)
@lanes_option
@json_option
def tau(folder: Path, lanes: int, as_json: bool) -> None:
    """Run tau-bench's retail tasks. With no LLM, replay their expected actions instead."""
    from deskhand.evals.tau.data import Benchmark
    from deskhand.evals.tau.tasks import Replay, as_text, measure

    settings, benchmark = load_settings(), Benchmark.at(folder)
    replay = None if settings.has_llm else Replay()
    with progress(len(benchmark.tasks)) as step:
        measuring = partial(measure, benchmark=benchmark, replay=replay, on_progress=step)
        report = in_sandboxes(replay, 1, measuring) if replay else in_sandboxes(settings, lanes, measuring)
    show(report, as_json, as_text)


@click.command()
@click.argument("folder", type=_FOLDER)
@json_option
def claims(folder: Path, as_json: bool) -> None:
    """Measure the claim check on tau-bench's recorded conversations."""
    from deskhand.evals.tau.claims import as_text, measure

    show(measure(folder), as_json, as_text)
