from decimal import Decimal

import pytest

from deskhand.identity import Customer
from deskhand.shop.interface import AnswerLost
from support.data import PHONE
from support.live import a_cancellation, a_change, a_live_order, one_of


@pytest.fixture
def shop(woocommerce, open_shops):
    return open_shops(**woocommerce.settings(woocommerce.url)).shop


@pytest.mark.parametrize(
    ("fields", "status", "paid"),
    [
        ({"date_paid_gmt": None}, "unpaid", 0),  # cash on delivery
        ({"status": "on-hold"}, "paid", 15000),
        ({"status": "completed"}, "shipped", 15000),
        ({"status": "refunded"}, "cancelled", 15000),
        ({"status": "refunded", "date_completed_gmt": "2026-12-01T00:00:00"}, "shipped", 15000),
        ({"status": "being-engraved"}, "unknown", 15000),
    ],
)
def test_a_status_claims_no_more_than_the_shop_knows(woocommerce, shop, fields, status, paid):
    woocommerce.stock(a_live_order()).update(fields)

    order = shop.order("1001")

    assert (order.status, order.paid, order.delivered_at) == (status, paid, None)


def test_an_order_is_found_by_its_number_and_never_by_anothers_id(woocommerce, shop):
    woocommerce.stock(a_live_order("57", customer="8"), id=1001)
    woocommerce.stock(order := a_live_order("1001"), id=2040)

    shop.apply(a_cancellation(order))

    assert [record["status"] for record in woocommerce.orders.values()] == ["processing", "refunded"]


def test_an_order_without_an_account_is_found_by_phone_and_a_draft_is_not(woocommerce, shop):
    woocommerce.stock(a_live_order(customer={"phone": PHONE}))
    woocommerce.stock(a_live_order("1002"))["status"] = "checkout-draft"

    assert [order.id for order in shop.orders_of(Customer(id="7", phone=f"+86{PHONE}"))] == ["1001"]


def test_a_refund_names_its_items_and_tax_and_restocks_nothing_that_was_sent(woocommerce, shop):
    record = woocommerce.stock(a_live_order(status="delivered"))
    record["line_items"][0] |= {"total_tax": Decimal(4), "taxes": [{"id": 3, "total": Decimal(4)}]}
    order = shop.order("1001")

    shop.apply(a_change(order, amount=1100, items=one_of(order.items[0])))

    [refund] = woocommerce.refund_inputs
    assert (order.items[0].tax, refund["amount"], refund["api_restock"]) == (400, "11.00", False)
    assert refund["line_items"] == [
        {"id": 10, "quantity": 1, "refund_total": 10, "refund_tax": [{"id": 3, "refund_total": 1}]}
    ]


def test_a_refund_still_with_its_gateway_is_neither_done_nor_sent_again(woocommerce, shop):
    woocommerce.stock(order := a_live_order(status="delivered"))
    shop.apply(change := a_change(order, amount=10000, items=order.items[1:]))
    woocommerce.refunds[1001][0]["refunded_payment"] = False

    with pytest.raises(AnswerLost):
        shop.apply(change)

    assert (shop.applied(change), shop.repeatable(change), len(woocommerce.refund_inputs)) == (
        False,
        False,
        1,
    )


def test_a_failed_read_after_the_refund_does_not_pass_for_a_change_that_never_left(woocommerce, shop, wire):
    woocommerce.stock(order := a_live_order())
    wire.loses = lambda request: wire.writes == 1 and request.method == "GET"

    with pytest.raises(AnswerLost):
        shop.apply(a_cancellation(order, 9000))
