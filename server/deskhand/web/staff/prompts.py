"""Prompt versions: editing, comparing and releasing them."""

import difflib
from typing import Annotated, Literal

import frontmatter
from fastapi import Form, Response
from pydantic import ValidationError

from deskhand.assistant.agent_files import ChatAgentFile
from deskhand.assistant.versions import Edit, Release, Versions
from deskhand.config.current import Config
from deskhand.errors import Conflict, Invalid, NotFound
from deskhand.insights.figures import percent
from deskhand.insights.totals import Totals
from deskhand.staff.prompt_comparison import PromptComparison
from deskhand.web.parts import Use
from deskhand.web.responses import Page, download, saved
from deskhand.web.staff.dependencies import Number, Staff, Text, admin_router, filled

router = admin_router()


@router.get("/prompts")
async def overview(
    versions: Use[Versions], totals: Use[Totals], comparison: Use[PromptComparison]
) -> Response:
    return Page(
        "staff/prompts/page.html",
        versions=await versions.all(),
        release=await versions.release(),
        figures=await totals.ever(),
        percent=percent,
        comparison=await comparison.state(),
    )


@router.get("/prompts/comparison")
async def comparison_state(comparison: Use[PromptComparison]) -> Response:
    return Page("staff/prompts/_comparison.html", comparison=await comparison.state())


@router.post("/prompts/comparison", dependencies=[filled("k")])
async def compare(
    versions: Use[Versions],
    comparison: Use[PromptComparison],
    config: Use[Config],
    first: Number,
    second: Number,
    k: Annotated[int, Form(ge=1, le=10)] = 1,
) -> Response:
    for number in (first, second):
        await versions.get(number)
    if not config.settings.has_llm:  # minutes of scenarios would compare the built-in model with itself
        return Page("staff/prompts/_comparison.html", comparison={"no_llm": True})
    await comparison.start(first, second, k)
    return await comparison_state(comparison)


@router.post("/prompts/release", dependencies=[filled("number", "percent")])
async def release(
    versions: Use[Versions],
    staff: Staff,
    seen: Text,
    how: Annotated[Literal["try", "promote", "roll_back"], Form()],
    number: Number = 0,
    percent: Annotated[int, Form(ge=1, le=100)] = 10,
) -> Response:
    now, number = await versions.release(), (await versions.get(number)).number
    if now.mark != seen:  # or two admins at once would roll back twice
        raise Conflict("stale_form")
    ways: dict[str, Release] = {
        "try": now.trying(number, percent),
        "promote": now.promoted(number),
        "roll_back": now.rolled_back(),
    }
    await versions.change_release(now, changed := ways[how])
    canary = "" if changed.canary is None else f", {changed.canary} for {changed.percent}%"
    await staff.audit("prompts_released", f"{changed.live}{canary}")
    return saved("/staff/prompts")


@router.get("/prompts/{number}")
async def version_page(versions: Use[Versions], number: int) -> Response:
    version = await versions.get(number)
    before, after = (await versions.agents(version.base)).files, (await versions.agents(number)).files
    diffs = {name: _diff(before[name], file) for name, file in after.items() if file != before[name]}
    return Page(
        "staff/prompts/version.html",
        version=version,
        files=after,
        diffs=diffs,
        release=await versions.release(),
    )


@router.post("/prompts/{number}/{agent}")
async def save(
    versions: Use[Versions],
    staff: Staff,
    number: int,
    agent: str,
    prompt: Annotated[str, Form()] = "",
    model: Text = "",
    note: Text = "",
) -> Response:
    file = await _file(versions, number, agent)
    try:
        edit = Edit(prompt=prompt.replace("\r\n", "\n"), model=model.strip() or None)
    except ValidationError as error:
        raise Invalid.of(error.errors()) from None
    if (edit.prompt, edit.model) == (file.prompt, file.model):
        raise Invalid("same_prompt")
    new = await versions.add(number, {agent: edit}, staff.name, note.strip())
    await staff.audit("prompt_saved", f"{new} {agent}")
    return saved(f"/staff/prompts/{new}")


@router.get("/prompts/{number}/{agent}.md")
async def export(versions: Use[Versions], number: int, agent: str) -> Response:
    file = await _file(versions, number, agent)
    fields = file.model_dump(exclude={"name", "path", "prompt"}, exclude_defaults=True)
    text = frontmatter.dumps(frontmatter.Post(file.prompt, **fields), sort_keys=False)
    return download(f"{text}\n".encode(), f"{file.name}.md", "text/markdown")


async def _file(versions: Versions, number: int, agent: str) -> ChatAgentFile:
    if file := (await versions.agents(number)).files.get(agent):
        return file
    raise NotFound("unknown_page")


def _diff(before: ChatAgentFile, after: ChatAgentFile) -> list[str]:
    old, new = ([f"model: {file.model or ''}", *file.prompt.splitlines()] for file in (before, after))
    return list(difflib.unified_diff(old, new, lineterm="", n=len(old)))[3:]
