"""Until when each item of an order can be returned without a fault. Pure."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from deskhand.actions.policy import Policy, add_working_days
from deskhand.config.policy_fields import label_key
from deskhand.conversations.events import LeftOut
from deskhand.shop.orders import Item, Order
from deskhand.shop.packing import Packing


@dataclass(frozen=True)
class Window:
    days: int | None  # from delivery. None where a fixed date gives longer
    last_day: date | None  # None while the days have not begun to count

    def is_closed(self, today: date) -> bool:
        return self.last_day is not None and today > self.last_day


def window_of(item: Item, order: Order, policy: Policy) -> Window:
    days, until = own_days(item, policy), None
    # What has a shorter window than usual, such as food, keeps it over the holidays.
    if days >= policy.return_days and _is_extended(order, policy):
        days, until = max(days, policy.extended_days or 0), policy.extended_until
    if (start := _last_delivery(order) if policy.withdrawal else order.delivered_at) is None:
        return Window(days, None)
    last_day = policy.day(start) + timedelta(days=days)
    if policy.withdrawal:  # in the EU's law, a period that would end at a weekend ends on the Monday
        last_day = add_working_days(last_day - timedelta(days=1), 1)
    return Window(None, until) if until and until > last_day else Window(days, last_day)


def left_out(item: Item, order: Order, policy: Policy, now: datetime) -> LeftOut | None:
    """Why it cannot be returned without a fault."""
    window = window_of(item, order, policy)
    if window.is_closed(policy.day(now)) and not policy.is_final_sale(item):
        return LeftOut(name=item.name, cause="window_closed", days=window.days, last_day=window.last_day)
    return LeftOut(name=item.name, cause="excluded") if policy.excludes(item) else None


def may_have_closed(item: Item, order: Order, policy: Policy, now: datetime) -> bool:
    """For an order with no day of delivery: whether it would have, had the goods arrived as they left."""
    sent = max(filter(None, [order.shipped_at, *(each.shipped_at for each in order.shipments)]), default=None)
    if Packing(order).unsent() or order.unshipped or not (sent := sent or order.placed_at):
        return False
    arrived = order.model_copy(update={"delivered_at": sent, "shipments": ()})
    return window_of(item, arrived, policy).is_closed(policy.day(now))


def periods_of(policy: Policy) -> set[int]:
    """Every number of days within which it says that something is returned without a fault."""
    others = policy.extended_days, policy.return_deadline_days
    return {policy.return_days, *policy.days_by_label.values(), *filter(None, others)}


def own_days(item: Item, policy: Policy) -> int:
    """A SKU names one product, so it comes before its tags. Of those the shortest holds."""
    windows = policy.days_by_label
    by_tag = [windows[key] for key in map(label_key, item.tags or ()) if key in windows]
    return windows.get(label_key(item.sku or ""), min(by_tag, default=policy.return_days))


def _is_extended(order: Order, policy: Policy) -> bool:
    first, last = policy.extended_from, policy.extended_to
    return bool(first and last and order.placed_at and first <= policy.day(order.placed_at) <= last)


def _last_delivery(order: Order) -> datetime | None:
    """None while a part of it has yet to arrive."""
    arrived = [parcel.delivered_at for parcel in order.shipments if parcel.delivered_at]
    if Packing(order).unsent() or 0 < len(arrived) < len(order.shipments):
        return None
    return max(filter(None, [order.delivered_at, *arrived]), default=None)
