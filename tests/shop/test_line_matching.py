from datetime import UTC, datetime

import pytest

from deskhand.actions.policy import Declined, Policy
from deskhand.actions.remainder import Claim
from deskhand.config.settings import Settings
from support.data import an_order
from support.policy import decide_refund


def order_of(*lines):
    """Each is "name price", perhaps with "sku=…" or "id=…"."""
    parts = [line.split() for line in lines]
    items = [
        {"name": name, "price": price, **dict(m.split("=") for m in more)} for name, price, *more in parts
    ]
    return an_order(total=500, items=items)


def refund(order, item, claims=()):
    return decide_refund(order, "quality", [item], claims, Policy.of(Settings()), datetime.now(UTC))


def outcomes(order, claim):
    offers = (refund(order, item, [claim]) for item in order.items)
    return ["taken" if isinstance(offer, Declined) else offer.review_rule or "free" for offer in offers]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (["Mug 40 id=1", "Cup 40 id=2"], ["Beaker 45 id=2", "Tankard 45 id=1"], ["free", "taken"]),
        (["Mug 40 sku=M", "Cup 40 sku=C"], ["Beaker 40 sku=C", "Tankard 35 sku=M"], ["free", "taken"]),
        (["Mug 40", "Cup 40"], ["Tankard 40", "Beaker 40"], ["taken", "free"]),
        (["Mug 40", "Cup 40"], ["Cup 40", "Tankard 40"], ["free", "taken"]),
        (["Mug 40", "Pot 90"], ["Pot 90", "Mug 35"], ["free", "taken"]),
        (["Mug 40", "Pot 90"], ["Mug 40 sku=M", "Pot 90 sku=P"], ["taken", "free"]),
        (["Mug 20", "Stein 30"], ["Cup 20", "Mug 30"], ["taken", "free"]),
        (["Mug 40 quantity=2", "Pot 90"], ["Mug 40", "Pot 90", "Cup 40"], ["taken", "free", "lines_changed"]),
        (["Mug 40", "Pot 90"], ["Tankard 35", "Pot 90"], ["lines_changed", "free"]),
        (["Mug 40 sku=M", "Pot 90"], ["Plate 40 sku=X", "Pot 90"], ["lines_changed", "free"]),
        (["Mug 40", "Cup 40", "Pot 90"], ["Pot 90", "Jar 40", "Jug 40"], ["free", *["lines_changed"] * 2]),
    ],
)
def test_a_refunded_line_is_found_again_or_staff_decide(before, after, expected):
    first = refund(order := order_of(*before), order.items[0])
    claim = Claim(first.items, first.worth, first.amount, False, selection=first.selection)

    assert outcomes(order_of(*after), claim) == expected


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (["Tankard 40", "Pot 90"], ["taken", "free"]),
        (["Mug 36", "Pot 90"], ["taken", "free"]),
        (["Tankard 40", "Cup 40"], ["lines_changed", "lines_changed"]),
    ],
)
def test_a_refund_that_knows_only_its_own_item_is_found_by_name_or_price(after, expected):
    assert outcomes(order_of(*after), Claim(order_of("Mug 40").items, 4000, 4000, False)) == expected


def test_two_refunded_lines_that_become_one_stay_refunded():
    both = refund(order_of("Mug 20", "Mug 20", "Pot 90"), order_of("Mug 20 quantity=2").items[0])
    claim = Claim(both.items, both.worth, both.amount, False, selection=both.selection)

    assert outcomes(order_of("Mug 20 quantity=2", "Pot 90"), claim) == ["taken", "free"]


def test_staff_decide_on_a_line_that_an_export_shows_less_its_refunded_unit():
    one = refund(order_of("Mug 20 quantity=2", "Pot 90"), order_of("Mug 20").items[0])
    claim = Claim(one.items, one.worth, one.amount, False, selection=one.selection)

    assert outcomes(order_of("Mug 20", "Pot 90"), claim) == ["lines_changed", "free"]
