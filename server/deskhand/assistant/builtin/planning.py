"""From a burst of messages to the tasks in it, given what was asked last."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from deskhand.actions.proposal import Proposal
from deskhand.actions.states import CONFIRMED
from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.assistant.builtin import phrases, slots
from deskhand.assistant.builtin.addresses import given_address, split_addresses
from deskhand.assistant.builtin.case import Case
from deskhand.assistant.builtin.follow_ups import CLEAR, FollowUp
from deskhand.assistant.builtin.intents import Classifier
from deskhand.assistant.builtin.picking import pick
from deskhand.assistant.builtin.reasons import FAULTS, is_short_shipment, reason_in
from deskhand.assistant.builtin.spelling import respelt
from deskhand.assistant.builtin.task import KINDS, READING_ONLY, SMALL_TALK, Task
from deskhand.assistant.builtin.unknown_items import names_a_thing
from deskhand.assistant.yes_no import (
    TakenBack,
    agreement,
    corrects,
    mentions,
    only_asks,
    requests,
    taken_back,
)
from deskhand.shop.mentions import fold, holds_order_id, items_meant, orders_meant, typed_ids
from deskhand.text.words import normalised, words

# A turn has ten model calls. A task takes one, and another if it needs a handoff.
_MOST_TASKS = 3
_MOST_OF_ONE_AGENT = 6
_MOST_CLAUSES = 30  # each may be classified, so a wall of text must not cost seconds
_MOST_CHARACTERS = 600  # likewise; the request is at a long message's start or end
_MOST_IN_A_BURST = 1000
_JOINERS = r"\b(?:and also|and|also|plus|then)\b|另外|还有|顺便|以及|然后|同时"
_BREAK = re.compile(
    rf"(?<=[\n，。；？！;?!、])(?<!另外，|还有，)|(?<=[,.] )(?<!also, |plus, )|(?={_JOINERS}|(?<=\d)和)",
    re.IGNORECASE,
)
_NEW_REQUEST = re.compile(rf"\s*+(?:{_JOINERS})", re.IGNORECASE)
_CHANGES = (*KINDS, "change_order")


@dataclass(frozen=True)
class Planner:
    classifier: Classifier
    case: Case
    last: Task | None = None

    def plan(self, messages: Sequence[str]) -> list[Task]:
        share = min(_MOST_CHARACTERS, _MOST_IN_A_BURST // len(messages))
        is_long = sum(min(len(normalised(text)), _MOST_CHARACTERS) for text in messages) > _MOST_IN_A_BURST
        messages = [self._tidied(_ends_of(text, share if is_long else _MOST_CHARACTERS)) for text in messages]
        if len(messages) > 1 and (tasks := self._less_what_is_taken_back(messages)):
            return tasks
        wanted = [text for text in messages if not self._is_small_talk(text)] if len(messages) > 1 else []
        said = slots.without_ruled_out("\n".join(wanted or messages))
        text = phrases.without_refused_person(said)
        if text != said and not set(words(text)) - {"no", "thank", "谢谢"}:
            return [Task(agent=FIRST_AGENT, intent="acknowledge")]
        tasks = (
            self._follow_up(text) or self._asking_first(self._with_addresses(text), text) or self._tasks(text)
        )
        most = _MOST_OF_ONE_AGENT if len({task.agent for task in tasks}) == 1 else _MOST_TASKS
        return tasks if len(tasks) <= most else [*tasks[:most], Task(agent=FIRST_AGENT, intent="too_many")]

    def besides(self, back: TakenBack, refused: Sequence[Proposal]) -> list[Task]:
        """What a refusal goes on to ask for. Its reasons ("it was only a small crack") ask for nothing."""
        rest = back.rest
        if corrects(rest):
            return self.plan([rest])
        if (
            back.strengths == {"no"}
            and rest
            and not slots.qualifies(rest)
            and (corrected := self._follow_up(rest))
        ):
            return corrected
        if requests(rest):
            return self.plan([f"{back.words}, {rest}" if items_meant(back.words, self.case.items) else rest])
        tasks = self.plan([rest]) if rest else []
        return [task for task in tasks if self._is_news(task, back, refused)]

    def _is_news(self, task: Task, back: TakenBack, refused: Sequence[Proposal]) -> bool:
        if task.intent not in _CHANGES:
            is_idle = task.agent in (FIRST_AGENT, "support") or task.intent == "look_up"
            return (
                not is_idle
                or task.intent == "human"
                or (task.intent not in SMALL_TALK and only_asks(back.rest))
            )
        order = self.case.order_of(task)
        if not (card := next((p for p in refused if order and p.order_id == order.id), None)):
            return bool(self.case.references(back.rest)) or task.unclear == "wish"
        if (kind := KINDS.get(task.intent, "exchange")) != card.kind:
            return mentions(back.rest, kind)
        # "No, the teapot" and "no, it's broken" correct the card.
        other_items = {each.name for each in task.items} not in (set(), {item.name for item in card.items})
        new_fault = task.reason in FAULTS and card.request.reason not in FAULTS
        return back.strengths == {"no"} and kind == "refund" and (other_items or new_fault)

    def _follow_up(self, text: str) -> list[Task]:
        if not self.last:
            return []
        tasks = FollowUp(self.case, self.last, text, self.classifier.read(text)).tasks()
        # "The blue one?" answers the question that was put.
        is_answer = self.last.lacks_detail and not mentions(text, "if", "how")
        return tasks if is_answer else self._asking_first(tasks, text)

    def _asking_first(self, tasks: list[Task], text: str) -> list[Task]:
        """To the classifier, "what if it breaks?" is about something broken."""
        if not (tasks and only_asks(text)):
            return tasks
        return [task.but(text=text, unclear="wish") if task.intent in KINDS else task for task in tasks]

    def _tidied(self, text: str) -> str:
        """An address or an invoice's particulars are passed on, so they stay as typed."""
        if phrases.gives_particulars(text) or given_address(text)[0]:
            return text
        return phrases.without_disclaimer(respelt(text, self.case.items))

    def _less_what_is_taken_back(self, burst: Sequence[str]) -> list[Task]:
        """Empty unless the burst ends in a bare "never mind" or "don't cancel"."""
        back = taken_back(burst[-1])
        if back is None or back.rest or self.case.references(burst[-1]):
            return []
        if "firm" not in back.strengths and len(back.strengths) == 1 and reason_in(burst[-1]):
            return []  # "I changed my mind" is why they return it
        tasks = [
            t
            for t in self.plan(["\n".join(burst[:-1])])
            if back.kinds and KINDS.get(t.intent) not in back.kinds
        ]
        return tasks or [Task(agent=FIRST_AGENT, intent="take_back")]

    def _with_addresses(self, text: str) -> list[Task]:
        rest, addresses = split_addresses(text)
        tasks = self._tasks(rest) if addresses else []
        changes = [task for task in tasks if task.intent == "change_address"]
        if len(changes) < len(addresses):  # without its address, "1001改到" reads as any change to an order
            changes = [task for task in tasks if task.intent in ("change_address", "change_order")]
        if len(addresses) == 1:
            addresses *= len(changes)
        if len(addresses) == len(changes):  # or else each is asked for
            for task, address in zip(changes, addresses, strict=True):
                task.intent, task.address = "change_address", address
        return tasks if changes else []

    def _tasks(self, text: str) -> list[Task]:
        parts = self._parts(text)
        asking = [part for part in parts if not slots.only_points(part, self.case.orders)]
        shared = reason_in(slots.said_of_all(text), implied=False) if len(parts) > 1 else None
        tasks: list[Task] = []
        for part in parts:
            if part in asking:
                task = self._task(part)
            elif tasks and asking and corrects(part):
                slip = tasks.pop()
                task = Task(agent=slip.agent, intent=slip.intent, text=slip.text, reason=slip.reason)
            elif tasks and asking:  # "cancel 1001 and 1002" shares the request, but no reason or item
                task = Task(agent=tasks[-1].agent, intent=tasks[-1].intent, text=tasks[-1].text)
            elif asking:  # "1001 and 1002 arrived broken"
                task = self._task(asking[0]).but(reason=reason_in(asking[0], self.case.items))
            else:
                task = self._pointed_at()
            if task.intent == "refund":
                task = task.but(reason=task.reason or shared)
            tasks += self._asking_first(self.case.fill(task, part), task.text or part)
        return tasks

    def _task(self, text: str) -> Task:
        if agreement(text) and self.classifier.read(text).intent not in SMALL_TALK:
            return Task(agent=FIRST_AGENT, intent="acknowledge")
        if slots.refund_number(text):
            return Task(agent="refund", intent="refund_progress", text=text)
        if task := self._taken_back(text) or self._by_sign(text):
            return task
        reading = self.classifier.read(text)
        if reading.intent == "not_received" and slots.wants_money(text):
            return Task(agent="refund", intent="refund", text=text)
        if reading.intent == "refund" and self._is_praise(text):
            return Task(agent=FIRST_AGENT, intent="praise")
        if reading.intent == "refund" or self._is_about_a_fault(text, reading.intent, reading.confidence):
            return self._refund(text)
        idle = not reading.sure or reading.intent in (*SMALL_TALK, "off_topic")
        if (idle or reading.intent == "look_up") and self._names_a_parcel(text):
            return Task(agent="logistics", intent="track", text=text)
        if idle and holds_order_id(text, self.case.orders):
            return Task(agent="order", intent="look_up", text=text)
        if not reading.sure:
            return Task(agent=FIRST_AGENT, intent="unsure", text=text)
        return Task(agent=reading.agent, intent=reading.intent, text=text)

    def _taken_back(self, text: str) -> Task | None:
        back = taken_back(text)
        if back is None or not back.kinds or pick(text, self.case.items).wanted:
            return None
        reading = self.classifier.read(back.rest)
        is_request = reading.confidence >= CLEAR and reading.agent != FIRST_AGENT
        if is_request and KINDS.get(reading.intent) not in back.kinds:
            return Task(agent=reading.agent, intent=reading.intent, text=back.rest)
        if self.classifier.read(text).intent in ("cancel", "refund", "change_address") or not back.rest:
            return Task(agent=FIRST_AGENT, intent="take_back", text=text)
        return None

    def _by_sign(self, text: str) -> Task | None:
        reading = self.classifier.read(text)
        if reading.intent == "human":
            return None
        if (kind := phrases.change_asked_after(text)) and not slots.wants_money(text):
            changed = [p.order_id for p in self.case.proposals if p.kind == kind and p.status in CONFIRMED]
            here = [order.id for order in self.case.in_play if order.id in changed]
            return Task(agent="order", intent="look_up", text=text, order=next(iter(here or changed), None))
        if phrases.swaps_a_variant(text) and self.case.references(text):
            return Task(agent="refund", intent="exchange", text=text)
        if phrases.asks_price_paid(text) and self.case.references(text) and not slots.request_in(text):
            return Task(agent="order", intent="look_up", text=text)
        if phrases.stops_shipping(text) and self.case.references(text):
            return Task(agent="order", intent="cancel", text=text)
        if phrases.is_charged_twice(text):
            agent = "refund" if reading.agent == FIRST_AGENT else reading.agent
            return Task(agent=agent, intent="billing", text=text)
        if is_short_shipment(text) and reading.intent not in ("refund_progress", "exchange", "technical"):
            return self._refund(text)
        picked = pick(text, self.case.items)
        intent = slots.request_in(text)
        if intent == "track" and phrases.asks_where(text) and orders_meant(text, self.case.orders):
            return Task(agent="logistics", intent="track", text=text)
        if (picked.kept or slots.says_only(text)) and self.case.references(text) and not slots.asks(text):
            if intent == "cancel":
                return Task(agent="order", intent="cancel", text=text)
            if intent == "refund":
                return self._refund(text)
        return None

    def _is_praise(self, text: str) -> bool:
        """To the classifier, "I love it, no leaks" is about a leak."""
        wants = slots.request_in(text) or slots.asks(text) or reason_in(text, self.case.items, implied=False)
        denies_a_fault = reason_in(text, self.case.items) is not None
        return denies_a_fault and phrases.is_pleased(text) and not wants

    def _names_a_parcel(self, text: str) -> bool:
        numbers = {fold(s.tracking_number or "") for order in self.case.orders for s in order.shipments}
        return any(fold(typed) in numbers for typed in typed_ids(text, self.case.orders))

    def _is_about_a_fault(self, text: str, intent: str, confidence: float) -> bool:
        """Praise and product names pull "the quality is great but I don't need it" towards other intents."""
        unsettled = intent in (*SMALL_TALK, "off_topic", "product", "look_up") or confidence < 0.3
        if not unsettled or slots.asks(text) or not self.case.references(text):
            return False
        return reason_in(text, self.case.items, implied=False) in ("quality", "wrong_item", "no_reason")

    def _refund(self, text: str) -> Task:
        """After "refund the kettle", "it arrived broken" is still about the kettle."""
        last, fresh = self.last, Task(agent="refund", intent="refund", text=text)
        if not self.classifier.read(text).sure and not (
            self.case.references(text) or is_short_shipment(text)
        ):
            return Task(agent=FIRST_AGENT, intent="unsure", text=text)
        if not (last and last.intent == "refund" and last.asked == "confirm"):
            return fresh
        named = {item.name for item in items_meant(text, self.case.items)}
        same_order = self.case.references(text, last) in ([], [last.order])
        same_items = not last.items or named <= {each.name for each in last.items} or slots.says_only(text)
        goes_on = same_order and same_items and (named or not names_a_thing(text))
        return last.but(text=text, then=[]) if goes_on else fresh

    def _pointed_at(self) -> Task:
        """A bare order number repeats the last request where that was a question or is still open."""
        last = self.last
        if last and (last.intent in READING_ONLY or last.asked in ("order", "confirm", "sign_in", "reason")):
            return last.but(then=[])
        return Task(agent="order", intent="look_up")

    def _parts(self, text: str) -> list[str]:
        """Most messages are one request however many clauses they have, so splitting needs a clear sign."""
        parts = [""]
        for place, clause in enumerate(filter(None, _BREAK.split(text))):
            if (
                place < _MOST_CLAUSES
                and len(parts) <= _MOST_OF_ONE_AGENT
                and self._starts_anew(parts[-1], clause)
            ):
                parts.append("")
            parts[-1] += clause
        return parts

    def _starts_anew(self, before: str, clause: str) -> bool:
        orders = self.case.orders
        mine, earlier = typed_ids(clause, orders), typed_ids(before, orders)
        if mine and earlier:
            return mine[0] not in earlier and any(orders_meant(id_, orders) for id_ in (*mine, *earlier))
        one, other = _request_in(before), _request_in(clause)
        if one and other and one != other and not taken_back(before) and not taken_back(clause):
            named, named_before = orders_meant(clause, orders), orders_meant(before, orders)
            if named and named != named_before and (named_before or one == "address"):
                return True
        if not (before.endswith("\n") or _NEW_REQUEST.match(clause)):
            return False
        if slots.only_points(clause, orders) or slots.only_points(before, orders):
            return False
        first, second = self.classifier.read(before), self.classifier.read(clause)
        if reason_in(clause) and not orders_meant(clause, orders) and first.intent == "look_up":
            return False  # "I ordered two mugs and one is broken"
        if first.intent in ("refund", "cancel") and (reason_in(clause) or slots.qualifies(clause)):
            return False
        return (
            min(first.confidence, second.confidence) >= CLEAR
            and first.agent != second.agent
            and first.agent != FIRST_AGENT
            and (second.agent != FIRST_AGENT or second.intent == "human")
        )

    def _is_small_talk(self, text: str) -> bool:
        return self.classifier.read(text).intent in SMALL_TALK and not self.case.references(text)


def _request_in(text: str) -> str | None:
    return slots.request_in(text) or ("exchange" if phrases.swaps_a_variant(text) else None)


def _ends_of(text: str, most: int) -> str:
    if (size := len(normalised(text))) <= most:
        return text
    half = most * len(text) // max(size, len(text)) // 2  # fewer, where each stands for several
    return text if len(text) <= 2 * half else f"{text[:half]} … {text[-half:]}"
