import gzip
import re

import pytest
from playwright.sync_api import expect

from support.data import an_order
from support.pictures import a_picture
from support.site import token
from support.storefront import framed, launcher, shopping

EXPORT = """\
Name,Email,Financial Status,Fulfillment Status,Currency,Total,Created at,\
Lineitem quantity,Lineitem name,Lineitem price
#1001,sam@example.com,paid,unfulfilled,CNY,120.00,2026-03-05 09:00:00 +0800,1,Teapot,120.00
#1002,pat@example.com,paid,fulfilled,CNY,40.00,2026-03-05 10:00:00 +0800,1,Mug,40.00
"""


@pytest.fixture
def site(open_site, storefront):
    site = open_site(live=True, widget_origins=storefront.url)
    storefront.snippet = f'<script src="{site.url}/widget.js" async></script>'
    return site


def test_from_an_empty_store_to_a_refund_ticked_off(open_site, mail, storefront, device):
    site = open_site(identity_secret=None, **mail.settings)
    owner = device(f"{site.url}/staff").sign_in(site.account())
    desk = owner.page

    owner.press("Import your orders", "link")
    desk.set_input_files(
        "[name=files]", {"name": "orders_export.csv", "mimeType": "text/csv", "buffer": EXPORT.encode()}
    )
    owner.press("Check").press("Import")
    expect(desk.locator(".alert.good")).to_be_visible()
    desk.goto(f"{site.url}/staff/articles/new")
    desk.fill("[name=title]", "Payment methods")
    desk.fill("[name=body]", "We take cards and Alipay.")
    owner.press("Save")
    expect(desk.locator(".alert.good")).to_be_visible()
    owner.press("Get started", "link")
    expect(desk.locator(".checklist .done")).to_have_count(3)
    owner.press("Put the chat on your site", "link")
    desk.get_by_label("Sites that may show the widget").fill(storefront.url)
    owner.press("Save")
    expect(desk.locator(".alert.good")).to_be_visible()
    storefront.snippet = desk.locator("#snippet").inner_text()

    page = shopping(device, storefront)
    launcher(page).click()
    guest = framed(page)
    guest.say("Which payment methods do you take?")
    expect(guest.replies).to_contain_text("We take cards and Alipay.")
    guest.page.get_by_text("Find my order").click()
    guest.page.get_by_label("Order number").fill("1001")
    guest.page.get_by_label("Email or phone on the order").fill("sam@example.com")
    guest.press("Find it")
    expect(guest.page.locator(".strip")).to_contain_text("Order #1001")
    guest.live().say("Where is my order?")
    expect(guest.page.locator(".order")).to_contain_text("Teapot")

    page.goto(f"{storefront.url}/another-page")
    guest = framed(page)
    guest.say("I want a refund")
    guest.press("Confirm")
    expect(guest.page.get_by_label("We have sent a code")).to_be_visible()
    guest.page.get_by_label("We have sent a code").fill(mail.code())
    guest.press("Verify")
    expect(guest.page.locator(".proposal")).to_contain_text("Requested")
    guest.live().press("Close")

    desk.goto(f"{site.url}/staff?queue=requested")
    desk.locator(".rows a").click()
    owner.press("Done in the shop")

    expect(launcher(page)).to_have_text("1")
    launcher(page).click()
    expect(guest.page.locator(".proposal")).to_contain_text("Cancelled")
    assert site.order("%231001")["refunded"] == "120.00"
    assert [cookie for cookie in page.context.cookies() if "deskhand" in cookie["name"]] == []


def test_the_next_customer_on_this_browser_sees_nothing_of_the_first(site, storefront, device):
    site.stock(an_order())
    storefront.token = token(name="Sam")
    page = shopping(device, storefront)
    launcher(page).click()
    sam = framed(page)
    sam.say("Show me order 1001")
    sam.page.locator("#picker").set_input_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": a_picture()}
    )
    expect(sam.page.locator(".photo img")).to_have_js_property("naturalWidth", 320)
    sam.box.fill("half a thought")
    page.wait_for_function("JSON.stringify(localStorage).includes('half a thought')")
    page.reload()
    expect(framed(page).box).to_have_value("half a thought")

    for storefront.token in (token("c2", name="Pat"), ""):
        page.reload()
        launcher(page).click()
        following = framed(page)

        expect(following.box).to_have_value("")
        expect(following.page.locator("body")).not_to_contain_text(re.compile("Sam|Kettle|1001"))


