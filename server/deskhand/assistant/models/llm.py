"""The one way to an LLM: its endpoints in order, behind their breakers, the cap on calls and the budget."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from agents import Agent, ModelBehaviorError, ModelRefusalError, ModelSettings, RunConfig, Runner
from agents.items import TResponseStreamEvent

from deskhand.assistant.burst import INTERRUPTIONS
from deskhand.assistant.guardrails.markup import without_markup
from deskhand.assistant.models.base import EndpointFailed, NoLlm, StreamingModel
from deskhand.assistant.models.budget import Budget
from deskhand.assistant.models.call import Call, Listener
from deskhand.assistant.models.endpoint import Endpoint, describe, may_be_billed
from deskhand.assistant.models.limiter import Limiter
from deskhand.assistant.models.reasoning import after_reasoning
from deskhand.config.settings import Settings

logger = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True)
class Answer:
    text: str
    model: str
    tokens: int
    cost: float | None


@dataclass(frozen=True)
class Llm:
    """What a process's model calls share."""

    endpoints: tuple[Endpoint, ...]
    limiter: Limiter
    budget: Budget | None = None  # `doctor` has no store to count in

    @classmethod
    def of(cls, settings: Settings, budget: Budget) -> Self | None:
        if not settings.has_llm:
            return None
        endpoints = tuple(Endpoint(settings, own) for own in settings.endpoints)
        return cls(endpoints, Limiter(settings.model_calls), budget)

    async def ask(
        self, agent: Agent[Any], text: str, conversation_id: str | None = None, max_turns: int = 1
    ) -> Answer:
        """For work outside a customer's turn. `agent.model` is a model's name, or None for the default."""
        model = LlmModel(self, conversation_id, wanted=agent.model if isinstance(agent.model, str) else None)
        config = RunConfig(
            model=model, tracing_disabled=True, tool_not_found_behavior="return_error_to_model"
        )

        async def attempt() -> str:
            run = Runner.run_streamed(agent, text, max_turns=max_turns, run_config=config)
            try:
                async for _ in run.stream_events():
                    pass
            except (NoLlm, *INTERRUPTIONS):
                raise
            except Exception as error:  # such as too many turns
                raise EndpointFailed(describe(error)) from error
            if answer := without_markup(after_reasoning(str(run.final_output or ""))).strip():
                return answer
            raise EndpointFailed("The reply was empty.")

        answer = await model.on_each_endpoint(attempt)
        tokens = sum(sum(call.tokens) for call in model.calls)
        costs = [call.cost for call in model.calls if call.cost is not None]
        cost = sum(costs) if len(costs) == len(model.calls) else None  # a part would pass for the whole
        return Answer(answer, model.calls[-1].model.name, tokens, cost)

    async def close(self) -> None:
        for endpoint in self.endpoints:
            await endpoint.close()


@dataclass(frozen=True)
class Waiting:
    """The customer who waits for a reply."""

    who: str
    listener: Listener
    tell_of_wait: Callable[[], Awaitable[None]]


class LlmModel(StreamingModel):
    """The SDK's `Model` for one piece of work. The SDK gets only each finished response."""

    def __init__(
        self,
        llm: Llm,
        conversation_id: str | None = None,
        customer: Waiting | None = None,
        wanted: str | None = None,
    ) -> None:
        self._llm = llm
        self._conversation_id = conversation_id
        self._customer = customer
        self._endpoint = llm.endpoints[0]
        self.wanted = wanted  # the agent's own model, if it names one
        self.calls: list[Call] = []  # to the current endpoint

    async def on_each_endpoint(self, work: Callable[[], Awaitable[T]]) -> T:
        """Until one gets through it. Each starts afresh, since one model may refuse another's tool calls."""
        if self._llm.budget and await self._llm.budget.is_spent(self._conversation_id):
            raise NoLlm("budget")
        failure = NoLlm("resting")
        for endpoint in self._llm.endpoints:
            if endpoint.breaker.allows():
                self._endpoint, self.calls = endpoint, []
                try:
                    return await work()
                except (EndpointFailed, ModelBehaviorError, ModelRefusalError) as error:
                    logger.warning("%s failed: %s", endpoint.default_model, error)
                    failure = NoLlm("failed", str(error))
        raise failure

    async def stream_response(
        self,
        system_instructions: str | None,
        input: Any,
        model_settings: ModelSettings,
        *args: Any,
        **kwargs: Any,
    ) -> AsyncIterator[TResponseStreamEvent]:
        """`model_settings` is passed over: the SDK chose it without knowing the endpoint or the model."""
        endpoint, customer, goes_on = self._endpoint, self._customer, bool(self.calls)
        call = Call(endpoint.model(self.wanted), system_instructions, input)
        self.calls.append(call)
        on_wait = customer.tell_of_wait if customer and not goes_on else None
        async with self._llm.limiter.slot(
            customer.who if customer else "desk", goes_on=goes_on, on_wait=on_wait
        ):
            try:
                completed = await call.make(customer.listener if customer else None, *args, **kwargs)
            except INTERRUPTIONS:
                raise
            except Exception as error:  # an endpoint can send anything, and its parsers can raise anything
                call.error = error
                if customer:  # a long report that times out says nothing of the next customer's turn
                    endpoint.note_failure(error)
                if may_be_billed(error):
                    await self._pay_for(call)
                raise EndpointFailed(describe(error)) from error
        endpoint.breaker.succeeded()
        await self._pay_for(call)
        yield completed

    async def _pay_for(self, call: Call) -> None:
        if self._llm.budget:
            await self._llm.budget.spend(self._conversation_id, sum(call.tokens), call.cost)
