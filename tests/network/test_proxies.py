import os

import pytest

from deskhand.cli.doctor.model import check_model
from deskhand.config.settings import Settings, load_settings
from deskhand.errors import SetupError
from deskhand.insights.spans import Spans
from deskhand.knowledge.embeddings import Embeddings
from deskhand.network.clients import web_client
from deskhand.network.mcp import McpServer, ServerEntry, connected
from deskhand.network.proxies import proxy_for
from deskhand.notifications.sms import send_sms
from deskhand.shop.interface import AnswerLost, ShopDown
from deskhand.shop.live.http_calls import send
from support.fake_llm import call, say
from support.fake_mcp import FakeMcp
from support.receiver import Answer
from support.site import serving
from support.socks import running_socks


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def socks(portal, monkeypatch):
    """As a desktop proxy program sets it. The tests' own requests, to 127.0.0.1, go direct."""
    with portal.wrap_async_context_manager(running_socks()) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"socks://ada:p%40ss@127.0.0.1:{proxy.port}/")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1,::1")
        load_settings()
        yield proxy


def named(url):
    return url.replace("127.0.0.1", "localhost")


def doctors_finding(portal, settings):
    async def collect():
        return [finding async for finding in check_model(Settings(**settings), {None})]

    [finding] = portal.call(collect)
    return finding


def test_a_turn_goes_through_the_proxy(socks, llm, open_site):
    llm.script(say("Hello."))
    site = open_site(**llm.settings | {"OPENAI_BASE_URL": named(llm.settings["OPENAI_BASE_URL"])})

    assert site.chat().say("Hi").text == "Hello."
    assert ([host for host, _ in socks.asked], socks.logins) == (["localhost"], [(b"ada", b"p@ss")])


def test_so_do_shops_webhooks_embeddings_and_traces(socks, receiver, portal):
    url = named(receiver.url)
    receiver.usually = Answer(
        {"data": [{"index": 0, "embedding": [1]}]}, headers={"Content-Type": "application/json"}
    )
    settings = Settings(sms_webhook=f"{url}/sms", sms_secret="s", embedding_model="e", embedding_url=url)

    async def reach():
        async with web_client() as http:
            await send(http, "POST", f"{url}/shop", json={})
        await send_sms(settings, "+8613800000001", "Your code is 1", "1")
        embeddings, spans = Embeddings(None, settings), Spans(None, f"{url}/traces")
        await embeddings.of_query("kettle")
        await embeddings.close()
        spans._tracer.start_span("turn").end()
        await spans.close()

    portal.call(reach)

    assert [request.path for request in receiver.received] == ["/shop", "/sms", "/embeddings", "/traces"]
    assert socks.asked == [("localhost", receiver.server_port)] * 4


def test_so_does_an_mcp_server(socks, portal, tmp_path):
    with portal.wrap_async_context_manager(serving(FakeMcp().app)) as url:
        server = McpServer("a/b", ServerEntry(url=f"{named(url)}/mcp", tools=["hold"]), tmp_path / "a.md")
        with portal.wrap_async_context_manager(connected({"a/b": server})):
            assert server.up
            assert socks.asked


def test_an_exempt_endpoint_is_reached_directly(socks, llm, portal, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "localhost,127.0.0.0/8,::1/128")
    llm.script(call("look_up_order", order_id="1001"))

    assert (doctors_finding(portal, llm.settings).level, socks.asked) == ("ok", [])


def test_a_proxy_that_fails_is_named_by_doctor_and_loses_no_answer(socks, llm, receiver, portal):
    socks.hangs_up = True

    async def pay():
        async with web_client() as http:
            await send(http, "POST", named(receiver.url), writes=True)

    with pytest.raises(ShopDown) as failure:
        portal.call(pay)

    assert not isinstance(failure.value, AnswerLost)
    through = llm.settings | {"OPENAI_BASE_URL": named(llm.settings["OPENAI_BASE_URL"])}
    assert "NO_PROXY" in doctors_finding(portal, through).fix


@pytest.mark.parametrize(
    ("exempt", "url", "is_direct"),
    [
        ("*", "https://shop.example", True),
        ("Shop.example", "https://api.shop.example", True),
        ("a.example, .shop.example", "https://shop.example", True),
        ("*.shop.example", "https://api.shop.example", True),
        ("shop.example", "https://myshop.example", False),
        ("shop.example:443", "https://shop.example", True),
        ("shop.example:8443", "https://shop.example", False),
        ("10.0.0.0/8", "http://10.1.2.3:8000", True),
        ("10.0.0.0/8,fc00::/7,<local>", "http://192.0.2.1", False),
        ("[::1]:8000", "http://[::1]:8000", True),
        ("::1", "http://[::1]:8000", True),
    ],
)
def test_no_proxy_takes_domains_ports_addresses_and_ranges(monkeypatch, exempt, url, is_direct):
    monkeypatch.setenv("all_proxy", "socks5://127.0.0.1:1")
    monkeypatch.setenv("no_proxy", exempt)

    assert proxy_for(url) == (None if is_direct else "socks5://127.0.0.1:1")


def test_a_schemes_own_proxy_comes_first(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks5://127.0.0.1:1")
    monkeypatch.setenv("HTTPS_PROXY", "127.0.0.1:2")

    assert proxy_for("https://shop.example") == "http://127.0.0.1:2"


@pytest.mark.parametrize(
    "value", ["socks4://127.0.0.1:1", "socks5://ada:hunter2/x@127.0.0.1:1", "http://", "http://["]
)
def test_a_proxy_that_cannot_be_used_is_refused_by_name(monkeypatch, value):
    monkeypatch.setenv("ALL_PROXY", value)

    with pytest.raises(SetupError, match=r"^ALL_PROXY: write") as refusal:
        load_settings()

    assert "hunter2" not in str(refusal.value)
