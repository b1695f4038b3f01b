from datetime import datetime
from typing import get_args

import pytest

from deskhand.actions.change_request import Reason
from deskhand.assistant.tools.base import _ADVICE
from deskhand.conversations.events import EscalationCause
from deskhand.languages import LANGUAGES
from deskhand.languages.translation import own_messages
from deskhand.staff.handover_summary import Attempt, handover_summary
from support.data import ZONE, an_order

MUGS = [{"name": "Mug", "quantity": 2, "price": "40.00"}, {"name": "Teapot", "price": "120.00"}]
REQUEST = "I want to return something"


@pytest.fixture
def chat(site):
    site.stock(an_order("1001", total="200.00", items=MUGS), an_order("1002", item="Lamp"))
    return site.chat()


def summary(site, chat):
    found = handover_summary(site.call(site.desk.conversations.events, chat.id))
    return [said.text for said in found.wants], found.tried


def answer_all(chat, turn):
    turn = chat.choose(turn.question, order="1001")
    chat.choose(turn.question, items=[turn.question["fields"][0]["options"][0]["value"]])
    assert chat.choose(chat.say("just one").question, reason="quality").proposal


def test_questions_are_no_attempts_and_their_answers_no_requests(site, chat):
    answer_all(chat, chat.say(REQUEST))
    chat.say("Where is order 1002?")

    assert summary(site, chat) == (
        [REQUEST, "Where is order 1002?"],
        [Attempt("propose_refund", "1001", None), Attempt("track_parcel", "1002", None)],
    )


def test_a_need_that_was_clicked_is_the_request(site, chat):
    chat.choose({"question_id": "first"}, need="return")
    chat.say("2")

    assert summary(site, chat) == (["Return or report a problem"], [])


def test_questions_count_as_no_failure_and_their_answers_as_no_new_topic(site, chat):
    answer_all(chat, chat.say(REQUEST))

    day = datetime.now(ZONE).date()
    figures = site.call(site.desk.totals.by_day, day, day)[day]
    assert (figures.under("topic"), figures.under("tool_failures").total()) == ({"refund": 1}, 0)
    assert figures.under("turns") == {"answered": 5}
    assert site.call(site.desk.unanswered.questions) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_code_that_staff_may_meet_has_words(language):
    needed = {f"staff.refused.{code}" for code in _ADVICE if not Attempt("", None, code).asks}
    needed |= {f"{at}.escalation.{c}" for at in ("staff", "dashboard") for c in get_args(EscalationCause)}
    needed |= {f"proposal.rule.{reason}" for reason in get_args(Reason)}

    assert needed - own_messages(language).keys() == set()
