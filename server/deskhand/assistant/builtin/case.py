"""Fills a task in from the customer's words and their orders. Where money is unclear, it marks a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from deskhand.actions.change_request import Reason
from deskhand.actions.proposal import Proposal
from deskhand.actions.remainder import unclaimed
from deskhand.actions.states import CONFIRMED
from deskhand.assistant.builtin import slots
from deskhand.assistant.builtin.counts import count_in
from deskhand.assistant.builtin.picking import AND, Mention, Picked, pick, without_kept
from deskhand.assistant.builtin.reasons import FAULTS, is_short_shipment, reason_in
from deskhand.assistant.builtin.task import Pick, Task
from deskhand.assistant.builtin.unknown_items import names_a_thing
from deskhand.shop.mentions import items_meant, orders_meant, typed_ids
from deskhand.shop.orders import Item, Order
from deskhand.text.words import words

_FOR_EACH_ORDER = ("cancel", "refund", "change_address", "track", "look_up", "invoice")
_MOST_IDS = 30  # far more than a turn can act on


@dataclass(frozen=True)
class Case:
    orders: Sequence[Order]
    in_play: Sequence[Order] = ()
    proposals: Sequence[Proposal] = ()
    listed: Sequence[str] = ()  # the order ids on the card last shown

    @property
    def items(self) -> list[Item]:
        return [item for order in self.orders for item in order.items]

    def fill(self, task: Task, text: str, earlier: str = "") -> list[Task]:
        """A task for each order that the text names, and for each reason within one."""
        task = task.but(text=task.text or text, asked=None, unclear=None)
        if number := slots.refund_number(text):
            return [task.but(order=number)]
        references = self.references(text, task)
        if task.intent not in _FOR_EACH_ORDER:
            references = references[:1]
        if not references and task.intent == "cancel" and slots.means_every_order(text):
            return [task.but(unclear="order")]
        tasks = [
            task.but(order=reference, **({} if task.order in (None, reference) else {"items": []}))
            for reference in references
        ] or [task]
        if task.intent not in ("refund", "cancel"):
            return tasks
        named = [order for each in tasks if (order := self.order_of(each))]
        items = [item for order in named for item in order.items]
        said = f"{earlier}\n{text}".strip()
        return [detailed for each in tasks for detailed in self._detail(each, said, items)]

    def references(self, text: str, task: Task | None = None) -> list[str]:
        if ids := typed_ids(text, self.orders):
            found = [orders_meant(typed, self.orders) for typed in ids[:_MOST_IDS]]
            own = [orders[0].id for orders in found if len(orders) == 1]
            return list(dict.fromkeys(own)) or ids[:1]
        if named := orders_meant(wanted := without_kept(text, self.items), self.orders):
            if len(several := self._listed_by_name(wanted)) > 1:
                return several
            current = [order for order in named if task and order.id == task.order]
            if len(current or named) == 1:
                return [(current or named)[0].id]
            return [" ".join(dict.fromkeys(item.name for item in items_meant(wanted, self.items)))]
        if task and not task.order and slots.means_every_order(text):
            return self._every_order(text, task)
        place = slots.place_in_list(text)
        if place is not None and (self.listed or re.search(r"order|单", text)):
            ids = list(self.listed) or [order.id for order in self.orders]
            return [ids[place]] if -len(ids) <= place < len(ids) else []
        if slots.means_another_order(text) and self.in_play and not self._has_another_unit(text):
            others = [id_ for id_ in self.listed or (o.id for o in self.orders) if id_ != self.in_play[0].id]
            return [" ".join(others[:10])] if others else []
        return []

    def order_of(self, task: Task) -> Order | None:
        """The order that the tools will take this task to be about."""
        named = orders_meant(task.order, self.orders) if task.order else list(self.orders)
        likely = [
            order
            for order in named
            if (order.unshipped if task.intent == "cancel" else order.status != "cancelled" and order.paid)
        ]
        candidates = [order for order in self.in_play if order in named][:1] or likely or named
        return candidates[0] if len(candidates) == 1 else None

    def left(self, order: Order) -> tuple[Item, ...]:
        claims = [p.claim() for p in self.proposals if p.order_id == order.id and p.status in CONFIRMED]
        return unclaimed(order, claims)

    def _listed_by_name(self, text: str) -> list[str]:
        """The orders of "the lamp and the umbrella". "It leaked on my desk" does not name the desk lamp."""
        pieces = [p for clause in re.split(r"[,，;；\n]", text) for p in AND.split(clause)]
        each = [
            [o for o in self.orders if any(_by_head(piece, i) for i in meant if i in o.items)]
            for piece in pieces
            if (meant := items_meant(piece, self.items))
        ]
        if any(len(orders) > 1 for orders in each):
            return []
        return list(dict.fromkeys(order.id for orders in each for order in orders))

    def _every_order(self, text: str, task: Task) -> list[str]:
        unshipped = [order.id for order in self.orders if order.unshipped and task.intent == "cancel"]
        choices = [list(self.listed), [order.id for order in self.in_play], unshipped]
        if slots.means_two(text):
            return next((ids for ids in choices if len(ids) == 2), [])
        return (unshipped if not self.listed else []) or list(self.listed)

    def _has_another_unit(self, text: str) -> bool:
        """After one of two mugs: "the other one is cracked too"."""
        several = any(item.quantity > 1 for item in self.in_play[0].items)
        return several and not re.search(r"(?i)order|单", text) and reason_in(text) is not None

    def _detail(self, task: Task, text: str, items: Sequence[Item]) -> list[Task]:
        order = self.order_of(task)
        pointed = task.order is not None
        if order is None or not order.items:
            reason = reason_in(text, self.items) or task.reason
            return [task.but(reason=reason) if task.intent == "refund" else task]
        if task.intent == "cancel" and order.status == "delivered" and slots.request_in(text) != "cancel":
            task = task.but(agent="refund", intent="refund")  # "I don't want it", once it has come
        picked = pick(text, items)
        names = list(dict.fromkeys(item.name for item in self.left(order) or order.items))
        wanted = [m for m in picked.wanted if any(m.name == item.name for item in order.items)]
        if not wanted and picked.kept:
            wanted = [Mention(name, "", count="all") for name in names if name not in picked.kept]
            picked.unclear |= not wanted
        elif slots.means_whole_order(text) and not picked.kept:
            task, wanted, picked.unclear = task.but(items=[], whole=True), [], False
        if not (wanted or pointed or task.whole) and names_a_thing(text):
            return [task.but(reason=reason_in(text, items) or task.reason, unclear="order")]

        if task.intent == "cancel":
            if not order.unshipped or slots.names_order_by_item(text):
                return [task]
            tasks = self._refunds(task.but(order=order.id), order, wanted, picked) if wanted else []
            return self._part_cancelled(task, order, tasks, unclear=picked.unclear and len(names) > 1)
        task = task.but(order=order.id, whole=task.whole or bool(typed_ids(text, self.orders)))
        count = count_in(text)
        if not wanted and count and len(names) == 1 and not task.items:
            wanted = [Mention(names[0], text, count=count)]
        if wanted:
            return self._refunds(task, order, wanted, picked)

        task = task.but(reason=reason_in(text, items) or task.reason)
        if task.items or slots.means_whole_order(text):
            return [task]
        of_a_part = picked.unclear or names_a_thing(text) or count not in (None, "all")
        if len(names) > 1 and (of_a_part or (task.reason in FAULTS and not task.whole and not count)):
            return [task.but(unclear="item")]
        several = sum(item.quantity for item in self.left(order)) > 1
        return [task.but(unclear="item") if several and is_short_shipment(text) else task]

    def _refunds(self, task: Task, order: Order, wanted: list[Mention], picked: Picked) -> list[Task]:
        if picked.unclear and len(order.items) > 1:
            return [task.but(items=[], unclear="item", reason=picked.reason or task.reason)]
        tasks: dict[Reason | None, Task] = {}
        for mention in wanted:
            reason = None if order.unshipped else mention.reason or picked.reason or task.reason
            each = tasks.setdefault(reason, task.but(reason=reason, items=[]))
            lines = [item for item in self.left(order) if item.name == mention.name]
            if price := slots.price_meant(mention.text, order, lines):
                lines = [line for line in lines if str(order.money(line.price).decimal) == price]
            quantity = _quantity(mention, reason, sum(line.quantity for line in lines))
            each.items.append(Pick(name=mention.name, quantity=quantity or None, price=price))
            if quantity == 0:
                each.unclear = "count"
        return list(tasks.values())

    def _part_cancelled(self, task: Task, order: Order, tasks: list[Task], *, unclear: bool) -> list[Task]:
        """To cancel some of an order is to have that part refunded, or, if unpaid, to have it changed."""
        left = self.left(order)
        picks = {each.name: each.quantity for part in tasks for each in part.items}
        everything = all(i.name in picks and (picks[i.name] or i.quantity) >= i.quantity for i in left)
        if not unclear and (not tasks or (everything and not tasks[0].unclear)):
            return [task]
        if not order.paid:
            return [task.but(intent="change_order", order=order.id)]
        parts = tasks or [task.but(order=order.id, unclear="item")]
        return [part.but(agent="refund", intent="refund") for part in parts]


def _quantity(mention: Mention, reason: Reason | None, left: int) -> int | None:
    """None for all that are left, and 0 where the customer must be asked."""
    if isinstance(mention.count, int):
        return mention.count
    if left <= 1:
        return None
    if mention.count:
        return left if mention.count == "all" else 0
    nouns = [word for word in re.findall("[a-z]+", mention.text.lower()) if _names(word, mention.name)]
    if nouns:
        return None if nouns[-1].endswith("s") and not nouns[-1].endswith("ss") else 1
    # Chinese has no plural: 杯子碎了 may be one mug or all of them.
    return None if reason in (None, "no_reason", "not_received") else 0


def _names(word: str, name: str) -> bool:
    return not set(words(word)).isdisjoint(words(name))


def _by_head(text: str, item: Item) -> bool:
    name = words(item.name)
    heads = [word for word in name if word.isascii()][-1:] + [word for word in name if not word.isascii()]
    return not set(words(text)).isdisjoint(heads)
