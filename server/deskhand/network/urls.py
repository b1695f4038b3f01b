"""URLs as settings hold them."""

from contextlib import suppress
from typing import Annotated
from urllib.parse import SplitResult, quote, unquote, urlsplit

import httpx
from pydantic import AfterValidator

from deskhand.errors import setting_fault

_PLAIN_IN_A_PATH = "!$&()*+,=:@"


def has_valid_port(url: SplitResult) -> bool:
    try:
        return url.port != 0
    except ValueError:  # its text would quote the "port", which is often half a password
        return False


def is_web_url(address: str) -> bool:
    with suppress(httpx.InvalidURL, ValueError):
        url = httpx.URL(address)
        has_port = url.port is None or 0 < url.port < 2**16
        return url.scheme in ("http", "https") and bool(url.host) and has_port and " " not in address
    return False


def url_with(*schemes: str) -> AfterValidator:
    def check(url: str) -> str:
        with suppress(ValueError):  # from brackets that hold no IPv6 address
            if (parts := urlsplit(url)).scheme in schemes and has_valid_port(parts):
                return url.rstrip("/")
        raise setting_fault("url", starts=" / ".join(f"{scheme}://" for scheme in schemes))

    return AfterValidator(check)


def root_of(public_url: str | None) -> str:
    """The path that the site is hosted under, as a link spells it: `/help`, or nothing."""
    segments = urlsplit(public_url or "").path.split("/")
    return "".join(f"/{quote(unquote(segment), safe=_PLAIN_IN_A_PATH)}" for segment in segments if segment)


WebUrl = Annotated[str, url_with("http", "https")]
