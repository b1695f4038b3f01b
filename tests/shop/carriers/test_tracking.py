import time

import pytest

from deskhand.shop.carriers import tracking
from deskhand.shop.identity import Customer
from support.data import a_shipped_order, days_ago
from support.live import a_live_order
from support.mail import free_port
from support.site import eventually

NUMBER, SAM = "SF1234567890", Customer(id="c1")
LEFT, SIGNED = (
    (days_ago(d).replace(microsecond=0), text) for d, text in ((3, "Left"), (2, "Signed at 12 Orchard Lane"))
)

either = pytest.mark.parametrize("service", ["kuaidi100", "track17"])


def with_parcels(id, *numbers, carrier="圆通快递", **fields):
    return a_shipped_order(
        id, shipments=[{"carrier": carrier, "tracking_number": n} for n in numbers], **fields
    )


def let_expire(redis):
    redis.delete(*(name for name in redis.keys("deskhand:parcel-*") if redis.ttl(name) > 0))


@either
def test_a_reported_delivery_dates_the_order_for_good(carriers, open_shops, redis, service):
    shops = open_shops(**carriers.settings(carriers.url, service))
    shops.stock(a_shipped_order())
    carriers.knows(NUMBER, LEFT, SIGNED, delivered=True)

    [order] = shops.orders_of(SAM)
    let_expire(redis)
    later = shops.order("1002")

    assert [(event.at, event.text) for event in order.shipments[0].events] == [LEFT, SIGNED]
    assert [(o.status, o.delivered_at) for o in (order, later)] == [("delivered", SIGNED[0])] * 2
    assert (len(carriers.asked), "Orchard" in str(later.shipments)) == (1, False)


@either
def test_a_parcel_under_way_is_asked_about_once_by_all_processes(carriers, open_shops, redis, service):
    one, other = (open_shops(**carriers.settings(carriers.url, service)) for _ in range(2))
    one.stock(order := a_shipped_order())
    carriers.knows(NUMBER, LEFT)

    seen = [shops.order("1002") for shops in (one, other, one)]

    assert {(o.status, o.delivered_at, o.shipments[0].events[0].text) for o in seen} == {
        ("shipped", None, "Left")
    }
    assert (len(carriers.asked), seen[0].shipments[0].eta) == (1, order.shipments[0].eta)
    [claim] = redis.keys("deskhand:parcel-asked:*")
    assert redis.ttl(claim) > {"kuaidi100": 1800, "track17": 60}[service]


def test_a_job_that_runs_twice_asks_once(carriers, open_shops, monkeypatch):
    monkeypatch.setattr(tracking.secrets, "token_hex", lambda _: "batch")
    shops = open_shops(**carriers.settings(carriers.url, "kuaidi100"))
    shops.stock(a_shipped_order())
    carriers.knows(NUMBER, LEFT)
    eventually(lambda: shops.order("1002") and carriers.asked)

    shops.ask_carrier("Kuaidi100", "batch")

    assert len(carriers.asked) == 1


def test_no_date_is_invented(carriers, open_shops):
    shops = open_shops(**carriers.settings(carriers.url, "track17"))
    shops.stock(
        with_parcels("1", "ARRIVED", "UNDER-WAY"),
        with_parcels("2", "UNDATED"),
        with_parcels("3", "USED-BEFORE", placed_at=days_ago(1)),
    )
    for number in ("ARRIVED", "USED-BEFORE"):
        carriers.knows(number, SIGNED, delivered=True)
    carriers.knows("UNDER-WAY", LEFT)
    carriers.knows("UNDATED", LEFT, (None, "Delivered"), delivered=True)

    assert [(o.status, o.delivered_at) for o in shops.orders_of(SAM)] == [("shipped", None)] * 3
    assert len(carriers.asked) == 4


def test_old_and_delivered_parcels_and_the_demos_are_not_asked_about(carriers, open_shops):
    given = carriers.settings(carriers.url, "kuaidi100", "track17")
    shops = open_shops(**given)
    delivered = with_parcels("2", "YT00002").model_copy(update={"status": "delivered"})
    shops.stock(with_parcels("1", "YT00001", placed_at=days_ago(91)), delivered)
    shops.orders_of(SAM)
    shops.stock(a_shipped_order())

    assert len(open_shops(live=True, **given).orders_of(SAM)) == 3
    assert carriers.asked == []


def test_each_parcel_goes_to_the_carrier_that_knows_its_company(carriers, open_shops):
    shops = open_shops(**carriers.settings(carriers.url, "kuaidi100", "track17"))
    shops.stock(with_parcels("1", "YT00001"), with_parcels("2", "1Z00002", carrier="UPS"))

    shops.orders_of(SAM)

    assert sorted(carriers.asked) == [("kuaidi100", "YT00001"), ("track17", "1Z00002")]


def test_many_new_numbers_are_registered_within_the_limits(carriers, open_shops):
    shops = open_shops(**carriers.settings(carriers.url, "track17"))
    shops.stock(with_parcels("1", *(f"LX{n:05}" for n in range(41))))

    shops.orders_of(SAM)

    eventually(lambda: len(carriers.registered) == 41 or carriers.faults)
    assert len(carriers.calls) == 4


def test_a_slow_carrier_holds_nothing_up_and_is_heard_later(carriers, open_shops, monkeypatch):
    monkeypatch.setattr(tracking, "WAIT_SECONDS", 0.05)
    shops = open_shops(**carriers.settings(carriers.url, "kuaidi100"))
    shops.stock(a_shipped_order())
    carriers.knows(NUMBER, SIGNED, delivered=True)
    carriers.delay, started = 0.8, time.monotonic()

    assert (shops.order("1002").status, time.monotonic() - started < 0.8) == ("shipped", True)
    eventually(lambda: shops.order("1002").status == "delivered")


@either
def test_a_dead_carrier_leaves_the_shops_own_record(carriers, open_shops, service):
    shops = open_shops(**carriers.settings(f"http://127.0.0.1:{free_port()}", service))
    shops.stock(order := a_shipped_order())

    assert shops.orders_of(SAM) == [order]


def test_a_live_shops_parcels_are_tracked_and_their_text_can_be_erased(
    carriers, woocommerce, open_shops, redis
):
    shops = open_shops(
        **carriers.settings(carriers.url, "kuaidi100"), **woocommerce.settings(woocommerce.url)
    )
    woocommerce.stock(a_live_order(status="shipped"))
    carriers.knows(NUMBER, SIGNED, delivered=True)
    order = shops.order("1001")

    shops.forget([order])

    assert (order.delivered_at, len(order.shipments[0].events)) == (SIGNED[0], 1)
    assert (redis.keys("deskhand:parcel-report:*"), shops.order("1001").delivered_at) == ([], SIGNED[0])
