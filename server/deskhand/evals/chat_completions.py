"""The Chat Completions stream, for the evaluations' own models."""

import asyncio
import json
import re
import socket
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import uvicorn
from fastapi import FastAPI, Response

from deskhand.config.settings import Settings

Deltas = list[dict[str, Any]]
Answer = Callable[[dict[str, Any]], Deltas]  # a fake model, which is given the request


def saying(text: str) -> Deltas:
    return [{"content": word} for word in re.findall(r"\s*\S+", text)]


def calling(name: str, arguments: str | dict[str, Any]) -> Deltas:
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    first = {"index": 0, "id": f"call_{time.time_ns()}", "type": "function", "function": {"name": name}}
    pieces = [{"index": 0, "function": {"arguments": piece}} for piece in re.findall(".{1,4}", text)]
    return [{"tool_calls": [piece]} for piece in (first, *pieces)]


def frame(delta: dict[str, Any], finish_reason: str | None = None, **more: Any) -> str:
    choices = [{"index": 0, "delta": delta, "finish_reason": finish_reason}]
    chunk = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "fake", "choices": choices}
    return f"data: {json.dumps(chunk | more)}\n\n"


def last_frames(tokens: int) -> str:
    usage = {"prompt_tokens": 1000, "completion_tokens": tokens, "total_tokens": 1000 + tokens}
    return frame({}, "stop", usage=usage) + "data: [DONE]\n\n"


def tools_offered(request: dict[str, Any]) -> list[str]:
    return [tool["function"]["name"] for tool in request.get("tools", ())]


def this_turn(request: dict[str, Any]) -> tuple[str, list[str]]:
    """The customer's latest message, and the tools called since."""
    messages = request["messages"]
    asked = max(place for place, message in enumerate(messages) if message["role"] == "user")
    calls = [call for message in messages[asked:] for call in message.get("tool_calls") or ()]
    return messages[asked]["content"], [call["function"]["name"] for call in calls]


@asynccontextmanager
async def as_endpoint(answer: Answer) -> AsyncIterator[Settings]:
    """Serves it on loopback, and gives settings that name it and take nothing from the environment."""
    app = FastAPI()

    @app.post("/chat/completions")
    async def complete(request: dict[str, Any]) -> Response:
        deltas = answer(request)
        body = "".join(map(frame, deltas)) + last_frames(len(deltas))
        return Response(body, media_type="text/event-stream")

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off", timeout_graceful_shutdown=0))
    serving = asyncio.create_task(server.serve([listener]))
    try:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        yield Settings.model_validate({"OPENAI_BASE_URL": url, "model": "fake", "quick_triage": False})
    finally:
        server.should_exit = True
        await serving
