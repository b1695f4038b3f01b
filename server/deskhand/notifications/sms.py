"""Sending a text message through the shop's SMS webhook."""

import httpx

from deskhand.config.settings import Settings
from deskhand.network.clients import web_client
from deskhand.notifications import NotSent
from deskhand.notifications.webhooks import post_signed


async def send_sms(settings: Settings, phone: str, text: str, code: str) -> None:
    """The code goes apart too, for providers that only fill in an approved template."""
    assert settings.sms_webhook
    assert settings.sms_secret
    fields = {"phone": phone, "text": text, "code": code}
    try:
        async with web_client() as http:
            response = await post_signed(http, settings.sms_webhook, fields, settings.sms_secret)
    except (httpx.HTTPError, TimeoutError) as error:
        raise NotSent(f"The SMS webhook did not answer: {type(error).__name__}") from error
    if not response.is_success:
        raise NotSent(f"The SMS webhook answered {response.status_code}")
