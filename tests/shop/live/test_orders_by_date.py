"""Every shop lists all the orders of a day, or says that it cannot."""

from datetime import datetime, time, timedelta

import pytest
from fastapi import FastAPI, Response

from deskhand.shop.interface import Unlisted
from deskhand.shop.live import base
from support.data import ZONE, days_ago
from support.live import BACKEND_SECRET, a_change, a_live_order

START = datetime.combine(days_ago(5).date(), time(), ZONE)
END, SECOND = START + timedelta(days=1), timedelta(seconds=1)


@pytest.fixture(params=["built-in", "backend", "shopify", "woocommerce"])
def stocked(request, open_shops):
    def stock(*orders):
        if request.param == "built-in":
            (shops := open_shops(live=True)).stock(*orders)
            return shops.shop
        fake = request.getfixturevalue(request.param)
        for order in orders:
            fake.stock(order)
        return open_shops(**fake.settings if request.param == "backend" else fake.settings(fake.url)).shop

    return stock


def test_a_day_runs_from_its_midnight_to_just_before_the_next(stocked):
    shop = stocked(
        a_live_order("1", placed_at=START - SECOND),
        first := a_live_order("2", placed_at=START, region="Zhejiang"),
        a_live_order("3", "cancelled", placed_at=END - SECOND, region="Hainan", currency="USD"),
        a_live_order("4", placed_at=END),
    )
    shop.apply(a_change(first, amount=2000))

    found = sorted(shop.orders_placed(START, END), key=lambda order: order.placed_at)

    assert [(o.region, o.cancelled, o.currency, o.paid, o.refunded) for o in found] == [
        ("Zhejiang", False, "CNY", 15000, 2000),
        ("Hainan", True, "USD", 15000, 0),
    ]


def test_every_page_is_read(stocked):
    shop = stocked(*(a_live_order(str(1000 + n), placed_at=START + n * SECOND) for n in range(205)))

    assert len(shop.orders_placed(START, END)) == 205


def test_too_many_orders_are_not_counted_in_part(woocommerce, open_shops, monkeypatch):
    monkeypatch.setattr(base, "MOST_PAGES", 1)
    for n in range(101):
        woocommerce.stock(a_live_order(str(1000 + n), placed_at=START))

    with pytest.raises(Unlisted, match="too_many"):
        open_shops(**woocommerce.settings(woocommerce.url)).shop.orders_placed(START, END)


def test_what_shopify_hides_is_missing_rather_than_none(shopify, open_shops):
    shopify.stock(a_live_order("1", placed_at=days_ago(70)))
    shopify.stock(a_live_order("2", placed_at=days_ago(70)))["test"] = True
    shop = open_shops(**shopify.settings(shopify.url)).shop

    with pytest.raises(Unlisted, match="too_old"):
        shop.orders_placed(days_ago(71), days_ago(69))
    shopify.scopes.append("read_all_orders")
    assert len(shop.orders_placed(days_ago(71), days_ago(69))) == 1


def test_a_backend_need_not_list_orders(loopback, open_shops):
    app = FastAPI()
    app.post("/calls")(lambda: Response(status_code=400))
    shop = open_shops(backend_url=f"{loopback(app)}/calls", backend_secret=BACKEND_SECRET).shop

    with pytest.raises(Unlisted, match="not_offered"):
        shop.orders_placed(START, END)


def test_importing_again_moves_an_order_to_its_new_day(open_shops):
    shops = open_shops()
    shops.stock(*(a_live_order(id, placed_at=START) for id in "123"))

    shops.stock(a_live_order("1", placed_at=END), a_live_order("2", placed_at=None))

    assert [order.id for order in shops.shop.orders_placed(START, END)] == ["3"]
    assert [order.id for order in shops.shop.orders_placed(END, END + SECOND)] == ["1"]


def test_orders_stored_before_there_was_an_index_are_found(open_shops, redis):
    shops = open_shops()
    shops.stock(a_live_order("1", placed_at=START), a_live_order("2", placed_at=None))
    assert redis.delete("deskhand:orders-placed")

    assert [order.id for order in shops.shop.orders_placed(START, END)] == ["1"]
