"""Triage's handoff, made by the classifier when it is sure. That saves an LLM call on most first messages."""

from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.assistant.builtin.intents import Classifier, Reading

_SURE = 0.85


def sure_reading(classifier: Classifier, text: str) -> Reading | None:
    """Only for a specialist: small talk needs an answer, and turning someone away needs more care."""
    reading = classifier.read(text)
    return reading if reading.agent != FIRST_AGENT and reading.confidence >= _SURE else None
