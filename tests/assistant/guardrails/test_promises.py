import json
from datetime import date
from decimal import Decimal

import pytest

from deskhand.assistant.guardrails.cards import Card
from deskhand.assistant.guardrails.claims import Grounds, check, check_facts
from deskhand.assistant.guardrails.sentences import sentences_in
from deskhand.languages import LANGUAGES, translate
from support.data import an_order
from support.fake_llm import call, hand_to, say

TITLE = "I have requested a return. What now?"
ARTICLE = (
    "We will email you a tracking link when your order ships. "
    "If a parcel is lost, we will send a replacement. "
    "Vouchers can be entered at checkout. Press Confirm to place the order. 大件商品我们会安排上门取件。"
)


def having(what=None):
    grounds = Grounds(date(2026, 12, 18))
    items = [{"name": "Kettle", "price": "CNY 299.00"}, {"name": "Replacement filter", "price": "CNY 120.00"}]
    grounds.add_record(json.dumps({"orders": ["1001", "1002"], "items": items}))
    grounds.add_record("A refund arrives within 3 working days.")
    if what in ("card", "review"):
        acts = frozenset({"refund", "proceed", *(["answer", "pass_on"] if what == "review" else [])})
        grounds.add_card(Card("1001", acts, True, what == "review", Decimal(299), ("Kettle",)))
    elif what == "article":
        grounds.add_record(json.dumps({"title": TITLE, "text": ARTICLE}))
    elif what:
        grounds.add_deed(what)
    return grounds


@pytest.mark.parametrize(
    "sentence",
    [
        "We will send you a voucher.",
        "Someone will ring you tomorrow.",
        "A spare lid is on its way.",
        "We'll waive the return fee.",
        "I'll chase the courier.",
        "You'll get a discount on your next order.",
        "I can offer you a coupon.",
        "If you like, we'll throw in a free mug.",
        "We'll gift-wrap it.",
        "I've sent you a kettle.",
        "We will, of course, cover the postage.",
        "We'll refund you and ring you when it's done.",
        "Shipping is on us.",
        "You can keep the kettle.",
        "我们会给您补发。",
        "稍后会有专员给您回电。",
        "我帮您催一下快递。",
        "运费由我们承担。",
        "快递员会上门取件。",
    ],
)
@pytest.mark.parametrize("what", [None, "card", "request_left"])
def test_neither_a_refund_card_nor_a_request_backs_a_favour(sentence, what):
    assert check(sentence, having(what)).kind == "promise"


@pytest.mark.parametrize(
    ("sentence", "backing", "other"),
    [
        ("We will refund you in full.", "card", "request_left"),
        ("You will get ¥299 back.", "card", "escalated"),
        ("The money will be back on your card shortly.", "card", "escalated"),
        ("我们会退还您299元。", "card", "request_left"),
        ("Our staff will review it.", "review", "card"),
        ("Staff will answer you here.", "request_left", "card"),
        ("A colleague will be with you shortly.", "escalated", "card"),
        ("I've passed that on.", "request_left", "card"),
        ("I've noted that.", "request_left", "review"),
        ("已为您备注。", "request_left", "card"),
        ("工作人员会在这里回复您。", "escalated", "card"),
        ("You'll receive an email with a tracking link.", "article", "card"),
        ("According to our article, lost parcels will be replaced.", "article", "request_left"),
    ],
)
def test_a_promise_needs_its_own_backing(sentence, backing, other):
    assert check(sentence, having(backing)) is None
    assert check(sentence, having(other)).kind == "promise"


@pytest.mark.parametrize(
    ("sentence", "what"),
    [
        ("We will refund order 1002 too.", "card"),
        ("If it doesn't turn up, we'll refund you.", None),
        ("We will send a replacement.", "article"),
        ("If you like, we will send you a voucher.", "article"),
        ("We will send you a voucher: Vouchers can be entered at checkout.", "article"),
    ],
)
def test_a_backing_goes_no_further_than_its_own_terms(sentence, what):
    assert check(sentence, having(what)).kind == "promise"


@pytest.mark.parametrize(
    "sentence",
    [
        "I'll look that up for you.",
        "If it's faulty, we'll refund you in full.",
        "Refunds will arrive within 3 working days.",
        "I can't call you, but I can leave a request for our staff.",
        "Would you like me to ask about a voucher?",
        "I can't promise that they will send a replacement.",
        "The replacement filter is on its way.",
        "Could you confirm your order number?",
        "Can you confirm that it arrived damaged?",
        "我帮您查一下物流。",
        "如果是质量问题，我们会全额退款。",
        "抱歉，我们无法补发。",
        "请确认一下您的订单号。",
    ],
)
def test_offers_rules_refusals_and_questions_need_no_backing(sentence):
    assert check(sentence, having()) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_article_may_be_quoted_whatever_it_says(language):
    quoted = translate(language, "built_in.article", title=TITLE, text=ARTICLE)

    assert [each for each in sentences_in(quoted) if check(each, having("article"))] == []
    assert len([each for each in sentences_in(quoted) if check(each, having())]) == 5


def test_text_for_staff_promises_nothing():
    assert check_facts("We will send more vouchers.", having()) is None


@pytest.mark.parametrize(
    "sentence",
    [
        "Would you like to confirm this?",
        "Press Confirm on the card.",
        "Once you confirm you will get ¥299 back.",
        "请确认退款。",
        "请点击卡片上的确认按钮。",
    ],
)
def test_asking_for_confirmation_needs_an_open_card(sentence):
    assert check(sentence, having()).kind == "confirmation"
    assert check(sentence, having("card")) is None


@pytest.mark.parametrize(
    ("sentence", "against", "beside"),
    [
        ("It needs no approval.", "review", "card"),
        ("This will be refunded right away.", "review", "card"),
        ("确认后立即退款，无需审核。", "review", "card"),
        ("This refund needs staff approval.", "card", "review"),
        ("Staff must approve this first.", "card", "review"),
        ("A colleague has to approve this refund before it is paid.", "card", "review"),
        ("This can't be refunded.", "card", None),
        ("The kettle is not eligible for a refund.", "card", None),
        ("这个订单无法退款。", "card", None),
    ],
)
def test_text_may_not_contradict_a_card(sentence, against, beside):
    assert check(sentence, having(against)).kind == "contradiction"
    assert check(sentence, having(beside)) is None


def test_a_card_is_contradicted_only_about_its_own_order_items_and_amount():
    grounds = having("card")

    assert check("Order 1002 can't be refunded.", grounds) is None
    assert check("The replacement filter can't be refunded.", grounds) is None
    assert check("You will get ¥120 back.", grounds).kind == "contradiction"


def test_a_card_backs_a_promise_for_as_long_as_it_is_open(llm, llm_site):
    promise = "Once you confirm, you will get ¥299 back."
    llm_site.stock(an_order())
    llm.script(hand_to("refund"), call("propose_refund", reason="quality"), say(promise), say(promise))
    llm.script(call("withdraw_proposals"), say(promise), say("Glad to hear it."))
    chat = llm_site.chat()

    texts = [chat.say(text).text for text in ("The kettle is broken", "How much?", "Oh, it was unplugged")]

    assert [promise in text for text in texts] == [True, True, False]


def test_a_request_backs_an_answer_but_no_gift(llm, llm_site):
    llm.script(hand_to("support"), call("leave_request", topic="other", details="Wants a spare lid"))
    llm.script(say("We will send a free one."), say("I've passed that on, and staff will answer you here."))

    assert llm_site.chat().say("Can I have a spare lid?").text.startswith("I've passed that on")
