"""What a customer's yes or no would be an answer to."""

import re
from collections.abc import Sequence

from deskhand.assistant.context import Case
from deskhand.assistant.history import History
from deskhand.conversations import events
from deskhand.conversations.events import Event, position
from deskhand.languages import LANGUAGES, translate

_SENTENCE_END = re.compile(r"(?<=[。！？\n])|(?<=[.!?] )")


class LastReply:
    """How the cards stood after the last reply, and what it asked."""

    def __init__(self, case: Case, history: History, log: Sequence[Event], message_id: str) -> None:
        here = {proposal.id: proposal for proposal in case.proposals_here()}
        last = history.last_turn
        self._text = history.last_reply
        question = history.memo.asked
        self.asks_for = question.asks_for if question else None
        self.open = [proposal for proposal in here.values() if proposal.status == "proposed"]
        # The card that code's question was about, whether a yes can still confirm it or not.
        self.asked = here.get((last and last.asked) or "")
        self.in_time = bool(self.asked and _asked_just_before(log, message_id))
        card = self.asked or (self.open[0] if len(self.open) == 1 else None)
        self.kind = card.kind if card else None
        # The card that the last reply was about, if it was about one.
        told = [proposal for proposal in here.values() if proposal.id in self._text]
        if self.said("dismissed", "withdrawn", "state.dismissed", "waiting"):
            told = sorted(here.values(), key=lambda proposal: proposal.moved_at, reverse=True)
        self.subject = self.asked or next(iter(told), None)
        prompt = (
            question.ask.prompt
            if question and question.ask and (question.lacks_detail or question.yes)
            else ""
        )
        self.other_question = "" if self.asked else prompt or closing_question(self._text)

    def said(self, *keys: str) -> bool:
        return any(self.ended_with(f"say.{key}") for key in keys)

    def ended_with(self, key: str, **values: object) -> bool:
        return self._text.endswith(tuple(translate(language, key, **values) for language in LANGUAGES))


def _asked_just_before(log: Sequence[Event], message_id: str) -> bool:
    """Whether code's question is the last thing that the customer saw or did before this message."""
    here = position(message_id)
    before = next((e for e in reversed(log) if position(e.id) < here and not e.private), None)
    # A message typed while that reply was still coming has had a turn of its own since.
    answered_since = any(
        isinstance(e, events.TurnEnded) and e.outcome != "superseded" and position(e.id) > here for e in log
    )
    return isinstance(before, events.TurnEnded) and before.asked is not None and not answered_since


def closing_question(reply: str) -> str:
    """An LLM often adds a sentence after its question."""
    sentences = [sentence.strip(" \n*") for sentence in _SENTENCE_END.split(reply) if sentence.strip()]
    return next((sentence for sentence in reversed(sentences[-2:]) if sentence.endswith(("?", "？"))), "")
