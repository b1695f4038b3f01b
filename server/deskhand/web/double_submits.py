"""A form that is sent twice is carried out once, and both requests get the first one's answer.

Every form that posts is rendered with a random key. The same key with the same fields is a repeat. To send
a form again on purpose, a page takes a new key: by loading again, or from `forms.js`.
"""

import asyncio
import hashlib
import json
import re
import secrets
from base64 import urlsafe_b64encode
from contextlib import suppress

from cryptography.fernet import Fernet
from jinja2 import Environment
from jinja2.ext import Extension
from redis.exceptions import RedisError
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from deskhand.store import Store, keys

_CLAIM_SECONDS = keys.FORM.seconds  # after which a repeat stops waiting for a process that may have died
_ANSWER_SECONDS = keys.FORM.seconds // 2
_POLL_SECONDS = 0.05
_COMPARED_BYTES = 2**18  # the rest of an upload stays unread until its sender has been checked
_ANSWER_BYTES = 2**16
_WORKING = "working"

_FORM_TAG = re.compile(r"<form\b(?:{{.*?}}|{%.*?%}|[^>])*>", re.DOTALL)
_POSTS = re.compile(r"""method=["']?post|hx-post|\baction\(""", re.IGNORECASE)
_KEY_INPUT = '<input type="hidden" name="once" value="{{ form_key() }}">'
_KEY_SENT = re.compile(rb'(?:(?:^|&)once=|name="once"\r\n\r\n)[0-9a-f]{32}')


class FormKeys(Extension):
    """Puts the key into each form as its template is loaded, so that no template can forget it."""

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.globals["form_key"] = lambda: secrets.token_hex(16)

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _FORM_TAG.sub(lambda tag: tag[0] + (_KEY_INPUT if _POSTS.search(tag[0]) else ""), source)


class DoubleSubmits:
    """Ahead of every route's own checks, since the first request may end the sign-in or link of both."""

    def __init__(self, app: ASGIApp, store: Store) -> None:
        self._app, self._store = app, store

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        content_type = Headers(scope=scope).get("content-type", "") if scope.get("method") == "POST" else ""
        if not content_type.startswith(("application/x-www-form-urlencoded", "multipart/form-data")):
            return await self._app(scope, receive, send)

        body, receive = await _peek(receive)
        if not _KEY_SENT.search(body):
            return await self._app(scope, receive, send)

        # A browser picks a new boundary for each request.
        fields = body.replace(content_type.partition("boundary=")[2].encode("latin-1"), b"")
        sending = _Sending(self._store, scope["path"].encode() + b"?" + fields[:_COMPARED_BYTES])
        try:
            earlier = await sending.claim()
        except RedisError:  # the route meets the same fault, and explains it
            return await self._app(scope, receive, send)
        for message in earlier:
            await send(message)
        if not earlier:
            await self._carry_out(sending, scope, receive, send)

    async def _carry_out(self, sending: "_Sending", scope: Scope, receive: Receive, send: Send) -> None:
        answer: list[Message] = []

        async def send_and_note(message: Message) -> None:
            answer.append(message)
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        finally:
            with suppress(RedisError):  # the claim then runs out
                await sending.settle(answer)


class _Sending:
    """One form with one set of values.

    Its answer may hold a cookie or a conversation's link, so it is stored encrypted. The secret comes from
    the request, with its random key, and is stored nowhere: only a repeat can read the answer.
    """

    def __init__(self, store: Store, request: bytes) -> None:
        digest = hashlib.sha512(request).digest()
        self._store = store
        self._name = keys.FORM(digest[:16].hex())
        self._cipher = Fernet(urlsafe_b64encode(digest[32:]))

    async def claim(self) -> list[Message]:
        """The answer that an earlier request got. With none, this request is the one to do the work."""
        while not await self._store.set(self._name, _WORKING, nx=True, ex=_CLAIM_SECONDS):
            if (stored := await self._store.get(self._name)) not in (None, _WORKING):
                status, headers, body = json.loads(self._cipher.decrypt(stored))
                pairs = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
                return [
                    {"type": "http.response.start", "status": status, "headers": pairs},
                    {"type": "http.response.body", "body": body.encode("latin-1")},
                ]
            await asyncio.sleep(_POLL_SECONDS)
        return []

    async def settle(self, answer: list[Message]) -> None:
        """A refusal or a download changed nothing, so the same form may be sent again at once."""
        body = b"".join(message.get("body", b"") for message in answer)
        if (
            not answer
            or answer[0]["status"] >= 400
            or "content-disposition" in Headers(raw=answer[0]["headers"])
            or len(body) > _ANSWER_BYTES
        ):
            await self._store.delete(self._name)
            return
        record = answer[0]["status"], answer[0]["headers"], body
        text = json.dumps(record, default=lambda raw: raw.decode("latin-1"))
        await self._store.set(self._name, self._cipher.encrypt(text.encode()), ex=_ANSWER_SECONDS)


async def _peek(receive: Receive) -> tuple[bytes, Receive]:
    """The start of the body, and a way to receive all of it still."""
    body = bytearray()
    message: Message = {"more_body": True}
    # Twice as much, so that enough is left once the boundaries are taken out.
    while message.get("more_body") and len(body) < 2 * _COMPARED_BYTES:
        message = await receive()
        body += message.get("body", b"")
    unread = [{**message, "body": bytes(body)}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return bytes(body), receive_again
