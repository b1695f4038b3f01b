"""Imported by the process that evaluations fork from, so that a killed worker is back at once."""

import deskhand.app  # noqa: F401
from deskhand.assistant.agent_files import ChatAgents
from deskhand.assistant.builtin.training import classifier_for
from deskhand.config import folders

classifier_for((folders.AGENTS,), frozenset(ChatAgents.load([folders.AGENTS]).files))
