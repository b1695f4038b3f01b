"""A message read as the answer to what was asked last, or as a correction of what was offered."""

from dataclasses import dataclass

from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.assistant.builtin import addresses, phrases, slots
from deskhand.assistant.builtin.case import Case
from deskhand.assistant.builtin.counts import count_in
from deskhand.assistant.builtin.intents import Reading
from deskhand.assistant.builtin.reasons import reason_in, without_faults
from deskhand.assistant.builtin.task import KINDS, REQUESTS, SMALL_TALK, Pick, Task
from deskhand.assistant.yes_no import agreement, mentions, plain_answer, requests
from deskhand.shop.mentions import items_meant, typed_ids

CLEAR = 0.6  # how sure a reading must be to start a second task or to drop a question just asked
_SHORT = 20  # "the red one" is an answer, whatever the classifier makes of it


@dataclass(frozen=True)
class FollowUp:
    case: Case
    last: Task
    text: str
    reading: Reading

    def tasks(self) -> list[Task]:
        """Empty where the message is a new request."""
        last, agreed = self.last, agreement(self.text)
        accepts = agreed in ("yes", "ok", "ok_thanks")
        if phrases.is_dissatisfied(self.text) and (last.agent == "support" or self._is_idle()):
            return [Task(agent=FIRST_AGENT, intent="offer_person", text=last.text)]
        if last.asked is None:
            return self._addition()
        if last.asked in ("topic", "sign_in"):
            return []
        if last.asked == "confirm":
            return self._correction()
        if plain_answer(self.text) is False and not (last.asked == "reason" and reason_in(self.text)):
            return [Task(agent=FIRST_AGENT, intent="acknowledge")]
        if last.asked == "person":
            return [Task(agent=FIRST_AGENT, intent="human", text=last.text)] if accepts else []
        if last.asked == "wish":
            return self._wish()
        if last.asked == "variant":
            moves_on = self._changes_topic() and (len(self.text) > _SHORT or slots.request_in(self.text))
            moves_on = moves_on or self.case.references(self.text, last) not in ([], [last.order])
            return [] if moves_on and not self._names_another_variant() else [self._task.but(text=self.text)]
        if last.asked == "lost":
            refund = Task(agent="refund", intent="refund", order=last.order, reason="not_received")
            return [refund] if accepts or slots.wants_money(self.text) else []
        tasks = self._address() if last.asked == "address" else self._detail()
        return tasks and [*tasks, *(task.but(asked=None) for task in last.then)]

    @property
    def _task(self) -> Task:
        return self.last.but(asked=None, unclear=None, then=[])

    def _wish(self) -> list[Task]:
        """After a question that was no request. An "ok" only acknowledges the answer."""
        last, text = self.last, self.text
        # A fault that was only supposed is no reason.
        task = self._task.but(reason=None) if mentions(last.text, "if") else self._task
        if agreement(text) == "yes":
            return self.case.fill(task, last.text) if task.reason == last.reason else [task]
        if slots.request_in(last.text) and slots.only_points(text, self.case.orders):
            return self.case.fill(task, text)
        same = slots.request_in(text) == KINDS.get(last.intent) and requests(text)
        return self.case.fill(task, text) if same and not self.case.references(text) else []

    def _addition(self) -> list[Task]:
        last, text = self.last, self.text
        if typed_ids(text, self.case.orders):
            return []
        if last.intent in REQUESTS and phrases.gives_particulars(text):
            return [self._task.but(text=text)]
        if last.agent == "support" and phrases.asks_further(text):
            return [self._task.but(text=f"{last.text} {text}"[-300:])]
        return []

    def _correction(self) -> list[Task]:
        if self.last.intent == "refund":
            return self._recount()
        if self.last.intent in ("exchange", "change_order"):
            return [self._task.but(text=self.text)] if self._names_another_variant() else []
        if self.last.intent != "change_address" or slots.only_points(self.text, self.case.orders):
            return []
        if self.case.references(addresses.split_addresses(self.text)[0]) and slots.request_in(self.text):
            return []
        address = addresses.given_address(self.text)[0]
        corrects = addresses.corrects_address(self.text) and slots.request_in(self.text) in (None, "address")
        return [self._task.but(address=address)] if address or corrects else []

    def _address(self) -> list[Task]:
        address, rest = addresses.given_address(self.text)
        if address:
            tasks = [self._task.but(address=address)]
            if (intent := slots.request_in(rest)) in ("cancel", "refund", "track"):
                agent = {"cancel": "order", "refund": "refund", "track": "logistics"}[intent]
                tasks += self.case.fill(Task(agent=agent, intent=intent), rest)
            return tasks
        if slots.only_points(self.text, self.case.orders):
            return self.case.fill(self._task, self.text)
        if addresses.stalls(self.text) and not slots.request_in(self.text):
            return [self._task]
        return [] if self._changes_topic() or self.case.references(self.text) else [self._task]

    def _detail(self) -> list[Task]:
        last, text, task = self.last, self.text, self._task
        if last.asked in ("item", "count") and (recounted := self._recount()):
            return recounted
        points = slots.only_points(text, self.case.orders)
        if last.asked == "reason":
            if points or reason_in(text, self.case.items):
                return self.case.fill(task, text)
            if self._changes_topic() or agreement(text):
                return []
            return self.case.fill(task.but(reason="other"), text)
        if last.asked == "order":
            task = task.but(order=None)
            every = slots.means_every_order(text) or slots.only_counts(text)
            if self.case.references(text, task) and (points or every or not self._changes_topic()):
                # Only now can the first message be read against the order's items.
                return self.case.fill(task, text, earlier="" if typed_ids(last.text) else last.text)
            return [task.but(unclear="order")] if every else []
        whole = slots.means_whole_order(text)
        if whole or (self.case.references(text) and (points or not self._changes_topic())):
            return self.case.fill(task, text)
        return []

    def _recount(self) -> list[Task]:
        """Reads "actually both", "just one", "the cheaper one"."""
        task, text = self._task, self.text
        if not (order := self.case.order_of(task)) or items_meant(text, self.case.items):
            return []
        left = self.case.left(order)
        names = list(dict.fromkeys(each.name for each in task.items)) or [item.name for item in left]
        lines = [item for item in left if item.name in names]
        one_name = len(set(names)) == 1
        if one_name and (price := slots.price_meant(text, order, lines)):
            quantity = task.items[0].quantity if task.items else None
            return [task.but(items=[Pick(name=names[0], quantity=quantity, price=price)])]
        if one_name and task.items and slots.adds_the_other(text):
            more = min((task.items[0].quantity or 0) + 1, sum(line.quantity for line in lines))
            return [task.but(items=[task.items[0].model_copy(update={"quantity": more})])]
        # "Only one is broken" is a recount, unless the fault is news.
        counted = without_faults(text) if task.reason == "quality" else text
        if not slots.only_counts(counted) or not (count := count_in(text)):
            return []
        if not one_name:
            if count == "all":
                return [task.but(items=[Pick(name=each.name) for each in task.items], whole=True)]
            several = {item.name for item in lines if item.quantity > 1}
            if self.last.asked != "count" or len(several) != 1 or count == "some":
                return [task.but(items=[], unclear="item")]
            return [
                task.but(
                    items=[Pick(name=p.name, quantity=count) if p.name in several else p for p in task.items]
                )
            ]
        price = task.items[0].price if task.items else None
        if count == "some":
            return [task.but(items=[Pick(name=names[0], price=price)], unclear="count")]
        if count == "all":
            return [task.but(items=[Pick(name=names[0], quantity=sum(line.quantity for line in lines))])]
        return [task.but(items=[Pick(name=names[0], quantity=count, price=price)])]

    def _names_another_variant(self) -> bool:
        """Reads "actually make that XL"."""
        text = self.text
        same_order = self.case.references(text, self.last) in ([], [self.last.order])
        is_request = slots.request_in(text) or (slots.asks(text) and self._changes_topic())
        return same_order and phrases.speaks_of_a_variant(text) and not is_request

    def _is_idle(self) -> bool:
        return not self.reading.sure or self.reading.intent in (*SMALL_TALK, "off_topic")

    def _changes_topic(self) -> bool:
        same = (self.last.intent, "look_up", "off_topic")
        return self.reading.intent not in same and self.reading.confidence >= CLEAR
