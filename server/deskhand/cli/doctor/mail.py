"""Mail and text messages."""

from collections.abc import AsyncIterator

import aiosmtplib

from deskhand.cli.doctor.finding import Finding
from deskhand.config.settings import Settings
from deskhand.notifications.mail import smtp


async def check_mail(settings: Settings) -> AsyncIterator[Finding]:
    if settings.sms_webhook:
        yield Finding(
            "SMS", "note", "The webhook is set. It is not called here, since that would send a message."
        )
    if not settings.smtp_url:
        if not settings.sms_webhook:
            fix = "For one-time codes, set DESKHAND_SMTP_URL or DESKHAND_SMS_WEBHOOK."
            yield Finding("Mail", "note", "Guests' proposals all go to staff, marked unverified.", fix)
        return
    try:
        async with smtp(settings) as server:
            await server.noop()
    except aiosmtplib.SMTPAuthenticationError:
        yield Finding(
            "Mail", "fault", "The sign-in was refused.", "Check the user and password in DESKHAND_SMTP_URL."
        )
    except (aiosmtplib.SMTPException, OSError) as error:
        fix = "Check the host and port in DESKHAND_SMTP_URL: smtps:// for 465, smtp:// with STARTTLS for 587."
        yield Finding("Mail", "fault", f"The server cannot be used: {error}", fix)
    else:
        yield Finding("Mail", "ok", "The server accepts the connection.")
