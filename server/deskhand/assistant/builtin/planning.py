"""From a burst of messages to the tasks in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from deskhand.actions.questions import which_need
from deskhand.actions.states import CONFIRMED
from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.assistant.builtin.addresses import gives_address, split_addresses
from deskhand.assistant.builtin.details import Details
from deskhand.assistant.builtin.follow_ups import FollowUps
from deskhand.assistant.builtin.intents import Classifier
from deskhand.assistant.builtin.picking import pick_items
from deskhand.assistant.builtin.wording import CLEAR, deeds_in, only_points, pattern, reason_in, respelt, says
from deskhand.assistant.context import Turn
from deskhand.assistant.task import Task, need_of
from deskhand.assistant.tools.support import about_the_shop, is_a_title
from deskhand.assistant.word_lists import FLAGS
from deskhand.assistant.yes_no import (
    TakenBack,
    agreement,
    corrects,
    mentions,
    only_asks,
    requests,
    taken_back,
)
from deskhand.languages import translate
from deskhand.shop.mentions import fold, holds_order_id, items_meant, orders_meant, typed_ids
from deskhand.shop.orders import Order

# A turn has ten model calls. A task takes one, and another if it needs a handoff.
_MOST_TASKS = 3
_MOST_OF_ONE_AGENT = 6
_MOST_CLAUSES = 30  # each may be classified, so a wall of text must not cost seconds
_MOST_CHARACTERS = 600  # likewise; the request is at a long message's start or end
_CERTAIN = 0.85  # below this, an answer comes with the choices
_BREAK = re.compile(
    rf"(?<=[\n。;?!、]) | (?<=,)(?!\d) | (?<=\.[ ]) | (?<!and[ ])(?={pattern('also').pattern})", FLAGS
)
_REFUND_NUMBER = re.compile(r"\bRF-?\d[a-z0-9]{7}\b", FLAGS)


@dataclass(frozen=True)
class Planner:
    classifier: Classifier
    turn: Turn
    details: Details
    follow_ups: FollowUps

    async def plan(self, messages: Sequence[str], back: TakenBack | None = None) -> list[Task]:
        """`back` is the refusal that the messages opened with, which has had its answer."""
        if back:
            return await self._besides(back)
        if len(messages) > 1 and (undone := taken_back(messages[-1])) and undone.kinds and not undone.rest:
            messages = messages[-1:] if not orders_meant(messages[-1], self.details.orders) else messages
        wanted = [text for text in messages if len(messages) == 1 or not self._is_small_talk(text)]
        text = "\n".join(wanted or messages)
        if await is_a_title(self.turn, text):
            return [Task.of("product", text).but(certain=False)]
        text = (
            text
            if len(text) <= _MOST_CHARACTERS
            else f"{text[: _MOST_CHARACTERS // 2]} … {text[-_MOST_CHARACTERS // 2 :]}"
        )
        tasks = await self.follow_ups.following(text) or self._tasks(text)
        if tasks[0].intent in ("unsure", "off_topic") and (about := await about_the_shop(self.turn, text)):
            return [Task.of("stock" if about == "product" else "product", text).but(certain=False)]
        most = _MOST_OF_ONE_AGENT if len({task.agent for task in tasks}) == 1 else _MOST_TASKS
        return tasks if len(tasks) <= most else [*tasks[:most], Task.of("too_many")]

    async def _besides(self, back: TakenBack) -> list[Task]:
        """What a refusal goes on to ask for. Its reasons ("it was only a small crack") ask for nothing."""
        rest = back.rest
        is_named = bool(orders_meant(rest, self.details.orders)) or gives_address(rest)
        may_correct = corrects(rest) or (back.strengths == {"no"} and (is_named or not says(rest, "only")))
        if may_correct and (corrected := await self.follow_ups.following(rest, corrects=True)):
            return corrected
        if requests(rest):
            return await self.plan(
                [
                    f"{rest}"
                    if is_named
                    else f"{' '.join(i.name for i in items_meant(back.words, self.details.items))} {rest}"
                ]
            )
        tasks = await self.plan([rest]) if rest else []
        last = self.follow_ups.memo.last
        return [
            task
            for task in tasks
            if task.intent == "human"
            or (task.agent != FIRST_AGENT and (only_asks(rest) or task.agent != "support"))
            if not task.proposes
            or (
                last
                and (
                    task.order_id not in (None, last.order_id) or (deeds_in(rest) and task.need != last.need)
                )
            )
        ]

    def _tasks(self, text: str) -> list[Task]:
        rest, addresses = split_addresses(text)
        tasks = [
            task
            for part in self._parts(respelt(rest, self.details.items))
            for task in self._read(part, bool(addresses))
        ]
        moves = [task for task in tasks if task.intent == "change_address"]
        if addresses and not moves:
            return [task for part in self._parts(text) for task in self._read(part, False)]
        if len(addresses) in (1, len(moves)):  # or else each is asked for
            for place, task in enumerate(moves):
                task.arguments["address"] = addresses[place % len(addresses)]
        return tasks

    def _read(self, text: str, has_address: bool) -> list[Task]:
        if number := _REFUND_NUMBER.search(text):
            return [Task.of("refund_progress", text, order_id=number[0])]
        if (back := taken_back(text)) and back.kinds and not self._wants_an_item(text):
            rest = self._read(back.rest, has_address) if back.rest else []
            named = next((order.id for order in orders_meant(back.words, self.details.orders)), None)
            rest = [
                t.again(order_id=t.order_id or named)
                for t in rest
                if t.tool and t.need not in map(need_of, back.kinds)
            ]
            if (
                rest
                or not back.rest
                or need_of(self.classifier.read(text).intent) in ("cancel", "return", "address")
            ):
                return rest or [Task.of("take_back", text)]
        reading = self.classifier.read(text)
        intent = self._intent(text, has_address)
        task = Task.of(intent, text, reading.agent if intent == reading.intent else FIRST_AGENT)
        if intent == "unsure":
            likely = [need for each in reading.likely if reading.confidence and (need := need_of(each))]
            prompt = translate(self.turn.language, "question.prompt.unsure")
            return [task.but(ask=which_need(prompt, self.turn.language, likely))]
        if intent == "progress":  # "so it's changed now?"
            done = (p.order_id for p in self.turn.case.proposals if p.status in CONFIRMED)
            task.arguments["order_id"] = next(iter([*self.turn.case.in_play, *done]), None)
        tasks = [task] if task.agent in (FIRST_AGENT, "support") else self.details.fill(task, text)
        certain = intent == reading.intent and reading.confidence >= _CERTAIN
        return [each.but(certain=certain, wish=each.proposes and only_asks(text)) for each in tasks]

    def _intent(self, text: str, has_address: bool) -> str:
        """The classifier's, where the customer's own records and plain words do not say otherwise."""
        reading, orders = self.classifier.read(text), self.details.orders
        intent, named = reading.intent if reading.sure else "unsure", orders_meant(text, orders)
        is_idle = intent == "unsure" or (reading.agent == FIRST_AGENT and intent != "human")
        reason = reason_in(text, self.details.items)
        if is_idle and agreement(text):
            return intent if intent in ("thanks", "goodbye", "greeting") else "acknowledge"
        if (
            has_address
            and (is_idle or intent in ("change_order", "look_up", "track"))
            and not deeds_in(text) - {"address", "exchange"}
        ):
            return "change_address"
        if intent in ("refund_progress", "not_received", "track") and says(text, "wants_money"):
            under_way = {p.order_id for p in self.turn.case.proposals if p.status in CONFIRMED}
            if requests(text) and not (under_way and under_way >= {order.id for order in named}):
                return "refund"
        if (is_idle or intent in ("product", "look_up")) and named and reason and not only_asks(text):
            return "not_received" if reason == "not_received" else "refund"
        parcels = {fold(each.tracking_number or "") for order in orders for each in order.shipments}
        if (is_idle or intent == "look_up") and not parcels.isdisjoint(map(fold, typed_ids(text, orders))):
            return "track"
        if is_idle and holds_order_id(text, orders):
            return "look_up"
        # What has not shipped gets its card with no further question, so the wish itself must be plain.
        is_plain = mentions(text, "cancel", "refund") or reason == "no_reason"
        meant: Sequence[Order | None] = named or [self.details.order_of(Task.of(intent))]
        ships_later = any(order and order.unshipped for order in meant)
        if not is_plain and (
            (intent == "refund" and ships_later) or (intent == "cancel" and reading.confidence < CLEAR)
        ):
            return "unsure"
        return intent

    def _wants_an_item(self, text: str) -> bool:
        """In "cancel the lamp, don't cancel the mug" something is still asked for."""
        return bool(pick_items(text, self.details.items).wanted)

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
        orders = self.details.orders
        if (
            only_points(clause, orders)
            or only_points(before, orders)
            or says(clause, "keeps", "fine", "i_mean")
        ):
            return False
        named, earlier = orders_meant(clause, orders), orders_meant(before, orders)
        is_other_order = bool(named and earlier) and named != earlier
        if is_other_order and deeds_in(clause) and deeds_in(before) and not taken_back(before):
            return deeds_in(clause).isdisjoint(deeds_in(before))
        opening = re.split(r"[.。]", before)[-1].strip(" ,")  # "…. Also, do you…"
        opens = pattern("also").match(clause.strip()) or pattern("also").fullmatch(opening)
        if not (is_other_order or opens or before.endswith("\n")):
            return False
        first, second = self.classifier.read(before), self.classifier.read(clause)
        if reason_in(clause) and first.intent in ("refund", "cancel", "look_up"):
            return False  # "I ordered two mugs and one is broken"
        return (
            (second.sure if is_other_order else min(first.confidence, second.confidence) >= CLEAR)
            and first.agent not in (second.agent, FIRST_AGENT)
            and (second.agent != FIRST_AGENT or second.intent == "human")
        )

    def _is_small_talk(self, text: str) -> bool:
        reading = self.classifier.read(text)
        is_idle = reading.agent == FIRST_AGENT and reading.intent not in ("human", "off_topic")
        return is_idle and not (orders_meant(text, self.details.orders) or reason_in(text) or deeds_in(text))
