import socket
import threading
from contextlib import ExitStack

import httpx
import pytest
import uvicorn

from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.shop.imported_shop import ImportedShop
from deskhand.shop.shops import Shops
from deskhand.store.connection import connect
from deskhand.store.jobs import open_jobs
from support.fake_carriers import FakeCarriers
from support.fake_shopify import FakeShopify
from support.fake_woocommerce import FakeWooCommerce
from support.live import running_backend


@pytest.fixture(scope="session")
def loopback():
    """One server for every fake, since stopping one takes longer than a test does."""
    apps = {}

    async def by_first_step(scope, receive, send):
        name, _, rest = scope["path"][1:].partition("/")
        await apps[name](scope | {"path": f"/{rest}"}, receive, send)

    def serve(app):
        apps[name := f"fake-{len(apps)}"] = app
        return f"http://127.0.0.1:{listener.getsockname()[1]}/{name}"

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(by_first_step, log_level="critical", lifespan="off", timeout_graceful_shutdown=0)
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    yield serve
    server.should_exit = True
    thread.join()


def _served(fake, loopback):
    fake.url = loopback(fake.app)
    yield fake
    assert fake.faults == []


@pytest.fixture
def shopify(loopback):
    yield from _served(FakeShopify(), loopback)


@pytest.fixture
def woocommerce(loopback):
    yield from _served(FakeWooCommerce(), loopback)


@pytest.fixture
def carriers(loopback):
    yield from _served(FakeCarriers(), loopback)


@pytest.fixture(scope="session")
def backend_process(tmp_path_factory):
    with running_backend(tmp_path_factory.mktemp("backend")) as backend:
        yield backend


@pytest.fixture
def backend(backend_process):
    for table in ("orders", "products", "credits"):
        backend_process.run(f"DELETE FROM {table}")
    return backend_process


class Wire:
    """Between Deskhand and a shop. It can lose the answer to a call that the shop has carried out."""

    def __init__(self):
        self.loses = lambda request: False
        self.writes = 0
        self.rewrites = {}  # bytes in an answer, and what Deskhand gets in their place

    async def on_response(self, response):
        request = response.request
        self.writes += is_write(request)
        for old, new in self.rewrites.items():
            response._content = (await response.aread()).replace(old, new)
        if self.loses(request):
            self.loses = lambda request: False
            raise httpx.ReadError("cut")

    def lose_next_write(self):
        self.loses = is_write


def is_write(request):
    if "wp-json" in request.url.path:
        return request.method != "GET"
    return b"mutation " in request.content or b"apply_change" in request.content


@pytest.fixture
def wire():
    return Wire()


class Waiting:
    """An object whose coroutines can be called from a test."""

    def __init__(self, target, portal):
        self.target, self.portal = target, portal

    def __getattr__(self, name):
        found = getattr(self.target, name)
        return (lambda *arguments: self.portal.call(found, *arguments)) if callable(found) else found


@pytest.fixture
def open_shops(redis, redis_server, portal, wire):
    """Two in one test share the store, like two processes."""
    with ExitStack() as stack:

        def start(live=False, **given):
            client = httpx.AsyncClient(verify=False, event_hooks={"response": [wire.on_response]})
            http = stack.enter_context(portal.wrap_async_context_manager(client))
            store = stack.enter_context(portal.wrap_async_context_manager(connect(redis_server)))
            settings = Settings(**given)
            jobs = stack.enter_context(portal.wrap_async_context_manager(open_jobs(redis_server)))
            config = Config(store, settings)
            shops = Shops(ImportedShop(store, config, live), config, http, jobs)
            jobs.lookups(shops.ask_carrier)
            if settings.kuaidi100_key or settings.track17_key:
                stack.enter_context(portal.wrap_async_context_manager(jobs.running()))
            waiting = Waiting(shops, portal)
            waiting.shop = Waiting(waiting.current(), portal)
            waiting.stock = lambda *orders: portal.call(shops.imported.save, orders)
            return waiting

        yield start
