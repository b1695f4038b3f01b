"""OpenAI, and endpoints that are compatible with it more or less."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import httpx2
from agents import AgentsException, Model, ModelSettings, OpenAIResponsesModel
from agents.models import get_default_model, get_default_model_settings
from aiohttp import ClientConnectionError, ClientHttpProxyError, SocketTimeoutError
from openai import OpenAIError
from openai.types.shared import Reasoning
from socksio import SOCKSError

from deskhand.assistant.models.base import CutShort, EndpointFailed
from deskhand.assistant.models.compatible import compatible_model
from deskhand.assistant.models.reasoning import InlineReasoning
from deskhand.config.settings import ModelEndpoint, Settings
from deskhand.network.clients import openai_client

FAILURES_IN_A_ROW = 3
REST_SECONDS = 15

# What was asked can bring these about, so they say nothing of the next customer's request.
_OWN_STATUSES = (400, 404, 413, 422)
_OWN_CUTS = ("content_filter", "sensitive", "length", "max_output_tokens", "model_context_window_exceeded")
_UNREACHED = (ClientConnectionError, ClientHttpProxyError, httpx2.ConnectError, httpx2.ProxyError, SOCKSError)


@dataclass(frozen=True)
class EndpointModel:
    """One of an endpoint's models, and how to call it."""

    name: str
    sdk_model: Model
    settings: ModelSettings
    inline: InlineReasoning
    timeout: float
    price: tuple[float, float] | None  # of a million tokens, sent and received


class Breaker:
    """A circuit breaker, so that in an outage customers do not each wait for the endpoint's time-out."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._failures = 0
        self._next_try = 0.0

    def allows(self) -> bool:
        """While it is open, one caller in each period of rest may try."""
        if self._failures < FAILURES_IN_A_ROW:
            return True
        if self._clock() < self._next_try:
            return False
        self._next_try = self._clock() + REST_SECONDS
        return True

    def succeeded(self) -> None:
        self._failures = 0

    def failed(self) -> None:
        self._failures += 1
        self._next_try = self._clock() + REST_SECONDS


class Endpoint:
    def __init__(self, settings: Settings, own: ModelEndpoint) -> None:
        self.default_model = own.model or get_default_model()
        self.breaker = Breaker()
        self._own = own
        self._settings = settings
        self._chat = (own.api or ("chat" if own.url else "responses")) == "chat"
        self._client = openai_client(own.url, own.key, settings.model_timeout)
        self._is_openai = self._client.base_url.host == "api.openai.com"
        self._models: dict[str, EndpointModel] = {}

    def model(self, wanted: str | None) -> EndpointModel:
        """An agent's own model is one of the first endpoint's."""
        name = wanted if wanted and not self._own.is_second else self.default_model
        if name not in self._models:
            declared = self._own.inline_reasoning
            inline = InlineReasoning(False if declared is None and self._is_openai else declared)
            sdk_model = (
                compatible_model(name, self._client, inline)
                if self._chat
                else OpenAIResponsesModel(name, self._client)
            )
            timeout, price = self._settings.model_timeout, self._settings.prices.get(name)
            self._models[name] = EndpointModel(
                name, sdk_model, self._settings_for(name), inline, timeout, price
            )
        return self._models[name]

    def note_failure(self, error: Exception) -> None:
        is_own = isinstance(error, CutShort) and error.reason.startswith(_OWN_CUTS)
        if not is_own and getattr(error, "status_code", None) not in _OWN_STATUSES:
            self.breaker.failed()

    async def close(self) -> None:
        await self._client.close()

    def _settings_for(self, name: str) -> ModelSettings:
        # The SDK knows which effort suits each of OpenAI's models, but not under a gateway's "openai/".
        usual = get_default_model_settings(name.rpartition("/")[2].lower())
        effort = self._own.reasoning_effort or (usual.reasoning and usual.reasoning.effort)
        extra: dict[str, Any] = dict(self._own.extra_body)
        if effort and not self._chat and isinstance(extra.get("reasoning"), dict):
            extra["reasoning"] = {"effort": effort} | extra["reasoning"]  # or it would replace the effort
        return ModelSettings(
            reasoning=Reasoning(effort=effort) if effort else None,
            verbosity=usual.verbosity if self._is_openai or not self._chat else None,
            # OpenAI stores requests unless told not to; other endpoints may refuse the field.
            store=False if self._is_openai or not self._chat else None,
            include_usage=True,
            extra_body=extra or None,
        )


def is_unreachable(error: BaseException | None) -> bool:
    """The client's own errors do not tell: it calls a refusal, or a hang-up before any answer, a time-out."""
    while error and not isinstance(error, _UNREACHED):
        error = error.__cause__
    return error is not None and not isinstance(error, SocketTimeoutError)


def may_be_billed(error: Exception) -> bool:
    """A call that broke off reports no usage, and may have been the dearest."""
    return not hasattr(error, "status_code") and not is_unreachable(error)


def describe(error: Exception) -> str:
    if is_unreachable(error):
        return "The endpoint cannot be reached."
    if isinstance(error, TimeoutError):
        return "The model took too long."
    if status := getattr(error, "status_code", None):
        # Providers quote part of the key when they refuse it.
        return f"HTTP {status}" if status in (401, 403) else f"HTTP {status}: {str(error)[:300]}"
    known = isinstance(error, EndpointFailed | AgentsException | OpenAIError)
    return str(error)[:300] if known else repr(error)[:300]
