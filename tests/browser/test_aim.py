"""A click or a key does only what the person saw."""

import pytest
from playwright.sync_api import expect

from support.data import an_order
from support.site import Turn, eventually

# However slow the machine, no hold runs out until the test lets it.
_STOP_TIME = """{
  const [start, stopped] = [setTimeout, []];
  window.setTimeout = (run, ms) => (ms >= 700 && ms <= 1000 ? stopped.push(run) : start(run, ms));
  let now = 1e12;
  Date.now = () => now;
  window.aMomentLater = () => {
    now += 1000;
    stopped.splice(0).forEach((run) => run());
  };
}"""


class Hand:
    """Clicks where it last aimed, whatever is there by now."""

    def __init__(self, page):
        self.page, self.posts = page, []
        page.on("request", lambda request: request.method == "POST" and self.posts.append(request.url))

    def aim(self, control):
        expect(control).to_be_visible()
        self.page.evaluate("aMomentLater()")
        control.scroll_into_view_if_needed()
        # Nobody aims at what is not yet drawn. Until then the page has not heard of the scroll either.
        self.page.evaluate("new Promise(requestAnimationFrame)")
        box = control.bounding_box()
        self.spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return self

    def click(self):
        self.page.mouse.click(*self.spot)
        return self

    def sent(self):
        self.page.evaluate("fetch('/healthz')")  # any request that a click made has been seen by then
        return [url.rsplit("/", 1)[1] for url in self.posts]


@pytest.fixture
def site(open_site):
    return open_site()


@pytest.fixture
def open_as_staff(site, device):
    def open_page(path):
        cookie = site.signed_in(role="admin").cookies["deskhand_staff"]
        # So low that the transcript scrolls, which keeps its last buttons in one place.
        staff = device("about:blank", viewport={"width": 1360, "height": 600})
        staff.page.context.add_cookies([{"name": "deskhand_staff", "value": cookie, "url": site.url}])
        staff.page.add_init_script(_STOP_TIME)
        staff.page.goto(site.url + path)
        return staff

    return open_page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_typing_runs_no_shortcut_and_a_note_stays_a_note(site, open_as_staff):
    chat = site.chat()
    chat.say("Hello")
    site.call(site.desk.saved_replies.save, "Hi", "Hello there")
    staff = open_as_staff(f"/staff/c/{chat.id}").live()
    page, keys = staff.page, staff.page.keyboard
    ways_out_of_the_box = [
        page.locator("label:has(#note)").dblclick,
        page.locator("#trace-tab").click,
        lambda: (page.click("[data-key=s]"), keys.press("Escape")),
        staff.box.blur,
    ]

    for leave in ways_out_of_the_box:
        leave()
        keys.type(" see her")
    keys.press("Escape")
    keys.type("r")
    page.reload()
    expect(staff.box).to_have_value(" see her" * 4)
    keys.press("Enter")
    expect(staff.transcript.locator(".note")).to_contain_text("see her see her")

    page.evaluate("aMomentLater()")
    page.uncheck("#note")
    keys.press("Escape")
    keys.type("even so")
    keys.press("Enter")
    expect(page.locator("#toast")).to_contain_text("the customer will see")
    expect(staff.box).to_have_value("even so")
    log = Turn(site.as_staff(chat).events())
    assert (log.of("staff_message"), log.of("resolved")) == ([], [])


def test_a_button_that_takes_anothers_place_takes_no_click_meant_for_it(site, open_as_staff):
    site.stock(an_order(total="900"), an_order("1002", total="800"))
    chat = site.chat()
    first = chat.confirmed("Order 1001 arrived broken, I want a refund")
    page = open_as_staff(f"/staff/c/{chat.id}").live().page
    hand, done = Hand(page), button(page, "Done in the shop")

    hand.aim(button(page, "Approve")).click()
    expect(done).to_be_disabled()
    hand.click()
    assert hand.sent() == ["approve"]
    hand.aim(done).click()
    eventually(lambda: chat.statuses(first)[-1] == "done")

    second = chat.confirmed("Order 1002 arrived broken, I want a refund")
    hand.aim(button(page, "Approve"))
    page.mouse.move(0, 0)  # as with a finger, nothing shows where the click will fall
    button(page, "Approve").focus()
    site.staff.post(f"/proposals/{second['proposal_id']}/approve")
    expect(done).to_be_disabled()
    page.keyboard.press("Enter")
    hand.click()
    expect(page.locator("#toast")).to_contain_text("Click again if you meant it")
    assert hand.sent() == ["approve", "complete"]


def test_a_second_click_does_not_reach_the_page_that_the_first_one_loaded(site, open_as_staff):
    site.account("Bo")
    page = open_as_staff("/staff/team?done=saved").page
    hand, row = Hand(page), page.locator(".records li", has_text="Bo")

    with page.expect_navigation():
        hand.aim(row.get_by_role("button", name="Disable")).click()
    expect(row.get_by_role("button", name="Enable")).to_be_disabled()
    hand.click()

    assert hand.sent() == ["disabled"]


def test_a_form_goes_once_for_a_double_press_and_again_when_it_is_meant(site, open_as_staff):
    chat = site.chat()
    staff = open_as_staff("/staff/articles/new")
    page, hand = staff.page, Hand(staff.page)
    page.fill("[name=title]", "Gift wrap")
    page.fill("[name=body]", " ")
    key = page.locator("[name=once]")
    first_key = key.input_value()

    hand.aim(button(page, "Save")).click().click()
    expect(page.locator("#notice .alert")).to_be_visible()
    expect(key).not_to_have_value(first_key)  # or the server would take a later use for a repeat
    page.fill("[name=body]", "We wrap gifts.")
    expect(button(page, "Save")).to_be_enabled()
    page.focus("[name=title]")
    for _ in range(2):
        page.keyboard.press("Enter")
    expect(page.locator(".alert.good")).to_be_visible()

    page.goto(f"{site.url}/staff/c/{chat.id}")
    staff.live().box.fill("Hello")
    hand.aim(button(page, "Send")).click().click()
    expect(staff.transcript).to_contain_text("Ada took this on")
    expect(staff.box).to_be_focused()
    assert hand.sent() == ["articles", "articles", "replies"]
    assert len(site.call(site.desk.articles.all)) == 1


def test_a_tasks_row_leads_to_its_own_card_of_several(site, open_as_staff):
    names = "hat", "scarf", "coat"
    site.stock(an_order(total=60, items=[{"name": name, "price": 10 * n} for n, name in enumerate(names, 1)]))
    chat = site.chat()
    first, *_, last = [chat.confirmed(f"The {name} arrived torn")["proposal_id"] for name in names]
    page = open_as_staff("/staff?queue=requested").live().page
    page.evaluate("aMomentLater()")

    page.locator(f"#row-{first} a").click()

    expect(page.locator(f"#{first}").get_by_text("Pay back CN¥10.00 on order 1001")).to_be_in_viewport()
    expect(page.locator(f"#{last} .actions")).not_to_be_in_viewport()
