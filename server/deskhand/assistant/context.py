"""What a tool sees of a turn: the customer, their case and a few services. It is the SDK's run context."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import date

from deskhand.actions.change_request import ChangeRequest, ToolCall
from deskhand.actions.policy import Declined, Policy
from deskhand.actions.proposal import Proposal
from deskhand.actions.proposals import Proposals
from deskhand.actions.requests import Requests
from deskhand.actions.returns.service import Returns
from deskhand.assistant.burst import Burst
from deskhand.assistant.evidence import Evidence
from deskhand.assistant.task import Memo, ProductInPlay, Task
from deskhand.config.current import Config
from deskhand.config.hours import Hours
from deskhand.config.request_types import KnownTypes
from deskhand.conversations.events import Escalated, EscalationCause, FilledRequest, Outcome, Topic, TurnEvent
from deskhand.conversations.lease import Lease
from deskhand.knowledge.articles import Articles
from deskhand.knowledge.search import Hit
from deskhand.languages import Language
from deskhand.shop.catalogue import Catalogue
from deskhand.shop.identity import Customer
from deskhand.shop.interface import ShopDown
from deskhand.shop.orders import Order
from deskhand.shop.shops import Shops
from deskhand.shop.storefront import Storefront

_ORDERS_IN_PLAY = 3


@dataclass(frozen=True)
class Services:
    """What a turn is built from. Tools get only the parts that `Turn` names."""

    shops: Shops
    proposals: Proposals
    requests: Requests
    articles: Articles
    config: Config
    returns: Returns


@dataclass
class Case:
    """One customer's records as they stand now. History holds no tool results, so none can be stale."""

    _services: Services
    customer: Customer | None
    conversation_id: str
    policy: Policy
    today: date
    in_play: list[str]  # the ids of the orders being talked about, the latest first
    orders: list[Order] = field(default_factory=list)
    proposals: list[Proposal] = field(default_factory=list)  # newest first
    shop_down: ShopDown | None = None
    has_photo: bool = False  # from this customer, in this conversation

    async def read(self) -> None:
        try:
            await self.read_orders()
        except ShopDown as error:  # articles and staff can still help
            self.shop_down = error
        await self.read_proposals()

    async def read_orders(self) -> None:
        if self.customer:
            self.orders = await self._services.shops.orders_of(self.customer)

    async def read_proposals(self) -> None:
        if self.customer:
            proposals = await self._services.proposals.ledger.of_customer(self.customer.id)
            self.proposals = [p for p in proposals if self.customer.may_see(p.order_id)]

    async def quotes(
        self, order: Order, *requests: ChangeRequest, without: str | None = None
    ) -> list[Proposal | Declined]:
        assert self.customer  # or there would be no order
        return await self._services.proposals.quotes(self.customer, order, requests, without)

    @property
    def shop_name(self) -> str:
        return self._services.config.settings.shop_name

    @property
    def has_sign_in(self) -> bool:
        return self._services.config.settings.identity_secret is not None

    async def hours(self) -> Hours:
        return (await self._services.config.current()).hours

    @property
    def request_types(self) -> KnownTypes:
        return self._services.config.request_types.known

    @property
    def phone_region(self) -> str:
        return self._services.config.settings.phone_region

    def orders_in_play(self) -> list[Order]:
        return [order for order_id in self.in_play for order in self.orders if order.id == order_id]

    def proposals_here(self) -> list[Proposal]:
        return [p for p in self.proposals if p.conversation_id == self.conversation_id]


@dataclass(frozen=True)
class Actions:
    """All that a tool can change. Each waits for the customer to finish typing, and acts in their name."""

    _services: Services
    _lease: Lease
    _burst: Burst
    _turn_id: str

    async def propose(self, order_id: str, request: ChangeRequest) -> Proposal | Declined:
        return await self._services.proposals.propose(self._lease, await self._customer(), order_id, request)

    async def propose_call(self, call: ToolCall, policy: Policy, *, automatic: bool) -> Proposal:
        proposals, customer = self._services.proposals, await self._customer()
        return await proposals.propose_call(self._lease, customer, call, policy, automatic=automatic)

    async def dismiss(self, proposal_id: str) -> Proposal:
        return await self._services.proposals.dismiss(proposal_id, await self._customer())

    async def leave_request(self, topic: Topic, order_id: str | None, details: str) -> None:
        await self._burst.settle()
        await self._services.requests.leave(self._lease, self._turn_id, topic, order_id, details)

    async def leave_filled_request(self, filled: FilledRequest) -> None:
        await self._burst.settle()
        await self._services.requests.leave_filled(self._lease, self._turn_id, filled, self._sender)

    async def has_open_request(self, type_id: str, order_id: str | None) -> bool:
        return await self._services.requests.is_open(
            self._lease.conversation_id, type_id, order_id, self._sender
        )

    @property
    def _sender(self) -> str | None:
        return self._burst.customer.id if self._burst.customer else None

    async def add_return_parcel(self, proposal_id: str, number: str, carrier: str | None) -> Proposal:
        return await self._services.returns.add_parcel(proposal_id, await self._customer(), number, carrier)

    async def withdraw_return(self, proposal_id: str) -> Proposal:
        return await self._services.returns.withdraw(proposal_id, await self._customer())

    async def is_traced(self, order_id: str) -> bool:
        return await self._services.requests.is_traced(order_id)

    async def leave_trace(self, order_id: str, details: str) -> bool:
        await self._burst.settle()
        return await self._services.requests.leave_trace(self._lease, self._turn_id, order_id, details)

    async def escalate(self, cause: EscalationCause, reason: str | None) -> None:
        await self._burst.settle()
        back_at = await self._services.config.back_at()
        await self._lease.escalate(Escalated(cause=cause, reason=reason, back_at=back_at))

    async def _customer(self) -> Customer:
        await self._burst.settle()
        assert self._burst.customer  # or there would be no order and no proposal
        return self._burst.customer


@dataclass
class Result:
    """What the turn has come to so far."""

    outcome: Outcome = "answered"
    to_confirm: dict[str, Proposal] = field(default_factory=dict)
    articles: list[Hit] = field(default_factory=list)  # found, and so to be cited
    product: ProductInPlay | None = None
    products_shown: set[str] = field(default_factory=set)
    handoff_reason: str = ""  # of the latest handoff, as the model gave it
    last_words: str = ""  # the model's, from a tool that ends its reply
    tasks: list[Task] = field(default_factory=list)  # one for each call of a tool, and for small talk
    memo: Memo | None = None  # for the next turn
    error: str | None = None


@dataclass(frozen=True)
class Turn:
    id: str
    language: Language
    case: Case
    actions: Actions
    storefront: Storefront
    articles: Articles
    show: Callable[[TurnEvent], Awaitable[None]]
    evidence: Evidence
    memo: Memo = field(default_factory=Memo)  # of the turn before
    result: Result = field(default_factory=Result)

    @property
    def customer(self) -> Customer | None:
        return self.case.customer

    @property
    def catalogue(self) -> Catalogue:
        return self.storefront.index.catalogue

    @property
    def task(self) -> Task:
        """That of the tool that is running, which leaves its question there. Tools run one at a time."""
        return self.result.tasks[-1]

    def focus_on(self, order: Order) -> None:
        self.case.in_play = list(dict.fromkeys([order.id, *self.case.in_play]))[:_ORDERS_IN_PLAY]
        self.evidence.focus_on(order, self.case.proposals)

    async def escalate(self, cause: EscalationCause, reason: str | None = None) -> None:
        await self.actions.escalate(cause, reason)
        self.evidence.add_deed("escalated")
        self.result.outcome = "escalated"
