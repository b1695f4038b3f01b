"""Opening a desk in this process, first with its workers stopped and then with them running."""

from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path

# Not from `deskhand` itself: under making/ these files run on the release, whose modules had other names.
from conftest import Settings, local_server, open_desk, web_app  # noqa: F401
from support.site import API_KEY, SECRET, Site, serving

RELEASE = Path(__file__).with_name("0.1.0")


class Desk(Site):
    """Staff sign in to the accounts that its store holds already."""

    add_account = Site.account

    def account(self, name, **options):
        return name

    @cached_property
    def admin(self):
        return self.signed_in("Ada")

    @cached_property
    def member(self):
        return self.signed_in("Bo")


@contextmanager
def opened(portal, store_url, **overrides):
    """It answers requests, but takes no turn and runs no job, so nothing expires or moves by itself."""
    defaults = {"identity_secret": SECRET, "api_key": API_KEY, "burst_seconds": 0, "rate_limit": "off"}
    with portal.wrap_async_context_manager(open_desk(Settings(**defaults | overrides), store_url)) as desk:
        app = web_app(desk)

        async def without_workers(scope, receive, send):
            if scope["type"] != "lifespan":
                await app(scope, receive, send)

        with portal.wrap_async_context_manager(serving(without_workers)) as url, ExitStack() as stack:
            site = Desk(url, desk, portal.call)
            site.app = app
            stack.callback(site.close)
            yield site


def working(portal, site):
    """Runs the workers of an opened desk while the block lasts."""
    return portal.wrap_async_context_manager(serving(site.app))


def offer(staff, chat, order_id, kind="refund", **fields):
    """Staff start a proposal. No model takes part, so this stays the same when the models' ways change."""
    return staff.submit(f"/staff/c/{chat.id}/proposals", order_id=order_id, kind=kind, **fields)


def offered(staff, chat, order_id, kind="refund", **fields):
    offer(staff, chat, order_id, kind, **fields).raise_for_status()
    return [event for event in chat.events() if event["type"] == "proposal"][-1]
