from decimal import Decimal

import pytest

from deskhand.shop.identity import Customer
from deskhand.shop.interface import AnswerLost, ForStaff
from deskhand.shop.pricing import Bill
from support.data import PHONE
from support.fake_woocommerce import a_fee, a_line
from support.live import NEW_ADDRESS, a_cancellation, a_change, a_live_order, one_of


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


def with_lines(woocommerce, total, *lines, **fields):
    record = woocommerce.stock(a_live_order(status="delivered"))
    tax = sum(line["total_tax"] for line in lines)
    record |= {"line_items": list(lines), "total": Decimal(total), "total_tax": tax} | fields
    return record


def costs(order):
    """Of one unit of each line, as a refund prices it."""
    bill = Bill.of(order)
    assert bill.doubt is None
    return [(item.name, bill.unit_cost(place)) for place, item in enumerate(order.items)]


@pytest.mark.parametrize(("quantity", "name"), [(1.5, "Linen (1.5)"), (0.1 + 0.2, "Linen (0.3)")])
def test_a_measure_is_refunded_whole_with_a_tax_services_own_rate(woocommerce, shop, quantity, name):
    linen = a_line(10, "Linen", quantity, "30", subtotal="33", taxes={"AVATAX-OR": "3"})
    with_lines(woocommerce, "83", linen, a_line(11, "Pins", 2.0, "40"))
    order = shop.order("1001")

    shop.apply(a_change(order, amount=3300, items=order.items[:1]))

    assert costs(order) == [(name, 3300), ("Pins", 2000)]
    taxes = [{"id": "AVATAX-OR", "refund_total": 3}]
    assert woocommerce.refund_inputs[0]["line_items"] == [
        {"id": 10, "quantity": round(quantity, 6), "refund_total": 30, "refund_tax": taxes}
    ]
    assert [item.refunded for item in shop.order("1001").items] == [1, None]


@pytest.mark.parametrize(("bought", "before", "since"), [(2.5, 0, 1), (1, 0, 0.5), (3, 0.5, 0.5)])
def test_a_measure_that_staff_have_since_refunded_part_of_goes_to_them(
    woocommerce, shop, bought, before, since
):
    def staff_refund(quantity):
        woocommerce.record_refund(
            1001, str(quantity * 20), [{"id": 10, "quantity": quantity, "refund_total": quantity * 20}]
        )

    with_lines(
        woocommerce,
        bought * 20 + 110,
        a_line(10, "Linen", bought, bought * 20),
        a_line(11, "Kettle", 1, "100"),
    )
    if before:
        staff_refund(before)
    order = shop.order("1001")
    staff_refund(since)

    with pytest.raises(ForStaff):
        shop.apply(a_change(order, amount=int((bought - before) * 2000), items=order.items[:1]))
    assert woocommerce.refund_inputs == []


@pytest.mark.parametrize("bought", [2, 2.5])
def test_after_staff_refund_part_of_a_measure_the_rest_has_its_own_price(woocommerce, shop, bought):
    with_lines(woocommerce, bought * 20 + 10, a_line(10, "Linen", bought, bought * 20))
    woocommerce.record_refund(1001, "10", [{"id": 10, "quantity": 0.5, "refund_total": 10}])
    order, left = shop.order("1001"), bought - 0.5

    shop.apply(a_change(order, amount=int(left * 2000), items=order.items[:1]))

    assert costs(order) == [(f"Linen ({left:g})", left * 2000), ("Linen (0.5)", 1000)]
    assert [item.refunded for item in order.items] == [None, 1]
    assert woocommerce.refund_inputs[0]["line_items"][0]["quantity"] == left
    assert [item.refunded == item.quantity for item in shop.order("1001").items] == [True]


@pytest.mark.parametrize(
    ("total", "extra", "fields", "each"),
    [
        ("90", [a_line(12, "Voucher", 1, "-20")], {}, 4000),
        ("90", [a_line(12, "Trade-in", -1, "-20")], {}, 4000),
        ("90", [], {"fee_lines": [a_fee("-20")]}, 4000),
        ("90", [], {"shipping_total": Decimal(-10)}, 4500),
        ("115", [a_line(12, "Deposit", 0, "5")], {}, 5000),
    ],
)
def test_what_is_no_item_is_a_discount_or_a_fee(woocommerce, shop, total, extra, fields, each):
    with_lines(woocommerce, total, a_line(10, "Mug", 2, "100"), *extra, **fields)

    assert costs(shop.order("1001")) == [("Mug", each)]


def test_a_taxed_discount_lowers_the_items_tax_and_not_the_shippings(woocommerce, shop):
    fields = {"fee_lines": [a_fee("-20", "-2")], "shipping_tax": Decimal(1), "total_tax": Decimal(9)}
    with_lines(woocommerce, "99", a_line(10, "Mug", 1, "100", taxes={1: "10"}), **fields)

    assert costs(shop.order("1001")) == [("Mug", 8800)]


def test_what_php_makes_of_empty_and_odd_values_is_read(woocommerce, shop, wire):
    line = a_line(10, None, 2, "140", sku=False) | {"quantity": "2", "meta_data": {"3": {"key": None}}}
    with_lines(woocommerce, "150", line)
    woocommerce.record_refund(1001, "0", [], reason=None, paid="")
    woocommerce.orders[1001] |= {"number": 1001, "shipping": [], "refunds": [{"total": "-"}]}
    woocommerce.orders[1001]["date_created_gmt"] = "-0001-11-30T00:00:00"
    wire.rewrites = {b'{"id":1001': b'\xef\xbb\xbf\n{"id":1001'}

    order = shop.order("1001")

    assert (costs(order), order.refunded, order.placed_at, order.address) == ([("#10", 7000)], 0, None, None)


def test_a_read_only_key_sends_each_change_to_staff(woocommerce, shop):
    woocommerce.stock(order := a_live_order())
    woocommerce.read_only = True

    for change in (a_cancellation(order), a_change(order, "address", address=NEW_ADDRESS)):
        with pytest.raises(ForStaff, match="write permissions"):
            shop.apply(change)
