"""The secrets that a shop chooses itself, unlike those that a service issues: how long, and a new one."""

import secrets

from deskhand.config.settings import Settings
from deskhand.errors import Invalid

SHORTEST_SECRET = 32
HOW_TO_MAKE_ONE = "Make one with `openssl rand -hex 32`."
_CHOSEN = ("identity_secret", "api_key", "secret_key", "sms_secret", "backend_secret")


def new_secret() -> str:
    return secrets.token_hex(32)


def refuse_short(typed: str, **values: object) -> None:
    """For what is typed in a form, so one that is already saved keeps working. Empty keeps that one."""
    if 0 < len(typed.strip()) < SHORTEST_SECRET:
        raise Invalid("short_secret", length=SHORTEST_SECRET, **values).in_field("secret")


def short_variables(environment: Settings) -> list[str]:
    return [
        f"DESKHAND_{name.upper()}"
        for name in _CHOSEN
        if (secret := getattr(environment, name)) and len(secret.get_secret_value()) < SHORTEST_SECRET
    ]
