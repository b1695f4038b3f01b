import csv
import io
from datetime import datetime

import openpyxl
import pytest

from deskhand.shop.importing.importer import Options, read
from deskhand.text.tables import File
from support.data import ZONE
from support.files import orders_in

HEADER = ["Order No", "Status", "Order Date", "Email", "Total", "Product", "Qty", "Unit Price"]
ROWS = [
    ["A-1", "Shipped", "2026-03-25 09:00", "a@example.com", "1299.50", "Crème jug, large", "1", "1219.50"],
    ["A-1", "", "", "", "", "杯子", "2", "40.00"],
    ["A-2", "Processing", "2026-03-04 10:30", "b@example.com", "20.00", "Spoon", "1", "20.00"],
]


def as_csv(rows, encoding="utf-8", name="orders.csv", **dialect):
    output = io.StringIO()
    csv.writer(output, **dialect).writerows(rows)
    return File(name, output.getvalue().encode(encoding))


def as_workbook(rows):
    book, output = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(output)
    return File("orders.xlsx", output.getvalue())


def reading(*files, **options):
    return read(files, Options("CNY", ZONE, **options))


def orders(*files, **options):
    result = reading(*files, **options)
    assert [str(rejected.error) for rejected in result.rejected] == []
    return result.orders


def one(**columns):
    return orders(as_csv([["Order ID", "Total", *columns], ["1", "100", *columns.values()]]))["1"]


def test_the_code_of_a_region_stands_in_for_its_missing_name():
    assert one(**{"Shipping Province": "ENG", "Shipping Province Name": ""}).region == "ENG"


def respelled(**values):
    return [HEADER, *([values.get(cell, cell) for cell in row] for row in ROWS)]


def test_rows_are_gathered_into_orders():
    first, second = orders(as_csv([HEADER, *ROWS])).values()

    assert (first.total, first.status, second.status) == (129950, "shipped", "paid")
    assert [(item.name, item.quantity, item.price) for item in first.items][1] == ("杯子", 2, 4000)
    assert (first.placed_at.isoformat(), first.delivered_at) == ("2026-03-25T01:00:00+00:00", None)


