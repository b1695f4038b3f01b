"""One thing that a customer wants, as a call of a tool, and what a turn remembers of it for the next."""

from dataclasses import replace
from typing import Any, NamedTuple, Self

from pydantic import BaseModel

from deskhand.actions.kinds import KINDS, REMEDIES
from deskhand.actions.questions import Ask, which_need
from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.languages import Language, messages, translate


class _Route(NamedTuple):
    agent: str
    tool: str
    need: str | None = None  # as a question offers it
    topic: str | None = None  # of the request that it leaves for staff


# By the classifier's intent. Of several with one tool or one need, the first is the usual one.
_ROUTES = {
    "track": _Route("logistics", "track_parcel", "track"),
    "not_received": _Route("logistics", "track_parcel", "track"),
    "list_orders": _Route("order", "list_orders", "track"),
    "look_up": _Route("order", "look_up_order", "track"),
    "progress": _Route("order", "look_up_order"),
    "cancel": _Route("order", "propose_cancellation", "cancel"),
    "change_address": _Route("order", "propose_address_change", "address"),
    "refund": _Route("refund", "propose_refund", "return"),
    "refund_quote": _Route("refund", "quote_refund"),
    "refund_progress": _Route("refund", "refund_progress"),
    **dict.fromkeys(
        ("about_sum", "about_goods", "about_timing", "about_proposal", "other_remedies"),
        _Route("refund", "refund_progress"),
    ),
    "return_directions": _Route("refund", "return_details"),
    "return_sent": _Route("refund", "add_return_parcel"),
    "return_withdrawal": _Route("refund", "withdraw_return"),
    "exchange": _Route("refund", "propose_exchange", "exchange", "exchange"),
    "change_order": _Route("order", "propose_exchange", "exchange", "order_change"),
    "request": _Route(FIRST_AGENT, "leave_request", "request"),
    "trace": _Route("logistics", "leave_request", "trace", "trace"),
    "invoice": _Route("order", "leave_request", "request", "invoice"),
    "price_protection": _Route("refund", "leave_request", "request", "price_protection"),
    "billing": _Route("refund", "leave_request", "request"),
    "product": _Route("support", "search_articles", "product"),
    "stock": _Route("support", "list_variants", "product"),
    "policy": _Route("support", "search_articles", "product"),
    "technical": _Route("support", "search_articles", "product"),
    "human": _Route(FIRST_AGENT, "pass_to_person", "person"),
    "off_topic": _Route(FIRST_AGENT, "decline_off_topic"),
}
_OF_A_TYPE = "shop_request"  # the intent of each of the shop's own request types, and the start of its tool


