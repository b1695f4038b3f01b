"""The model endpoints."""

import asyncio
from collections.abc import AsyncIterator

import openai
from agents import Agent, RunConfig, Runner, function_tool

from deskhand.assistant.models.endpoint import Endpoint, is_unreachable
from deskhand.doctor import Finding
from deskhand.settings import Settings


async def check_model(settings: Settings, names: set[str | None]) -> AsyncIterator[Finding]:
    """`names` are the agents' models, with None for the default one."""
    if not settings.has_llm:
        yield Finding("Model", "note", "The built-in model answers.", "For an LLM, set OPENAI_API_KEY.")
        return
    endpoint = Endpoint(settings)
    for name in sorted({name or endpoint.default_model for name in names}):
        yield await _try_tool_call(endpoint, name)
    await endpoint.close()


async def _try_tool_call(endpoint: Endpoint, name: str) -> Finding:
    asked_for: list[str] = []

    @function_tool(strict_mode=False)
    def look_up_order(order_id: str) -> str:
        """Look up an order by its number."""
        asked_for.append(order_id)
        return "shipped"

    agent = Agent[None](
        "doctor",
        instructions="Use your tool to answer.",
        model=endpoint.model(name),
        tools=[look_up_order],
        tool_use_behavior="stop_on_first_tool",
    )
    config = RunConfig(model_settings=endpoint.settings, tracing_disabled=True)
    try:
        async with asyncio.timeout(endpoint.timeout):
            async for _ in Runner.run_streamed(
                agent, "Look up order 1001.", run_config=config
            ).stream_events():
                pass
    except Exception as error:  # an endpoint can send anything, and its parsers can raise anything
        return Finding("Model", "fault", *_explain(error, name))
    if not asked_for:
        mend = "Turn tool calling on (vLLM: --enable-auto-tool-choice; llama.cpp: --jinja)."
        return Finding("Model", "fault", f"{name} answers, but did not call a tool.", mend)
    return Finding("Model", "ok", f"{name} calls tools.")


def _explain(error: Exception, name: str) -> tuple[str, str]:
    if is_unreachable(error):
        return "The endpoint cannot be reached.", "Check OPENAI_BASE_URL, and that the server runs."
    match error:
        case openai.AuthenticationError() | openai.PermissionDeniedError():
            return "The key was refused.", "Check OPENAI_API_KEY, and that it is this endpoint's."
        case openai.NotFoundError():
            return f"{name} was not found.", "Check DESKHAND_MODEL, and that OPENAI_BASE_URL ends as in /v1."
        case openai.RateLimitError():
            return "The provider is limiting this key.", "Check its quota and billing."
        case TimeoutError() | openai.APITimeoutError():
            return f"{name} took too long.", "Raise DESKHAND_MODEL_TIMEOUT, or choose a faster model."
    return (
        f"{name} failed: {str(error)[:200]}",
        "Check that it supports tools and streaming, and DESKHAND_MODEL_API.",
    )
