"""Is Deskhand quicker than a bare agent loop, and does it stay so? Every target is a ratio within one run.

The exception is a bystander's wait, which is in seconds.
"""

from collections.abc import Callable
from typing import Any

import psutil

from deskhand.evals.deployment import fake_model
from deskhand.evals.deployment.processes import Deployment
from deskhand.evals.load.bench import Bench
from deskhand.evals.load.large_store import large_store
from deskhand.evals.load.stalls import LONGEST_WAIT, worst_waits
from deskhand.evals.load.turns import against_baseline, long_conversations
from deskhand.store.connection import connect

# A name, a figure, what it is divided by, and the most that it may be.
_TARGETS: tuple[tuple[str, str, str | int, float], ...] = (
    ("Model calls, triage sure", "calls_sure", 1, 2),
    ("Model calls, triage unsure", "calls_unsure", 1, 3),
    ("First card / baseline's first sentence", "card", "baseline_sentence", 0.5),
    ("First sentence / baseline's", "sentence", "baseline_sentence", 0.85),
    ("First sentence under load, p95 / baseline's", "p95_ratio", 1, 1.1),
    ("CPU per turn, equal calls / baseline's", "cpu_ratio", 1, 1.5),
    ("Bytes to the model, turn 50 / turn 10", "bytes_late", "bytes_early", 1.5),
    ("CPU per turn, turn 200 / turn 10", "cpu_late", "cpu_early", 1.3),
    ("KB per idle stream", "stream_bytes", 1000, 80),
    ("Inbox, large store / small", "inbox_large", "inbox_small", 1.5),
    ("Search, large store / small", "search_large", "search_small", 1.5),
    ("Dashboard, large store / small", "dashboard_large", "dashboard_small", 1.5),
    ("Chat page, large store / small", "chat_large", "chat_small", 1.5),
)


async def measure(
    deployment: Deployment, on_step: Callable[[str], None], *, small: bool, only_stalls: bool = False
) -> dict[str, Any]:
    async with connect(deployment.redis_url) as store:
        redis = psutil.Process((await store.info("server"))["process_id"])
        bench = Bench(deployment, store, redis, await deployment.fake(fake_model))
        waits = await worst_waits(bench, on_step, small=small)
        stalls = [
            _target(f"Wait in s, {name}", wait.seconds, LONGEST_WAIT) | {"cpu": round(wait.cpu, 2)}
            for name, wait in waits.items()
        ]
        if only_stalls:
            return {"targets": stalls, "figures": {}}
        if small:
            await bench.control(first_token=0.02, tokens_a_second=1000)
        on_step("Turns, against the baseline")
        figures = await against_baseline(bench, *((10, 1) if small else (100, 5)))
        on_step("Long conversations")
        figures |= await long_conversations(bench, *((25, 1) if small else (200, 4)))
        on_step("A large store, and idle streams")
        figures |= await large_store(
            bench, *((100, (100, 1000), 8) if small else (5000, (10_000, 100_000), 40))
        )

    targets = []
    for name, figure, base, most in _TARGETS:
        value = figures[figure] / (figures[base] if isinstance(base, str) else base)
        targets.append(_target(name, value, most))
    return {
        "targets": targets + stalls,
        "figures": {name: round(value, 4) for name, value in figures.items()},
    }


def _target(name: str, value: float, most: float) -> dict[str, Any]:
    return {"name": name, "value": round(value, 2), "at_most": most, "met": value <= most}


def as_text(report: dict[str, Any]) -> str:
    figures = report["figures"]
    lines = [
        "{name:<46}{value:>7}  at most {at_most:<5}".format(**row)
        + ("(CPU {cpu:.2f}) ".format(**row) if "cpu" in row else "")
        + ("" if row["met"] else "MISSED")
        for row in report["targets"]
    ]
    if not figures:
        return "\n".join(lines)
    facts = [
        "Baseline: sentence {baseline_sentence:.2f} s, p95 {baseline_p95:.2f} s, CPU {baseline_cpu:.3f} s",
        "Deskhand: sentence {sentence:.2f} s, p95 {p95:.2f} s ({p95_equal_calls:.2f} s with equal calls),",
        "  CPU {cpu:.3f} s, of which Redis {redis_cpu:.4f} s",
        "Redis holds {conversation_bytes:,.0f} bytes for a first turn, and {turn_bytes:,.0f} for a later one",
        "The search cache answers {search_hit_rate:.0%} of a made-up mix of searches",
    ]
    return "\n".join([*lines, "", *(fact.format(**figures) for fact in facts)])
