"""An answer to a question, clicked or typed as an option's number or label. No model takes part."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import ValidationError

from deskhand.actions.kind import UNSURE
from deskhand.actions.kinds import KINDS
from deskhand.actions.questions import NEEDS, NO_PHOTO, OPEN_RETURN, first_question, in_own_words
from deskhand.assistant.article_choices import ARTICLE, offers_articles
from deskhand.assistant.builtin import return_replies
from deskhand.assistant.builtin.details import Details
from deskhand.assistant.builtin.product_planning import for_product
from deskhand.assistant.builtin.remedies import switched
from deskhand.assistant.builtin.wording import PLACES, pattern, reason_in, says
from deskhand.assistant.burst import Burst
from deskhand.assistant.context import Turn
from deskhand.assistant.history import History
from deskhand.assistant.request_types.recognition import given_in
from deskhand.assistant.request_types.wording import WORDING, has
from deskhand.assistant.task import Task
from deskhand.assistant.yes_no import agreement, plain_answer
from deskhand.config.request_type import SKIPPED
from deskhand.config.request_types import KnownTypes
from deskhand.conversations.events import QuestionField
from deskhand.conversations.questions import Values
from deskhand.languages import LANGUAGES, translate
from deskhand.shop.mentions import fold, orders_meant, typed_ids
from deskhand.text.words import normalised

_LONGEST = 400  # of a typed answer: an order's label holds the names of its items
_MOST_ORDERS = 3


class Answered(NamedTuple):
    task: Task | None  # whose question it was
    values: Values


def answer_in(burst: Burst, history: History, types: KnownTypes) -> Answered | None:
    memo = history.memo
    if answer := burst.messages[0].answer:
        asked = [t for t in (memo.asked, *memo.waiting) if t and t.question_id == answer.question_id]
        if asked or "need" in answer.values:
            return Answered(next(iter(asked), None), answer.values)
    text, task = normalised(burst.text).strip(), memo.asked
    wants_photo = task and task.asks_for == "photo"
    if wants_photo and not all(message.text for message in burst.messages):
        return Answered(task, {"photo": ["sent"]})
    if not text or len(text) > _LONGEST:
        return None
    if wants_photo and has(text, WORDING.cannot_send):
        return Answered(task, {"photo": [NO_PHOTO]})
    fields = (
        task.ask.fields
        if task and task.ask
        else ()
        if history.lines
        else first_question(LANGUAGES[0], types).fields
    )
    if len(fields) == 1 and (values := _options_named(text, fields[0])):
        return Answered(task, {fields[0].name: values})
    if wants_photo and (says(text, "no_photo") or plain_answer(text) is False):
        return Answered(task, {"photo": [NO_PHOTO]})
    own = {fold(name): each.id for each in types.on.values() for name in each.name.values() if fold(name)}
    if fold(text) in own and not (task and task.asks_for_a_field):  # "Invoice" may be what a field asks for
        return Answered(task, {"need": [own[fold(text)]]})
    if history.last_turn and history.last_turn.asked:  # a yes, or a "cancel", is about that card
        return None
    if task and task.ask:
        agrees = (
            agreement(text) == "yes"
            or says(text, "accepts")
            or (agreement(text) in ("ok", "ok_thanks") and not task.wish)
        )
        options = fields[0].options or ()
        if agrees and (task.yes or (len(options) == 1 and not (wants_photo or task.ask.optional))):
            return Answered(task, {fields[0].name: [task.yes or options[0].value]})
    labels = {fold(translate(each, f"question.need.{need}")): need for each in LANGUAGES for need in NEEDS}
    return Answered(task, {"need": [labels[fold(text)]]}) if fold(text) in labels else None


def _options_named(text: str, field: QuestionField) -> list[str]:
    options = field.options or ()
    for place, option in enumerate(options, 1):
        line = f"{option.label} {option.detail or ''}"
        # Digits alone are read as a number, below.
        spellings = (option.label, line, f"{place} {option.label}", f"{place} {line}")
        if not fold(text).isdigit() and fold(text) in map(fold, spellings):
            return [option.value]
    by_number = {str(place): option.value for place, option in enumerate(options, 1)}
    # Sizes may be numbers too.
    by_number = {option.label: option.value for option in options if option.label.isdigit()} | by_number
    said = re.findall(r"\w+", pattern("pointing").sub(" ", text.lower()))
    most = len(options) if field.multiple else _MOST_ORDERS if field.name in ("order", "return") else 1
    if len(said) == 1 and says(said[0], "every") and len(said[0]) <= 5 and 1 < len(options) <= most:
        return [option.value for option in options]
    if field.name == "quantity" and options and len(said) == 1 and says(said[0], "every"):
        return [options[-1].value]
    numbers = [str(PLACES.get(word, word)) for word in said]
    if set(numbers) <= by_number.keys():
        return [by_number[number] for number in dict.fromkeys(numbers)] if len(numbers) <= most else []
    # "The 50 one", of two candles that differ in price.
    labels = {option.value: option.label.lower() for option in options}
    having = [
        value
        for value, label in labels.items()
        if all(word in (re.findall(r"\w+", label) if word.isascii() else label) for word in said)
    ]
    return having if len(having) == 1 and field.name == "items" and not says(text, "not_that") else []


@dataclass(frozen=True)
class Answers:
    turn: Turn
    details: Details

    def tasks(self, answered: Answered) -> list[Task]:
        """What to do now. Empty where only the LLM that called the tool can go on."""
        task, values = answered
        if "need" in values:
            return self._for_need(values["need"][0], task)
        assert task
        if "product" in values:
            return [for_product(task, values["product"][0])]
        if task.needs_an_llm:
            return []
        if meant := values.get("order") or values.get("return"):
            return [task.again(order_id=reference) for reference in meant]
        if task.tool in return_replies.TOOLS:
            return [task.again(**{name: each[0] for name, each in values.items()})]
        if "remedy" in values:
            return [switched(self.turn, task, values["remedy"][0])]
        if task.request_type:
            name = str(task.asks_for)
            return [task.again(**{name: values.get(name, [SKIPPED])[0]})]
        # A quote has a refund's fields.
        kind = next((kind for kind in KINDS.values() if kind.tool == task.tool), KINDS["refund"])
        try:
            given = kind.fields.model_validate(task.arguments)
        except ValidationError:  # it was a field that the kind cannot do without
            return [task.again(**{name: each[0] for name, each in values.items()})]
        if order := self.details.order_of(task):
            kind.answered(given, values, order)
        return [task.again().but(arguments=given.model_dump(mode="json", exclude_none=True))]

    def _for_need(self, need: str, asked: Task | None) -> list[Task]:
        language, orders = self.turn.language, self.details.orders
        text = asked.text if asked else ""
        if asked and need in asked.leads_to:
            return [asked.leads_to[need]]
        if asked and asked.yes == asked.need == need:
            return [asked.again()]
        if need.startswith(ARTICLE):
            query = text or (asked and asked.arguments.get("query")) or need  # an LLM's task has no text
            return [Task.of("product", str(query), article=need.removeprefix(ARTICLE))]
        if need == OPEN_RETURN:
            return [Task.of("return_directions")]
        if need in self.turn.case.request_types.by_id:
            return [self._for_own_need(need, text)]
        if need == "other" and asked and (asked.asks_for != "need" or asked.step or offers_articles(asked)):
            return [Task.of("choices").offering("first", language, None)]
        if need in ("other", "product"):
            return [Task.of(need).but(ask=in_own_words(need, language))]
        if need in ("person", "request"):
            return [Task.for_need(need, text or translate(language, f"question.need.{need}"))]

        # The order that was talked about need not be the one that is meant now.
        self.turn.case.in_play = []
        task = Task.for_need(need)
        if orders_meant(text, orders) or reason_in(text):
            filled = Details(orders).fill(task, text)[0]
            is_in_part = need == "cancel" and (order := self.details.order_of(filled)) and order.unshipped
            task = (
                filled if filled.intent == task.intent or is_in_part else task.again(order_id=filled.order_id)
            )
        named = self.details.order_of(task) if task.order_id else None
        is_doubtful = need == "return" and named and named.unshipped and not typed_ids(text, orders)
        is_open = (asked and asked.ran) or (need == "track" and not task.order_id) or is_doubtful
        if is_open and len(orders) > 1 and not str(task.order_id).startswith(UNSURE):
            task = task.again(order_id=f"{UNSURE} {task.order_id or ''}")
        return [task]

    def _for_own_need(self, need: str, text: str) -> Task:
        if not (own := self.turn.case.request_types.on.get(need)):  # turned off since it was offered
            return Task.of("choices").offering("not_offered", self.turn.language, None)
        self.turn.case.in_play = []
        return Task.of_type(need, text, **given_in(own, text, self.turn.case))