class Task(BaseModel):
    agent: str
    intent: str
    text: str = ""  # the customer's words
    tool: str | None = None  # none for small talk
    arguments: dict[str, Any] = {}
    certain: bool = True  # that the need was read rightly
    wish: bool = False  # it was asked about, not asked for
    ask_first: bool = False  # an LLM let it pass, so code makes no card unasked

    from_llm: bool = False
    ran: bool = False
    error: str | None = None  # its tool's
    told: str = ""  # what code says after the model, such as the shop's own words for a request
    ask: Ask | None = None
    yes: str | None = None  # the need that a "yes" to its question picks
    remedies: dict[str, dict[str, Any]] = {}  # that its question offers, each with the arguments of its tool
    card: str | None = None  # that they would replace
    articles: dict[str, str] = {}  # the titles of those nearest to its question, by their ids
    leads_to: dict[str, "Task"] = {}  # by need, where its question gives one a meaning of its own
    step: str | None = None  # what its question tells of an order's delivery
    question_id: str | None = None
    times_asked: int = 0

    @classmethod
    def of(cls, intent: str, text: str = "", agent: str = FIRST_AGENT, **arguments: Any) -> Self:
        """`agent` counts for an intent that has no route: small talk, and a shop's own."""
        tool = {FIRST_AGENT: None, "support": "search_articles"}.get(agent, "leave_request")
        if route := _ROUTES.get(intent):
            agent, tool = route.agent, route.tool
        return cls(agent=agent, intent=intent, text=text, tool=tool, arguments=arguments)

    @classmethod
    def calling(cls, agent: str, tool: str, arguments: dict[str, Any]) -> Self:
        """An LLM's call."""
        intent = next((intent for intent, route in _ROUTES.items() if route.tool == tool), tool)
        if tool.startswith(tool_of("")):
            agent, intent = FIRST_AGENT, _OF_A_TYPE  # every agent has these
        intent = "refund" if any(kind.tool == tool for kind in REMEDIES.values()) else intent
        return cls(agent=agent, intent=intent, tool=tool, arguments=arguments, from_llm=True, ran=True)

    @classmethod
    def of_type(cls, type_id: str, text: str = "", /, **arguments: Any) -> Self:
        return cls(
            agent=FIRST_AGENT, intent=_OF_A_TYPE, text=text, tool=tool_of(type_id), arguments=arguments
        )

    @classmethod
    def for_need(cls, need: str, text: str = "") -> Self:
        return cls.of(next(intent for intent, route in _ROUTES.items() if route.need == need), text)

    @property
    def need(self) -> str | None:
        return self.request_type or need_of(self.intent)

    @property
    def request_type(self) -> str | None:
        return str(self.tool).removeprefix(tool_of("")) if self.intent == _OF_A_TYPE else None

    @property
    def asks_for_a_field(self) -> bool:
        return bool(self.ask and self.ask.request_type) and self.asks_for != "order"

    @property
    def topic(self) -> str:
        return (self.intent in _ROUTES and _ROUTES[self.intent].topic) or "other"

    @property
    def order_id(self) -> str | None:
        given = self.arguments.get("order_id")
        return None if given is None else str(given)  # an LLM may give a number

    @property
    def needs_an_llm(self) -> bool:
        """Code has no words for the result of its tool."""
        return self.intent == self.tool and not self.proposes

    @property
    def proposes(self) -> bool:
        return str(self.tool).startswith("propose_")

    @property
    def asks_for(self) -> str | None:
        """The name of its question's first field."""
        return self.ask.fields[0].name if self.ask else None

    @property
    def waits_for_a_search(self) -> bool:
        """Its question has sent the customer to look for a parcel, and so outlasts an aside."""
        return "found" in self.leads_to

    @property
    def lacks_detail(self) -> bool:
        if self.waits_for_a_search:
            return True
        return bool(self.ask and not self.ask.optional) and self.asks_for not in ("need", "message")

    def again(self, /, **arguments: Any) -> Self:
        """To be run once more. An argument that is None is taken out."""
        given = {name: value for name, value in (self.arguments | arguments).items() if value is not None}
        return type(self)(**self.model_dump(include={"agent", "intent", "text", "tool"}), arguments=given)

    def with_remedy(self, name: str) -> Self:
        """The same items and reason. Every remedy but an exchange is read from words as a refund is."""
        task = self.of("refund" if name in REMEDIES else name).but(tool=KINDS[name].tool)
        return task.but(arguments=self.remedies.get(name, self.arguments | {"chosen": True}))

    def offering(
        self,
        prompt: str,
        language: Language,
        yes: str | None = "",
        *,
        likely: str | None = None,
        optional: bool = False,
    ) -> Self:
        """With the needs as its question. A "yes" picks `yes`, which by default runs this task."""
        yes = self.need if yes == "" else yes
        first = [need for need in (yes, likely) if need]
        ask = which_need(
            translate(language, f"question.prompt.{prompt}"),
            language,
            first,
            yes=messages(language).get(f"question.yes.{prompt}", ""),
        )
        return self.but(ask=replace(ask, optional=optional), yes=yes)

    def but(self, **fields: object) -> Self:
        return self.model_copy(update=fields)


class ProductInPlay(BaseModel):
    name: str
    options: list[str] = []  # that were asked about
    price: bool = False  # so was its price


class Memo(BaseModel):
    asked: Task | None = None  # whose question closed the turn
    waiting: list[Task] = []  # whose questions come after that one
    last: Task | None = None  # the latest that called a tool, which a message may correct or follow up
    product: ProductInPlay | None = None  # the latest that was talked about
    steps: list[str] = []  # those that the customer has been through
    misses: int = 0  # turns in a row that got nowhere
    likely_types: list[str] = []  # the request types nearest to the last message that was read

    @classmethod
    def read(cls, stored: dict[str, Any]) -> Self:
        """Release 0.1.0 stored only the last task, with fields of its own."""
        if "intent" not in stored:
            return cls.model_validate(stored)
        task = Task.of(stored["intent"], stored.get("text", ""), stored.get("agent", FIRST_AGENT))
        if task.intent == "refund":
            task = task.again(
                reason=stored.get("reason"), items=stored.get("items"), whole_order=stored.get("whole")
            )
        return cls(last=task.again(order_id=stored.get("order")) if task.tool else None)

    def arguments_of(self, tool: str | None, order_id: str) -> dict[str, Any]:
        tasks = (self.asked, self.last, *self.waiting)
        return next((t.arguments for t in tasks if t and (t.tool, t.order_id) == (tool, order_id)), {})


def tool_of(type_id: str) -> str:
    return f"{_OF_A_TYPE}_{type_id}"


def need_of(intent: str) -> str | None:
    return _ROUTES[intent].need if intent in _ROUTES else None
