"""Hosting under a path, such as /help.

Routes never see that path. It is taken off each request here, and put on each redirect. A template starts
each address with `{{ root }}`, and a script reads its addresses from the page.
"""

from urllib.parse import unquote

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_ADDRESS_HEADERS = ("location", "hx-redirect", "hx-location", "hx-push-url", "hx-replace-url")


class UnderPath:
    def __init__(self, app: ASGIApp, root: str) -> None:
        self._app, self._root, self._decoded_root = app, root, unquote(root)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_root(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(raw=list(message["headers"]))
                for name in _ADDRESS_HEADERS:
                    if name in headers:
                        headers[name] = self._with_root(headers[name], scope)
                # A copy, since `DoubleSubmits` keeps the original.
                message = {**message, "headers": headers.raw}
            await send(message)

        inner = {**scope, "path": self._without_root(scope["path"]), "headers": _own_cookies_last(scope)}
        await self._app(inner, receive, send_with_root)

    def _without_root(self, path: str) -> str:
        """A proxy may have taken it off already, and a health check on the bare port never had it."""
        if f"{path}/".startswith(f"{self._decoded_root}/"):
            return path.removeprefix(self._decoded_root) or "/"
        return path

    def _with_root(self, address: str, scope: Scope) -> str:
        # The router's redirect for a stray slash names the host too.
        if address.startswith(host := str(Request(scope).base_url)):
            address = "/" + address.removeprefix(host)
        return self._root + address if address.startswith("/") else address


def _own_cookies_last(scope: Scope) -> list[tuple[bytes, bytes]]:
    """A desk at the root of the same host sets cookies of the same names.

    A browser sends the one with the longest path first, and Starlette keeps the last.
    """
    return [
        (name, b";".join(reversed(value.split(b";"))) if name == b"cookie" else value)
        for name, value in scope["headers"]
    ]
