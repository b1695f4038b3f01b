"""The endpoints in the order that they are tried, behind the cap on calls and the budget."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any, Self

from agents import Agent, RunConfig, Runner

from deskhand.assistant.guardrails.sentences import without_markup
from deskhand.assistant.models.base import NoLlm
from deskhand.assistant.models.budget import Budget
from deskhand.assistant.models.call import EndpointModel
from deskhand.assistant.models.endpoint import Endpoint, describe, may_be_billed
from deskhand.assistant.models.gate import Gate
from deskhand.assistant.models.reasoning import after_reasoning
from deskhand.config.settings import Settings

CHARACTERS_PER_TOKEN = 3


@dataclass(frozen=True)
class Answer:
    text: str
    model: str
    tokens: int
    cost: float | None


@dataclass(frozen=True)
class Llm:
    endpoints: tuple[Endpoint, ...]
    gate: Gate
    budget: Budget

    @classmethod
    def of(cls, settings: Settings, budget: Budget) -> Self | None:
        if not settings.has_llm:
            return None
        endpoints = tuple(Endpoint(settings, own) for own in settings.endpoints)
        return cls(endpoints, Gate(settings.model_calls), budget)

    async def to_try(self, conversation_id: str | None) -> AsyncIterator[Endpoint]:
        if await self.budget.is_spent(conversation_id):
            raise NoLlm("budget")
        for endpoint in self.endpoints:
            if endpoint.breaker.allows():
                yield endpoint

    async def ask(
        self, agent: Agent[Any], text: str, conversation_id: str | None = None, max_turns: int = 1
    ) -> Answer:
        """For work outside a customer's turn. `agent.model` is a model's name, or None for the default."""
        failure = NoLlm("resting")
        async for endpoint in self.to_try(conversation_id):
            name = endpoint.model_name(agent.model if isinstance(agent.model, str) else None)
            config = RunConfig(
                model=EndpointModel(endpoint, name),
                tracing_disabled=True,
                tool_not_found_behavior="return_error_to_model",
            )
            async with self.gate.entered("desk"):
                run = Runner.run_streamed(agent, text, max_turns=max_turns, run_config=config)
                try:
                    async for _ in run.stream_events():
                        pass
                except Exception as error:  # an endpoint can send anything, and its parsers raise anything
                    failure = NoLlm("failed", describe(error))
                    if may_be_billed(error):
                        await self.spend_by_size(conversation_id, endpoint, name, len(text), 0)
                    continue
            endpoint.breaker.succeeded()
            usage, output = run.context_wrapper.usage, str(run.final_output or "")
            tokens = usage.total_tokens or len(text + output) // CHARACTERS_PER_TOKEN
            cost = endpoint.cost(name, usage.input_tokens, usage.output_tokens)
            await self.budget.spend(conversation_id, tokens, cost)
            if answer := without_markup(after_reasoning(output)).strip():
                return Answer(answer, name, tokens, cost)
            failure = NoLlm("failed", "The reply was empty.")
        raise failure

    async def spend_by_size(
        self, conversation_id: str | None, endpoint: Endpoint, model: str, sent: int, received: int
    ) -> None:
        """From characters, where the endpoint gave no usage."""
        tokens = sent // CHARACTERS_PER_TOKEN, received // CHARACTERS_PER_TOKEN
        await self.budget.spend(conversation_id, sum(tokens), endpoint.cost(model, *tokens))

    async def close(self) -> None:
        for endpoint in self.endpoints:
            await endpoint.close()
