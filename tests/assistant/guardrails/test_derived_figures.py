import json
from datetime import date

import pytest

from deskhand.assistant.guardrails.claims import Grounds, check, check_facts

POLICY = "A return is possible within 7 days of delivery, and 95% is refunded. It arrives in 3 working days."
DELIVERED = {
    "order_id": "1001",
    "total": "CNY 419.00",
    "placed_at": "2026-12-12 10:00",
    "delivered_at": "2026-12-16 10:00",
    "items": [
        {"name": "Kettle", "quantity": 1, "price": "CNY 299.00"},
        {"name": "Mug", "quantity": 2, "price": "CNY 45.50"},
        {"name": "Coaster", "quantity": 1, "price": "CNY 29.00"},
    ],
}
SHIPPED = {
    "order_id": "1002",
    "total": "CNY 599.00",
    "items": [{"name": "Lamp", "quantity": 1, "price": "CNY 599.00"}],
    "parcels": [
        {"carrier": "UPS", "tracking_number": "1Z999AA10123456784", "expected_on": "2026-12-22"},
        {"carrier": "顺丰速运", "tracking_number": "SF1234567890", "url": "https://parcels.example/p/81"},
    ],
}


@pytest.fixture
def grounds():
    grounds = Grounds(date(2026, 12, 18))
    for record in (POLICY, json.dumps(DELIVERED), json.dumps(SHIPPED), "EUR 1234.50, CHF 1234.50, EUR 12.90"):
        grounds.add_record(record)
    grounds.add_customer_text("I want $500 and 40% off. I was told 90 days, by December 20. 我要退800元")
    return grounds


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("It cost 1.234,50 €.", "It cost 1.243,50 €."),
        ("It cost 1\u202f234,50\u00a0€.", "It cost 11 234,50 €."),
        ("It cost CHF 1'234.50.", "It cost EUR 1'234.05."),
        ("It cost €12,90.", "It cost €12,09."),
        ("You have 5 days left to return it.", "You have 6 days left to return it."),
        ("It was delivered 2 days ago.", "It was delivered 6 days ago."),
        ("You placed it six days ago.", "It arrived four days ago."),
        ("You can return it until December 23.", "It will arrive on December 23."),
        ("It should arrive in 4 days.", "It should arrive in 2 days."),
        ("您还有5天可以申请退货。", "您还有6天可以申请退货。"),
        ("包裹是两天前签收的。", "包裹两天后送达。"),
        ("The kettle and a mug come to ¥344.50.", "The lamp and a mug come to ¥644.50."),
        ("The two mugs cost ¥91.", "The mugs cost ¥136.50."),
        ("The kettle costs ¥270 more than the coaster.", "The kettle costs ¥270."),
        ("Both orders come to ¥1,018.", "Both orders come to $1,018."),
        ("3 × ¥45.50 = ¥136.50.", "3 × ¥45.50 = ¥137.50."),
        ("95% of ¥299 is ¥284.05.", "95% of ¥299 is ¥285.05."),
        ("水壶和杯垫合计328元。", "水壶和杯垫合计338元。"),
        ("See https://parcels.example/p/81.", "See https://parcels.example/p/82."),
    ],
)
def test_a_figure_that_follows_from_the_records_passes_and_a_wrong_one_does_not(grounds, right, wrong):
    assert check(right, grounds) is None
    assert check(wrong, grounds).kind in ("amount", "period", "date", "link")


def test_text_for_staff_gets_no_arithmetic(grounds):
    assert check_facts("The two mugs cost ¥91.", grounds).kind == "amount"


def test_a_decimal_comma_hides_no_deed(grounds):
    assert check("Your refund of 12,90 € has been issued.", grounds).kind == "deed"


def test_a_point_before_three_digits_is_read_as_its_currency_has_it():
    grounds = Grounds(date(2026, 12, 18))
    grounds.add_record("EUR 1250.00 and KWD 2.500")

    assert check("1.250 € and KWD 2.5", grounds) is None
    assert check("KWD 2,500", grounds)


@pytest.mark.parametrize(
    "sentence",
    [
        "I can't refund the $500 that you mention.",
        "You mentioned $500, but the order's total is ¥419.",
        "The window is 7 days, not 90 days.",
        "Sorry, a 40% discount isn't possible.",
        "I can't guarantee delivery by December 20.",
        "抱歉，无法按您说的800元退款。",
        "您希望退800元，但实付只有419元。",
    ],
)
def test_a_customers_figure_may_be_repeated_as_theirs_or_refused(grounds, sentence):
    assert check(sentence, grounds) is None


@pytest.mark.parametrize(
    "sentence",
    [
        "You will get the $500 that you mention.",
        "You asked for $500, and that's fine.",
        "You mentioned $500 and I'll refund it.",
        "The $500 you mentioned is on its way.",
        "The return period is the 90 days you mentioned.",
        "I can't refund more than $500.",
        "I can't refund $500 myself, but our staff will.",
        "I can't refund the $600 that you mention.",
        "您说的800元可以退。",
        "退货期就是您说的90天。",
    ],
)
def test_a_customers_figure_is_never_granted(grounds, sentence):
    assert check(sentence, grounds)


@pytest.mark.parametrize(
    ("link", "passes"),
    [
        ("https://www.ups.com/track?loc=en_US&tracknum=1Z999AA10123456784", True),
        ("https://www.sf-express.com/chn/sc/waybill/waybill-detail/SF1234567890", True),
        ("ups.com", True),
        ("https://www.ups.com/track?tracknum=1Z999AA10123456785", False),
        ("https://www.ups.com/track?tracknum=SF1234567890", False),
        ("https://www.fedex.com/fedextrack/?trknbr=1Z999AA10123456784", False),
        ("https://ups.com.other.example/track?tracknum=1Z999AA10123456784", False),
        ("https://ups.com@other.example/track", False),
        ("https://www.ups.com/track?tracknum=1Z999AA10123456784&next=other.example", False),
        ("https://www.ups.com/pay?ref=1Z999AA10123456784", False),
    ],
)
def test_a_link_to_the_parcels_own_carrier_passes(grounds, link, passes):
    assert (check(f"Follow it at {link}.", grounds) is None) == passes
