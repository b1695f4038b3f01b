"""What the built-in model does for each task: which tool it calls, and which templates it says."""

import re
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any

from deskhand.actions.kind import UNSURE
from deskhand.actions.kinds import REMEDIES
from deskhand.assistant.builtin import aftercare_replies, policy_sentences, return_replies
from deskhand.assistant.builtin.parcels import ParcelWords
from deskhand.assistant.builtin.product_sentences import ProductSentences
from deskhand.assistant.builtin.quotes import refund_of
from deskhand.assistant.builtin.remedies import remedies_in
from deskhand.assistant.builtin.wording import reason_in, says
from deskhand.assistant.context import Turn
from deskhand.assistant.records import Record
from deskhand.assistant.task import Task
from deskhand.assistant.yes_no import mentions
from deskhand.languages import messages, spell_date, translate
from deskhand.shop.money import Money


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any]


# A script yields sentences and calls, and is sent each call's result.
Script = Generator[str | Call, Record]


@dataclass(frozen=True)
class Dialogue:
    turn: Turn

    def play(self, task: Task) -> Script:
        if task.wish:  # a question that may or may not be a request
            yield from self.play(Task.of("product", task.text))
            self.turn.result.tasks.append(task.offering(f"wish.{task.need}", self.turn.language))
            return
        self.turn.result.tasks.append(task)
        if task.intent == "refund_time":
            yield self._refund_time()
            return
        if task.tool is None or task.ask:
            yield from (
                [] if task.ask else [self._say(task.intent if self._knows(task.intent) else "acknowledge")]
            )
            return
        task.ran, then = True, task.arguments.get("then")
        result = yield Call(task.tool, {name: value for name, value in _arguments(task).items() if value})
        error = task.error = result.get("error")
        if task.tool == "propose_exchange" and _is_for_staff(task):
            names = [item["name"] for item in task.arguments.get("items", ()) if item.get("name")]
            details = self._list(
                [task.text or translate(self.turn.language, "question.need.exchange"), *names]
            )
            request = task.again(details=details).but(tool="leave_request")
            task.ask = None
            if task.text or error != "no_variants":
                yield from self.play(request)
            else:  # they have only clicked, and may not want what staff can do
                yield self._say("refusal.no_variants")
                offer = Task.of("request", order_id=task.order_id, topic="exchange", details=details)
                self.turn.result.tasks.append(offer.offering("request", self.turn.language))
        elif task.tool in return_replies.TOOLS:
            yield from self._return(task, result)
            if then and not error and "kept" not in result:  # it was withdrawn for another remedy
                yield from self.play(Task.model_validate(then))
        elif error == "no_refund" and mentions(task.text, "how"):
            yield f"{self._refund_time()}\n\n{self._say('refusal.no_refund')}"
        elif "pending" in result and error:  # asked for twice
            yield from self._changes(result)
        elif error == "no_article" and "product" in result:
            yield ProductSentences(result, self.turn.language).all_that_is_known()
        elif error and (self._knows(f"refusal.{error}") or "left_out" in result or not task.ask):
            yield self._refusal(error, result)
        elif not error:
            yield from self._tell(task, result)

    def _refusal(self, cause: str, result: Record) -> str:
        if "left_out" in result:
            return policy_sentences.item_by_item(result, self.turn.language)
        is_a_pass = cause == "order_not_found" and self.turn.customer and self.turn.customer.order_id
        cause = "other_order" if is_a_pass else cause
        cause = "prove_order" if cause == "sign_in" and not self.turn.case.has_sign_in else cause
        key = f"refusal.{cause}" if self._knows(f"refusal.{cause}") else "refusal.unavailable"
        text = self._say(key, order=result.get("order_id"), days=_count(result.get("window")))
        so_far = result.get("refunds_so_far")
        return text + (self._say("progress.so_far", amount=self._money(so_far)) if so_far else "")

    def _tell(self, task: Task, result: Record) -> Script:
        parcels = ParcelWords(self.turn.language, self.turn.case.today)
        match task.tool:
            case "leave_request" if task.intent == "trace":
                yield self._say(
                    "traced_before" if "was_already_asked_for" in result else "traced",
                    order=result["order_id"],
                )
            case "list_orders" | "leave_request":
                yield self._say(task.tool)
            case "look_up_order":
                yield from parcels.beside(self._order(result), result)
                yield from self._changes(result)
            case "track_parcel":
                yield from [] if task.waits_for_a_search else parcels.tracking(result)
                yield from self._progress({"refunds": result.get("pending", ())})
            case "refund_progress" if task.intent in aftercare_replies.INTENTS and "refunds" in result:
                yield from self._about(task, result["refunds"][0])
            case "refund_progress":
                yield from [] if task.ask else self._progress(result)
            case "quote_refund":
                yield from self._quotes(task, result)
            case "search_articles" if "product" in result:
                yield ProductSentences(result, self.turn.language).description()
            case "search_articles":
                article = result["articles"][0]
                text = article["text"] if "from_settings" in result else self._say("article", **article)
                yield text + policy_sentences.after_article(result, self.turn.language)
            case "list_variants":
                yield ProductSentences(result, self.turn.language).answer()
            case _ if task.request_type and result["status"] == "left for staff":
                yield self._say("leave_request")
            case _ if task.request_type:
                yield self._say("request_type.card" if "kind" in result else "request_type.earlier")
            case _ if "kind" in result:
                yield from filter(None, [result.get("not_yet_with_them")])
                for name in sorted(remedies_in(task.text).asked_for):
                    if not REMEDIES[name].is_on(self.turn.case.policy):
                        yield self._say(f"not_offered.{name}")
                yield self._proposal(result)

    def _quotes(self, task: Task, result: Record) -> Script:
        language, order, quotes = self.turn.language, result["order_id"], result["quotes"]

        def why_not(quote: Record) -> str:
            return str(quote.get("no_refund_because", "nothing_left"))

        def told(quote: Record) -> str:
            if "amount" not in quote:
                return self._refusal(why_not(quote), quote | {"order_id": order})
            return aftercare_replies.sum_of(quote, language) + policy_sentences.caveats(quote, language)

        if not (paying := next((quote for quote in quotes if "amount" in quote), None)):
            task.error = why_not(quotes[0])
            yield told(quotes[0])
            return
        items = self._counted(paying.get("items", ()))
        yield self._say("quote.items" if items else "quote.order", order=order, items=items)
        for quote in quotes:
            yield self._say(f"quote.{quote['reason']}", told=told(quote)) if quotes[1:] else told(quote)
        self.turn.result.tasks.append(refund_of(task).offering("wish.return", language).but(wish=True))

    def _about(self, task: Task, record: Record) -> Script:
        yield from aftercare_replies.facts(task.intent, record, self.turn.language)
        if record["status"] != "proposed" and not (task.intent == "about_sum" and "amount" in record):
            yield from self._progress({"refunds": [record]})
        elif task.intent != "about_goods" and "amount" not in record:
            yield self._proposal(record)
        self._offer_next_steps(record)

    def _offer_next_steps(self, record: Record) -> None:
        proposal = next(p for p in self.turn.case.proposals if p.id == record["number"])
        self.turn.result.tasks += filter(None, [aftercare_replies.next_steps(self.turn, proposal)])

    def _refund_time(self) -> str:
        return translate(self.turn.language, "return_policy.arrival", days=self.turn.case.policy.arrival_days)

    def _list(self, texts: list[str]) -> str:
        return translate(self.turn.language, "question.separator").join(texts)

    def _counted(self, items: Iterable[Record]) -> str:
        return self._list([f"{_label(item)} × {item['quantity']}" for item in items])

    def _knows(self, key: str) -> bool:
        return f"built_in.{key}" in messages(self.turn.language)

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

    def _proposal(self, proposal: Record) -> str:
        amount = self._money(proposal["amount"]) if "amount" in proposal else None
        kind = "cancel_unpaid" if proposal["kind"] == "cancel" and not amount else proposal["kind"]
        kind = kind if self._knows(f"proposal.{kind}") else "other"
        text = self._say(f"proposal.{kind}", order=proposal["order_id"], amount=amount)
        if kind == "exchange":
            text += self._say("proposal.new_items", items=self._list(proposal["new_items"]))
            text += self._say("proposal.cheaper", amount=amount) if amount else ""
            if "extra_to_pay" in proposal:
                text += self._say("proposal.dearer", amount=self._money(proposal["extra_to_pay"]))
        elif "only_items" in proposal:
            text += self._say("proposal.items", items=self._counted(proposal["only_items"]))
        if "bonus_included" in proposal:
            text += self._say("proposal.bonus", amount=self._money(proposal["bonus_included"]))
        if "share_refunded" in proposal and kind != "adjustment":
            text += self._say("proposal.share", share=proposal["share_refunded"])
        text += policy_sentences.beside_card(proposal, self.turn.language)
        if "send_the_goods_back_first" in proposal:
            text += self._say(
                "proposal.goods_first"
                if "no_money_goes_back" in proposal or not amount
                else "proposal.send_back"
            )
        return text + (self._say("proposal.review") if proposal.get("staff_must_approve") else "")

    def _return(self, task: Task, result: Record) -> Script:
        language, asks_how = self.turn.language, task.tool == "return_details"
        if asks_how and task.error in ("no_return", "sign_in") and self.turn.case.policy.return_first:
            yield translate(language, "returns.say.address_later")
        if task.error == "sign_in" and not task.ask:
            yield self._refusal("sign_in", result)
        else:
            yield from return_replies.opening(task, result, language)
        yield from self._progress({"refunds": () if task.ask else result.get("returns", ())}, asks_how)
        if asks_how and not task.error and len(result["returns"]) == 1:
            self._offer_next_steps(result["returns"][0])
        if not (asks_how and task.error in ("no_return", "sign_in")):
            return
        # The shop's article on what they asked, or else its policy.
        for query in (task.text, translate(language, "return_policy.title")):
            if "error" not in (found := (yield Call("search_articles", {"query": query}))):
                yield from self._tell(Task.of("policy", query), found)
                break
        if self.turn.case.orders:
            self.turn.result.tasks.append(Task.of("refund").offering("wish.return", language))

    def _progress(self, result: Record, with_address: bool = False) -> Script:
        if "refunds" not in result:
            yield self._say(
                "progress.in_shop", order=result["order_id"], amount=self._money(result["refunded"])
            )
        for refund in result.get("refunds", ()):
            if told := [*return_replies.standing(refund, self.turn.language, with_address=with_address)]:
                yield from told
                continue
            what = self._say(
                f"progress.{_kind(refund)}",
                number=refund["number"],
                order=refund["order_id"],
                amount=self._money(refund["amount"]) if "amount" in refund else None,
            )
            text = self._say(f"progress.{refund['status']}", what=what)
            if refund["status"] == "rejected" and "note_from_staff" in refund:
                text += self._say("progress.reason")
            if "arrives_by" in refund:
                days = _count(refund["arrives_within"])
                text += self._say("progress.arrives", days=days, day=self._day(refund["arrives_by"]))
            yield text
            if "goods_need_no_longer_be_sent" in refund:
                yield translate(self.turn.language, "returns.say.waived")

    def _say(self, key: str, **values: object) -> str:
        return translate(self.turn.language, f"built_in.{key}", **values)

    def _money(self, amount: str) -> str:
        return Money.parse(amount).spell(self.turn.language)

    def _day(self, moment: str) -> str:
        return spell_date(date.fromisoformat(moment[:10]), self.turn.language)


