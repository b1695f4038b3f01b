"""The Notifications page: destinations and deliveries. Its routes and fields keep their released names."""

import secrets
from typing import Annotated, Any

from fastapi import Form, Response

from deskhand.config.strength import new_secret, refuse_short
from deskhand.languages import Language, translate
from deskhand.notifications.destinations import KINDS, TOPICS, WITHOUT_SECRET, Kind, Topic
from deskhand.notifications.notice import Notice
from deskhand.notifications.outbox import Outbox
from deskhand.web.parts import Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Staff, Text, admin_router

router = admin_router()

_PAGE = "/staff/channels"
_LATEST = 20


@router.get("/channels")
async def page(outbox: Use[Outbox]) -> Response:
    choices = {"kinds": KINDS, "topics": TOPICS, "without_secret": WITHOUT_SECRET, "new_secret": new_secret}
    return Page("notifications/page.html", **choices, **await _destinations_and_deliveries(outbox))


@router.get("/channels/deliveries")
async def deliveries(outbox: Use[Outbox]) -> Response:
    return Page("notifications/_deliveries.html", **await _destinations_and_deliveries(outbox))


@router.post("/channels")
async def add(
    outbox: Use[Outbox],
    staff: Staff,
    kind: Annotated[Kind, Form()],
    language: Annotated[Language, Form()],
    topics: Annotated[list[Topic], Form(default_factory=list)],
    name: Text = "",
    address: Text = "",
    secret: Text = "",
) -> Response:
    _check_secret(kind, secret)
    destination = await outbox.destinations.add(
        name=name, kind=kind, address=address, secret=secret, language=language, topics=topics
    )
    await staff.audit("channel_added", f"{destination.name} ({kind})")
    return saved(_PAGE)


@router.post("/channels/unlock")
async def unlock(
    outbox: Use[Outbox], staff: Staff, channel_id: Text, address: Text = "", secret: Text = ""
) -> Response:
    _check_secret((await outbox.destinations.get(channel_id)).kind, secret)
    destination = await outbox.destinations.unlock(channel_id, address, secret)
    await staff.audit("channel_unlocked", destination.name)
    return saved(_PAGE)


@router.post("/channels/remove")
async def remove(outbox: Use[Outbox], staff: Staff, channel_id: Text) -> Response:
    destination = await outbox.destinations.remove(channel_id)
    await staff.audit("channel_removed", f"{destination.name} ({destination.kind})")
    return saved(_PAGE)


@router.post("/channels/test")
async def send_test(outbox: Use[Outbox], staff: Staff, channel_id: Text) -> Response:
    destination = await outbox.destinations.get(channel_id)
    notice = Notice(
        title=translate(destination.language, "notifications.test.title"),
        text=translate(
            destination.language, "notifications.test.text", who=staff.name, destination=destination.name
        ),
        link=outbox.link(_PAGE),
        data={"type": "test"},
    )
    await outbox.send(f"test:{secrets.token_hex(8)}", {destination.language: notice}, [destination.id])
    await staff.audit("channel_tested", destination.name)
    return saved(_PAGE, "queued")


@router.post("/channels/retry")
async def retry(outbox: Use[Outbox], staff: Staff, delivery_id: Text) -> Response:
    delivery = await outbox.retry(delivery_id)
    await staff.audit("delivery_retried", delivery.channel_name)
    return saved(_PAGE, "queued")


def _check_secret(kind: Kind, secret: str) -> None:
    if kind == "webhook":  # a chat service issues its own
        refuse_short(secret)


async def _destinations_and_deliveries(outbox: Outbox) -> dict[str, Any]:
    """A failure stays in view when newer deliveries have gone well."""
    history = await outbox.history()
    return {
        "destinations": await outbox.destinations.all(),
        "deliveries": history[:_LATEST] + [older for older in history[_LATEST:] if older.failure],
    }
