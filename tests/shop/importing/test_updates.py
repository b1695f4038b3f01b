"""A file that says less than the last one erases nothing, and the changes are told before they are made."""

import asyncio
import json
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from deskhand.shop.importing.importer import Options, read
from deskhand.text.tables import File

RICH = {
    "Order": "1001",
    "Total": "47.00",
    "Status": "delivered",
    "Paid": "45.00",
    "Refunded": "5.00",
    "Shipping": "7.00",
    "Customer ID": "c1",
    "Customer name": "Sam Sample",
    "Email": "sam@example.com",
    "Billing Phone": "020 7946 0018",
    "Shipping Phone": "07400 123456",
    "Address": "1 Example Street",
    "City": "Leeds",
    "Postcode": "LS1 1AA",
    "Country": "GB",
    "Order date": "2026-03-01",
    "Delivered at": "2026-03-04",
    "Tracking number": "AB123456785GB",
    "Carrier": "Royal Mail",
    "Item": "Kettle",
    "Quantity": "2",
    "Unit price": "20.00",
    "SKU": "KET-1",
    "Product tags": "kitchen",
}
ORDERS = "订单编号,总金额,订单状态,宝贝标题,宝贝种类,宝贝总数量,联系手机\n1001,50.00,{},{},{},3,13800000001\n"
ITEMS = "订单编号,标题,价格,购买数量,商家编码\n1001,茶壶,30.00,1,A\n1001,茶杯,10.00,2,B\n"


def table(*without, **changed):
    row = {name: cell for name, cell in RICH.items() if name not in without} | changed
    return f"{','.join(row)}\n{','.join(row.values())}\n"


def reading_of(*texts, over=None, mapping=None):
    async def as_imported(ids):
        return [over.orders.get(each) if over else None for each in ids]

    options = Options("GBP", ZoneInfo("Europe/London"), mapping_for=lambda _: mapping or {})
    reading = read([File("orders.csv", text.encode()) for text in texts], options)
    asyncio.run(reading.update_held(SimpleNamespace(as_imported=as_imported)))
    return reading


def again(text, **options):
    return reading_of(text, over=reading_of(table()), **options)


ITEM = ("Item", "Quantity", "Unit price", "SKU", "Product tags")
ADDRESS = ("Address", "City", "Postcode", "Country")


@pytest.mark.parametrize(
    "without",
    [
        *([name] for name in RICH if name not in ("Order", "Total", "Item", "Quantity")),
        ["Billing Phone", "Shipping Phone"],
        ["Status", "Delivered at"],
        ["Total", "Paid", "Shipping"],
        ITEM,
        ADDRESS,
        list(RICH)[2:],
    ],
    ids=" ".join,
)
def test_leaving_columns_out_changes_nothing(without):
    reading = again(table(*without))

    assert reading.orders == reading_of(table()).orders
    assert reading.changes.counts == {"new": 0, "changed": 0, "unchanged": 1}


@pytest.mark.parametrize(("titles", "kinds"), [("茶壶，茶杯", 2), ("茶壶", 1), ("", 2)])
def test_an_orders_file_without_its_items_file_keeps_the_items(titles, kinds):
    held = reading_of(ORDERS.format("等待卖家发货", titles, kinds), ITEMS)

    reading = reading_of(ORDERS.format("交易成功", titles, kinds), over=held)

    order = reading.orders["1001"]
    assert [(i.name, i.quantity, i.price, i.sku) for i in order.items] == [
        ("茶壶", 1, 3000, "A"),
        ("茶杯", 2, 1000, "B"),
    ]
    assert (order.status, reading.changes.changed) == ("delivered", {"status": 1})
    assert "Items (1)" in reading.changes.sentence("kept", "en")


def test_a_later_file_of_the_same_import_erases_nothing_either():
    reading = reading_of(table(), "Order,Total,Refunded\n1001,47.00,9.00\n")

    assert reading.orders["1001"] == reading_of(table(Refunded="9.00")).orders["1001"]
    assert list(reading.tables) == ["orders.csv", "orders (2).csv"]


def test_an_export_that_says_fulfilled_for_ever_leaves_an_order_delivered():
    assert again(table("Delivered at", Status="fulfilled")).orders["1001"].status == "delivered"


