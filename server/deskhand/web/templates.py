"""Jinja, with one environment per language."""

import json
from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Any

from babel import Locale
from babel.dates import format_timedelta, get_day_names
from fastapi import Request
from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from deskhand.actions.kinds import KINDS, kind_of
from deskhand.actions.proposal import STUCK_AFTER
from deskhand.actions.questions import first_question
from deskhand.actions.states import WITH_STAFF
from deskhand.assistant.agent_files import ChatAgents
from deskhand.config import folders
from deskhand.config.current import Config
from deskhand.config.request_type import worded
from deskhand.conversations import attachments, photos
from deskhand.conversations.before_proof import NAMES_OF_THE_FORM
from deskhand.conversations.visibility import customer_mark
from deskhand.demo.sample_shop import SampleCustomers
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
    words_for,
)
from deskhand.network.urls import root_of
from deskhand.shop.money import Money
from deskhand.shop.packing import Packing
from deskhand.shop.pricing import charges
from deskhand.text.masking import mask_contacts
from deskhand.web.access import csrf_token, frame_of, language_asked
from deskhand.web.double_submits import FormKeys
from deskhand.web.markdown import to_html
from deskhand.web.transcript import QuestionView

# Shown in the trace.
_STEP_TYPES = ("guardrail", "model_call", "handoff", "tool_call", "question", "busy", "fallback")


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's ChainMap is walked at every include and import, which was half of the time of rendering.
        return {**self.globals, **(d or {})}


class Templates:
    def __init__(
        self, config: Config, chat_agents: ChatAgents, samples: SampleCustomers, *, has_endpoint: bool
    ) -> None:
        self.config = config
        shared = {"sample_customers": samples, "is_demo": bool(samples), "has_endpoint": has_endpoint}
        self.environments = {
            language: _environment(config, chat_agents, language, shared) for language in LANGUAGES
        }


class Template:
    """One template for one request, which is read once, since a stream renders many times for it."""

    def __init__(self, request: Request, name: str) -> None:
        templates: Templates = request.app.state.templates
        self._config = templates.config
        self._template = templates.environments[language_asked(request)].get_template(name)
        self._of_request = {"request": request, "frame": frame_of(request)}

    def pieces(self, **context: Any) -> Iterator[str]:
        current = {"settings": self._config.settings, "settings_version": self._config.version}
        current["request_types"] = self._config.request_types.known
        stream = self._template.stream(context | self._of_request | current)
        stream.enable_buffering(20)
        return stream

    def render(self, **context: Any) -> str:
        return "".join(self.pieces(**context))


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
        value = Money(amount, currency) if isinstance(amount, int) else Money.of(amount, currency)
        return value.spell(language)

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
        translate=translate,
        language=language,
        profiles=PROFILES,
        language_names=Locale.parse(LOCALE[language]).languages,
        root=root_of(config.settings.public_url),
        messages=messages(language),
        words_for=partial(words_for, language),
        csrf=_csrf,
        kinds=KINDS,
        packing=Packing,
        kind_of=kind_of,
        with_staff=WITH_STAFF,
        step_types=_STEP_TYPES,
        first_question=lambda types: QuestionView(first_question(language, types), language, offered=True),
        customer_mark=customer_mark,
        names_of_the_form=NAMES_OF_THE_FORM,
        photo_bytes=photos.MAX_BYTES,
        file_bytes=attachments.MAX_BYTES,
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
        worded=partial(worded, language=language),
    )  # fmt: skip
    return environment
