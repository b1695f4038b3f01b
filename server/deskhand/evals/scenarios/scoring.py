"""How often do the scenarios pass?"""

import math
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from jinja2 import Environment, FileSystemLoader

from deskhand.assistant.versions import FILES, Release, Version
from deskhand.config import folders
from deskhand.conversations.events import ModelCalled
from deskhand.evals.concurrency import in_lanes
from deskhand.evals.sandbox import Sandbox
from deskhand.evals.scenarios import judge
from deskhand.evals.scenarios.play import Run, play
from deskhand.evals.scenarios.scenario import Scenario
from deskhand.languages import FALLBACK, translate

_Z = 1.96
_NOT_IN_A_TRACE = {"id", "at", "turn", "memo", "orders", "call_id", "duration"}


async def measure(
    sandboxes: Sequence[Sandbox],
    scenarios: Sequence[Scenario],
    k: int,
    version: Version,
    on_progress: Callable[[], None],
) -> dict[str, Any]:
    for sandbox in sandboxes:
        versions = sandbox.versions
        release = await versions.release()
        await versions.change_release(release, Release(live=await versions.add(FILES, version.edits, "")))
    started = time.perf_counter()
    runs = await in_lanes(sandboxes, [each for each in scenarios for _ in range(k)], play, on_progress)
    results = [_result(runs[start : start + k]) for start in range(0, len(runs), k)]
    calls = [event for run in runs for event in run.logged(ModelCalled)]
    unpriced = sum(call.ok and call.cost is None for call in calls if call.prompt_version)  # an LLM's
    passed = sum(result["passes"] == k for result in results)
    return {
        "version": version.number,
        "model": model_of(sandboxes[0]),
        "models_called": sorted({call.model for call in calls if call.model and call.prompt_version}),
        "scenarios": len(results),
        "k": k,
        "passed": passed,
        "pass_1": _share(sum(result["passes"] / k for result in results), len(results)),
        "pass_k": _share(passed, len(results)),
        "fallbacks": sum(event.type == "fallback" for run in runs for event in run.log),
        "tokens": sum((call.input_tokens or 0) + (call.output_tokens or 0) for call in calls),
        "cost": None if unpriced else round(sum(call.cost or 0 for call in calls), 6),
        "unpriced_calls": unpriced,
        "seconds": round(time.perf_counter() - started, 1),
        "results": results,
    }


def model_of(sandbox: Sandbox) -> str | None:
    return sandbox.llm.endpoints[0].default_model if sandbox.llm else "built-in"


def _result(runs: Sequence[Run]) -> dict[str, Any]:
    scenario, failed = runs[0].scenario, [(run, faults) for run in runs if (faults := judge.faults(run))]
    return {
        "name": scenario.name,
        "language": scenario.language,
        "known_miss": scenario.known_miss,
        "passes": len(runs) - len(failed),
        "failures": [{"faults": faults, "trace": trace_of(run)} for run, faults in failed],
    }


def trace_of(run: Run) -> list[dict[str, Any]]:
    return [
        {
            "did": played.step.in_words,
            "reply": played.reply,
            "events": [
                event.model_dump(mode="json", exclude=_NOT_IN_A_TRACE, exclude_none=True)
                for event in played.events
                if event.type not in ("customer_message", "turn_started", "reply_text")
            ],
        }
        for played in run.played
    ]


def _share(passes: float, count: int) -> dict[str, float]:
    """With Wilson's 95% interval. Scenarios are the sample, since runs of one are not independent."""
    rate, spread = passes / count, _Z**2 / count
    middle = (rate + spread / 2) / (1 + spread)
    half = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return {
        "rate": round(rate, 4),
        "low": round(max(middle - half, 0), 4),
        "high": round(min(middle + half, 1), 4),
    }


def as_text(report: dict[str, Any]) -> str:
    lines = [
        "Version {version}, {model}: {passed} of {scenarios} scenarios passed every time".format(**report)
    ]
    for power, share in {1: report["pass_1"], report["k"]: report["pass_k"]}.items():
        lines.append(f"  pass^{power} " + "{rate:.1%} ({low:.1%} to {high:.1%})".format(**share))
    cost = "unknown" if report["cost"] is None else f"{report['cost']:g}"
    lines.append(f"  {report['tokens']:,} tokens, cost {cost}, {report['seconds']} s")
    if report["fallbacks"]:
        lines.append(f"  The LLM failed in {report['fallbacks']} turns, which the built-in model answered.")
    for result in report["results"]:
        if result["failures"]:
            lines.append(f"{'Known miss' if result['known_miss'] else 'FAILED'}: {result['name']}")
            lines += [f"  {fault}" for fault in result["failures"][0]["faults"]]
    return "\n".join(lines)


def comparison_as_text(reports: Sequence[dict[str, Any]]) -> str:
    """The built-in model reads no prompt, so what it answered tells nothing of a version."""
    if reports[1:] and reports[0]["model"] == "built-in":
        return translate(FALLBACK, "prompts.no_verdict.no_llm")
    if reports[1:] and (fallbacks := sum(report["fallbacks"] for report in reports)):
        return translate(FALLBACK, "prompts.no_verdict.fallbacks", count=fallbacks)
    return "\n".join(map(as_text, reports))


def as_html(reports: Sequence[dict[str, Any]]) -> str:
    environment = Environment(loader=FileSystemLoader(folders.TEMPLATES), autoescape=True)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    page = environment.get_template("evals/scenarios/report.html")
    return page.render(reports=reports, t=partial(translate, FALLBACK), language=FALLBACK)
