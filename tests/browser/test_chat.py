import threading

import pytest
from playwright.sync_api import expect

from support.fake_llm import Step, hand_to
from support.visitor import Visitor


@pytest.fixture
def demo(open_site):
    return open_site(demo=True)


@pytest.fixture
def sam(demo, device):
    return device(demo.url).press("Sam Sample").live()


def test_the_side_panel_follows_a_handoff_live(sam):
    active = sam.page.locator("#agents [aria-current]")
    expect(active).to_have_text("Triage")

    sam.press("Track an order")
    sam.page.locator(".option", has_text="ORD-2024-002").click()

    expect(sam.page.locator(".parcel")).to_contain_text("ZT7731204568")
    expect(active).to_have_text("Logistics")
    for shown in ("Triage → Logistics", "Asks where a parcel is", "Input guardrail · passed", "track_parcel"):
        expect(sam.page.locator("#trace")).to_contain_text(shown)
    assert "order_id" not in sam.page.content()


def test_a_refund_under_the_limit_is_paid_on_one_click(demo, sam):
    sam.say("The kettle arrived broken")

    sam.press("Confirm")

    expect(sam.page.locator(".proposal")).to_contain_text("Refunded")
    assert demo.order("ORD-2024-001")["refunded"] == "299.00"


def test_a_refund_over_the_limit_is_approved_by_staff_while_both_watch(demo, sam, device):
    staff = device(f"{demo.url}/staff").sign_in(demo.account())
    sam.say("The espresso machine arrived broken")
    sam.press("Confirm")
    expect(sam.page.locator(".proposal")).to_contain_text("In review")

    staff.page.get_by_role("link", name="To approve 1").click()
    staff.page.locator(".rows a").click()
    staff.press("Trace", "tab")
    sam.say("Where are my headphones?")
    expect(staff.page.locator("#trace")).to_contain_text("track_parcel")
    expect(staff.page.locator("#trace")).to_contain_text('"order_id": "ORD-2024-004"')
    staff.press("Approve")

    expect(sam.transcript.locator("> :last-child")).to_contain_text("Refunded")
    expect(sam.page.locator(".proposal")).to_have_count(1)


def test_a_reply_comes_out_whole_and_once_after_a_reload_in_a_second_tab_and_elsewhere(llm, llm_site, device):
    pause = threading.Event()
    llm.script(Step("请在**7天内**申请。然|后寄回商品。", pause=pause))
    first = device(llm_site.url).live()
    first.type("怎么退货")
    expect(first.replies).to_have_text("请在7天内申请。")

    first.page.reload()
    tab = first.page.context.new_page()
    tab.goto(first.page.url)
    readers = [first, Visitor(tab), device(first.page.url)]
    pause.set()

    for reader in readers:
        expect(reader.replies).to_have_text("请在7天内申请。然后寄回商品。")
        expect(reader.replies.locator("strong")).to_have_text("7天内")
    assert len(llm.requests) == 1


def test_each_sentence_and_step_shows_while_the_turn_is_running(llm, llm_site, device):
    pause = threading.Event()
    llm.script(hand_to("support"), Step("Hello there. It is **quite** simple. Ju|st ask.", pause=pause))
    visitor = device(llm_site.url).live()

    visitor.type("A question")

    expect(visitor.replies).to_have_text("Hello there. It is quite simple.")
    expect(visitor.replies.locator("strong")).to_have_text("quite")
    expect(visitor.page.locator("#trace .steps > li", has_text="Triage → Support")).to_have_count(1)
    pause.set()


def test_an_open_page_carries_on_after_the_server_restarts(commands, device):
    process, site = commands.start("serve")
    visitor = device(site.url).live()
    visitor.say("Hello")

    process.terminate()
    process.wait()
    visitor.type("Thanks")
    expect(visitor.page.locator("#reconnecting")).to_be_visible()
    commands.start("serve", port=site.url.rsplit(":", 1)[1])
    visitor.live().press("Try again")

    expect(visitor.replies).to_have_count(2)
    expect(visitor.page.locator(".mine .bubble")).to_have_text(["Hello", "Thanks"])


def test_a_stream_that_never_opened_is_tried_again(sam):
    sam.page.route("**/stream*", lambda route: route.abort(), times=1)
    sam.page.reload()

    sam.say("Hello")

    expect(sam.page.locator("#reconnecting")).to_be_hidden()


def test_quick_messages_all_arrive_in_order(sam):
    for text in "abcd":
        sam.box.fill(text)
        sam.box.press("Enter")

    expect(sam.transcript.locator(".mine .bubble")).to_have_text(list("abcd"))
    expect(sam.page.locator("#outbox > *")).to_have_count(0)


def test_enter_does_not_send_while_composing(sam):
    sam.box.fill("nihao")

    for key in ({"isComposing": True}, {"keyCode": 229}, {"shiftKey": True}):
        sam.box.dispatch_event("keydown", {"key": "Enter", **key})
        expect(sam.box, str(key)).to_have_value("nihao")

    sam.box.dispatch_event("keydown", {"key": "Enter"})
    expect(sam.box).to_have_value("")


def test_a_refused_message_says_why_and_its_draft_outlasts_a_reload(sam):
    sam.type("x" * 4001)

    expect(sam.page.locator("#notice")).to_contain_text("the limit is 4000")
    sam.page.reload()
    expect(sam.box).to_have_value("x" * 4001)


def test_on_a_phone_in_chinese_the_trace_is_a_drawer_and_a_person_one_tap_away(demo, device):
    phone = device(demo.url, viewport={"width": 360, "height": 700}, locale="zh-CN", has_touch=True).live()
    expect(phone.page.locator("#panel")).to_be_hidden()

    phone.press("转人工")
    expect(phone.page.locator("#status-bar")).to_contain_text("正在等待人工客服")
    phone.say("页面打不开")
    expect(phone.page.locator(".citation")).to_contain_text("页面打不开或加载失败")
    assert phone.page.evaluate("document.querySelector('#scroller').scrollWidth <= innerWidth")
    phone.press("处理轨迹")
    expect(phone.page.locator("#panel")).to_be_in_viewport(ratio=1)
