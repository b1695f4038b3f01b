"""A confirmed refund, cancellation or exchange, as later decisions on its order see it."""

from dataclasses import dataclass
from datetime import datetime

from deskhand.shop.line_matching import Selection
from deskhand.shop.orders import Item, Swap


@dataclass(frozen=True)
class Claim:
    items: tuple[Item, ...]
    worth: int  # what its items cost the customer, before any fee
    amount: int
    paid_back: bool  # the order's `refunded` counts it already
    refunded_before: int = 0  # the order's `refunded` when it was confirmed
    swaps: tuple[Swap, ...] = ()
    selection: Selection | None = None  # where its items stood in the order
    id: str = ""
    currency: str | None = None
    confirmed_at: datetime | None = None

    @property
    def open_exchange(self) -> bool:
        return bool(self.swaps) and not self.paid_back
