"""Secrets and limits in the settings."""

from collections.abc import AsyncIterator

from deskhand.cli.doctor.finding import Finding
from deskhand.config.settings import Settings
from deskhand.config.strength import HOW_TO_MAKE_ONE, short_variables
from deskhand.staff.saved_secrets import HOW_TO_UNLOCK, locked
from deskhand.store import Store
from deskhand.store.cipher import key_file


async def check_saved_secrets(settings: Settings, store: Store) -> AsyncIterator[Finding]:
    if names := await locked(store, settings):
        text = f"These were saved under another key, and do not work: {', '.join(names)}."
        yield Finding("Secrets", "fault", text, HOW_TO_UNLOCK)
    if settings.secret_key:
        if "DESKHAND_SECRET_KEY" not in short_variables(settings):
            yield Finding("Secrets", "ok", "DESKHAND_SECRET_KEY is set.")
    elif settings.redis_url:
        text = "DESKHAND_SECRET_KEY is not set, so saved tokens are in clear in Redis and its backups."
        yield Finding("Secrets", "note", text, f"Give every host the same key. {HOW_TO_MAKE_ONE}")
    elif not names:
        text = f"Saved tokens are encrypted under {key_file(settings)}."
        yield Finding("Secrets", "ok", text, "Keep a copy of that file apart from your backups.")


async def check_secrets(settings: Settings) -> AsyncIterator[Finding]:
    short = short_variables(settings)
    for name in short:
        yield Finding("Secrets", "fault", f"{name} is short enough to guess.", HOW_TO_MAKE_ONE)
    for name, secret, without in (
        ("DESKHAND_IDENTITY_SECRET", settings.identity_secret, "every customer is a guest"),
        ("DESKHAND_API_KEY", settings.api_key, "the API has no staff rights"),
    ):
        if secret is None:
            yield Finding("Secrets", "note", f"{name} is not set, so {without}.", HOW_TO_MAKE_ONE)
        elif name not in short:
            yield Finding("Secrets", "ok", f"{name} is set.")
    if settings.api_key and settings.api_key == settings.identity_secret:
        text = "The API key is the identity secret, which the shop's site holds."
        yield Finding("Secrets", "fault", text, HOW_TO_MAKE_ONE)
    if settings.rate_limit == "off":
        fix = "Unset DESKHAND_RATE_LIMIT unless this is a load test."
        yield Finding("Limits", "note", "Rate limits are off.", fix)
