"""An item is refunded at what the customer paid for it."""

from datetime import UTC, datetime
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deskhand.actions.policy import Declined, Policy
from deskhand.actions.remainder import Claim, unclaimed
from deskhand.config.settings import Settings
from deskhand.shop.orders import Item
from support.data import an_order
from support.policy import decide_refund

POLICY = Policy.of(Settings())


def line(name, price, **fields):
    return {"name": name, "price": price, **fields}


JACKET, CAP = line("Jacket", 100), line("Cap", 50)


def refund(order, *names, claims=()):
    wanted = [item.part(1) for name in names for item in order.items if item.name == name]
    return decide_refund(order, "quality", wanted, claims, POLICY, datetime.now(UTC))


def claim_of(offer):
    return Claim(offer.items, offer.worth, offer.amount, False, selection=offer.selection)


@pytest.mark.parametrize(
    ("fields", "amount"),
    [
        pytest.param({"total": 165, "tax": 15}, 11000, id="tax on top"),
        pytest.param({"total": 150, "tax": 25}, 10000, id="tax in the prices"),
        pytest.param({"total": 175, "tax": 15, "shipping": 10}, 11000, id="no rate, so none on shipping"),
        pytest.param(
            {"total": 176, "tax": 16, "shipping": 10, "shipping_tax": 1}, 11000, id="taxed shipping"
        ),
        pytest.param({"total": 145, "discount": 30, "shipping": 25}, 8000, id="discount behind shipping"),
        pytest.param({"total": 145, "discount": -30, "shipping": 25}, 8000, id="negative discount"),
        pytest.param({"total": 132, "discount": 30, "tax": 12}, 8800, id="tax on the discounted price"),
        pytest.param(
            {"total": 132, "discount": 30, "tax": 12, "items": [JACKET | {"tax": 10}, CAP | {"tax": 5}]},
            8800,
            id="a discount that lowered the lines' tax",
        ),
        pytest.param({"total": 165, "tax": "15.004"}, 11000, id="more decimals than can be paid"),
        pytest.param(
            {"total": 160, "shipping": {"method": "UPS"}, "fees": [], "items": [JACKET | {"id": {}}, CAP]},
            10000,
            id="the same names used for something else",
        ),
        pytest.param({"total": 100, "items": [JACKET, CAP | {"discount": 50}]}, 10000, id="line discount"),
        pytest.param(
            {"total": 100, "discount": 50, "items": [JACKET, CAP | {"discount": 50}]},
            10000,
            id="the order's discount counts the line's",
        ),
        pytest.param(
            {"total": 100, "discount": 25, "items": [JACKET, CAP | {"discount": 25}]},
            8000,
            id="the order's discount comes on top of the line's",
        ),
        pytest.param(
            {"total": 170, "items": [JACKET | {"tax": 20}, CAP | {"tax": 0}]}, 12000, id="tax by line"
        ),
        pytest.param(
            {"total": 182, "shipping": 10, "tax": 22, "items": [JACKET | {"tax": 20}, CAP | {"tax": 0}]},
            12000,
            id="what the lines leave of the tax is on shipping",
        ),
        pytest.param(
            {"total": 275, "tax": 25, "items": [JACKET | {"quantity": 2}, CAP]}, 11000, id="one of two"
        ),
    ],
)
def test_an_item_comes_back_with_its_share_of_tax_and_discount(fields, amount):
    order = an_order(**{"items": [JACKET, CAP]} | fields)

    first = refund(order, "Jacket")

    assert (first.amount, first.review_rule) == (amount, None)
    rest = refund(order, claims=[claim_of(first)])
    assert rest == Declined("free_item") if order.paid == amount else rest.amount == order.paid - amount


@pytest.mark.parametrize(
    "fields", [{"total": 190, "tax": 15}, {"total": 120, "shipping": 10}, {"total": 150, "discount": 20}]
)
def test_staff_decide_where_the_figures_do_not_add_up(fields):
    order = an_order(items=[JACKET, CAP], **fields)

    offer = refund(order, "Jacket")

    assert offer.review_rule == "sums_differ"
    assert 0 < offer.amount < order.paid


def test_staff_decide_where_part_of_the_total_is_unpaid_or_a_figure_is_unreadable():
    def rule(**fields):
        return refund(an_order(items=[JACKET, CAP], total=165, **fields), "Jacket").review_rule

    assert (rule(tax=15, paid=110), rule(tax="ten percent")) == ("part_paid", "sums_differ")


def test_a_free_gift_is_worth_nothing_and_holds_no_shipping_back():
    order = an_order(total=108, shipping=8, items=[JACKET, CAP | {"discount": 50}])

    assert refund(order, "Cap") == Declined("free_item")
    assert refund(order, "Jacket").breakdown == {"items": 10000, "shipping": 800}


