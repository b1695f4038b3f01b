"""How likely each text in a log is to hold an address, going by what was said and done around it."""

from deskhand.conversations import events
from deskhand.conversations.events import Event, position
from deskhand.conversations.veil import Doubt, Veil, asks_for_address, speaks_of_address

# These say nothing of what the customer wrote about.
_VAGUE_TOOLS = ("leave_request", "pass_to_person", "decline_off_topic")
# Half of a log, and matching an event against each class is what takes the time.
_SILENT = frozenset({"guardrail", "model_call", "handoff"})
_ONCE_EXPLAINED = {Doubt.RUNS: Doubt.NAMES, Doubt.ALL: Doubt.WORDS}


class Doubts:
    """Give `note` the events in order. Give `learn` those about to be shown, before `veiled` sees any."""

    def __init__(self) -> None:
        self.awaited: set[str] = set()  # the owner's messages whose turn has yet to show what they were
        self._veil = Veil()
        self._doubts: dict[str, Doubt] = {}  # by message
        self._turns: dict[str, tuple[str, ...]] = {}  # their messages
        self._telling: set[str] = set()  # messages of which something is hidden
        self._owner_wrote = self._with_staff = self._asked = False

    def note(self, event: Event) -> None:
        if event.type in _SILENT:
            return
        match event:
            case events.CustomerMessage():
                self._note_message(event)
            case events.StaffMessage():
                self._with_staff, self._asked = True, asks_for_address(event.text)
                self.awaited.clear()  # a takeover drops their turn
                self._veil.allow(event.author)
            case events.HandedBack() | events.Resolved():
                self._with_staff = False
            case events.TurnStarted() if self._doubts.keys() & event.messages:
                self._turns[event.turn], self._asked = event.messages, False
            case events.ReplyText() if event.turn in self._turns:
                self._asked |= asks_for_address(event.text)
            case events.ToolCalled() if event.turn in self._turns:
                self._note_call(event)
            case events.TurnEnded() if event.turn in self._turns:
                self._veil.allow(" ".join(event.orders or ()))
                if event.outcome != "superseded":
                    last = position(self._turns[event.turn][-1])
                    self.awaited = {id_ for id_ in self.awaited if position(id_) > last}
            case events.OrdersShown():
                for order in event.orders:
                    parcels = (f"{s.carrier or ''} {s.tracking_number or ''}" for s in order.shipments)
                    items = (f"{item.name} {item.variant or ''}" for item in order.items)
                    self._veil.allow(" ".join([order.id, *items, *parcels]))
            case events.ProposalChanged():
                items = (f"{item.name} {item.variant or ''}" for item in event.items)
                self._veil.allow(" ".join([event.proposal_id, event.order_id, *items]))

    def learn_address(self, address: str) -> None:
        self._veil.learn(address, Doubt.WORDS)

    def learn(self, event: Event) -> None:
        if isinstance(event, events.CustomerMessage | events.StaffMessage):
            doubt = self._doubt(event)
            if doubt is not None and self._veil.learn(event.text, doubt):
                self._telling.add(event.id)

    def veiled(self, event: Event, text: str) -> str:
        return text if (doubt := self._doubt(event)) is None else self._veil.over(text, doubt)

    def _doubt(self, event: Event) -> Doubt | None:
        """None for a link holder's own words and turns, or they could try words to see which are hidden."""
        match event:
            case events.CustomerMessage():
                return self._doubts.get(event.id)
            case events.StaffMessage():
                return Doubt.RUNS if speaks_of_address(event.text) else Doubt.NAMES
            case events.OrdersShown():
                return Doubt.ECHOES
            case events.TurnEvent():
                if (messages := self._turns.get(event.turn)) is None:
                    return None
                # A model may spell an address its own way, or complete it.
                return Doubt.NAMES if self._telling.intersection(messages) else Doubt.ECHOES
        return Doubt.RUNS

    def _note_message(self, message: events.CustomerMessage) -> None:
        if message.customer_id:
            self._owner_wrote = True
            if not self._with_staff:
                self.awaited.add(message.id)
        elif message.unverified or self._owner_wrote:
            return  # any other was written before signing in, most likely by the owner
        spoken_of = Doubt.WORDS if speaks_of_address(message.text) else Doubt.RUNS
        self._doubts[message.id] = Doubt.ALL if self._asked else spoken_of

    def _note_call(self, call: events.ToolCalled) -> None:
        about_address = "address" in call.name or "address" in (call.arguments or {})
        explains = call.ok and call.name not in _VAGUE_TOOLS and not (call.refused and "search" in call.name)
        self._asked |= about_address and "address_needed" in (call.result or "")
        for id_ in self._doubts.keys() & self._turns[call.turn]:
            if about_address:
                self._doubts[id_] = max(self._doubts[id_], Doubt.WORDS)
            elif explains:
                self._doubts[id_] = _ONCE_EXPLAINED.get(self._doubts[id_], self._doubts[id_])
