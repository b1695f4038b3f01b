"""The pages on which an admin defines the shop's own request types."""

from typing import Annotated, Literal, get_args

from fastapi import Form, Request, Response

from deskhand.actions.change_request import FROM_CODE
from deskhand.actions.request_calls import RequestCalls
from deskhand.config.current import Config
from deskhand.config.request_examples import shipped_examples
from deskhand.config.request_type import LIMITS, FieldKind, Format, RequestField, RequestType, worded
from deskhand.config.strength import new_secret, refuse_short
from deskhand.errors import Conflict, Invalid, NotFound
from deskhand.web.access import language_asked
from deskhand.web.parts import Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Staff, Text, admin_router
from deskhand.web.staff.request_type_form import RequestTypeForm, check_tool, tools_of

router = admin_router()

_PAGE = "/staff/request-types"


@router.get("/request-types")
async def page(config: Use[Config]) -> Response:
    types = config.request_types
    have = {each.id: each for each in types.known.kept}
    sent = [each.id for each in have.values() if each.goes_to == "webhook"]
    return Page(
        "request_types/page.html",
        examples=[each for each in shipped_examples().values() if each.id not in have],
        locked=[type_id for type_id in sent if not await types.webhook(type_id)],
    )


@router.get("/request-types/edit")
async def form(config: Use[Config], calls: Use[RequestCalls], id: str = "") -> Response:
    own = _kept(config, id) if id else RequestType(id="", name={})
    if own is None:
        raise NotFound("request_type.unknown")
    tools = {
        tool: [name for name in (schema or {}).get("properties", {}) if name not in FROM_CODE]
        for tool, schema in tools_of(calls.servers).items()
    }
    return Page(
        "request_types/form.html",
        own=own,
        slots=[*own.fields, *[RequestField()] * (LIMITS["fields"] - len(own.fields))],
        has_webhook=await config.request_types.webhook(own.id) is not None,
        new_secret=new_secret,
        tools=tools,
        field_kinds=get_args(FieldKind),
        formats=get_args(Format),
        limits=LIMITS,
    )


@router.post("/request-types")
async def save(request: Request, config: Use[Config], calls: Use[RequestCalls], staff: Staff) -> Response:
    typed = RequestTypeForm(given := await request.form())
    before = _kept(config, str(given.get("id"))) if given.get("revision") else None
    try:
        own = typed.request_type(before.state if before else "on").checked()
        if own.goes_to == "tool":
            check_tool(own, calls.servers)
        if own.goes_to == "webhook":
            refuse_short(typed.webhook.secret, place="goes_to")
        await config.request_types.save(own, typed.webhook)
    except Invalid as error:
        if "place" not in error.values or "hx-request" not in request.headers:
            raise
        return Page(
            "request_types/_refused.html",
            error.status,
            at_fault=typed.part_at(str(error.values["place"])),
            message=error.message(language_asked(request)),
            limits=LIMITS,
        )
    await staff.audit("request_type_changed" if before else "request_type_added", _named(own))
    return saved(_PAGE)


@router.post("/request-types/example")
async def add_example(config: Use[Config], staff: Staff, id: Text) -> Response:
    await config.request_types.load([id])
    await staff.audit("request_type_added", _named(shipped_examples()[id]))
    return saved(_PAGE)


@router.post("/request-types/state")
async def change_state(
    config: Use[Config],
    staff: Staff,
    id: Text,
    revision: Text,
    state: Annotated[Literal["on", "off", "deleted"], Form()],
) -> Response:
    if (own := _kept(config, id)) is None:
        raise Conflict("stale_form")
    examples = () if state == "deleted" else own.examples
    changed = own.model_copy(update={"state": state, "revision": revision, "examples": examples})
    await config.request_types.save(changed)
    await staff.audit(f"request_type_{state}", _named(own))
    return saved(_PAGE)


def _kept(config: Config, type_id: str) -> RequestType | None:
    return next((each for each in config.request_types.known.kept if each.id == type_id), None)


def _named(own: RequestType) -> str:
    return f"{worded(own.name)} ({own.id})"
