"""Who answers a burst: code where it can, then the LLM or the built-in model, then code for what is left."""

from dataclasses import dataclass

from deskhand.assistant.agent_files import FIRST_AGENT
from deskhand.assistant.agents import AgentRun
from deskhand.assistant.answers import Answered, Answers
from deskhand.assistant.builtin.planning import Planner
from deskhand.assistant.builtin.wording import says
from deskhand.assistant.consent import Consent
from deskhand.assistant.guardrails.screening import screen
from deskhand.assistant.last_reply import closing_question
from deskhand.assistant.models.llm import Llm
from deskhand.assistant.task import Task
from deskhand.assistant.topics import topic_for_a_person
from deskhand.languages import words_for
from deskhand.pacing import give_way

_NO_ANSWER = ("acknowledge", "take_back", "unsure")  # to the question about a card


@dataclass(frozen=True)
class Responder:
    run: AgentRun
    planner: Planner
    consent: Consent
    llm: Llm | None

    async def respond(self, answered: Answered | None, own_topics: tuple[str, ...]) -> None:
        run, turn, text = self.run, self.run.turn, self.run.burst.text
        if answered and (tasks := Answers(turn, self.planner.details).tasks(answered)):
            return await run.with_code(tasks)
        if not text:
            return await run.with_code(self._photo())
        names = [item.name for item in self.planner.details.items]
        if (topic := topic_for_a_person(text, own_topics, names)) and not screen(text):
            return await turn.escalate("topic", words_for(turn.language, "topic", topic))
        if run.burst.messages[-1].failed_proof:
            task = Task.of("no_such_order")
            return await run.with_code([task, task.offering("person", turn.language, "person")])
        await give_way(text)
        if await self.consent.take_answer():
            return None
        await give_way(text)
        if not self.consent.back and (tasks := await self.planner.follow_ups.answering(text)):
            return await run.with_code(tasks)
        if self.llm and await run.with_llm(self.llm):
            return await self._after_the_llm()
        return await run.with_built_in(self._with_open_card(await self._plan()))

    async def _plan(self) -> list[Task]:
        await give_way(self.run.burst.text)
        texts = [message.text for message in self.run.burst.messages if message.text]
        return await self.planner.plan(texts, self.consent.back)

    def _with_open_card(self, tasks: list[Task]) -> list[Task]:
        result = self.run.turn.result
        if not (tasks and tasks[0].intent in _NO_ANSWER and (result.to_confirm or self.consent.is_awaited)):
            return tasks
        return [Task.of("see_card" if result.to_confirm else "unclear")]

    def _photo(self) -> list[Task]:
        """No model can see it. It is for staff, and the customer is asked what it is about."""
        last, task = self.planner.follow_ups.memo.last, Task.of("photo")
        is_explained = last and (last.proposes or last.tool in ("leave_request", "pass_to_person"))
        what_about = task.offering("photo", self.run.turn.language, None, likely="return")
        return [task] if is_explained else [task, what_about]

    async def _after_the_llm(self) -> None:
        """Weak models talk and call no tool. Code then asks what the tool would have asked."""
        turn, said = self.run.turn, self.run.reply.text
        result, called = turn.result, [task for task in turn.result.tasks if task.ran]
        has_acted = any(
            t.ask or t.proposes or t.tool in ("leave_request", "withdraw_proposals") for t in called
        )
        if (
            result.outcome != "answered"
            or result.to_confirm
            or has_acted
            or self.consent.back
            or self.consent.is_awaited
        ):
            return
        planned = await self._plan()
        first, is_lost = planned[0], says(said, "puzzled") or bool(closing_question(said))
        if wanted := [
            task.but(ask_first=True)
            for task in planned
            if task.proposes and not task.wish and turn.case.orders
        ]:
            await self.run.with_code(wanted, silent=True)
        elif called or (
            first.agent == FIRST_AGENT and first.intent not in ("unsure", "human", "dissatisfied")
        ):
            return
        elif first.intent == "human" and first.certain:
            await self.run.with_code([first])
        elif first.intent == "unsure" and says(said, "puzzled"):
            result.tasks.append(first)
        elif (
            first.tool == "search_articles"
            and not any(map(str.isdigit, said))
            and await self._has_article(first)
        ):
            await self.run.with_code([first])
        elif not turn.case.orders or (result.tasks and first.intent == "unsure"):
            return
        elif first.need == "track" or first.tool == "refund_progress":
            await self.run.with_code([first], silent=True)
        elif first.tool == "leave_request":
            result.tasks.append(first.offering("request", turn.language))
        elif not result.tasks:
            task = first if first.intent != "unsure" or is_lost else Task.of("choices", first.text)
            result.tasks.append(task.offering("more", turn.language, None, likely=first.need, optional=True))

    async def _has_article(self, task: Task) -> bool:
        return any(hit.fits for hit in await self.run.turn.articles.search(task.text, 1))
