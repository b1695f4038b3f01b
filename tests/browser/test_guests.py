"""A guest's conversation, in the page and in the widget."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from support.data import ADDRESS, an_order
from support.site import token
from support.storefront import framed, launcher, shopping
from support.visitor import Visitor

BROKEN = "It arrived broken, I want a refund"


class ThreeHoursOn(datetime):
    @classmethod
    def now(cls, tz=None):
        return super().now(tz) + timedelta(hours=3)


class OnThePage:
    def __init__(self, site, device, storefront):
        self.site, self.chat = site, device(site.url).live()
        self.window = self.chat.page

    def reload(self):
        self.window.reload()
        self.chat.live()

    def sign_in(self, jwt):
        """From the shop's own site, which does not know the conversation."""
        self.window.goto(self.shop_url)
        form = f'<form method="post" action="{self.site.url}/identify"><button name="token" value="{jwt}">Go'
        self.window.set_content(form)
        self.chat.press("Go").live()


class InTheWidget(OnThePage):
    def __init__(self, site, device, storefront):
        self.window, self.storefront = shopping(device, storefront), storefront
        launcher(self.window).click()
        self.chat = framed(self.window)

    def sign_in(self, jwt):
        self.storefront.token = jwt
        self.window.reload()
        launcher(self.window).click()
        self.chat.live()


@pytest.fixture(params=[OnThePage, InTheWidget])
def place(request, open_site, mail, storefront, device):
    site = open_site(live=True, widget_origins=storefront.url, **mail.settings)
    site.stock(an_order(customer={"id": "c1", "email": "sam@example.com"}))
    storefront.snippet = f'<script src="{site.url}/widget.js" async></script>'
    place = request.param(site, device, storefront)
    place.shop_url = storefront.url
    return place


def find_order(chat: Visitor):
    chat.page.locator("#find-order summary").click()
    chat.page.get_by_label("Order number").fill("1001")
    chat.page.get_by_label("Email or phone on the order").fill("sam@example.com")
    chat.press("Find it")
    expect(chat.page.locator(".strip")).to_contain_text("Order 1001")
    return chat.live()


def test_a_typed_pair_shows_the_owners_view_and_loses_no_message(place):
    chat = place.chat

    chat.page.locator("#composer").evaluate(
        """(form, texts) => { for (form.elements.text.value of texts) form.requestSubmit(); }""",
        ["Show me order 1001, sam@example.com", BROKEN],
    )

    expect(chat.page.locator(".strip")).to_contain_text("Order 1001")
    expect(chat.page.get_by_role("button", name="Confirm")).to_be_visible()
    expect(chat.page.locator(".message.mine .bubble")).to_have_text(["Show me order 1001, ••••", BROKEN])
    expect(chat.box).to_have_value("")


def test_the_box_for_a_code_survives_a_reload(place, mail):
    chat = find_order(place.chat)
    chat.say(BROKEN)
    box = chat.press("Confirm").page.get_by_label("We have sent a code")
    expect(box).to_be_visible()

    place.reload()

    box.fill(mail.code())
    expect(chat.press("Verify").page.locator(".proposal")).to_have_attribute("data-status", "done")
    expect(box).to_have_count(0)


def test_a_code_typed_as_a_message_is_taken_as_the_code(place, mail):
    chat = find_order(place.chat)
    chat.say(BROKEN)
    expect(chat.press("Confirm").page.get_by_label("We have sent a code")).to_be_visible()

    chat.box.fill(f"{mail.code()[:3]} {mail.code()[3:]}")
    chat.box.press("Enter")

    expect(chat.page.locator(".proposal")).to_have_attribute("data-status", "done")
    expect(chat.page.locator(".message.mine")).to_have_count(1)


def test_a_guest_who_signs_in_goes_on_and_confirms_their_card(place):
    chat = find_order(place.chat)
    chat.say(BROKEN)

    place.sign_in(token(name="Sam"))

    expect(chat.transcript).to_contain_text(BROKEN)
    expect(chat.press("Confirm").page.locator(".proposal")).to_have_attribute("data-status", "done")


def test_someone_else_who_signs_in_gets_nothing(place):
    chat = find_order(place.chat)
    chat.say(BROKEN)
    chat.box.fill("half a thought")

    place.sign_in(token("c2", name="Pat"))

    expect(chat.page.locator(".strip")).to_contain_text("Pat")
    expect(chat.transcript).to_be_empty()
    expect(chat.box).to_have_value("")


def test_a_request_needs_no_repeating_after_signing_in(place):
    place.chat.say("Show me order 1001")

    place.sign_in(token())

    expect(place.chat.page.locator(".order")).to_contain_text(ADDRESS)
    expect(place.chat.page.locator(".message.mine")).to_have_count(1)


def test_when_the_pass_ends_the_transcript_stays_and_proving_again_goes_on(place, monkeypatch):
    chat = find_order(place.chat)
    chat.say("Show me order 1001")
    chat.say(BROKEN)
    monkeypatch.setattr("jwt.api_jwt.datetime", ThreeHoursOn)
    monkeypatch.setattr("deskhand.shop.identity.datetime", ThreeHoursOn)

    chat.press("Confirm")

    expect(chat.page.locator(".strip")).to_contain_text("as a guest")
    expect(chat.transcript).to_contain_text(BROKEN)
    expect(chat.transcript).not_to_contain_text(ADDRESS)

    chat.live().type("1001 sam@example.com")

    expect(chat.transcript).to_contain_text(ADDRESS)
    expect(chat.live().press("Confirm").page.get_by_label("We have sent a code")).to_be_visible()


def test_the_demo_lets_a_guest_sign_in(open_site, device):
    chat = device(open_site(demo=True).url).live()
    chat.type("Where is ORD-2024-002? sam@example.com")
    expect(chat.page.locator(".strip")).to_contain_text("Order ORD-2024-002")

    chat.press("Sam Sample")

    expect(chat.page.locator(".strip")).to_contain_text("Signed in")
    expect(chat.transcript).to_contain_text("Where is ORD-2024-002?")
