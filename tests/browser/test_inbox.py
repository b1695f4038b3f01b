import pytest
from playwright.sync_api import expect

from support.axe import serious_faults, with_axe
from support.data import an_order, days_ago
from support.fake_llm import say
from support.guest import Guest
from support.inbox import ask_for_person
from support.pictures import A_HEIC, A_PDF
from support.storefront import framed, launcher, shopping

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}


def a_file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


@pytest.mark.parametrize("in_the_form", [False, True])
def test_an_open_conversation_shows_who_its_guest_proves_to_be(site, device, in_the_form):
    site.stock(an_order(customer={"name": "Sam Reed", "email": "sam@example.com"}, shipped_at=days_ago(3)))
    guest = Guest(site)
    guest.say("Hello")
    staff = device(f"{site.url}/staff/c/{guest.log.id}").sign_in(site.account()).live()
    staff.type("Which order is it?")
    expect(staff.page.get_by_role("button", name="Hand back")).to_be_visible()

    if in_the_form:
        guest.find()
    else:
        guest.browser.post(f"{guest.url}/messages", data={"text": "order 1001, sam@example.com"})

    expect(staff.page.locator(".conversation h2")).to_have_text("Sam Reed")
    expect(staff.page.locator("#customer-pane .order dt")).to_contain_text(["Sent", "Delivered"])


def test_several_are_tagged_and_one_is_snoozed_on_a_phone_while_the_list_changes(site, device):
    first, second = (ask_for_person(site.chat(f"c{n}", name=name)) for n, name in enumerate(("Ann", "Ben")))
    staff = device(f"{site.url}/staff", **PHONE).sign_in(site.account())
    page = with_axe(staff.page)
    page.reload()
    staff.live()

    page.get_by_label("Select the conversation of Ann").check()
    ask_for_person(site.chat("c3", name="Cy"))
    expect(page.locator(".rows li")).to_have_count(3)
    page.get_by_label("Select the conversation of Ben").check()
    expect(page.locator("#selected")).to_have_text("2 selected")
    page.get_by_label("Choose an action").select_option("tag")
    staff.press("Apply")
    expect(page.locator("#bulk-result")).to_contain_text("Type a tag")
    page.locator("#bulk [name=tag]").fill("Late")
    assert serious_faults(page) == []
    page.get_by_role("button", name="Apply").dblclick()

    expect(page.locator("#bulk-result")).to_have_text("Tagged: 2.")
    expect(page.locator(".rows .tagged")).to_have_text(["late", "late"])
    expect(page.locator(".rows :checked")).to_have_count(0)

    page.goto(f"{site.url}/staff/c/{first.id}?queue=waiting&tag=late")
    staff.live().press("Snooze").press("Tomorrow, 09:00")
    expect(staff.transcript).to_contain_text("Ada snoozed this until")
    expect(page.locator("#snooze-menu")).to_be_hidden()
    staff.press("Back", "link")
    expect(page.locator(".rows li")).to_have_id(f"row-{second.id}")


def test_files_pass_both_ways_through_the_widget_and_a_draft_waits_for_staff(
    llm, open_site, storefront, device
):
    site = open_site(widget_origins=storefront.url, **llm.settings)
    storefront.snippet = f'<script src="{site.url}/widget.js" async></script>'
    shop = shopping(device, storefront)
    launcher(shop).click()
    customer = framed(shop)
    customer.page.locator("#picker").set_input_files(
        [a_file("IMG_1.HEIC", A_HEIC), a_file("receipt.pdf", A_PDF)]
    )
    expect(customer.transcript.locator("a.file")).to_contain_text("receipt.pdf")

    staff = device(f"{site.url}/staff").sign_in(site.account())
    staff.page.locator(".rows a").click()
    expect(staff.live().transcript.locator(".photo img")).to_have_js_property("naturalWidth", 64)
    staff.page.locator("#picker").set_input_files(a_file("form.pdf", A_PDF))
    expect(staff.page.locator("#tray")).to_have_text("form.pdf")
    staff.box.fill("Hello.")
    staff.page.reload()
    llm.script(say("Thank you for the receipt."))
    staff.live().page.get_by_role("button", name="Draft a reply").dblclick()
    expect(staff.box).to_have_value("Hello.\n\nThank you for the receipt.")
    expect(customer.transcript.locator(".staff_message")).to_have_count(0)
    staff.box.press("Enter")

    with shop.expect_download() as download:
        customer.transcript.locator(".staff_message a.file").click()
    assert (download.value.suggested_filename, download.value.path().read_bytes()) == ("form.pdf", A_PDF)
    expect(staff.page.locator("#tray li")).to_have_count(0)


def test_a_hurt_guest_on_a_phone_corrects_their_email_reads_the_staffs_number_and_comes_back(site, device):
    guest = device(site.url, **PHONE).live()
    guest.say("The kettle caught fire and burnt my hand")
    for link, email in (
        ("Have to go? Leave a contact", "sam@exmaple.com"),
        ("Change my contact", "sam@example.com"),
    ):
        guest.page.get_by_text(link).click()
        guest.page.get_by_label("Email or phone", exact=True).fill(email)
        guest.page.get_by_role("button", name="Leave contact").dblclick()
        expect(guest.transcript.get_by_text(email)).to_have_count(1)

    staff = device(f"{site.url}/staff").sign_in(site.account())
    staff.page.locator(".rows a", has_text="Danger or injury").click()
    expect(staff.live().page.locator("#customer-pane .facts")).to_contain_text("sam@example.com")
    staff.type("Please ring me on 0113 496 0123")
    expect(guest.transcript).to_contain_text("0113 496 0123")
    staff.press("Resolve")
    guest.press("Not solved").press("Have a person look at it")

    expect(staff.page.locator("#queue-waiting .count")).to_have_text("1")
