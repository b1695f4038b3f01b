"""Why a carrier tells nothing reaches staff, and the customer keeps the order's own record."""

from datetime import timedelta
from typing import get_args

import pytest

from deskhand.shop.carriers.track17 import Track17
from deskhand.shop.carriers.troubles import Cause, Trouble
from support.data import a_shipped_order, days_ago
from support.site import eventually

NUMBER = "SF1234567890"


@pytest.fixture(autouse=True)
def unpaced(carriers, monkeypatch):
    monkeypatch.setattr(Track17, "gap", timedelta(milliseconds=4))
    carriers.most_a_second = 1000


def looked_at(shops, redis, order_id="1002"):
    """The causes that staff then see, of the parcel and of the accounts."""
    for claim in redis.keys("deskhand:parcel-asked:*"):
        redis.delete(claim)
    untracked = shops.untracked([shops.order(order_id)])
    return [why.code for *_, why in untracked], [why.code for why in shops.carrier_faults().values()]


@pytest.mark.parametrize(
    ("service", "state", "cause", "of_account"),
    [
        ("track17", {"rejects": {NUMBER: -18019903}}, "unknown_company", False),
        ("track17", {"rejects": {NUMBER: -18010012}}, "bad_number", False),
        ("track17", {"rejects": {NUMBER: -18010020}}, "needs_details", False),
        ("track17", {"rejects": {NUMBER: -18019999}}, "parcel_refused", False),
        ("track17", {"quota": 0}, "no_quota", True),
        ("track17", {"daily_limit": 5, "used_today": 5}, "daily_limit", True),
        ("track17", {"barred": -18010001}, "address_barred", True),
        ("track17", {"barred": -18010002}, "refused", True),
        ("track17", {"barred": -18010004}, "account_disabled", True),
        ("kuaidi100", {}, "nothing_yet", False),
        ("kuaidi100", {"rejects": {NUMBER: "400"}}, "company_or_balance", False),
        ("kuaidi100", {"rejects": {NUMBER: "408"}}, "wrong_phone", False),
        ("kuaidi100", {"rejects": {NUMBER: "502"}}, "down", True),
        ("kuaidi100", {"rejects": {NUMBER: "503"}}, "refused", True),
        ("kuaidi100", {"quota": 0}, "no_quota", True),
    ],
)
def test_a_refusal_is_kept_for_staff_until_it_is_mended(
    carriers, open_shops, redis, service, state, cause, of_account
):
    shops = open_shops(**carriers.settings(carriers.url, service))
    shops.stock(order := a_shipped_order())
    sound = {name: getattr(carriers, name) for name in state}
    vars(carriers).update(state)

    assert looked_at(shops, redis) == ([cause], [cause] * of_account)
    assert shops.order("1002") == order
    vars(carriers).update(sound)
    carriers.parcels[NUMBER] = [(days_ago(1), "Left")], False
    assert looked_at(shops, redis) == ([], [])


def test_no_quota_stays_shown_while_old_parcels_are_read_and_a_test_clears_it(
    carriers, open_shops, redis, portal
):
    shops = open_shops(**carriers.settings(carriers.url, "track17"))
    shops.stock(a_shipped_order(), a_shipped_order("1003", shipments=[{"tracking_number": "LX00001"}]))
    carriers.knows("LX00001", (days_ago(1), "Left"))
    carriers.quota = 0
    looked_at(shops, redis)

    assert looked_at(shops, redis, "1003") == ([], ["no_quota"])
    assert open_shops(track17_url=carriers.url, track17_key="another").carrier_faults() == {}
    carriers.quota = 1
    assert [result.level for result in portal.call(shops.connected().check, "track17")] == ["ok"]
    assert shops.carrier_faults() == {}


def test_a_parcel_that_no_service_follows_is_named(carriers, open_shops, redis):
    shops = open_shops(**carriers.settings(carriers.url, "kuaidi100"))
    shops.stock(order := a_shipped_order(shipments=[{"carrier": "UPS", "tracking_number": "1Z00002"}]))

    assert looked_at(shops, redis) == (["not_followed"], [])
    assert open_shops().untracked([order]) == []


def test_every_cause_has_words_in_each_language():
    for cause in get_args(Cause):
        why = Trouble(cause=cause).as_check()
        assert len({why.text("en"), why.fix("en"), why.text("zh"), why.fix("zh")}) == 4


def test_staff_read_a_refusal_in_the_conversation_and_on_the_connections_page(carriers, open_site):
    carriers.barred = -18010001
    site = open_site(**carriers.settings(carriers.url, "track17"))
    site.stock(a_shipped_order())
    chat, admin = site.chat(), site.signed_in()

    reply = chat.say("Where is order 1002?").text

    assert "Left the warehouse" in reply
    assert "17TRACK" not in str(chat.events())
    for page in (f"/staff/c/{chat.id}", "/staff/connections"):
        eventually(lambda page=page: "allow-list. (17TRACK -18010001)" in admin.get(page).text)
    assert "白名单" in admin.get("/staff/connections?lang=zh").text
