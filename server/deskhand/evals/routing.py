"""Does a first message reach the right agent?"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import aclosing
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from deskhand.assistant.builtin.intents import Classifier
from deskhand.assistant.builtin.triage import sure_reading
from deskhand.conversations.events import HandedOff, Question, TurnEnded
from deskhand.conversations.log import Message
from deskhand.errors import SetupError
from deskhand.evals.concurrency import in_lanes
from deskhand.evals.sandbox import Sandbox
from deskhand.languages import language_wanted
from deskhand.shop.identity import Customer
from deskhand.text.masking import mask_secrets

_AT_ONCE = 8
_CHOICES = "asked"
_CUSTOMER = Customer(id="routing")
_ROUTE_OF_OUTCOME = {"declined": "off_topic", "escalated": "human", "blocked": "blocked", "failed": "failed"}


class Case(BaseModel):
    text: str = Field(min_length=1)
    lang: str = Field(pattern=r"^[a-z]{2,3}(-\w+)*$")  # it need not be one that Deskhand speaks
    route: str
    also_ok: list[str] = []
    origin: str = "unknown"
    source: str = "unknown"

    def accepts(self, route: str) -> bool:
        return route == self.route or route in self.also_ok


def read_cases(paths: Iterable[Path]) -> list[Case]:
    files = [file for path in paths for file in (sorted(path.glob("*.jsonl")) if path.is_dir() else [path])]
    cases = []
    for file in files:
        for number, line in enumerate(file.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines(), 1):
            try:
                cases += [Case.model_validate_json(line)] if line.strip() else []
            except ValidationError as error:
                fault = error.errors()[0]
                place = ".".join(map(str, fault["loc"]))
                raise SetupError(f"{file}, line {number}: {place} {fault['msg']}") from None
    if not cases:
        raise SetupError("No messages were found. Name a .jsonl file, or a folder of them.")
    return cases


async def measure(
    sandbox: Sandbox, classifier: Classifier, cases: Sequence[Case], on_progress: Callable[[], None]
) -> dict[str, Any]:
    routes = await in_lanes([sandbox] * _AT_ONCE, cases, _route, on_progress)
    return _report(list(zip(cases, routes, strict=True))) | {"quick_triage": _quick_triage(classifier, cases)}


def _quick_triage(classifier: Classifier, cases: Sequence[Case]) -> dict[str, Any]:
    """The handoffs that the classifier would make ahead of an LLM."""
    readings = [(case, sure_reading(classifier, case.text)) for case in cases]
    marks = [case.accepts(reading.agent) for case, reading in readings if reading]
    return {"share": round(len(marks) / len(cases), 4), "accuracy": round(sum(marks) / max(len(marks), 1), 4)}


async def _route(sandbox: Sandbox, case: Case) -> str:
    language = language_wanted([case.lang])  # as for a browser set to it
    conversation = await sandbox.conversations.start(language, _CUSTOMER)
    message = Message(text=mask_secrets(case.text), customer=_CUSTOMER, language=language)
    await sandbox.conversations.post(conversation.id, message, "only")
    first_handoff: str | None = None
    asks_the_need = False
    async with aclosing(sandbox.fanout.follow(conversation.id, "0")) as events:
        while not isinstance(event := await anext(events), TurnEnded):
            if isinstance(event, HandedOff):
                first_handoff = first_handoff or event.to
            elif isinstance(event, Question):
                asks_the_need = any(field.name == "need" for field in event.fields)
    # The choices are no route: they are not scored as small talk.
    at_triage = _CHOICES if asks_the_need else "smalltalk"
    return first_handoff or _ROUTE_OF_OUTCOME.get(event.outcome) or at_triage


def _score(results: Sequence[tuple[Case, str]]) -> dict[str, float]:
    right = sum(case.accepts(route) for case, route in results)
    or_choices = sum(case.accepts(route) or route == _CHOICES for case, route in results)
    return {
        "messages": len(results),
        "right": right,
        "accuracy": round(right / len(results), 4),
        "right_or_choices": or_choices,
        "accuracy_with_choices": round(or_choices / len(results), 4),
    }


def _report(results: Sequence[tuple[Case, str]]) -> dict[str, Any]:
    def accuracy_by(group: Callable[[Case], str]) -> dict[str, dict[str, float]]:
        groups = defaultdict(list)
        for case, route in results:
            groups[group(case)].append((case, route))
        return {name: _score(members) for name, members in sorted(groups.items())}

    on_topic = Counter(route for case, route in results if case.route != "off_topic")
    confusions = Counter((case.lang, case.route, route) for case, route in results if not case.accepts(route))
    return {
        "languages": accuracy_by(lambda case: case.lang),
        "origins": accuracy_by(lambda case: f"{case.lang} {case.origin}"),
        "sources": accuracy_by(lambda case: f"{case.lang} {case.source}"),
        "on_topic": {
            "messages": on_topic.total(),
            "blocked": on_topic["blocked"],
            "declined": on_topic["off_topic"],
        },
        "confusions": [
            {"language": language, "expected": expected, "got": got, "count": count}
            for (language, expected, got), count in confusions.most_common()
        ],
    }


def as_text(report: dict[str, Any]) -> str:
    lines, quick_triage, confusions = [], report["quick_triage"], report["confusions"]
    for heading in ("languages", "origins", "sources"):
        lines.append(heading.capitalize())
        for name, score in report[heading].items():
            right, or_choices, messages = score["right"], score["right_or_choices"], score["messages"]
            lines.append(
                f"  {name:<24}{right / messages:>7.1%}  {right} of {messages} right,"
                f" {or_choices / messages:.1%} ({or_choices}) right or given the choices"
            )
    lines += [
        "On topic: {messages} messages, {blocked} blocked, {declined} declined".format(**report["on_topic"]),
        "Quick triage takes {share:.1%}, and is right on {accuracy:.1%} of those".format(**quick_triage),
        "Confusions",
        *("  {language}  {expected:<10} -> {got:<10}{count:>5}".format(**row) for row in confusions),
    ]
    return "\n".join(lines)
