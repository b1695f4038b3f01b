"""What is sent to an endpoint, and which of its answers count."""

import asyncio
import threading
from contextlib import suppress
from functools import partial
from types import SimpleNamespace

import pytest
from agents import Agent, RunConfig, Runner, function_tool

from deskhand.assistant.models.base import CutShort, EndpointFailed, NoLlm
from deskhand.assistant.models.endpoint import Endpoint
from deskhand.assistant.models.limiter import Limiter
from deskhand.assistant.models.llm import Llm, LlmModel, Waiting
from deskhand.config.settings import Settings, load_settings
from deskhand.errors import SetupError
from deskhand.staff.prompt_comparison import PromptComparison
from support.fake_llm import Step, call, hand_to, say

APIS = ["chat", "responses"]


@function_tool(strict_mode=False)
def look() -> str:
    """Looks."""
    return "seen"


@pytest.fixture
def endpoint_with(llm, portal):
    made = []

    def make(**changes):
        settings = Settings(**llm.settings | changes)
        made.append(Endpoint(settings, settings.endpoints[0]))
        return made[-1]

    yield make
    for endpoint in made:
        portal.call(endpoint.close)


@pytest.fixture
def run(portal):
    async def run(endpoint, listener=None):
        model = LlmModel(Llm((endpoint,), Limiter(1)), customer=listener and Waiting("c1", listener, None))
        config = RunConfig(model=model, tracing_disabled=True)
        result = Runner.run_streamed(Agent("a", instructions="Help.", tools=[look]), "Hi", run_config=config)
        async for _ in result.stream_events():
            pass
        return result.final_output

    return partial(portal.call, run)


def effort_in(request):
    return request.get("reasoning_effort") or request.get("reasoning", {}).get("effort")


def test_each_endpoint_gets_its_own_api_effort_and_fields_in_turns_and_in_work_for_staff(llm, open_site):
    site = open_site(
        **llm.settings,
        reasoning_effort="low",
        extra_body='{"thinking": {"type": "disabled"}}',
        second_base_url=llm.settings["OPENAI_BASE_URL"],
        second_model="fake-2",
        second_model_api="responses",
        second_reasoning_effort="high",
        second_extra_body='{"reasoning": {"summary": "auto"}}',
    )
    llm.script(Step(status=500), say("Hello."), say("你", finish="content_filter"), say("你好"))

    assert site.chat().say("Hi").text == "Hello."
    assert site.call(site.desk.translator.translate, "Hello", "zh") == "你好"

    assert [
        (
            request["model"],
            "input" in request,
            effort_in(request),
            request.get("thinking"),
            request.get("reasoning"),
        )
        for request in llm.requests
    ] == [
        ("fake-1", False, "low", {"type": "disabled"}, None),
        ("fake-2", True, "high", None, {"effort": "high", "summary": "auto"}),
    ] * 2


@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize(
    ("model", "effort"),
    [("gpt-5.6-luna", "none"), ("openai/gpt-5.6", "none"), ("gpt-4.1", None), ("Qwen/Qwen3", None)],
)
def test_an_unset_effort_is_the_one_that_suits_the_model(llm, endpoint_with, run, api, model, effort):
    llm.script(say("Hello."))

    assert run(endpoint_with(model=model, model_api=api)) == "Hello."
    assert effort_in(llm.requests[0]) == effort


def test_the_effort_follows_each_agents_own_model(llm, open_site, tmp_path):
    front = "description: d\nlabel: {en: a, zh: b}\nworking: {en: a, zh: b}\nmodel: gpt-5.6-terra"
    (tmp_path / "refund.md").write_text(f"---\n{front}\n---\nBe kind.")
    llm.script(hand_to("refund"), say("Hello."))

    open_site(agents=tmp_path, **llm.settings).chat().say("Refund")

    assert [effort_in(request) for request in llm.requests] == [None, "none"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DESKHAND_REASONING_EFFORT", "lots"),
        ("DESKHAND_SECOND_REASONING_EFFORT", "0"),
        ("DESKHAND_SECOND_MODEL_API", "completions"),
        ("DESKHAND_INLINE_REASONING", "sometimes"),
        ("DESKHAND_EXTRA_BODY", "{key: hunter2}"),
        ("DESKHAND_EXTRA_BODY", '["hunter2"]'),
        ("DESKHAND_EXTRA_BODY", '{"temperature": NaN}'),
        ("DESKHAND_EXTRA_BODY", '{"user": "\\ud800"}'),
        ("DESKHAND_SECOND_EXTRA_BODY", '{"stream": false}'),
    ],
)
def test_a_bad_value_is_refused_by_its_settings_name(monkeypatch, name, value):
    monkeypatch.setenv(name, value)

    with pytest.raises(SetupError, match=f"^{name}: ") as refusal:
        load_settings()

    assert "hunter2" not in str(refusal.value)


