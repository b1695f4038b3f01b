"""A Chat Completions endpoint that hands off, calls one tool and answers, at a set pace or with a fault."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

from deskhand.evals.chat_completions import (
    Deltas,
    calling,
    frame,
    last_frames,
    saying,
    this_turn,
    tools_offered,
)

FAULTS = ("429", "500", "hang", "cut", "empty", "malformed", "invented")

# Sixty tokens, at one a word.
_ANSWER = """I have looked into order {order} for you, and the card shows just how it stands.
Everything on the card comes straight from the records of the shop, so you can rely on what it says there.
If anything looks wrong, or if you need help with something else, tell me here and I will gladly
look again for you."""
_WANTS: tuple[tuple[str, str, str, dict[str, str]], ...] = (
    ("broken", "refund", "propose_refund", {"reason": "quality"}),
    ("Show", "order", "look_up_order", {}),
    ("", "logistics", "track_parcel", {}),
)


@dataclass
class _State:
    first_token: float = 0.4
    tokens_a_second: float = 50
    faults: list[str] = field(default_factory=list)  # one for each of the next calls
    calls: int = 0  # of those that offer tools, so a summary is not counted
    bytes: int = 0


app, state = FastAPI(), _State()


@app.post("/control")
async def control(changes: dict[str, Any]) -> dict[str, Any]:
    vars(state).update(changes)
    return vars(state)


@app.post("/v1/chat/completions")
async def complete(request: Request) -> Response:
    body = json.loads(content := await request.body())
    state.calls += "tools" in body
    state.bytes += len(content)
    fault = state.faults.pop(0) if state.faults else None
    if fault in ("429", "500"):
        return JSONResponse({"error": {"message": "A scheduled fault."}}, int(fault))
    if fault == "hang":
        await asyncio.sleep(30)
    return StreamingResponse(_paced(_deltas(body, fault), fault), media_type="text/event-stream")


def _deltas(body: dict[str, Any], fault: str | None) -> Deltas:
    (text, called), offered = this_turn(body), tools_offered(body)
    order = next(iter(re.findall(r"[A-Z]\d{4,}", text)), "")
    _, agent, tool, arguments = next(want for want in _WANTS if want[0] in text)
    if fault == "empty":
        return []
    if fault == "invented":
        return calling("refund_everything", {"order_id": order, "amount": 9999})
    if fault == "malformed":
        return calling(tool, '{"order_id": ')
    if f"transfer_to_{agent}" in offered:
        return calling(f"transfer_to_{agent}", {"reason": "Asks about an order"})
    if tool in offered and (tool not in called or "bad_arguments" in body["messages"][-1]["content"]):
        return calling(tool, {"order_id": order, **arguments})
    return saying(_ANSWER.format(order=order))


async def _paced(deltas: Deltas, fault: str | None) -> AsyncIterator[str]:
    began = time.monotonic() + state.first_token
    for place, delta in enumerate(deltas[: len(deltas) // 2] if fault == "cut" else deltas):
        await asyncio.sleep(began + place / state.tokens_a_second - time.monotonic())
        yield frame(delta)
    if fault != "cut":
        yield last_frames(len(deltas))
