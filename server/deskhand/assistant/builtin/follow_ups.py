"""A message in the customer's own words that answers the open question, or corrects the last request."""

from dataclasses import dataclass

from deskhand.actions.kind import UNSURE
from deskhand.actions.states import CONFIRMED
from deskhand.assistant.builtin.addresses import gives_address
from deskhand.assistant.builtin.details import Details
from deskhand.assistant.builtin.intents import Classifier
from deskhand.assistant.builtin.parcels import step_meant
from deskhand.assistant.builtin.product_planning import ProductPlanner
from deskhand.assistant.builtin.quotes import after_quote
from deskhand.assistant.builtin.wording import (
    CLEAR,
    count_in,
    deeds_in,
    names_a_thing,
    only_points,
    pattern,
    reason_in,
    respelt,
    says,
)
from deskhand.assistant.context import Turn
from deskhand.assistant.request_types.typed_answers import TypedAnswer
from deskhand.assistant.task import Task, need_of
from deskhand.assistant.yes_no import mentions, only_asks
from deskhand.shop.catalogue import options_of, variants_meant
from deskhand.shop.mentions import items_meant, orders_meant

_DEEDS = {
    "return": {"refund", "cancel"},
    "cancel": {"refund", "cancel"},
    "exchange": {"exchange", "address"},
    "address": {"address", "exchange"},
}


@dataclass(frozen=True)
class FollowUps:
    classifier: Classifier
    turn: Turn
    details: Details
    as_typed: str  # the burst, unmasked where it may fill a field. No model gets it

    async def answering(self, text: str) -> list[Task]:
        """Empty unless it certainly gives what a question asked for. It is never taken as that by default."""
        asked, named = self.turn.memo.asked, self.details.orders
        if asked and asked.leads_to and (step := step_meant(asked, text)) and not self._needs_staff(text):
            return [step] if all(order.id == asked.order_id for order in orders_meant(text, named)) else []
        if asked and asked.asks_for_a_field:
            return TypedAnswer(self.classifier, self.turn, asked, text, self.as_typed).tasks()
        for task in filter(None, (self.turn.memo.asked, *self.turn.memo.waiting)):
            if task.asks_for == "product" and (
                tasks := await ProductPlanner(self.turn).answering(task, text)
            ):
                return tasks
            is_for_code = not task.needs_an_llm and task.asks_for not in (
                "need",
                "message",
                "product",
                "remedy",
                "return",
                "tracking_number",
                "withdraw",
            )
            if is_for_code and not task.asks_for_a_field and (tasks := await self._amended(task, text)):
                return tasks
        return []

    async def following(self, text: str, *, corrects: bool = False) -> list[Task]:
        """Empty where the message is a new request."""
        asked, last = self.turn.memo.asked, self.turn.memo.last
        if asked and (asked.intent, asked.ran) == ("product", False) and not self._is_request(asked, text):
            return [Task.of("product", text)]  # they were asked what they would like to know
        if last is None:
            return []
        if last.proposes:
            cards = [p for p in self.turn.case.proposals if p.order_id == last.order_id]
            is_over = cards and cards[0].status in CONFIRMED  # a dismissed card can still be corrected
            return [] if is_over else await self._amended(last, text, corrects=corrects)
        if last.tool == "quote_refund":
            return after_quote(last, text, self.details)
        if last.tool == "leave_request":
            return [last.again().but(text=text)] if says(text, "particulars") else []
        if last.tool == "list_variants":
            return []
        if last.agent == "support":
            further = last.again(article=None).but(text=f"{last.text} {text}"[-300:])
            return [further] if says(text, "further") else []
        if last.intent in ("track", "not_received", "look_up") and only_points(text, self.details.orders):
            return self.details.fill(last.again().but(text=text), text)
        return []

    async def _amended(self, task: Task, text: str, *, corrects: bool = False) -> list[Task]:
        named, points = orders_meant(text, self.details.orders), only_points(text, self.details.orders)
        if task.intent == "change_address" and task.asks_for != "order" and not (points and named):
            return [task.again(address=text)] if gives_address(text) else []
        text = respelt(text, self.details.items)
        names_a_variant = await self._names_a_variant(task, text)
        gives_the_reason = task.asks_for == "reason" and reason_in(text)
        fits = (
            points or names_a_variant or gives_the_reason or (task.asks_for == "quantity" and count_in(text))
        )
        is_a_question = (mentions(text, "if", "how") and not points) or (gives_the_reason and only_asks(text))
        is_another_deed = deeds_in(text) - _DEEDS.get(task.need or "", set())
        if is_a_question or is_another_deed or (not fits and self._is_request(task, text)):
            return []
        if task.asks_for == "order":
            tasks = self.details.fill(task.again(order_id=None), text)
            return [] if not tasks[0].order_id or tasks[0].order_id.startswith(UNSURE) else tasks

        mine = {item["name"] for item in task.arguments.get("items", ()) if task.asks_for != "items"}
        names_others = mine and {item.name for item in items_meant(text, self.details.items)} - mine
        if names_others or (named and all(order.id != task.order_id for order in named)):
            corrects = corrects or says(text, "i_mean", "not_that")
            is_meant = points or corrects
            task = task if corrects else task.again(reason=None)  # it was said of another thing
        elif task.tool == "propose_exchange":
            is_meant = names_a_variant or task.asks_for in ("items", "quantity")
        else:
            is_lenient = task.lacks_detail or count_in(text)
            things = pattern("own_thing").findall(text) if is_lenient else [text]
            is_meant = bool(named) or not any(map(names_a_thing, things))
        tasks = self.details.fill(task.again(), text) if is_meant else []
        return [] if [each.arguments for each in tasks] == [task.arguments] else tasks

    async def _names_a_variant(self, task: Task, text: str) -> bool:
        order = self.details.order_of(task) if task.tool == "propose_exchange" else None
        names = [item["name"] for item in task.arguments.get("items", ())]
        for line in order.items if order else ():
            variants = await self.turn.catalogue.choices_for(line) if line.name in names else []
            if variants_meant(text, variants, options_of(line)):
                return True
        return False

    def _needs_staff(self, text: str) -> bool:
        """As "it has arrived, I only need an invoice" does, which is more than an answer."""
        reading = self.classifier.read(text)
        return reading.confidence >= CLEAR and Task.of(reading.intent).tool == "leave_request"

    def _is_request(self, task: Task, text: str) -> bool:
        """Whether it is about something else than that task."""
        reading = self.classifier.read(text)
        need = need_of(reading.intent) if reading.intent != "look_up" else None
        is_other = need not in (None, "product", task.need) and reading.confidence >= CLEAR
        return is_other or (task.intent != "product" and reading.agent == "support" and only_asks(text))
