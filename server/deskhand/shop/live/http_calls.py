"""One call to a shop or carrier: its time-out, and how its failures are told apart."""

import asyncio
import codecs
from functools import cache
from typing import Any, TypeVar

import httpx
from pydantic import TypeAdapter, ValidationError

from deskhand.shop.interface import AnswerLost, BadAnswer, ShopDown

READ_SECONDS = 8
WRITE_SECONDS = 30

_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.InvalidURL)

Form = TypeVar("Form")
_adapter = cache(TypeAdapter)


class KeyRefused(BadAnswer):
    """It answers, and will not until an admin fixes the credentials or their rights."""


async def send(
    http: httpx.AsyncClient, method: str, url: str, *, writes: bool = False, **options: Any
) -> httpx.Response:
    """Errors name no URL and no header, either of which may hold a secret."""
    seconds = WRITE_SECONDS if writes else READ_SECONDS
    try:
        # httpx's own time-out is for each step, so a trickling answer would never meet it.
        async with asyncio.timeout(seconds):
            timeout = httpx.Timeout(seconds, connect=READ_SECONDS, pool=READ_SECONDS)
            return await http.request(method, url, timeout=timeout, **options)
    except _NEVER_SENT:
        raise ShopDown("The server cannot be reached.") from None
    except (httpx.HTTPError, TimeoutError) as error:
        raise outage(writes)(f"The server did not answer: {type(error).__name__}.") from None


def expect_success(response: httpx.Response, *, writes: bool = False) -> None:
    detail = f"The server answered {response.status_code}."
    if response.status_code in (401, 403):
        raise KeyRefused(detail)
    if is_refusal(response):
        raise BadAnswer(detail)
    if response.is_client_error:
        raise ShopDown(detail)
    if not response.is_success:  # a redirect too may come after the work was done
        raise (outage if response.is_server_error else failure)(writes)(detail)


def is_refusal(response: httpx.Response) -> bool:
    """Nothing was done, and not because the server was busy."""
    return response.is_client_error and response.status_code not in (408, 425, 429)


def body_of(response: httpx.Response, form: type[Form], *, writes: bool = False) -> Form:
    expect_success(response, writes=writes)
    return parsed(form, response.content, writes=writes)


def parsed(form: type[Form], answer: object, *, writes: bool = False) -> Form:
    """From JSON text or from what it held. A fault is named without its value."""
    adapter: TypeAdapter[Form] = _adapter(form)  # type: ignore[arg-type]
    try:
        if isinstance(answer, bytes):
            # One PHP file that was saved with a byte order mark puts it before all of a site's answers.
            return adapter.validate_json(answer.lstrip(codecs.BOM_UTF8))
        return adapter.validate_python(answer)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"])) or "body"
        raise failure(writes)(f"The answer cannot be read: {place}: {fault['msg']}.") from None


def failure(writes: bool) -> type[ShopDown]:
    return AnswerLost if writes else BadAnswer


def outage(writes: bool) -> type[ShopDown]:
    return AnswerLost if writes else ShopDown
