import pytest
from playwright.sync_api import expect

from support.axe import serious_faults, with_axe
from support.data import an_order, days_ago
from support.questions import ADDRESS_FORM, ITEMS, QUANTITY, ask
from support.site import token
from support.visitor import Visitor


@pytest.fixture
def chat(site):
    return site.chat()


@pytest.fixture
def owner(site, chat, device):
    page = with_axe(device("about:blank", viewport={"width": 375, "height": 700}).page)
    page.context.add_cookies([{"name": "deskhand_customer", "value": token(), "url": site.url}])
    page.goto(f"{site.url}/c/{chat.id}")
    return Visitor(page).live()


def test_a_refund_by_keyboard_alone_from_the_empty_chat(site, owner):
    site.stock(an_order("1001"), an_order("1002", item="Lamp"))
    page = owner.page
    assert serious_faults(page) == []

    page.get_by_role("button", name="Return or report a problem").press("Enter")
    for prompt in ("Which order", "what is the reason"):
        expect(page.locator(".question:focus legend")).to_contain_text(prompt)
        assert serious_faults(page) == []
        page.keyboard.press("Tab")
        assert page.locator(":focus").bounding_box()["height"] >= 44
        page.keyboard.press("Space")

    expect(page.locator(".proposal")).to_be_focused()
    expect(page.locator(".question:not(.optional) form")).to_have_count(0)

    page.locator(".proposal + .question").get_by_role("button", name="Replacement").press("Enter")
    expect(page.locator(".proposal[data-status=proposed] header")).to_contain_text("Replacement")
    assert serious_faults(page) == []


def test_a_form_keeps_what_was_typed_through_a_reload_and_a_refusal_and_folds_in_every_tab(site, chat, owner):
    page, tab = owner.page, owner.page.context.new_page()
    tab.goto(page.url)
    owner.box.fill("half a thought")
    question = "#q" + ask(site, chat, *ADDRESS_FORM, optional=True)["question_id"]
    expect(page.get_by_label("Street")).to_be_attached()
    expect(owner.box).to_be_focused()

    page.get_by_text("Edit the address").click()
    page.get_by_label("Street").fill("9 Pine Way")
    page.get_by_label("City").fill("")
    page.reload()
    expect(owner.live().box).to_have_value("half a thought")
    page.get_by_label("Street").press("Enter")

    expect(page.get_by_label("City")).to_be_focused()
    expect(page.get_by_label("City")).to_have_accessible_description("This is needed.")
    expect(page.get_by_label("Street")).to_have_value("9 Pine Way")
    assert serious_faults(page) == []
    assert page.evaluate("document.querySelector('#scroller').scrollWidth <= innerWidth")

    page.get_by_label("City").fill("Bend")
    page.get_by_role("button", name="Continue").dblclick()

    for each in (page, tab):
        expect(each.locator(".mine .bubble")).to_have_text("Mina Holt, 9 Pine Way, Bend, OR, 97301, US")
        expect(each.locator(f"{question} form")).to_have_count(0)
    expect(page.locator("#notice")).to_be_empty()
    page.wait_for_function("!JSON.stringify(sessionStorage).includes('Pine')")


def test_a_question_taller_than_the_screen_is_shown_from_its_prompt(site, chat, owner):
    ask(site, chat, ITEMS, before="Hello. " * 100)
    ask(site, chat, *ADDRESS_FORM, ITEMS, prompt="Where to?")

    expect(owner.page.get_by_label("Street")).to_be_visible()
    expect(owner.page.get_by_text("Where to?")).to_be_in_viewport(ratio=1)
    expect(owner.page.get_by_role("button", name="Continue")).not_to_be_in_viewport()


def test_several_fields_are_answered_together(site, chat, owner):
    ask(site, chat, ITEMS, QUANTITY)

    owner.page.get_by_label("Blue mug").check()
    owner.press("Continue")
    expect(owner.page.get_by_role("group", name="Quantity")).to_contain_text("This is needed.")
    owner.page.get_by_label("2", exact=True).check()
    owner.press("Continue")

    expect(owner.page.locator(".mine .bubble")).to_have_text("Blue mug, 2")


