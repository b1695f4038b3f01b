"""Reasoning that ends in `</think>` with no opening tag, because the server's template wrote that one.

Until the closing tag comes it looks like any reply. So a model's text is held back unless the model
is known not to do this. Reasoning between a pair of tags is left to the markup filter.
"""

import re
from dataclasses import dataclass

from deskhand.assistant.word_lists import Pattern, WordList, load_merged


class SelfTalk(WordList):
    opening: Pattern
    anywhere: Pattern


_WORDS = load_merged("reasoning", SelfTalk)
_TAG = re.compile(r"<(/?)(?:[a-z]{1,12}:)?(?:think(?:ing)?|thoughts?|reasoning)\s{0,4}>", re.IGNORECASE)
_LONGEST_TAG = 32
# For models that reason only now and then. A wrong guess costs one reply its streaming, and no more.
_TALKS_TO_ITSELF = re.compile(rf"\A \W* {_WORDS.opening} | {_WORDS.anywhere}", re.VERBOSE | re.IGNORECASE)
_OPENING_CHARACTERS = 300
_PLAIN_REPLIES = 20


@dataclass
class InlineReasoning:
    """Whether one model reasons in its text: as the settings declare, or else as its replies have shown."""

    declared: bool | None
    _seen: bool | None = None
    _plain_in_a_row: int = 0

    @property
    def expected(self) -> bool | None:
        return self.declared if self.declared or self._seen is None else self._seen

    def note(self, *, reasoned: bool) -> None:
        self._plain_in_a_row = 0 if reasoned else self._plain_in_a_row + 1
        # It wears off, or a customer who had the model echo the tag would end streaming for everyone.
        self._seen = reasoned or (bool(self._seen) and self._plain_in_a_row < _PLAIN_REPLIES)


class Retraction:
    """The text given so far was reasoning after all."""


class ReasoningFilter:
    """For one call's text, however it is cut into pieces."""

    def __init__(self, inline: InlineReasoning) -> None:
        self._inline = inline
        self._holding = inline.expected is not False
        self._held: list[str] = []
        self._opening = ""
        self._tail = ""
        self._in_pair = False
        self._has_given = False
        self._has_reasoned = False

    def feed(self, delta: str) -> list[str | Retraction]:
        if (answer := self._after_lone_tag(delta)) is not None:
            self._inline.note(reasoned=True)
            retracts, self._has_given = self._has_given, False
            # The rest waits for the end too: that tag may only have been quoted from the customer.
            self._held, self._holding, self._has_reasoned = [answer], True, True
            return [Retraction()] if retracts else []
        self._held.append(delta)
        if len(self._opening) < _OPENING_CHARACTERS and not self._has_reasoned:
            self._opening = (self._opening + delta)[:_OPENING_CHARACTERS]
            self._holding = self._holding or self._sounds_like_reasoning()
        return [] if self._holding else [*self._release()]

    def stalled(self) -> list[str]:
        """The endpoint has gone quiet. Text that is held only for the model's being new need not wait on."""
        if self._inline.expected or self._sounds_like_reasoning():
            return []
        return self._release()

    def finish(self) -> list[str]:
        if self._opening.strip() and not self._has_reasoned:
            self._inline.note(reasoned=False)
        return self._release()

    def _after_lone_tag(self, delta: str) -> str | None:
        text, after = self._tail + delta, None
        for tag in _TAG.finditer(text):
            if tag.end() > len(self._tail):
                if tag[1] and not self._in_pair:
                    after = tag.end()
                self._in_pair = not tag[1]
        self._tail = text[-_LONGEST_TAG:]
        return None if after is None else text[after:]

    def _sounds_like_reasoning(self) -> bool:
        return not _TAG.match(self._opening.lstrip()) and bool(_TALKS_TO_ITSELF.search(self._opening))

    def _release(self) -> list[str]:
        text, self._held = "".join(self._held), []
        self._has_given = self._has_given or bool(text)
        return [text] if text else []


def after_reasoning(text: str) -> str:
    """Of an answer that is already whole."""
    reading = ReasoningFilter(InlineReasoning(declared=True))
    return "".join(piece for piece in [*reading.feed(text), *reading.finish()] if isinstance(piece, str))
