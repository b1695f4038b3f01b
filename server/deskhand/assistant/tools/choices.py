"""For a message that an LLM cannot place."""

from deskhand.assistant.records import Record
from deskhand.assistant.task import Task
from deskhand.assistant.tools.base import Context, tool


@tool
async def offer_choices(ctx: Context) -> Record:
    """Show the customer what the desk can do, when you cannot tell what they want. This ends your reply."""
    turn = ctx.context
    unsure = Task.of("unsure", turn.evidence.customer_texts[-1]).but(tool="offer_choices")
    turn.result.tasks[-1] = unsure.offering("unsure", turn.language, None)
    return {"status": "offered"}
