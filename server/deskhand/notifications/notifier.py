"""Sending a line of text to a customer: by mail, or through the shop's SMS webhook."""

import asyncio
from dataclasses import dataclass
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from urllib.parse import unquote, urlsplit

import aiosmtplib
import httpx

from deskhand.config.settings import Settings
from deskhand.network.clients import web_client
from deskhand.notifications.signing import signed

_TIMEOUT_SECONDS = 10


class NotSent(Exception):
    pass


@dataclass(frozen=True)
class Notifier:
    settings: Settings

    def smtp(self) -> aiosmtplib.SMTP:
        assert self.settings.smtp_url
        url = urlsplit(self.settings.smtp_url.get_secret_value())
        implicit_tls = url.scheme == "smtps"
        return aiosmtplib.SMTP(
            hostname=url.hostname,
            port=url.port or (465 if implicit_tls else 587),
            username=unquote(url.username) if url.username else None,
            password=unquote(url.password or "") if url.username else None,
            use_tls=implicit_tls,
            # A password never travels in the clear. Without one, TLS is used where it is offered.
            start_tls=True if url.username and not implicit_tls else None,
            timeout=_TIMEOUT_SECONDS,
        )

    async def mail(self, to: str, subject: str, text: str) -> None:
        try:
            message = EmailMessage()
            message["From"], message["To"], message["Subject"] = (
                self.settings.mail_from,
                to,
                # "=?" opens an encoded word, which is decoded in the header and may hold a line break.
                " ".join(subject.split()).replace("=?", "= ?"),
            )
            message["Date"], message["Message-ID"] = formatdate(), make_msgid(domain="deskhand")
            message.set_content(text, cte="quoted-printable")
            async with self.smtp() as server:
                await server.send_message(message, recipients=[to])
        except (aiosmtplib.SMTPException, OSError, ValueError) as error:
            raise NotSent(f"Mail was not sent: {error}") from error

    async def sms(self, phone: str, text: str, code: str) -> None:
        """The code goes apart too, for providers that only fill in an approved template."""
        assert self.settings.sms_webhook
        assert self.settings.sms_secret
        request = signed({"phone": phone, "text": text, "code": code}, self.settings.sms_secret)
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS), web_client() as client:
                response = await client.post(self.settings.sms_webhook, timeout=None, **request)
        except (httpx.HTTPError, TimeoutError) as error:
            raise NotSent(f"The SMS webhook did not answer: {type(error).__name__}") from error
        if not response.is_success:
            raise NotSent(f"The SMS webhook answered {response.status_code}")
