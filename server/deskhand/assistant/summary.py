"""Summarises the history that no longer fits, in a job that no reply waits for."""

import logging
from contextlib import suppress

from deskhand.assistant.agent_files import TaskAgentFile
from deskhand.assistant.history import recall
from deskhand.assistant.models.base import NoLlm
from deskhand.assistant.models.llm import Llm
from deskhand.conversations.events import Summarised, position
from deskhand.conversations.log import Conversations
from deskhand.errors import NotFound
from deskhand.store.jobs import Jobs

logger = logging.getLogger(__name__)

_MOST_CHARACTERS = 800


class Summariser:
    def __init__(self, conversations: Conversations, llm: Llm, file: TaskAgentFile, jobs: Jobs) -> None:
        self._conversations = conversations
        self._llm = llm
        self._agent = file.agent()
        self._jobs = jobs

    async def start(self, conversation_id: str, after: str, until: str, verified: bool) -> None:
        await self._jobs.queue("summarise", conversation_id, after, until, verified, key=f"summary {until}")

    async def summarise(self, conversation_id: str, after: str, until: str, verified: bool) -> None:
        log = await self._conversations.events(conversation_id, after)
        history = recall(log, verified=verified, after=after, has_owner=verified)
        lines = [line for line in history.cut + history.lines if position(line.after) < position(until)]
        if not lines:
            return
        text = "\n".join([history.summary, *(f"{line.speaker}: {line.text}" for line in lines)])
        try:
            answer = await self._llm.ask(self._agent, text.strip(), conversation_id)
        except NoLlm as error:
            logger.warning("History was cut without a summary: %s", error)
            return
        with suppress(NotFound):  # erased meanwhile
            summary = Summarised(
                text=answer.text[:_MOST_CHARACTERS], verified=verified, order_id=history.order_id
            )
            await self._conversations.add(conversation_id, summary)
