"""What an LLM is told in a turn: its instructions, the history and the case file."""

from agents.run import CallModelData, ModelInputData

from deskhand.assistant import records
from deskhand.assistant.agent_files import ChatAgents
from deskhand.assistant.context import Case, Turn
from deskhand.assistant.history import History
from deskhand.languages import NAMES
from deskhand.shop.mentions import orders_meant, typed_ids

_PROPOSALS_IN_FILE = 5


class Briefing:
    """Written once, before any tool runs. Whatever it tells becomes evidence for the reply."""

    def __init__(self, chat_agents: ChatAgents, turn: Turn, history: History, text: str) -> None:
        self.chat_agents = chat_agents
        self.input = history.model_input(text)
        self._policy = records.policy_text(turn.case.policy)
        self._today = f"Today is {turn.case.today:%A, %Y-%m-%d}. Reply in {NAMES[turn.language]}."
        self._case_file = records.as_text(_case_file(turn.case))

        case, evidence = turn.case, turn.evidence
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
        named = orders_meant(text, case.orders)
        if named or not typed_ids(text):
            for order in (named or case.orders_in_play())[:1]:
                evidence.assume(order, case.proposals)

    def instruct(self, call: CallModelData[Turn]) -> ModelInputData:
        """The SDK's filter on each model call. An `Agent` serves every version of its prompt, so has none."""
        prompt = self.chat_agents.files[call.agent.name].prompt
        # What changes from turn to turn comes last, so that providers can cache the rest.
        parts = [self.chat_agents.rules, self._policy, prompt, self._today, f"Case file: {self._case_file}"]
        correction = call.model_data.instructions or ""
        return ModelInputData(call.model_data.input, "\n\n".join(parts) + correction)


def _case_file(case: Case) -> records.Record:
    if case.customer is None:
        return {"signed_in": False}
    proposals = case.proposals_here()[:_PROPOSALS_IN_FILE]
    return {
        "signed_in": True,
        "customer_name": case.customer.name,
        "orders_in_play": [records.order_record(order, case.policy) for order in case.orders_in_play()],
        "proposals": [records.proposal_record(p) for p in proposals if p.status != "expired"],
    }
