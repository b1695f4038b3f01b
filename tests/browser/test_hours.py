from playwright.sync_api import expect

from deskhand.config.hours import Hours
from support.site import PASSWORD


def test_a_week_with_a_break_and_a_night_is_set_on_a_phone(site, device):
    owner = device("about:blank", viewport={"width": 375, "height": 700})
    page = owner.page
    page.request.post(f"{site.url}/staff/sign-in", form={"name": site.account(), "password": PASSWORD})
    page.goto(f"{site.url}/staff/hours")
    monday = page.get_by_role("group", name="Monday")
    monday.get_by_role("combobox").select_option("times")
    monday.get_by_text("Add hours after a break").click()
    monday.get_by_label("Opens").nth(1).fill("22:00")
    monday.get_by_label("Closes").nth(1).fill("02:00")

    owner.press("Save")
    expect(page.locator("#notice")).to_contain_text("Monday: 02:00 is not after 22:00")
    monday.get_by_label("Ends the next day").nth(1).check()
    owner.press("Copy Monday to the other weekdays")
    page.get_by_role("group", name="Friday").get_by_role("button", name="Remove").click()
    page.get_by_role("group", name="Sunday").get_by_role("combobox").select_option("closed")
    owner.press("Save")

    expect(page.locator(".saved-hours")).to_contain_text("22:00-02:00 (next day)")
    week = Hours.parse(["9-17, 22:00-02:00"] * 4 + ["9-17", "0-24", ""], "")
    assert site.call(site.desk.config.current).hours == week