def test_the_widget_takes_answers_and_keeps_what_was_not_sent(site, storefront, device):
    site.stock(an_order("1001"), an_order("1002", item="Lamp"))
    storefront.token = token()
    page = shopping(device, storefront)
    launcher(page).click()
    sam = framed(page).press("Return or report a problem")
    page.route("**/messages", lambda route: route.abort(), times=1)
    sam.type("Hello")
    page.wait_for_function("JSON.stringify(localStorage).includes('client_id')")
    expect(sam.page.locator(".outgoing.failed")).to_be_visible()

    page.reload()
    sam.live().page.locator(".option", has_text="Lamp").click()
    sam.press("It is damaged or faulty")

    expect(sam.page.locator(".proposal")).to_contain_text("1002")
    expect(sam.page.locator(".outgoing.failed .bubble")).to_have_text("Hello")


def test_a_page_still_open_for_the_first_customer_drops_the_widget(site, storefront, device):
    storefront.token = token()
    page = shopping(device, storefront)
    launcher(page).click()
    framed(page).say("Hello")

    storefront.token = token("c2")
    page.context.new_page().goto(storefront.url)

    expect(page.locator("deskhand-widget")).to_have_count(0)


def test_only_an_allowed_site_may_frame_the_chat(site, storefront, device):
    page = device(storefront.url.replace("localhost", "127.0.0.1")).page

    launcher(page).click()

    expect(page.frame_locator("iframe").locator("main")).to_contain_text("may not show this chat")
    allowed = site.client().post("/widget", data={"origin": storefront.url})
    assert allowed.headers["content-security-policy"].endswith(f"frame-ancestors {storefront.url}")
    assert len(gzip.compress(site.client().get("/widget.js").content)) <= 5000


def test_a_customer_named_after_loading_keeps_a_chat_that_nobody_else_sees(site, storefront, device):
    storefront.snippet = storefront.snippet.replace(" async", "")
    page = shopping(device, storefront)

    def on_next_page(*tokens, opens=False):
        page.reload()
        page.evaluate("tokens => tokens.forEach((each) => Deskhand.identify(each))", list(tokens))
        if opens:
            page.evaluate("Deskhand.open()")
        return framed(page)

    on_next_page(token(), opens=True).say("Hello from Sam")
    other_tab = page.context.new_page()
    other_tab.goto(storefront.url)
    expect(page.locator("deskhand-widget")).to_have_count(1)
    other_tab.close()

    expect(on_next_page(token()).transcript).to_contain_text("Hello from Sam")
    expect(on_next_page(opens=True).page.locator(".welcome")).to_be_visible()  # nobody is named yet
    page.evaluate("Deskhand.identify", token())
    expect(framed(page).transcript).to_contain_text("Hello from Sam")

    link = page.evaluate("JSON.parse(Object.values(localStorage)[0]).link")
    expect(on_next_page(token("c2"), opens=True).page.locator(".welcome")).to_be_visible()
    assert link not in page.evaluate("JSON.stringify(localStorage)")
    page.evaluate("Deskhand.identify(null)")
    assert "c2" not in page.evaluate("Object.values(localStorage).map((each) => JSON.parse(each).subject)")


def test_on_a_phone_the_owners_choices_hold_and_an_error_can_be_closed(site, storefront, device):
    name, admin = "The Little Teapot Company of York", site.signed_in()
    place = {"widget_side": "left", "widget_offset_x": 8, "widget_offset_y": 90}
    admin.submit("/staff/brand", version=0, shop_name=name, **place).raise_for_status()
    storefront.token = token(lifetime=-600)
    page = device(storefront.url, viewport={"width": 375, "height": 700}).page
    assert launcher(page).bounding_box() == {"x": 8, "y": 700 - 90 - 56, "width": 56, "height": 56}

    admin.submit("/staff/brand", version=1, widget_launcher="hidden").raise_for_status()
    storefront.snippet += "<button data-deskhand-open>Help</button>"
    page.reload()
    expect(launcher(page)).to_be_hidden()
    page.get_by_text("Help").click()
    expect(page.frame_locator("iframe").locator("main")).to_contain_text("expired")
    page.get_by_role("button", name="Close").click()
    expect(page.locator("iframe")).to_have_count(0)

    page.evaluate("Deskhand.identify", token())
    page.get_by_text("Help").click()
    heading = framed(page).page.get_by_role("heading", name=name)
    assert heading.evaluate("h => h.scrollWidth <= h.clientWidth")
    expect(launcher(page)).to_be_hidden()
