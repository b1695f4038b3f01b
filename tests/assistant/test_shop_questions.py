"""Questions that a manual or the settings answer, although they sound like something else."""

from datetime import date

from deskhand.assistant.opening_hours import spell_hours
from deskhand.config.hours import Hours
from deskhand.knowledge.shop_facts import fact_asked
from support.data import an_order
from support.fake_llm import call, hand_to, say
from support.guest import Guest
from support.products import imported

HOURS = Hours.parse(["9:00-12:00, 13:00-17:30"] * 5 + ["10:00-14:00", ""], "2030-01-01, 2030-05-07")
MANUAL = """\
## Cooking times

Frozen chips take 21 minutes.

## Faults

| Code | Meaning |
|---|---|
| E04 | Door open |
| E47 | Fan stuck |

## Contact us

Write to care@shop.example.
"""


def test_a_manual_is_quoted_or_offered_whatever_the_question_sounds_like(site):
    site.call(site.desk.articles.add, "Oven manual", MANUAL)
    chat = site.chat()

    offer = chat.say("how long do frozen chips take?")
    assert "1. Oven manual › Cooking times" in offer.text
    assert "outside what I can do" not in offer.text
    assert "21 minutes" in chat.say("1").text
    assert "Fan stuck" in chat.say("and now it says E47").text
    for text in ("what is your email address?", "how do I contact you", "你们的电话是多少"):
        turn = chat.say(text)
        assert ("care@shop.example" in turn.text, turn.outcome) == (True, "answered")


def test_a_question_about_the_shop_is_never_taken_for_one_about_an_order(site):
    for text in ("what's your email address?", "what are your opening hours?"):
        turn = Guest(site).say(text)
        assert ("know it's you" in turn.text, "Talk to a person" in turn.text) == (False, True)

    site.call(site.desk.articles.add, "Oven manual", "## Warranty\n\nFor parts, email care@shop.example.")
    assert "1. Oven manual › Warranty" in Guest(site).say("what's your email address?").text


def test_the_same_answer_to_other_words_comes_with_a_person(site):
    site.stock(an_order(status="paid"))
    chat = site.chat()
    assert "person?" not in chat.say("When will order 1001 be sent? I need it by Saturday").text

    again = chat.say("so will it get here by saturday or not")

    assert again.question["fields"][0]["options"][0]["value"] == "person"
    assert chat.say("yes").outcome == "escalated"


def test_hours_come_from_the_settings_until_an_article_gives_them(site):
    site.call(site.desk.articles.add, "Oven manual", MANUAL)
    site.call(site.desk.config.change, 0, {"hours": HOURS})

    assert "Saturday: 10:00–14:00" in site.chat().say("are you open tomorrow?").text
    assert "星期日：休息" in site.chat().say("你们几点上班").text

    site.call(site.desk.articles.add, "Showroom hours", "Come in from 11am to 4pm.")
    assert "11am to 4pm" in site.chat().say("what time do you close?").text


def test_an_llm_is_given_the_hours_whatever_words_it_searches_for(llm, llm_site):
    llm_site.call(llm_site.desk.config.change, 0, {"hours": HOURS})
    llm.script(hand_to("support"), call("search_articles", query="weekend"), say("From 10:00 to 14:00."))

    turn = llm_site.chat().say("Are you open on Saturday?")

    assert "Saturday: 10:00–14:00" in llm.requests[-1]["messages"][-1]["content"]
    assert turn.text.startswith("From 10:00 to 14:00.")


def test_hours_tell_of_tomorrow_and_of_holidays_to_come():
    told = spell_hours(HOURS, "Europe/London", date(2030, 5, 6), "en")

    assert told.startswith("Today: 09:00–12:00, 13:00–17:30. Tomorrow: closed.")
    assert ("- Monday to Friday: 09:00" in told, "May 7, 2030" in told, "Jan" in told) == (True, True, False)
    assert spell_hours(Hours(), "UTC", date(2030, 5, 6), "en") == ""


def test_other_talk_of_opening_and_email_is_not_about_the_shop():
    texts = ("how do you open the lid", "are you open to offers?", "why didn't I get your email?", "人工客服")

    assert [fact_asked(text) for text in texts] == [None] * 4


def test_a_price_is_said_once(site):
    imported(site, "product,variant,price,stock\nKettle,Cream,39,5\nKettle,Black,39,0\n", currency="CNY")

    for text in ("how much is the cream kettle?", "how much is the kettle?"):
        told = site.chat().say(text).text
        assert (told.count("39.00"), told.count("Cream"), "in stock" in told) == (1, 1, True)
