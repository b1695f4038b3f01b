"""Who answers a burst: code where it can, then the LLM or the built-in model, then code for what is left."""

from dataclasses import dataclass

from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.assistant.agents import AgentRun
from deskhand.assistant.answers import Answered, Answers
from deskhand.assistant.builtin.planning import Planner
from deskhand.assistant.builtin.return_words import RETURN_INTENTS
from deskhand.assistant.builtin.wording import CERTAIN, deeds_in, reason_in, says
from deskhand.assistant.consent import Consent
from deskhand.assistant.guardrails.screening import screen
from deskhand.assistant.last_reply import closing_question
from deskhand.assistant.models.llm import Llm
from deskhand.assistant.task import Task
from deskhand.assistant.tools.support import asks_for_the_policy, fact_for
from deskhand.assistant.topics import topic_for_a_person
from deskhand.conversations.log import Message
from deskhand.knowledge.returns import topics_in
from deskhand.languages import words_for
from deskhand.pacing import give_way
from deskhand.shop.product_enquiry import Enquiry

_NO_ANSWER = ("acknowledge", "take_back", "unsure")  # to the question about a card
_IDLE = ("greeting", "unsure", "dissatisfied")
_ACTS = ("leave_request", "withdraw_proposals")
_SHORT = 60  # characters, which seldom hold two requests
_UNCLEAR = ("unsure", "about_proposal", "human", "dissatisfied")


