"""The questions that code asks about what a request lacks. Pure."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from deskhand.conversations.events import Option, Question, QuestionField
from deskhand.conversations.questions import FIRST
from deskhand.languages import Language, translate

NEEDS = ("track", "return", "exchange", "cancel", "address", "product", "other", "person")


@dataclass(frozen=True)
class Ask:
    """A question that has yet to be put. Its words are in the customer's language."""

    prompt: str
    fields: tuple[QuestionField, ...]
    optional: bool = False

    def question(self, turn: str, *, owner_only: bool) -> Question:
        return Question(
            turn=turn,
            question_id=secrets.token_hex(8),
            text=self._text(),
            prompt=self.prompt,
            fields=self.fields,
            owner_only=owner_only,
            optional=self.optional,
        )

    def _text(self) -> str:
        """A form's lists, such as the countries, are left out: it is answered in words."""
        options = (self.fields[0].options or ()) if len(self.fields) == 1 else ()
        lines = (
            f"{number}. {option.label}" + (f" ({option.detail})" if option.detail else "")
            for number, option in enumerate(options, 1)
        )
        return "\n".join([self.prompt, *lines])


def choice(
    name: str, options: Iterable[Option], prompt: str, language: Language, *, multiple: bool = False
) -> Ask:
    label = translate(language, f"question.label.{name}")
    return Ask(prompt, (QuestionField(name=name, label=label, multiple=multiple, options=tuple(options)),))


def which_need(prompt: str, language: Language, likely: Sequence[str] = ()) -> Ask:
    needs = dict.fromkeys([*likely, *NEEDS])
    options = (Option(value=need, label=translate(language, f"question.need.{need}")) for need in needs)
    return choice("need", options, prompt, language)


def first_question(language: Language) -> Question:
    """What the empty chat offers. It is open until the log has a message or a question."""
    ask = which_need(translate(language, "question.prompt.first"), language)
    return ask.question("", owner_only=False).model_copy(update={"question_id": FIRST})
