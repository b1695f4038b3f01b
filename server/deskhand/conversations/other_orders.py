"""What of a conversation is not for the guest whose pass is for one order.

A conversation now belongs to one pass. Older ones can hold what was said under the passes for several
of a buyer's orders, in messages that do not say which.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress

from deskhand.conversations import events
from deskhand.conversations.events import Event
from deskhand.shop.identity import GUEST_PREFIX


class OtherOrders:
    def __init__(self, order_id: str | None, log: Sequence[Event]) -> None:
        self._order_id = order_id
        named = [(event, order) for event in log for order in _orders_named(event)]
        self._mixed = any(order != order_id for _, order in named)
        # A pass's tools reach only its own order, so a turn that reached this one was this pass's.
        reached = {e.turn for e, _ in named if isinstance(e, events.OrdersShown | events.ToolCalled)}
        self._proven = {
            message_id
            for event in log
            if isinstance(event, events.TurnStarted) and event.turn in reached and not self._mixed
            for message_id in event.messages[-1:]  # the turn of a photo has none
        }
        self._theirs: set[str] = set()  # ids of messages and turns
        self._wrote_last = False

    def may_concern(self, event: Event) -> bool:
        """Ask about each event once, in the log's order."""
        match event:
            case events.CustomerMessage() if is_from_a_pass(event):
                own = event.order_id == self._order_id if event.order_id else event.id in self._proven
                self._wrote_last = not own
                if not own:
                    self._theirs.add(event.id)
                return not own
            case events.StaffMessage() | events.Rated() | events.ContactLeft():
                return self._mixed or self._wrote_last
            case events.Upload():
                return self._mixed
            case events.Summarised():
                return event.verified and (event.order_id is None or event.order_id != self._order_id)
            case events.OrdersShown() | events.ProposalChanged():
                return any(order != self._order_id for order in _orders_named(event))
            case events.TurnStarted() if self._theirs.intersection(event.messages):
                self._theirs.add(event.turn)
        return isinstance(event, events.TurnEvent) and event.turn in self._theirs


def is_from_a_pass(message: events.CustomerMessage) -> bool:
    return (message.customer_id or "").startswith(GUEST_PREFIX)


def _orders_named(event: Event) -> Iterator[str]:
    match event:
        case events.OrdersShown():
            yield from (order.id for order in event.orders)
        case events.ProposalChanged() | events.RequestLeft() | events.CustomerMessage() if event.order_id:
            yield event.order_id
        case events.TurnEnded():
            yield from event.orders or ()
        case events.ToolCalled(result=str(result)):
            with suppress(ValueError, LookupError, TypeError):
                yield json.loads(result)["order_id"]
