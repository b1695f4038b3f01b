"""One turn: from the messages in a conversation's inbox to a checked reply and an outcome."""

import logging
import secrets
from collections.abc import Awaitable, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from agents import (
    Agent,
    InputGuardrail,
    InputGuardrailTripwireTriggered,
    MaxTurnsExceeded,
    Model,
    ModelBehaviorError,
    ModelRefusalError,
    RunConfig,
    Runner,
    ToolExecutionConfig,
    UserError,
)
from redis.exceptions import RedisError

from deskhand.actions.policy import Policy
from deskhand.assistant.briefing import Briefing
from deskhand.assistant.builtin.intents import Classifier
from deskhand.assistant.builtin.model import BuiltInModel
from deskhand.assistant.builtin.triage import QuickTriage, sure_reading
from deskhand.assistant.burst import Burst, Superseded
from deskhand.assistant.consent import Consent
from deskhand.assistant.context import Actions, Case, Services, Turn
from deskhand.assistant.evidence import Evidence
from deskhand.assistant.guardrails.claims import Miss
from deskhand.assistant.guardrails.sdk import input_screen
from deskhand.assistant.history import History, recall
from deskhand.assistant.models.base import EndpointFailed, NoLlm
from deskhand.assistant.models.endpoint import Endpoint
from deskhand.assistant.models.llm import Llm
from deskhand.assistant.models.watched import TurnModel, Watched, WatchedLlm
from deskhand.assistant.reply import Reply
from deskhand.assistant.roster import FIRST_AGENT
from deskhand.assistant.summary import Summariser
from deskhand.assistant.trace import Stuck, Trace
from deskhand.assistant.versions import Versions
from deskhand.config import logs
from deskhand.config.settings import Settings
from deskhand.conversations.events import ArticleCited, Event, FellBack, TurnEnded, TurnStarted
from deskhand.conversations.lease import MOST_ATTEMPTS, Inbox, Lease, LeaseLost
from deskhand.conversations.log import Conversations
from deskhand.languages import language_of, spell_moment
from deskhand.pacing import give_way

logger = logging.getLogger(__name__)

_REWRITE = """

Your first reply was withheld: its {kind} “{text}” is in no record. Write the whole reply again, stating
only what the records say. You have no tools now, and nothing has been done beyond these results:
{results}"""
# Each run takes a copy, since making one evaluates the class's type hints anew.
_RUN_CONFIG = RunConfig(
    workflow_name="Deskhand",
    tool_execution=ToolExecutionConfig(max_function_tool_concurrency=1),
    tool_not_found_behavior="return_error_to_model",
    tool_name_collision_policy="error",
)


