"""The policy, and the rules that kinds of action share.

Pure: time is an argument, money is an integer, and "no" is a value.
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields, replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Literal, NamedTuple, Self
from zoneinfo import ZoneInfo

from pydantic import Field

from deskhand.actions.change_request import NEVER_CAME, ChangeRequest, HoldsRequest, Reason
from deskhand.actions.remainder import Claim, Remainder, Units
from deskhand.actions.value import share_back
from deskhand.config.policy_fields import label_key
from deskhand.config.settings import Settings
from deskhand.conversations.events import LeftOut
from deskhand.shop.line_matching import Selection
from deskhand.shop.money import Money
from deskhand.shop.orders import Item, Order
from deskhand.shop.pricing import Breakdown
from deskhand.text.words import words

_DEFAULT_LIMITS = {"CNY": Decimal(500)}
_LIMITS_PER_DAY = 10
_ALWAYS_HASHED = 11  # the fields of the first release


class Limits(NamedTuple):
    order: int  # and per customer per day
    day: int  # on all of the shop's automatic refunds

    @classmethod
    def of(cls, order: Decimal, day: Decimal | None, currency: str) -> Self:
        day = order * _LIMITS_PER_DAY if day is None else day
        return cls(Money.of(order, currency).minor, Money.of(day, currency).minor)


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
    return_address: str = ""
    return_deadline_days: int | None = None  # to post the parcel, from the day of confirming
    keep_below: int = 0  # goods worth less need not come back

    remedies: tuple[str, ...] = ("replacement",)  # besides a refund and an exchange
    credit_bonus: int = 0  # percent on top
    adjustment_percent: int = 20

    late_days: int = 7  # without news, after which a parcel is late

    return_fee: int = 0  # for each return without a fault
    refund_shipping: Literal["never", "fault", "always"] = "always"
    standard_shipping: int | None = None  # the most that comes back without a fault
    extended_from: date | None = None  # orders placed from this day to the next have a longer window
    extended_to: date | None = None
    extended_days: int | None = None
    extended_until: date | None = None
    final_sale: tuple[str, ...] = ()  # tags and SKUs
    return_windows: tuple[tuple[str, int], ...] = ()  # days, by tag or SKU
    photo_required: bool = False
    other_limits: tuple[tuple[str, Limits], ...] = ()  # by currency
    withdrawal: bool = False  # the EU's right: no reason is asked, and the days count from the last parcel
    review_late_returns: bool = False  # after the window staff decide, where it would be declined

    @classmethod
    def of(cls, settings: Settings) -> Self:
        limit = (
            _DEFAULT_LIMITS.get(settings.currency) if settings.refund_limit is None else settings.refund_limit
        )
        limits = Limits.of(limit or Decimal(0), settings.daily_limit, settings.currency)
        standard = settings.standard_shipping
        return cls(
            currency=settings.currency,
            zone=settings.timezone,
            limit=None if limit is None else limits.order,
            daily_limit=limits.day,
            return_days=settings.return_days,
            return_percent=settings.return_percent,
            quality_days=settings.quality_days,
            arrival_days=settings.arrival_days,
            excluded=settings.excluded_products,
            return_first=settings.return_first,
            return_instructions=settings.return_instructions,
            return_address=settings.return_address,
            return_deadline_days=settings.return_deadline_days,
            keep_below=Money.of(settings.keep_below, settings.currency).minor,
            remedies=settings.remedies,
            credit_bonus=settings.credit_bonus,
            adjustment_percent=settings.adjustment_percent,
            late_days=settings.late_days,
            return_fee=Money.of(settings.return_fee, settings.currency).minor,
            refund_shipping=settings.refund_shipping,
            standard_shipping=None if standard is None else Money.of(standard, settings.currency).minor,
            extended_from=settings.extended_from,
            extended_to=settings.extended_to,
            extended_days=settings.extended_days,
            extended_until=settings.extended_until,
            final_sale=settings.final_sale,
            return_windows=tuple(settings.return_windows.items()),
            photo_required=settings.photo_required,
            other_limits=tuple(
                (currency, Limits.of(*amounts, currency))
                for currency, amounts in settings.currency_limits.items()
            ),
            withdrawal=settings.withdrawal,
            review_late_returns=settings.review_late_returns,
        )

    @property
    def version(self) -> str:
        """A hash of the numbers, so that it changes with them whether a form or the environment did that.

        A rule that is left at its default is not in it, so an upgrade keeps the version.
        """
        parts = [
            str(value) if place < _ALWAYS_HASHED else f"{rule.name}={value}"
            for place, rule in enumerate(fields(self))
            if (value := getattr(self, rule.name)) != (MISSING if place < _ALWAYS_HASHED else rule.default)
        ]
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:8]

    def limits_in(self, currency: str) -> Limits | None:
        if currency != self.currency:
            return dict(self.other_limits).get(currency)
        return None if self.limit is None else Limits(self.limit, self.daily_limit)

    @cached_property
    def days_by_label(self) -> Mapping[str, int]:
        return {label_key(label): days for label, days in self.return_windows}

    @cached_property
    def _final_labels(self) -> frozenset[str]:
        return frozenset(map(label_key, self.final_sale))

    def is_final_sale(self, item: Item) -> bool:
        return not self._final_labels.isdisjoint(map(label_key, (item.sku or "", *(item.tags or ()))))

    def excludes(self, item: Item) -> bool:
        """Whether it can be returned only with a fault."""
        name = set(words(item.name))
        is_named = any((wanted := set(words(product))) and wanted <= name for product in self.excluded)
        return is_named or self.is_final_sale(item)

    def fee_in(self, currency: str) -> int:
        """There is no rate to convert it by."""
        return self.return_fee if currency == self.currency else 0

    def wants_back(self, worth: Money, reason: Reason | None = None) -> bool:
        """Whether the goods must be sent back first."""
        is_cheap = worth.currency == self.currency and worth.minor < self.keep_below
        return self.return_first and not is_cheap and reason not in NEVER_CAME

    def day(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def days_since_delivery(self, order: Order, now: datetime) -> int | None:
        return (self.day(now) - self.day(order.delivered_at)).days if order.delivered_at else None


@dataclass(frozen=True)
class Offer:
    kind: str
    rule: str = ""  # why, as worded under `proposal.rule`. Without one, the kind's name stands for it
    selection: Selection = field(default_factory=Selection)
    breakdown: Breakdown = field(default_factory=dict)  # of its worth
    goods_alone: Breakdown | None = None  # the same without the shipping, if they are the order's last items
    percent: int = 100
    review_rule: str | None = None  # why staff must decide, whatever the amount
    doubt: str | None = None  # the rule that would hold without "unverified", where that is the rule
    send_back: bool = False  # the money goes once the goods are back
    may_be_late: bool = False  # no day of delivery is known, and it was sent longer ago than its window
    waived: int = 0  # what the goods cost, where they are too cheap to be sent back
    fixed_amount: int | None = None  # to pay back, in place of a share of the items' worth
    owed: int = 0  # which it adds to what the customer owes, or takes off that
    shipping_kept: int = 0  # of its worth, with its tax
    return_fee: int = 0
    unsent: tuple[int, ...] = ()  # of the selection's units, those that never left the shop
    unsent_worth: int = 0
    left_out: tuple[LeftOut, ...] = ()  # asked for, and not returnable
    bonus: int = 0  # the part of its amount that is on top of what a refund would be
    free_goods: int = 0  # what the goods cost that it sends at no charge
    stock: Mapping[str, int] = field(default_factory=dict)  # the units of those to hold, by SKU
    kept: bool = False  # the customer ends up with the items

    @property
    def items(self) -> tuple[Item, ...]:
        return self.selection.items

    @property
    def worth(self) -> int:
        return sum(self.breakdown.values())

    @property
    def amount(self) -> int:
        if self.fixed_amount is not None:
            return self.fixed_amount
        return max(share_back(self) - self.return_fee, 0)


@dataclass(frozen=True)
class Declined:
    cause: str
    left_out: tuple[LeftOut, ...] = field(default=(), compare=False)  # why, for each item


@dataclass(frozen=True)
class Spent:
    """Money returned or about to be, which each limit counts."""

    order: int
    customer_today: int
    shop_today: int


class Facts(HoldsRequest):
    """All that a decision rests on, but for the policy."""

    at: datetime
    order: Order
    claims: tuple[Claim, ...]
    spent: Spent
    unverified: bool
    in_stock: bool = True
    stock: dict[str, int] = Field(default_factory=dict)  # what sending its items again would take, by SKU
    restored: bool = False  # a restore may have lost refunds that the live shop made on this order


Decision = Offer | Declined


def limit_passed(amount: Money, spent: Spent, policy: Policy) -> str | None:
    """The limit that sends this amount to staff, if any."""
    if not amount.minor:
        return None
    if (limits := policy.limits_in(amount.currency)) is None:
        return "no_limit_set"
    if spent.order + amount.minor > limits.order:
        return "order_limit"
    if spent.customer_today + amount.minor > limits.order:
        return "customer_limit"
    if spent.shop_today + amount.minor > limits.day:
        return "daily_limit"
    return None


def lacks_photo(request: ChangeRequest, order: Order, policy: Policy) -> bool:
    """Only what has arrived can be photographed."""
    is_visible = request.reason in ("quality", "wrong_item") and not order.unshipped
    return policy.photo_required and is_visible and not (request.fault_shown or request.by_staff)


def add_working_days(day: date, count: int) -> date:
    while count:
        day += timedelta(days=1)
        count -= day.weekday() < 5
    return day


def too_late(order: Order) -> Declined | None:
    """For what is possible only until the order ships."""
    if order.status == "cancelled":
        return Declined("already_cancelled")
    if order.status == "unknown":
        return Declined("status_unknown")
    return None if order.unshipped else Declined("already_shipped")


def price_doubt(left: Remainder, units: Units, wanted: Sequence[Item], policy: Policy) -> str | None:
    if doubt := left.doubt(units, wanted) or left.bill.doubt:
        return doubt
    fee = policy.fee_in(left.order.currency)
    return "refunded_in_shop" if left.may_be_refunded(units, policy.return_percent, fee) else None


def priced(kind: str, rule: str, left: Remainder, units: Units) -> Offer:
    return Offer(kind, rule, left.selection(units), left.worth(units), left.goods_alone(units))


def with_return(offer: Offer, left: Remainder, policy: Policy, reason: Reason | None = None) -> Offer:
    """What was too cheap to send back adds up, or a whole order could be kept an item at a time."""
    cost = left.cost(offer.selection.units) - offer.unsent_worth
    if policy.wants_back(left.order.money(cost + sum(claim.waived for claim in left.claims)), reason):
        return replace(offer, send_back=True)
    return replace(offer, waived=cost) if policy.return_first and reason not in NEVER_CAME else offer
