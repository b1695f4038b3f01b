"""What a visitor wrote before they proved who they are, so that they need not write it again. Pure."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, takewhile

from deskhand.conversations import events
from deskhand.conversations.events import CustomerMessage, Event
from deskhand.languages import LANGUAGES, translate
from deskhand.shop.mentions import holds_order_id
from deskhand.shop.typed_proof import only_identifies, order_numbers
from deskhand.text.masking import HIDDEN

_MOST_MESSAGES = 4
NAMES_OF_THE_FORM = [translate(language, "guest.find") for language in LANGUAGES]


class BeforeProof:
    def __init__(self, log: Sequence[Event], browser: str | None) -> None:
        """Only that browser's messages count, so whoever else holds the link puts no words in its mouth."""
        newest_first = (event for event in reversed(log) if isinstance(event, CustomerMessage))
        self._messages = [
            message
            for message in takewhile(lambda message: not message.customer_id, newest_first)
            if message.browser == browser and (browser or not message.unverified)
        ][:_MOST_MESSAGES]
        self._answered = _answered(log)

    def request(self) -> CustomerMessage | None:
        """The one that was last met with "please sign in". What follows a failed proof only corrects it."""
        waiting = self._waiting()
        corrections = {
            later.id for later, earlier in pairwise(waiting) if _was_tried(later) and _was_tried(earlier)
        }
        return next((m for m in waiting if m.id not in corrections and not only_identifies(m.text)), None)

    @property
    def has_just_failed(self) -> bool:
        return any(map(_was_tried, self._messages[:1]))

    def order_numbers(self) -> list[str]:
        """For a contact that comes in a message of its own."""
        about_an_order = [message for message in self._messages[:1] if holds_order_id(message.text, ())]
        return next(filter(None, (order_numbers(m.text) for m in [*about_an_order, *self._waiting()])), [])

    def _waiting(self) -> list[CustomerMessage]:
        return list(takewhile(lambda m: m.id not in self._answered or _was_tried(m), self._messages))


def _was_tried(message: CustomerMessage) -> bool:
    """As a proof, which is when its contact is hidden."""
    return HIDDEN in message.text


def _answered(log: Sequence[Event]) -> set[str]:
    """The messages that staff have had, or whose turn asked neither for proof nor about their order."""
    answered, written = set[str](), list[str]()
    messages: dict[str, tuple[str, ...]] = {}
    replies, refused, of_an_order = defaultdict[str, str](str), set[str](), set[str]()
    for event in log:
        match event:
            case CustomerMessage():
                written.append(event.id)
                if holds_order_id(event.text, ()):
                    of_an_order.add(event.id)
            case events.StaffMessage() | events.HandedBack() | events.Resolved():
                answered.update(set(written).difference(getattr(event, "messages", None) or ()))
                written.clear()
            case events.TurnStarted():
                messages[event.turn] = event.messages
            case events.ToolCalled(refused=True, result=str(result)) if '"sign_in"' in result:
                refused.add(event.turn)
            case events.Question(optional=False) if of_an_order.intersection(messages.get(event.turn, ())):
                refused.add(event.turn)  # the order's contact is likelier to come than the answer
            case events.ReplyText():
                replies[event.turn] += event.text
            case events.TurnEnded() if event.outcome != "superseded" and event.turn not in refused:
                # An LLM may send them to the form without trying a tool.
                if not any(name in replies[event.turn] for name in NAMES_OF_THE_FORM):
                    answered.update(messages.get(event.turn, ()))
    return answered
