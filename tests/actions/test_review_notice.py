"""Whether staff decide: what the model is told, what the card says, and what confirming does."""

import json

from support.data import an_order
from support.fake_llm import call, hand_to, say


def told(llm):
    return json.loads(llm.requests[-1]["messages"][-1]["content"])


def offer(llm, chat, order_id):
    llm.script(call("propose_refund", order_id=order_id, reason="quality"), say("Here."))
    return chat.say(f"{order_id} is broken, I want a refund").proposal, told(llm)


def refund_chat(llm, site):
    llm.script(hand_to("refund"), say("Hello."))
    (chat := site.chat()).say("Hello")
    return chat


def set_limit(site, limit):
    site.call(site.desk.config.change, site.desk.config.version, {"refund_limit": limit})


def card(chat, proposal):
    return [
        e for e in chat.events() if e["type"] == "proposal" and e["proposal_id"] == proposal["proposal_id"]
    ][-1]


def test_a_refund_in_review_is_told_as_one_that_staff_must_approve(llm, llm_site):
    llm_site.stock(an_order(total="900"))
    chat = refund_chat(llm, llm_site)
    proposal, record = offer(llm, chat, "1001")
    chat.answer(proposal)
    llm.script(call("refund_progress"), say("It is in review."))

    chat.say("How is my refund?")

    [later] = told(llm)["refunds"]
    assert (record["staff_must_approve"], later["status"], later["staff_must_approve"]) == (
        True,
        "review",
        True,
    )


def test_two_cards_that_pass_a_limit_together_say_so_before_the_second_is_confirmed(llm, llm_site):
    llm_site.stock(an_order("1001"), an_order("1002"))
    chat = refund_chat(llm, llm_site)
    first, _ = offer(llm, chat, "1001")
    second, record = offer(llm, chat, "1002")
    assert "staff_must_approve" not in record
    assert "staff_may_have_to_approve" in record

    chat.answer(second)

    assert chat.settled(second) == "done"
    assert (card(chat, first)["status"], card(chat, first)["needs_review"]) == ("proposed", True)
    chat.answer(first)
    assert chat.settled(first) == "review"


def test_asking_again_after_the_limit_has_fallen_gives_a_card_that_says_so(llm, open_site):
    site = open_site(live=True, **llm.settings)
    site.stock(an_order())
    chat = refund_chat(llm, site)
    _, before = offer(llm, chat, "1001")
    set_limit(site, "100")

    proposal, after = offer(llm, chat, "1001")

    assert (before["staff_must_approve"], after["staff_must_approve"]) == (False, True)
    assert proposal["needs_review"]


def test_a_card_that_says_staff_decide_goes_to_staff(llm, llm_site):
    llm_site.stock(an_order(total="900"))
    chat = refund_chat(llm, llm_site)
    proposal, _ = offer(llm, chat, "1001")
    set_limit(llm_site, "1000")

    chat.answer(proposal)

    assert chat.settled(proposal) == "review"
    assert card(llm_site.as_staff(chat), proposal)["review_rule"] == "as_offered"


def test_a_withdrawn_refund_is_not_told_as_on_its_way(llm, open_site):
    site = open_site(return_first=True, **llm.settings)
    site.stock(an_order())
    chat = refund_chat(llm, site)
    proposal, record = offer(llm, chat, "1001")
    chat.answer(proposal, "dismiss")
    llm.script(say("Hello."))

    chat.say("Hello")

    [later] = json.loads(llm.requests[-1]["messages"][0]["content"].rpartition("Case file: ")[2])["proposals"]
    promises = {"staff_must_approve", "send_the_goods_back_first", "arrives_within"}
    assert all(record[promise] for promise in promises)
    assert not promises & later.keys()
