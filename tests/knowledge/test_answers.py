"""Articles as a customer gets them in the chat."""

import json

from support.data import an_order
from support.fake_llm import call, hand_to, say

ROWS = "".join(f"| E{n} | Sensor {n} is out of range | Unplug it for {n} seconds |\n" for n in range(14, 400))
MANUAL = f"""## Error codes
| Code | Meaning | Remedy |
|---|---|---|
{ROWS}| E13 | No water | Cool it for 10 minutes. See [filling](../filling.html). |"""
ROW = "- Code: E13 · Meaning: No water · Remedy: Cool it for 10 minutes. See filling."
CONTACTS = ("help@acme.example", "020 7946 0123", "12 Mill Road")


def labels(turn):
    return [option["label"] for option in turn.of("question")[0]["fields"][0]["options"]]


def test_a_code_is_answered_with_its_row_however_it_is_asked(site):
    site.stock(an_order(item="Kettle"))
    article = site.call(site.desk.articles.add, "Kettle manual", MANUAL)

    for question in (
        "E13",
        "My kettle shows E13",
        "what is e13?",
        "水壶显示E13是什么意思",
        "it won't work, error E13",
    ):
        for chat in (site.chat(), site.chat(None)):
            text = chat.say(question).text
            assert (ROW in text, "|" in text, "Sensor" in text) == (True, False, False), (question, text)
    assert not site.chat().say("The kettle shows E13, I want a refund").of("citation")
    page = site.client().get(f"/articles/{article.id}").text
    assert "<td>Cool it for 10 minutes. See filling.</td>" in page


def test_an_llm_gets_the_row_and_its_own_table_and_links_are_told_plainly(llm, llm_site):
    llm_site.call(llm_site.desk.articles.add, "Kettle manual", MANUAL)
    table = "| Code | Remedy |\n|---|---|\n| E13 | Cool it for 10 minutes |\n\nSee [filling](/filling)."

    for tool in (call("search_articles", query="E13"), call("read_article", title="Kettle manual")):
        llm.script(hand_to("support"), tool, say(table))
        text = llm_site.chat().say("E13").text

        assert ROW in json.dumps(json.loads(llm.requests[-1]["messages"][-1]["content"]), ensure_ascii=False)
        assert text == "- Code: E13 · Remedy: Cool it for 10 minutes\n\nSee filling."


def test_the_shops_contacts_are_shown_to_a_guest_and_a_customers_are_not(llm, llm_site):
    body = "Write to {}, call {}, or come to {}.".format(*CONTACTS)
    llm_site.call(llm_site.desk.articles.add, "Contact us", body)
    ours = "Ours are {}, {} and {}.".format(*CONTACTS)
    llm.script(hand_to("support"), call("search_articles", query="contact us"), say(ours))
    chat = llm_site.chat(None)

    text = chat.say("I am jo@mail.example, 020 7946 0999, at 112 Mill Road. Who are you?").text

    assert text == ours
    assert chat.events()[0]["text"] == "I am ••••, ••••, at ••••. Who are you?"


def test_whoever_has_the_link_sees_a_quoted_article_whole_but_not_the_customers_words(site):
    body = "Write to {}, call {}, or come to {}, Leeds.".format(*CONTACTS)
    site.call(site.desk.articles.add, "Contact us", body)
    chat = site.chat()
    chat.say("I live at 7 Elm Grove, Leeds and my email is jo@mail.example")
    chat.say("Contact us")

    seen = json.dumps(site.chat(None, id=chat.id).events())

    assert body in seen
    assert "Elm" not in seen
    assert "jo@" not in seen


def test_the_next_best_articles_are_choices_after_an_answer_and_in_place_of_one(site):
    site.call(site.desk.articles.add, "Washing wool", "Wash wool by hand.")
    site.call(site.desk.articles.add, "Washing silk", "Silk and lace go to the cleaner.")
    chat = site.chat(None)

    answered = chat.say("How should I wash wool jumpers?")
    assert labels(answered) == ["Washing silk", "Something else", "Talk to a person"]
    assert "go to the cleaner." in chat.say("1").text

    chat = site.chat(None)
    missed = chat.say("Is your lace certified organic and cruelty free?")
    assert (missed.of("citation"), labels(missed)[0]) == ([], "Washing silk")
    picked = chat.say("Washing silk")
    assert (picked.outcome, picked.of("citation")[0]["title"]) == ("answered", "Washing silk")

    chat = site.chat(None)
    chat.say("Is your lace certified organic and cruelty free?")
    assert "Track an order" in labels(chat.say("Something else"))


def test_an_llms_answer_has_the_choices_too_and_a_pick_needs_no_model(llm, llm_site):
    llm_site.call(llm_site.desk.articles.add, "Washing wool", "Wash wool by hand.")
    llm_site.call(llm_site.desk.articles.add, "Washing silk", "Silk and lace go to the cleaner.")
    llm.script(hand_to("support"), call("search_articles", query="wash wool"), say("By hand."))
    chat = llm_site.chat()

    assert labels(chat.say("Hello"))[0] == "Washing silk"
    calls = len(llm.requests)
    assert "go to the cleaner." in chat.say("1").text
    assert len(llm.requests) == calls
