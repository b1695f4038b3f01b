"""The types of settings that need more checking than pydantic's own give."""

import re
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import phonenumbers
from babel.numbers import is_currency
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, TypeAdapter
from pydantic_core import from_json
from pydantic_settings import NoDecode

from deskhand.errors import setting_fault
from deskhand.network.urls import WebUrl

_ORIGIN = re.compile(r"(https?)://([a-z0-9.-]+)(?::(\d{1,5}))?(?:[/?#].*)?")
_STARTS_AS_JSON = re.compile(r"""\s*\[\s*["'\]]""")  # a name may start with "[Sale]"
_OWN_FIELDS = ("model", "messages", "input", "instructions", "tools", "stream", "n")
_SHOWN = 100  # characters of a refused value


def _currency(code: str) -> str:
    code = code.strip().upper()
    if not is_currency(code):
        raise setting_fault("currency", value=code[:_SHOWN])
    return code


def _origin(address: str) -> str:
    """As a browser names it, from any address on that site."""
    url = address if "://" in address else f"https://{address}"
    if not (found := _ORIGIN.fullmatch(url.lower())):
        raise setting_fault("origin", value=address[:_SHOWN])
    scheme, host, port = found.groups()
    usual = "443" if scheme == "https" else "80"
    return f"{scheme}://{host}" if port in (None, usual) else f"{scheme}://{host}:{port}"


def _listed(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    pieces = _json_list(value) if _STARTS_AS_JSON.match(value) else re.split(r"[\n,，、;；]", value)
    return [piece.strip() for piece in pieces if piece.strip()]


def _json_list(text: str) -> list[str]:
    try:
        return TypeAdapter(list[str]).validate_json(text)
    except ValueError:
        raise setting_fault("list") from None


def _region(code: str) -> str:
    if code.upper() not in phonenumbers.SUPPORTED_REGIONS:
        raise setting_fault("region", value=code[:_SHOWN])
    return code.upper()


def _request_fields(given: object) -> object:
    try:
        fields = from_json(given.encode(), allow_inf_nan=False) if isinstance(given, str) else given
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        raise setting_fault("json_object")
    if taken := [name for name in _OWN_FIELDS if name in fields]:
        raise setting_fault("own_fields", names=", ".join(taken))
    return fields


def _without_sign_in(url: str) -> str:
    parts = urlsplit(url)
    if not parts.hostname or "@" in parts.netloc or re.search(r"[\s\x00-\x1f\x7f]", url):
        raise setting_fault("host")
    return url


def _encrypted(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme != "https" and parts.hostname not in ("localhost", "127.0.0.1", "::1"):
        raise setting_fault("https")
    if parts.query or parts.fragment:
        raise setting_fault("address_alone")
    return url


def _fit_for_a_header(secret: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[!-~]+", secret.get_secret_value()):
        raise setting_fault("key")
    return secret


Currency = Annotated[str, AfterValidator(_currency)]
Region = Annotated[str, AfterValidator(_region)]
Names = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_listed)]
Remedies = Annotated[
    tuple[Literal["replacement", "credit", "adjustment"], ...],
    NoDecode,
    BeforeValidator(lambda value: () if value == "none" else _listed(value)),  # an empty variable is unset
]
Origins = Annotated[tuple[Annotated[str, AfterValidator(_origin)], ...], NoDecode, BeforeValidator(_listed)]
Share = Annotated[float, Field(ge=0, le=1)]
ModelApi = Literal["responses", "chat"]
Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
RequestFields = Annotated[dict[str, Any], NoDecode, BeforeValidator(_request_fields)]
ServiceUrl = Annotated[WebUrl, AfterValidator(_without_sign_in)]
SecureUrl = Annotated[ServiceUrl, AfterValidator(_encrypted)]
ServiceKey = Annotated[SecretStr, AfterValidator(_fit_for_a_header)]
