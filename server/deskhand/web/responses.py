"""What routes answer with: a page, the answer to a form, or a file.

The first two depend on who asks. They are finished as they are sent, so a route needs no request for them.
"""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.types import Receive, Scope, Send

from deskhand.pacing import paced
from deskhand.shop.guests import PASS_LIFETIME
from deskhand.web.access import CUSTOMER_COOKIE, LANGUAGE_COOKIE, frame_of, language_asked, set_cookie
from deskhand.web.templates import Template

_LANGUAGE_KEPT = timedelta(days=365)


class Page(HTMLResponse):
    """A template, whole page or partial, in the reader's language. A long one holds up nobody else."""

    def __init__(self, template: str, status: int = 200, /, **context: Any) -> None:
        super().__init__(status_code=status)
        self._template, self._context = template, context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        pieces = Template(request, self._template).pieces(**self._context)
        self.body = self.render("".join([piece async for piece in paced(pieces)]))
        self.headers["Content-Length"] = str(len(self.body))
        if "lang" in request.query_params and not frame_of(request):
            set_cookie(request, self, LANGUAGE_COOKIE, language_asked(request), _LANGUAGE_KEPT)
        await super().__call__(scope, receive, send)


class _FormAnswer(RedirectResponse):
    """A form sent without scripts is redirected. One sent by htmx gets only the headers meant for it."""

    def __init__(self, url: str, for_htmx: dict[str, str]) -> None:
        super().__init__(url, 303)
        self._for_htmx = for_htmx

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if "hx-request" in Request(scope).headers:
            self.status_code = 204
            del self.headers["Location"], self.headers["Content-Length"]
            self.headers.update(self._for_htmx)
        await super().__call__(scope, receive, send)


class _Accepted(_FormAnswer):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        if admitted := getattr(request.state, "admitted", None):
            link, guest_pass = admitted
            return await reopen(request, link, "", guest_pass)(scope, receive, send)
        await super().__call__(scope, receive, send)


def accepted(page: str) -> Response:
    """The page stays, and its stream shows the result. If a message has earned a pass, it loads again."""
    return _Accepted(page, {})


def saved(page: str, done: str = "saved") -> Response:
    """A form that was refused stays as typed. One that was accepted loads its page again, with a word."""
    return go_to(f"{page}?done={done}")


def go_to(url: str) -> Response:
    """The answer to a form that leads on to a page."""
    return _FormAnswer(url, {"HX-Redirect": url})


def reopen(request: Request, link: str, done: str, guest_pass: str = "") -> Response:
    """Load the chat again, at this link and perhaps as someone new. The widget does that for its frame."""
    if frame_of(request):
        detail = {"link": link, "done": done} | ({"pass": guest_pass} if guest_pass else {})
        return Response(status_code=204, headers={"HX-Trigger": json.dumps({"reopen": detail})})
    response = saved(f"/c/{link}", done)
    if guest_pass:
        set_cookie(request, response, CUSTOMER_COOKIE, guest_pass, PASS_LIFETIME)
    return response


def download(content: bytes, name: str, media_type: str) -> Response:
    named = f'filename="{name}"' if quote(name) == name else f"filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": f"attachment; {named}"})


def jpeg(content: bytes) -> Response:
    return Response(content, media_type="image/jpeg", headers={"Cross-Origin-Resource-Policy": "same-origin"})


def spreadsheet(name: str, header: str, rows: Iterable[Sequence[object]]) -> Response:
    """`header` lists the columns, separated by commas."""
    writer = csv.writer(output := io.StringIO())
    writer.writerow(header.split(", "))
    writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    # Without the mark, Excel reads the file in the computer's own encoding.
    return download(output.getvalue().encode("utf-8-sig"), name, "text/csv")


def _as_text(cell: str) -> str:
    """A spreadsheet would run a formula, and would round or shorten an id of digits."""
    return f"'{cell}" if re.match(r"\s*[=+\-@＝＋－＠]|[\t\r\n]|(0\d+|\d{12,})$", cell) else cell