def test_staff_decide_which_of_two_like_lines_is_meant_if_they_cost_differently():
    order = an_order(total=75, items=[CAP, CAP | {"discount": 25}])

    def ask(item):
        offer = decide_refund(order, "quality", [item], (), POLICY, datetime.now(UTC))
        return offer.amount, offer.review_rule

    assert ask(Item(name="Cap", price=5000, quantity=1)) == (5000, "unclear_line")
    assert ask(Item(name="Cap", price=5000, quantity=2)) == (7500, None)
    assert ask(order.items[1]) == (2500, None)


@pytest.mark.parametrize(
    ("refunded", "rule"), [(110, "refunded_in_shop"), (100, "refunded_in_shop"), (9, None)]
)
def test_staff_decide_if_a_refund_made_in_the_shop_could_have_been_for_this_item(refunded, rule):
    order = an_order(total=495, tax=45, refunded=refunded, items=[JACKET, line("Coat", 350)])

    assert refund(order, "Jacket").review_rule == rule
    assert (refund(order).review_rule, refund(order).amount) == (None, order.paid - refunded * 100)


@st.composite
def checkouts(draw):
    """An order as a till works it out, and what each unit truly cost."""
    lines = draw(st.lists(st.tuples(st.integers(1, 4), st.integers(100, 50_000)), min_size=1, max_size=5))
    own = [draw(st.sampled_from([0, 0, 15, 100])) * count * price // 100 for count, price in lines]
    net = [count * price - off for (count, price), off in zip(lines, own, strict=True)]
    coupon = draw(st.integers(0, sum(net) // 2))
    tax = (sum(net) - coupon) * draw(st.sampled_from([0, 5, 13, 20])) // 100
    on_top, shipping = draw(st.booleans()) * tax, draw(st.sampled_from([0, 499, 2500]))
    total = sum(net) - coupon + on_top + shipping
    items = tuple(
        Item(name=f"item {n}", quantity=count, price=price, discount=own[n] or None)
        for n, (count, price) in enumerate(lines)
    )
    figures = {"shipping": shipping, "tax": tax, "discount": coupon + sum(own), "total": total, "paid": total}
    share = Fraction(total - shipping, sum(net) or 1)
    costs = {item.name: each * share / item.quantity for item, each in zip(items, net, strict=True)}
    return an_order().model_copy(update={"items": items, **figures}), costs


@given(checkouts(), st.integers(-3000, 3000) | st.just(0), st.data())
def test_refunds_in_any_order_and_grouping_add_up_to_exactly_what_was_paid(checkout, error, data):
    order, costs = checkout
    order = order.model_copy(update=dict.fromkeys(("total", "paid"), max(order.total + error, 0)))
    units = data.draw(st.permutations([item.part(1) for item in order.items for _ in range(item.quantity)]))
    claims = []
    while units:
        size = data.draw(st.integers(1, len(units)))
        group, units = units[:size], units[size:]
        offer = decide_refund(order, "quality", group, claims, POLICY, datetime.now(UTC))
        if isinstance(offer, Declined):
            continue
        claims.append(claim_of(offer))
        if not error and any(costs[item.name] for item in unclaimed(order, claims)):
            assert abs(offer.amount - sum(costs[item.name] for item in group)) <= 1

    assert sum(claim.amount for claim in claims) == order.paid


def test_the_card_shows_the_sum_line_by_line(site):
    site.stock(an_order(total=157, discount=30, tax=12, shipping=25, items=[JACKET, CAP]))
    chat = site.chat()

    jacket = chat.confirmed("The jacket arrived torn, refund please")
    cap = chat.say("I changed my mind about the cap, I want to return it").proposal

    assert (jacket["amount"], jacket["status"]) == ("88.00", "done")
    assert jacket["breakdown"] == {"items": "100.00", "discount": "-20.00", "tax": "8.00"}
    assert (cap["amount"], cap["breakdown"]) == (
        "65.55",
        {"items": "50.00", "discount": "-10.00", "tax": "4.00", "shipping": "25.00", "fee": "-3.45"},
    )
    page = site.client().get(f"/c/{chat.id}").text
    assert all(text in page for text in ("Discount", "-CN¥20.00", "Tax", "CN¥8.00", "Return fee, 5%"))


def test_a_number_in_an_items_name_is_not_how_many_to_refund(site):
    items = [
        line("Tea Lights - 6", 10, quantity=8),
        line("抽纸3包装", 20),
        line("Set of 2 Jugs", 30, quantity=3),
    ]
    site.stock(an_order(total=190, items=items))
    texts = "All my Tea Lights - 6 are broken", "抽纸3包装破了，退款", "1 Set of 2 Jugs arrived broken"

    assert [site.chat().say(text).proposal["amount"] for text in texts] == ["80.00", "20.00", "30.00"]
