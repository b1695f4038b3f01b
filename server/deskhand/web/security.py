"""Headers on every response, a limit on every body, and the refusal of forms that another site submits."""

from collections.abc import Awaitable, Callable

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from deskhand.actions.returns import labels
from deskhand.conversations import photos
from deskhand.errors import Forbidden, TooLarge
from deskhand.pacing import one_a_round
from deskhand.text import tables


def policy_with_ancestors(ancestors: str) -> str:
    sources = (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
    )
    return f"{sources}; frame-ancestors {ancestors}"


_BODY_BYTES = 2**20
_HEADERS = {
    "Content-Security-Policy": policy_with_ancestors("'none'"),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # a conversation's URL is its secret
}


class Security:
    """Plain ASGI, since Starlette's `BaseHTTPMiddleware` is costly on every open stream."""

    def __init__(self, app: ASGIApp, refuse: Callable[[Request, Exception], Awaitable[Response]]) -> None:
        self._app, self._refuse = app, refuse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        # These have no rate limit, since a repeat changes nothing. The customer's lock spares the shop, but
        # a flood would first be routed all at once. Other paths are shared by customers, or are limited.
        if "/proposals/" in scope["path"]:
            await one_a_round(scope["path"])

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                headers.setdefault(
                    "Cache-Control", "no-cache" if scope["path"].startswith("/static/") else "no-store"
                )
            await send(message)

        request, limit = Request(scope), _body_limit(scope["path"])
        declared = float(request.headers.get("content-length", 0))  # `int` fails on thousands of zeros
        app: ASGIApp
        if _is_forged(scope):
            app = await self._refuse(request, Forbidden("other_site"))
        elif declared > limit:  # Starlette would say so in plain text
            app = await self._refuse(request, TooLarge("too_large"))
        else:
            app = RequestBodyLimitMiddleware(self._app, limit)
        await app(scope, receive, send_with_headers)


def _body_limit(path: str) -> int:
    if path.startswith(("/staff/import", "/staff/articles/import", "/staff/products/import")):
        return 2 * tables.MAX_BYTES  # a marketplace's orders and items
    if path.endswith("/label"):
        return _BODY_BYTES + labels.MAX_BYTES
    # A little over the photo's own limit, whose refusal says more.
    return _BODY_BYTES + (photos.MAX_BYTES if path.endswith(("/photos", "/files")) else 0)


def _is_forged(scope: Scope) -> bool:
    # The API takes no cookies, and the other two exist to be posted to from the shop's site.
    if (
        scope["method"] in ("GET", "HEAD")
        or scope["path"].startswith("/api/")
        or scope["path"] in ("/identify", "/widget")
    ):
        return False
    headers = Headers(scope=scope)
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    # Browsers send that header only over HTTPS and to localhost. Other programs send neither.
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")
