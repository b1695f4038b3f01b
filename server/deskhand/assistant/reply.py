"""The reply: a model's text, let out a sentence at a time through the claim check."""

import re
import time
from itertools import dropwhile

from deskhand.assistant.context import Turn
from deskhand.assistant.guardrails.claims import Miss, check
from deskhand.assistant.guardrails.sentences import Sentences
from deskhand.conversations.events import GuardrailChecked, Question, ReplyReset, ReplyText
from deskhand.knowledge.links import without_dead_links
from deskhand.knowledge.tables import TableFilter
from deskhand.languages import translate
from deskhand.pacing import give_way, paced

_PIECE = 1000


class Reply:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._tables = TableFilter()
        self._sentences = Sentences()
        self._gap = ""
        self._held: list[str] = []
        self._seconds = 0.0
        self.text = ""
        self.miss: Miss | None = None

    async def feed(self, delta: str) -> None:
        # A model that does not stream gives its whole reply as one piece.
        async for start in paced(range(0, len(delta), _PIECE)):
            await self._offer(self._sentences.feed(self._tables.feed(delta[start : start + _PIECE])))

    async def end_paragraph(self) -> None:
        last_rows = self._sentences.feed(self._tables.finish())
        await self._offer([*last_rows, *self._sentences.finish(), "\n\n"])

    async def conclude(self) -> Miss | None:
        """Log the verdict. Held sentences get a second look: the tool that they spoke of has run by now."""
        held, self._held, self.miss = self._held, [], None
        await self._offer(held)
        detail = await self._finding()
        if self.text or detail:
            verdict = GuardrailChecked(
                turn=self._turn.id, name="claims", passed=not detail, detail=detail, duration=self._seconds
            )
            await self._turn.show(verdict)
        return self.miss

    async def conclude_with(self, last_words: str) -> None:
        """For a reply that cannot be written again: a held sentence takes only the rest of its paragraph."""
        if last_words not in self.text + "".join(self._held):
            await self.feed(last_words)
            await self.end_paragraph()
        await self.conclude()
        while self.miss:
            later = list(dropwhile(lambda sentence: sentence != "\n\n", self._held))
            self._held, self.miss = [], None
            await self._offer(later)

    async def say(self, key: str, **values: object) -> None:
        """Code's own words, which need no check."""
        await self.say_message(f"say.{key}", **values)

    async def say_message(self, key: str, **values: object) -> None:
        await self.say_as_written(translate(self._turn.language, key, **values))

    async def say_as_written(self, text: str) -> None:
        self._gap = "\n\n"
        await self._emit(text)

    async def ask(self, question: Question) -> None:
        """Its text is a piece of the reply too, for clients that know no questions."""
        await self._turn.show(question)
        piece = f"\n\n{question.text}" if self.text else question.text
        await self._turn.show(ReplyText(turn=self._turn.id, text=piece, question_id=question.question_id))
        self.text += piece

    async def reset(self) -> None:
        if self.text:
            await self._turn.show(ReplyReset(turn=self._turn.id))
        self._tables, self._sentences, self._held, self._seconds = TableFilter(), Sentences(), [], 0.0
        self.text, self.miss = "", None

    async def _finding(self) -> str | None:
        """Why each sentence was held back."""
        lines = []
        async for sentence in paced(filter(None, map(str.strip, self._held))):
            miss = check(sentence, self._turn.evidence)
            why = f"no ground for the {miss.kind} “{miss.text}”" if miss else "it follows a held sentence"
            lines.append(f"{sentence} ({why})")
        return "\n".join(lines) or None

    async def _offer(self, sentences: list[str]) -> None:
        for sentence in map(without_dead_links, sentences):
            if not self.miss and sentence.strip():
                # The check may have to read the customer's words too.
                await give_way(max([sentence, *self._turn.evidence.customer_texts], key=len))
                started = time.perf_counter()
                self.miss = check(sentence, self._turn.evidence)
                self._seconds += time.perf_counter() - started
            if self.miss:
                self._held.append(sentence)
            else:
                await self._emit(sentence)

    async def _emit(self, sentence: str) -> None:
        # Space waits for the words after it, so that a reply neither starts nor ends with any.
        words = sentence.rstrip()
        if words:
            piece = re.sub(r"\n{3,}", "\n\n", self._gap + words) if self.text else words.lstrip()
            self._gap = ""
            await self._turn.show(ReplyText(turn=self._turn.id, text=piece))
            self.text += piece
        self._gap += sentence[len(words) :]
