"""What an LLM is told in a turn: its instructions, the history and the case file."""

from collections.abc import Sequence

from agents.run import CallModelData, ModelInputData

from deskhand.actions.states import UNDER_WAY
from deskhand.assistant import records
from deskhand.assistant.agent_files import ChatAgents
from deskhand.assistant.context import Case, Turn
from deskhand.assistant.evidence import Evidence
from deskhand.assistant.history import History
from deskhand.languages import NAMES, Language
from deskhand.shop.identity import Customer
from deskhand.shop.mentions import orders_meant, typed_ids
from deskhand.shop.orders import Order
from deskhand.text.masking import mask_contacts

_PROPOSALS_IN_FILE = 5
_ORDERS_IN_FILE = 5
_ITEMS_IN_FILE = 8
_LONGEST_NAME = 100


class Briefing:
    """Written once, before any tool runs. Whatever it tells becomes evidence for the reply."""

    def __init__(
        self,
        chat_agents: ChatAgents,
        case: Case,
        evidence: Evidence,
        language: Language,
        history: History,
        text: str,
    ) -> None:
        self.chat_agents = chat_agents
        self.input = history.model_input(text)
        self._policy = records.policy_text(case.policy)
        self._today = f"Today is {case.today:%A, %Y-%m-%d}. Reply in {NAMES[language]}."
        self._case_file = records.as_text(_case_file(case))

        for record in (self._policy, self._case_file, *history.results):
            evidence.add_record(record)
        for line in history.lines:
            if line.speaker == "staff":
                evidence.add_record(line.text)
            elif line.speaker == "customer":
                evidence.add_customer_text(line.text)
        evidence.add_customer_text(text)
        if history.has_request:
            evidence.add_deed("request_left")
        for order in _recent(case)[:_ORDERS_IN_FILE]:
            if order.status == "cancelled":
                evidence.add_listed_deed("cancelled", order.id)
        named = orders_meant(text, case.orders)
        if named or not typed_ids(text):
            for order in (named or case.orders_in_play())[:1]:
                evidence.assume(order, case.proposals)

    def instruct(self, call: CallModelData[Turn]) -> ModelInputData:
        """The SDK's filter on each model call. An `Agent` serves every version of its prompt, so has none."""
        prompt = self.chat_agents.files[call.agent.name].prompt
        correction = call.model_data.instructions or ""
        instructions = f"{self.chat_agents.rules}\n\n{self.around(prompt)}{correction}"
        return ModelInputData(call.model_data.input, instructions)

    def around(self, prompt: str) -> str:
        # What changes from turn to turn comes last, so that providers can cache the rest.
        return "\n\n".join([self._policy, prompt, self._today, f"Case file: {self._case_file}"])


def _case_file(case: Case) -> records.Record:
    if case.customer is None:
        return {"shop_name": case.shop_name, "signed_in": False}
    proposals = case.proposals_here()[:_PROPOSALS_IN_FILE]
    others = _recent(case)
    return {
        "shop_name": case.shop_name,
        "signed_in": True,
        "customer_name": _name(case.customer, case.orders),
        "orders_in_play": [records.order_record(order, case.policy) for order in case.orders_in_play()],
        "recent_orders": None
        if case.shop_down
        else [_as_it_stands(o, case) for o in others[:_ORDERS_IN_FILE]],
        "has_older_orders": True if others[_ORDERS_IN_FILE:] else None,
        "proposals": [records.proposal_record(p) for p in proposals if p.status != "expired"],
    }


def _recent(case: Case) -> list[Order]:
    return [order for order in case.orders if order.id not in case.in_play]


def _name(customer: Customer, orders: Sequence[Order]) -> str | None:
    """Someone who has only typed an order's contact does not learn whose it is."""
    on_orders = (order.customer.name for order in orders if customer.proof in ("token", "code"))
    name = customer.name or next(filter(None, on_orders), None)
    # Some shops put an email or a phone number where they have no name.
    return name[:_LONGEST_NAME] if name and mask_contacts(name) == name else None


def _as_it_stands(order: Order, case: Case) -> records.Record:
    """With what was confirmed in any conversation, which the order's own fields do not show yet."""
    pending = [p for p in case.proposals if p.order_id == order.id and p.status in UNDER_WAY]
    told = [
        {"number": p.id, "kind": p.kind, "status": p.status, "stage": p.stage}
        for p in pending[:_PROPOSALS_IN_FILE]
    ]
    return records.order_record(order, case.policy, _ITEMS_IN_FILE) | {"pending": told or None}
