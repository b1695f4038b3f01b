"""Turns a model's token stream into whole sentences, so that each can be checked before it is shown."""

import re

from deskhand.assistant.guardrails.markup import MarkupFilter
from deskhand.assistant.word_lists import NEVER, Pattern, WordList, Words, any_word, load_merged


class SentenceEnds(WordList):
    never_last: Words = []
    maybe_last: Words = []
    line_goes_on: Pattern = NEVER
    numeral_end: Pattern = NEVER
    unit_start: Pattern = NEVER


_WORDS = load_merged("sentences", SentenceEnds)
_FLAGS = re.VERBOSE | re.IGNORECASE
_STOP = re.compile(
    r"""
      (?P<full_width> [。！？] )
    | (?P<spaced> [.!?] ) ["'”’)\]*_`~]{0,6} \s
    | (?<=[\u4e00-\u9fff]) [!?] (?=[\u4e00-\u9fff])
    | (?P<line> \n )
    """,
    _FLAGS,
)
_LONGEST_STOP = 8
# What follows a stop is read again with each piece of the stream, so only so much of it is waited for.
_CLOSERS = re.compile(r"[。！？”’」』）》】)]{0,100}+")
_CLOSERS_AND_BOLD = re.compile(r"[。！？”’」』）》】)*]{0,100}+")
_PAIRS = tuple(zip("“‘「『（《【(", "”’」』）》】)", strict=True))
_WORD_START = r"(?! (?<=[a-z]) [a-z] )"
_NEVER_LAST = re.compile(
    rf"""
    (?: {_WORD_START} {any_word(_WORDS.never_last)}
      | \.                                    # an ellipsis
      | (?:\A|\n) [ \t>#*]{{0,8}} \d{{1,2}}   # a list marker
    ) \Z
    """,
    _FLAGS,
)
_MAYBE_LAST = re.compile(rf"{_WORD_START} {any_word(_WORDS.maybe_last)} \Z", _FLAGS)
# Markdown shows a wrapped line as one, so "90\ndays" and "has been\nrefunded" are each one claim.
_LINE_GOES_ON = re.compile(
    rf"(?: [$¥￥€£(] | {_WORD_START} (?: usd | cny | rmb | {_WORDS.line_goes_on} ) ) [\s*_:：]* \Z", _FLAGS
)
_ENDS_IN_NUMERAL = re.compile(rf"(?: \d | {_WORDS.numeral_end} ) [\s*_]* \Z", _FLAGS)
_UNIT_START = re.compile(rf"[%％] | {_WORDS.unit_start}", _FLAGS)
_NEXT_VISIBLE = re.compile(r"[*_`\s]{0,100}+(.)", re.DOTALL)
_BLANK = re.compile(r"[*_`\s]")  # still nothing to see: the sentence is taken to go on
_LIST_ITEM = re.compile(r"\s{0,100}+\*\s")
_LOOK_BACK = 24


class Sentences:
    """The sentences, joined, are the input less the model's own markup."""

    def __init__(self) -> None:
        self._markup = MarkupFilter()
        self._text = ""
        self._searched = 0

    def feed(self, delta: str) -> list[str]:
        self._text += self._markup.feed(delta)
        return self._take()

    def finish(self) -> list[str]:
        self._text += self._markup.finish()
        sentences = self._take()
        rest, self._text, self._searched = self._text, "", 0
        return [*sentences, rest] if rest else sentences

    def _take(self) -> list[str]:
        sentences = []
        while end := self._first_end():
            sentences.append(self._text[:end])
            self._text, self._searched = self._text[end:], 0
        return sentences

    def _first_end(self) -> int | None:
        while stop := _STOP.search(self._text, self._searched):
            end = _end_at(stop)
            if end is None:
                return None
            if end:
                return end
            self._searched = stop.start() + 1
        self._searched = max(self._searched, len(self._text) - _LONGEST_STOP)
        return None


def _end_at(stop: re.Match[str]) -> int | None:
    """Where the sentence ends: 0 if not at this stop, None if text yet to come will tell."""
    text, start, end = stop.string, stop.start(), stop.end()
    near = max(0, start - _LOOK_BACK)
    if stop["full_width"]:
        before = text[:start]
        in_bold = before.count("**") % 2
        if in_bold or any(before.count(left) > before.count(right) for left, right in _PAIRS):
            closers = (_CLOSERS_AND_BOLD if in_bold else _CLOSERS).match(text, end)
            return closers.end() if closers and closers.end() < len(text) else None
    elif stop["spaced"] == ".":
        if _NEVER_LAST.search(text, near, start):
            return 0
        if _MAYBE_LAST.search(text, near, start):
            following = _NEXT_VISIBLE.match(text, end)
            if not following:
                return None
            goes_on = following[1].islower() or following[1].isdigit() or following[1] in "#$"
            return 0 if goes_on or _BLANK.match(following[1]) else end
    elif stop["line"]:
        if not text[near:start].strip() or _LINE_GOES_ON.search(text, near, start):
            return 0
        following = _NEXT_VISIBLE.match(text, end)
        if not following:
            return None
        is_unit = _UNIT_START.match(following[1]) and _ENDS_IN_NUMERAL.search(text, near, start)
        goes_on = following[1].islower() or is_unit or _BLANK.match(following[1])
        if goes_on and not _LIST_ITEM.match(text, end):
            return 0
    return end


def sentences_in(text: str) -> list[str]:
    sentences = Sentences()
    return [*sentences.feed(text), *sentences.finish()]
