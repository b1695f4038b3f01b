"""Triage's handoff, made by the classifier when it is sure. That saves an LLM call on most first messages."""

from collections.abc import AsyncIterator
from typing import Any

from agents.items import TResponseStreamEvent

from deskhand.assistant.builtin.intents import Classifier, Reading
from deskhand.assistant.builtin.model import calling, handoff_call
from deskhand.assistant.models.base import StreamingModel
from deskhand.assistant.roster import FIRST_AGENT
from deskhand.languages import Language

_SURE = 0.85


def sure_reading(classifier: Classifier, text: str) -> Reading | None:
    """Only for a specialist: small talk needs an answer, and turning someone away needs more care."""
    reading = classifier.read(text)
    return reading if reading.agent != FIRST_AGENT and reading.confidence >= _SURE else None


class QuickTriage(StreamingModel):
    def __init__(self, reading: Reading, language: Language) -> None:
        self._call = handoff_call(reading.agent, reading.intent, language)

    async def stream_response(self, *args: Any, **kwargs: Any) -> AsyncIterator[TResponseStreamEvent]:
        yield calling(self._call)
