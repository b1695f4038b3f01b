"""Files that a spreadsheet has touched."""

import json

import pytest

from support.data import an_order
from support.files import orders_in, reading, refusal, workbook


@pytest.mark.parametrize(
    "phone",
    ["13800000001.0", "13800000001,00", "1.3800000001E+10", "13,800,000,001", "13.800.000.001"],
)
def test_a_number_that_kept_its_digits_is_restored(phone):
    order = orders_in(f"Order;Total;Phone;Tracking\n1001.0;5;{phone};{phone}")["1001"]

    assert (order.customer.phone, order.shipments[0].tracking_number) == ("13800000001", "13800000001")


@pytest.mark.parametrize("code", ["12E34", "007", "1001.1", "100.200.300"])
def test_a_code_that_only_looks_like_a_number_is_kept(code):
    assert list(orders_in(f"Order,Total\n{code},5")) == [code]


@pytest.mark.parametrize("column", ["Tracking Number", "Phone", "Customer ID", "SKU"])
@pytest.mark.parametrize("value", ["9.40011E+21", "1,38E+10"])
def test_a_column_whose_digits_are_lost_is_named(column, value):
    assert f"2: A spreadsheet has rounded the column “{column}” to {value}" in refusal(
        f"Order;Total;{column}\n1;5;{value}"
    )


def test_lost_digits_are_noticed_in_any_form():
    parcel = {"id": "1", "status": "paid", "total": 5, "shipments": [{"tracking_number": 9.40011e21}]}

    assert "“Tracking”" in refusal(workbook([["Order", "Total", "Tracking"], [1, 5, 9.4001118992233e21]]))
    assert "“Tracking”" in refusal("Order,Total,Tracking\n1,5,9400111899223340000000")
    assert "“tracking_number”" in refusal(json.dumps(parcel))


def test_the_order_file_restores_numbers_too():
    line = (
        '{"id": 1001.0, "status": "paid", "total": 55, "shipping": 5e1, "customer": {"phone": 13800000001.0}}'
    )

    order = orders_in(line)["1001"]

    assert (order.customer.phone, order.shipping) == ("13800000001", 5000)


def test_an_order_stored_under_a_formatted_id_is_updated_and_not_added_again(site):
    site.stock(an_order("1001.0"))

    site.signed_in().submit("/staff/import", files={"files": ("a.csv", "Order,Total\n1001.0,7\n1002.0,8")})

    assert [site.order(id_)["total"] for id_ in ("1001.0", "1002")] == ["7.00", "8.00"]
    assert site.call(site.desk.shops.imported.count) == 2


@pytest.mark.parametrize("total", ["1.2995E+03", "1,29950e3", "12995E-1"])
def test_amounts_and_quantities_in_exponent_form_are_read(total):
    order = orders_in(f"Order;Total;Refunded;Item;Qty;Price\n1;{total};(2.50);Mug;1.0E+01;1.2995E+02")["1"]

    assert (order.total, order.refunded, order.items[0].quantity, order.items[0].price) == (
        129950,
        250,
        10,
        12995,
    )


@pytest.mark.parametrize(
    "closing",
    [
        "Total,,,,3,30",
        ",Total:,,,3,30",
        "合计：,,,,,30",
        ",,,Grand total,3,30",
        ",,TOTAL (2 orders),,,30",
        "Total,3,,,3,30",
        ",Total for March,,,,30",
        ",,,,3,30",
        ",2 orders,,,,30",
        ",Summe,,,3,30",
        "Summe,,,,3,30",
        ",共2笔,,,,30",
    ],
)
def test_a_closing_row_of_totals_is_passed_over(closing):
    rows = "Date,Order,Status,Item,Qty,Total\n2026-03-01,1,paid,Total,1,10\n2026-03-02,2,paid,Mug,2,20\n"

    orders = orders_in(rows + closing)

    assert [(o.total, [item.name for item in o.items]) for o in orders.values()] == [
        (1000, ["Total"]),
        (2000, ["Mug"]),
    ]


def test_an_order_is_not_taken_for_a_row_of_totals():
    assert list(orders_in("Customer,Order,Total\nTotal Fitness Ltd,1,5")) == ["1"]
    assert list(orders_in("Order,Total\nTOTAL-1,5")) == ["TOTAL-1"]
    assert refusal("Order,Total\n1,10\n2,20\n,25").startswith("4: It has no order number")


@pytest.mark.parametrize(
    ("total", "cause"),
    [("#DIV/0!", "“#DIV/0!” is not an amount"), ("1E+99", "not an amount"), ("", "no total")],
)
def test_a_total_that_is_no_figure_is_named(total, cause):
    assert cause in refusal(f"Order,Total,Shipping,Item,Price\n1,{total},5,Mug,20")


ITEMS = "Order,Status,Total,Item,Price\n1001,paid,30,Mug,10\n1001,paid,30,Cap,20\n1002,paid,5,Pen,5\n"


@pytest.mark.parametrize("closing", ["Summe,,35,,", "Summe,,65,,", "2,,35,,", "Total,,1,,", ",,,Total,35"])
def test_a_row_of_totals_that_is_left_out_is_told(closing):
    result = reading(ITEMS + closing)

    assert (list(result.orders), result.line_items, result.rejected) == (["1001", "1002"], 3, [])
    assert result.gaps["totals_rows"] == 1


@pytest.mark.parametrize("last", ["1003,,35,,", "R-7,,35,,", "Walk in,paid,35,,"])
def test_a_last_order_that_happens_to_equal_the_sum_is_kept(last):
    assert len(orders_in(ITEMS + last)) == 3


def test_a_closing_row_that_is_neither_order_nor_sum_is_named():
    assert refusal(ITEMS + "Summe,,34,,").startswith("5: “Summe” looks like a row of totals")


@pytest.mark.parametrize("after", ["", "2,5,Cap,5"])
@pytest.mark.parametrize("name", ["Total (500 ml)", "Total"])
def test_a_later_item_may_be_called_total(name, after):
    order = orders_in(f"Order,Total,Item,Price\n1,20,Mug,10\n,,{name},10\n{after}")["1"]

    assert [item.name for item in order.items] == ["Mug", name]
