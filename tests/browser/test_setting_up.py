import re

from playwright.sync_api import expect

from support.axe import serious_faults, with_axe
from support.site import PASSWORD

EXPORT = """\
Name,Email,Financial Status,Fulfillment Status,Total,Lineitem name,Lineitem price,Billing Phone,Shipping Phone
#1001,sam@example.com,paid,unfulfilled,12.00,Teapot,12.00,020 7946 0018,+447400123456
"""


def test_from_the_first_start_to_a_uk_guest_who_finds_an_order_by_mobile_number(commands, device, capfd):
    process, site = commands.start("serve", DESKHAND_API_KEY="short")
    assert "DESKHAND_API_KEY is short enough to guess" in capfd.readouterr().err
    link = re.search(r"http://\S+", process.stdout.readline())[0]
    stranger, form = site.client(), {"name": "Eve", "password": PASSWORD, "again": PASSWORD}
    assert stranger.post("/staff/first-account", data=form | {"key": "guess"}).status_code == 403
    owner = device("about:blank", viewport={"width": 375, "height": 740})
    page = with_axe(owner.page)
    page.goto(link)
    for name, text in (("name", "Ada"), ("password", PASSWORD), ("again", PASSWORD)):
        page.fill(f"[name={name}]", text)
    owner.press("Create the account")

    page.wait_for_url("**/staff/country")
    page.get_by_label("Your shop's country").select_option(label="United Kingdom")
    expect(page.get_by_label("Currency")).to_have_value("GBP")
    expect(page.get_by_label("UK: 14 days")).to_be_checked()
    assert serious_faults(page) == []
    owner.press("Save").press("Import your orders", "link")

    page.wait_for_url("**/staff/import")
    for text, total in ((EXPORT.replace("12.00", "99.00"), "£99.00"), (EXPORT, "£12.00")):
        page.set_input_files(
            "[name=files]", {"name": "a.csv", "mimeType": "text/csv", "buffer": text.encode()}
        )
        expect(page.locator("#check")).to_contain_text(total)
    assert serious_faults(page) == []
    owner.press("Import")
    expect(page.get_by_text("Orders held now: 1.")).to_be_visible()

    page.goto(f"{site.url}/staff/channels")
    page.get_by_label("Kind").select_option("webhook")
    owner.press("Make a secret")
    sent = page.locator("form:has([name=kind])").evaluate("form => new FormData(form).getAll('secret')")
    assert list(map(len, sent)) == [64]

    guest = device(site.url)
    guest.page.locator("#find-order summary").click()
    guest.page.get_by_label("Order number").fill("1001")
    guest.page.get_by_label("Email or phone on the order").fill("07400 123456")
    guest.press("Find it")
    expect(guest.page.get_by_text("Order #1001")).to_be_visible()

    late = stranger.post("/staff/first-account", data=form | {"key": link.partition("key=")[2]})
    assert "set-cookie" not in late.headers
    site.close()
