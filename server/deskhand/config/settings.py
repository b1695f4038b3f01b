"""Every setting, with its default and its limits. docs/reference/settings.md describes each."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from babel.numbers import get_currency_precision
from platformdirs import user_data_path
from pydantic import (
    DirectoryPath,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    create_model,
    model_validator,
)
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    SettingsError,
)

from deskhand.config import folders
from deskhand.config.connections import FIELDS, SERVICES, SHOPS, Service, missing
from deskhand.config.fields import (
    Currency,
    Effort,
    ModelApi,
    Names,
    Origins,
    Region,
    Remedies,
    RequestFields,
    SecureUrl,
    ServiceKey,
    ServiceUrl,
    Share,
)
from deskhand.config.hours import Hours
from deskhand.config.policy_fields import Amount, CurrencyLimits, Days, ReturnWindows
from deskhand.errors import SetupError, setting_fault
from deskhand.languages import LANGUAGES, Language
from deskhand.network.proxies import check_proxies
from deskhand.network.urls import WebUrl, has_valid_port, url_with

# The environment gives these their defaults, and a form in /staff overrides those.
GREETINGS = tuple(f"greeting_{language}" for language in LANGUAGES)
_LAUNCHER = ("widget_side", "widget_offset_x", "widget_offset_y", "widget_launcher")
BRAND = ("shop_name", "colour", *GREETINGS, "widget_origins", *_LAUNCHER)
AMOUNTS = ("refund_limit", "daily_limit", "return_fee", "standard_shipping", "keep_below")
POLICY = (
    "currency",
    "timezone",
    "refund_limit",
    "daily_limit",
    "return_days",
    "return_percent",
    "quality_days",
    "arrival_days",
    "excluded_products",
    "return_first",
    "return_instructions",
    "return_address",
    "return_deadline_days",
    "keep_below",
    "remedies",
    "credit_bonus",
    "adjustment_percent",
    "late_days",
    "return_fee",
    "refund_shipping",
    "standard_shipping",
    "extended_from",
    "extended_to",
    "extended_days",
    "extended_until",
    "final_sale",
    "return_windows",
    "photo_required",
    "currency_limits",
    "withdrawal",
    "review_late_returns",
)
FORM_ONLY = ("hours", "review_hours", "retention_days", "country", *_LAUNCHER)

if TYPE_CHECKING:
    _WithGreetings = BaseSettings
else:  # a field for each language that has a folder
    _WithGreetings = create_model(
        "WithGreetings",
        __base__=BaseSettings,
        **{name: (str, Field("", max_length=200)) for name in GREETINGS},
    )


@dataclass(frozen=True)
class ModelEndpoint:
    """The settings of the first endpoint or of the second, under the same names."""

    url: str | None
    key: SecretStr | None
    model: str | None
    api: ModelApi | None
    reasoning_effort: Effort | None
    extra_body: dict[str, Any]
    inline_reasoning: bool | None
    is_second: bool = False


class Settings(_WithGreetings):
    model_config = SettingsConfigDict(
        env_prefix="DESKHAND_", env_ignore_empty=True, hide_input_in_errors=True
    )

    shop_name: str = Field("Deskhand", min_length=1, max_length=60)
    colour: str = Field("#0f6b5c", pattern=r"^#[0-9a-fA-F]{6}$")
    widget_origins: Origins = Field((), max_length=50)
    widget_side: Literal["right", "left"] = "right"
    widget_offset_x: int = Field(20, ge=0, le=400)  # pixels from that side
    widget_offset_y: int = Field(20, ge=0, le=400)  # and from the bottom
    widget_launcher: Literal["shown", "hidden"] = "shown"

    country: Region | None = None  # other settings are suggested from it, and no rule reads it
    currency: Currency = "CNY"
    timezone: ZoneInfo = ZoneInfo("Asia/Shanghai")
    refund_limit: Decimal | None = Field(None, ge=0, lt=10**12)
    daily_limit: Decimal | None = Field(None, ge=0, lt=10**12)
    return_days: int = Field(7, ge=0, le=3650)
    return_percent: int = Field(95, ge=1, le=100)
    quality_days: int = Field(30, ge=0, le=3650)
    arrival_days: int = Field(3, ge=1, le=365)
    excluded_products: Names = Field((), max_length=500)
    return_first: bool = False
    return_instructions: str = Field("", max_length=500)
    return_address: str = Field("", max_length=500)
    return_deadline_days: int | None = Field(None, ge=1, le=365)
    keep_below: Decimal = Field(Decimal(0), ge=0, lt=10**12)
    remedies: Remedies = ("replacement",)
    credit_bonus: int = Field(0, ge=0, le=100)
    adjustment_percent: int = Field(20, ge=1, le=99)
    late_days: int = Field(7, ge=1, le=365)
    return_fee: Amount = Decimal(0)
    refund_shipping: Literal["never", "fault", "always"] = "always"
    standard_shipping: Amount | None = None
    extended_from: date | None = None
    extended_to: date | None = None
    extended_days: Days | None = None
    extended_until: date | None = None
    final_sale: Names = Field((), max_length=20_000)
    return_windows: ReturnWindows = Field({}, max_length=20_000)
    photo_required: bool = False
    review_late_returns: bool = False
    currency_limits: CurrencyLimits = Field({})
    withdrawal: bool = False

    person_topics: Names = Field((), max_length=500)  # that go to a person at once
    hours: Hours = Hours()
    review_hours: int = Field(4, ge=1, le=720)  # after which a review is flagged as overdue
    retention_days: int | None = Field(None, ge=1, le=36_500)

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

    phone_region: Region = "CN"

    smtp_url: SecretStr | None = None
    mail_from: str | None = None
    sms_webhook: WebUrl | None = None
    sms_secret: SecretStr | None = None

    openai_api_key: SecretStr | None = Field(None, alias="OPENAI_API_KEY")
    openai_base_url: WebUrl | None = Field(None, alias="OPENAI_BASE_URL")
    model: str | None = None
    model_api: ModelApi | None = None
    reasoning_effort: Effort | None = None
    extra_body: RequestFields = Field({})
    inline_reasoning: bool | None = None
    model_timeout: float = Field(30, gt=0, le=3600)
    second_base_url: WebUrl | None = None
    second_api_key: SecretStr | None = None
    second_model: str | None = None
    second_model_api: ModelApi | None = None
    second_reasoning_effort: Effort | None = None
    second_extra_body: RequestFields = Field({})
    second_inline_reasoning: bool | None = None
    model_calls: PositiveInt = 100
    quick_triage: bool = True
    conversation_tokens: PositiveInt = 1_000_000
    conversation_cost: PositiveFloat | None = None
    daily_tokens: PositiveInt | None = None
    daily_cost: PositiveFloat | None = None
    prices: dict[str, tuple[NonNegativeFloat, NonNegativeFloat]] = Field({})  # per million tokens in and out
    embedding_model: str | None = None
    embedding_url: WebUrl | None = None
    embedding_key: SecretStr | None = None
    local_embeddings: bool = False
    openai_tracing: bool = False
    agents: DirectoryPath | None = None
    scenarios: DirectoryPath | None = None
    second_opinion: bool = True
    burst_seconds: float = Field(0.6, ge=0, le=10)

    shopify_url: SecureUrl | None = None
    shopify_client_id: str | None = None
    shopify_client_secret: ServiceKey | None = None
    shopify_token: ServiceKey | None = None

    woocommerce_url: SecureUrl | None = None
    woocommerce_key: ServiceKey | None = None
    woocommerce_secret: ServiceKey | None = None

    backend_url: ServiceUrl | None = None
    backend_secret: SecretStr | None = None

    kuaidi100_url: SecureUrl = "https://poll.kuaidi100.com"
    kuaidi100_customer: str | None = None
    kuaidi100_key: ServiceKey | None = None

    track17_url: SecureUrl = "https://api.17track.net"
    track17_key: ServiceKey | None = None

    @classmethod
    def settings_customise_sources(  # type: ignore[override]
        cls, settings_cls: type[BaseSettings], init_settings: PydanticBaseSettingsSource, **_: object
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return (init_settings,)  # only `load_settings` reads the environment

    def has(self, service: Service) -> bool:
        return getattr(self, f"{service}_{FIELDS[service][0]}") is not None

    @property
    def shop(self) -> Service | None:
        return next(filter(self.has, SHOPS), None)

    @property
    def has_country(self) -> bool:
        """Whether anyone has said where the shop is, on the page or by the variable for its phone numbers."""
        return "phone_region" in self.model_fields_set

    def greeting(self, language: Language) -> str:
        return str(getattr(self, f"greeting_{language}"))

    @property
    def agent_folders(self) -> tuple[Path, ...]:
        return (folders.AGENTS, self.agents) if self.agents else (folders.AGENTS,)

    @property
    def has_llm(self) -> bool:
        return bool(self.openai_api_key or self.openai_base_url)

    @property
    def endpoints(self) -> list[ModelEndpoint]:
        """Those that are set, in the order that they are tried."""
        first = ModelEndpoint(
            self.openai_base_url,
            self.openai_api_key,
            self.model,
            self.model_api,
            self.reasoning_effort,
            self.extra_body,
            self.inline_reasoning,
        )
        second = ModelEndpoint(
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
        if self.embedding_model and not (self.embedding_url or self.has_llm or self.local_embeddings):
            raise ValueError(
                "DESKHAND_EMBEDDING_MODEL is set, so DESKHAND_EMBEDDING_URL or an LLM must be too, "
                "or DESKHAND_LOCAL_EMBEDDINGS"
            )
        if self.local_embeddings and self.embedding_url:
            raise ValueError("Set either DESKHAND_LOCAL_EMBEDDINGS or DESKHAND_EMBEDDING_URL, and not both")
        return self

    @model_validator(mode="after")
    def _senders_are_whole(self) -> Self:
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

    @model_validator(mode="after")
    def _amounts_fit_their_currency(self) -> Self:
        if self.currency in self.currency_limits:
            raise setting_fault(
                "own_currency", "DESKHAND_CURRENCY_LIMITS: ", currency=self.currency, field="currency_limits"
            )
        own = [(name, self.currency, getattr(self, name)) for name in AMOUNTS]
        others = [
            ("currency_limits", code, each) for code, both in self.currency_limits.items() for each in both
        ]
        for name, currency, amount in own + others:
            if amount and amount != round(amount, get_currency_precision(currency)):
                raise setting_fault("decimals", amount=str(amount), currency=currency, field=name)
        return self

    @model_validator(mode="after")
    def _longer_window_is_whole(self) -> Self:
        first, last, until = self.extended_from, self.extended_to, self.extended_until
        if not (first or last or until or self.extended_days):
            return self
        if not (first and last and (until or self.extended_days)):
            raise setting_fault(
                "extended_in_part", "DESKHAND_EXTENDED_FROM, _TO, _DAYS and _UNTIL: ", field="extended_from"
            )
        if not first <= last <= (until or last):
            raise setting_fault(
                "extended_order", "DESKHAND_EXTENDED_FROM, _TO and _UNTIL: ", field="extended_from"
            )
        return self

    @model_validator(mode="after")
    def _connections_are_whole(self) -> Self:
        for service in SERVICES:
            given = [field for field in FIELDS[service] if getattr(self, f"{service}_{field}")]
            if given and (lacking := missing(service, given)):
                prefix = f"DESKHAND_{service.upper()}_"
                names = " and ".join(prefix + field.upper() for field in lacking)
                raise ValueError(f"{prefix}{given[0].upper()} is set, so {names} must be too")
        if len(shops := [f"DESKHAND_{shop.upper()}_URL" for shop in SHOPS if self.has(shop)]) > 1:
            raise ValueError(f"{' and '.join(shops)} are set, and a desk serves one shop")
        return self


def load_settings() -> Settings:
    check_proxies()
    try:
        given = EnvSettingsSource(Settings)()
        return Settings(**{name: value for name, value in given.items() if name not in FORM_ONLY})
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
