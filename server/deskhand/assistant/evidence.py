"""What this turn's reply may rest on."""

from collections.abc import Iterable
from datetime import date
from typing import cast

from deskhand.actions.kinds import kind_of
from deskhand.actions.proposal import Proposal
from deskhand.actions.states import CONFIRMED
from deskhand.assistant.guardrails.claims import Deed, Grounds
from deskhand.shop.orders import Order


class Evidence:
    def __init__(self, today: date) -> None:
        self._today = today
        self.records: list[str] = []
        self.customer_texts: list[str] = []
        self.deeds: set[Deed] = set()
        self._order_deeds: dict[str, set[Deed]] = {}
        self._assumed: str | None = None
        self._cached: tuple[object, Grounds] | None = None

    def assume(self, order: Order, proposals: Iterable[Proposal]) -> None:
        """The order that the customer is taken to mean, until a tool turns to one."""
        self.turn_to(order, proposals)
        self._assumed = order.id

    def turn_to(self, order: Order, proposals: Iterable[Proposal]) -> None:
        """Only the newest proposal counts: last month's refund is no ground for "I have refunded you"."""
        if self._assumed:
            self._order_deeds.pop(self._assumed)
            self._assumed = None
        deeds: set[Deed] = {"cancelled"} if order.status == "cancelled" else set()
        if newest := next((p for p in proposals if p.order_id == order.id), None):
            deeds |= _deeds(newest)
        elif order.refunded:
            deeds |= {"refunded", "approved", "submitted"}
        self._order_deeds[order.id] = deeds

    def tell_of(self, proposal: Proposal) -> None:
        self._order_deeds.setdefault(proposal.order_id, set()).update(_deeds(proposal))

    def grounds(self) -> Grounds:
        deeds: list[tuple[Deed, str | None]] = [(deed, None) for deed in self.deeds]
        deeds += [(deed, order_id) for order_id, done in self._order_deeds.items() for deed in done]
        state = len(self.records), frozenset(deeds)
        if self._cached is None or self._cached[0] != state:
            grounds = Grounds(self._today)
            for record in self.records:
                grounds.add_record(record)
            for text in self.customer_texts:
                grounds.add_customer_text(text)
            for deed, order_id in deeds:
                grounds.add_deed(deed, order_id)
            self._cached = state, grounds
        return self._cached[1]


def _deeds(proposal: Proposal) -> set[Deed]:
    deeds: set[Deed] = {"submitted"} if proposal.status in CONFIRMED else set()
    if proposal.status in ("executing", "done") or (proposal.status == "requested" and proposal.decided_by):
        deeds.add("approved")
    if proposal.status == "done":
        if proposal.amount:
            deeds.add("refunded")
        if deed := kind_of(proposal.kind).deed:
            deeds.add(cast(Deed, deed))
    return deeds
