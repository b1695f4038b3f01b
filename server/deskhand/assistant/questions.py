"""How a turn ends: with the question that its tools left, the next step, or a person."""

from dataclasses import dataclass, replace

from deskhand.actions.questions import Ask, which_need, with_open_return, with_own_needs
from deskhand.assistant.article_choices import offering_articles, offers_articles
from deskhand.assistant.context import Turn
from deskhand.assistant.reply import Reply
from deskhand.assistant.task import Memo, Task
from deskhand.conversations.log import Message
from deskhand.languages import translate

_MOST_MISSES = 2
_MOST_TIMES_ASKED = 3
_MOST_WAITING = 6
# Refusals after which only staff can help.
_FOR_A_PERSON = (
    "window_closed", "exchange_pending", "excluded", "free_item", "status_unknown", "no_article", "shop_down",
    "unavailable", "no_product", "products_down", "remedied", "nothing_left", "no_return",
)  # fmt: skip
_FOR_A_GUEST = ("product", "other", "person")
_MISSES = ("unsure", "dissatisfied", "withheld")


@dataclass
class Questions:
    turn: Turn
    reply: Reply
    message: Message  # the latest that it answers
    is_waiting: bool = False  # for a person
    last_reply: str = ""
    misses: int = 0

    def cited(self) -> dict[str, str]:
        """The titles of the articles that the reply rests on, by their ids."""
        found, said = self.turn.result.articles, self.reply.text.casefold()
        named = [hit for hit in found if hit.title.casefold() in said]
        return {hit.article_id: hit.title for hit in named or found[:1]}

    async def pass_on_if_stuck(self) -> None:
        result = self.turn.result
        last = result.tasks[-1] if result.tasks else None
        before = self.turn.memo
        if self.message.request or self.message.repeated:  # giving proof is progress, whatever comes of it
            self.misses = 0
        elif result.outcome == "declined":
            # It may be a misreading. Two in a row are not worth a person's time.
            self.misses = 1 if before.asked and before.asked.intent == "off_topic" else before.misses + 1
        elif last and last.intent in ("other", "choices", "product") and not last.ran:  # no progress yet
            self.misses = max(before.misses, last.intent == "other")
        elif last and result.outcome == "answered" and not result.to_confirm and self._got_nowhere(last):
            self.misses = before.misses + 1
        if self.misses >= _MOST_MISSES and not self.is_waiting:
            self.misses = 0
            await self.reply.say("no_progress")
            await self.turn.escalate("no_progress")

    def next(self, *, gives_up: bool) -> list[Task]:
        """Those whose questions are still to be answered, in turn. The customer may give the open one up."""
        tasks = self.turn.result.tasks
        if self.turn.result.outcome == "escalated" or any(task.intent == "goodbye" for task in tasks):
            return []
        new = [
            task for place, task in enumerate(tasks) if task.ask and not _is_settled(task, tasks[place + 1 :])
        ]
        earlier = [
            task
            for task in (None if gives_up else self.turn.memo.asked, *self.turn.memo.waiting)
            if task and task.lacks_detail and task.times_asked < _MOST_TIMES_ASKED
            if not (task.times_asked and _is_overtaken(task, tasks))
        ]
        if needed := [task for task in new if task.lacks_detail]:
            return [*needed, *earlier]
        is_over = gives_up and self.turn.memo.asked and not any(task.ran for task in tasks)
        offer = new[-1] if new else None if is_over else self._next_step()
        if earlier and not (offer and offer.yes and offer.error != "no_article"):
            return earlier
        return [offer, *earlier] if offer else []

    async def ask(self, queue: list[Task]) -> None:
        if self.is_waiting and queue and _would_offer_a_person(queue[0]):
            await self.reply.say_message("built_in.still_waiting")
            queue = queue[1:]
        turn, asked = self.turn, next(iter(queue), None)
        is_photo = any(task.intent in ("photo", "file") for task in turn.result.tasks)
        if is_photo and turn.memo.asked and turn.memo.asked.asks_for not in ("need", "message"):
            turn.result.memo = turn.memo  # a photo closes no question, and its answer may be on its way
            return
        has_begun_one = any(task.request_type and task.ran for task in turn.result.tasks)
        likely = [] if has_begun_one else turn.memo.likely_types
        if asked and asked.ask:
            ask = self._with_further_needs(asked, asked.ask, likely)
            asked = asked.but(ask=ask)
            if asked.times_asked:
                was_an_aside = any(task.error == "no_article" for task in turn.result.tasks)
                again = "not_understood" if self.misses and not was_an_aside else "again"
                prompt = ask.prompt.splitlines()[-1] if asked.step else ask.prompt  # the steps are told once
                ask = replace(ask, prompt=translate(turn.language, f"question.{again}", prompt=prompt))
            one_turn = self.message.one_turn  # they are verified for this turn alone, and not for an answer
            question = ask.question(turn.id, owner_only=turn.customer is not None and not one_turn)
            if not one_turn or asked.asks_for in ("need", "message"):
                await self.reply.ask(question)
            elif not ask.optional:
                await self.reply.say("one_turn.question", prompt=ask.prompt)
            asked = asked.but(question_id=question.question_id, times_asked=asked.times_asked + 1)
        called = [task for task in turn.result.tasks if task.ran]
        last = called[-1].again().but(error=called[-1].error) if called else self.turn.memo.last
        turn.result.memo = Memo(
            asked=asked,
            waiting=queue[1:][:_MOST_WAITING],
            last=last,
            product=turn.result.product or turn.memo.product,
            steps=[*turn.memo.steps, *([asked.step] if asked and asked.step else ())][-_MOST_WAITING:],
            misses=self.misses,
            # They outlast the questions of a misreading, so that "Something else" leads to them.
            likely_types=likely if asked and asked.ask and not asked.ask.optional else [],
        )

    def _with_further_needs(self, task: Task, ask: Ask, likely: list[str]) -> Ask:
        if task.step or offers_articles(task):  # its options are about one parcel, return or question
            return ask
        case, language, first = self.turn.case, self.turn.language, [*filter(None, [task.yes]), *likely]
        ask = with_own_needs(ask, case.request_types, language, first, for_a_guest=task.error == "sign_in")
        has_return = any(proposal.is_expected for proposal in case.proposals)
        return with_open_return(ask, language, after=task.yes) if has_return else ask

    def _got_nowhere(self, last: Task) -> bool:
        asked, before = self.turn.memo.asked, self.turn.memo.last
        guessed = any(task.intent == "about_proposal" for task in self.turn.result.tasks)
        if guessed:  # its facts may well have been the answer, but hardly twice
            return bool(before and before.intent == "about_proposal")
        if last.intent in _MISSES or last.error == "no_article":
            return True
        if "article" in last.arguments:  # they have picked it, for the question that they asked before
            return False
        if before and last.error == before.error == "sign_in":  # they may have no number to give
            return True
        if last.ask or last.error in ("sign_in", "order_not_found"):
            return bool(
                asked and last.lacks_detail and last.ask == asked.ask and last.error != "order_not_found"
            )
        if not before or (last.tool, last.order_id) != (before.tool, before.order_id):
            return False
        return (
            last.text == before.text
            if last.agent == "support"
            else bool(last.error and last.error == before.error)
        )

    def _repeats_itself(self, last: Task) -> bool:
        """They have put it another way, and got the very answer that did not help."""
        before, said = self.turn.memo.last, self.reply.text.strip()
        is_reworded = before and last.text and before.text and last.text != before.text
        return bool(is_reworded and last.ran and not last.error and said and said in self.last_reply)

    def _next_step(self) -> Task | None:
        result, language = self.turn.result, self.turn.language
        if not result.tasks or result.to_confirm:
            return None
        last = result.tasks[-1]
        if next_best := offering_articles(last, self.cited(), language):
            return next_best
        if last.error in _FOR_A_PERSON or last.intent == "dissatisfied" or self._repeats_itself(last):
            return last.offering("person", language, "person")
        refuses_nothing = last.intent == "take_back" and not self.turn.memo.last
        if last.error == "sign_in":
            return last.but(
                ask=which_need(translate(language, "question.prompt.guest"), language, of=_FOR_A_GUEST)
            )
        if last.error or result.outcome == "declined" or refuses_nothing:
            return last.offering("next", language, None)
        # The desk may have answered what was not asked. Its own needs are mostly about orders.
        has_needs = self.turn.case.orders or self.turn.case.request_types.on
        is_enough = last.from_llm or last.proposes or (last.tool == "track_parcel" and last.certain)
        is_opening = last.intent == "greeting" or not (last.certain or self.turn.memo.last)
        if (not is_enough if last.ran else is_opening) and has_needs:
            return last.offering("more" if last.ran else "pick", language, None, optional=True)
        return None


def _would_offer_a_person(task: Task) -> bool:
    return (task.yes == "person" or task.intent in ("unsure", "off_topic")) and not offers_articles(task)


def _is_settled(task: Task, later: list[Task]) -> bool:
    """An LLM may call a tool again, with what it had left out, or go on to what the question would offer."""
    if task.leads_to and any(_goes_on(task, other) for other in later):
        return True
    return task.from_llm and any(
        other.tool == task.tool and not other.error and _is_same_order(task, other) for other in later
    )


def _goes_on(task: Task, other: Task) -> bool:
    acts = other.proposes or other.tool in ("leave_request", task.tool)
    return acts and other.ran and task.order_id == other.order_id


def _is_overtaken(task: Task, tasks: list[Task]) -> bool:
    """By its answer, by another wish for the same order, or by "Something else"."""
    return any(
        other.intent == "choices"
        or (task.waits_for_a_search and other.intent == "found")
        or (other.ran and (other.tool == task.tool or other.proposes) and _is_same_order(task, other))
        for other in tasks
    )


def _is_same_order(task: Task, other: Task) -> bool:
    return task.asks_for == "order" or task.order_id == other.order_id
