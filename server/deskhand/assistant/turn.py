"""One turn: from the messages in a conversation's inbox to a checked reply and an outcome."""

import logging
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

from agents import (
    Agent,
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
from deskhand.assistant.builtin.intents import Classifier
from deskhand.assistant.builtin.model import BuiltInModel
from deskhand.assistant.builtin.triage import QuickTriage, sure_reading
from deskhand.assistant.burst import Burst, Superseded
from deskhand.assistant.consent import Consent
from deskhand.assistant.context import Services, Turn
from deskhand.assistant.guardrails.claims import Miss
from deskhand.assistant.guardrails.sdk import screen_input
from deskhand.assistant.history import History, recall
from deskhand.assistant.models.base import EndpointFailed, NoLlm
from deskhand.assistant.models.endpoint import Endpoint
from deskhand.assistant.models.llm import Llm
from deskhand.assistant.models.watched import Stuck, TurnModel, Watched, WatchedLlm
from deskhand.assistant.roster import FIRST_AGENT
from deskhand.assistant.summary import Summariser
from deskhand.assistant.team import ToolTrace, instructions
from deskhand.assistant.versions import Versions
from deskhand.config import logs
from deskhand.config.settings import Settings
from deskhand.conversations.events import ArticleCited, Event, FellBack, TurnEnded, TurnStarted
from deskhand.conversations.lease import MOST_ATTEMPTS, Inbox, Lease, LeaseLost
from deskhand.conversations.log import Conversations
from deskhand.languages import language_of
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
        turn = await self._start(lease, inbox, burst, log)

        logs.TURN.set(turn.id)
        error: str | None = None
        try:
            error = await self._answer_or_apologise(turn, log)
        except Superseded:
            turn.outcome = "superseded"
        ended = TurnEnded(
            turn=turn.id,
            agent=turn.agent,
            outcome=turn.outcome,
            asked=next(iter(turn.to_confirm)) if len(turn.to_confirm) == 1 else None,
            orders=tuple(turn.in_play),
            memo=turn.memo,
            error=error,
        )
        await lease.end_turn(ended, answered=0 if turn.outcome == "superseded" else len(burst.messages))
        logger.info("The turn ended with %s as %s", turn.agent, turn.outcome)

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

    async def _start(self, lease: Lease, inbox: Inbox, burst: Burst, log: Sequence[Event]) -> Turn:
        history = await self._recall(lease, inbox, burst, log)
        version = (
            await self.versions.assign(lease.conversation_id) if inbox.version is None else inbox.version
        )
        spoken = next((e.language for e in reversed(log) if isinstance(e, TurnStarted)), None)
        language = language_of(burst.text) or spoken or burst.messages[-1].language
        policy = Policy.of(await self.services.config.current())
        turn = Turn(
            replace(self.services, policy=policy),
            await self.versions.roster(version),
            lease,
            burst,
            history,
            language,
        )
        started = TurnStarted(
            turn=turn.id,
            agent=turn.agent,
            messages=tuple(message.id for message in burst.messages),
            customer_id=burst.customer and burst.customer.id,
            language=language,
            built_in=self.llm is None,
            version=version,
        )
        await turn.log(started)
        return turn

    async def _answer_or_apologise(self, turn: Turn, log: Sequence[Event]) -> str | None:
        """What went wrong, if anything did."""
        try:
            if turn.lease.attempt > MOST_ATTEMPTS:
                raise RuntimeError(f"{MOST_ATTEMPTS} workers broke off on this message.")
            await turn.open_case()
            consent = Consent(turn, log, self.classifier)
            if not await consent.take_answer():
                await self._run_agents(turn, consent)
            await self._close(turn, consent)
        except InputGuardrailTripwireTriggered:
            turn.outcome = "blocked"
            turn.to_confirm.clear()
            await turn.say("blocked")
        except (Superseded, LeaseLost, RedisError):
            raise
        except Exception as error:
            stuck = isinstance(error, Stuck)
            turn.to_confirm.clear()
            await turn.reply.reset()
            await turn.escalate("loop" if stuck else "failure")
            await turn.say("apology")
            await turn.tell_of_wait()
            if not stuck:
                logger.exception("A turn failed")
                turn.outcome = "failed"
            return str(error)
        return None

    async def _run_agents(self, turn: Turn, consent: Consent) -> None:
        if self.llm:
            try:
                return await self._try_endpoints(turn, self.llm)
            except NoLlm as error:
                await turn.start_over()
                await turn.log(FellBack(turn=turn.id, cause=error.cause, error=error.detail))

        built_in = Watched(turn, BuiltInModel(self.classifier, turn, consent))
        await self._run(turn, self.team[turn.agent], built_in)
        if await turn.reply.conclude():  # it would only write the same again
            await self._withhold(turn)

    async def _try_endpoints(self, turn: Turn, llm: Llm) -> None:
        failure = NoLlm("resting")
        async for endpoint in llm.to_try(turn.lease.conversation_id):
            await turn.start_over()
            try:
                return await self._run_llm(turn, llm, endpoint)
            except (EndpointFailed, ModelBehaviorError, ModelRefusalError) as error:
                logger.warning("%s failed: %s", endpoint.default_model, error)
                failure = NoLlm("failed", str(error))
        raise failure

    async def _run_llm(self, turn: Turn, llm: Llm, endpoint: Endpoint) -> None:
        def choose() -> Model:
            is_first = turn.agent == FIRST_AGENT and not (turn.handoffs or turn.model_calls)
            if is_first and self.settings.quick_triage:
                reading = sure_reading(self.classifier, turn.burst.text)
                if reading and reading.agent in turn.roster.handoffs_of(FIRST_AGENT):
                    return QuickTriage(reading, turn.language)
            return WatchedLlm(turn, llm, endpoint)

        model = TurnModel(choose)
        await self._run(turn, self.team[turn.agent], model)
        if miss := await turn.reply.conclude():
            await self._write_again(turn, miss, model)
        if not turn.reply.text and turn.outcome == "answered":
            raise EndpointFailed("The reply was empty.")

    async def _write_again(self, turn: Turn, miss: Miss, model: Model) -> None:
        await turn.reply.reset()
        if turn.outcome != "answered":
            return
        correction = _REWRITE.format(
            kind=miss.kind, text=miss.text, results="\n".join(turn.tool_results) or "none"
        )
        prompt = instructions(turn, turn.agent) + correction
        writer = self.team[turn.agent].clone(instructions=prompt, tools=[], handoffs=[], servers=[])
        try:
            await self._run(turn, writer, model, max_turns=1)
        except (MaxTurnsExceeded, Stuck):
            await turn.reply.reset()
        if await turn.reply.conclude() or not turn.reply.text:
            await self._withhold(turn)

    async def _withhold(self, turn: Turn) -> None:
        await turn.reply.reset()
        await turn.say("see_card" if turn.to_confirm else "withheld")

    async def _run(self, turn: Turn, agent: Agent[Turn], model: Model, max_turns: int | None = None) -> None:
        config = copy(_RUN_CONFIG)
        config.model = model
        config.input_guardrails = [] if turn.screened else [screen_input]
        config.tracing_disabled = not self.settings.openai_tracing
        history = turn.history.model_input(turn.burst.text)
        run = Runner.run_streamed(agent, history, turn, max_turns, hooks=ToolTrace(), run_config=config)
        try:
            async for _ in run.stream_events():
                pass  # text and trace are logged where they arise, which keeps them in order
        except UserError as error:
            # The SDK wraps whatever a tool or its hooks raise. These mean "start again", and not "failed".
            if isinstance(error.__cause__, Superseded | LeaseLost | RedisError):
                raise error.__cause__ from None
            raise

    async def _close(self, turn: Turn, consent: Consent) -> None:
        """Code has the last word: the source of an answer, and the question that a "yes" would answer."""
        found = turn.found_articles
        cited = [hit for hit in found if hit.title.casefold() in turn.reply.text.casefold()] or found[:1]
        for article_id, title in {hit.article_id: hit.title for hit in cited}.items():
            await turn.show(ArticleCited(turn=turn.id, article_id=article_id, title=title))
        if turn.outcome == "escalated":
            await turn.tell_of_wait()
        elif turn.outcome == "declined":
            await turn.say("declined")
        await consent.close()
