"""Everything secret that admins have saved, seen together."""

from deskhand.config import request_types, saved_connections
from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.languages import FALLBACK, Language, translate
from deskhand.notifications.destinations import Destinations, secret_fields
from deskhand.staff import second_factors
from deskhand.store import Store, keys
from deskhand.store.cipher import Cipher, SecretFields
from deskhand.store.connection import FORMAT
from deskhand.store.erasure import rewrite_files

HOW_TO_UNLOCK = (
    "Enter them again under Connections, Notifications or Request types. Or restart with that key: "
    "the old DESKHAND_SECRET_KEY, or the old data folder's secret.key copied into this one."
)
_HASHES: dict[str, SecretFields] = {
    keys.CONNECTIONS: saved_connections.secret_fields,
    keys.DESTINATIONS: secret_fields,
    keys.REQUEST_WEBHOOKS: request_types.secret_fields,
    keys.SECOND_FACTORS: second_factors.secret_fields,
}


async def encrypt_saved(store: Store, settings: Settings) -> None:
    """The migration from format 1, and from the key file to DESKHAND_SECRET_KEY. It can be run again."""
    cipher = Cipher(settings)
    if not cipher.has_key:
        return
    await store.set(keys.FORMAT, FORMAT)  # first, so that 0.1.0 never meets what it cannot read
    if sum([await cipher.encrypt_hash(store, name, fields) for name, fields in _HASHES.items()]):
        await store.set(keys.SECRETS_IN_FILES, 1)
    if await store.exists(keys.SECRETS_IN_FILES) and await rewrite_files(store):
        await store.delete(keys.SECRETS_IN_FILES)


async def locked(store: Store, settings: Settings) -> list[str]:
    """For a command, which has no desk's connections and destinations at hand."""
    destinations = Destinations(store, Cipher(settings), can_mail=False)
    return await locked_among(Config(store, settings), destinations, FALLBACK)


async def locked_among(config: Config, destinations: Destinations, language: Language) -> list[str]:
    """The names of those that were saved under a key that is missing now."""
    await config.current()
    types = config.request_types
    sent = [each.id for each in types.known.on.values() if each.goes_to == "webhook"]
    return [
        *(translate(language, f"connections.{service}.name") for service in config.connections.locked),
        *(each.name for each in await destinations.all() if each.locked),
        *[types.known.name(id_, language) for id_ in sent if not await types.webhook(id_)],
    ]
