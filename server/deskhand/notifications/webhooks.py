"""Posting to a webhook, and signing what goes to a shop's own systems."""

import asyncio
import hmac
import json
import logging
import time
from contextvars import ContextVar
from typing import Any

import httpx
from pydantic import SecretStr

_TIMEOUT_SECONDS = 10
_LONGEST_ANSWER = 16_384

# httpx logs the URL of every request, and a webhook's URL is a secret.
_posting = ContextVar("posting", default=False)
logging.getLogger("httpx").addFilter(lambda _: not _posting.get())


def signed(fields: dict[str, Any], secret: SecretStr, *, seconds_ago: int = 0) -> dict[str, Any]:
    """The `content` and `headers` of a request. `sent_at` lets the receiver refuse an old one."""
    body = json.dumps(fields | {"sent_at": int(time.time()) - seconds_ago}).encode()
    signature = hmac.digest(secret.get_secret_value().encode(), body, "sha256").hex()
    headers = {"Content-Type": "application/json", "Deskhand-Signature": f"sha256={signature}"}
    return {"content": body, "headers": headers}


async def post_signed(
    http: httpx.AsyncClient, url: httpx.URL | str, fields: dict[str, Any], secret: SecretStr
) -> httpx.Response:
    response, _ = await post(http, url, read=False, **signed(fields, secret))
    return response


async def post(
    http: httpx.AsyncClient, url: httpx.URL | str, *, read: bool, **request: Any
) -> tuple[httpx.Response, str]:
    """With `read`, the start of the answer's text too."""
    answer, token = b"", _posting.set(True)
    try:
        async with (
            asyncio.timeout(_TIMEOUT_SECONDS),
            http.stream("POST", url, timeout=None, follow_redirects=False, **request) as response,
        ):
            chunks = response.aiter_bytes()
            while read and len(answer) < _LONGEST_ANSWER and (chunk := await anext(chunks, None)):
                answer += chunk
    finally:
        _posting.reset(token)
    return response, answer.decode(errors="replace")
