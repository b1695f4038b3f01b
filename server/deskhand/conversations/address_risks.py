"""How likely each text in a log is to hold an address, going by what was said and done around it."""

from deskhand.conversations import events
from deskhand.conversations.address_mask import AddressMask, Risk, asks_for_address, speaks_of_address
from deskhand.conversations.events import Event, position

# These say nothing of what the customer wrote about.
_VAGUE_TOOLS = ("leave_request", "pass_to_person", "decline_off_topic")
# Half of a log, and matching an event against each class is what takes the time.
_SILENT = frozenset({"guardrail", "model_call", "handoff"})
_ONCE_EXPLAINED = {Risk.RUNS: Risk.NAMES, Risk.ALL: Risk.WORDS}
_ADDRESS_PARTS = frozenset({"address", "line1", "line2", "city", "region", "postcode"})


def addresses_in(event: events.ToolCalled | events.Question) -> list[str]:
    """What a tool was given of an address, whole or in fields, or what a form is filled with."""
    if isinstance(event, events.Question):
        return _addresses({field.name: field.value for field in event.fields})
    return _addresses(event.arguments)


def _addresses(fields: object) -> list[str]:
    if not isinstance(fields, dict):
        return []
    names = _ADDRESS_PARTS | {"name", "phone"} if _ADDRESS_PARTS & fields.keys() else frozenset()
    own = [value for name, value in fields.items() if name in names and isinstance(value, str)]
    return own + [text for inner in fields.values() for text in _addresses(inner)]


class AddressRisks:
    """Give `note` the events in order. Give `learn` those about to be shown, before `masked` sees any."""

    def __init__(self) -> None:
        self.awaited: set[str] = set()  # the owner's messages whose turn has yet to show what they were
        self._mask = AddressMask()
        self._risks: dict[str, Risk] = {}  # by message
        self._turns: dict[str, tuple[str, ...]] = {}  # their messages
        self._telling: set[str] = set()  # messages of which something is hidden
        self._forms: set[str] = set()  # questions that ask for an address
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
                self._mask.allow(event.author)
            case events.HandedBack() | events.Resolved():
                self._with_staff = False
            case events.TurnStarted() if self._risks.keys() & event.messages:
                self._turns[event.turn], self._asked = event.messages, False
            case events.Question() if event.owner_only and any(
                f.name in _ADDRESS_PARTS for f in event.fields
            ):
                self._forms.add(event.question_id)
                self._asked |= not event.optional
            case events.ReplyText() if event.turn in self._turns and not event.question_id:
                self._asked |= asks_for_address(event.text)
            case events.ToolCalled() if event.turn in self._turns:
                self._note_call(event)
            case events.TurnEnded() if event.turn in self._turns:
                self._mask.allow(" ".join(event.orders or ()))
                if event.outcome != "superseded":
                    last = position(self._turns[event.turn][-1])
                    self.awaited = {id_ for id_ in self.awaited if position(id_) > last}
            case events.OrdersShown():
                for order in event.orders:
                    parcels = (f"{s.carrier or ''} {s.tracking_number or ''}" for s in order.shipments)
                    items = (f"{item.name} {item.variant or ''}" for item in order.items)
                    self._mask.allow(" ".join([order.id, *items, *parcels]))
            case events.ProposalChanged():
                items = (f"{item.name} {item.variant or ''}" for item in event.items)
                self._mask.allow(" ".join([event.proposal_id, event.order_id, *items]))

    def learn_address(self, address: str) -> None:
        self._mask.learn(address, Risk.WORDS)

    def learn(self, event: Event) -> None:
        if isinstance(event, events.CustomerMessage | events.StaffMessage):
            risk = self._risk(event)
            if risk is not None and self._mask.learn(event.text, risk):
                self._telling.add(event.id)

    def masked(self, event: Event, text: str) -> str:
        return text if (risk := self._risk(event)) is None else self._mask.apply(text, risk)

    def _risk(self, event: Event) -> Risk | None:
        """None for a link holder's own words and turns, or they could try words to see which are hidden."""
        match event:
            case events.CustomerMessage():
                return self._risks.get(event.id)
            case events.StaffMessage():
                return Risk.RUNS if speaks_of_address(event.text) else Risk.NAMES
            case events.OrdersShown():
                return Risk.ECHOES
            case events.TurnEvent():
                if (messages := self._turns.get(event.turn)) is None:
                    return None
                # A model may spell an address its own way, or complete it.
                return Risk.NAMES if self._telling.intersection(messages) else Risk.ECHOES
        return Risk.RUNS

    def _note_message(self, message: events.CustomerMessage) -> None:
        if message.customer_id:
            self._owner_wrote = True
            if not self._with_staff:
                self.awaited.add(message.id)
        elif message.unverified or self._owner_wrote:
            return  # any other was written before signing in, most likely by the owner
        spoken_of = Risk.WORDS if speaks_of_address(message.text) else Risk.RUNS
        self._risks[message.id] = Risk.ALL if self._asked or message.question_id in self._forms else spoken_of

    def _note_call(self, call: events.ToolCalled) -> None:
        about_address = "address" in call.name or bool(addresses_in(call))
        explains = call.ok and call.name not in _VAGUE_TOOLS and not (call.refused and "search" in call.name)
        self._asked |= about_address and "address_needed" in (call.result or "")
        for id_ in self._risks.keys() & self._turns[call.turn]:
            if about_address:
                self._risks[id_] = max(self._risks[id_], Risk.WORDS)
            elif explains:
                self._risks[id_] = _ONCE_EXPLAINED.get(self._risks[id_], self._risks[id_])
