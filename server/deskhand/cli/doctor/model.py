"""The model endpoints."""

from collections.abc import AsyncIterator

import openai
from agents import Agent, RunConfig, Runner, function_tool

from deskhand.assistant.models.base import CutShort
from deskhand.assistant.models.endpoint import Endpoint, is_unreachable
from deskhand.assistant.models.limiter import Limiter
from deskhand.assistant.models.llm import Llm, LlmModel
from deskhand.cli.doctor.finding import Finding
from deskhand.config.settings import ModelEndpoint, Settings
from deskhand.network.clients import OPENAI_URL
from deskhand.network.proxies import proxy_for

_OF_FIRST = {"BASE_URL": "OPENAI_BASE_URL", "API_KEY": "OPENAI_API_KEY"}


async def check_model(settings: Settings, names: set[str | None]) -> AsyncIterator[Finding]:
    """`names` are the agents' models, with None for the default one."""
    if not settings.has_llm:
        yield Finding("Model", "note", "The built-in model answers.", "For an LLM, set OPENAI_API_KEY.")
    for own in settings.endpoints:
        endpoint = Endpoint(settings, own)
        try:
            for name in sorted({endpoint.model(name).name for name in names}):
                yield await _check(endpoint, own, name)
        finally:
            await endpoint.close()


async def _check(endpoint: Endpoint, own: ModelEndpoint, name: str) -> Finding:
    where = "Second endpoint: " if own.is_second else ""
    model = LlmModel(Llm((endpoint,), Limiter(1)), wanted=name)  # this endpoint alone, so that none stands in
    try:
        has_called = await _try_tool_call(model)
    except Exception as error:  # an endpoint can send anything, and its parsers can raise anything
        text, fix = _explain(model.calls[-1].error or error, own, name)
        return Finding("Model", "fault", where + text, fix)
    if not has_called:
        fix = "Turn tool calling on (vLLM: --enable-auto-tool-choice; llama.cpp: --jinja)."
        return Finding("Model", "fault", f"{where}{name} answers, but did not call a tool.", fix)
    if endpoint.model(name).inline.expected and not own.inline_reasoning:
        fix = f"Set {_variable(own, 'INLINE_REASONING')}=true, or turn the server's reasoning parser on."
        return Finding("Model", "note", f"{where}{name} calls tools, and reasons in its replies' text.", fix)
    return Finding("Model", "ok", f"{where}{name} calls tools.")


async def _try_tool_call(model: LlmModel) -> bool:
    asked_for: list[str] = []

    @function_tool(strict_mode=False)
    def look_up_order(order_id: str) -> str:
        """Look up an order by its number."""
        asked_for.append(order_id)
        return "shipped"

    agent = Agent[None](
        "doctor",
        instructions="Use your tool to answer.",
        tools=[look_up_order],
        tool_use_behavior="stop_on_first_tool",
    )
    config = RunConfig(model=model, tracing_disabled=True)
    async for _ in Runner.run_streamed(agent, "Look up order 1001.", run_config=config).stream_events():
        pass
    return bool(asked_for)


def _variable(own: ModelEndpoint, name: str) -> str:
    return f"DESKHAND_SECOND_{name}" if own.is_second else _OF_FIRST.get(name, f"DESKHAND_{name}")


def _explain(error: Exception, own: ModelEndpoint, name: str) -> tuple[str, str]:
    url, key, model, api, effort, extra = (
        _variable(own, each)
        for each in ("BASE_URL", "API_KEY", "MODEL", "MODEL_API", "REASONING_EFFORT", "EXTRA_BODY")
    )
    if is_unreachable(error):
        by_proxy = " It is reached through a proxy: check that too, or add its host to NO_PROXY."
        fix = f"Check {url}, and that the server runs."
        return "The endpoint cannot be reached.", fix + by_proxy * bool(proxy_for(own.url or OPENAI_URL))
    failed = f"{name} failed: {str(error)[:200]}"
    match error:
        case openai.AuthenticationError() | openai.PermissionDeniedError():
            return "The key was refused.", f"Check {key}, and that it is this endpoint's."
        case openai.NotFoundError():
            return f"{name} was not found.", f"Check {model} and {api}, and that {url} ends as in /v1."
        case openai.RateLimitError():
            return "The provider is limiting this key.", "Check its quota and billing."
        case TimeoutError() | openai.APITimeoutError():
            return f"{name} took too long.", "Raise DESKHAND_MODEL_TIMEOUT, or choose a faster model."
        case CutShort():
            return failed, f"Try again, and check any limit on tokens in {extra} or on the server."
        case openai.APIStatusError() if "effort" in str(error):
            fix = f"Change {effort}: with tools, some models take only `none`, unless {api}=responses."
            return failed, fix
        case openai.BadRequestError() | openai.UnprocessableEntityError() if own.extra_body:
            return failed, f"Check that it knows the fields in {extra}, and supports tools and streaming."
    return failed, f"Check that it supports tools and streaming, and {api}."
