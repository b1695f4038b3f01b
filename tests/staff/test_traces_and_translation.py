import json
import logging

import pytest

from deskhand.config.logs import MaskingFormatter
from support.data import PHONE, an_order
from support.fake_llm import Step, call, hand_to, say
from support.site import Turn


def test_the_trace_exports_each_call_and_each_held_sentence_with_contacts_masked(llm, open_site):
    site = open_site(prices={"fake-1": (1, 10)}, **llm.settings)
    site.stock(an_order(status="paid"))
    llm.script(hand_to("order"), call("propose_address_change", address="Rose Cottage by the mill"))
    llm.script(say("I have changed the address. You also get $5."), say("Here is the form."))
    staff, chat = site.signed_in(), site.chat()
    chat.say(f"Send it to Rose Cottage by the mill, phone {PHONE}, sam@example.com")

    exported = staff.get(f"/staff/c/{chat.id}/trace.json")

    steps = Turn(exported.json()["turns"][0]["steps"])
    first = steps.of("model_call")[0]
    assert (first["cost"], first["output"][0]["name"]) == (pytest.approx(0.00019), "transfer_to_order")
    assert "Send it to" in first["input"][0]["content"]
    assert len({step["prompt_version"] for step in steps.of("model_call")}) == 2
    [held] = [verdict["detail"].splitlines() for verdict in steps.of("guardrail") if not verdict["passed"]]
    assert ["deed" in held[0], "amount “$5”" in held[1]] == [True, True]
    shown = exported.text + staff.get(f"/staff/c/{chat.id}/calls/{first['call_id']}").text
    assert not any(private in shown for private in ("Rose Cottage", PHONE, "sam@example.com"))
    assert "Exported a trace" in staff.get("/staff/audit").text


def test_the_servers_log_masks_contacts():
    record = logging.makeLogRecord({"msg": "Choked on %s", "args": (f"sam@example.com {PHONE}",)})

    assert not any(private in MaskingFormatter().format(record) for private in ("sam@example.com", PHONE))


@pytest.fixture
def chinese_chat(llm, llm_site):
    llm.script(say("好的。"))
    chat = llm_site.chat()
    chat.say("订单ORD-2024-001的¥299.00还没到")
    llm.requests.clear()
    return chat


def test_staff_read_a_translation_that_is_made_once(llm, llm_site, chinese_chat):
    staff = llm_site.signed_in()
    url = f"/staff/c/{chinese_chat.id}/translations/e{chinese_chat.events()[0]['id']}"
    assert url in staff.get(f"/staff/c/{chinese_chat.id}").text
    llm.script(say("The ⟦2⟧ for order ⟦1⟧ has not arrived"))

    for _ in range(2):
        assert "The ¥299.00 for order ORD-2024-001 has not arrived" in staff.get(url).text

    assert [request["messages"][-1]["content"] for request in llm.requests] == ["订单⟦1⟧的⟦2⟧还没到"]


def test_a_reply_is_translated_and_its_original_kept_for_staff(llm, llm_site, chinese_chat):
    llm.script(say("<think>easy</think>订单⟦2⟧的⟦1⟧明天到账。"))

    llm_site.signed_in().submit(
        f"/staff/c/{chinese_chat.id}/replies", text="CNY 1,299.50 for #1001 comes tomorrow.", translate="on"
    )

    assert chinese_chat.events()[-1]["text"] == "订单#1001的CNY 1,299.50明天到账。"
    assert "comes tomorrow" not in json.dumps(chinese_chat.events())
    assert "comes tomorrow" in json.dumps(llm_site.as_staff(chinese_chat).events())


@pytest.mark.parametrize(
    "step", [say("退款已安排"), say("退款⟦1⟧，另送50元"), say("⟦1⟧⟦1⟧"), Step(status=500)]
)
def test_a_translation_that_fails_or_changes_a_figure_is_not_sent(llm, llm_site, chinese_chat, step):
    llm.script(step)

    response = llm_site.signed_in().submit(
        f"/staff/c/{chinese_chat.id}/replies", text="We refund ¥20", translate="on"
    )

    assert (response.status_code, "nothing was sent" in response.text) == (409, True)
    assert not Turn(chinese_chat.events()).of("staff_message")
