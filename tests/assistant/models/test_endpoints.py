import asyncio
import json

import pytest

from deskhand.assistant.tools import TOOLS
from deskhand.shop.imported_shop import ImportedShop
from support.data import a_shipped_order, an_order
from support.fake_llm import Step, call, hand_to, say

APIS = ["chat", "responses"]


@pytest.mark.parametrize("api", APIS)
def test_a_turn_hands_off_calls_a_tool_and_streams_by_sentence(llm, open_site, api):
    site = open_site(model_api=api, **llm.settings)
    site.stock(a_shipped_order())
    llm.script(hand_to("logistics", "Asks about a parcel"), call("track_parcel", order_id="#1002"))
    llm.script(say("It has left the warehouse. The number is SF1234567890."))
    chat = site.chat()

    turn = chat.say("Where is #1002?")

    assert [piece["text"] for piece in turn.of("reply_text")] == [
        "It has left the warehouse.",
        " The number is SF1234567890.",
    ]
    assert [(h["from"], h["to"], h["reason"]) for h in turn.of("handoff")] == [
        ("triage", "logistics", "Asks about a parcel")
    ]
    assert [e["input_tokens"] for e in site.as_staff(chat).events() if e["type"] == "model_call"] == [120] * 3
    assert llm.requests[0].get("store") is (False if api == "responses" else None)


@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize(
    "failure",
    [
        Step(status=500),
        Step(status=429),
        Step(delay=3),
        Step(),
        say("It has left. And th", finish=None),
        say("It has left. And th", finish="length"),
    ],
    ids=["500", "429", "hang", "empty", "cut", "length"],
)
def test_the_built_in_model_answers_when_the_endpoint_fails(llm, open_site, api, failure):
    site = open_site(model_api=api, model_timeout=1 if failure.delay else 30, **llm.settings)
    site.stock(a_shipped_order())
    llm.script(failure)

    turn = site.chat().say("Where is order 1002?")

    assert (turn.outcome, len(turn.of("fallback")), len(llm.requests)) == ("answered", 1, 1)
    assert turn.text.startswith("Order 1002 is on its way.")


@pytest.mark.parametrize(
    "quirk", [{"call_id": ""}, {"call_id": "call_0"}, {"one_index": True}, {"one_index": True, "call_id": ""}]
)
def test_tool_calls_with_poor_ids_or_indexes_all_run(llm, llm_site, quirk):
    llm_site.stock(an_order(), an_order("1002"))
    both = [("look_up_order", json.dumps({"order_id": id_})) for id_ in ("1001", "1002")]
    llm.script(
        Step(calls=[("transfer_to_order", "")], **quirk), Step(calls=both, **quirk), say("Both arrived.")
    )

    turn = llm_site.chat().say("My orders 1001 and 1002")

    assert [card["orders"][0]["id"] for card in turn.of("card")] == ["1001", "1002"]
    assert turn.text == "Both arrived."


@pytest.mark.parametrize(
    ("bad", "told"),
    [
        (("propose_refund", '{"order_id": '), "bad_arguments"),
        (("propose_refund", '{"reason": "because"}'), "bad_arguments"),
        (("transfer_to_order", "{oops"), "bad_arguments"),
        (("pay_out", "{}"), "not found"),
        (("propose_refund", '{"reason": "quality", "items": [{"name": "Piano"}]}'), "Kettle"),
    ],
)
def test_a_bad_call_gets_an_error_that_the_model_can_act_on(llm, llm_site, bad, told):
    llm_site.stock(an_order())
    llm.script(
        hand_to("refund"), Step(calls=[bad]), call("propose_refund", reason="quality"), say("Here it is.")
    )

    turn = llm_site.chat().say("It's broken")

    assert told in llm.requests[2]["messages"][-1]["content"]
    assert len(turn.of("proposal")) == 1


def test_a_slow_tool_times_out(llm, llm_site, monkeypatch):
    llm_site.stock(an_order())
    chat = llm_site.chat()
    llm.script(hand_to("refund"), call("propose_refund", reason="quality"), say("I can't reach the shop."))
    orders_of, calls = ImportedShop.orders_of, []

    async def slow_after_the_case_file(shop, customer):
        calls.append(await asyncio.sleep(30 if calls else 0))
        return await orders_of(shop, customer)

    monkeypatch.setattr(ImportedShop, "orders_of", slow_after_the_case_file)
    monkeypatch.setattr(TOOLS["propose_refund"], "timeout_seconds", 0.1)

    turn = chat.say("It's broken")

    assert "unavailable" in llm.requests[2]["messages"][-1]["content"]
    assert [tool["ok"] for tool in turn.of("tool_call")] == [False]


def test_reasoning_is_sent_back_beside_its_call_and_never_shown(llm, llm_site):
    llm.thinking = True
    llm.script(Step(calls=[("transfer_to_support", "{}")], reasoning="Let me think"), say("How can I help?"))

    turn = llm_site.chat().say("A question")

    assert llm.requests[1]["messages"][2]["reasoning_content"] == "Let me think"
    assert "think" not in json.dumps(turn.events)


@pytest.mark.parametrize(
    ("steps", "calls"),
    [
        ([hand_to("order"), hand_to("refund")] * 5, 4),
        ([hand_to("order"), *[call("list_orders")] * 20], 10),
    ],
    ids=["ping-pong", "endless tools"],
)
def test_going_in_circles_ends_in_an_apology_and_a_person(llm, llm_site, steps, calls):
    llm.script(*steps)

    turn = llm_site.chat().say("Help")

    assert (turn.outcome, len(llm.requests), len(turn.of("escalated"))) == ("escalated", calls, 1)
    assert turn.text.startswith("Sorry")


def test_an_agents_file_may_name_its_own_model(llm, open_site, tmp_path):
    front = "description: d\nlabel: {en: a, zh: b}\nworking: {en: a, zh: b}\nmodel: Qwen/big"
    (tmp_path / "refund.md").write_text(f"---\n{front}\n---\nBe kind.")
    llm.script(hand_to("refund"), say("Hello."))

    open_site(agents=tmp_path, **llm.settings).chat().say("Refund")

    assert [request["model"] for request in llm.requests] == ["fake-1", "Qwen/big"]


def test_history_is_plain_messages_and_a_fresh_case_file(llm, llm_site):
    llm_site.stock(an_order(status="paid"))
    llm.script(hand_to("order"), call("look_up_order"), say("It is waiting to ship."), say("Yes."))
    chat = llm_site.chat()
    chat.say("My order?")
    llm_site.stock(an_order(status="shipped"))

    assert chat.say("Any news?").agent == "order"

    system, *messages = llm.requests[-1]["messages"]
    assert [message["content"] for message in messages] == [
        "My order?",
        "It is waiting to ship.",
        "Any news?",
    ]
    assert '"status": "shipped"' in system["content"]
