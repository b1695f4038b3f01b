"""What each figure is called: the same on the dashboard, over its list, and in an export."""

from dataclasses import dataclass

from deskhand.assistant.agent_files import ChatAgents
from deskhand.config.request_type import worded
from deskhand.config.request_types import KnownTypes
from deskhand.insights.results import A_TYPE
from deskhand.languages import Language, messages, translate, words_for

# The message that names a figure which has no parts, or the section of one that has.
_TITLES = {
    **{name: f"dashboard.{name}" for name in ("conversations", "escalated", "first_reply", "staff_reply")},
    **{
        name: f"dashboard.{name}.title"
        for name in (
            "ending",
            "topic",
            "handoff",
            "escalation",
            "turns",
            "guardrail",
            "tool_failures",
            "fallback",
        )
    },
    **{name: f"results.{name}.title" for name in ("finished", "stopped", "need", "question")},
    "need_finished": "results.need.title",
    "need_stopped": "results.need.title",
    "refunds": "dashboard.refunds",
    "model_calls": "dashboard.model_calls",
    "unpriced": "dashboard.unpriced",
}


@dataclass(frozen=True)
class Names:
    language: Language
    types: KnownTypes
    agents: ChatAgents

    def full(self, figure: str) -> str | None:
        """With its section's. None for what is no figure of the dashboard."""
        section, _, part = figure.partition("|")
        if section not in _TITLES:
            return None
        title = translate(self.language, _TITLES[section])
        return self.joined(title, self.short(figure)) if part else title

    def short(self, figure: str) -> str:
        """As it stands in its section."""
        section, _, part = figure.partition("|")
        first, _, rest = part.partition("|")
        match section:
            case "topic":
                return topic_name(part, self.language, self.types)
            case "handoff":
                return " → ".join(self.agents.label(name, self.language) for name in (first, rest))
            case "refunds":
                return f"{words_for(self.language, 'proposal.rule', first)} ({rest})"
            case "need":
                return self._need(part)
            case "need_finished":
                return self.joined(self._need(part), translate(self.language, "results.finished.title"))
            case "need_stopped":
                return self.joined(self._need(rest), self.short(f"stopped|{first}"))
            case "question":
                return self._question(part)
            case "finished" | "stopped":
                return words_for(self.language, f"results.{section}", part)
        return words_for(self.language, f"dashboard.{section}", part)

    def joined(self, whole: str, part: str) -> str:
        return translate(self.language, "dashboard.part", whole=whole, part=part)

    def _need(self, need: str) -> str:
        if need.startswith(A_TYPE):
            return self.types.name(need.removeprefix(A_TYPE), self.language)
        return words_for(self.language, "results.need", need)

    def _question(self, question: str) -> str:
        if not question.startswith(A_TYPE):
            own = messages(self.language).get(f"results.question.{question}")
            return own or words_for(self.language, "question.label", question)
        type_id, _, name = question.removeprefix(A_TYPE).partition("|")
        fields = self.types.by_id[type_id].fields if type_id in self.types.by_id else ()
        label = next((worded(field.label, self.language) for field in fields if field.name == name), None)
        return self.joined(self.types.name(type_id, self.language), label or self._question(name))


def topic_name(topic: str, language: Language, types: KnownTypes) -> str:
    if topic.startswith(A_TYPE):  # a shop may give one the key of any other topic
        return types.name(topic.removeprefix(A_TYPE), language)
    return words_for(language, "dashboard.topic", topic)
