"""An order's billing and shipping phones: either finds it, and both are personal data."""

import io
import json
import zipfile

import pytest

from deskhand.shop.identity import Customer
from support.data import an_order
from support.guest import Guest
from support.ids import without_ids
from support.live import a_live_order
from support.stored import everything_stored

BILLING, SHIPPING = "020 7946 0018", "07400 123456"
GIFT = {"name": "Pat Other", "email": "sam@example.com", "phone": BILLING, "other_phones": [SHIPPING]}


def test_either_phone_finds_an_imported_order_and_both_are_exported_and_erased(open_site, redis_server):
    site = open_site(phone_region="GB")
    site.stock(an_order(customer=GIFT))
    admin = site.signed_in()

    found = [
        Guest(site).find(contact=each).status_code for each in (BILLING, "+447400123456", "07400 123457")
    ]
    exported = admin.submit("/staff/privacy/export", customer=SHIPPING).content
    listed = site.call(site.desk.shops.orders_of, Customer(id="c2", phone=SHIPPING))
    admin.submit("/staff/privacy/erase", customer=SHIPPING, again=SHIPPING).raise_for_status()

    assert (found, listed) == ([204, 204, 422], [])
    assert (
        json.loads(zipfile.ZipFile(io.BytesIO(exported)).read("customer.json"))["orders"][0]["customer"]
        == GIFT
    )
    stored = without_ids(everything_stored(redis_server))
    assert [text for text in (BILLING, SHIPPING, "phone:9460018", "phone:0123456") if text in stored] == []


def test_erasing_the_buyer_of_a_gift_leaves_its_recipients_own_order(site):
    own = {"name": "Pat Other", "email": "pat@example.com", "phone": SHIPPING}
    site.stock(an_order(customer=GIFT), an_order("1002", customer=own))

    site.signed_in().submit("/staff/privacy/erase", customer=GIFT["email"], again=GIFT["email"])

    assert [site.order(id_)["customer"].get("email") for id_ in ("1001", "1002")] == [None, own["email"]]


def test_whoever_has_only_the_link_sees_neither_phone(site):
    site.stock(an_order(customer=GIFT | {"id": "c1", "other_phones": ["7400123"]}))
    (chat := site.chat()).say("Where is order 1001?")
    site.staff.post(f"/conversations/{chat.id}/replies", json={"text": "Is it 7400123? Or is it 7400999?"})

    seen = json.dumps(site.chat(None, id=chat.id).events())

    assert ("7400999" in seen, BILLING in seen, "7400123" in seen) == (True, False, False)


def test_the_phone_of_an_order_files_address_finds_it_but_is_not_its_owners():
    order = an_order(customer={}, address_fields={"line1": "1 Example Street", "phone": SHIPPING})

    assert (order.customer.phone, order.customer.phones) == (None, (SHIPPING,))


@pytest.mark.parametrize(
    ("kind", "billing", "shipping"),
    [("shopify", "billingAddress", "shippingAddress"), ("woocommerce", "billing", "shipping")],
)
def test_either_phone_finds_a_live_shops_order(request, open_shops, kind, billing, shipping):
    fake = request.getfixturevalue(kind)
    record = fake.stock(a_live_order())
    record[billing] = (record[billing] or {}) | {"phone": BILLING}
    record[shipping]["phone"] = SHIPPING
    shop = open_shops(phone_region="GB", **fake.settings(fake.url)).shop

    found = [shop.guest_order("1001", each) for each in (BILLING, "+447400123456", "07400 123457")]

    assert [order and order.id for order in found] == ["1001", "1001", None]


def test_a_live_shop_takes_a_new_region_too(woocommerce, open_site):
    woocommerce.stock(a_live_order(customer={"phone": SHIPPING}))
    site = open_site(**woocommerce.settings(woocommerce.url))
    assert Guest(site).find(contact="+44 7400 123456").status_code == 422

    site.signed_in().submit(
        "/staff/country", version=0, country="GB", currency="GBP", timezone="UTC", phone_region="GB"
    )

    assert Guest(site).find(contact="+44 7400 123456").status_code == 204
