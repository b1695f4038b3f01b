"""Shopify's orders by date, in a form that costs few of its points."""

from datetime import UTC, datetime, timedelta

from pydantic import AwareDatetime, Field

from deskhand.shop.interface import Placed
from deskhand.shop.live.changes import minor
from deskhand.shop.live.shopify.records import Amount, MailingAddress, Record, Transaction, paid_back
from deskhand.shop.live.soundness import CurrencyCode

VISIBLE_FOR = timedelta(days=60)  # without read_all_orders, older ones are left out with no error


class PlacedOrder(Record):
    id: str
    test: bool
    processed_at: AwareDatetime
    cancelled_at: AwareDatetime | None
    currency: CurrencyCode = Field(alias="presentmentCurrencyCode")
    total_received_set: Amount
    shipping_address: MailingAddress | None
    transactions: list[Transaction]

    def placed(self) -> Placed:
        address = self.shipping_address or MailingAddress()
        return Placed(
            id=self.id,
            placed_at=self.processed_at,
            cancelled=self.cancelled_at is not None,
            currency=self.currency,
            paid=minor(self.total_received_set, self.currency),
            refunded=minor(paid_back(self.transactions), self.currency),
            region=address.province or address.city or None,
        )


def placed_between(since: datetime, before: datetime) -> str:
    start, end = (f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" for moment in (since, before))
    return f"processed_at:>='{start}' processed_at:<'{end}'"
