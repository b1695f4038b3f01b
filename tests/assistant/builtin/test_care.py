"""Conversations in which the built-in model must not guess."""

import pytest

from deskhand.assistant.guardrails.claims import Miss
from deskhand.assistant.reply import Reply
from support.data import an_order

MUGS = [{"name": "Mug 马克杯", "quantity": 2, "price": "40"}, {"name": "Teapot 茶壶", "price": "120"}]
CLOTHES = [{"name": "Blue Shirt", "price": "100"}, {"name": "Jeans", "price": "200"}]
CANDLES = [{"name": "Candle", "price": "30"}, {"name": "Candle", "price": "50"}]


@pytest.fixture
def site(open_site):
    """Its orders come from a file, so a confirmed change stays `requested`."""
    site = open_site()
    site.stock(
        an_order(),
        an_order("1002", item="Backpack"),
        an_order("1003", total="80", items=CANDLES),
        an_order("1101", "paid", "300", items=CLOTHES),
        an_order("1102", total="200", items=MUGS),
    )
    return site


def test_a_partial_refund_names_its_items_and_the_rest_can_follow(site):
    chat = site.chat()
    assert "Mug 马克杯 × 1" in chat.say("one mug is cracked").text
    chat.say("yes please go ahead")

    assert chat.say("the other mug is cracked too").proposal["amount"] == "40.00"
    assert site.chat().say("the mugs are cracked").proposal["amount"] == "40.00"


def test_it_asks_how_many_and_which_price(site):
    chat = site.chat()
    assert "数量" in chat.say("马克杯碎了").text
    assert chat.say("一个").proposal["amount"] == "40.00"

    assert "50" in chat.say("the candle is broken").text
    assert chat.say("the 50 one").proposal["amount"] == "50.00"


def test_a_product_never_bought_is_asked_about(site):
    chat = site.chat()
    chat.say("show me order 1001")

    assert not chat.say("my blender arrived broken").of("proposal")
    assert chat.say("sorry, the kettle").proposal["amount"] == "299.00"


def test_part_of_an_order_is_cancelled_by_a_refund(site):
    proposal = site.chat().say("cancel the shirt only, keep the jeans").proposal

    assert (proposal["kind"], proposal["amount"]) == ("refund", "100.00")


def test_each_order_is_asked_for_its_own_reason(site):
    chat = site.chat()
    assert "1001" in chat.say("refund 1001 and 1002").text

    first = chat.say("it's broken").proposal
    chat.say("yes")
    second = chat.say("I changed my mind").proposal

    assert [(p["order_id"], p["amount"]) for p in (first, second)] == [("1001", "299.00"), ("1002", "284.05")]


def test_what_is_taken_back_cannot_be_confirmed_by_a_later_ok(site):
    for text in ("don't cancel it", "算了不取消了", "never mind, I'll keep it"):
        chat = site.chat()
        proposal = chat.say("cancel 1101").proposal
        for message in (text, "ok", "ok"):
            chat.say(message)

        assert chat.statuses(proposal) == ["proposed", "dismissed"], text


def test_a_pending_cancellation_is_told_of_and_only_staff_take_it_back(site):
    chat = site.chat()
    number = chat.confirmed("cancel 1101")["proposal_id"]
    for text in ("has 1101 been cancelled?", "1101取消了吗", "cancel 1101", "where is 1101?"):
        assert number in chat.say(text).text, text

    turn = chat.say("don't cancel it")

    assert turn.outcome == "escalated"
    assert "already confirmed" in turn.text


def test_a_corrected_address_drops_its_card_and_a_pending_one_is_told_of(site):
    chat = site.chat()
    wrong = chat.say("1101地址改成杭州市文三路98号").proposal

    assert chat.say("不对，是89号").proposal["address"] == "浙江省杭州市文三路89号"
    assert chat.statuses(wrong) == ["proposed", "dismissed"]

    number = chat.confirmed("杭州市文三路89号")["proposal_id"]
    for text in ("has my address been changed?", "地址改好了吗"):
        assert number in site.chat().say(text).text, text


def test_an_unclear_ok_does_nothing_and_keeps_the_request(site):
    chat = site.chat()
    proposal = chat.say("one mug is cracked").proposal

    turn = chat.say("ok I guess so")

    assert "Nothing has been done" in turn.text
    assert "anything else" not in turn.text
    assert chat.statuses(proposal) == ["proposed"]
    assert chat.say("actually both").proposal["amount"] == "80.00"


def test_a_yes_to_codes_offer_of_a_person_calls_one(site, monkeypatch):
    async def miss(_):
        return Miss("amount", "299")

    chat = site.chat()
    with monkeypatch.context() as patch:
        patch.setattr(Reply, "conclude", miss)
        assert "可靠" in chat.say("查一下订单1001").text

    assert chat.say("好的").outcome == "escalated"


def test_a_refusal_rests_on_the_order_as_it_is_now(site, monkeypatch):
    propose = type(site.desk.proposals).propose

    async def cancelled_meanwhile(*arguments):
        await site.desk.shops.imported.save([an_order("1101", "cancelled")])
        return await propose(*arguments)

    monkeypatch.setattr(type(site.desk.proposals), "propose", cancelled_meanwhile)

    assert "already cancelled" in site.chat().say("cancel 1101").text
