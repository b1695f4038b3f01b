"""Channels, and what has been delivered to them."""

import secrets
from typing import Annotated, Any

from fastapi import Form, Request, Response

from deskhand.config.settings import Settings
from deskhand.languages import Language, translate
from deskhand.notifications.channel import KINDS, TOPICS, WITHOUT_SECRET, Kind, Topic
from deskhand.notifications.notice import Notice
from deskhand.notifications.outbox import Outbox
from deskhand.store.audit import Audit
from deskhand.web.access import Staff
from deskhand.web.parts import Use
from deskhand.web.rendering import render, saved
from deskhand.web.staff.routers import Text, admin_router

router = admin_router()

_PAGE = "/staff/channels"
_LATEST = 20


@router.get("/channels")
async def page(request: Request, outbox: Use[Outbox]) -> Response:
    choices = {"kinds": KINDS, "topics": TOPICS, "without_secret": WITHOUT_SECRET}
    return render(request, "staff/settings/channels.html", **choices, **await _standing(outbox))


@router.get("/channels/deliveries")
async def deliveries(request: Request, outbox: Use[Outbox]) -> Response:
    return render(request, "staff/settings/channels_deliveries.html", **await _standing(outbox))


@router.post("/channels")
async def add(
    request: Request,
    outbox: Use[Outbox],
    audit: Use[Audit],
    staff: Staff,
    kind: Annotated[Kind, Form()],
    language: Annotated[Language, Form()],
    topics: Annotated[list[Topic], Form(default_factory=list)],
    name: Text = "",
    address: Text = "",
    secret: Text = "",
) -> Response:
    channel = await outbox.channels.add(
        name=name, kind=kind, address=address, secret=secret, language=language, topics=topics
    )
    await audit.record(staff.name, "channel_added", f"{channel.name} ({kind})")
    return saved(request, _PAGE)


@router.post("/channels/unlock")
async def unlock(
    request: Request,
    outbox: Use[Outbox],
    audit: Use[Audit],
    staff: Staff,
    channel_id: Text,
    address: Text = "",
    secret: Text = "",
) -> Response:
    channel = await outbox.channels.unlock(channel_id, address, secret)
    await audit.record(staff.name, "channel_unlocked", channel.name)
    return saved(request, _PAGE)


@router.post("/channels/remove")
async def remove(
    request: Request, outbox: Use[Outbox], audit: Use[Audit], staff: Staff, channel_id: Text
) -> Response:
    channel = await outbox.channels.remove(channel_id)
    await audit.record(staff.name, "channel_removed", f"{channel.name} ({channel.kind})")
    return saved(request, _PAGE)


@router.post("/channels/test")
async def send_test(
    request: Request,
    outbox: Use[Outbox],
    settings: Use[Settings],
    audit: Use[Audit],
    staff: Staff,
    channel_id: Text,
) -> Response:
    channel = await outbox.channels.get(channel_id)
    notice = Notice(
        title=translate(channel.language, "channels.test.title"),
        text=translate(channel.language, "channels.test.text", who=staff.name, channel=channel.name),
        link=settings.public_url and settings.public_url + _PAGE,
        data={"type": "test"},
    )
    await outbox.send(f"test:{secrets.token_hex(8)}", {channel.language: notice}, [channel.id])
    await audit.record(staff.name, "channel_tested", channel.name)
    return saved(request, _PAGE, "queued")


@router.post("/channels/retry")
async def retry(
    request: Request, outbox: Use[Outbox], audit: Use[Audit], staff: Staff, delivery_id: Text
) -> Response:
    delivery = await outbox.retry(delivery_id)
    await audit.record(staff.name, "delivery_retried", delivery.channel_name)
    return saved(request, _PAGE, "queued")


async def _standing(outbox: Outbox) -> dict[str, Any]:
    """A failure stays in view when newer deliveries have gone well."""
    history = await outbox.history()
    return {
        "channels": await outbox.channels.all(),
        "deliveries": history[:_LATEST] + [older for older in history[_LATEST:] if older.failure],
    }
