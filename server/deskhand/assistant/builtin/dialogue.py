"""What the built-in model does for each task: which tools it calls and which templates it says."""

import re
from collections.abc import Generator
from dataclasses import dataclass
from datetime import date
from typing import Any

from deskhand.assistant.builtin import phrases
from deskhand.assistant.builtin.counts import count_in
from deskhand.assistant.builtin.reasons import FAULTS, reason_in
from deskhand.assistant.builtin.task import REQUESTS, Pick, Question, Task
from deskhand.assistant.records import Record
from deskhand.languages import Language, messages, spell_date, translate
from deskhand.shop.money import Money


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any]


# A script yields sentences and calls, and is sent each call's result.
Script = Generator[str | Call, Record]

_QUESTIONS: dict[str, Question] = {
    "sign_in": "sign_in",
    "order_not_found": "order",
    "which_order": "order",
    "which_item": "item",
    "reason_needed": "reason",
    "address_needed": "address",
    "window_closed": "person",
    "exchange_pending": "person",
    "excluded": "person",
    "free_item": "person",
    "status_unknown": "person",
    "no_article": "person",
    "shop_down": "person",
    "unavailable": "person",
}
# Articles never use these words, so the search would count each as a part of the question left unanswered.
_PADDING = re.compile(r"(?i)\b(something|anything|just|really|actually|also|exactly|usually)\b,? ?")


class Refused(Exception):
    def __init__(self, result: Record) -> None:
        self.result = result


