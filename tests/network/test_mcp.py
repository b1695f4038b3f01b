import asyncio
import sys

import psutil
import pytest

from deskhand.network import mcp
from deskhand.network.mcp import McpServer, NoAnswer, ServerEntry, ToolFailed, connected
from support.fake_mcp import FakeMcp
from support.site import eventually, serving


@pytest.fixture
def fake(portal):
    fake = FakeMcp()
    with portal.wrap_async_context_manager(serving(fake.app)) as url:
        fake.url = f"{url}/mcp"
        yield fake


@pytest.fixture
def server(fake, tmp_path):
    return McpServer("a/b", ServerEntry(url=fake.url, tools=["hold"]), tmp_path / "a.md")


@pytest.fixture
def outcome_of(fake, server, portal):
    def call(answer, arguments=None):
        fake.answer = answer
        try:
            return portal.call(server.call, "hold", {"days": 2} if arguments is None else arguments)
        except (ToolFailed, NoAnswer) as error:
            return type(error), str(error)

    with portal.wrap_async_context_manager(connected({"a/b": server})):
        yield call


def text(words):
    return [{"type": "text", "text": words}]


def test_a_result_is_read_wherever_the_server_put_it(outcome_of):
    data, written = {"city": "杭州"}, '{"city": "杭州"}'
    cases = [
        ({"content": [], "structuredContent": data}, written),
        ({"structuredContent": data}, written),
        ({"content": text(" "), "structuredContent": data}, written),
        ({"content": text("Found."), "structuredContent": data}, f"Found.\n{written}"),
        ({"content": text(written), "structuredContent": data}, written),
        ({"content": text("Rain"), "structuredContent": {"result": "Rain"}}, "Rain"),
        ({"content": [{"type": "resource", "resource": {"uri": "file:///a", "text": "Rain"}}]}, "Rain"),
        ({"content": [{"type": "resource_link", "uri": "file:///a", "name": "Map"}]}, "Map: file:///a"),
        ({"content": [], "structuredContent": data, "isError": True}, (ToolFailed, written)),
    ]

    assert [outcome_of({"result": result}) for result, _ in cases] == [read for _, read in cases]


def test_only_an_error_that_shows_the_tool_did_not_run_is_a_refusal(outcome_of):
    unfit = "MCP error -32602: Output validation error: Invalid structured content for tool hold"
    cases = [
        ({"error": {"code": -32602, "message": "days is too many"}}, (ToolFailed, "days is too many")),
        ({"error": {"code": -32601, "message": "No such method"}}, (ToolFailed, "No such method")),
        ({"error": {"code": -32603, "message": "Internal error"}}, (NoAnswer, "")),
        ({"error": {"code": -32602, "message": unfit}}, (NoAnswer, "")),
        ({"result": {"content": text(unfit), "isError": True}}, (NoAnswer, "")),
        ({"result": {"content": 7}}, (NoAnswer, "")),
    ]

    assert [outcome_of(answer) for answer, _ in cases] == [outcome for _, outcome in cases]


def test_a_call_that_lacks_an_argument_is_refused_unsent(outcome_of, fake):
    assert outcome_of({}, {}) == (ToolFailed, "The tool needs days.")
    assert "tools/call" not in fake.received


def closes(portal, server, once):
    """Whether the task that keeps it ends, once `once` holds."""

    async def opened():
        return [server.open()]

    async def close(tasks):
        server.close()
        done, _ = await asyncio.wait(tasks, timeout=25)  # less than any of the library's own time-outs
        return bool(done)

    tasks = portal.call(opened)
    eventually(once)
    return portal.call(close, tasks)


@pytest.mark.parametrize("silent_on", ["DELETE", "initialize"])
def test_closing_does_not_wait_for_a_silent_server(fake, server, portal, monkeypatch, silent_on):
    monkeypatch.setattr(mcp, "CLOSE_SECONDS", 0.1)
    fake.silent_on = {silent_on}

    assert closes(portal, server, lambda: server.up or silent_on in fake.received)


def test_a_server_that_went_silent_is_reconnected_without_its_goodbye(fake, server, portal, monkeypatch):
    for name in ("CLOSE_SECONDS", "_CHECK_SECONDS", "_RECONNECT_SECONDS"):
        monkeypatch.setattr(mcp, name, 0.05)
    with portal.wrap_async_context_manager(connected({"a/b": server})):
        with monkeypatch.context() as patch:
            patch.setattr(mcp, "READ_SECONDS", 0.05)
            fake.silent_on = {"tools/list", "DELETE"}
            eventually(lambda: not server.up)
        fake.silent_on = {"DELETE"}

        assert eventually(lambda: server.up)


def test_closing_ends_a_process_that_is_already_being_closed(portal, tmp_path):
    # It hangs up at once, and then ignores the end of its input.
    program = (
        "import os, sys, time; os.close(1); sys.stdin.read();"
        "open('pid', 'w').write(str(os.getpid())); time.sleep(60)"
    )
    server = McpServer(
        "a/b", ServerEntry(command=[sys.executable, "-c", program], tools=["hold"]), tmp_path / "a.md"
    )
    pid = tmp_path / "pid"

    assert closes(portal, server, lambda: pid.exists() and pid.read_text())
    assert not psutil.pid_exists(int(pid.read_text()))
