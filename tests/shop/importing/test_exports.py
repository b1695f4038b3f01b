"""Exports whose items share one cell. WooCommerce's columns are as its source writes them."""

import pytest

from support.files import orders_in, reading, refusal

DOWNLOADED = """\
Date,Order #,Status,Customer,Customer type,Product(s),Items sold,Coupon(s),Net sales,Attribution
2026-03-09 10:00:00,12,completed,Sam Sample,returning,2× Mug,-1,,'-20,Direct
2026-03-08 10:00:00,12,completed,Sam Sample,returning,2× Mug,0,,0,Direct
2026-03-06 10:00:00,13,processing,Ann Other,new,"2× Shirt - Blue, M, 1× Cap",3,,65.5,Direct
2026-03-05 10:00:00,12,completed,Sam Sample,new,2× Mug,2,,40,Direct
"""
EMAILED = """\
Date,"Order #","N. Revenue (formatted)",Status,Customer,"Customer type",Product(s),"Items sold","Net Sales"
"2026-03-09 10:00:00",12,"{0}",completed,"Sam Sample",returning,"2× Mug",-1,-20
"2026-03-05 10:00:00",12,"{0}",completed,"Sam Sample",new,"2× Mug",2,1000
"""


def items(order):
    return [(item.name, item.quantity) for item in order.items]


def test_woocommerces_downloaded_report_is_read_with_its_refunds():
    result = reading(DOWNLOADED)
    sent, waiting = result.orders["12"], result.orders["13"]

    assert (sent.status, sent.total, sent.refunded, sent.placed_at.day) == ("shipped", 4000, 2000, 5)
    assert (waiting.status, waiting.total, waiting.customer.name) == ("paid", 6550, "Ann Other")
    assert (items(sent), items(waiting)) == ([("Mug", 2)], [("Shirt - Blue, M, Cap", 1)])
    assert (result.rejected, result.gaps["net_total"]) == ([], 2)


@pytest.mark.parametrize(
    ("cell", "currency"), [("$1,205.00 $1,181.00", "USD"), ("1 205,00\xa0€ 1 181,00\xa0€", "EUR")]
)
def test_woocommerces_emailed_report_gives_the_whole_total_and_refund(cell, currency):
    result = reading(EMAILED.format(cell), currency="USD")
    [order] = result.orders.values()

    assert (order.currency, order.total, order.refunded) == (currency, 120500, 2400)
    assert "net_total" not in result.gaps


def test_a_refund_whose_order_is_not_in_the_report_is_named():
    assert refusal("\n".join(DOWNLOADED.splitlines()[:2])).startswith("2: It is a refund of order 12")


def test_taobaos_orders_file_names_its_items():
    header = "订单编号,总金额,买家应付邮费,宝贝标题 ,宝贝种类 ,宝贝总数量"

    one, several = orders_in(f"{header}\n1,90,10,茶壶，带盖,1,2\n2,60,0,茶壶，茶杯,2,3").values()

    assert (items(one), one.items[0].price, one.shipping) == ([("茶壶，带盖", 2)], 4000, 1000)
    assert (items(several), several.items[0].price) == ([("茶壶，茶杯", 1)], 6000)


def test_traditional_chinese_columns_and_statuses_are_understood():
    text = (
        "訂單編號,訂單狀態,總金額,收件人,手機,商品名稱,數量,單價\n"
        "T1,已出貨,900,陳小姐,13800000001,烏龍茶禮盒,2,450\n"
        "T2,待出貨,450,林先生,13800000002,陶瓷茶壺,1,450\n"
        "T3,已送達,450,黃太太,13800000003,陶瓷茶壺,1,450\n"
    )

    orders = list(orders_in(text.encode("big5")).values())

    assert [(order.id, order.status) for order in orders] == [
        ("T1", "shipped"),
        ("T2", "paid"),
        ("T3", "delivered"),
    ]
    assert (orders[0].total, orders[0].items[0].name, orders[0].items[0].quantity) == (90000, "烏龍茶禮盒", 2)
