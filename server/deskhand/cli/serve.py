"""The commands that keep running: `demo`, `serve` and `worker`."""

import asyncio
import gc
import ipaddress
import logging
import secrets
import signal
import socket
import sys
from contextlib import suppress
from typing import Any

import click
import uvicorn
import uvloop

from deskhand.cli.store import store_url, with_store_at
from deskhand.config import logs
from deskhand.config.settings import Settings, load_settings
from deskhand.config.strength import HOW_TO_MAKE_ONE, short_variables
from deskhand.errors import SetupError

logger = logging.getLogger(__name__)

_DEMO_STAFF = "Demo"

_host_option = click.option("--host", default="127.0.0.1", show_default=True)
_port_option = click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)


@click.command()
@_host_option
@_port_option
@click.option("--reset", is_flag=True, help="Forget the demo's conversations and refunds first.")
def demo(host: str, port: int, reset: bool) -> None:
    """Run a sample shop, in a store of its own, on this machine only."""
    settings = load_settings()
    family, address = _resolve(host, port)
    if not ipaddress.ip_address(address[0]).is_loopback:
        raise SetupError(
            "Anyone can sign in to the demo, so it listens on loopback only. Use `serve` for a shop."
        )
    settings = settings.model_copy(update={"data": settings.data / "demo", "redis_url": None})
    with store_url(settings) as url, suppress(KeyboardInterrupt):
        if reset:
            with_store_at(url, lambda store: store.flushdb())
        uvloop.run(_serve(settings, url, family, address, demo=True))


@click.command()
@_host_option
@_port_option
def serve(host: str, port: int) -> None:
    """Run the pages, the API and a worker."""
    settings = load_settings()
    logs.set_up(as_json=settings.log_format == "json", with_turns=True)
    _warn_of_short_secrets(settings)
    with store_url(settings) as url:
        serve_on(settings, url, host, port)


@click.command()
def worker() -> None:
    """Run one more worker."""
    settings = load_settings()
    logs.set_up(as_json=settings.log_format == "json", with_turns=True)
    _warn_of_short_secrets(settings)
    with store_url(settings) as url:
        work_on(settings, url)


def serve_on(settings: Settings, url: str, host: str, port: int) -> None:
    with suppress(KeyboardInterrupt):
        uvloop.run(_serve(settings, url, *_resolve(host, port), demo=False))


def work_on(settings: Settings, url: str) -> None:
    uvloop.run(_work(settings, url))


def _warn_of_short_secrets(settings: Settings) -> None:
    for name in short_variables(settings):
        logger.warning("%s is short enough to guess. %s", name, HOW_TO_MAKE_ONE)


def _resolve(host: str, port: int) -> tuple[socket.AddressFamily, Any]:
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    except OSError as error:
        raise SetupError(f"--host {host}: {error.strerror}") from None
    return family, address


def _tune_the_interpreter() -> None:
    # While a thread computes, the event loop waits this long after every read and write. The default is 5 ms.
    sys.setswitchinterval(0.0005)
    # Or the collector walks every loaded library again and again, and all streams wait while it does.
    gc.freeze()
    gc.set_threshold(20_000)  # at the default, most of what it walks belongs to turns that are still running


async def _serve(
    settings: Settings, url: str, family: socket.AddressFamily, address: Any, *, demo: bool
) -> None:
    from deskhand.app import open_desk, web_app
    from deskhand.web.staff.first_account import first_account_key

    async with open_desk(settings, url, demo=demo) as parts:
        try:
            listener = socket.create_server(address, family=family, backlog=2048)
        except OSError as error:
            raise SetupError(f"Cannot listen on port {address[1]}: {error.strerror}. Try --port.") from None
        host, port = listener.getsockname()[:2]
        site = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        staff_url = f"{site}/staff"
        if demo:
            account = await parts.accounts.get(_DEMO_STAFF) or await parts.accounts.add(
                _DEMO_STAFF, secrets.token_hex()
            )
            staff_url += f"/sign-in?link={await parts.accounts.sign_in(account)}&to=/staff/dashboard"
        llm = parts.llm
        model = llm.endpoints[0].default_model if llm else "built-in (set OPENAI_API_KEY to use an LLM)"
        click.echo(f"Chat:  {site}\nStaff: {staff_url}\nModel: {model}")
        if not await parts.accounts.all():
            page = f"{settings.public_url or site}/staff/first-account"
            click.echo(
                f"No staff yet. Create the first account at {page}?key={await first_account_key(parts.store)}"
            )
            click.echo("Or run `deskhand staff add NAME`, then sign in to set up the shop.")
        # No access log: a conversation's URL is its secret.
        config = uvicorn.Config(
            web_app(parts),
            log_config=None,
            access_log=False,
            log_level="warning",
            timeout_graceful_shutdown=3,
        )
        _tune_the_interpreter()
        await uvicorn.Server(config).serve([listener])


async def _work(settings: Settings, url: str) -> None:
    from deskhand.app import open_desk, working

    stop = asyncio.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(signal_number, stop.set)
    async with open_desk(settings, url) as parts, working(parts):
        _tune_the_interpreter()
        click.echo("Taking turns.")
        await stop.wait()
