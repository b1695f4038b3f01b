"""The input screen as an SDK guardrail. It goes on the run, so it holds whichever agent starts."""

import time

from agents import GuardrailFunctionOutput, InputGuardrail, RunContextWrapper

from deskhand.assistant.context import Turn
from deskhand.assistant.guardrails.screening import screen
from deskhand.conversations.events import GuardrailChecked
from deskhand.conversations.lease import Lease
from deskhand.pacing import give_way


def input_screen(lease: Lease, text: str) -> InputGuardrail[Turn]:
    """`text` is the new messages alone: earlier ones have had their verdict."""

    async def screen_input(ctx: RunContextWrapper[Turn], *_: object) -> GuardrailFunctionOutput:
        await give_way(text)
        started = time.perf_counter()
        rule = screen(text)
        duration = time.perf_counter() - started
        await lease.append(
            GuardrailChecked(
                turn=ctx.context.id, name="input", passed=not rule, detail=rule, duration=duration
            )
        )
        return GuardrailFunctionOutput(output_info=rule, tripwire_triggered=rule is not None)

    # In parallel, the default, text would stream and tools would run before the verdict.
    return InputGuardrail(screen_input, run_in_parallel=False)
