import json

import pytest

from deskhand.shop.catalogue import Variant
from support.fake_llm import call, hand_to, say


@pytest.fixture
def demo(llm, open_site):
    return open_site(demo=True, **llm.settings)


def told(llm):
    return json.loads(llm.requests[-1]["messages"][-1]["content"])


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Using, cleaning & descaling the kettle", "Using, cleaning and descaling the kettle"),
        ("退货和退款政策", "退货与退款政策"),
        ("how do I descale it", "Using, cleaning and descaling the kettle"),
        ("支持微信支付吗", "支付方式"),
    ],
)
def test_what_an_article_answers_is_not_declined(llm, demo, text, title):
    llm.script(call("decline_off_topic"), say("Here it is."))

    turn = demo.chat().say(text)

    assert (turn.outcome, told(llm)["articles"][0]["title"]) == ("answered", title)


@pytest.mark.parametrize("text", ["Are your t-shirts any good?", "这件T恤有货吗"])
def test_a_question_about_a_product_is_not_declined(llm, demo, text):
    llm.script(call("decline_off_topic"), say("Here it is."))

    assert demo.chat().say(text).outcome == "answered"
    assert (told(llm)["product"], len(told(llm)["in_stock"])) == ("T-shirt T恤", 4)


def test_a_stray_word_does_not_make_a_message_the_shops(llm, demo):
    jacket = Variant(sku="j", product="All-weather jacket", options="M", price=1, currency="CNY", stock=1)
    demo.call(demo.desk.shops.catalogue.save, [jacket])

    for text in ("What's the weather?", "What time is it?", "How long do I boil an egg?", "柠檬水怎么做"):
        llm.script(call("decline_off_topic"))
        assert demo.chat().say(text).outcome == "declined"


def test_a_title_finds_its_article_before_one_that_repeats_its_words(llm, llm_site):
    llm_site.call(llm_site.desk.articles.add, "Who we are", "A family firm.")
    llm_site.call(llm_site.desk.articles.add, "Care", "Wash it cold.")
    llm_site.call(llm_site.desk.articles.add, "Care, care and more care", "Care for it with care.")

    for title in ("Who we are", "Care"):
        llm.script(hand_to("support"), call("search_articles", query=f"{title.lower()}?"), say("Here."))
        llm_site.chat().say("Hello")
        assert told(llm)["articles"][0]["title"] == title
