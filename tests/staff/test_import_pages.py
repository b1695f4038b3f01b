"""The import pages store only what they have shown, and speak of their own controls."""

import re

from deskhand.languages import LANGUAGES, messages
from support.live import BACKEND_SECRET
from support.products import imported

ORDER = "Order,Total,Status,Delivery Date\n1001,5.00,shipped,2026-03-04\n"
KITE = "product,variant,price,stock,sku\nKite,red,5.00,1,K-R\n"


def send(admin, path, text, **fields):
    return admin.submit(f"/staff/{path}", files={"files": ("export.csv", text)}, **fields)


def seal_in(response):
    return re.search(r'name="checked" value="(\w+)"', response.text)[1]


def test_only_the_file_and_the_choices_that_were_checked_are_imported(site):
    admin = site.signed_in()
    for path, text in (("import", ORDER), ("products/import", KITE)):
        checked = seal_in(send(admin, f"{path}/check", text))

        assert send(admin, path, text.replace("5.00", "6.00"), checked=checked).status_code == 409
        assert send(admin, path, text, checked=checked, currency="USD").status_code == 409
        assert send(admin, path, text, checked=checked).status_code == 204

    orders = send(admin, "import/check", ORDER.replace("5.00", "6.00") + "1002,1.00,paid,\n").text
    products = send(admin, "products/import/check", KITE.replace("5.00", "6.00") + "Kite,blue,5.00,1,\n").text
    assert "New orders: 1. Changed: 1. Unchanged: 0." in orders
    assert re.search(r"Total</td><td>CN¥5.00\s*</td><td>CN¥6.00", orders)
    assert "red · Price CN¥5.00 → CN¥6.00" in products
    assert "New variant: blue" in products
    assert site.order("1001")["total"] == "5.00"


def test_a_delivery_date_is_asked_about_and_a_wrong_answer_can_be_taken_back(site):
    admin = site.signed_in()
    page = send(admin, "import/check", ORDER).text
    field = re.search(r'name="(\w+\.delivered_at)"', page)[1]

    def delivered(**answer):
        send(admin, "import", ORDER, **answer).raise_for_status()
        return site.order("1001")["status"], bool(site.order("1001").get("delivered_at"))

    assert "“Delivery Date” is not used" in page
    assert delivered() == ("shipped", False)
    assert delivered(**{field: "Delivery Date"}) == delivered() == ("delivered", True)
    assert delivered(**{field: ""}) == delivered() == ("shipped", False)


def test_the_page_says_at_each_step_that_a_live_shop_is_used_instead(open_site):
    admin = open_site(backend_url="http://127.0.0.1:1", backend_secret=BACKEND_SECRET).signed_in()

    pages = admin.get("/staff/import"), send(admin, "import/check", ORDER)
    after = admin.get(send(admin, "import", ORDER).headers["hx-redirect"])

    assert all("connected (Your own backend)" in page.text for page in pages)
    assert "Customers do not see these orders" in after.text


def test_every_message_that_names_a_flag_has_one_for_the_page_that_does_not():
    for known in map(messages, LANGUAGES):
        flagged = [key for key, text in known.items() if re.search(r"[ (（]--[a-z]", text)]
        own = [key.removeprefix("error.").replace("products.import.", "products.") for key in flagged]

        assert flagged
        assert all("--" not in known[f"importing.on_page.{key}"] for key in own)


def test_a_poorer_file_of_products_erases_nothing(site):
    header = "Handle,Title,Variant Price,Body (HTML),Tags,Variant SKU,Variant Inventory Qty"
    imported(site, f"{header}\nkite,Kite,5.00,It flies.,toys,K-1,4\n")

    imported(site, "Handle,Title,Variant Price\nkite,Kite,6.00\n", address="")

    kite = site.call(site.desk.shops.catalogue.product, "Kite")
    assert (kite.description, kite.tags, kite.url) == (
        "It flies.",
        ("toys",),
        "https://shop.example/products/kite",
    )
    assert [(each.price, each.sku, each.stock) for each in kite.variants] == [(600, "K-1", 4)]
