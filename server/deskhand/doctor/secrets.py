"""Secrets and limits in the settings."""

from collections.abc import AsyncIterator

from deskhand.doctor import Finding
from deskhand.settings import Settings

_SHORTEST_SECRET = 32
_NEW_SECRET = "Make one with `openssl rand -hex 32`."


async def check_secrets(settings: Settings) -> AsyncIterator[Finding]:
    for name, secret, without in (
        ("DESKHAND_IDENTITY_SECRET", settings.identity_secret, "every customer is a guest"),
        ("DESKHAND_API_KEY", settings.api_key, "the API has no staff rights"),
    ):
        if secret is None:
            yield Finding("Secrets", "note", f"{name} is not set, so {without}.", _NEW_SECRET)
        elif len(secret.get_secret_value()) < _SHORTEST_SECRET:
            yield Finding("Secrets", "fault", f"{name} is short enough to guess.", _NEW_SECRET)
        else:
            yield Finding("Secrets", "ok", f"{name} is set.")
    if settings.api_key and settings.api_key == settings.identity_secret:
        yield Finding(
            "Secrets",
            "fault",
            "The API key is the identity secret, which the shop's site holds.",
            _NEW_SECRET,
        )
    if settings.rate_limit == "off":
        yield Finding(
            "Limits", "note", "Rate limits are off.", "Unset DESKHAND_RATE_LIMIT unless this is a load test."
        )
