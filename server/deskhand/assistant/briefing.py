"""What the agents are told in one turn: their prompts, the policy and the case file."""

from agents.run import CallModelData, ModelInputData

from deskhand.assistant import records
from deskhand.assistant.context import Case, Turn
from deskhand.assistant.history import History
from deskhand.assistant.roster import Roster
from deskhand.languages import NAMES
from deskhand.shop.references import orders_meant, typed_ids

_PROPOSALS_IN_FILE = 5


class Briefing:
    """Written once, before any tool runs. Whatever it tells becomes evidence for the reply."""

    def __init__(self, roster: Roster, turn: Turn, history: History, text: str) -> None:
        self.roster = roster
        self.input = history.model_input(text)
        self._policy = records.policy_text(turn.case.policy)
        self._today = f"Today is {turn.case.today:%A, %Y-%m-%d}. Reply in {NAMES[turn.language]}."
        self._case_file = records.as_text(_case_file(turn.case))

        case, evidence = turn.case, turn.evidence
        evidence.records += [self._policy, self._case_file, *history.results]
        evidence.records += [line.text for line in history.lines if line.speaker == "staff"]
        evidence.customer_texts += [
            *(line.text for line in history.lines if line.speaker == "customer"),
            text,
        ]
        if history.has_request:
            evidence.deeds.add("request_left")
        named = orders_meant(text, case.orders)
        if named or not typed_ids(text):
            for order in (named or case.orders_in_play())[:1]:
                evidence.assume(order, case.proposals)

    def instruct(self, call: CallModelData[Turn]) -> ModelInputData:
        """The SDK's filter on each model call. An `Agent` serves every version of its prompt, so has none."""
        prompt = self.roster.agents[call.agent.name].prompt
        # What changes from turn to turn comes last, so that providers can cache the rest.
        parts = [self.roster.rules, self._policy, prompt, self._today, f"Case file: {self._case_file}"]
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
