"""The input screen as an SDK guardrail. It goes on the run, so it holds whichever agent starts."""

import time
from typing import Any

from agents import Agent, GuardrailFunctionOutput, RunContextWrapper, TResponseInputItem, input_guardrail

from deskhand.assistant.context import Turn
from deskhand.assistant.guardrails.screening import screen
from deskhand.conversations.events import GuardrailChecked
from deskhand.pacing import give_way


# In parallel, the default, text would stream and tools would run before the verdict.
@input_guardrail(run_in_parallel=False)
async def screen_input(
    ctx: RunContextWrapper[Turn], agent: Agent[Any], history: str | list[TResponseInputItem]
) -> GuardrailFunctionOutput:
    turn = ctx.context
    await give_way(turn.burst.text)
    started = time.perf_counter()
    rule = screen(turn.burst.text)  # the new messages alone: earlier ones have had their verdict
    turn.screened = True
    duration = time.perf_counter() - started
    await turn.log(
        GuardrailChecked(turn=turn.id, name="input", passed=not rule, detail=rule, duration=duration)
    )
    return GuardrailFunctionOutput(output_info=rule, tripwire_triggered=rule is not None)
