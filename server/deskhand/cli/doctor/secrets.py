"""Secrets and limits in the settings."""

from collections.abc import AsyncIterator

from deskhand.cli.doctor import Finding
from deskhand.config.settings import Settings
from deskhand.staff.saved_secrets import HOW_TO_UNLOCK, locked
from deskhand.store import Store
from deskhand.store.cipher import key_file

_SHORTEST_SECRET = 32
_NEW_SECRET = "Make one with `openssl rand -hex 32`."


async def check_saved_secrets(settings: Settings, store: Store) -> AsyncIterator[Finding]:
    if names := await locked(store, settings):
        text = f"These were saved under another key, and do not work: {', '.join(names)}."
        yield Finding("Secrets", "fault", text, HOW_TO_UNLOCK)
    if settings.secret_key and len(settings.secret_key.get_secret_value()) < _SHORTEST_SECRET:
        yield Finding("Secrets", "fault", "DESKHAND_SECRET_KEY is short enough to guess.", _NEW_SECRET)
    elif settings.secret_key:
        yield Finding("Secrets", "ok", "DESKHAND_SECRET_KEY is set.")
    elif settings.redis_url:
        text = "DESKHAND_SECRET_KEY is not set, so saved tokens are in clear in Redis and its backups."
        yield Finding("Secrets", "note", text, f"Give every host the same key. {_NEW_SECRET}")
    elif not names:
        text = f"Saved tokens are encrypted under {key_file(settings)}."
        yield Finding("Secrets", "ok", text, "Keep a copy of that file apart from your backups.")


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
