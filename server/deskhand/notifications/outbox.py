"""Where the rest of Deskhand hands in a notice."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

import httpx
from docket import Docket

from deskhand.errors import NotFound
from deskhand.languages import Language
from deskhand.notifications.channel import Channel, Channels, Topic
from deskhand.notifications.chats import CHATS
from deskhand.notifications.courier import Courier
from deskhand.notifications.delivery import GIVE_UP_AFTER, Delivery
from deskhand.notifications.notice import Notice
from deskhand.notifications.notifier import Notifier
from deskhand.notifications.parts import in_parts, shortened
from deskhand.notifications.queues import Queues
from deskhand.notifications.sender import Sender
from deskhand.store import Store
from deskhand.store.cipher import Cipher


class Outbox:
    def __init__(self, store: Store, docket: Docket, notifier: Notifier, http: httpx.AsyncClient) -> None:
        settings = notifier.settings
        self.channels = Channels(store, Cipher(settings), can_mail=settings.smtp_url is not None)
        self._queues = Queues(store)
        self._courier = Courier(self.channels, self._queues, Sender(notifier, http), docket)

    async def send(self, key: str, notices: Mapping[Language, Notice], to: Topic | Sequence[str]) -> None:
        """Queue it for a topic's channels, or for those with these ids. A repeated key adds nothing."""
        deliveries = [
            _delivery(channel, notices.get(channel.language) or next(iter(notices.values())))
            for channel in await self.channels.all()
            if (to in channel.topics if isinstance(to, str) else channel.id in to)
        ]
        await self._queues.add(key, deliveries)
        for delivery in deliveries:
            await self._courier.hasten(delivery.channel_id)

    async def deliveries(self, key: str) -> list[Delivery]:
        return await self._queues.of_notice(key)

    async def history(self) -> list[Delivery]:
        return await self._queues.history()

    async def retry(self, delivery_id: str) -> Delivery:
        """Go on at once, from the first part that has not arrived."""
        delivery = await self._queues.change(delivery_id, lambda stored: stored.retried(datetime.now(UTC)))
        if not delivery:
            raise NotFound("unknown_delivery")
        await self._courier.hasten(delivery.channel_id)
        return delivery


def _delivery(channel: Channel, notice: Notice) -> Delivery:
    chat, now = CHATS.get(channel.kind), datetime.now(UTC)
    return Delivery(
        id=secrets.token_hex(16),
        channel_id=channel.id,
        channel_name=channel.name,
        title=shortened(notice.title),
        unsent=in_parts(notice, chat.limit, chat.measure) if chat else [notice],
        queued_at=now,
        next_try_at=now,
        give_up_at=now + GIVE_UP_AFTER,
    )