@dataclass(frozen=True)
class Dialogue:
    task: Task
    language: Language
    today: date
    asked_before: Question | None

    def play(self) -> Script:
        try:
            yield from self._question() if self.task.unclear else self._script()
        except Refused as refused:
            if "pending" in refused.result:  # asked for twice
                yield from self._changes(refused.result)
            else:
                yield self._refusal(refused.result)

    def _question(self) -> Script:
        task = self.task
        if task.unclear == "wish":
            try:
                yield from self._article()
            except Refused:
                yield self._say("no_answer")
            yield self._say(f"wish.{task.intent}")
        elif task.unclear == "order":
            result = yield from self._call("list_orders")
            task.listed = [order["order_id"] for order in result["orders"]]
            yield self._say("unclear.order")
        else:
            yield from self._call("look_up_order", order_id=task.order)
            names = self._say("item.separator").join(each.name for each in task.items if not each.quantity)
            yield self._say(f"unclear.{task.unclear}", order=task.order, items=names)
        task.asked = task.unclear

    def _script(self) -> Script:
        task = self.task
        match task.intent:
            case "greeting" | "thanks" | "goodbye" | "acknowledge" | "about" | "take_back" | "too_many":
                yield self._say(task.intent)
            case "praise":
                yield self._say("praise")
            case "offer_person":
                task.asked = "person"
                yield self._say("offer_person")
            case "unsure":
                task.asked = "person" if self.asked_before in ("topic", "person") else "topic"
                yield self._say(f"unsure_{task.asked}")
            case "human":
                yield from self._call("pass_to_person", reason=task.text[:200])
            case "off_topic":
                yield from self._call("decline_off_topic")
            case "list_orders":
                result = yield from self._call("list_orders")
                task.listed = [order["order_id"] for order in result["orders"]]
                yield self._say("orders")
            case "look_up":
                order = yield from self._call("look_up_order", order_id=task.order)
                yield self._order(order)
                yield from self._changes(order)
            case "track" | "not_received":
                yield from self._parcels((yield from self._call("track_parcel", order_id=task.order)))
            case "cancel":
                yield self._proposal((yield from self._call("propose_cancellation", order_id=task.order)))
            case "change_address":
                call = self._call("propose_address_change", order_id=task.order, address=task.address)
                yield self._proposal((yield from call))
            case "refund":
                items = [each.model_dump(exclude_none=True) for each in task.items]
                call = self._call("propose_refund", order_id=task.order, reason=task.reason, items=items)
                yield self._proposal((yield from call))
            case "refund_progress":
                yield from self._progress((yield from self._call("refund_progress", reference=task.order)))
            case "exchange" | "change_order":
                yield from self._exchange()
            case intent if intent in REQUESTS:
                yield from self._request(REQUESTS[intent])
            case _ if task.agent == "support":
                yield from self._article()
            case _:  # an intent that a shop added, for which there is no script
                yield from self._request("other")

    def _call(self, tool: str, **arguments: Any) -> Generator[Call, Record, Record]:
        result = yield Call(tool, {name: value for name, value in arguments.items() if value})
        self.task.order = result.get("order_id", self.task.order)
        if "error" in result:
            raise Refused(result)
        return result

    def _article(self) -> Script:
        query = _PADDING.sub("", self.task.text)
        article = (yield from self._call("search_articles", query=query))["articles"][0]
        yield self._say("article", title=article["title"], text=article["text"])

    def _exchange(self) -> Script:
        """Anything but a change of variant, such as a repair or one more item, is for staff."""
        task = self.task
        try:
            if isinstance(count := count_in(phrases.without_the_new_one(task.text)), int):
                task.count = count
            items = [
                {
                    "name": task.items[0].name if task.items else task.text,
                    "new_variant": task.text,
                    "quantity": task.count,
                }
            ]
            yield self._proposal(
                (yield from self._call("propose_exchange", order_id=task.order, items=items))
            )
        except Refused as refused:
            error, of_a_variant = (
                refused.result["error"],
                phrases.speaks_of_a_variant(task.text) or task.items,
            )
            replaces = reason_in(task.text) in FAULTS or phrases.wants_the_same_again(task.text)
            for_staff = not of_a_variant and (replaces or task.intent != "exchange")
            unclear = error in ("which_variant", "which_item") and for_staff
            if not (unclear or error in ("no_variants", "no_orders", "sign_in")):
                task.items = [Pick(name=name)] if (name := refused.result.get("item")) else task.items
                raise
            yield from self._request(REQUESTS[task.intent])

    def _request(self, topic: str) -> Script:
        yield from self._call("leave_request", topic=topic, details=self.task.text, order_id=self.task.order)
        yield self._say("request_left")

    def _refusal(self, result: Record) -> str:
        code = result["error"] if f"built_in.refusal.{result['error']}" in messages("en") else "unavailable"
        self.task.asked = _QUESTIONS.get(code)
        self.task.listed = [order["order_id"] for order in result.get("orders", ())]
        if code == "order_not_found":
            self.task.order = None
        text = self._say(f"refusal.{code}", order=result.get("order_id"), days=_count(result.get("window")))
        if code == "which_item" and result["items"]:
            text += self._say("item.left", items=self._items(result["items"], "priced"))
        if stocked := result.get("in_stock"):
            self.task.asked = "variant"
            names = self._say("item.separator").join(variant["variant"] for variant in stocked)
            text += self._say("item.in_stock", variants=names)
        return text

    def _items(self, items: list[Record], form: str) -> str:
        return self._say("item.separator").join(
            self._say(f"item.{form}", **item | {"price": self._money(item["price"])}) for item in items
        )

    def _changes(self, order: Record) -> Script:
        moved = [order["address_change"]] if "address_change" in order else []
        yield from self._progress({"refunds": [*order.get("pending", ()), *moved]})

    def _order(self, order: Record) -> str:
        text = self._say(
            f"order.{order['status']}", order=order["order_id"], total=self._money(order["total"])
        )
        if "refunded" in order:
            text += self._say("order.refunded", amount=self._money(order["refunded"]))
        return text

    def _parcels(self, order: Record) -> Script:
        status, order_id = order["status"], order["order_id"]
        if status == "delivered" and "delivered_at" in order:
            text = self._say("parcel.delivered_on", order=order_id, day=self._day(order["delivered_at"]))
        else:
            text = self._say(f"parcel.{status}", order=order_id)
        if status == "shipped":
            text += "".join(map(self._parcel, order["parcels"])) or self._say("parcel.untracked")
        yield text
        yield from self._progress({"refunds": order.get("pending", ())})
        if self.task.intent == "not_received" and status in ("shipped", "delivered"):
            self.task.asked = "lost"
            yield self._say("parcel.lost")

    def _parcel(self, parcel: Record) -> str:
        text = self._say("parcel.carrier", carrier=parcel["carrier"]) if parcel.get("carrier") else ""
        if "tracking_number" in parcel:
            text += self._say("parcel.number", number=parcel["tracking_number"])
        for event in parcel["latest_events"][:1]:
            text += self._say("parcel.latest", day=self._day(event["at"]), text=event["text"].rstrip(".。"))
        if "expected_on" not in parcel:
            return text + self._say("parcel.no_date")
        overdue = date.fromisoformat(parcel["expected_on"]) < self.today
        return text + self._say(
            "parcel.overdue" if overdue else "parcel.expected", day=self._day(parcel["expected_on"])
        )

    def _proposal(self, proposal: Record) -> str:
        self.task.asked = "confirm"
        amount = self._money(proposal["amount"]) if "amount" in proposal else None
        kind = "cancel_unpaid" if proposal["kind"] == "cancel" and not amount else proposal["kind"]
        text = self._say(f"proposal.{kind}", order=proposal["order_id"], amount=amount)
        if kind == "exchange":
            text += self._say(
                "proposal.new_items", items=self._say("item.separator").join(proposal["new_items"])
            )
            text += self._say("proposal.cheaper", amount=amount) if amount else ""
            if "extra_to_pay" in proposal:
                text += self._say("proposal.dearer", amount=self._money(proposal["extra_to_pay"]))
        elif "only_items" in proposal:
            text += self._say("proposal.items", items=self._items(proposal["only_items"], "counted"))
        if "share_refunded" in proposal:
            text += self._say("proposal.share", share=proposal["share_refunded"])
        if "send_the_goods_back_first" in proposal:
            text += self._say("proposal.send_back")
        return text + (self._say("proposal.review") if proposal["staff_must_approve"] else "")

    def _progress(self, result: Record) -> Script:
        if "refunds" not in result:
            yield self._say(
                "progress.in_shop", order=result["order_id"], amount=self._money(result["refunded"])
            )
        for refund in result.get("refunds", ()):
            what = self._say(
                f"progress.{_kind(refund)}",
                number=refund["number"],
                order=refund["order_id"],
                amount=self._money(refund["amount"]) if "amount" in refund else None,
            )
            text = self._say(f"progress.{refund['status']}", what=what)
            if "arrives_by" in refund:
                days = _count(refund["arrives_within"])
                text += self._say("progress.arrives", days=days, day=self._day(refund["arrives_by"]))
            yield text

    def _say(self, key: str, **values: object) -> str:
        return translate(self.language, f"built_in.{key}", **values)

    def _money(self, amount: str) -> str:
        return Money.parse(amount).spell(self.language)

    def _day(self, moment: str) -> str:
        return spell_date(date.fromisoformat(moment[:10]), self.language)


def _kind(proposal: Record) -> str:
    if proposal["kind"] not in ("refund", "cancel", "address"):
        return "exchange" if proposal["kind"] == "exchange" else "tool"
    if proposal["kind"] == "cancel":
        return "paid_cancellation" if "amount" in proposal else "cancellation"
    return "refund" if "amount" in proposal else "address"


def _count(period: str | None) -> str:
    return re.sub(r"\D", "", period or "")
