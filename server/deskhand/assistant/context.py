"""One turn's state. The SDK hands it to tools and guardrails as the run context."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from deskhand.actions.policy import Policy
from deskhand.actions.proposal import Proposal
from deskhand.actions.proposals import Proposals
from deskhand.actions.requests import Requests
from deskhand.assistant import records
from deskhand.assistant.burst import Burst
from deskhand.assistant.evidence import Evidence
from deskhand.assistant.history import History
from deskhand.assistant.reply import Reply
from deskhand.assistant.roster import FIRST_AGENT, Roster
from deskhand.config.current import Config
from deskhand.conversations.events import Escalated, EscalationCause, Outcome, TurnEvent
from deskhand.conversations.lease import Lease
from deskhand.knowledge.articles import Articles
from deskhand.knowledge.search import Hit
from deskhand.languages import Language, spell_moment, translate
from deskhand.pacing import give_way
from deskhand.shop.interface import ShopDown
from deskhand.shop.orders import Order
from deskhand.shop.references import orders_meant, typed_ids
from deskhand.shop.shops import Shops

_ORDERS_IN_PLAY = 3
_PROPOSALS_IN_FILE = 5


@dataclass(frozen=True)
class Services:
    shops: Shops
    policy: Policy  # each turn reads it afresh
    proposals: Proposals
    requests: Requests
    articles: Articles
    config: Config


class Turn:
    def __init__(
        self,
        services: Services,
        roster: Roster,
        lease: Lease,
        burst: Burst,
        history: History,
        language: Language,
    ) -> None:
        self.id = secrets.token_hex(6)
        self.services = services
        self.lease = lease
        self.burst = burst
        self.history = history
        self.roster = roster
        self.agent = history.agent if history.agent in roster.agents else FIRST_AGENT
        self.language = language
        self.customer = burst.customer
        self.today = services.policy.day(datetime.now(UTC))
        self.evidence = Evidence(self.today)
        self.reply = Reply(self.id, self.evidence, self.show)

        self.orders: list[Order] = []  # the customer's own
        self.shop_down: ShopDown | None = None
        self.proposals: list[Proposal] = []  # likewise, newest first
        self.in_play: list[str] = list(dict.fromkeys(history.orders))
        self.case_file = ""

        self.outcome: Outcome = "answered"
        self.screened = False
        self.model_calls = 0
        self.handoffs: list[tuple[str, str]] = []
        self.tool_results: list[str] = []
        self.to_confirm: dict[str, Proposal] = {}
        self.found_articles: list[Hit] = []
        self.memo: dict[str, Any] | None = None

    async def open_case(self) -> None:
        """Read what is true now. History holds no tool results, so none can be stale."""
        if self.customer:
            try:
                self.orders = await self.services.shops.orders_of(self.customer)
            except ShopDown as error:  # articles and staff can still help
                self.shop_down = error
            proposals = await self.services.proposals.ledger.of_customer(self.customer.id)
            self.proposals = [p for p in proposals if self.customer.may_see(p.order_id)]
        self.case_file = records.as_text(self._case())
        self.evidence.records += [records.policy_text(self.services.policy), self.case_file]
        self.evidence.records += self.history.results
        for line in self.history.lines:
            if line.speaker == "staff":
                self.evidence.records.append(line.text)
            elif line.speaker == "customer":
                self.evidence.customer_texts.append(line.text)
        self.evidence.customer_texts.append(self.burst.text)
        if self.history.has_request:
            self.evidence.deeds.add("request_left")
        await give_way(self.burst.text)
        named = orders_meant(self.burst.text, self.orders)
        if named or not typed_ids(self.burst.text):
            for order in (named or self.orders_in_play())[:1]:
                self.evidence.assume(order, self.proposals)

    async def start_over(self) -> None:
        """Another model takes the turn up, from the agent that it has reached."""
        await self.reply.reset()
        self.model_calls, self.handoffs = 0, []

    def orders_in_play(self) -> list[Order]:
        return [order for order_id in self.in_play for order in self.orders if order.id == order_id]

    def turn_to(self, order: Order) -> None:
        self.in_play = list(dict.fromkeys([order.id, *self.in_play]))[:_ORDERS_IN_PLAY]
        self.evidence.turn_to(order, self.proposals)

    async def log(self, event: TurnEvent) -> None:
        await self.lease.append(event)

    async def show(self, event: TurnEvent) -> None:
        """For what the customer reads, which waits until they have finished typing."""
        await self.burst.settle()
        await self.log(event)

    async def say(self, key: str, **values: object) -> None:
        await self.reply.say(translate(self.language, f"say.{key}", **values))

    async def escalate(self, cause: EscalationCause, reason: str | None = None) -> None:
        await self.burst.settle()
        await self.lease.escalate(
            Escalated(cause=cause, reason=reason, back_at=await self.services.config.back_at())
        )
        self.evidence.deeds.add("escalated")
        self.outcome = "escalated"

    async def tell_of_wait(self) -> None:
        if back_at := await self.services.config.back_at():
            await self.say(
                "away", when=spell_moment(back_at.astimezone(self.services.policy.zone), self.language)
            )
        else:
            await self.say("escalated")

    def _case(self) -> records.Record:
        case: records.Record = {"signed_in": self.customer is not None}
        if self.customer is None:
            return case
        here = [p for p in self.proposals if p.conversation_id == self.lease.conversation_id]
        return case | {
            "customer_name": self.customer.name,
            "orders_in_play": [records.order_record(o, self.services.policy) for o in self.orders_in_play()],
            "proposals": [
                records.proposal_record(p) for p in here[:_PROPOSALS_IN_FILE] if p.status != "expired"
            ],
        }