@dataclass(frozen=True)
class Assistant:
    conversations: Conversations
    services: Services
    versions: Versions
    team: dict[str, Agent[Turn]]
    classifier: Classifier
    llm: Llm | None
    summariser: Summariser | None
    settings: Settings

    async def take_turn(self, lease: Lease) -> None:
        inbox = await lease.inbox()
        if not inbox.messages:
            return
        await give_way(max((message.text for message in inbox.messages), key=len))
        burst = Burst(lease, inbox, self.settings.burst_seconds)
        if self.llm is None:  # the built-in model is instant, so a head start gains nothing
            try:
                await burst.settle()
            except Superseded:
                return
        log = await self.conversations.events(lease.conversation_id, inbox.recall_after)
        history = await self._recall(lease, inbox, burst, log)
        version = (
            await self.versions.assign(lease.conversation_id) if inbox.version is None else inbox.version
        )
        roster = await self.versions.roster(version)
        turn = await self._new_turn(lease, burst, history, log)
        reply = Reply(turn)
        trace = Trace(lease, turn.id, history.agent if history.agent in roster.agents else FIRST_AGENT)
        started = TurnStarted(
            turn=turn.id,
            agent=trace.agent,
            messages=tuple(message.id for message in burst.messages),
            customer_id=burst.customer and burst.customer.id,
            language=turn.language,
            built_in=self.llm is None,
            version=version,
        )
        await lease.append(started)
        logs.TURN.set(turn.id)

        async def answer() -> None:
            if lease.attempt > MOST_ATTEMPTS:
                raise RuntimeError(f"{MOST_ATTEMPTS} workers broke off on this message.")
            await turn.case.read()
            await give_way(burst.text)
            consent = Consent(turn, reply, burst, history, log, self.services.proposals, self.classifier)
            if not await consent.take_answer():
                await give_way(burst.text)
                briefing = Briefing(roster, turn, history, burst.text)
                run = _AgentRun(self, turn, briefing, burst, trace, reply, [input_screen(lease, burst.text)])
                try:
                    await run.with_llm()
                except NoLlm as error:
                    if self.llm:
                        await run.start_over()
                        await lease.append(FellBack(turn=turn.id, cause=error.cause, error=error.detail))
                    await run.with_built_in(consent, history.last_turn.memo if history.last_turn else None)
            await self._close(turn, reply)
            await consent.close()

        result, error = turn.result, None
        try:
            error = await self._or_apologise(answer(), turn, reply)
        except Superseded:
            result.outcome = "superseded"
        ended = TurnEnded(
            turn=turn.id,
            agent=trace.agent,
            outcome=result.outcome,
            asked=next(iter(result.to_confirm)) if len(result.to_confirm) == 1 else None,
            orders=tuple(turn.case.in_play),
            memo=result.memo,
            error=error,
        )
        await lease.end_turn(ended, answered=0 if result.outcome == "superseded" else len(burst.messages))
        logger.info("The turn ended with %s as %s", trace.agent, result.outcome)

    async def _recall(self, lease: Lease, inbox: Inbox, burst: Burst, log: Sequence[Event]) -> History:
        verified = burst.customer is not None
        history = recall(log, verified=verified, after=inbox.recall_after, has_owner=inbox.has_owner)
        if history.cut and verified == inbox.has_owner:  # a guest cannot push the owner's history out
            await lease.recall_only_after(history.begins_after)
            if self.summariser:
                await self.summariser.start(
                    lease.conversation_id, inbox.recall_after, history.begins_after, verified
                )
        return history

    async def _new_turn(self, lease: Lease, burst: Burst, history: History, log: Sequence[Event]) -> Turn:
        services, turn_id = self.services, secrets.token_hex(6)
        spoken = next((e.language for e in reversed(log) if isinstance(e, TurnStarted)), None)
        policy = Policy.of(await services.config.current())
        today, in_play = policy.day(datetime.now(UTC)), list(dict.fromkeys(history.orders))
        return Turn(
            id=turn_id,
            language=language_of(burst.text) or spoken or burst.messages[-1].language,
            case=Case(services, burst.customer, lease.conversation_id, policy, today, in_play),
            actions=Actions(services, lease, burst, turn_id),
            catalogue=services.shops.catalogue,
            articles=services.articles,
            show=burst.show,
            evidence=Evidence(today),
        )

    async def _close(self, turn: Turn, reply: Reply) -> None:
        """Code has the last word: the source of an answer, or why there is none."""
        found = turn.result.articles
        cited = [hit for hit in found if hit.title.casefold() in reply.text.casefold()] or found[:1]
        for article_id, title in {hit.article_id: hit.title for hit in cited}.items():
            await turn.show(ArticleCited(turn=turn.id, article_id=article_id, title=title))
        if turn.result.outcome == "escalated":
            await self._tell_of_wait(turn, reply)
        elif turn.result.outcome == "declined":
            await reply.say("declined")

    async def _or_apologise(self, answer: Awaitable[None], turn: Turn, reply: Reply) -> str | None:
        """What went wrong, if anything did."""
        try:
            await answer
        except InputGuardrailTripwireTriggered:
            turn.result.outcome = "blocked"
            turn.result.to_confirm.clear()
            await reply.say("blocked")
        except (Superseded, LeaseLost, RedisError):
            raise
        except Exception as error:
            stuck = isinstance(error, Stuck)
            turn.result.to_confirm.clear()
            await reply.reset()
            await turn.escalate("loop" if stuck else "failure")
            await reply.say("apology")
            await self._tell_of_wait(turn, reply)
            if not stuck:
                logger.exception("A turn failed")
                turn.result.outcome = "failed"
            return str(error)
        return None

    async def _tell_of_wait(self, turn: Turn, reply: Reply) -> None:
        if back_at := await self.services.config.back_at():
            await reply.say(
                "away", when=spell_moment(back_at.astimezone(turn.case.policy.zone), turn.language)
            )
        else:
            await reply.say("escalated")


