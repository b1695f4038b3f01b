import json

from deskhand.store import keys
from support.data import an_order, days_ago
from support.fake_llm import call, hand_to, say

ITEMS = [{"name": "Kettle", "price": "200"}, {"name": "Teapot", "price": "400"}]


def quote(llm, site, reply="Here.", **arguments):
    llm.script(hand_to("refund"), call("quote_refund", **arguments), say(reply))
    turn = site.chat().say("How much would I get if I returned it?")
    return turn, json.loads(llm.requests[-1]["messages"][-1]["content"])


def test_a_quote_with_no_reason_tells_both_amounts_and_leaves_no_trace(llm, llm_site, redis):
    llm_site.stock(an_order())
    reply = "You would get ¥299.00 for a fault, or ¥284.05 otherwise."

    turn, told = quote(llm, llm_site, reply)

    assert [(q["reason"], q["amount"], q["staff_must_approve"]) for q in told["quotes"]] == [
        ("quality", "CNY 299.00", False),
        ("no_reason", "CNY 284.05", False),
    ]
    assert turn.text.startswith(reply)
    assert not turn.of("proposal")
    assert not redis.exists(keys.PROPOSALS_OF("c1"), keys.PROPOSALS_OF_ORDER("1001"))


def test_a_quote_tells_why_there_would_be_no_refund_and_when_staff_decide(llm, llm_site):
    llm_site.stock(an_order(total="600", items=ITEMS, delivered_at=days_ago(10)))

    fault, change_of_mind = quote(llm, llm_site)[1]["quotes"]

    assert (fault["amount"], fault["staff_must_approve"]) == ("CNY 600.00", True)
    assert change_of_mind == {"reason": "no_reason", "no_refund_because": "window_closed", "window": "7 days"}


def test_a_quote_is_for_the_item_that_is_named(llm, llm_site):
    llm_site.stock(an_order(total="600", items=ITEMS))

    for named in ({"order_id": "the kettle"}, {"items": [{"name": "kettle"}]}):
        [only] = quote(llm, llm_site, reason="quality", **named)[1]["quotes"]
        assert only["amount"] == "CNY 200.00"


def test_someone_elses_order_gets_no_quote(llm, llm_site):
    llm_site.stock(an_order(), an_order("2001", customer="c2"))

    assert quote(llm, llm_site, order_id="2001")[1]["error"] == "order_not_found"
