"""What of a log each reader may see."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, Literal

from deskhand.conversations import events
from deskhand.conversations.address_risks import AddressRisks, addresses_in
from deskhand.conversations.events import Event, position
from deskhand.conversations.other_orders import OtherOrders
from deskhand.conversations.owners_questions import OwnersQuestions
from deskhand.conversations.published import Published
from deskhand.conversations.typed_fields import TypedFields, typed_values
from deskhand.pacing import paced
from deskhand.shop.identity import Customer
from deskhand.shop.orders import Order, Shipment
from deskhand.text.masking import mask_contacts

Role = Literal["staff", "owner", "guest"]

_HIDDEN = "••••••"
_BEFORE_ANY_REPLY = ("customer_message", "turn_started", "guardrail", "busy", "model_call")
_RETURN_PARCEL = re.compile(r'"parcel": \{[^{}]{0,100}"tracking_number": "([\w-]+)"')


def uploader_mark(kind: Literal["customer", "browser"], identifier: str) -> str:
    """Stands for whoever sent a photo, and gives away neither a customer's id nor a browser's cookie."""
    return hashlib.sha256(f"{kind} {identifier}".encode()).hexdigest()[:32]


def customer_mark(customer: Customer) -> str:
    return uploader_mark("customer", " ".join(filter(None, (customer.id, customer.order_id))))


def _return_numbers(event: Event) -> list[str]:
    """Of parcels sent back. A tool also tells of a return whose card is in another conversation."""
    if isinstance(event, events.ProposalChanged) and event.return_parcel:
        return [event.return_parcel.tracking_number or ""]
    return _RETURN_PARCEL.findall(event.result or "") if isinstance(event, events.ToolCalled) else []


class Authors:
    """Tells which of a log's events are not known to be the owner's. Give it them in order."""

    def __init__(self, owner: Customer | None) -> None:
        self.owner = owner
        self.link_holder_wrote = False  # after it had an owner
        self._in_unverified_turn = False
        self._passes: set[str] = set()  # the marks that the owner had before they signed in

    def is_unverified(self, event: Event) -> bool:
        self.link_holder_wrote |= bool(getattr(event, "unverified", None))
        if isinstance(event, events.CustomerMessage) and event.customer_id and event.order_id:
            self._passes.add(customer_mark(Customer(id=event.customer_id, order_id=event.order_id)))
        match event:
            case events.CustomerMessage() | events.ContactLeft():
                if event.customer_id and not self.owner:  # they came after the conversation was read
                    self.owner = Customer(id=event.customer_id)
                return bool(self.owner and not event.customer_id)
            case events.Upload() if self.owner:
                # Older photos of a pass carry the mark of its id alone.
                marks = customer_mark(self.owner), uploader_mark("customer", self.owner.id)
                return event.uploader not in marks and event.uploader not in self._passes
            case events.TurnStarted():
                self._in_unverified_turn = not event.customer_id
            case events.RequestLeft() | events.Escalated(cause="agent"):  # these quote what was written
                return bool(self.owner) and self._in_unverified_turn
        return False


class Lens:
    """Guests see no contact details but the shop's. Staff see them in the transcript and not in the trace.

    The holder of a pass sees as a guest does whatever may concern another order.
    """

    def __init__(
        self, role: Role, uploader_marks: Iterable[str] = (), owner: Customer | None = None, after: str = "0"
    ) -> None:
        """It learns from the events up to `after`, and spends no time on showing them."""
        self._after = position(after)
        self.role = role
        self.authors = Authors(owner)
        self._marks = set(uploader_marks)
        self._order_id = owner.order_id if owner and role == "owner" else None
        self._other_orders: OtherOrders | None = None
        self._private: set[str] = set()
        self._published = Published()
        self._first_browser: str | None = None  # of the visitor who began it. Empty if that was no browser
        self._address_risks = AddressRisks()
        self._questions = OwnersQuestions()
        self._typed_fields = TypedFields()
        self._held: list[tuple[Event, bool]] = []

    async def show(self, log: Sequence[Event]) -> list[Event]:
        """Give it the log so far, and then each later event once.

        For a guest, the owner's message and all that follows it come out only when its turn has ended,
        since a customer types an address before any card has it.
        """
        return [shown async for shown in paced(self._steps(log)) if shown]

    def show_all(self, log: Sequence[Event]) -> list[Event]:
        """The same in one go, where nobody else waits."""
        return [shown for shown in self._steps(log) if shown]

    def _steps(self, log: Sequence[Event]) -> Iterator[Event | None]:
        """None wherever the work may rest."""
        if self._order_id and not self._other_orders:
            self._other_orders = OtherOrders(self._order_id, log)
        for event in log:
            others = self._other_orders
            as_guest = others.may_concern(event) if others else self.role == "guest"
            if self.role == "guest" or others:
                self._address_risks.note(event)
            if as_guest:
                self._questions.note(event)
                self._typed_fields.note(event)
            if as_guest or self.role == "staff":
                self._learn(event)
            self._held.append((event, as_guest))
            yield None

        awaited = self._address_risks.awaited if self.role == "guest" else ()
        ready = list(takewhile(lambda held: held[0].id not in awaited, self._held))
        del self._held[: len(ready)]
        for event, as_guest in ready:
            if as_guest:
                self._address_risks.learn(event)
                yield None
        for event, as_guest in ready:
            if position(event.id) > self._after:
                yield self._show(event, as_guest)
            else:
                self.authors.is_unverified(event)

    def glimpse(self) -> Iterator[Event]:
        """The start of what is held back, without its words, so that a page shows a reply on its way."""
        for event, _ in takewhile(lambda held: held[0].type in _BEFORE_ANY_REPLY, self._held):
            if shown := self._show(event, as_guest=True):
                awaited = shown.id in self._address_risks.awaited
                yield shown.model_copy(update={"text": _HIDDEN}) if awaited else shown

    def mask(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: self.mask(inner) for name, inner in value.items()}
        if isinstance(value, list):
            return [self.mask(inner) for inner in value]
        return (
            mask_contacts(value, self._private, self._published.contacts) if isinstance(value, str) else value
        )

    def _show(self, event: Event, as_guest: bool) -> Event | None:
        if self.role == "staff":
            changed = self._in_trace(event)
        elif event.private:
            return None
        else:
            changed = dict.fromkeys(event.staff_only)
            if isinstance(event, events.Upload) and event.uploader not in self._marks:
                changed |= event.withheld
        if self.authors.is_unverified(event):
            changed["unverified"] = True
        # A guest's question from before there was an owner is most likely the owner's own.
        if isinstance(event, events.Question) and self.role == "owner" and self.authors.link_holder_wrote:
            changed |= {} if event.owner_only else {"fields": ()}
        if as_guest:
            changed |= self._for_guest(event)
        return event.model_copy(update=changed) if changed else event

    def _learn(self, event: Event) -> None:
        self._published.note(event)
        if self._first_browser is None and isinstance(event, events.CustomerMessage | events.ContactLeft):
            self._first_browser = event.browser or ""
        known: Iterable[Any] = ()
        if isinstance(event, events.RequestLeft | events.ProposalChanged):
            self._private.update(text for text in typed_values(event) if len(text) > 4)
        if self.role != "staff":
            self._private.update(" ".join(number) for number in _return_numbers(event))  # spaced in any way
        match event:
            case events.OrdersShown():
                known = (text for order in event.orders for text in (order.address, *order.customer.phones))
                if self.role != "staff":  # a reply repeats the link that the card keeps from a guest
                    self._private.update(s.url for order in event.orders for s in order.shipments if s.url)
            case events.ProposalChanged():
                known = (event.address, *(event.address_fields.personal() if event.address_fields else ()))
            case events.ToolCalled() | events.Question():
                known = addresses_in(event)
        for text in known:
            if isinstance(text, str) and len(text) > 4 and text not in self._private:
                self._private.add(text)
                if self.role != "staff":
                    self._address_risks.learn_address(text)

    def _in_trace(self, event: Event) -> dict[str, Any]:
        match event:
            case events.ToolCalled():
                return self._masked_fields(event, "arguments", "result")
            case events.GuardrailChecked():
                return self._masked_fields(event, "detail")
            case events.HandedOff():
                return self._masked_fields(event, "reason")
            case events.ModelCalled() | events.FellBack():
                return self._masked_fields(event, "error")
            case events.Summarised():
                return self._masked_fields(event, "text")
            case events.TurnEnded():
                return self._masked_fields(event, "error") | {"memo": None}
        return {}

    def _for_guest(self, event: Event) -> dict[str, Any]:
        if hidden := self._questions.hidden(event):
            return hidden
        match event:
            case events.CustomerMessage() if event.id in self._questions.answers:
                return {"text": _HIDDEN}
            case events.CustomerMessage() if event.id in self._typed_fields.answers:
                is_own = event.browser in self._marks
                return {"text": mask_contacts(event.text) if is_own else _HIDDEN}
            case events.RequestLeft():
                return {"fields": None}
            case events.StaffMessage() if self._first_browser in self._marks and not self.authors.owner:
                return {}  # a number to ring is of no use as dots
            case events.StaffMessage() if event.attachments and self.authors.owner:
                return {"text": self._masked_text(event, event.text), "attachments": ()}
            case events.CustomerMessage() | events.StaffMessage() | events.ReplyText():
                return {"text": self._masked_text(event, event.text)}
            case events.HandedOff():
                return {"reason": self._masked_text(event, event.reason)}
            case events.Rated():
                return {"comment": self._masked_text(event, event.comment)}
            case events.ContactLeft() if event.browser not in self._marks:
                return {"contact": _HIDDEN}
            case events.ProposalChanged():
                # On what is done, a note may be a credit's code, which anyone could spend.
                note = None if event.status == "done" else self._masked_text(event, event.note)
                return {
                    "note": note,
                    "address": event.address and _HIDDEN,
                    "address_fields": None,
                    "arguments": None,
                    "details": None,
                    "fields": None,
                    "answer": None,
                    "return_slip": None,
                    "return_label": None,
                    "return_parcel": None,
                    "deduction_reason": self._masked_text(event, event.deduction_reason),
                }
            case events.OrdersShown():
                return {"orders": tuple(self._masked_order(event, order) for order in event.orders)}
        return {}

    def _masked_text(self, event: Event, text: str | None) -> str | None:
        if not text:
            return text
        # Until there is an owner, the reader is the visitor whose chat this is.
        masked = mask_contacts(text, self._private, self._published.contacts)
        if isinstance(event, events.ReplyText) and self._published.has(text):
            return masked
        return self._address_risks.masked(event, masked) if self.authors.owner else masked

    def _masked_fields(self, record: Any, *fields: str) -> dict[str, Any]:
        return {field: self.mask(getattr(record, field)) for field in fields}

    def _masked_order(self, card: Event, order: Order) -> Order:
        shipments = tuple(self._masked_shipment(card, shipment) for shipment in order.shipments)
        hidden = {"address": order.address and _HIDDEN, "shipments": shipments}
        return order.anonymous().model_copy(update=hidden)

    def _masked_shipment(self, card: Event, shipment: Shipment) -> Shipment:
        """Carriers' notes name the door and the courier's phone, and their pages may show the address."""
        notes = (e.model_copy(update={"text": self._masked_text(card, e.text)}) for e in shipment.events)
        return shipment.model_copy(update={"events": tuple(notes), "url": None})