def test_a_message_that_was_not_sent_outlasts_a_reload_and_is_not_left_to_the_next_person(site, chat, owner):
    page, url = owner.page, owner.page.url
    page.route("**/messages", lambda route: route.abort(), times=2)
    owner.type("Hello")
    owner.type("A secret")
    expect(page.locator(".outgoing.failed")).to_have_count(2)

    page.reload()
    owner.live().page.get_by_role("button", name="Try again").first.click()
    expect(owner.transcript.locator(".mine .bubble")).to_have_text("Hello")
    owner.box.fill("Another secret")
    cookies = page.context.cookies()
    page.context.clear_cookies()
    page.reload()
    expect(owner.live().box).to_have_value("")
    expect(page.locator(".outgoing")).to_have_count(0)

    page.context.add_cookies(cookies)
    page.goto(url)
    expect(page.locator(".outgoing .bubble")).to_have_text("A secret")
    owner.press("Sign out")
    expect(page.get_by_text("Find my order")).to_be_visible()
    assert "secret" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_reply_taller_than_the_screen_is_shown_from_its_start(site, chat, owner):
    ask(site, chat, ITEMS, before="Hello. " * 100)
    ask(site, chat, QUANTITY, before="It starts here.\n\n" + "It goes on. " * 100)
    expect(owner.page.get_by_role("button", name="2", exact=True)).to_be_attached()

    expect(owner.page.get_by_text("It starts here.")).to_be_in_viewport(ratio=1)
    owner.page.reload()
    expect(owner.live().page.get_by_text("It starts here.")).to_be_in_viewport(ratio=1)


def test_the_needs_wait_folded_below_a_requests_card(site, owner):
    site.stock(an_order())
    owner.say("Exchange the kettle of order 1001")
    need = owner.page.get_by_role("button", name="Track an order")
    expect(need).to_be_hidden()

    owner.page.locator(".request + .question summary").click()

    expect(need).to_be_in_viewport(ratio=1)
    assert serious_faults(owner.page) == []
    need.click()
    expect(owner.page.locator(".request + .question form")).to_have_count(0)


def test_a_fault_goes_when_its_field_changes_and_an_empty_message_is_none(site, chat, owner):
    ask(site, chat, ITEMS)
    fault = owner.press("Continue").page.get_by_text("Choose at least one.")
    expect(fault).to_be_visible()

    owner.page.get_by_label("Blue mug").check()
    expect(fault).to_be_hidden()
    owner.page.get_by_label("Blue mug").uncheck()
    owner.press("Continue")
    expect(fault).to_be_visible()

    posted = []
    owner.page.on("request", lambda request: request.url.endswith("/messages") and posted.append(request))
    owner.type(" ")
    owner.say("Hello")
    assert len(posted) == 1


def test_a_guest_who_must_say_who_they_are_gets_a_button_for_the_form(site, device):
    guest = device(site.url).live()
    guest.say("Where is my order?")

    guest.transcript.get_by_role("button", name="Find my order").click()

    expect(guest.page.locator("#find-order [name=order]")).to_be_focused()


def test_confirm_stays_in_sight_with_the_start_of_its_reply(site, owner):
    site.stock(an_order())
    owner.page.set_viewport_size({"width": 375, "height": 600})

    owner.say("The kettle arrived broken")

    expect(owner.page.locator(".reply .byline")).to_be_in_viewport(ratio=1)
    expect(owner.page.get_by_role("button", name="Confirm")).to_be_in_viewport(ratio=1)


def test_confirm_does_not_cover_the_address_that_it_confirms(site, owner):
    site.stock(an_order(status="paid"))
    owner.page.set_viewport_size({"width": 375, "height": 520})

    owner.say("Can you send order 1001 to 22 Park Road, York YO1 7HH, UK instead?")

    address = owner.page.locator(".proposal dd", has_text="22 Park Road")
    expect(address).to_be_in_viewport(ratio=1)
    assert address.bounding_box()["y"] < owner.page.locator(".proposal > .actions").bounding_box()["y"]
    expect(owner.page.get_by_role("button", name="Confirm")).to_be_in_viewport(ratio=1)


def test_an_orders_card_gives_way_to_the_first_choice(site, owner):
    site.stock(an_order(status="shipped", shipped_at=days_ago(20)))
    owner.page.set_viewport_size({"width": 375, "height": 560})

    owner.say("Where is order 1001?")

    expect(owner.page.locator(".question form button").first).to_be_in_viewport(ratio=1)
    expect(owner.page.locator(".reply .bubble").first).to_be_in_viewport(ratio=1)


_SHRINK_AND_GROW = """async () => {
  const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const add = (text, height, className = "message") => {
    const message = Object.assign(document.createElement("div"), { className, textContent: text });
    message.style.minHeight = `${height}px`;
    return document.getElementById("transcript").appendChild(message);
  };
  const folding = add("A question", 3000, "message mine");
  await frames();
  folding.remove();
  await null;
  add("A tall reply", 2000);
  await frames();
  add("The next", 20);
}"""


def test_a_question_that_folds_as_a_tall_reply_comes_is_not_taken_for_scrolling_away(owner):
    owner.page.evaluate(_SHRINK_AND_GROW)

    expect(owner.page.get_by_text("The next")).to_be_in_viewport()
