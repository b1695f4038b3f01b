"""Everything that the environment can set. docs/settings.md describes each."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

import phonenumbers
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    DirectoryPath,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_core import from_json
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict, SettingsError

from deskhand import folders
from deskhand.connections import Connections
from deskhand.errors import SetupError
from deskhand.network.proxies import check_proxies
from deskhand.terms import Terms
from deskhand.urls import WebUrl, has_valid_port, url_with


def _region(code: str) -> str:
    if code.upper() not in phonenumbers.SUPPORTED_REGIONS:
        raise ValueError(f"{code!r} is not a country code such as CN or US")
    return code.upper()


def _request_fields(given: object) -> object:
    try:
        fields = from_json(given.encode(), allow_inf_nan=False) if isinstance(given, str) else given
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        raise ValueError('write a JSON object such as {"temperature": 0.2}')
    if taken := [name for name in _OWN_FIELDS if name in fields]:
        raise ValueError(f"leave out {', '.join(taken)}, which Deskhand decides")
    return fields


_OWN_FIELDS = ("model", "messages", "input", "instructions", "tools", "stream", "n")

Share = Annotated[float, Field(ge=0, le=1)]
ModelApi = Literal["responses", "chat"]
Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
RequestFields = Annotated[dict[str, Any], NoDecode, BeforeValidator(_request_fields)]


@dataclass(frozen=True)
class EndpointSettings:
    url: str | None
    key: SecretStr | None
    model: str | None
    api: ModelApi | None
    reasoning_effort: Effort | None
    extra_body: dict[str, Any]
    inline_reasoning: bool | None
    is_second: bool = False


class Settings(BaseSettings, Terms, Connections):
    model_config = SettingsConfigDict(env_prefix="DESKHAND_", env_ignore_empty=True)

    data: Path = user_data_path("deskhand")
    redis_url: Annotated[str, url_with("redis", "rediss", "unix")] | None = Field(None, alias="REDIS_URL")
    public_url: WebUrl | None = None
    identity_secret: SecretStr | None = None
    api_key: SecretStr | None = None
    secret_key: SecretStr | None = None
    rate_limit: Literal["on", "off"] = "on"

    log_format: Literal["json", "text"] = "json"
    otlp_url: WebUrl | None = None

    turn_tokens: PositiveInt = 10_000
    alert_sample: PositiveInt = 20
    alert_run_minutes: PositiveFloat = 5
    alert_tool_failures: Share = 0.1
    alert_completion: Share = 0.95
    alert_intervention: Share = 0.2

    phone_region: Annotated[str, AfterValidator(_region)] = "CN"

    smtp_url: SecretStr | None = None
    mail_from: str | None = None
    sms_webhook: WebUrl | None = None
    sms_secret: SecretStr | None = None

    openai_api_key: SecretStr | None = Field(None, alias="OPENAI_API_KEY")
    openai_base_url: WebUrl | None = Field(None, alias="OPENAI_BASE_URL")
    model: str | None = None
    model_api: ModelApi | None = None
    reasoning_effort: Effort | None = None
    extra_body: RequestFields = {}
    inline_reasoning: bool | None = None
    model_timeout: float = Field(30, gt=0, le=3600)
    second_base_url: WebUrl | None = None
    second_api_key: SecretStr | None = None
    second_model: str | None = None
    second_model_api: ModelApi | None = None
    second_reasoning_effort: Effort | None = None
    second_extra_body: RequestFields = {}
    second_inline_reasoning: bool | None = None
    model_calls: PositiveInt = 100
    quick_triage: bool = True
    conversation_tokens: PositiveInt = 1_000_000
    conversation_cost: PositiveFloat | None = None
    daily_tokens: PositiveInt | None = None
    daily_cost: PositiveFloat | None = None
    prices: dict[str, tuple[NonNegativeFloat, NonNegativeFloat]] = {}  # per million tokens in and out
    embedding_model: str | None = None
    embedding_url: WebUrl | None = None
    embedding_key: SecretStr | None = None
    openai_tracing: bool = False
    agents: DirectoryPath | None = None
    scenarios: DirectoryPath | None = None
    second_opinion: bool = True
    burst_seconds: float = Field(0.6, ge=0, le=10)

    @property
    def agent_folders(self) -> tuple[Path, ...]:
        return (folders.AGENTS, self.agents) if self.agents else (folders.AGENTS,)

    @property
    def has_llm(self) -> bool:
        return bool(self.openai_api_key or self.openai_base_url)

    @property
    def endpoints(self) -> list[EndpointSettings]:
        """Those that are set, in the order that they are tried."""
        first = EndpointSettings(
            self.openai_base_url,
            self.openai_api_key,
            self.model,
            self.model_api,
            self.reasoning_effort,
            self.extra_body,
            self.inline_reasoning,
        )
        second = EndpointSettings(
            self.second_base_url,
            self.second_api_key,
            self.second_model,
            self.second_model_api,
            self.second_reasoning_effort,
            self.second_extra_body,
            self.second_inline_reasoning,
            is_second=True,
        )
        return [each for each in (first, second) if each.url or (each is first and each.key)]

    @model_validator(mode="after")
    def _endpoint_names_its_model(self) -> Self:
        if self.openai_base_url and not self.model:
            raise ValueError("OPENAI_BASE_URL is set, so DESKHAND_MODEL must name one of its models")
        if self.second_base_url and not (self.second_model and self.has_llm):
            raise ValueError("DESKHAND_SECOND_BASE_URL needs DESKHAND_SECOND_MODEL, and a first endpoint")
        if (self.daily_cost or self.conversation_cost) and not self.prices:
            raise ValueError("A cap on cost needs the models' prices in DESKHAND_PRICES")
        if self.embedding_model and not (self.embedding_url or self.has_llm):
            raise ValueError(
                "DESKHAND_EMBEDDING_MODEL is set, so DESKHAND_EMBEDDING_URL or an LLM must be too"
            )
        return self

    @model_validator(mode="after")
    def _channels_are_whole(self) -> Self:
        if self.smtp_url:
            url = urlsplit(self.smtp_url.get_secret_value())
            if url.scheme not in ("smtp", "smtps") or not url.hostname or not has_valid_port(url):
                raise ValueError(
                    "DESKHAND_SMTP_URL: write smtp://user:password@host:587, with symbols %-encoded"
                )
            if "@" not in (self.mail_from or ""):
                raise ValueError(
                    "DESKHAND_SMTP_URL is set, so DESKHAND_MAIL_FROM must give the sender's address"
                )
        if self.sms_webhook and not self.sms_secret:
            raise ValueError(
                "DESKHAND_SMS_WEBHOOK is set, so DESKHAND_SMS_SECRET must be too, to sign its calls"
            )
        return self


def load_settings() -> Settings:
    check_proxies()
    try:
        return Settings()
    except SettingsError:
        raise SetupError('DESKHAND_PRICES: write JSON such as {"a-model": [0.25, 2.0]}') from None
    except ValidationError as error:
        # Values are left out: one of them may be a secret.
        raise SetupError("\n".join(_explain(e["loc"], e["msg"]) for e in error.errors())) from None


def _explain(place: tuple[int | str, ...], cause: str) -> str:
    cause = cause.removeprefix("Value error, ")
    if not place:
        return cause
    name = str(place[0])
    return f"{name if name.isupper() else 'DESKHAND_' + name.upper()}: {cause}"
