"""What this turn's reply may rest on."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import cast

from deskhand.actions.kinds import kind_of
from deskhand.actions.proposal import Proposal
from deskhand.actions.states import CONFIRMED
from deskhand.assistant.guardrails.claims import Grounds
from deskhand.assistant.guardrails.deeds import Deed
from deskhand.shop.orders import Order


class Evidence(Grounds):
    def __init__(self, today: date, proposals_here: Callable[[], list[Proposal]] = list) -> None:
        super().__init__(today)
        self._proposals_here = proposals_here  # asked each time, since tools open and withdraw cards
        self.customer_texts: list[str] = []
        self._assumed: str | None = None

    def add_customer_text(self, text: str) -> None:
        super().add_customer_text(text)
        self.customer_texts.append(text)

    def assume(self, order: Order, proposals: Iterable[Proposal]) -> None:
        """The order that the customer is taken to mean, until a tool focuses on one."""
        self.focus_on(order, proposals)
        self._assumed = order.id

    def focus_on(self, order: Order, proposals: Iterable[Proposal]) -> None:
        """Only the newest proposal counts: last month's refund is no ground for "I have refunded you"."""
        if self._assumed:
            self._deeds.pop(self._assumed)
            self._assumed = None
        deeds: set[Deed] = {"cancelled"} if order.status == "cancelled" else set()
        if newest := next((p for p in proposals if p.order_id == order.id), None):
            deeds |= _deeds_of(newest)
        elif order.refunded:
            deeds |= {"refunded", "approved", "submitted"}
        self._deeds[order.id] = deeds

    def tell_of(self, proposal: Proposal) -> None:
        self._deeds[proposal.order_id] |= _deeds_of(proposal)


def _deeds_of(proposal: Proposal) -> set[Deed]:
    deeds: set[Deed] = {"submitted"} if proposal.status in CONFIRMED else set()
    if proposal.status in ("executing", "done") or (proposal.status == "requested" and proposal.decided_by):
        deeds.add("approved")
    if proposal.status == "done":
        if proposal.amount:
            deeds.add("refunded")
        if deed := kind_of(proposal.kind).deed:
            deeds.add(cast(Deed, deed))
    return deeds
