"""A scripted model on loopback that speaks both of OpenAI's APIs, and refuses what strict servers refuse."""

import asyncio
import json
import re
import threading
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse, StreamingResponse


@dataclass
class Step:
    text: str = ""
    calls: list = field(default_factory=list)  # (name, arguments)
    reasoning: str | None = None  # DeepSeek sends "" when it has thought nothing
    status: int = 200
    finish: str | None = "stop"
    call_id: str | None = None  # one id for every call, as some servers give
    one_index: bool = False
    delay: float = 0
    pause: threading.Event | None = None  # the text stops at its "|" until this is set
    endless: str | None = None  # sent again and again after the text
    always_completed: bool = False  # the Responses stream ends in `response.completed` even when it was cut


def say(text, **quirks):
    return Step(text, **quirks)


def call(name, /, **arguments):
    return Step(calls=[(name, json.dumps(arguments))])


def hand_to(agent, reason="Their topic"):
    return call(f"transfer_to_{agent}", reason=reason)


class FakeLlm:
    def __init__(self):
        self.steps = []
        self.requests = []
        self.refusals = []
        self.thinking = False  # as DeepSeek is by default
        self.app = FastAPI()
        self.app.post("/v1/chat/completions")(self._chat)
        self.app.post("/v1/responses")(self._responses)

    def script(self, *steps):
        self.steps += steps

    @property
    def seen(self):
        return json.dumps(self.requests, ensure_ascii=False)

    async def _chat(self, request: Request):
        check = partial(_check_chat, thinking=self.thinking)
        return await self._answer(await request.json(), check, _chat_frames)

    async def _responses(self, request: Request):
        return await self._answer(await request.json(), _check_responses, _response_frames)

    async def _answer(self, body, check, frames):
        self.requests.append(body)
        try:
            check(body)
            assert self.steps, "the script has run out"
        except (AssertionError, KeyError, ValueError) as error:
            self.refusals.append(repr(error))
            return JSONResponse({"error": {"message": repr(error)}}, 400)
        step = self.steps.pop(0)
        await asyncio.sleep(step.delay)
        if step.status != 200:
            return JSONResponse({"error": {"message": "scripted failure"}}, step.status)
        lines = (f"data: {json.dumps(frame)}\n\n" async for frame in frames(step, body, len(self.requests)))
        return StreamingResponse(lines, media_type="text/event-stream")


def _check_chat(body, thinking):
    assert body["stream"]
    assert "reasoning" not in body, "unknown field"
    if body["model"].rpartition("/")[2].startswith("gpt-5.6") and body.get("tools"):
        assert body.get("reasoning_effort") == "none", "with tools, set reasoning_effort to 'none'"
    if thinking and body.get("tools"):
        for message in body["messages"]:
            if message["role"] == "assistant":
                assert isinstance(message.get("reasoning_content"), str), (
                    "reasoning_content must be passed back"
                )
    elif not thinking:
        assert not any("reasoning_content" in message for message in body["messages"]), "unknown field"
    assert "store" not in body, "unknown field"
    assert body.get("tools") != [], "tools must not be empty"
    for tool in body.get("tools", ()):
        assert re.fullmatch(r"[\w-]{1,64}", tool["function"]["name"], re.ASCII)
        assert not tool["function"].get("strict"), "strict mode is not supported"
    roles = [message["role"] for message in body["messages"]]
    assert roles[:2] == ["system", "user"]
    assert "system" not in roles[1:]
    assert not any(a == b != "tool" for a, b in pairwise(roles)), "roles must alternate"
    used, unanswered = set(), set()
    for message in body["messages"]:
        if message["role"] == "tool":
            unanswered.remove(message["tool_call_id"])
            continue
        assert not unanswered, "a tool call has no result"
        for tool_call in message.get("tool_calls") or ():
            assert tool_call["id"], "empty call id"
            assert tool_call["id"] not in used, "call id used twice"
            assert isinstance(json.loads(tool_call["function"]["arguments"]), dict)
            used.add(tool_call["id"])
            unanswered.add(tool_call["id"])
    assert not unanswered, "a tool call has no result"


def _check_responses(body):
    assert body["stream"]
    assert body["instructions"]
    assert not {"reasoning_effort", "messages"} & body.keys(), "unknown field"
    calls, outputs = (
        [item["call_id"] for item in body["input"] if item.get("type") == type_]
        for type_ in ("function_call", "function_call_output")
    )
    assert sorted(calls) == sorted(set(outputs)), "calls and outputs must pair up"


async def _pieces(step):
    for number, part in enumerate(step.text.split("|") if step.pause else [step.text]):
        if number:
            await asyncio.to_thread(step.pause.wait, 30)
        for start in range(0, len(part), 3):
            yield part[start : start + 3]
    while step.endless is not None:
        await asyncio.sleep(0.001)
        yield step.endless


async def _chat_frames(step, body, serial):
    def chunk(delta, finish=None):
        choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
        return {
            "id": "c",
            "object": "chat.completion.chunk",
            "created": 1,
            "model": body["model"],
            "choices": choices,
        }

    yield chunk({"role": "assistant", "reasoning_content": step.reasoning})
    async for piece in _pieces(step):
        yield chunk({"content": piece})
    for number, (name, arguments) in enumerate(step.calls):
        index = 0 if step.one_index else number
        call_id = f"call_{serial}_{number}" if step.call_id is None else step.call_id
        first = {
            "index": index,
            "id": call_id,
            "type": "function",
            "function": {"name": name, "arguments": arguments[:4]},
        }
        yield chunk({"tool_calls": [first]})
        yield chunk({"tool_calls": [{"index": index, "function": {"arguments": arguments[4:]}}]})
    if step.finish:
        yield chunk({}, "tool_calls" if step.calls and step.finish == "stop" else step.finish)
        if body.get("stream_options", {}).get("include_usage"):
            yield chunk({}) | {
                "choices": [],
                "usage": {"prompt_tokens": 120, "completion_tokens": 7, "total_tokens": 127},
            }


async def _response_frames(step, body, serial):
    async for piece in _pieces(step):
        place = {"item_id": f"msg_{serial}", "output_index": 0, "content_index": 0, "sequence_number": 0}
        yield {"type": "response.output_text.delta", "delta": piece, "logprobs": [], **place}
    content = [{"type": "output_text", "text": step.text, "annotations": []}]
    message = {
        "type": "message",
        "id": f"msg_{serial}",
        "role": "assistant",
        "status": "completed",
        "content": content,
    }
    calls = [
        {
            "type": "function_call",
            "id": f"fc_{serial}_{n}",
            "call_id": f"call_{serial}_{n}",
            "name": name,
            "arguments": arguments,
        }
        for n, (name, arguments) in enumerate(step.calls)
    ]
    usage = {
        "input_tokens": 120,
        "output_tokens": 7,
        "total_tokens": 127,
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0},
    }
    response = {
        "id": f"resp_{serial}",
        "object": "response",
        "created_at": 1,
        "model": body["model"],
        "usage": usage,
    }
    response |= {"output": [message] * bool(step.text) + calls, "tools": [], "tool_choice": "auto"}
    if step.finish:
        status = "completed" if step.finish == "stop" else "incomplete"
        if status == "incomplete":
            reason = "max_output_tokens" if step.finish == "length" else step.finish
            response["incomplete_details"] = {"reason": reason}
        type_ = "response.completed" if step.always_completed else f"response.{status}"
        yield {"type": type_, "sequence_number": 1, "response": response | {"status": status}}
