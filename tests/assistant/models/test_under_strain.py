import asyncio
import json
import threading

import pytest

from deskhand.assistant.models import limiter
from deskhand.assistant.models.base import NoLlm
from deskhand.assistant.models.endpoint import REST_SECONDS, Breaker
from deskhand.assistant.models.limiter import Limiter
from support.data import a_shipped_order
from support.fake_llm import FakeLlm, Step, call, hand_to, say
from support.mail import free_port
from support.site import Turn, eventually, serving


def causes(site, chat):
    return [event["cause"] for event in Turn(site.as_staff(chat).events()).of("fallback")]


def test_after_three_failures_the_endpoint_is_left_alone(llm, llm_site):
    llm.script(*[Step(status=500)] * 3)
    chat = llm_site.chat()

    outcomes = [chat.say("Hello").outcome for _ in range(4)]

    assert (outcomes, len(llm.requests)) == (["answered"] * 4, 3)
    assert causes(llm_site, chat) == ["failed", "failed", "failed", "resting"]


def test_a_refused_message_does_not_take_the_endpoint_from_others(llm, llm_site):
    llm.script(*[Step(status=400), Step(status=404)] * 3, say("Still here."))
    chat = llm_site.chat()

    assert [chat.say("Hello").text for _ in range(7)][-1] == "Still here."


def test_after_its_rest_one_call_tries_the_endpoint_again():
    now = [0]
    breaker = Breaker(lambda: now[0])
    for _ in range(3):
        breaker.failed()

    now[0] = REST_SECONDS
    assert [breaker.allows(), breaker.allows()] == [True, False]
    breaker.succeeded()
    assert breaker.allows()


def test_the_second_endpoint_comes_before_the_built_in_model(llm, open_site, portal):
    second = FakeLlm()
    llm.script(Step("Half of a reply. And", finish=None))
    second.script(say("From the second."))
    with portal.wrap_async_context_manager(serving(second.app)) as url:
        site = open_site(second_base_url=f"{url}/v1", second_model="spare", **llm.settings)
        turn = site.chat().say("Hello")

    assert (turn.text, turn.of("fallback"), second.requests[0]["model"]) == ("From the second.", [], "spare")


@pytest.mark.parametrize(
    ("cap", "next_customer_gets_it"),
    [
        ({"conversation_tokens": 100}, True),
        ({"conversation_cost": 0.1}, True),
        ({"daily_tokens": 100}, False),
        ({"daily_cost": 0.1}, False),
    ],
)
def test_once_a_budget_is_spent_the_built_in_model_answers(llm, open_site, cap, next_customer_gets_it):
    site = open_site(prices={"fake-1": (1000, 1000)}, **cap, **llm.settings)
    llm.script(say("From the LLM."), say("From the LLM."))
    chat = site.chat()

    assert [chat.say("Hello").text == "From the LLM." for _ in range(2)] == [True, False]
    assert causes(site, chat) == ["budget"]
    assert (site.chat("c2").say("Hello").text == "From the LLM.") == next_customer_gets_it


def test_a_customer_past_the_cap_sees_that_we_are_busy_and_is_answered_next(llm, open_site):
    site, pause = open_site(model_calls=1, **llm.settings), threading.Event()
    llm.script(Step("First. A|nd last.", pause=pause), say("Your turn."))
    first, second = site.chat(), site.chat("c2")
    first.post("Hello")
    eventually(lambda: llm.requests)

    second.post("Hello")
    eventually(lambda: Turn(second.events()).of("busy"))

    page = site.client().get(f"/c/{second.id}").text
    assert "We are busy just now" in page
    assert "Waited for the model" in page
    assert len(llm.requests) == 1
    pause.set()
    assert second.turn_after("0").text == "Your turn."


def test_the_queue_is_fair_and_bounded(monkeypatch, portal):
    monkeypatch.setattr(limiter, "MOST_WAITING", 3)
    order = []

    async def play():
        door, leave = Limiter(2), {}

        async def enter(name, **options):
            async with door.slot(name[:-1], **options):
                order.append(name)
                await leave.setdefault(name, asyncio.Event()).wait()

        waiting = [
            asyncio.create_task(enter(name)) for name in ("eager1", "eager2", "eager3", "eager4", "other1")
        ]
        await asyncio.sleep(0)
        with pytest.raises(NoLlm, match="busy"):
            await enter("late1")
        waiting.append(asyncio.create_task(enter("begun1", goes_on=True)))
        for name in ("eager1", "begun1", "other1", "eager3"):
            await asyncio.sleep(0.01)
            leave[name].set()
        await asyncio.sleep(0.01)

    portal.call(play)
    assert order == ["eager1", "eager2", "begun1", "other1", "eager3", "eager4"]


def test_when_the_classifier_is_sure_it_makes_the_handoff_after_the_guardrail(llm, open_site):
    site = open_site(**llm.settings | {"quick_triage": True})
    site.stock(a_shipped_order())
    llm.script(call("track_parcel"), say("It is on its way."), hand_to("order"), say("Which order?"))

    sure, unsure = site.chat().say("Where is my parcel?"), site.chat().say("Hmm, that thing again")

    assert [event["type"] for event in sure.events][1:4] == ["guardrail", "handoff", "model_call"]
    assert (sure.handoffs, len(sure.of("model_call")), unsure.handoffs) == (["logistics"], 2, ["order"])
    assert [message["role"] for message in llm.requests[0]["messages"]] == ["system", "user"]


def test_history_that_no_longer_fits_is_summarised_for_its_owner_alone(llm, llm_site):
    chat = llm_site.chat()
    llm.script(*[say("Noted: a walnut desk.")] * 8)
    for part in "ABCDE":
        chat.say(f"Part {part} " + "so " * 600)
    eventually(lambda: Turn(llm_site.as_staff(chat).events()).of("summary"))
    [summarised] = [json.dumps(request) for request in llm.requests if "tools" not in request]

    chat.say("And now?")
    llm_site.chat(None, chat.id).say("What was said?")

    owners, guests = (json.dumps(request["messages"][1:]) for request in llm.requests[-2:])
    assert [f"Part {part}" in summarised for part in "ABCDE"] == [True, True, True, False, False]
    assert [f"Part {part}" in owners for part in "ABCDE"] == [False, False, False, True, True]
    assert "[A summary of the earlier conversation] Noted: a walnut desk." in owners
    assert "walnut" not in guests
    assert not Turn(chat.events()).of("summary")


def test_a_call_that_broke_off_counts_against_the_budget(llm, open_site):
    site = open_site(conversation_tokens=50, **llm.settings)
    llm.script(Step("On and on", finish="length"))
    chat = site.chat()

    for _ in range(2):
        chat.say("Hello")

    assert causes(site, chat) == ["failed", "budget"]


def test_a_call_that_never_connected_costs_nothing(llm, open_site):
    down = llm.settings | {"OPENAI_BASE_URL": f"http://127.0.0.1:{free_port()}/v1"}
    site = open_site(conversation_tokens=50, **down)
    chat = site.chat()

    for _ in range(2):
        chat.say("Hello")

    calls = Turn(site.as_staff(chat).events()).of("model_call")
    assert causes(site, chat) == ["failed", "failed"]
    assert {call["error"] for call in calls if call.get("error")} == {"The endpoint cannot be reached."}
