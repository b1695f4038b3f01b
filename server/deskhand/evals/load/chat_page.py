"""A customer's chat page, as a light client: it posts the form and reads the stream of HTML."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from deskhand.errors import SetupError

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]

_TURN_SECONDS = 60
WHERE_IS_IT = "Where is my order {}?"


@dataclass(frozen=True)
class Timing:
    card: float
    sentence: float


@dataclass
class Page:
    """On bare sockets, since an HTTP library would take as much of the machine as the server does."""

    site: str
    conversation_id: str
    token: str
    order: str  # the number of the customer's shipped order
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def say(self, text: str = WHERE_IS_IT) -> Timing:
        """`{}` stands for the order."""
        text = text.format(self.order)
        started, seen = time.perf_counter(), list[float]()
        line = f"POST /c/{self.conversation_id}/messages"
        _, form = await request(self.site, line, _as(self.token), urlencode({"text": text}))
        form.close()
        async with asyncio.timeout(_TURN_SECONDS):
            for mark in (b'aria-busy="true"', b'class="card', b'class="bubble prose"', b'aria-busy="false"'):
                await self.reader.readuntil(mark)
                seen.append(time.perf_counter() - started)
        return Timing(card=seen[1], sentence=seen[2])

    def close(self) -> None:
        self.writer.close()


async def open_stream(site: str, conversation_id: str, token: str, after: str = "0") -> Connection:
    return await request(site, f"GET /c/{conversation_id}/stream?after={after}", _as(token))


def _as(token: str) -> dict[str, str]:
    return {
        "Cookie": f"deskhand_customer={token}",
        "HX-Request": "true",
        "Content-Type": "application/x-www-form-urlencoded",
    }


async def fetch(site: str, line: str, headers: Mapping[str, str], body: str = "") -> bytes:
    reader, writer = await request(site, line, {**headers, "Connection": "close"}, body)
    with closing(writer):
        return await reader.read()


async def request(site: str, line: str, headers: Mapping[str, str], body: str = "") -> Connection:
    address = urlsplit(site)
    reader, writer = await asyncio.open_connection(address.hostname, address.port, limit=2**20)
    fields = {"Host": address.netloc, "Content-Length": len(body.encode()), **headers}
    lines = [f"{line} HTTP/1.1", *(f"{name}: {value}" for name, value in fields.items()), "", body]
    writer.write("\r\n".join(lines).encode())
    if not (head := await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 2"):
        raise SetupError(f"A request of the run was refused: {head.splitlines()[0].decode()}")
    return reader, writer
