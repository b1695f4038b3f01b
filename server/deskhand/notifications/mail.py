"""Sending mail through the shop's SMTP server."""

from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from urllib.parse import unquote, urlsplit

import aiosmtplib

from deskhand.config.settings import Settings
from deskhand.notifications import NotSent

_TIMEOUT_SECONDS = 10


def smtp(settings: Settings) -> aiosmtplib.SMTP:
    assert settings.smtp_url
    url = urlsplit(settings.smtp_url.get_secret_value())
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


async def send_mail(settings: Settings, to: str, subject: str, text: str) -> None:
    try:
        message = EmailMessage()
        message["From"], message["To"] = settings.mail_from, to
        # "=?" opens an encoded word, which is decoded in the header and may hold a line break.
        message["Subject"] = " ".join(subject.split()).replace("=?", "= ?")
        message["Date"], message["Message-ID"] = formatdate(), make_msgid(domain="deskhand")
        message.set_content(text, cte="quoted-printable")
        async with smtp(settings) as server:
            await server.send_message(message, recipients=[to])
    except (aiosmtplib.SMTPException, OSError, ValueError) as error:
        raise NotSent(f"Mail was not sent: {error}") from error
