"""A month of made-up conversations, so that the demo's dashboard has something to show."""

import json
import secrets
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any

from deskhand.actions.questions import Ask
from deskhand.conversations import events
from deskhand.conversations.events import BaseEvent
from deskhand.languages import FALLBACK, Language, language_of, translate
from deskhand.shop.identity import Customer
from deskhand.store import Store, keys

_DAYS = 30
# Model-written. How common it is, the agent, its tool, the question and the reply.
_CHATS = (
    (5, "logistics", "track_parcel", "Where is my parcel?", "It is on its way."),
    (4, "logistics", "track_parcel", "快递到哪了？", "包裹正在运输途中。"),
    (3, "refund", "propose_refund", "The mug arrived broken", "I can offer you a refund."),
    (2, "refund", "propose_refund", "不想要了，我要退货", "这笔订单可以申请退款。"),
    (3, "support", "search_articles", "运费谁出？", "质量问题的退货运费由本店承担。"),
    (2, "order", "look_up_order", "Has my order shipped?", "It is paid and waiting to ship."),
    (1, "order", "propose_cancellation", "Please cancel my order", "It can be cancelled."),
    (1, "refund", "refund_progress", "退款到哪一步了？", "退款已完成。"),
)
_SEARCH, _NOT_FOUND = "search_articles", "抱歉，没有找到相关说明。"
# The questions at which a customer may leave, by tool.
_ASKED = {
    "track_parcel": ("order",),
    "propose_refund": ("items", "reason", "reason"),
    "propose_cancellation": ("order",),
}

Timed = tuple[float, BaseEvent]  # seconds after the event before


async def write_history(store: Store) -> None:
    if not await store.set(keys.SAMPLE_HISTORY, 1, nx=True):
        return
    random, now, number = Random(0), datetime.now(UTC), 0
    async with store.pipeline() as pipe:
        for day in range(_DAYS, 0, -1):
            for _ in range(random.randint(3, 7) + (day % 7 < 2) * 3):
                number += 1
                began = now - timedelta(days=day - random.uniform(0, 0.9))
                _write(pipe, number, began.timestamp(), list(_chat(random, number)))
        await pipe.execute()


def _write(pipe: Any, number: int, moment: float, log: list[Timed]) -> None:
    id_, text = secrets.token_hex(16), getattr(log[0][1], "text", "")
    asked = (f"{int(moment * 1000)}-0",)
    owner = Customer(id=f"sample-{number}", name=f"Sample history {number}")
    for seconds, event in log:
        moment += seconds
        if isinstance(event, events.CustomerMessage | events.TurnStarted):
            event = event.model_copy(update={"customer_id": owner.id})
        if isinstance(event, events.TurnStarted):
            event = event.model_copy(update={"messages": asked})
        pipe.xadd(keys.LOG(id_), {"event": event.stored()}, f"{int(moment * 1000)}-*")
    state = {"link": id_, "language": language_of(text), "owner": owner.model_dump_json(), "preview": text}
    solved = {"solved": int(last.solved)} if isinstance(last := log[-1][1], events.Rated) else {}
    pipe.hset(
        keys.STATE(id_), mapping=state | solved | {"status": "assistant", "active_at": int(moment * 1000)}
    )
    pipe.zadd(keys.RECENT, {id_: moment * 1000}).sadd(keys.UNINDEXED, id_).sadd(keys.UNCOUNTED, id_)


def _chat(random: Random, number: int) -> Iterator[Timed]:
    [(_, agent, tool, question, reply)] = random.choices(_CHATS, [chat[0] for chat in _CHATS])
    turn, language, worked = secrets.token_hex(6), language_of(question) or FALLBACK, random.random() > 0.03
    proposes = worked and tool.startswith("propose")
    asked = random.choice(_ASKED[tool]) if worked and tool in _ASKED and random.random() < 0.18 else None
    yield 0, events.CustomerMessage(text=question, client_id="sample")
    yield 0.6, events.TurnStarted(turn=turn, agent="triage", messages=(), language=language, built_in=True)
    yield 0.01, events.GuardrailChecked(turn=turn, name="input", passed=True)
    yield 0.01, events.HandedOff(turn=turn, source="triage", to=agent, reason="Sample history")
    error = "detail_needed" if asked else "no_article" if tool == _SEARCH and random.random() < 0.2 else None
    result = json.dumps({"error": error} if error else {})
    yield (
        0.1,
        events.ToolCalled(turn=turn, name=tool, ok=worked, refused=bool(error), result=result, duration=0.1),
    )
    if asked:
        left_open = _question(asked, turn, language)
        yield 0.5, events.ReplyText(turn=turn, text=left_open.text, question_id=left_open.question_id)
        yield 0.01, left_open
    else:
        yield random.uniform(0.2, 1.2), events.ReplyText(turn=turn, text=_NOT_FOUND if error else reply)
    yield 0.01, events.GuardrailChecked(turn=turn, name="claims", passed=random.random() > 0.04)
    yield 0.01, events.TurnEnded(turn=turn, agent=agent, outcome="answered")
    if proposes and not asked:
        cancels, luck = tool == "propose_cancellation", random.random()
        ended = events.ProposalChanged(
            proposal_id=f"RF-SAMPLE{number}",
            kind="cancel" if cancels else "refund",
            order_id=f"SAMPLE-{number}",
            amount=f"{random.randint(20, 480)}.00",
            currency="CNY",
            status="dismissed" if luck < 0.1 else "done",
            rule="not_shipped" if cancels else "quality" if language == FALLBACK else "no_reason",
            arrival_days=3,
            decided_by="Demo" if luck > 0.85 else None,
        )
        yield 10, ended
    if not worked or random.random() < 0.1:
        yield 20, events.Escalated(cause="button" if worked else "agent")
        yield (
            random.uniform(40, 500),
            events.StaffMessage(text="(Sample reply)", author="Demo", client_id="sample"),
        )
        yield 60, events.HandedBack(author="Demo")
    if not asked and random.random() < 0.55:
        yield 15, events.Rated(solved=not error and random.random() < 0.85)


def _question(name: str, turn: str, language: Language) -> events.Question:
    prompt = translate(language, f"question.prompt.{name}", order="SAMPLE")
    field = events.QuestionField(name=name, label=translate(language, f"question.label.{name}"))
    return Ask(prompt, (field,)).question(turn, owner_only=True)
