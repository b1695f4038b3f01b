import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from deskhand.errors import SetupError
from support.data import a_shipped_order
from support.fake_llm import call, hand_to, say
from support.site import eventually

EXAMPLE = Path(__file__).parents[3] / "examples" / "weather"
COMMAND = "command: [python, server.py]"


@pytest.fixture
def weather_site(llm, open_site, tmp_path, python):
    def start(*changes):
        text = (EXAMPLE / "weather.md").read_text()
        for old, new in changes:
            text = text.replace(old, new)
        command = f"command: [{python}, {EXAMPLE}/server.py]\n    env: {{HOLDS: {tmp_path}/holds}}"
        (tmp_path / "weather.md").write_text(text.replace(COMMAND, command))
        site = open_site(live=True, agents=tmp_path, **llm.settings)
        site.stock(a_shipped_order(), a_shipped_order("2002", customer="c2"))
        return site

    return start


def offered(request):
    return {tool["function"]["name"]: tool["function"]["parameters"] for tool in request["tools"]}


def test_the_weather_specialist_reads_at_once_and_writes_through_a_proposal(llm, weather_site, tmp_path):
    site = weather_site()
    chat = site.chat()
    llm.script(
        hand_to("weather"), call("weather_warnings", city="Hangzhou"), say("It may be up to 2 days late.")
    )
    assert chat.say("Will the storm delay my parcel?").text == "It may be up to 2 days late."
    assert "customer_id" not in offered(llm.requests[-1])["hold_parcel"]["properties"]

    llm.script(
        call("hold_parcel", order_id="2002", days=2), call("hold_parcel", order_id="1002", days="many")
    )
    llm.script(call("hold_parcel", order_id="#1002", days=2, customer_id="c2"), say("Here you are."))
    proposal = chat.confirmed("Please hold it")

    assert "order_not_found" in llm.seen
    assert "bad_arguments" in llm.seen
    assert (proposal["kind"], proposal["status"]) == ("tool", "review")
    assert not (tmp_path / "holds").exists()
    assert "Hold the parcel at the depot" in site.signed_in().get(f"/staff/c/{chat.id}").text
    for _ in range(2):
        site.staff.post(f"/proposals/{proposal['proposal_id']}/approve")
    assert chat.settled(proposal) == "done"
    assert json.loads((tmp_path / "holds").read_text()) == {
        "customer_id": "c1",
        "order_id": "1002",
        "days": 2,
    }


def test_a_dead_server_costs_only_its_own_tools_and_is_reconnected(llm, weather_site):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = weather_site((COMMAND, f"url: http://127.0.0.1:{port}/mcp"))
    [server], chat = site.desk.assistant.agents["weather"].servers, site.chat()
    llm.script(hand_to("weather"), call("track_parcel"), say("It is on its way."))
    assert chat.say("Will the storm delay my parcel?").text == "It is on its way."
    assert "weather_warnings" not in offered(llm.requests[-1])

    for _ in range(2):
        process = subprocess.Popen(
            [sys.executable, EXAMPLE / "server.py", str(port)], stdout=subprocess.DEVNULL
        )
        try:
            eventually(lambda: server.up, 30)
            llm.script(call("weather_warnings", city="Oslo"), say("No warnings."))
            assert chat.say("And now?").of("tool_call")[0]["ok"]
        finally:
            process.kill()
            process.wait()
        llm.script(call("weather_warnings", city="Oslo"), say("I can't tell."))
        assert chat.say("And now?").outcome == "answered"
        eventually(lambda: not server.up)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("hold_parcel]", "hold_parcle]", r"weather.md: mcp.forecasts.tools: the server has no hold_parcle"),
        ("hold_parcel]", "track_parcel]", r"weather.md: mcp: another tool is already called track_parcel"),
        (
            "read_only: [weather_warnings]",
            "read_only: [rain]",
            r"weather.md: mcp.forecasts: .*rain is not among",
        ),
        (COMMAND, 'command: ["${NOT_SET}"]', r"weather.md: mcp.forecasts.command.0: .*NOT_SET"),
    ],
)
def test_a_mistake_is_reported_at_the_start_with_its_file_and_field(weather_site, old, new, complaint):
    with pytest.raises(SetupError, match=complaint):
        weather_site((old, new))


def test_a_correction_replaces_a_card_and_two_conversations_make_one_call(llm, weather_site, tmp_path):
    site = weather_site(("read_only:", "automatic: [hold_parcel]\n    read_only:"))
    here, there = site.chat(), site.chat()
    llm.script(
        hand_to("weather"),
        call("hold_parcel", order_id="1002", days=2),
        say("Here."),
        call("hold_parcel", order_id="1002", days=3),
        say("Here."),
    )
    llm.script(hand_to("weather"), call("hold_parcel", order_id="1002", days=3), say("Here."))
    offers = [(chat, chat.say("Please hold my parcel").proposal) for chat in (here, here, there)]

    for chat, proposal in offers:
        chat.answer(proposal)

    assert [chat.settled(proposal) for chat, proposal in offers] == ["expired", "done", "expired"]
    assert json.loads((tmp_path / "holds").read_text())["days"] == 3
