import json
import re
import threading

import pytest

from deskhand.assistant.agent_files import ChatAgents
from deskhand.assistant.agents import build_agents
from deskhand.config import folders
from deskhand.config.settings import load_settings
from deskhand.errors import SetupError
from support.fake_llm import Step, say
from support.processes import kill
from support.site import PASSWORD, Turn, eventually

ORDER = {"id": "1001", "status": "paid", "total": "10.50", "customer": {"id": "c1"}}


def write_lines(path, *records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def test_commands_share_one_store_that_outlasts_them(commands, tmp_path):
    items = [{"name": "Mug", "quantity": 3, "price": "1"}]
    good = write_lines(
        tmp_path / "a.jsonl", ORDER, ORDER | {"id": "1002", "status": "cancelled", "items": items}
    )
    other = write_lines(tmp_path / "b.jsonl", ORDER | {"id": "1003"})
    bad = write_lines(tmp_path / "c.jsonl", {"id": "1004"})

    summary = json.loads(commands.run("import", good, "--json").stdout)
    assert "Would import 1 orders (1 paid)" in commands.run("import", other, "--dry-run").stdout
    refused = commands.run("import", other, bad)
    _, site = commands.start("serve")
    commands.run("staff", "add", "Ada", input=f"{PASSWORD}\n{PASSWORD}\n")

    assert (summary["orders"], summary["line_items"], summary["total"]) == (2, 1, "21.00")
    assert (refused.returncode, "c.jsonl, line 1" in refused.stderr) == (1, True)
    assert [site.staff.get(f"/orders/{id_}").status_code for id_ in ("1001", "1003")] == [200, 404]
    assert site.client().post("/staff/sign-in", data={"name": "Ada", "password": PASSWORD}).status_code == 303


def test_the_demo_has_a_shop_a_staff_link_and_a_store_of_its_own(commands, redis, redis_server):
    process, site = commands.start("demo", REDIS_URL=redis_server)

    statuses = {site.order(f"ORD-2024-00{number}")["status"] for number in range(1, 9)}
    desk = site.client(follow_redirects=True).get(re.search(r"Staff: (\S+)", process.banner)[1])

    assert statuses == {"unpaid", "paid", "shipped", "delivered", "cancelled"}
    assert desk.url.path == "/staff/dashboard"
    assert redis.dbsize() == 0
    assert "loopback" in commands.run("demo", "--host", "0.0.0.0").stderr


def test_a_reply_survives_a_restart_and_a_crash(commands, llm):
    variables = {"OPENAI_BASE_URL": llm.settings["OPENAI_BASE_URL"], "DESKHAND_MODEL": "fake-1"}
    pauses = threading.Event(), threading.Event()
    llm.script(*(Step("First. Th|en more.", pause=pause) for pause in pauses), say("Whole again."))
    process, site = commands.start("serve", **variables)
    chat = site.chat()

    chat.post("Hello")
    eventually(lambda: Turn(chat.events()).text)
    process.terminate()
    threading.Timer(1, pauses[0].set).start()
    process.wait()
    process, site = commands.start("serve", **variables)
    chat = site.chat(id=chat.id)
    assert (chat.turn_after("0").text, len(llm.requests)) == ("First. Then more.", 1)

    second = chat.post("Again").json()["id"]
    eventually(lambda: Turn(chat.events(second)).text)
    kill(process)
    pauses[1].set()
    _, site = commands.start("serve", **variables)
    assert site.chat(id=chat.id).turn_after(second).text == "Whole again."


def test_routing_is_scored_through_the_real_turn(commands, tmp_path):
    cases = [
        {"text": "Where is my parcel?", "lang": "en", "route": "logistics"},
        {"text": "Where is my parcel?", "lang": "en", "route": "refund"},
        {"text": "我要退款", "lang": "zh", "route": "order", "also_ok": ["refund"]},
        {"text": "魑魅魍魉", "lang": "zh", "route": "support"},
    ]

    report = json.loads(
        commands.run("eval", "routing", write_lines(tmp_path / "a.jsonl", *cases), "--json").stdout
    )

    scores = [(score["accuracy"], score["accuracy_with_choices"]) for score in report["languages"].values()]
    assert scores == [(0.5, 0.5), (0.5, 1)]
    assert report["confusions"] == [
        {"language": "en", "expected": "refund", "got": "logistics", "count": 1},
        {"language": "zh", "expected": "support", "got": "asked", "count": 1},
    ]


def test_a_store_from_a_newer_release_is_refused(commands, redis, redis_server):
    redis.set("deskhand:format", 99)

    assert (
        "format 99"
        in commands.run("staff", "add", "Ada", "--password", PASSWORD, REDIS_URL=redis_server).stderr
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DESKHAND_CURRENCY", "dollars"),
        ("DESKHAND_TIMEZONE", "Mars/Base"),
        ("DESKHAND_REFUND_LIMIT", "-1"),
        ("DESKHAND_RATE_LIMIT", "maybe"),
        ("DESKHAND_AGENTS", "/no/such/folder"),
        ("REDIS_URL", "localhost:6379"),
        ("OPENAI_BASE_URL", "http://127.0.0.1:1/v1"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)

    with pytest.raises(SetupError, match=name):
        load_settings()


@pytest.mark.parametrize(
    ("line", "cause"),
    [("tools: [pay_out]", "tools"), ("handoffs: [nobody]", "handoffs"), ("colour: red", "colour")],
)
def test_a_mistake_in_an_agents_file_names_the_file_and_field(tmp_path, line, cause):
    front = f"description: d\nlabel: {{en: a, zh: b}}\nworking: {{en: a, zh: b}}\n{line}"
    (tmp_path / "gifts.md").write_text(f"---\n{front}\n---\nPrompt")

    with pytest.raises(SetupError, match=f"gifts.md: {cause}"):
        build_agents(ChatAgents.load([folders.AGENTS, tmp_path]), {})


def test_the_agents_folder_cannot_hide_the_sdk():
    assert list(folders.AGENTS.rglob("*.py")) == []