def test_a_comparison_runs_with_the_same_fields(monkeypatch):
    settings = Settings(extra_body={"top_k": 5}, reasoning_effort="low")
    for name, value in PromptComparison(None, None, settings, "redis://127.0.0.1:1")._environment().items():
        monkeypatch.setenv(name, value)

    assert (load_settings().extra_body, load_settings().reasoning_effort) == ({"top_k": 5}, "low")


def test_deepseek_gets_reasoning_back_even_when_it_sent_none(llm, open_site):
    llm.thinking = True
    chat = open_site(**llm.settings | {"model": "deepseek-v4-pro"}).chat()
    llm.script(hand_to("order"), Step("One moment.", [("list_orders", "{}")], reasoning="Look first"))
    llm.script(say("There is none."), say("Goodbye."))

    chat.say("My orders")

    assert [m["reasoning_content"] for m in llm.requests[-1]["messages"] if "tool_calls" in m] == [
        "",
        "Look first",
    ]
    assert chat.say("And now?").text == "Goodbye."


def test_so_does_a_model_of_another_name_that_sends_the_field_empty(llm, endpoint_with, run):
    llm.thinking = True
    llm.script(Step(calls=[("look", "{}")], reasoning=""), say("Seen."))

    assert run(endpoint_with()) == "Seen."


@pytest.mark.parametrize(
    ("api", "cut"),
    [
        *[
            ("chat", {"finish": reason})
            for reason in ("insufficient_system_resource", "aborted", "sensitive", "error")
        ],
        *[(api, {"finish": reason}) for api in APIS for reason in ("content_filter", "length", None)],
        ("responses", {"finish": "length", "always_completed": True}),
    ],
)
def test_neither_the_text_nor_the_calls_of_a_cut_reply_count(llm, endpoint_with, run, api, cut):
    endpoint = endpoint_with(model_api=api)
    llm.script(say("It has left. And th", **cut), Step(calls=[("look", "{}")], **cut))

    for _ in range(2):
        with pytest.raises(EndpointFailed, match="cut the reply short" if cut["finish"] else "broke off"):
            run(endpoint)


@pytest.mark.parametrize("finish", ["eos", "STOP", "end_turn"])
def test_other_words_for_a_whole_reply_are_understood(llm, endpoint_with, run, finish):
    llm.script(say("Hello.", finish=finish))

    assert run(endpoint_with()) == "Hello."


@pytest.mark.parametrize(
    ("reason", "goes_on"), [("content_filter", True), ("insufficient_system_resource", False)]
)
def test_one_customers_filtered_replies_do_not_rest_the_endpoint(endpoint_with, reason, goes_on):
    endpoint = endpoint_with()

    for _ in range(3):
        endpoint.note_failure(CutShort(reason))

    assert endpoint.breaker.allows() is goes_on


def test_work_for_staff_gets_the_answer_without_its_reasoning(llm, llm_site):
    llm.script(say("Order 7 is meant.</think>你好"))

    assert llm_site.call(llm_site.desk.translator.translate, "Hello", "zh") == "你好"


def test_an_empty_answer_is_no_answer_for_staff(llm, llm_site):
    llm.script(say("It is all reasoning.</think>"))

    with pytest.raises(NoLlm, match="empty"):
        llm_site.call(llm_site.desk.assistant.llm.ask, Agent("a", instructions="Help."), "Hi")


@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize("endless", ["", ".", None], ids=["empty pieces", "trickle", "stall"])
def test_the_time_out_holds_while_the_reply_streams(llm, endpoint_with, run, api, endless):
    async def like_redis(_):
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(0.02)

    pause = threading.Event()
    llm.script(say("So." if endless is not None else "So.|", endless=endless, pause=pause))

    try:
        with pytest.raises(EndpointFailed, match="took too long"):
            run(endpoint_with(model_api=api, model_timeout=0.2), SimpleNamespace(feed=like_redis))
    finally:
        pause.set()


def test_endless_arguments_are_refused(llm, endpoint_with, run):
    llm.script(call("look", text="a" * 40_000))

    with pytest.raises(EndpointFailed, match="would not end"):
        run(endpoint_with())


def test_failed_work_for_staff_does_not_rest_the_endpoint_for_customers(llm, llm_site):
    llm.script(*[Step(status=500)] * 3, say("Hello."))

    for _ in range(3):
        with pytest.raises(NoLlm, match="HTTP 500"):
            llm_site.call(llm_site.desk.assistant.llm.ask, Agent("a", instructions="Help."), "Hi")

    assert llm_site.chat().say("Hi").text == "Hello."


def test_work_for_staff_adds_up_its_calls_and_spends_the_same_budget(llm, open_site):
    site = open_site(daily_tokens=10, prices={"fake-1": (1000, 1000)}, **llm.settings)
    ask = partial(site.desk.assistant.llm.ask, Agent("a", instructions="Help.", tools=[look]), "Hi", None, 2)
    llm.script(call("look"), say("Seen."))

    answer = site.call(ask)

    assert (answer.text, answer.cost) == ("Seen.", pytest.approx(answer.tokens / 1000))
    with pytest.raises(NoLlm, match="budget"):
        site.call(ask)
