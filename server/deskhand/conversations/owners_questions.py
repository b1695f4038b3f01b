"""The owner's questions are built from their records, so a guest sees only that one was asked."""

from typing import Any

from deskhand.conversations import events
from deskhand.conversations.events import Event
from deskhand.languages import FALLBACK, translate


class OwnersQuestions:
    """Give `note` the events in order, before `hidden` sees any."""

    def __init__(self) -> None:
        self.answers: set[str] = set()  # ids of the messages that answer one
        self._stand_ins: dict[str, str] = {}  # by question
        self._labels: set[str] = set()  # of the open one, which may be typed
        self._language = FALLBACK

    def note(self, event: Event) -> None:
        match event:
            case events.TurnStarted():
                self._language = event.language
            case events.Question(owner_only=True):
                self._stand_ins[event.question_id] = translate(self._language, "chat.question.hidden")
                self._labels = {option.label.casefold() for f in event.fields for option in f.options or ()}
            # Never a link holder's, who could try words to see which are hidden.
            case events.CustomerMessage(customer_id=str()):
                text = event.text.casefold()
                is_typed = text in self._labels or any(
                    len(label) > 3 and label in text for label in self._labels
                )
                if is_typed or event.question_id in self._stand_ins:
                    self.answers.add(event.id)
                self._labels = set()

    def hidden(self, event: Event) -> dict[str, Any]:
        """The fields to replace. The prompt goes too, since it names what was chosen before."""
        match event:
            case events.Question() if stand_in := self._stand_ins.get(event.question_id):
                return {"text": stand_in, "prompt": stand_in, "fields": ()}
            case events.ReplyText() if stand_in := self._stand_ins.get(event.question_id or ""):
                return {"text": event.text.removesuffix(event.text.lstrip()) + stand_in}
        return {}
