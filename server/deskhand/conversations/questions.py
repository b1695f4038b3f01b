"""Which question is open, and whether an answer fits it. Pure."""

from collections.abc import Iterable, Mapping, Sequence

from pydantic import BaseModel

from deskhand.conversations import events
from deskhand.conversations.events import Event, Question, QuestionField
from deskhand.errors import Invalid
from deskhand.languages import Language, translate

Values = dict[str, list[str]]  # by field. One that takes a single value has a list of one

FIRST = "first"  # the id of the empty chat's question, which is in no log
# Any question takes this answer, which brings up the needs. No question lists it.
SOMETHING_ELSE: Values = {"need": ["other"]}

_LONGEST_TEXT = 4000
_BEGINNINGS = events.CustomerMessage, events.StaffMessage, events.Upload, Question


class Answer(BaseModel, frozen=True):
    question_id: str
    values: Values


def closes(event: Event, question: Question) -> bool:
    """Whether a later event overtakes it. Whoever only holds the link cannot overtake the owner's."""
    match event:
        case events.CustomerMessage():
            return not (question.owner_only and event.unverified)
        case events.Upload() if not (question.owner_only and event.unverified):
            return any(field.name == "photo" for field in question.fields)
        case events.Question():
            return event.owner_only or not question.owner_only
        case events.ProposalChanged(status="review" | "executing"):  # the card beside it was confirmed
            return question.optional and question.owner_only
    return isinstance(event, events.StaffMessage | events.Resolved)


def is_empty(log: Iterable[Event]) -> bool:
    """Whether the chat still offers its first question."""
    return not any(isinstance(event, _BEGINNINGS) for event in log)


def open_questions(log: Iterable[Event]) -> list[Question]:
    """At most the owner's, and then one of whoever else holds the link."""
    found: list[Question] = []
    for event in log:
        found = [question for question in found if not closes(event, question)]
        found += [event] if isinstance(event, Question) else []
    return found


def checked(question: Question, given: Mapping[str, Sequence[str]], language: Language) -> Values:
    """Without blanks and repeats. The error names the first field that does not fit."""
    values = {
        name: kept
        for name, each in given.items()
        if (kept := list(dict.fromkeys(filter(None, map(str.strip, each)))))
    }
    if values == SOMETHING_ELSE:
        return values
    fields = {field.name: field for field in question.fields}
    for name in dict.fromkeys([*fields, *values]):
        if fault := _fault(fields[name], values.get(name, [])) if name in fields else "unknown":
            raise refusal(question, name, fault, language)
    return values


def refusal(question: Question, name: str, fault: str, language: Language) -> Invalid:
    label = next((field.label for field in question.fields if field.name == name), name[:100])
    fault = translate(language, f"question.fault.{fault}")
    return Invalid("bad_answer", field=name[:100], label=label, fault=fault)


def in_words(question: Question, values: Values, language: Language) -> str:
    """An answer as the customer's message."""
    if values == SOMETHING_ELSE:
        return translate(language, "question.need.other")
    said = []
    for field in question.fields:
        labels = {option.value: option.label for option in field.options or ()}
        said += [labels.get(value, value) for value in values.get(field.name, ())]
    return translate(language, "question.separator").join(said)


def _fault(field: QuestionField, values: Sequence[str]) -> str | None:
    if not values:
        fault = "none_chosen" if field.multiple and field.options else "missing"
        return fault if field.required else None
    if len(values) > 1 and not field.multiple:
        return "several"
    if field.options is None:
        return "long" if sum(map(len, values)) > _LONGEST_TEXT else None
    return None if set(values) <= {option.value for option in field.options} else "not_offered"
