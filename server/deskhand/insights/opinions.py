"""A second opinion on a refund that waits for review. It is advice, from a job that nothing waits for."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from deskhand.actions.ledger import Ledger
from deskhand.actions.policy import Policy
from deskhand.actions.proposal import Proposal
from deskhand.actions.states import CONFIRMED
from deskhand.assistant import records
from deskhand.assistant.agent_files import TaskAgentFile
from deskhand.assistant.guardrails.claims import Grounds, check_facts
from deskhand.assistant.guardrails.sentences import sentences_in
from deskhand.assistant.history import recall
from deskhand.assistant.models.base import NoLlm
from deskhand.assistant.models.llm import Llm
from deskhand.assistant.parcel_records import all_parcels
from deskhand.config.current import Config
from deskhand.conversations.events import OpinionGiven
from deskhand.conversations.log import Conversations
from deskhand.errors import NotFound
from deskhand.languages import FALLBACK, NAMES, words_for
from deskhand.shop.interface import ShopDown
from deskhand.shop.shops import Shops
from deskhand.text.masking import mask_contacts

logger = logging.getLogger(__name__)

_MOST_CHARACTERS = 1500
_EARLIER_TOLD = 10


@dataclass(frozen=True)
class Opinions:
    conversations: Conversations
    ledger: Ledger
    shops: Shops
    config: Config
    llm: Llm
    files: dict[str, TaskAgentFile]

    async def give_opinion(self, proposal_id: str) -> None:
        proposal = await self.ledger.get(proposal_id)
        try:
            with suppress(NotFound):  # the conversation was erased
                if proposal.status == "review":
                    await self.conversations.add(proposal.conversation_id, await self._argue(proposal))
        except (NoLlm, ShopDown) as error:
            logger.warning("%s gets no second opinion: %s", proposal.id, error)

    async def _argue(self, proposal: Proposal) -> OpinionGiven:
        conversation = await self.conversations.get(proposal.conversation_id)
        policy = Policy.of(await self.config.current())
        facts = await self._facts(proposal, policy)
        lines = recall(await self.conversations.events(conversation.id), verified=True).lines
        chat = mask_contacts("\n".join(f"{line.speaker}: {line.text}" for line in lines))
        case = f"Write in {NAMES[conversation.language]}.\n\nThe record: {facts}\n\nThe chat:\n{chat}"
        grounds = Grounds(policy.day(datetime.now(UTC)))
        for record in (facts, chat):  # it may quote what the customer claims
            grounds.add_record(record)

        async def ask(agent: str, text: str) -> str:
            answer = await self.llm.ask(self.files[agent].agent(), text, conversation.id)
            sentences = sentences_in(answer.text[:_MOST_CHARACTERS])
            return "".join(sentence for sentence in sentences if not check_facts(sentence, grounds)).strip()

        for_customer, for_shop = await asyncio.gather(ask("for_customer", case), ask("for_shop", case))
        summary = await ask(
            "summary", f"{case}\n\nFor the customer: {for_customer}\n\nFor the shop: {for_shop}"
        )
        return OpinionGiven(
            proposal_id=proposal.id, for_customer=for_customer, for_shop=for_shop, summary=summary
        )

    async def _facts(self, proposal: Proposal, policy: Policy) -> str:
        order, today = await self.shops.order(proposal.order_id), policy.day(datetime.now(UTC))
        age = (today - policy.day(order.delivered_at)).days if order and order.delivered_at else None
        theirs = await self.ledger.of_customer(proposal.customer.id)
        earlier = [p for p in theirs if p.id != proposal.id and p.value.minor and p.status in CONFIRMED]
        return records.as_text(
            {
                "policy": records.policy_text(policy),
                "refund": records.proposal_record(proposal),
                "why_staff_decide": words_for(
                    FALLBACK, "staff.rule", proposal.to_look_into or str(proposal.review_rule)
                ),
                "order": order and records.order_record(order, policy),
                "parcels": order and all_parcels(order, policy)["parcels"],
                "days_since_delivery": age,
                "their_other_refunds": [records.proposal_record(p) for p in earlier[:_EARLIER_TOLD]],
            }
        )