def test_an_old_export_sets_the_status_back_with_a_warning():
    reading = again(table("Delivered at", "Tracking number", Status="processing"))

    order = reading.orders["1001"]
    assert (order.status, order.delivered_at, order.shipments) == ("paid", None, ())
    assert "earlier status: 1" in reading.changes.warnings("en")[-1]


def test_a_file_with_no_word_of_payment_does_not_pay_an_order():
    held = reading_of("Order,Total,Status,Payment method\n1001,5.00,shipped,Cash on delivery\n")

    order = reading_of("Order,Total,Email\n1001,6.00,sam@example.com\n", over=held).orders["1001"]

    assert (order.status, order.paid, order.customer.email) == ("shipped", 0, "sam@example.com")


def test_an_empty_cell_or_a_column_taken_back_does_empty_it_and_says_so():
    emptied = again(table(**{"Tracking number": ""}))
    taken_back = again(table(Status="shipped"), mapping={"delivered_at": ""})

    assert (emptied.orders["1001"].shipments, emptied.changes.emptied) == ((), {"shipments": 1})
    assert (taken_back.orders["1001"].delivered_at, taken_back.changes.emptied) == (None, {"delivered_at": 1})


@pytest.mark.parametrize(
    ("column", "value"), [("Email", "pat@example.com"), ("Customer ID", "c2"), ("Phone", "07400 654321")]
)
def test_an_order_that_is_someone_elses_now_keeps_nothing_personal(column, value):
    order = again(f"Order,Total,{column}\n1001,47.00,{value}\n").orders["1001"]

    assert list(order.customer.model_dump(exclude_none=True).values()) == [value]
    assert (order.address, order.shipments, len(order.items)) == (None, (), 1)


def test_a_new_email_for_the_same_name_keeps_the_rest():
    reading = again("Order,Total,Customer name,Email\n1001,47.00,Sam Sample,new@example.com\n")

    assert reading.orders == reading_of(table(Email="new@example.com")).orders


def test_held_items_are_never_given_another_currency():
    reading = again("Order,Total\n1001,US$47.00\n")

    assert (reading.orders, reading.rejected[0].error.code) == ({}, "row.currency_without_items")


def test_an_order_file_keeps_what_it_leaves_out_but_for_its_defaults():
    line = {"id": "1001", "status": "delivered", "total": "47.00"}
    held = reading_of(table()).orders["1001"]

    order, bare = (again(json.dumps(each)).orders["1001"] for each in (line, line | {"shipments": []}))

    assert order == held.model_copy(update={"paid": 4700, "refunded": 0})
    assert bare.shipments == ()


@pytest.mark.parametrize("column", ["Delivery Date", "date_of_delivery", "送达时间"])
def test_a_column_that_may_be_a_promise_is_read_only_when_someone_says_so(column):
    text = f"Order,Total,Status,{column}\n1001,5.00,shipped,2026-03-04\n"

    unasked, asked = reading_of(text), reading_of(text, mapping={"delivered_at": column})

    assert (unasked.orders["1001"].delivered_at, unasked.tables["orders.csv"].unused_delivery) == (
        None,
        column,
    )
    assert (asked.orders["1001"].status, asked.tables["orders.csv"].unused_delivery) == ("delivered", None)
    assert (
        "delivered_ahead" in reading_of(text.replace("2026", "2999"), mapping={"delivered_at": column}).gaps
    )


@pytest.mark.parametrize(
    ("columns", "cells", "phones"),
    [
        ("Billing Phone,Shipping Phone,Phone", "1110001,2220002,3330003", ("3330003", "1110001", "2220002")),
        ("Billing Phone,Shipping Phone,Phone", ",2220002,", ("2220002",)),
        ("billing_phone,shipping_phone", "111 0001,1110001", ("111 0001",)),
        ("Phone,Recipient phone", "1110001,4.47401E+11", ("1110001",)),
    ],
)
def test_every_whole_phone_of_a_row_is_kept_once(columns, cells, phones):
    assert reading_of(f"Order,Total,{columns}\n1001,5,{cells}\n").orders["1001"].customer.phones == phones
