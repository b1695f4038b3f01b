"""One turn: from a conversation's pending messages to a checked reply and an outcome."""

import logging
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

from agents import Agent, InputGuardrailTripwireTriggered

from deskhand.actions.policy import Policy
from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.assistant.agents import AgentRun
from deskhand.assistant.answers import answer_in
from deskhand.assistant.briefing import Briefing
from deskhand.assistant.builtin.details import Details
from deskhand.assistant.builtin.follow_ups import FollowUps
from deskhand.assistant.builtin.intents import Classifier
from deskhand.assistant.builtin.planning import Planner
from deskhand.assistant.burst import INTERRUPTIONS, Burst, Superseded
from deskhand.assistant.consent import Consent
from deskhand.assistant.context import Actions, Case, Services, Turn
from deskhand.assistant.evidence import Evidence
from deskhand.assistant.history import History, recall
from deskhand.assistant.models.llm import Llm
from deskhand.assistant.questions import Questions
from deskhand.assistant.reply import Reply
from deskhand.assistant.respond import Responder
from deskhand.assistant.summary import Summariser
from deskhand.assistant.trace import Stuck, Trace
from deskhand.assistant.versions import Versions
from deskhand.config import logs
from deskhand.config.settings import Settings
from deskhand.conversations.events import ArticleCited, Event, TurnEnded, TurnStarted
from deskhand.conversations.lease import MOST_ATTEMPTS, Lease, Pending
from deskhand.conversations.log import Conversations
from deskhand.languages import language_of, spell_moment
from deskhand.pacing import give_way

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Assistant:
    conversations: Conversations
    services: Services
    versions: Versions
    agents: dict[str, Agent[Turn]]
    classifier: Classifier
    llm: Llm | None
    summariser: Summariser | None
    settings: Settings

    async def take_turn(self, lease: Lease) -> None:
        pending = await lease.pending()
        if not pending.messages:
            return
        await give_way(max((message.text for message in pending.messages), key=len))
        burst = Burst(lease, pending, self.settings.burst_seconds)
        if self.llm is None:  # the built-in model is instant, so a head start gains nothing
            try:
                await burst.settle()
            except Superseded:
                return

        # It may be reading the log that broke the earlier attempts, and this one only calls a person.
        gives_up = lease.attempt > MOST_ATTEMPTS
        log = [] if gives_up else await self.conversations.events(lease.conversation_id, pending.recall_after)
        history = await self._recall(lease, pending, burst, log)
        version = (
            await self.versions.assign(lease.conversation_id) if pending.version is None else pending.version
        )
        chat_agents = await self.versions.agents(version)
        settings = await self.services.config.current()
        answered = answer_in(burst, history, self.services.config.request_types.known)
        # An answer's labels hold products' names, which tell nothing of the customer's language.
        is_label = answered and (burst.messages[0].answer or "need" not in answered.values)
        is_value = history.memo.asked and history.memo.asked.asks_for_a_field  # nor does a firm's name
        turn = self._new_turn(
            lease, burst, history, log, settings, "" if is_label or is_value else burst.text
        )
        reply = Reply(turn)
        trace = Trace(
            lease, burst, turn.id, history.agent if history.agent in chat_agents.files else FIRST_AGENT
        )
        started = TurnStarted(
            turn=turn.id,
            agent=trace.agent,
            messages=tuple(message.id for message in burst.messages if message.text),
            customer_id=burst.customer and burst.customer.id,
            language=turn.language,
            built_in=self.llm is None,
            version=version,
        )
        await lease.append(started)
        logs.TURN.set(turn.id)

        async with self._ending(lease, burst, turn, trace), self._apologising(turn, reply):
            if gives_up:
                raise RuntimeError(f"{MOST_ATTEMPTS} workers broke off on this message.")
            await turn.case.read()
            await give_way(burst.text)
            consent = Consent(turn, reply, burst, history, log, self.services.proposals, self.classifier)
            briefing = Briefing(chat_agents, turn.case, turn.evidence, turn.language, history, burst.text)
            run = AgentRun(self.agents, self.classifier, self.settings, turn, briefing, burst, trace, reply)
            details = Details(turn.case.orders, turn.case.orders_in_play())
            follow_ups = FollowUps(self.classifier, turn, details, burst.as_typed)
            planner = Planner(self.classifier, turn, details, follow_ups)
            responder = Responder(run, planner, consent, self.llm, history.last_reply, history.is_waiting)
            if history.is_waiting:
                turn.evidence.add_deed("escalated")
            await responder.respond(answered, self.services.config.settings.person_topics)
            questions = Questions(turn, reply, burst.messages[-1], history.is_waiting, history.last_reply)
            await self._close(turn, reply, consent, questions)

    async def _recall(self, lease: Lease, pending: Pending, burst: Burst, log: Sequence[Event]) -> History:
        verified = burst.customer is not None
        history = recall(
            log,
            verified=verified,
            after=pending.recall_after,
            has_owner=pending.has_owner,
            sender=burst.customer,
        )
        if history.cut and verified == pending.has_owner:  # a guest cannot push the owner's history out
            await lease.recall_only_after(history.begins_after)
            if self.summariser:
                await self.summariser.start(
                    lease.conversation_id, pending.recall_after, history.begins_after, verified
                )
        return history

    def _new_turn(
        self,
        lease: Lease,
        burst: Burst,
        history: History,
        log: Sequence[Event],
        settings: Settings,
        own_words: str,
    ) -> Turn:
        services, turn_id = self.services, secrets.token_hex(6)
        spoken = next((e.language for e in reversed(log) if isinstance(e, TurnStarted)), None)
        policy = Policy.of(settings)
        today, in_play = policy.day(datetime.now(UTC)), list(dict.fromkeys(history.orders))
        case = Case(services, burst.customer, lease.conversation_id, policy, today, in_play)
        case.has_photo = history.has_photo
        return Turn(
            id=turn_id,
            language=language_of(own_words) or spoken or burst.messages[-1].language,
            case=case,
            actions=Actions(services, lease, burst, turn_id),
            storefront=services.shops.storefront(),
            articles=services.articles,
            show=burst.show,
            evidence=Evidence(today, case.proposals_here),
            memo=history.memo,
        )

    async def _close(self, turn: Turn, reply: Reply, consent: Consent, questions: Questions) -> None:
        """Code has the last word: the source of an answer or why there is none, and then what it asks."""
        for told in dict.fromkeys(task.told for task in turn.result.tasks if task.told):
            await reply.say_as_written(told)
        await questions.pass_on_if_stuck()
        for article_id, title in questions.cited().items():
            await turn.show(ArticleCited(turn=turn.id, article_id=article_id, title=title))
        if turn.result.outcome == "escalated":
            await self._tell_of_wait(turn, reply)
        elif turn.result.outcome == "declined" and not any(task.articles for task in turn.result.tasks):
            await reply.say("declined")
        await consent.sum_up()
        await questions.ask(questions.next(gives_up=consent.refuses_the_question))
        if questions.message.one_turn and turn.result.to_confirm:
            turn.result.to_confirm.clear()
            await reply.say("one_turn.card")
        await consent.ask()

    @asynccontextmanager
    async def _ending(self, lease: Lease, burst: Burst, turn: Turn, trace: Trace) -> AsyncIterator[None]:
        result = turn.result
        try:
            yield
        except Superseded:
            result.outcome = "superseded"
        ended = TurnEnded(
            turn=turn.id,
            agent=trace.agent,
            outcome=result.outcome,
            asked=next(iter(result.to_confirm)) if len(result.to_confirm) == 1 else None,
            orders=tuple(turn.case.in_play),
            memo=result.memo and result.memo.model_dump(mode="json", exclude_defaults=True),
            error=result.error,
        )
        await lease.end_turn(ended, answered=0 if result.outcome == "superseded" else len(burst.messages))
        logger.info("The turn ended with %s as %s", trace.agent, result.outcome)

    @asynccontextmanager
    async def _apologising(self, turn: Turn, reply: Reply) -> AsyncIterator[None]:
        try:
            yield
        except InputGuardrailTripwireTriggered:
            turn.result.outcome = "blocked"
            turn.result.to_confirm.clear()
            await reply.say("blocked")
        except INTERRUPTIONS:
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
            turn.result.error = str(error)

    async def _tell_of_wait(self, turn: Turn, reply: Reply) -> None:
        if back_at := await self.services.config.back_at():
            await reply.say(
                "away", when=spell_moment(back_at.astimezone(turn.case.policy.zone), turn.language)
            )
        else:
            await reply.say("escalated")
