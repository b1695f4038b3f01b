"""Imported by the process that evaluations fork from, so that a killed worker is back at once."""

import deskhand.app  # noqa: F401
from deskhand.assistant.builtin.training import classifier_for

classifier_for((), frozenset())
