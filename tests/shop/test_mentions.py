import pytest

from deskhand.shop.mentions import orders_meant
from support.data import a_shipped_order, an_order

ORDERS = [
    an_order("ORD-2024-001", item="Electric kettle"),
    an_order("#1001", item="Blue mug"),
    an_order("A123456", item="不锈钢保温杯"),
    an_order("#W5918442", item="Red mug"),
    a_shipped_order("77", item="RTX4090 card"),
]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ord-2024-001", ["ORD-2024-001"]),
        ("ord 2024 001", ["ORD-2024-001"]),
        ("ＯＲＤ－２０２４－００１", ["ORD-2024-001"]),
        ("order 001.", ["ORD-2024-001"]),
        ("1001", ["#1001"]),
        ("order#1001", ["#1001"]),
        ("订单号A123456", ["A123456"]),
        ("订单号：ａ１２３４５６到哪了", ["A123456"]),
        ("w5918442", ["#W5918442"]),
        ("5918442", ["#W5918442"]),
        ("order 77", ["77"]),
        ("SF1234567890", ["77"]),
        ("the RTX4090", ["77"]),
        ("the kettle", ["ORD-2024-001"]),
        ("the kettle I paid ¥1001 for", ["ORD-2024-001"]),
        ("那个保温杯", ["A123456"]),
        ("blue mugs", ["#1001"]),
        ("the mug", ["#1001", "#W5918442"]),
        ("the kettle in order 2002", []),
        ("ORD-2025-001", []),
        ("my order", []),
    ],
)
def test_orders_are_found_as_people_name_them(typed, meant):
    assert [order.id for order in orders_meant(typed, ORDERS)] == meant
