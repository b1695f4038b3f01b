"""One thing that the customer wants. The last of a turn is kept as its memo."""

from typing import Literal, Self

from pydantic import BaseModel

from deskhand.actions.change_request import Reason

Question = Literal[
    "order", "item", "count", "reason", "address", "confirm", "person", "lost", "topic", "sign_in", "variant",
    "wish",
]  # fmt: skip

SMALL_TALK = ("greeting", "thanks", "goodbye", "acknowledge", "about")
# The intents that end in a card, and its kind.
KINDS = {"cancel": "cancel", "refund": "refund", "change_address": "address", "exchange": "exchange"}
READING_ONLY = ("look_up", "track", "refund_progress")
# The intents that end in a request for staff, and its topic.
REQUESTS = {
    "invoice": "invoice",
    "exchange": "exchange",
    "price_protection": "price_protection",
    "change_order": "order_change",
    "billing": "other",
}


class Pick(BaseModel):
    name: str
    quantity: int | None = None  # None for all that are left
    price: str | None = None  # where lines share a name


class Task(BaseModel):
    agent: str
    intent: str
    text: str = ""
    order: str | None = None
    reason: Reason | None = None
    items: list[Pick] = []
    whole: bool = False  # the customer spoke of the order, not of something in it
    count: int | None = None  # of the units to exchange
    address: str | None = None
    unclear: Question | None = None  # to be asked before anything is proposed
    asked: Question | None = None
    listed: list[str] = []  # the order ids on the card last shown
    then: list["Task"] = []  # waiting until this one's question is answered

    def but(self, **fields: object) -> Self:
        return self.model_copy(update=fields)

    @property
    def lacks_detail(self) -> bool:
        return self.asked in ("order", "item", "count", "reason", "address", "variant")
