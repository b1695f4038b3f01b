import json
import threading
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deskhand.assistant.models import call as model_call
from deskhand.assistant.models.reasoning import InlineReasoning, ReasoningFilter, Retraction, after_reasoning
from support.fake_llm import Step, say
from support.site import Turn, eventually

# Nothing in its wording gives it away.
THOUGHTS = "A greeting. Best keep it short.\nNothing to look up. "


def given_out(inline, *pieces):
    reading = ReasoningFilter(inline)
    return [out for piece in pieces for out in reading.feed(piece)] + reading.finish()


def cut(text, places):
    ends = sorted({0, len(text), *(place % len(text) for place in places)})
    return [text[start:end] for start, end in pairwise(ends)]


@given(
    tag=st.sampled_from(
        ["</think>", "</THINK>", "</think >", "</thinking>", "</seed:think>", "</reasoning>"]
    ),
    declared=st.sampled_from([None, True]),
    places=st.lists(st.integers(0, 200), max_size=60),
)
def test_nothing_before_the_tag_comes_out_however_it_is_cut(tag, declared, places):
    text = f"They wrote {tag} to me. {THOUGHTS}{tag}Hello. Bye."

    assert given_out(InlineReasoning(declared), *cut(text, places)) == ["Hello. Bye."]


@given(places=st.lists(st.integers(0, 200), max_size=40))
def test_a_pair_of_tags_takes_nothing_else_with_it(places):
    text = "Hello. <think>Or not?</think>Bye."

    assert "".join(given_out(InlineReasoning(False), *cut(text, places))) == after_reasoning(text) == text


def test_a_model_streams_once_it_has_replied_plainly_and_not_after_it_has_reasoned():
    inline = InlineReasoning(None)

    assert given_out(inline, "One. ", "Two.") == ["One. Two."]
    assert given_out(inline, "One. ", "Two.") == ["One. ", "Two."]
    assert [type(out) for out in given_out(inline, THOUGHTS, "</think>Hi")] == [str, Retraction, str]
    assert [len(given_out(inline, "One. ", "Two.")) for _ in range(21)] == [1] * 20 + [2]


def test_a_declared_habit_does_not_wear_off():
    inline = InlineReasoning(True)

    assert {len(given_out(inline, "One. ", "Two.")) for _ in range(30)} == {1}


@pytest.mark.parametrize("thoughts", ["Okay, they greet me. ", "The user says hi. ", "好的，用户在问好。"])
def test_what_sounds_like_reasoning_is_held_from_any_model_and_through_a_stall(thoughts):
    for inline in (InlineReasoning(False), InlineReasoning(None)):
        reading = ReasoningFilter(inline)

        out = [
            *reading.feed(thoughts),
            *reading.stalled(),
            *reading.feed(f"{THOUGHTS}</think>Hi"),
            *reading.finish(),
        ]

        assert out == ["Hi"]


@pytest.mark.parametrize("api", ["chat", "responses"])
def test_no_event_of_a_new_models_first_turn_holds_its_reasoning(llm, open_site, monkeypatch, api):
    monkeypatch.setattr(model_call, "STALL_SECONDS", 60)  # a busy machine is no stall
    site = open_site(**llm.settings | {"model_api": api, "inline_reasoning": None})
    llm.script(
        Step(f"{THOUGHTS}</think>", [("transfer_to_support", "{}")]),
        say(f"{THOUGHTS}</think>\n\nHello. Ask away."),
    )

    turn = site.chat().say("Hi")

    assert [piece["text"] for piece in turn.of("reply_text")] == ["Hello.", " Ask away."]
    assert "greeting" not in json.dumps(turn.events)


def test_a_new_models_plain_reply_is_shown_when_the_endpoint_stalls(llm, open_site, monkeypatch):
    monkeypatch.setattr(model_call, "STALL_SECONDS", 0.05)
    chat, pause = open_site(**llm.settings | {"inline_reasoning": None}).chat(), threading.Event()
    llm.script(Step("Hello. As|k away.", pause=pause))

    sent = chat.post("Hi").json()["id"]

    assert eventually(lambda: Turn(chat.events()).text) == "Hello."
    pause.set()
    assert chat.turn_after(sent).text == "Hello. Ask away."


def test_reasoning_from_a_model_that_was_taken_for_plain_is_withdrawn(llm, open_site):
    llm.script(say(f"{THOUGHTS}</think>Hello."))

    turn = open_site(**llm.settings | {"inline_reasoning": False}).chat().say("Hi")

    assert (turn.text, len(turn.of("reply_reset"))) == ("Hello.", 1)
