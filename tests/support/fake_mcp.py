"""An MCP server over HTTP that gives whatever answer a test sets, which no SDK's server would."""

import asyncio

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

_TOOL = {"name": "hold", "inputSchema": {"type": "object", "properties": {"days": {}}, "required": ["days"]}}


class FakeMcp:
    def __init__(self):
        self.answer = {"result": {"content": []}}
        self.silent_on = set()  # methods that get no answer; "DELETE" ends a session
        self.received = []
        self.app = FastAPI()
        self.app.post("/mcp")(self._post)
        self.app.delete("/mcp")(self._delete)

    async def _post(self, request: Request):
        message = await request.json()
        await self._receive(message["method"], request)
        if "id" not in message:
            return Response(status_code=202)
        greeting = {
            "protocolVersion": "2025-11-25",
            "capabilities": {"tools": {}},
            "serverInfo": {"name": "fake", "version": "1"},
        }
        is_last_page = (message.get("params") or {}).get("cursor") == "2"
        answer = {
            "initialize": {"result": greeting},
            "tools/list": {
                "result": {"tools": [_TOOL]} if is_last_page else {"tools": [], "nextCursor": "2"}
            },
            "tools/call": self.answer,
        }.get(message["method"], {"error": {"code": -32601, "message": "Method not found"}})
        return JSONResponse(
            {"jsonrpc": "2.0", "id": message["id"], **answer}, headers={"Mcp-Session-Id": "1"}
        )

    async def _delete(self, request: Request):
        await self._receive("DELETE", request)

    async def _receive(self, method, request):
        self.received.append(method)
        while method in self.silent_on and not await request.is_disconnected():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
