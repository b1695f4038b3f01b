import gc
import os
from contextlib import ExitStack

import pytest
from anyio.from_thread import start_blocking_portal
from argon2 import PasswordHasher, profiles
from hypothesis import settings as property_settings
from redis import Redis

from deskhand.app import open_desk, web_app
from deskhand.config.settings import Settings
from deskhand.store.local import local_server
from support import forks
from support.connections import nested_connections
from support.fake_llm import FakeLlm
from support.mail import running_mailbox
from support.processes import Commands, forking_python
from support.receiver import running_receiver
from support.shortcuts import shortcuts, skip_first_sweeps
from support.site import API_KEY, SECRET, Site, serving

property_settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
property_settings.load_profile("seeded")

# Walking the loaded libraries again and again would be a good part of the tests' time.
gc.freeze()
gc.set_threshold(100_000)

# A developer's own key or store must never be reached from a test.
for name in [name for name in os.environ if name.startswith(("DESKHAND_", "OPENAI_", "OTEL_", "REDIS_URL"))]:
    del os.environ[name]

# Started first, so that none of them is left running alone at the end.
_LONGEST = ("tests/evals/", "tests/browser/", "tests/release/", "tests/cli/", "tests/store/")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(folder) for folder in _LONGEST])


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes(specs):
    for spec in specs:
        spec.python = os.environ.get(forks.VARIABLE)


@pytest.fixture(scope="session", autouse=True)
def quick_sites(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    with shortcuts(own if worker_id == "master" else own.parent):
        yield


@pytest.fixture(autouse=True)
def cheap_passwords():
    """A hash names its own parameters, so checking one of these is as cheap. `undo()` gives full strength."""
    cheap = PasswordHasher.from_parameters(profiles.CHEAPEST).hash
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(PasswordHasher, "hash", staticmethod(cheap))
        yield patch


@pytest.fixture(autouse=True)
def one_connection_at_a_time():
    with nested_connections() as places:
        yield places
    assert not places, "A second store connection was awaited while one was held, which deadlocks under load"


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    with local_server(tmp_path_factory.mktemp("store")) as url:
        yield url


@pytest.fixture
def redis(redis_server):
    with Redis.from_url(redis_server, decode_responses=True) as client:
        client.flushall()
        yield client


@pytest.fixture
def portal():
    with start_blocking_portal(backend_options={"use_uvloop": True}) as portal:
        yield portal


@pytest.fixture
def open_site(redis, redis_server, portal):
    """Starts a site. Two in one test share the store, like two processes."""
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:

        def start(demo=False, live=False, **overrides):
            skip_first_sweeps(patch, not demo and not redis.dbsize())
            defaults = {
                "identity_secret": SECRET,
                "api_key": API_KEY,
                "burst_seconds": 0,
                "rate_limit": "off",
            }
            opening = open_desk(Settings(**defaults | overrides), redis_server, demo=demo, live=live)
            desk = stack.enter_context(portal.wrap_async_context_manager(opening))
            url = stack.enter_context(portal.wrap_async_context_manager(serving(web_app(desk))))
            site = Site(url, desk, portal.call)
            stack.callback(site.close)
            return site

        yield start


@pytest.fixture
def site(open_site):
    """The built-in model, and a shop that carries out changes by itself."""
    return open_site(live=True)


@pytest.fixture
def llm(portal):
    fake = FakeLlm()
    with portal.wrap_async_context_manager(serving(fake.app)) as url:
        fake.settings = {
            "OPENAI_BASE_URL": f"{url}/v1",
            "model": "fake-1",
            "inline_reasoning": False,
            "quick_triage": False,
            "second_opinion": False,
        }
        yield fake
    assert fake.refusals == []


@pytest.fixture
def llm_site(llm, open_site):
    return open_site(live=True, **llm.settings)


@pytest.fixture(scope="session")
def python():
    """Use it for `sys.executable` wherever the process would load much of Deskhand."""
    with forking_python() as path:
        yield path


@pytest.fixture
def commands(tmp_path, python):
    commands = Commands(tmp_path / "data", python)
    yield commands
    commands.stop_all()


@pytest.fixture
def mail():
    """A real SMTP server on loopback."""
    with running_mailbox() as mailbox:
        yield mailbox


@pytest.fixture
def receiver():
    """A webhook on loopback."""
    with running_receiver() as receiver:
        yield receiver
