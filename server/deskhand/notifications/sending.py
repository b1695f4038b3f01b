"""One try at sending one part of a notice, and what its failure means."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from time import time

import httpx
from aiosmtplib import SMTPRecipientsRefused, SMTPResponseException

from deskhand.config.settings import Settings
from deskhand.notifications import NotSent
from deskhand.notifications.delivery import Failure
from deskhand.notifications.destinations import Destination
from deskhand.notifications.group_chats import CHATS
from deskhand.notifications.mail import send_mail
from deskhand.notifications.notice import Notice
from deskhand.notifications.splitting import shortened
from deskhand.notifications.webhooks import post, post_signed

logger = logging.getLogger(__name__)

_LONGEST_WAIT = 3600


@dataclass(frozen=True)
class Sender:
    settings: Settings
    http: httpx.AsyncClient

    async def send(self, destination: Destination, delivery_id: str, part: Notice) -> Failure | None:
        if destination.locked:
            return Failure(cause="locked")
        try:
            if destination.mailbox:
                return await self._mail(destination.mailbox, part)
            return await self._call(destination, delivery_id, part)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
            return Failure(cause="unreachable")
        except (httpx.HTTPError, TimeoutError):
            return Failure(cause="no_answer")
        except Exception as error:  # left to the job, it would block the queue and its text be logged
            logger.error("Delivery %s raised %s", delivery_id, type(error).__name__)
            return Failure(cause="fault", code=type(error).__name__)

    async def _call(self, destination: Destination, delivery_id: str, part: Notice) -> Failure | None:
        url = httpx.URL(destination.address.get_secret_value())
        if not (chat := CHATS.get(destination.kind)):
            fields = {"id": delivery_id} | part.model_dump(mode="json")
            return _failure_of(await post_signed(self.http, url, fields, destination.secret))
        url, body = chat.post(url, destination.secret.get_secret_value(), part)
        response, answer = await post(self.http, url, read=True, json=body)
        inside, outside = chat.failure_in(answer), _failure_of(response)
        if outside and outside.cause == "refused" and inside and inside.code:
            return inside  # it says more than a bare 400
        return outside or inside

    async def _mail(self, mailbox: str, part: Notice) -> Failure | None:
        if not self.settings.smtp_url:
            return Failure(cause="no_smtp")
        text = "\n\n".join(filter(None, (part.text, part.link)))
        try:
            await send_mail(self.settings, mailbox, shortened(part.title), text)
        except NotSent as not_sent:
            error = not_sent.__cause__
            reply = error.recipients[0] if isinstance(error, SMTPRecipientsRefused) else error
            if not isinstance(reply, SMTPResponseException):
                return Failure(cause="unreachable")
            return Failure(cause="refused" if reply.code >= 500 else "trouble", code=f"SMTP {reply.code}")
        return None


def _failure_of(response: httpx.Response) -> Failure | None:
    status, code = response.status_code, f"HTTP {response.status_code}"
    if response.is_success:
        return None
    if status in (408, 425, 429) or response.is_server_error:
        wait = _seconds(response.headers.get("Retry-After", ""))
        return Failure(cause="too_fast" if status == 429 else "trouble", code=code, wait_seconds=wait)
    return Failure(cause="address" if status in (404, 410) or response.is_redirect else "refused", code=code)


def _seconds(retry_after: str) -> int:
    with suppress(ValueError, OverflowError):
        if retry_after.isdigit():
            return min(int(retry_after), _LONGEST_WAIT)
        return min(int(parsedate_to_datetime(retry_after).timestamp() - time()), _LONGEST_WAIT)
    return 0
