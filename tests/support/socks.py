"""A SOCKS5 proxy on loopback. Whatever host it is asked for, it connects to loopback."""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress


class Socks:
    def __init__(self):
        self.asked = []  # (host, port)
        self.logins = []
        self.hangs_up = False
        self.port = None

    async def serve(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            if not self.hangs_up:
                await self._connect(reader, writer)
        writer.close()

    async def _connect(self, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        assert await reader.readexactly(1) == b"\5"
        if 2 in await counted():
            writer.write(b"\5\2")
            await reader.readexactly(1)
            self.logins.append((await counted(), await counted()))
            writer.write(b"\1\0")
        else:
            writer.write(b"\5\0")
        is_name = (await reader.readexactly(4))[3] == 3
        host = (await counted()).decode() if is_name else socket.inet_ntoa(await reader.readexactly(4))
        port = int.from_bytes(await reader.readexactly(2))
        self.asked.append((host, port))
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"\5\0\0\1" + bytes(6))
        await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))


async def _copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@asynccontextmanager
async def running_socks():
    proxy = Socks()
    server = await asyncio.start_server(proxy.serve, "127.0.0.1", 0)
    proxy.port = server.sockets[0].getsockname()[1]
    try:
        yield proxy
    finally:
        server.close()
