"""The live shops and carriers that can be connected, and the settings that each needs."""

from typing import Literal, get_args

Service = Literal["shopify", "woocommerce", "backend", "kuaidi100", "track17"]
SERVICES: tuple[Service, ...] = get_args(Service)
SHOPS: tuple[Service, ...] = ("shopify", "woocommerce", "backend")

# A setting is named for its service and one of these. The first must be there for the others to count.
FIELDS: dict[Service, tuple[str, ...]] = {
    "shopify": ("url", "client_id", "client_secret", "token"),
    "woocommerce": ("url", "key", "secret"),
    "backend": ("url", "secret"),
    "kuaidi100": ("customer", "key"),
    "track17": ("key",),
}
CONNECTION_SETTINGS = tuple(f"{service}_{field}" for service in SERVICES for field in FIELDS[service])
PUBLIC_FIELDS = ("url", "client_id", "customer")


def missing(service: Service, given: list[str]) -> list[str]:
    needed = FIELDS[service]
    if service == "shopify":  # an older app has a token, and a newer one a client id and secret
        needed = ("url", "token") if "token" in given else ("url", "client_id", "client_secret")
    return [field for field in needed if field not in given]
