"""A reply drafted for staff to edit and send. It passes the same claim check as the assistant's own."""

from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import BaseModel

from deskhand.actions.policy import Policy
from deskhand.assistant import records
from deskhand.assistant.agent_files import ChatAgents, TaskAgentFile
from deskhand.assistant.briefing import Briefing
from deskhand.assistant.context import Case, Services
from deskhand.assistant.evidence import Evidence
from deskhand.assistant.guardrails.claims import Miss, check
from deskhand.assistant.guardrails.sentences import Sentences
from deskhand.assistant.history import History, recall
from deskhand.assistant.models.base import NoLlm
from deskhand.assistant.models.llm import Llm
from deskhand.assistant.parcel_records import all_parcels
from deskhand.conversations.events import CustomerMessage
from deskhand.conversations.log import Conversation, Conversations
from deskhand.errors import Conflict
from deskhand.languages import Language
from deskhand.pacing import paced
from deskhand.shop.identity import Customer
from deskhand.shop.mentions import orders_meant
from deskhand.shop.typed_proof import labelled_numbers
from deskhand.text.words import start_of

_MESSAGES_SEARCHED = 3
_ARTICLES = 3
_LONGEST_PASSAGE = 1500
_LONGEST_DRAFT = 4000  # which is the most that staff can send
_WAITING = "[I am waiting for a member of staff to reply]"
_REWRITE = (
    "\n\nYour first draft was withheld: its {kind} “{text}” is in no record. Write it again without that."
)


class DraftReply(BaseModel):
    text: str
    left_out: list[str]  # sentences that had no ground, even when written again
    articles: list[str]  # the titles of those that the model was given


@dataclass(frozen=True)
class Drafter:
    conversations: Conversations
    services: Services
    chat_agents: ChatAgents
    llm: Llm
    file: TaskAgentFile

    async def draft(self, conversation: Conversation, language: Language) -> DraftReply:
        log = await self.conversations.events(conversation.id)
        # As in a turn, whoever wrote last without the owner's proof is answered with none of their records.
        last = next((event for event in reversed(log) if isinstance(event, CustomerMessage)), None)
        sender = None if last and last.unverified else conversation.owner
        history = recall(log, verified=bool(sender), has_owner=bool(conversation.owner), sender=sender)
        latest = [line.text for line in reversed(history.lines) if line.speaker == "customer"]
        if not latest:
            raise Conflict("nothing_to_draft")
        case = await self._case(conversation.id, sender, history, latest)
        evidence = Evidence(case.today, case.proposals_here)
        last_word = history.lines.pop().text if history.lines[-1].speaker == "customer" else _WAITING
        briefing = Briefing(self.chat_agents, case, evidence, language, history, last_word)

        if not labelled_numbers(last_word):  # any other figure names no order, and no tool will settle it
            for order in case.orders_in_play()[:1]:
                evidence.assume(order, case.proposals)
        passages = await self._passages(latest)
        parcels = [all_parcels(order, case.policy) for order in case.orders_in_play() if order.shipments]
        looked_up = [records.as_text(record) for record in (*parcels, {"articles": passages})]
        for record in looked_up:
            evidence.add_record(record)
        instructions = "\n\n".join([briefing.around(self.file.prompt), *looked_up])

        written = await self._write(conversation, briefing, instructions, evidence)
        if miss := next(filter(None, (miss for _, miss in written)), None):
            correction = _REWRITE.format(kind=miss.kind, text=miss.text)
            written = await self._write(conversation, briefing, instructions + correction, evidence)
        return DraftReply(
            text="".join(sentence for sentence, miss in written if not miss).strip(),
            left_out=[sentence.strip() for sentence, miss in written if miss],
            articles=[passage["title"] for passage in passages],
        )

    async def _case(
        self, conversation_id: str, sender: Customer | None, history: History, latest: list[str]
    ) -> Case:
        policy = Policy.of(await self.services.config.current())
        case = Case(self.services, sender, conversation_id, policy, policy.day(datetime.now(UTC)), [])
        await case.read()
        # No turn has run since staff took over, so none has noted an order that was named since.
        named = [order.id for order in orders_meant(latest[0], case.orders)]
        case.in_play = list(dict.fromkeys([*named, *history.orders])) or [
            order.id for order in case.orders[:1]
        ]
        return case

    async def _passages(self, latest: list[str]) -> list[dict[str, str]]:
        found: dict[str, dict[str, str]] = {}
        for text in latest[:_MESSAGES_SEARCHED]:
            for hit in await self.services.articles.search(text, _ARTICLES):
                if hit.fits:
                    passage = {"title": hit.title, "text": start_of(hit.passage, _LONGEST_PASSAGE)}
                    found.setdefault(hit.article_id, passage)
        return list(found.values())[:_ARTICLES]

    async def _write(
        self, conversation: Conversation, briefing: Briefing, instructions: str, evidence: Evidence
    ) -> list[tuple[str, Miss | None]]:
        agent = self.file.agent().clone(instructions=instructions)
        try:
            answer = await self.llm.ask(agent, records.as_text({"chat": briefing.input}), conversation.id)
        except NoLlm as error:
            raise Conflict("no_draft_budget" if error.cause == "budget" else "no_draft") from error
        splitter = Sentences()
        sentences = [*splitter.feed(start_of(answer.text, _LONGEST_DRAFT - 1)), *splitter.finish()]
        return [(each, check(each, evidence) if each.strip() else None) async for each in paced(sentences)]
