"""From a burst of messages to the tasks in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from deskhand.actions.questions import which_need
from deskhand.actions.states import CONFIRMED
from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.assistant.builtin.addresses import amends_address, gives_address, split_addresses
from deskhand.assistant.builtin.aftercare import Aftercare
from deskhand.assistant.builtin.details import Details
from deskhand.assistant.builtin.follow_ups import FollowUps
from deskhand.assistant.builtin.intents import Classifier
from deskhand.assistant.builtin.needs import intent_of
from deskhand.assistant.builtin.own_goods import OwnGoods
from deskhand.assistant.builtin.picking import pick_items
from deskhand.assistant.builtin.policy_questions import PolicyQuestions
from deskhand.assistant.builtin.product_planning import ProductPlanner
from deskhand.assistant.builtin.remedies import RemedyWishes, remedies_in
from deskhand.assistant.builtin.return_words import RETURN_INTENTS, ReturnWords, apart_from_returns
from deskhand.assistant.builtin.wording import (
    CERTAIN,
    CLEAR,
    deeds_in,
    only_points,
    pattern,
    reason_in,
    respelt,
    says,
)
from deskhand.assistant.context import Turn
from deskhand.assistant.delivery import speaks_of
from deskhand.assistant.request_types.recognition import Recognition
from deskhand.assistant.task import Task, need_of
from deskhand.assistant.tools.support import about_the_shop, fact_for, is_a_title, names_a_row
from deskhand.assistant.word_lists import FLAGS
from deskhand.assistant.yes_no import TakenBack, corrects, mentions, only_asks, requests, taken_back
from deskhand.knowledge.returns import topics_in
from deskhand.knowledge.shop_facts import fact_asked
from deskhand.languages import translate
from deskhand.pacing import give_way
from deskhand.shop.mentions import items_meant, orders_meant

# A turn has ten model calls. A task takes one, and another if it needs a handoff.
_MOST_TASKS = 3
_MOST_OF_ONE_AGENT = 6
_MOST_CLAUSES = 30  # each may be classified, so a wall of text must not cost seconds
_END = 300  # characters, likewise: the request is at a long message's start or end
_BREAK = re.compile(
    rf"(?<=[\n。;?!、]) | (?<=,)(?!(?<=\d,)\d) | (?<=\.[ ]) | (?<!and[ ])(?={pattern('also').pattern})", FLAGS
)
_GIVE_NO_ADDRESS = ("invoice", "policy", "product", "technical", "not_received", "off_topic", "human")
_LIKE_A_CONTACT = ("change_address", "change_order", "look_up", "technical")
_ASKING = ("wants", "can", "ask", "how")
_REFUND_NUMBER = re.compile(r"\b(?:RF|RP|CR)-?\d[a-z0-9]{7}\b", FLAGS)


@dataclass(frozen=True)
class Planner:
    classifier: Classifier
    turn: Turn
    details: Details
    follow_ups: FollowUps

    @property
    def remedies(self) -> RemedyWishes:
        return RemedyWishes(self.classifier, self.turn, self.details)

    @property
    def returns(self) -> ReturnWords:
        return ReturnWords(self.turn)

    def certain(self, text: str) -> list[Task]:
        """What needs no model, and comes before a yes or a no. Who wants another remedy calls nothing off."""
        tasks = self.returns.certain(text)
        if tasks and (tasks[0].intent != "return_withdrawal" or tasks[0].arguments.get("withdraw") == "yes"):
            return tasks
        return self.remedies.answering(text) or self.remedies.for_a_return(text) or tasks

    async def plan(self, messages: Sequence[str]) -> list[Task]:
        tasks = await self._plan(messages)
        if len(text := "\n".join(messages)) > _END:
            return tasks
        return await Aftercare(self.classifier, self.turn, self.details).instead_of(tasks, text)

    async def _plan(self, messages: Sequence[str]) -> list[Task]:
        if len(messages) > 1 and self._takes_all_back(messages[-1]):
            return [Task.of("take_back")]
        text = "\n".join([each for each in messages if not self._is_small_talk(each)] or messages)
        is_title = await is_a_title(self.turn, text)
        await give_way(text)
        if len(text) > 2 * _END:
            text = f"{text[:_END]} … {text[-_END:]}"
        is_new = remedies_in(text).asked_for or self.returns.read(text, self.classifier.read(text))
        following = [] if is_new else await self.follow_ups.following(text)
        tasks = following or self._tasks(text)
        first = tasks[0]
        if first.intent in RETURN_INTENTS:
            return tasks[:_MOST_TASKS]
        # A shop's list of questions may well have "Where is my order?".
        is_request = self.details.orders and first.certain and (first.need == "track" or requests(text))
        if is_title and not (is_request or (first.request_type and not (first.ask or only_asks(text)))):
            return [Task.of("product", text)]
        is_one = len({task.text for task in tasks}) == 1
        is_of_the_shop = is_one and fact_asked(text) and not (deeds_in(text) or reason_in(text))
        if is_of_the_shop and (first.intent != "human" or await fact_for(self.turn, text)):
            person = [first.offering("person", self.turn.language)] if first.intent == "human" else []
            return [Task.of("product", text), *person]
        if is_one and (about_the_policy := await PolicyQuestions(self.turn).instead_of(first, text)):
            return about_the_policy
        if (not following or first.agent == "support") and not (first.request_type and not first.ask):
            tasks = await ProductPlanner(self.turn).among(tasks, text)
        if len(tasks) == 1 and self._may_be_a_look_up(tasks[0], text) and await names_a_row(self.turn, text):
            return [Task.of("product", text)]
        if (
            len(tasks) == 1
            and not following
            and (own := await OwnGoods(self.turn).instead_of(tasks[0], text))
        ):
            return [own]
        may_have_an_article = (
            tasks[0].request_type
            and tasks[0].ask
            and only_asks(text)
            and self.classifier.read(text).agent == "support"
        )
        if (may_have_an_article or tasks[0].intent in ("unsure", "off_topic")) and await about_the_shop(
            self.turn, text
        ):
            return [Task.of("product", text)]
        most = _MOST_OF_ONE_AGENT if len({task.agent for task in tasks}) == 1 else _MOST_TASKS
        return tasks if len(tasks) <= most else [*tasks[:most], Task.of("too_many")]

    def only_gives_a_contact(self, text: str) -> bool:
        """Of a message with one. "Sorry, typo" and "my address is" read like a change to an order."""
        reading = self.classifier.read(text)
        is_placed = reading.confidence >= CERTAIN and reading.intent not in _LIKE_A_CONTACT
        return not (requests(text) or reason_in(text) or (is_placed and reading.agent != FIRST_AGENT))

    async def besides(self, back: TakenBack) -> list[Task]:
        """What a refusal goes on to ask for. Its reasons ("it was only a small crack") ask for nothing."""
        rest, last = back.rest, self.turn.memo.last
        is_named = bool(orders_meant(rest, self.details.orders)) or gives_address(rest)
        may_correct = corrects(rest) or (back.strengths == {"no"} and (is_named or not says(rest, "only")))
        if may_correct and (corrected := await self.follow_ups.following(rest, corrects=True)):
            return corrected
        if requests(rest):
            refused = [] if is_named else [item.name for item in items_meant(back.words, self.details.items)]
            return await self.plan([" ".join([*refused, rest])])

        def is_news(task: Task) -> bool:
            if task.proposes and last:
                is_another_deed = bool(deeds_in(rest)) and task.need != last.need
                return is_another_deed or task.order_id not in (None, last.order_id)
            return (
                only_asks(rest) if task.agent == "support" else task.intent != "off_topic" and bool(task.tool)
            )

        return list(filter(is_news, await self.plan([rest]))) if rest else []

    def _may_be_a_look_up(self, task: Task, text: str) -> bool:
        """ "My kettle shows E13" reads as a fault to be refunded, or as nothing at all."""
        is_of_a_parcel = task.need == "track" and (
            speaks_of(text, "where") or reason_in(text) == "not_received"
        )
        is_plain = task.certain and (is_of_a_parcel or task.intent in ("stock", "human"))
        return not (is_plain or task.request_type or deeds_in(text) or says(text, "wants_money"))

    def _tasks(self, text: str) -> list[Task]:
        rest, addresses = split_addresses(text)
        parts = self._parts(respelt(rest, self.details.items))
        intents = [self._intent(part) for part in parts]
        if addresses and "change_address" not in intents:  # without it, "ship 1001 to" reads as anything
            for place, part in enumerate(parts):
                if not (deeds_in(part) & {"refund", "cancel"} or intents[place] in _GIVE_NO_ADDRESS):
                    intents[place] = "change_address"
                    break
        elif intents[0] in ("change_order", "unsure", "look_up") and amends_address(text):
            intents[0] = "change_address"
        tasks = [
            task for part, intent in zip(parts, intents, strict=True) for task in self._read(part, intent)
        ]
        moves = [task for task in tasks if task.intent == "change_address"]
        if not addresses and (
            gives_address(text) or amends_address(text)
        ):  # a part of one, such as "change the recipient to Jo Li"
            addresses = [text]
        if len(addresses) in (1, len(moves)):  # or else each is asked for
            for task, address in zip(moves, cycle(addresses)):
                task.arguments["address"] = address
                task.wish &= mentions(text, "if", "how")  # with the address in it, "can you…?" is a request
        return tasks

    def _read(self, text: str, intent: str) -> list[Task]:
        if about_a_return := self.returns.read(text, self.classifier.read(text)):
            return [about_a_return]
        if number := _REFUND_NUMBER.search(text):
            return [Task.of("refund_progress", text, order_id=number[0])]
        if intent == "invoice" and says(text, "presents") and not mentions(text, *_ASKING):
            return [Task.of("noted", text)]
        if own := Recognition(self.classifier, self.turn).task_in(text, intent):
            return [own]
        if tasks := self.remedies.asked_for(text, intent):
            return tasks
        reading = self.classifier.read(text)
        if (back := taken_back(text)) and back.kinds and not pick_items(text, self.details.items).wanted:
            if not back.rest:
                return [Task.of("take_back", text)]
            if Task.of(intent).proposes:  # "Don't cancel 1001, just change the address"
                named = next((order.id for order in orders_meant(back.words, self.details.orders)), None)
                rest = self._intent(back.rest)
                is_another = Task.of(rest).tool and rest not in back.kinds
                tasks = self._read(back.rest, rest if is_another else "unsure")
                return [task.but(arguments={"order_id": named} | task.arguments) for task in tasks]
        task = Task.of(intent, text, reading.agent if intent == reading.intent else FIRST_AGENT)
        if intent == "unsure":
            likely = filter(None, map(need_of, reading.likely if reading.confidence else ()))
            prompt = translate(self.turn.language, "question.prompt.unsure")
            return [task.but(ask=which_need(prompt, self.turn.language, [*likely]))]
        if intent == "progress":  # "so it's changed now?"
            done = (p.order_id for p in self.turn.case.proposals if p.status in CONFIRMED)
            task.arguments["order_id"] = next(iter([*self.turn.case.in_play, *done]), None)
        tasks = [task] if task.agent in (FIRST_AGENT, "support") else self.details.fill(task, text)
        for each in tasks:
            each.certain = intent == reading.intent and reading.confidence >= CERTAIN
            asks_until_when = "window" in topics_in(text) and mentions(text, "ask") and not reason_in(text)
            each.wish = each.proposes and (only_asks(text) or asks_until_when)
            if each.wish and not mentions(text, "if"):  # "why is there no kettle in the box?" reports it
                each.wish = not pick_items(text, self.details.items).missing
            if each.wish and mentions(text, "if"):  # a fault that is only supposed is no reason
                each.arguments.pop("reason", None)
        if task.tool == "leave_request" and not self._is_plain_request(tasks[0], text):
            likely_need = "return" if items_meant(text, self.details.items) else None
            return [tasks[0].offering("request", self.turn.language, likely=likely_need)]
        return tasks

    def _is_plain_request(self, task: Task, text: str) -> bool:
        """No card comes between it and staff. In the middle of a claim, a remark is mostly about that."""
        last = self.turn.memo.last
        is_a_remark = last and last.proposes and not mentions(text, *_ASKING)
        return task.certain and not (is_a_remark or (task.intent == "invoice" and says(text, "presents")))

    def _intent(self, text: str) -> str:
        turn = self.turn
        return intent_of(
            text, apart_from_returns(self.classifier.read(text)), self.details, turn.case.proposals, turn.memo
        )

    def _takes_all_back(self, text: str) -> bool:
        """A bare "never mind" or "don't cancel". "I changed my mind" is why things are returned."""
        back = taken_back(text)
        is_bare = back and "firm" in back.strengths and not back.rest
        return bool(is_bare) and not orders_meant(text, self.details.orders)

    def _parts(self, text: str) -> list[str]:
        """Most messages are one request however many clauses they have, so splitting needs a clear sign."""
        parts = [""]
        for place, clause in enumerate(filter(None, _BREAK.split(text))):
            if place < _MOST_CLAUSES and self._starts_anew(parts[-1], clause):
                parts.append("")
            parts[-1] += clause
        return parts

    def _starts_anew(self, before: str, clause: str) -> bool:
        orders = self.details.orders
        if says(clause, "keeps", "fine", "i_mean") or any(only_points(t, orders) for t in (before, clause)):
            return False
        named, earlier = orders_meant(clause, orders), orders_meant(before, orders)
        is_other_order = bool(named and earlier) and named != earlier
        if is_other_order and deeds_in(clause) and deeds_in(before) and not taken_back(before):
            return deeds_in(clause).isdisjoint(deeds_in(before))
        opening = re.split(r"[.。]", before)[-1].strip(" ,")  # "…. Also, do you…"
        opens = pattern("also").match(clause.strip()) or pattern("also").fullmatch(opening)
        is_a_story = not (named or earlier) and pattern("joiner").match(f" {clause.strip()}")  # "… and it …"
        if not (is_other_order or (opens and not is_a_story) or before.endswith("\n")):
            return False
        first, second = self.classifier.read(before), self.classifier.read(clause)
        if reason_in(clause) and first.intent in ("refund", "cancel", "look_up"):
            return False  # "I ordered two mugs and one is broken"
        if reason_in(before) and not (earlier or deeds_in(before)) and second.intent in ("refund", "cancel"):
            return False  # "I changed my mind and want to return the mug"
        return (
            (second.sure if is_other_order else min(first.confidence, second.confidence) >= CLEAR)
            and first.agent not in (second.agent, FIRST_AGENT)
            and (second.agent != FIRST_AGENT or second.intent == "human")
        )

    def _is_small_talk(self, text: str) -> bool:
        reading = self.classifier.read(text)
        is_idle = reading.agent == FIRST_AGENT and reading.intent not in ("human", "off_topic")
        return is_idle and not (orders_meant(text, self.details.orders) or reason_in(text) or deeds_in(text))
