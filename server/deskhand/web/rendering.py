"""Jinja, with one environment per language."""

import json
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Any, TypeVar

from babel import Locale
from babel.dates import format_timedelta, get_day_names
from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from deskhand.actions.kinds import KINDS, kind_of
from deskhand.actions.proposal import STUCK_AFTER
from deskhand.actions.states import WITH_STAFF
from deskhand.assistant.agent_files import ChatAgents
from deskhand.config import folders
from deskhand.config.current import Config
from deskhand.conversations import photos
from deskhand.demo import SampleCustomers
from deskhand.languages import (
    LANGUAGES,
    LOCALE,
    PROFILES,
    Language,
    language_of,
    messages,
    spell_date,
    spell_moment,
    translate,
)
from deskhand.network.urls import root_of
from deskhand.pacing import paced
from deskhand.shop.money import Money
from deskhand.shop.pricing import charges
from deskhand.text.masking import mask_contacts
from deskhand.web.access import CUSTOMER_COOKIE, LANGUAGE_COOKIE, frame_of, language_asked, set_cookie
from deskhand.web.double_submits import FormKeys
from deskhand.web.markdown import to_html
from deskhand.web.staff.routers import csrf_token

_LANGUAGE_KEPT = timedelta(days=365)
_STEP_TYPES = ("guardrail", "model_call", "handoff", "tool_call", "busy", "fallback")  # shown in the trace


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's ChainMap is walked at every include and import, which was half of the time of rendering.
        return {**self.globals, **(d or {})}


T = TypeVar("T")


class Pages:
    def __init__(
        self, config: Config, chat_agents: ChatAgents, samples: SampleCustomers, *, has_endpoint: bool
    ) -> None:
        self._config = config
        shared = {"sample_customers": samples, "is_demo": bool(samples), "has_endpoint": has_endpoint}
        self._environments = {
            language: _environment(config, chat_agents, language, shared) for language in LANGUAGES
        }

    def pieces(self, language: Language, template: str, /, **context: Any) -> Iterator[str]:
        stream = (
            self._environments[language]
            .get_template(template)
            .stream(context, settings=self._config.settings)
        )
        stream.enable_buffering(20)
        return stream

    def text(self, language: Language, template: str, /, **context: Any) -> str:
        return (
            self._environments[language]
            .get_template(template)
            .render(context, settings=self._config.settings)
        )


def renderer(request: Request, template: str) -> Callable[..., str]:
    """Reads the request once, since a stream renders many times for it."""
    return _for_request(request, template, Pages.text)


def _for_request(request: Request, template: str, make: Callable[..., T]) -> Callable[..., T]:
    pages = request.app.state.pages
    return partial(make, pages, language_asked(request), template, request=request, frame=frame_of(request))


def render(request: Request, template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    return _response(request, renderer(request, template)(**context), status)


async def render_long(request: Request, template: str, /, **context: Any) -> HTMLResponse:
    """For a page that grows with a conversation, and is made without holding up others."""
    pieces = _for_request(request, template, Pages.pieces)(**context)
    return _response(request, "".join([piece async for piece in paced(pieces)]), 200)


def _response(request: Request, html: str, status: int) -> HTMLResponse:
    response = HTMLResponse(html, status)
    if "lang" in request.query_params and not frame_of(request):
        set_cookie(
            request, response, LANGUAGE_COOKIE, language_asked(request), _LANGUAGE_KEPT.total_seconds()
        )
    return response


def accepted(request: Request, page: str) -> Response:
    """The stream shows the result. A form sent without scripts goes back to its page."""
    return Response(status_code=204) if "hx-request" in request.headers else RedirectResponse(page, 303)


def saved(request: Request, page: str, done: str = "saved") -> Response:
    """A form that was refused stays as typed. One that was accepted loads its page again, with a word."""
    url = f"{page}?done={done}"
    return (
        Response(status_code=204, headers={"HX-Redirect": url})
        if "hx-request" in request.headers
        else RedirectResponse(url, 303)
    )


def reopen(
    request: Request, link: str, done: str, guest_pass: str = "", lifetime: timedelta = timedelta()
) -> Response:
    """Load the chat again, at this link and perhaps as someone new. The widget does that for its frame."""
    if frame_of(request):
        detail = {"link": link, "done": done} | ({"pass": guest_pass} if guest_pass else {})
        return Response(status_code=204, headers={"HX-Trigger": json.dumps({"reopen": detail})})
    response = saved(request, f"/c/{link}", done)
    if guest_pass:
        set_cookie(request, response, CUSTOMER_COOKIE, guest_pass, lifetime.total_seconds())
    return response


def download(content: bytes, name: str, media_type: str) -> Response:
    return Response(
        content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )


def jpeg(content: bytes) -> Response:
    return Response(content, media_type="image/jpeg", headers={"Cross-Origin-Resource-Policy": "same-origin"})


@pass_context
def _csrf(context: Context) -> Markup:
    return Markup('<input type="hidden" name="csrf" value="{}">').format(csrf_token(context["request"]))


def _pretty(value: object) -> str:
    with suppress(ValueError):  # masking can break JSON that was text
        return json.dumps(
            json.loads(value) if isinstance(value, str) else value, ensure_ascii=False, indent=2
        )
    return str(value)


def _environment(
    config: Config, chat_agents: ChatAgents, language: Language, shared: dict[str, Any]
) -> Environment:
    def local(moment: datetime) -> datetime:
        return moment.astimezone(config.settings.timezone)

    def day(moment: date) -> str:
        return spell_date(local(moment).date() if isinstance(moment, datetime) else moment, language)

    def clock(moment: datetime) -> str:
        time = local(moment).strftime("%H:%M")
        return time if local(moment).date() == local(datetime.now(UTC)).date() else f"{day(moment)} {time}"

    def age(moment: datetime) -> str:
        since = datetime.now(UTC) - moment
        return format_timedelta(since, "minute", threshold=1, format="narrow", locale=LOCALE[language])

    def money(amount: int | str, currency: str) -> str:
        return (Money(amount, currency) if isinstance(amount, int) else Money.of(amount, currency)).spell(
            language
        )

    def duration(seconds: float) -> str:
        if seconds >= 120:
            return format_timedelta(
                timedelta(seconds=seconds), threshold=2, format="short", locale=LOCALE[language]
            )
        return f"{seconds:.2f} s" if seconds >= 1 else f"{max(seconds * 1000, 1):.0f} ms"

    environment = _Environment(
        loader=FileSystemLoader(folders.TEMPLATES),
        autoescape=True,
        extensions=[FormKeys],
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        shared,
        t=partial(translate, language),
        language=language,
        profiles=PROFILES,
        language_names=Locale.parse(LOCALE[language]).languages,
        root=root_of(config.settings.public_url),
        messages=messages(language),
        csrf=_csrf,
        kinds=KINDS,
        kind_of=kind_of,
        with_staff=WITH_STAFF,
        step_types=_STEP_TYPES,
        photo_bytes=photos.MAX_BYTES,
        language_of=language_of,
        weekdays=get_day_names(locale=LOCALE[language]),
        agents=chat_agents.files,
    )
    environment.tests["long_ago"] = lambda moment: datetime.now(UTC) - moment > STUCK_AFTER
    environment.filters.update(
        day=day, clock=clock, age=age, money=money, duration=duration, markdown=to_html, pretty=_pretty,
        moment=lambda moment: spell_moment(local(moment), language), mask=mask_contacts,
        label=partial(chat_agents.label, language=language),
        working=partial(chat_agents.working, language=language), charges=charges,
    )  # fmt: skip
    return environment
