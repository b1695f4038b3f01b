"""Orders, cleaned and summed by day, currency and region."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Literal

from pydantic import BaseModel

from deskhand.shop.interface import OrderSummary
from deskhand.text.masking import mask_contacts

Measure = Literal["orders", "cancelled", "refunded_orders", "sales", "refunds"]
_REGION_LENGTH = 40


class DailySales(BaseModel):
    """A cancelled order counts in `cancelled` and nowhere else. Amounts are minor units."""

    day: date
    currency: str
    region: str
    orders: int = 0
    cancelled: int = 0
    refunded_orders: int = 0
    sales: int = 0
    refunds: int = 0


def daily_sales(day: date, orders: Iterable[OrderSummary]) -> list[DailySales]:
    rows: dict[tuple[str, str], DailySales] = {}
    for order in orders:
        # Some shops let the customer type it.
        region = mask_contacts(" ".join((order.region or "").split()))[:_REGION_LENGTH]
        empty = DailySales(day=day, currency=order.currency, region=region)
        row = rows.setdefault((order.currency, region.casefold()), empty)
        if order.cancelled:
            row.cancelled += 1
        else:
            row.orders += 1
            row.refunded_orders += order.refunded > 0
            row.sales += order.paid
            row.refunds += order.refunded
    return list(rows.values())


def total(rows: Iterable[DailySales], measure: Measure, currency: str | None = None) -> int:
    assert currency or measure not in ("sales", "refunds"), "currencies are never added together"
    return sum(getattr(row, measure) for row in rows if currency in (None, row.currency))


def currencies_in(periods: Iterable[Sequence[DailySales] | None]) -> list[str]:
    return sorted({row.currency for rows in periods for row in rows or () if row.orders})
