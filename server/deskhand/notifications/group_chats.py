"""The four group chats: what each one's bot takes, how fast, and what its answers mean."""

import base64
import hmac
import json
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import escape
from typing import Any

import httpx

from deskhand.notifications.delivery import Failure, Passing, Permanent
from deskhand.notifications.destinations import Kind
from deskhand.notifications.notice import Notice
from deskhand.notifications.splitting import Measure

Post = tuple[httpx.URL, dict[str, Any]]


@dataclass(frozen=True)
class Chat:
    post: Callable[[httpx.URL, str, Notice], Post]
    limit: int
    measure: Measure
    seconds_between: float
    code_field: str | None = None  # where an error inside a 200 is found
    causes: Mapping[int, Passing | Permanent] = field(default_factory=dict)
    penalty_seconds: int = 0

    def failure_in(self, answer: str) -> Failure | None:
        """Only the chat's own word for success counts: a proxy's sign-in page is a 200 too."""
        if self.code_field is None:
            return None if answer.strip() == "ok" else Failure(cause="not_understood")
        try:
            code = int(json.loads(answer)[self.code_field])
        except (ValueError, LookupError, TypeError, OverflowError):
            return Failure(cause="not_understood")
        if code == 0:
            return None
        cause = self.causes.get(code, "refused")
        wait = self.penalty_seconds if cause == "too_fast" else 0
        return Failure(cause=cause, code=str(code), wait_seconds=wait)


def _as_text(part: Notice) -> str:
    return "\n".join(filter(None, (part.title, part.text, part.link)))


def _wecom(url: httpx.URL, secret: str, part: Notice) -> Post:
    return url, {"msgtype": "text", "text": {"content": _as_text(part)}}


def _feishu(url: httpx.URL, secret: str, part: Notice) -> Post:
    # Feishu looks for tags in a `text` message. In a `post` each element says what it is.
    rows = [[{"tag": "text", "text": part.text or " "}]]
    if part.link:
        rows.append([{"tag": "a", "text": "Deskhand", "href": part.link}])
    body = {"msg_type": "post", "content": {"post": {"zh_cn": {"title": part.title, "content": rows}}}}
    if not secret:
        return url, body
    timestamp = str(int(time.time()))
    return url, body | {"timestamp": timestamp, "sign": _sign(key=f"{timestamp}\n{secret}", message="")}


def _dingtalk(url: httpx.URL, secret: str, part: Notice) -> Post:
    if secret:
        timestamp = str(int(time.time() * 1000))
        sign = _sign(key=secret, message=f"{timestamp}\n{secret}")
        url = url.copy_merge_params({"timestamp": timestamp, "sign": sign})
    return url, {"msgtype": "text", "text": {"content": _as_text(part)}}


def _slack(url: httpx.URL, secret: str, part: Notice) -> Post:
    blocks = [
        {"type": block, "text": {"type": "plain_text", "text": text, "emoji": False}}
        for block, text in (("header", part.title), ("section", part.text))
        if text
    ]
    if part.link:
        link = f"<{escape(part.link, quote=False)}>"
        blocks.append({"type": "section", "text": {"type": "mrkdwn", "text": link}})
    quiet = {"mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
    return url, {"text": escape(part.title, quote=False), "blocks": blocks, **quiet}


def _sign(key: str, message: str) -> str:
    return base64.b64encode(hmac.digest(key.encode(), message.encode(), "sha256")).decode()


def _bytes(text: str) -> int:
    return len(text.encode())


def _bytes_in_json(text: str) -> int:
    return _bytes(json.dumps(text, ensure_ascii=False)) - len('""')


def _utf16_units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


# Feishu and DingTalk limit the whole body, so some of their 20,000 bytes are left for the JSON around it.
CHATS: Mapping[Kind, Chat] = {
    "wecom": Chat(
        _wecom,
        limit=2048,
        measure=_bytes,
        seconds_between=3.2,
        code_field="errcode",
        causes={-1: "trouble", 45009: "too_fast", 93000: "address"},
        penalty_seconds=60,
    ),
    "feishu": Chat(
        _feishu,
        limit=19_500,
        measure=_bytes_in_json,
        seconds_between=0.65,
        code_field="code",
        causes={11232: "too_fast", 19001: "address", 19021: "security", 19022: "security", 19024: "security"},
    ),
    "dingtalk": Chat(
        _dingtalk,
        limit=19_500,
        measure=_bytes_in_json,
        seconds_between=3.2,
        code_field="errcode",
        causes={
            -1: "trouble",
            130101: "too_fast",
            410100: "too_fast",
            310000: "security",
            400013: "address",
            400101: "address",
            400102: "address",
            400106: "address",
        },
        penalty_seconds=600,
    ),
    "slack": Chat(_slack, limit=3000, measure=_utf16_units, seconds_between=1.05),
}
