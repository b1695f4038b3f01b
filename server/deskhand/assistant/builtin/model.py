"""The built-in model behind the SDK's `Model` interface. One instance plays one turn."""

import json
import secrets
import time
from collections.abc import AsyncIterator, Callable
from typing import Any

from agents.items import TResponseStreamEvent
from openai.types.responses import (
    Response,
    ResponseCompletedEvent,
    ResponseFunctionToolCall,
    ResponseOutputItem,
    ResponseOutputMessage,
    ResponseOutputText,
    ResponseTextDeltaEvent,
)

from deskhand.actions.states import CONFIRMED
from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.assistant.builtin.case import Case
from deskhand.assistant.builtin.dialogue import Call, Dialogue, Script
from deskhand.assistant.builtin.intents import Classifier
from deskhand.assistant.builtin.planning import Planner
from deskhand.assistant.builtin.task import Task
from deskhand.assistant.consent import Consent
from deskhand.assistant.context import Turn
from deskhand.assistant.models.base import StreamingModel
from deskhand.assistant.records import Record
from deskhand.languages import Language, messages, translate
from deskhand.pacing import give_way

NAME = "built-in"

_NO_ANSWER = ("acknowledge", "take_back", "unsure")  # to the question about a card


class BuiltInModel(StreamingModel):
    def __init__(
        self,
        classifier: Classifier,
        turn: Turn,
        consent: Consent,
        texts: list[str],
        memo: dict[str, Any] | None,
        agent: Callable[[], str],
    ) -> None:
        """`memo` is what its last turn left, and `agent` tells which agent has the turn now."""
        self._texts = texts
        self._memo = memo
        self._agent = agent
        self._classifier = classifier
        self._turn = turn
        self._consent = consent
        self._script = self._play()
        self._started = False

    async def stream_response(
        self, system_instructions: str | None, input: Any, *args: Any, **kwargs: Any
    ) -> AsyncIterator[TResponseStreamEvent]:
        """Plays the script up to its next call, which ends this response."""
        paragraphs: list[str] = []
        output: list[ResponseOutputItem] = []
        if not self._started:
            await give_way("\n".join(self._texts))
        try:
            step = self._script.send(_last_result(input)) if self._started else next(self._script)
            self._started = True
            while isinstance(step, str):
                paragraphs.append(step)
                step = next(self._script)
            output.append(_function_call(step))
        except StopIteration:
            pass

        if text := "\n\n".join(paragraphs):
            yield _delta(text)
            output.insert(0, _message(text))
        yield _completed(output)

    def _play(self) -> Script:
        turn, last = self._turn, self._last_task()
        case = Case(
            turn.case.orders, turn.case.orders_in_play(), turn.case.proposals, last.listed if last else ()
        )
        planner, consent = Planner(self._classifier, case, last), self._consent
        if consent.back:
            tasks = planner.besides(consent.back, consent.refused)
        else:
            tasks = planner.plan(self._texts)
            if (turn.result.to_confirm or consent.is_awaited) and tasks[0].intent in _NO_ANSWER:
                turn.result.memo = last.model_dump(exclude_defaults=True) if last else None
                yield translate(turn.language, "say.see_card" if turn.result.to_confirm else "say.unclear")
                return

        asking: Task | None = None  # the next message answers this one's question
        for task in tasks:
            if asking and asking.intent == task.intent:  # one question at a time
                if not asking.then:
                    yield translate(turn.language, "built_in.one_at_a_time")
                asking.then = [*asking.then, task]
            else:
                yield from self._carry_out(task, last)
                if task.lacks_detail:
                    task.then = [asking.but(then=[]), *asking.then] if asking else []
                    asking = task
            # "Thanks" in the middle of a request does not end it, nor does "ok" while a card is open.
            aside = task.intent in ("greeting", "thanks", "about")
            keeps_last = last and (aside or (task.intent == "acknowledge" and last.asked == "confirm"))
            kept = asking or (last if keeps_last else None) or task
            turn.result.memo = kept.model_dump(exclude_defaults=True)

    def _carry_out(self, task: Task, last: Task | None) -> Script:
        turn = self._turn
        # Any agent can greet, ask, or call a person. Only triage declines.
        if task.agent != self._agent() and (task.agent != FIRST_AGENT or task.intent == "off_topic"):
            yield handoff_call(task.agent, task.intent, turn.language)
        turn.result.memo = task.model_dump(exclude_defaults=True)
        yield from Dialogue(task, turn.language, turn.case.today, last.asked if last else None).play()

    def _last_task(self) -> Task | None:
        turn = self._turn
        if not self._memo:
            return None
        last = Task.model_validate(self._memo)
        cards = [p for p in turn.case.proposals if p.order_id == last.order]
        # A dismissed card can still be corrected. A confirmed one is over.
        is_over = last.asked == "confirm" and cards and cards[0].status in CONFIRMED
        return last.but(asked=None) if is_over else last


def handoff_call(agent: str, intent: str, language: Language) -> Call:
    return Call(f"transfer_to_{agent}", {"reason": messages(language).get(f"handoff.{intent}", "")})


def calling(call: Call) -> ResponseCompletedEvent:
    return _completed([_function_call(call)])


def is_own_call(item: Any) -> bool:
    return str(item.get("call_id", "")).startswith(NAME)


def _last_result(items: list[Any]) -> Record:
    try:
        return dict(json.loads(items[-1]["output"]))
    except ValueError:  # the SDK's own words: the agent's file does not allow that tool
        return {"error": "unavailable"}


def _function_call(call: Call) -> ResponseFunctionToolCall:
    arguments = json.dumps(call.arguments, ensure_ascii=False)
    call_id = f"{NAME}-{secrets.token_hex(8)}"
    return ResponseFunctionToolCall(
        type="function_call", call_id=call_id, name=call.tool, arguments=arguments
    )


def _message(text: str) -> ResponseOutputMessage:
    content = ResponseOutputText(type="output_text", text=text, annotations=[])
    return ResponseOutputMessage(
        id=NAME, type="message", role="assistant", status="completed", content=[content]
    )


def _delta(text: str) -> ResponseTextDeltaEvent:
    return ResponseTextDeltaEvent(
        type="response.output_text.delta",
        delta=text,
        item_id=NAME,
        output_index=0,
        content_index=0,
        sequence_number=0,
        logprobs=[],
    )


def _completed(output: list[ResponseOutputItem]) -> ResponseCompletedEvent:
    response = Response(
        id=NAME,
        object="response",
        created_at=time.time(),
        model=NAME,
        output=output,
        tools=[],
        tool_choice="auto",
        parallel_tool_calls=False,
    )
    return ResponseCompletedEvent(type="response.completed", response=response, sequence_number=1)
