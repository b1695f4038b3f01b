"""The built-in model behind the SDK's `Model` interface. One instance plays one turn."""

import json
import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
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

from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.assistant.builtin.dialogue import Call, Dialogue, Script
from deskhand.assistant.context import Turn
from deskhand.assistant.models.base import StreamingModel
from deskhand.assistant.records import Record
from deskhand.assistant.task import Task
from deskhand.languages import Language, messages

NAME = "built-in"


class BuiltInModel(StreamingModel):
    def __init__(self, turn: Turn, tasks: Sequence[Task], agent: Callable[[], str], *, silent: bool) -> None:
        """`agent` tells which agent has the turn now. A `silent` one follows an LLM, whose words stand."""
        self._script = _play(turn, tasks, agent)
        self._silent = silent
        self._started = False

    async def stream_response(
        self, system_instructions: str | None, input: Any, *args: Any, **kwargs: Any
    ) -> AsyncIterator[TResponseStreamEvent]:
        """Plays the script up to its next call, which ends this response."""
        paragraphs: list[str] = []
        output: list[ResponseOutputItem] = []
        try:
            step = self._script.send(_last_result(input)) if self._started else next(self._script)
            self._started = True
            while isinstance(step, str):
                paragraphs.append(step)
                step = next(self._script)
            output.append(_function_call(step))
        except StopIteration:
            pass

        if not self._silent and (text := "\n\n".join(paragraphs)):
            yield _delta(text)
            output.insert(0, _message(text))
        yield _completed(output)


def _play(turn: Turn, tasks: Sequence[Task], agent: Callable[[], str]) -> Script:
    for task in tasks:
        # Any agent can greet, ask, or call a person. Only triage declines.
        if task.agent != agent() and (task.agent != FIRST_AGENT or task.intent == "off_topic"):
            yield handoff_call(task.agent, task.intent, turn.language)
        yield from Dialogue(turn).play(task)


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