@dataclass(frozen=True)
class Responder:
    run: AgentRun
    planner: Planner
    consent: Consent
    llm: Llm | None
    last_reply: str
    is_waiting: bool  # for a person

    async def respond(self, answered: Answered | None, own_topics: tuple[str, ...]) -> None:
        run, turn, text = self.run, self.run.turn, self.run.burst.text
        if answered and (tasks := Answers(turn, self.planner.details).tasks(answered)):
            return await run.with_code(tasks)
        if not text:
            return await run.with_code(self._upload())
        names = [item.name for item in self.planner.details.items]
        if (topic := await topic_for_a_person(text, own_topics, names)) and not screen(text):
            if topic == "danger":
                await run.reply.say("danger")
            return await turn.escalate("topic", words_for(turn.language, "topic", topic))
        last = run.burst.messages[-1]
        if last.failed_proof:
            task = Task.of("no_such_order")
            kept = Task.of("contact_kept") if last.leaves_contact else None
            return await run.with_code([task, kept or task.offering("person", turn.language, "person")])
        await give_way(text)
        if last.leaves_contact and self.planner.only_gives_a_contact(text):
            return await run.with_code([Task.of("contact_kept")])
        if tasks := self.planner.certain(text):
            return await run.with_code(tasks)
        if await self.consent.take_answer():
            return None
        await give_way(text)
        if not self.consent.back and (tasks := await self.planner.follow_ups.answering(text)):
            return await run.with_code(tasks)
        if self.is_waiting and self.llm and self._only_greets():
            return await run.with_code([Task.of("still_waiting")])
        if self.llm and await run.with_llm(self.llm):
            return await self._after_the_llm()
        return await run.with_built_in(self._while_waiting(self._with_open_card(await self._plan())))

    def _only_greets(self) -> bool:
        reading = self.planner.classifier.read(self.run.burst.text)
        return reading.intent == "greeting" and reading.confidence >= CERTAIN

    async def _plan(self) -> list[Task]:
        await give_way(self.run.burst.text)
        if back := self.consent.back:
            return await self.planner.besides(back)
        return await self.planner.plan([self._words(each) for each in self.run.burst.messages if each.text])

    def _words(self, message: Message) -> str:
        """Those around a proof are left out, where they only go with an earlier request."""
        if message.request and self.planner.only_gives_a_contact(message.text.removeprefix(message.request)):
            return message.request
        return message.text

    def _while_waiting(self, tasks: list[Task]) -> list[Task]:
        is_idle = self.is_waiting and all(task.intent in _IDLE for task in tasks)
        return [Task.of("still_waiting")] if tasks and is_idle else tasks

    def _with_open_card(self, tasks: list[Task]) -> list[Task]:
        result = self.run.turn.result
        if not (tasks and tasks[0].intent in _NO_ANSWER and (result.to_confirm or self.consent.is_awaited)):
            return tasks
        return [Task.of("see_card" if result.to_confirm else "unclear")]

    def _upload(self) -> list[Task]:
        """No model can see it. It is for staff, and the customer is asked what it is about."""
        is_file = all(message.is_file for message in self.run.burst.messages)
        last, task = self.run.turn.memo.last, Task.of("file" if is_file else "photo")
        cards = (card for card in self.run.turn.case.proposals_here() if card.status == "proposed")
        unseen = {card.order_id for card in cards if card.review_rule == "no_photo"}
        if last and last.proposes and last.order_id in unseen and not is_file:
            return [last.again()]  # staff need no longer decide
        is_explained = last and (
            last.proposes or last.request_type or last.tool in ("leave_request", "pass_to_person")
        )
        what_about = task.offering("photo", self.run.turn.language, None, likely="return")
        return [task] if is_explained else [task, what_about]

    async def _after_the_llm(self) -> None:
        """Weak models talk and call no tool. Code then asks what the tool would have asked."""
        turn = self.run.turn
        called = [task for task in turn.result.tasks if task.ran]
        has_acted = any(  # an offer about a late parcel comes unasked, and may not be what they wanted
            (task.ask and not task.leads_to) or task.proposes or task.request_type or task.tool in _ACTS
            for task in called
        )
        is_about_a_card = turn.result.to_confirm or self.consent.back or self.consent.is_awaited
        if turn.result.outcome != "answered" or has_acted or is_about_a_card:
            return
        if self._is_all_done_by(called):
            return
        planned = await self._plan()
        is_for_support = all(task.agent == "support" for task in (*called, *planned))
        if is_for_support and "stock" in {t.intent for t in planned} - {t.intent for t in called}:
            await self.run.reply.reset()  # nothing checks what it has said of stock
            turn.result.articles.clear()
            return await self.run.with_code(planned)
        wanted = [task.but(ask_first=True) for task in planned if task.proposes and not task.wish]
        if wanted and turn.case.orders:
            await self.run.with_code(wanted, silent=True)
        elif called and planned[0].intent == "not_received" and turn.case.orders_in_play():
            await self.run.with_code(planned[:1], silent=True)
        elif not called:
            await self._instead_of_a_tool(planned[0])

    def _is_all_done_by(self, called: list[Task]) -> bool:
        """Most look-ups are plainly all that was asked for, and planning would only cost time."""
        text = self.run.burst.text
        if not called or len(text) > _SHORT or deeds_in(text) or reason_in(text):
            return False
        if called[-1].tool == "search_articles" and Enquiry(text).aspects:
            return False
        reading = self.planner.classifier.read(text)
        is_plain = reading.confidence >= CERTAIN and reading.intent != "not_received"
        return is_plain and Task.of(reading.intent).tool in {t.tool for t in called}

    async def _instead_of_a_tool(self, task: Task) -> None:
        run, turn, said = self.run, self.run.turn, self.run.reply.text
        tasks, language = turn.result.tasks, turn.language
        has_figures = any(map(str.isdigit, said))  # which the claim check has found in the records
        has_article = (task.tool == "search_articles" or task.wish) and await self._has_article(task)
        asks_back = bool(closing_question(said))
        is_repeated = task.intent in _UNCLEAR and said.strip() == self.last_reply.strip() != ""
        more = Task.of("more", task.text).offering("more", language, None, likely=task.need, optional=True)
        if is_repeated:  # so the turn before got nowhere either
            turn.memo.misses = 1
        is_about_a_return = task.intent in RETURN_INTENTS and any(p.is_expected for p in turn.case.proposals)
        is_about_a_return |= task.intent in ("about_sum", "about_timing", "refund_quote")
        if (task.intent == "human" and task.certain) or (is_about_a_return and not has_figures):
            await run.with_code([task])
        elif task.request_type:
            tasks.append(task if task.ask else task.offering("which", language))
        elif (
            says(said, "puzzled")
            or is_repeated
            or (asks_back and turn.memo.asked and turn.memo.asked.asks_for == "message" and not has_article)
        ):
            tasks.append(Task.of("unsure", task.text).offering("first", language, None, likely=task.need))
        elif has_article and not has_figures:
            await run.with_code([task])
        elif task.agent == FIRST_AGENT and task.intent not in _UNCLEAR and not asks_back:
            return
        elif not turn.case.orders:  # asking for an order's number is the right answer to much
            if asks_back and (task.intent in _UNCLEAR or task.agent == "support" or task.wish):
                tasks.append(more)
        elif task.need == "track" or task.tool == "refund_progress":
            await run.with_code([task.but(certain=False)], silent=True)
        elif task.tool == "leave_request":
            tasks.append(task.offering("request", language))
        elif not tasks and (asks_back or len(run.briefing.input) == 1 or turn.memo.asked):
            tasks.append(more)

    async def _has_article(self, task: Task) -> bool:
        """The shop's settings count as one."""
        if asks_for_the_policy(task.text) or topics_in(task.text) or await fact_for(self.run.turn, task.text):
            return True
        return not task.wish and any(hit.fits for hit in await self.run.turn.articles.search(task.text, 1))