FIRST, SECOND = "2026-03-25 09:00", "2026-03-04 10:30"
VARIANTS = {
    "semicolons": as_csv([HEADER, *ROWS], delimiter=";"),
    "tabs in UTF-16": as_csv([HEADER, *ROWS], "utf-16", delimiter="\t"),
    "GB18030": as_csv([HEADER, *ROWS], "gb18030"),
    "a byte order mark": as_csv([HEADER, *ROWS], "utf-8-sig"),
    "capitals": as_csv([[f" {name.upper()} " for name in HEADER], *ROWS]),
    "title, gaps and footer": as_csv(
        [["Orders, March"], [], HEADER, ROWS[0], [""] * 8, *ROWS[1:], ["Total", "", "", "", "1319.50"]]
    ),
    "merged cells": as_csv([HEADER, ROWS[0], ["", *ROWS[1][1:]], ROWS[2]]),
    "day first": as_csv(respelled(**{FIRST: "25.03.2026 09:00", SECOND: "04.03.2026 10:30"})),
    "month first": as_csv(respelled(**{FIRST: "3/25/26 9:00 AM", SECOND: "3/4/26 10:30 AM"})),
    "named months": as_csv(
        respelled(**{FIRST: "25 Mar 2026 01:00 UTC", SECOND: "March 4, 2026 10:30 GMT+8"})
    ),
    "Chinese dates": as_csv(respelled(**{FIRST: "2026年3月25日 9:00", SECOND: "2026/3/4 10:30"})),
    "decimal commas": as_csv(
        respelled(**{"1299.50": "1.299,50 CNY", "1219.50": "1 219,50", "40.00": "40,00", "20.00": "20"})
    ),
    "full-width letters": as_csv(respelled(Shipped="Ｓｈｉｐｐｅｄ")),
    "currency signs": as_csv(respelled(**{"1299.50": "¥1,299.50", "20.00": "20元", "A-2": '="A-2"'})),
    "a workbook": as_workbook(respelled(**{FIRST: datetime.fromisoformat(FIRST), "1299.50": 1299.5, "2": 2})),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_as_people_save_it_gives_the_same_orders(variant):
    assert orders(VARIANTS[variant]) == orders(as_csv([HEADER, *ROWS]))


@pytest.mark.parametrize(
    ("row", "cause", "option", "field", "value"),
    [
        (
            ["1", "5", "03/04/2026"],
            "--dates",
            {"dates": "day-first"},
            "placed_at",
            "2026-04-02 16:00:00+00:00",
        ),
        (["1", "1,250", ""], "--decimals", {"decimals": "point"}, "total", "125000"),
    ],
)
def test_what_a_file_leaves_open_is_asked_and_not_guessed(row, cause, option, field, value):
    file = as_csv([["Order", "Total", "Date"], row])

    assert cause in str(reading(file).rejected[0].error)
    assert str(getattr(orders(file, **option)["1"], field)) == value


def test_every_rejected_row_has_its_line_and_cause_and_spoils_only_its_order():
    rows = [
        ["5.38855E+16", "5"],
        ["", "5"],
        ["2", "five"],
        ["3", "5"],
        ["3", "6"],
        ["4", "1", "x", "y"],
        ["5", "5", "March"],
        ["6", "5"],
    ]

    result = reading(as_csv([["Order", "Total", "Date"], *rows]))

    assert [(rejected.line, rejected.error.code.removeprefix("row.")) for rejected in result.rejected] == [
        (2, "lost_digits"), (3, "no_id"), (4, "bad_amount"), (6, "two_totals"), (7, "too_many_cells"),
        (8, "bad_date"),
    ]  # fmt: skip
    assert list(result.orders) == ["6"]


@pytest.mark.parametrize(
    ("columns", "status", "paid", "refunded"),
    [
        ({"Financial Status": "pending", "Fulfillment Status": "fulfilled"}, "shipped", 0, 0),
        (
            {
                "Financial Status": "partially_paid",
                "Fulfillment Status": "partial fulfilled",
                "Outstanding Balance": "40",
            },
            "shipped",
            6000,
            0,
        ),
        ({"Financial Status": "paid", "Fulfillment Status": "partial"}, "shipped", 10000, 0),
        (
            {
                "Financial Status": "partially_refunded",
                "Fulfillment Status": "unfulfilled",
                "Refunded Amount": "-25",
            },
            "paid",
            10000,
            2500,
        ),
        (
            {"Financial Status": "partially_refunded", "Fulfillment Status": "unfulfilled"},
            "unknown",
            10000,
            0,
        ),
        ({"Financial Status": "refunded", "Cancelled at": "2026-03-01"}, "cancelled", 10000, 10000),
        ({"Status": "wc-processing", "Payment Method": "cod"}, "unpaid", 0, 0),
        ({"Status": "completed"}, "shipped", 10000, 0),
        ({"订单状态": "等待买家付款", "买家实付金额": "0元"}, "unpaid", 0, 0),
        ({"订单状态": "交易成功", "买家实付金额": "90"}, "delivered", 9000, 0),
        ({"订单状态": "交易关闭"}, "cancelled", 0, 0),
        ({"Status": "paid"}, "unknown", 10000, 0),
        ({}, "unknown", 10000, 0),
    ],
)
def test_what_was_really_paid_and_how_far_it_got(columns, status, paid, refunded):
    order = one(**columns)

    assert (order.status, order.paid, order.refunded) == (status, paid, refunded)


@pytest.mark.parametrize(
    "columns",
    [
        {"line_item_1": "name:Mug | large|sku:7|quantity:2|total:80.00"},
        {"line_items": '[{"name": "Mug | large", "quantity": 2, "total": 80}]'},
        {"Product Item 1 Name": "Mug | large", "Product Item 1 Quantity": "2", "Product Item 1 Total": "80"},
    ],
)
def test_items_packed_into_an_orders_row_are_unpacked(columns):
    order = one(customer_id="0", **columns)

    assert ([(item.name, item.quantity, item.price) for item in order.items], order.customer.id) == (
        [("Mug | large", 2, 4000)],
        None,
    )


def test_a_marketplaces_two_files_are_joined_and_its_items_alone_are_refused():
    whole = [
        ["订单编号", "总金额", "收货地址 ", "修改后的收货地址", "联系手机"],
        ['="12345678901234567"', "90", "旧路1号", "新路2号", "'13800000001"],
    ]
    items = as_csv(
        [
            ["子订单编号", "主订单编号", "商品标题", "购买数量", "买家实付金额"],
            ["9", "12345678901234567", "茶壶", "2", "90"],
        ],
        "gbk",
        "items.csv",
    )

    [order] = orders(items, as_csv(whole, "gbk")).values()

    assert (order.address, order.customer.phone, order.items[0].price) == ("新路2号", "13800000001", 4500)
    assert "together with its orders file" in str(reading(items).rejected[0].error)


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04junk", bytes(range(256)) * 9, b"Order,Total\n"])
def test_a_file_that_is_no_table_is_named(content):
    assert "junk.csv" in str(reading(File("junk.csv", content)).rejected[0].error)


def test_an_address_has_fields_where_the_export_has_columns_for_them():
    header = (
        "Order number,Total,Shipping Street,Shipping Address2,Shipping City,Shipping Zip,Shipping Country"
    )
    rows = (
        '1,5.00,"8 Mill Lane, Flat 2",Flat\xa02,York,YO1 9AB,United Kingdom\n2,5.00,"8 Mill Lane, York",,,,'
    )

    with_city, without = orders_in(f"{header}\n{rows}").values()

    assert with_city.address_fields.line() == "8 Mill Lane, Flat 2, York, YO1 9AB, GB"
    assert (with_city.address, without.address_fields) == ("8 Mill Lane, Flat 2, York, YO1 9AB", None)