def _arguments(task: Task) -> dict[str, Any]:
    match task.tool:
        case "search_articles":
            return {"query": task.text}
        case "list_variants":
            return {"product": task.text} | task.arguments
        case tool if tool in return_replies.TOOLS:
            return return_replies.arguments_for(task)
        case "pass_to_person":
            return {"reason": task.text[:200]}
        case "quote_refund":
            return {"order_id": task.order_id, "items": task.arguments.get("items")}
        case "refund_progress":
            return {"reference": (task.order_id or "").lstrip(f"{UNSURE} ")}
        case "leave_request":
            given = task.arguments
            return {
                "topic": given.get("topic", task.topic),
                "details": given.get("details", task.text),
                "order_id": task.order_id,
            }
    return task.arguments


def _is_for_staff(task: Task) -> bool:
    """Anything but a change of variant, such as a repair or one more item."""
    is_same_again = reason_in(task.text) == "quality" or says(task.text, "same_again")
    is_other = not says(task.text, "variant") and (is_same_again or task.intent != "exchange")
    return (
        task.error == "no_variants"
        or (bool(task.text) and task.error == "no_orders")
        or (task.error in ("which_variant", "which_item", "sign_in") and is_other)
    )


def _label(item: Record) -> str:
    return f"{item['name']} ({item['variant']})" if "variant" in item else str(item["name"])


def _kind(proposal: Record) -> str:
    if proposal["kind"] in ("exchange", "replacement", "credit", "adjustment"):
        return str(proposal["kind"])
    if proposal["kind"] not in ("refund", "cancel", "address"):
        return "tool"
    if proposal["kind"] == "cancel":
        return "paid_cancellation" if "amount" in proposal else "cancellation"
    return "refund" if "amount" in proposal else "address"


def _count(period: str | None) -> str:
    return re.sub(r"\D", "", period or "")
