"""Prompt versions: editing, comparing and releasing them."""

import difflib
from typing import Annotated, Literal

import frontmatter
from fastapi import Form, Request, Response
from pydantic import ValidationError

from deskhand.assistant.roster import AgentFile
from deskhand.assistant.versions import Edit, Release, Versions
from deskhand.errors import Conflict, Invalid, NotFound
from deskhand.web.access import Staff, TheDesk
from deskhand.web.rendering import download, render, saved
from deskhand.web.staff.routers import Text, admin_router, filled

router = admin_router()

Number = Annotated[int, Form()]


@router.get("/prompts")
async def overview(request: Request, desk: TheDesk) -> Response:
    versions = desk.assistant.versions
    return render(
        request,
        "staff/insights/prompts.html",
        versions=await versions.all(),
        release=await versions.release(),
        figures=await desk.totals.ever(),
        comparison=await desk.comparison.state(),
    )


@router.get("/prompts/comparison")
async def comparison(request: Request, desk: TheDesk) -> Response:
    return render(request, "staff/insights/_comparison.html", comparison=await desk.comparison.state())


@router.post("/prompts/comparison", dependencies=[filled("k")])
async def compare(
    request: Request, desk: TheDesk, first: Number, second: Number, k: Annotated[int, Form(ge=1, le=10)] = 1
) -> Response:
    for number in (first, second):
        await desk.assistant.versions.get(number)
    await desk.comparison.start(first, second, k)
    return await comparison(request, desk)


@router.post("/prompts/release", dependencies=[filled("number", "percent")])
async def release(
    request: Request,
    desk: TheDesk,
    staff: Staff,
    seen: Text,
    how: Annotated[Literal["try", "promote", "roll_back"], Form()],
    number: Number = 0,
    percent: Annotated[int, Form(ge=1, le=100)] = 10,
) -> Response:
    versions = desk.assistant.versions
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
    await desk.audit.record(staff.name, "prompts_released", f"{changed.live}{canary}")
    return saved(request, "/staff/prompts")


@router.get("/prompts/{number}")
async def version_page(request: Request, desk: TheDesk, number: int) -> Response:
    versions = desk.assistant.versions
    version = await versions.get(number)
    before, after = (await versions.roster(version.base)).agents, (await versions.roster(number)).agents
    diffs = {name: _diff(before[name], file) for name, file in after.items() if file != before[name]}
    return render(
        request,
        "staff/insights/version.html",
        version=version,
        files=after,
        diffs=diffs,
        release=await versions.release(),
    )


@router.post("/prompts/{number}/{agent}")
async def save(
    request: Request,
    desk: TheDesk,
    staff: Staff,
    number: int,
    agent: str,
    prompt: Annotated[str, Form()] = "",
    model: Text = "",
    note: Text = "",
) -> Response:
    file = await _file(desk.assistant.versions, number, agent)
    try:
        edit = Edit(prompt=prompt.replace("\r\n", "\n"), model=model.strip() or None)
    except ValidationError as error:
        raise Invalid.of(error.errors()) from None
    if (edit.prompt, edit.model) == (file.prompt, file.model):
        raise Invalid("same_prompt")
    new = await desk.assistant.versions.add(number, {agent: edit}, staff.name, note.strip())
    await desk.audit.record(staff.name, "prompt_saved", f"{new} {agent}")
    return saved(request, f"/staff/prompts/{new}")


@router.get("/prompts/{number}/{agent}.md")
async def export(desk: TheDesk, number: int, agent: str) -> Response:
    file = await _file(desk.assistant.versions, number, agent)
    fields = file.model_dump(exclude={"name", "path", "prompt"}, exclude_defaults=True)
    text = frontmatter.dumps(frontmatter.Post(file.prompt, **fields), sort_keys=False)
    return download(f"{text}\n".encode(), f"{file.name}.md", "text/markdown")


async def _file(versions: Versions, number: int, agent: str) -> AgentFile:
    if file := (await versions.roster(number)).agents.get(agent):
        return file
    raise NotFound("unknown_page")


def _diff(before: AgentFile, after: AgentFile) -> list[str]:
    old, new = ([f"model: {file.model or ''}", *file.prompt.splitlines()] for file in (before, after))
    return list(difflib.unified_diff(old, new, lineterm="", n=len(old)))[3:]
