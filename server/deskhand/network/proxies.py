"""Reads `HTTP_PROXY`, `HTTPS_PROXY`, `ALL_PROXY` and `NO_PROXY`, in either case."""

import os
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit
from urllib.request import getproxies

from deskhand.errors import SetupError
from deskhand.network.urls import has_valid_port

_VARIABLES = ("http_proxy", "https_proxy", "all_proxy")
_SCHEMES = ("http", "https", "socks5", "socks5h")
_MEANT = {"": "http", "socks": "socks5h"}  # desktop proxy programs write "socks://" for SOCKS5


def check_proxies() -> None:
    """Also rewrites them in the one spelling that libraries with clients of their own all read."""
    for name, value in list(os.environ.items()):
        if name.lower() in _VARIABLES and value:
            if not _is_usable(proxy := _in_full(value)):
                raise SetupError(
                    f"{name}: write http://host:port or socks5://host:port, with symbols %-encoded"
                )
            os.environ[name] = proxy


def proxy_for(url: str) -> str | None:
    proxies, parts = getproxies(), urlsplit(url)
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy:
        return None
    host, port = (parts.hostname or "").rstrip("."), parts.port or (443 if parts.scheme == "https" else 80)
    exempt = proxies.get("no", "").lower().replace(",", " ").split()
    return None if any(_covers(entry, host, port) for entry in exempt) else _in_full(proxy)


def _in_full(proxy: str) -> str:
    scheme, _, rest = proxy.strip().rpartition("://")
    return f"{_MEANT.get(scheme.lower(), scheme.lower())}://{rest}"


def _is_usable(proxy: str) -> bool:
    try:
        parts = urlsplit(proxy)
    except ValueError:
        return False
    return parts.scheme in _SCHEMES and bool(parts.hostname) and has_valid_port(parts)


def _covers(entry: str, host: str, port: int) -> bool:
    """An entry is `*`, a domain, an address or a range of them. httpx reads no range, and fails on some."""
    name = entry.rpartition("://")[2].rstrip("/")
    if name.count(":") == 1 or "]:" in name:
        name = name.removesuffix(f":{port}")
    with suppress(ValueError):
        return ip_address(host) in ip_network(name.replace("[", "").replace("]", ""), strict=False)
    return name == "*" or f".{host}".endswith(f".{name.lstrip('*.')}")
