from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deskhand.actions.policy import Declined, Policy, Spent, add_working_days, limit_passed
from deskhand.actions.remainder import Claim, unclaimed
from deskhand.config.settings import Settings
from deskhand.shop.money import Money
from deskhand.shop.orders import Item
from support.data import an_order, days_ago
from support.policy import decide_address_change, decide_cancellation, decide_refund

POLICY = Policy.of(Settings())
NOTHING_SPENT = Spent(0, 0, 0)
MUG, TEAPOT = Item(name="Mug", quantity=1, price=4000), Item(name="Teapot", quantity=1, price=12000)


def refund(order, reason, items=(), claims=()):
    return decide_refund(order, reason, items, claims, POLICY, datetime.now(UTC))


def claim_of(offer):
    return Claim(offer.items, offer.worth, offer.amount, paid_back=False)


def tea_set(total):
    items = [{"name": "Mug", "quantity": 2, "price": "40"}, {"name": "Teapot", "price": "120"}]
    return an_order(total=total, items=items)


@pytest.mark.parametrize(
    ("reason", "age", "amount", "review_rule"),
    [
        ("quality", 30, 29900, None),
        ("wrong_item", 2, 29900, None),
        ("quality", 31, 29900, "late_claim"),
        ("no_reason", 7, 28405, None),
        ("not_received", 1, 29900, "not_received"),
        ("other", 1, 29900, "other"),
        ("quality", None, 29900, "no_delivery_date"),
        ("no_reason", None, 28405, "no_delivery_date"),
    ],
)
def test_reason_and_age_decide_the_amount_and_who_approves(reason, age, amount, review_rule):
    offer = refund(an_order(delivered_at=age and days_ago(age)), reason)

    assert (offer.amount, offer.review_rule) == (amount, review_rule)


def test_the_return_window_closes_at_midnight_in_the_shops_zone():
    order = an_order(delivered_at="2026-03-01T09:00:00+08:00")

    def at(moment):
        return decide_refund(order, "no_reason", (), (), POLICY, datetime.fromisoformat(moment))

    assert at("2026-03-08T15:59:00Z").amount == 28405
    assert at("2026-03-08T16:00:00Z") == Declined("window_closed")


def test_a_refund_before_shipping_is_a_cancellation_in_full():
    offer = refund(an_order(status="paid"), "no_reason")

    assert (offer.kind, offer.amount) == ("cancel", 29900)


def test_nothing_is_paid_back_that_was_not_paid():
    assert refund(an_order(status="shipped", paid="0"), "quality") == Declined("not_paid")
    assert decide_cancellation(an_order(status="unpaid"), ()).amount == 0
    assert refund(an_order(refunded="100"), "quality").amount == 19900
    assert refund(an_order(refunded="299"), "quality") == Declined("already_refunded")


@pytest.mark.parametrize("decide", [decide_cancellation, decide_address_change])
def test_a_shipped_order_cannot_be_cancelled_or_redirected(decide):
    assert decide(an_order(status="shipped"), ()) == Declined("already_shipped")


def test_a_discount_on_the_order_is_spread_over_its_items():
    assert refund(tea_set("180"), "quality", [TEAPOT]).amount == 10800


def test_shipping_comes_back_with_the_last_items():
    order = tea_set("208")
    first = refund(order, "quality", [MUG])

    assert (first.amount, refund(order, "quality", claims=[claim_of(first)]).amount) == (4000, 16800)


def test_the_fee_on_a_return_cannot_be_claimed_afterwards():
    order = tea_set("200")
    claims = [claim_of(refund(order, "no_reason", [TEAPOT]))]

    assert refund(order, "quality", [TEAPOT], claims) == Declined("already_refunded")
    assert refund(order, "quality", claims=claims).amount == 8000


@given(
    lines=st.lists(st.tuples(st.integers(1, 3), st.integers(0, 50_000)), min_size=1, max_size=4),
    paid=st.integers(1, 300_000),
    refunded_share=st.sampled_from([0, 0, 0.3]),
    data=st.data(),
)
def test_refunds_piece_by_piece_never_pass_what_is_left_to_pay_back(lines, paid, refunded_share, data):
    items = tuple(
        Item(name=f"item {n}", quantity=count, price=price) for n, (count, price) in enumerate(lines)
    )
    refunded = int(paid * refunded_share)
    order = an_order().model_copy(update={"items": items, "total": paid, "paid": paid, "refunded": refunded})
    claims = []
    for _ in range(12):
        if not (left := unclaimed(order, claims)):
            break
        unit = data.draw(st.sampled_from(left)).model_copy(update={"quantity": 1})
        offer = refund(order, data.draw(st.sampled_from(["quality", "no_reason"])), [unit], claims)
        claims += [] if isinstance(offer, Declined) else [claim_of(offer)]

    assert sum(claim.amount for claim in claims) <= sum(claim.worth for claim in claims) <= paid - refunded


@pytest.mark.parametrize(
    ("amount", "spent", "limit"),
    [
        (50000, NOTHING_SPENT, None),
        (50001, NOTHING_SPENT, "order_limit"),
        (20001, Spent(30000, 0, 0), "order_limit"),
        (20001, Spent(0, 30000, 0), "customer_limit"),
        (100, Spent(0, 0, 499900), None),
        (101, Spent(0, 0, 499900), "daily_limit"),
        (0, Spent(10**6, 10**6, 10**6), None),
    ],
)
def test_each_limit_counts_what_has_gone_before(amount, spent, limit):
    assert limit_passed(Money(amount, "CNY"), spent, POLICY) == limit


def test_another_currency_goes_to_staff_until_the_shop_sets_a_limit():
    dollar = Money(100, "USD")
    unset, set_ = Policy.of(Settings(currency="USD")), Policy.of(Settings(currency="USD", refund_limit=50))

    assert limit_passed(dollar, NOTHING_SPENT, POLICY) == "no_limit_set"
    assert limit_passed(dollar, NOTHING_SPENT, unset) == "no_limit_set"
    assert limit_passed(dollar, NOTHING_SPENT, set_) is None
    assert limit_passed(dollar, NOTHING_SPENT, replace(set_, limit=0)) == "order_limit"


def test_working_days_skip_the_weekend():
    assert add_working_days(date(2026, 3, 5), 3) == date(2026, 3, 10)
