"""Translation for staff. Numbers, amounts and links never pass through the model."""

import re
from collections import Counter
from dataclasses import dataclass

from deskhand.assistant.agent_files import TaskAgentFile
from deskhand.assistant.models.base import NoLlm
from deskhand.assistant.models.llm import Llm
from deskhand.conversations.log import set_once
from deskhand.errors import Conflict
from deskhand.languages import NAMES, Language
from deskhand.store import Store, keys

_KEPT = re.compile(
    r"""https?://[!-~]+ | (?<![\w.+-]) [\w.+-]++@[\w-]++\.[\w.-]+ | ⟦[^⟧]{0,100}⟧
      | (?:[A-Z]{0,2}[¥￥$€£]\s?|\b(?:CNY|RMB|USD|EUR|GBP)\s?|\#)?
        (?<![A-Za-z]) (?:[A-Za-z]++[-_]?+){0,8}+ [0-9０-９] (?:[\w０-９]|[-_.,:/](?=[\w０-９]))* %?""",
    re.VERBOSE | re.ASCII,
)
_MARK = re.compile(r"⟦(\d{1,5})⟧")


@dataclass(frozen=True)
class Translator:
    store: Store
    llm: Llm
    file: TaskAgentFile

    async def of_message(self, conversation_id: str, event_id: str, text: str, language: Language) -> str:
        """Kept with the conversation, so that it is made once and erased with it."""
        field = f"{event_id} {language}"
        if kept := await self.store.hget(keys.TRANSLATIONS(conversation_id), field):
            return str(kept)
        translated = await self.translate(text, language)
        await set_once(self.store, conversation_id, keys.TRANSLATIONS, field, translated)
        return translated

    async def translate(self, text: str, language: Language) -> str:
        kept: list[str] = []

        def mark(found: re.Match[str]) -> str:
            kept.append(found.group())
            return f"⟦{len(kept)}⟧"

        agent = self.file.agent().clone(instructions=self.file.prompt.replace("{language}", NAMES[language]))
        try:
            answer = (await self.llm.ask(agent, _KEPT.sub(mark, text))).text
        except NoLlm as error:
            raise Conflict("translation_failed") from error
        marks = Counter(map(int, _MARK.findall(answer)))
        if not answer or marks != Counter(range(1, len(kept) + 1)) or _KEPT.search(_MARK.sub(" ", answer)):
            raise Conflict("translation_changed")
        return _MARK.sub(lambda found: kept[int(found[1]) - 1], answer)
