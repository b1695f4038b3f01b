"""The refund policy. Pure: time is an argument, money is an integer, and "no" is a value."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Literal, Self
from zoneinfo import ZoneInfo

from deskhand.actions.claim import Claim
from deskhand.actions.remainder import Remainder, Units, unclaimed
from deskhand.config.settings import Settings
from deskhand.shop.interface import ChangeKind
from deskhand.shop.lines import Selection
from deskhand.shop.money import Money
from deskhand.shop.orders import Item, Order, Swap, count_of
from deskhand.shop.pricing import Breakdown
from deskhand.text.words import words

Reason = Literal["quality", "wrong_item", "no_reason", "not_received", "other"]

_DEFAULT_LIMITS = {"CNY": Decimal(500)}
_LIMITS_PER_DAY = 10


@dataclass(frozen=True)
class Policy:
    currency: str
    zone: ZoneInfo
    limit: int | None  # per order, and per customer per day; None sends everything to staff
    daily_limit: int  # on all of the shop's automatic refunds
    return_days: int
    return_percent: int
    quality_days: int
    arrival_days: int

    excluded: tuple[str, ...] = ()  # words in the names of products that cannot be returned without a fault
    return_first: bool = False
    return_instructions: str = ""

    @classmethod
    def of(cls, settings: Settings) -> Self:
        limit = (
            _DEFAULT_LIMITS.get(settings.currency) if settings.refund_limit is None else settings.refund_limit
        )
        daily = (
            (limit or Decimal(0)) * _LIMITS_PER_DAY if settings.daily_limit is None else settings.daily_limit
        )
        return cls(
            currency=settings.currency,
            zone=settings.timezone,
            limit=None if limit is None else Money.of(limit, settings.currency).minor,
            daily_limit=Money.of(daily, settings.currency).minor,
            return_days=settings.return_days,
            return_percent=settings.return_percent,
            quality_days=settings.quality_days,
            arrival_days=settings.arrival_days,
            excluded=settings.excluded_products,
            return_first=settings.return_first,
            return_instructions=settings.return_instructions,
        )

    @property
    def version(self) -> str:
        """A hash of the numbers, so that it changes with them whether a form or the environment did that."""
        return hashlib.sha256(" ".join(map(str, vars(self).values())).encode()).hexdigest()[:8]

    def excludes(self, item: Item) -> bool:
        name = set(words(item.name))
        return any((wanted := set(words(product))) and wanted <= name for product in self.excluded)

    def day(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()


@dataclass(frozen=True)
class Offer:
    kind: ChangeKind
    rule: str
    selection: Selection = field(default_factory=Selection)
    breakdown: Breakdown = field(default_factory=dict)  # of its worth
    percent: int = 100
    review_rule: str | None = None  # why staff must decide, whatever the amount
    send_back: bool = False  # the money goes once the goods are back
    swaps: tuple[Swap, ...] = ()
    difference: int = 0  # which an exchange pays back
    owed: int = 0  # which it adds to what the customer owes, or takes off that

    @property
    def items(self) -> tuple[Item, ...]:
        return self.selection.items

    @property
    def worth(self) -> int:
        return sum(self.breakdown.values())

    @property
    def amount(self) -> int:
        if self.kind == "exchange":
            return self.difference
        # Rounded down, so that many small refunds never come to more than one large one.
        return self.worth * self.percent // 100


@dataclass(frozen=True)
class Declined:
    cause: str


@dataclass(frozen=True)
class Spent:
    """Money returned or about to be, which each limit counts."""

    order: int
    customer_today: int
    shop_today: int


Decision = Offer | Declined


def decide_refund(
    order: Order,
    reason: Reason | None,
    wanted: Sequence[Item],
    claims: Sequence[Claim],
    policy: Policy,
    now: datetime,
) -> Decision:
    """`wanted` is empty for everything that has not been claimed yet."""
    if order.status == "cancelled":
        return Declined("already_cancelled")
    if not order.paid:
        return Declined("not_paid")
    left = Remainder(order, claims)
    units = left.units_of(wanted) if wanted else left.free
    if units is None or not any(units):
        return Declined("already_refunded")
    if not _priced("refund", "", left, units).worth:
        return Declined("already_refunded" if left.bill.cost(units) >= 1 or not order.items else "free_item")
    if order.unshipped:
        if units == left.free:
            return decide_cancellation(order, claims)
        return replace(_priced("refund", "not_shipped", left, units), review_rule="part_of_unshipped")
    if reason is None:
        return Declined("reason_needed")

    age = _age(order, policy, now)
    if reason == "no_reason" and age is not None and age > policy.return_days:
        return Declined("window_closed")
    if reason == "no_reason":
        units = [0 if policy.excludes(line) else count for line, count in zip(left.lines, units, strict=True)]
    if not (offer := _priced("refund", reason, left, units)).worth:
        return Declined("excluded")
    if order.status == "unknown":
        age = None
    return replace(
        offer,
        percent=policy.return_percent if reason == "no_reason" else 100,
        # A doubt about the money comes first, since staff would not think of it by themselves.
        review_rule=_price_doubt(left, units, wanted, policy) or _doubt(reason, age, policy),
        send_back=policy.return_first and reason != "not_received",
    )


def decide_cancellation(order: Order, claims: Sequence[Claim]) -> Decision:
    if refusal := _too_late(order):
        return refusal
    if any(claim.open_exchange for claim in claims):
        return Declined("exchange_pending")
    if not any((left := Remainder(order, claims)).free):
        return Declined("already_refunded")
    offer = _priced("cancel", "not_shipped" if order.paid else "not_paid", left, left.free)
    return replace(offer, review_rule=left.doubt(left.free))


def decide_address_change(order: Order, claims: Sequence[Claim]) -> Decision:
    if not unclaimed(order, [claim for claim in claims if not claim.open_exchange]) and order.unshipped:
        return Declined("already_refunded")
    return _too_late(order) or Offer("address", "address")


def decide_exchange(
    order: Order,
    swaps: Sequence[Swap],
    in_stock: bool,
    claims: Sequence[Claim],
    policy: Policy,
    now: datetime,
) -> Decision:
    # Some shops never say "delivered", so only a carrier's word shows that it is still on its way.
    if order.status == "shipped" and any(parcel.events or parcel.eta for parcel in order.shipments):
        return Declined("in_transit")
    if order.status in ("cancelled", "unknown") and (refusal := _too_late(order)):
        return refusal
    left = Remainder(order, claims)
    items = [swap.old for swap in swaps]
    taken = [*swaps, *(swap for claim in claims if claim.open_exchange for swap in claim.swaps)]
    if (units := left.units_of(items)) is None or any(
        count_of(swap.old, (each.old for each in taken)) > count_of(swap.old, order.items) for swap in swaps
    ):
        return Declined("already_refunded")
    if not in_stock:
        return Declined("out_of_stock")
    if not order.unshipped and any(map(policy.excludes, items)):
        return Declined("excluded")

    offer = _priced("exchange", "swap", left, units)
    savings = [(swap.old.price - swap.new.price) * swap.old.quantity if order.paid else 0 for swap in swaps]
    owed = max(-sum(savings), -order.owed)
    # What was bought at a discount or with tax on top is paid back so.
    as_paid = sum(
        left.unit_cost(swap.old) * saved / (swap.old.price or 1)
        for swap, saved in zip(swaps, savings, strict=True)
    )
    difference = int(as_paid * (sum(savings) + owed) // sum(savings)) if sum(savings) > 0 else 0
    offer = replace(offer, swaps=tuple(swaps), difference=max(min(difference, offer.worth), 0), owed=owed)
    unsure = _price_doubt(left, units, (), policy) if offer.difference else left.doubt(units)
    offer = replace(offer, review_rule=unsure)
    if order.unshipped:
        return offer
    age = _age(order, policy, now)
    doubt = "no_delivery_date" if age is None else "late_exchange" if age > policy.return_days else None
    return replace(offer, rule="exchange", review_rule=unsure or doubt, send_back=policy.return_first)


def limit_passed(amount: Money, spent: Spent, policy: Policy) -> str | None:
    """The limit that sends this amount to staff, if any."""
    if not amount.minor:
        return None
    if policy.limit is None or amount.currency != policy.currency:
        return "no_limit_set"
    if spent.order + amount.minor > policy.limit:
        return "order_limit"
    if spent.customer_today + amount.minor > policy.limit:
        return "customer_limit"
    if spent.shop_today + amount.minor > policy.daily_limit:
        return "daily_limit"
    return None


def add_working_days(day: date, count: int) -> date:
    while count:
        day += timedelta(days=1)
        count -= day.weekday() < 5
    return day


def _too_late(order: Order) -> Declined | None:
    if order.status == "cancelled":
        return Declined("already_cancelled")
    if order.status == "unknown":
        return Declined("status_unknown")
    return None if order.unshipped else Declined("already_shipped")


def _age(order: Order, policy: Policy, now: datetime) -> int | None:
    return (policy.day(now) - policy.day(order.delivered_at)).days if order.delivered_at else None


def _doubt(reason: Reason, age: int | None, policy: Policy) -> str | None:
    if reason in ("not_received", "other"):
        return reason
    if age is None:
        return "no_delivery_date"
    return "late_claim" if reason != "no_reason" and age > policy.quality_days else None


def _price_doubt(left: Remainder, units: Units, wanted: Sequence[Item], policy: Policy) -> str | None:
    if doubt := left.doubt(units, wanted) or left.bill.doubt:
        return doubt
    return "refunded_in_shop" if left.may_be_refunded(units, policy.return_percent) else None


def _priced(kind: ChangeKind, rule: str, left: Remainder, units: Units) -> Offer:
    return Offer(kind, rule, left.selection(units), left.worth(units))
