from concurrent.futures import ThreadPoolExecutor

import pytest

from deskhand.conversations.events import QuestionField
from support.data import an_order
from support.questions import ITEMS, MESSAGE, QUANTITY, ask
from support.site import Chat, Turn

NOTES = tuple(QuestionField(name=name, label=name, required=False) for name in ("note", "more"))


def said(chat):
    return [event["text"] for event in Turn(chat.events()).of("customer_message")]


def test_an_answer_is_logged_in_words_and_starts_a_turn(site):
    chat = site.chat()
    question = ask(site, chat, ITEMS, QUANTITY)

    assert chat.choose(question, items=["k", "m"], quantity=2).of("turn_started")
    (message,) = Turn(chat.events()).of("customer_message")
    assert (message["text"], message["question_id"]) == (
        "Copper kettle, Blue mug, 2",
        question["question_id"],
    )


@pytest.mark.parametrize(("field", "value"), [(ITEMS, "k"), (MESSAGE, "Hello")])
def test_of_answers_that_race_one_counts(site, field, value):
    chat = site.chat()
    question = ask(site, chat, field)

    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda _: chat.post_answer(question, **{field.name: value}), range(4))

    assert sorted(answer.status_code for answer in answers) == [202, 409, 409, 409]
    assert len(said(chat)) == 1


def test_an_overtaken_or_unknown_question_is_closed(site):
    chat = site.chat()
    question = ask(site, chat, ITEMS)
    chat.say("Hello")

    for closed in (question, {"question_id": "never asked"}):
        assert chat.post_answer(closed, items="k").status_code == 409


def test_a_question_beside_a_card_closes_when_the_card_is_confirmed(site):
    site.stock(an_order())
    chat = site.chat()
    proposal = chat.say("The kettle arrived broken").proposal
    question = ask(site, chat, ITEMS, optional=True)

    chat.answer(proposal).raise_for_status()

    assert chat.post_answer(question, items="k").status_code == 409


def test_a_value_that_does_not_fit_is_refused_by_its_field(site):
    chat = site.chat()
    question = ask(site, chat, ITEMS, QUANTITY, *NOTES)
    fitting = {"items": ["k"], "quantity": "1", "note": "x" * 1500}

    for name, value in [
        *(("items", value) for value in (["k", "other"], [], None, {"k": 1}, [["k"]], ["k"] * 2000)),
        *(("quantity", value) for value in (3, 1.5, True, ["1", "2"], " ")),
        ("more", "x" * 3000),
        ("colour", "red"),
    ]:
        refused = chat.post_answer(question, **fitting | {name: value})
        assert (refused.status_code, name in refused.json()["detail"]) == (422, True), (name, value)
    assert chat.post_answer(question, **fitting).status_code == 202


def test_only_the_owner_answers_the_owners_question(site):
    chat = site.chat()
    question = ask(site, chat, ITEMS)
    guest = site.chat(None, chat.id)
    guest.say("Hello")

    for other, status in ((guest, 401), (site.as_staff(chat), 403), (site.chat("c2", chat.id), 403)):
        right, wrong = (other.post_answer(question, items=value) for value in "kx")
        assert (right.status_code, right.json()) == (status, wrong.json())
    assert chat.post_answer(question, items="k").status_code == 202


def test_a_new_conversation_offers_the_needs_until_something_is_said(site):
    api = site.api()
    first, second = (api.post("/conversations").json() for _ in range(2))
    chat, begun = Chat(api, first["id"]), Chat(api, second["id"])
    begun.say("Hello")

    assert chat.events() == []
    assert chat.choose(first["question"], need="track").outcome
    assert said(chat) == ["Track an order"]
    assert begun.post_answer(second["question"], need="track").status_code == 409


@pytest.mark.parametrize("field", [MESSAGE, NOTES[0]])
def test_typed_text_is_masked_like_a_message(site, field):
    chat = site.chat()

    chat.choose(ask(site, chat, field), **{field.name: "My card is 4242 4242 4242 4242"})

    assert "4242 4242" not in str(site.as_staff(chat).events())


def test_a_typed_answer_sets_the_language(site):
    chat = site.chat()

    turn = chat.choose(ask(site, chat, MESSAGE), message="我的快递到哪了？")

    assert turn.of("turn_started")[0]["language"] == "zh"
