"""JSON can spell half a character, such as `"\\ud800"`, which can be neither stored nor sent on."""

import json

from fastapi import Request

from deskhand.errors import Invalid


async def whole_characters(request: Request) -> None:
    """For every route of the API, so that no model of a body has to think of it."""
    if "json" not in request.headers.get("content-type", "json").lower():
        return
    try:
        body = await request.json()
    except (ValueError, RecursionError):  # a route that takes a body has refused it already
        return
    for name, value in body.items() if isinstance(body, dict) else ():
        try:
            json.dumps([name, value], ensure_ascii=False).encode()
        except (UnicodeEncodeError, RecursionError) as error:
            fault = "be nested less deeply" if isinstance(error, RecursionError) else "be valid Unicode"
            field = name[:100].encode(errors="replace").decode()
            raise Invalid.of([{"loc": [field], "msg": f"Input should {fault}"}]) from None
