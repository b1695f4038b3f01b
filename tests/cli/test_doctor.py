import asyncio
import json
import sys

import pytest

from deskhand.cli.doctor.mail import check_mail
from deskhand.cli.doctor.model import check_model
from deskhand.cli.doctor.secrets import check_secrets
from deskhand.cli.doctor.store import check_store
from deskhand.config.settings import Settings
from support.fake_llm import Step, call, say
from support.mail import free_port


@pytest.fixture
def findings(portal):
    async def collect(check):
        return [finding async for finding in check]

    return lambda check: portal.call(collect, check)


@pytest.mark.parametrize(
    ("step", "level", "fix"),
    [
        (call("look_up_order", order_id="1001"), "ok", ""),
        (say("It has shipped."), "fault", "tool calling"),
        (Step(status=401), "fault", "OPENAI_API_KEY"),
        (Step(status=404), "fault", "DESKHAND_MODEL"),
    ],
)
def test_the_model_must_call_a_tool(llm, findings, step, level, fix):
    llm.script(step)

    [finding] = findings(check_model(Settings(**llm.settings), {None}))

    assert (finding.level, fix in finding.fix) == (level, True)


@pytest.mark.parametrize(
    ("step", "level", "fix"),
    [
        (call("look_up_order", order_id="1001"), "ok", ""),
        (Step(status=401), "fault", "DESKHAND_SECOND_API_KEY"),
        (Step(status=404), "fault", "DESKHAND_SECOND_MODEL_API"),
        (
            Step("Easy.</think>", [("look_up_order", '{"order_id": "1"}')]),
            "note",
            "DESKHAND_SECOND_INLINE_REASONING",
        ),
    ],
)
def test_the_second_endpoint_is_tried_with_its_own_settings(llm, findings, step, level, fix):
    second = {"second_base_url": llm.settings["OPENAI_BASE_URL"], "second_model": "fake-2"}
    settings = Settings(
        **llm.settings, **second, second_model_api="responses", second_extra_body={"top_k": 5}
    )
    llm.script(*[call("look_up_order", order_id="1001")] * 2, step)

    *of_first, finding = findings(check_model(settings, {None, "fake-big"}))

    assert ([each.level for each in of_first], finding.level, fix in finding.fix) == (
        ["ok", "ok"],
        level,
        True,
    )
    assert (llm.requests[2]["model"], llm.requests[2]["top_k"], "input" in llm.requests[2]) == (
        "fake-2",
        5,
        True,
    )


def test_an_effort_that_the_model_refuses_is_named(llm, findings):
    settings = Settings(**llm.settings | {"model": "gpt-5.6"}, reasoning_effort="high")

    [finding] = findings(check_model(settings, {None}))

    assert "DESKHAND_REASONING_EFFORT" in finding.fix
    llm.refusals.pop()


def test_an_endpoint_that_is_down_is_not_called_slow(llm, findings):
    down = llm.settings | {"OPENAI_BASE_URL": f"http://127.0.0.1:{free_port()}/v1"}

    [finding] = findings(check_model(Settings(**down), {None}))

    assert "that the server runs" in finding.fix


def test_an_endpoint_that_hangs_up_is_not_called_slow(llm, findings, portal):
    hanging_up = portal.call(asyncio.start_server, lambda _, writer: writer.close(), "127.0.0.1", 0)
    with portal.wrap_async_context_manager(hanging_up):
        url = f"http://127.0.0.1:{hanging_up.sockets[0].getsockname()[1]}/v1"

        [finding] = findings(check_model(Settings(**llm.settings | {"OPENAI_BASE_URL": url}), {None}))

    assert "that the server runs" in finding.fix


def test_mail_is_tried_without_sending_any(mail, findings):
    dead = mail.settings | {"smtp_url": f"smtp://127.0.0.1:{free_port()}"}
    # That server offers no TLS, so the password must not be sent to it.
    in_the_clear = mail.settings | {"smtp_url": mail.settings["smtp_url"].replace("//", "//user:password@")}

    levels = [
        findings(check_mail(Settings(**given)))[0].level for given in (mail.settings, dead, in_the_clear)
    ]

    assert (levels, mail.received) == (["ok", "fault", "fault"], [])


def test_weak_secrets_are_faults_and_are_never_shown(findings):
    found = findings(check_secrets(Settings(identity_secret="hunter2", api_key="hunter2")))

    assert [finding.level for finding in found] == ["fault"] * 3
    assert "hunter2" not in repr(found)


def test_a_store_that_drops_keys_is_a_fault(site, redis, findings):
    redis.config_set("maxmemory-policy", "allkeys-lru")
    try:
        faults = [
            finding.fix for finding in findings(check_store(site.desk.store)) if finding.level == "fault"
        ]
    finally:
        redis.config_set("maxmemory-policy", "noeviction")

    assert faults == ["Set `maxmemory-policy noeviction`."]


def test_the_command_reports_a_dead_store_and_goes_on(commands):
    commands.python = sys.executable  # a true launch, which must end by itself
    result = commands.run("doctor", "--json", REDIS_URL=f"redis://127.0.0.1:{free_port()}")

    assert set(json.loads(result.stdout)["findings"][0]) == {"subject", "level", "text", "mend"}
    levels = {finding["subject"]: finding["level"] for finding in json.loads(result.stdout)["findings"]}
    assert (result.returncode, levels["Redis"], levels["Model"]) == (1, "fault", "note")