@dataclass
class _AgentRun:
    """The part of a turn that the SDK runs."""

    assistant: Assistant
    turn: Turn
    briefing: Briefing
    burst: Burst
    trace: Trace
    reply: Reply
    guardrails: list[InputGuardrail[Turn]]

    async def with_llm(self) -> None:
        failure = NoLlm("resting")
        if llm := self.assistant.llm:
            async for endpoint in llm.to_try(self.turn.case.conversation_id):
                await self.start_over()
                try:
                    return await self._with_endpoint(llm, endpoint)
                except (EndpointFailed, ModelBehaviorError, ModelRefusalError) as error:
                    logger.warning("%s failed: %s", endpoint.default_model, error)
                    failure = NoLlm("failed", str(error))
        raise failure

    async def with_built_in(self, consent: Consent, memo: dict[str, Any] | None) -> None:
        texts = [message.text for message in self.burst.messages]
        model = BuiltInModel(
            self.assistant.classifier, self.turn, consent, texts, memo, lambda: self.trace.agent
        )
        await self._run(
            self.assistant.team[self.trace.agent], Watched(self.trace, self.reply, self.burst, model)
        )
        if await self.reply.conclude():  # it would only write the same again
            await self._withhold()

    async def start_over(self) -> None:
        await self.reply.reset()
        self.trace.start_over()

    async def _with_endpoint(self, llm: Llm, endpoint: Endpoint) -> None:
        trace, roster = self.trace, self.briefing.roster

        def choose() -> Model:
            is_first = trace.agent == FIRST_AGENT and not (trace.handoffs or trace.model_calls)
            if is_first and self.assistant.settings.quick_triage:
                reading = sure_reading(self.assistant.classifier, self.burst.text)
                if reading and reading.agent in roster.handoffs_of(FIRST_AGENT):
                    return QuickTriage(reading, self.turn.language)
            return WatchedLlm(
                trace, self.reply, self.burst, roster, self.turn.case.conversation_id, llm, endpoint
            )

        model = TurnModel(choose)
        await self._run(self.assistant.team[trace.agent], model)
        if miss := await self.reply.conclude():
            await self._write_again(miss, model)
        if not self.reply.text and self.turn.result.outcome == "answered":
            raise EndpointFailed("The reply was empty.")

    async def _write_again(self, miss: Miss, model: Model) -> None:
        await self.reply.reset()
        if self.turn.result.outcome != "answered":
            return
        results = "\n".join(self.trace.tool_results) or "none"
        correction = _REWRITE.format(kind=miss.kind, text=miss.text, results=results)
        try:
            await self._run(Agent(self.trace.agent, instructions=correction), model, max_turns=1)
        except (MaxTurnsExceeded, Stuck):
            await self.reply.reset()
        if await self.reply.conclude() or not self.reply.text:
            await self._withhold()

    async def _withhold(self) -> None:
        await self.reply.reset()
        await self.reply.say("see_card" if self.turn.result.to_confirm else "withheld")

    async def _run(self, agent: Agent[Turn], model: Model, max_turns: int | None = None) -> None:
        config = copy(_RUN_CONFIG)
        config.model = model
        config.call_model_input_filter = self.briefing.instruct
        config.input_guardrails, self.guardrails = self.guardrails, []  # one verdict holds for the turn
        config.tracing_disabled = not self.assistant.settings.openai_tracing
        run = Runner.run_streamed(agent, self.briefing.input, self.turn, max_turns, self.trace, config)
        try:
            async for _ in run.stream_events():
                pass  # text and trace are logged where they arise, which keeps them in order
        except UserError as error:
            # The SDK wraps whatever a tool or its hooks raise. These mean "start again", and not "failed".
            if isinstance(error.__cause__, Superseded | LeaseLost | RedisError):
                raise error.__cause__ from None
            raise
