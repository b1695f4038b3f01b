"""One try at sending one part."""

import asyncio
import logging
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from time import time
from typing import Any

import httpx
from aiosmtplib import SMTPRecipientsRefused, SMTPResponseException

from deskhand.notifications.channel import Channel
from deskhand.notifications.chats import CHATS
from deskhand.notifications.delivery import Failure
from deskhand.notifications.notice import Notice
from deskhand.notifications.notifier import Notifier, NotSent
from deskhand.notifications.parts import shortened
from deskhand.notifications.signing import signed

logger = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 10
_LONGEST_ANSWER = 16_384
_LONGEST_WAIT = 3600

# httpx logs the URL of every request, and a channel's URL is a secret.
_posting = ContextVar("posting", default=False)
logging.getLogger("httpx").addFilter(lambda _: not _posting.get())


@dataclass(frozen=True)
class Sender:
    notifier: Notifier
    http: httpx.AsyncClient

    async def send(self, channel: Channel, delivery_id: str, part: Notice) -> Failure | None:
        if channel.locked:
            return Failure(cause="locked")
        try:
            if channel.mailbox:
                return await self._mail(channel.mailbox, part)
            return await self._call(channel, delivery_id, part)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
            return Failure(cause="unreachable")
        except (httpx.HTTPError, TimeoutError):
            return Failure(cause="no_answer")
        except Exception as error:  # left to the docket, it would block the queue and its text be logged
            logger.error("Delivery %s raised %s", delivery_id, type(error).__name__)
            return Failure(cause="fault", code=type(error).__name__)

    async def _call(self, channel: Channel, delivery_id: str, part: Notice) -> Failure | None:
        url = httpx.URL(channel.address.get_secret_value())
        if not (chat := CHATS.get(channel.kind)):
            fields = {"id": delivery_id} | part.model_dump(mode="json")
            response, _ = await self._post(url, signed(fields, channel.secret), read=False)
            return _failure_of(response)
        url, body = chat.post(url, channel.secret.get_secret_value(), part)
        response, answer = await self._post(url, {"json": body}, read=True)
        inside, outside = chat.failure_in(answer), _failure_of(response)
        if outside and outside.cause == "refused" and inside and inside.code:
            return inside  # it says more than a bare 400
        return outside or inside

    async def _post(self, url: httpx.URL, request: dict[str, Any], read: bool) -> tuple[httpx.Response, str]:
        answer, token = b"", _posting.set(True)
        try:
            async with (
                asyncio.timeout(_TIMEOUT_SECONDS),
                self.http.stream("POST", url, timeout=None, follow_redirects=False, **request) as response,
            ):
                chunks = response.aiter_bytes()
                while read and len(answer) < _LONGEST_ANSWER and (chunk := await anext(chunks, None)):
                    answer += chunk
        finally:
            _posting.reset(token)
        return response, answer.decode(errors="replace")

    async def _mail(self, mailbox: str, part: Notice) -> Failure | None:
        if not self.notifier.settings.smtp_url:
            return Failure(cause="no_smtp")
        subject = shortened(part.title)
        try:
            await self.notifier.mail(mailbox, subject, "\n\n".join(filter(None, (part.text, part.link))))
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
