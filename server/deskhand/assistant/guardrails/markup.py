"""Drops what a model writes for itself or its tools: reasoning, tool-call tags and special tokens."""

import re

_NAME = r"""
    (?: [a-z]{1,12}: | [|｜]dsml[|｜] )?    # a vendor's prefix, as in <seed:think>
    (?P<name> think(?:ing)? | thoughts? | reasoning | reflection | scratchpad | analysis | invoke | parameter
      | (?:tool|function)s? (?: [_-]? (?:call|response|result|output|use|code)s? )? )
"""
_FLAGS = re.VERBOSE | re.IGNORECASE
_TAG = re.compile(rf"< (?P<closing>/?) {_NAME} (?: [\s=/] [^>]* )? >", _FLAGS)
_TAG_BEGUN = re.compile(rf"< /? {_NAME} (?: [\s=/] | \Z )", _FLAGS)
_TOKEN = re.compile(r"< /? [|｜] (?P<name> [^<>\n]{1,60} ) [|｜] >", _FLAGS)
_TOKEN_BEGUN = re.compile(r"< /? [|｜] [^<>\n]{0,61}", _FLAGS)
_NAME_BEGUN = re.compile(r"< /? [a-z_:-]{0,32}", _FLAGS)
# DeepSeek and Kimi put a tool call between two special tokens, not between tags.
_TOKEN_OPENS = re.compile(r"(?P<name> tool .* ) (?: begin | start )", _FLAGS)
_LONGEST_CLOSER = 100


class MarkupFilter:
    """Reads a character at a time, so the way a stream is cut cannot change the result."""

    def __init__(self) -> None:
        # A stack, because dropping a tag can join the halves of another: <th<|x|>ink>.
        self._undecided: list[str] = []
        self._closer: re.Pattern[str] | None = None
        self._hidden = ""

    def feed(self, delta: str) -> str:
        return "".join(self._read(char) for char in delta)

    def finish(self) -> str:
        rest = [text for text in self._undecided if not (_TAG_BEGUN.match(text) or _TOKEN_BEGUN.match(text))]
        self._undecided, self._closer, self._hidden = [], None, ""
        return "".join(rest)

    def _read(self, char: str) -> str:
        if self._closer:
            self._hidden = self._hidden[-_LONGEST_CLOSER:] + char
            if char == ">" and self._closer.search(self._hidden):
                self._closer, self._hidden = None, ""
            return ""
        if char == "<" and not self._in_attributes():
            self._undecided.append(char)
            return ""
        if not self._undecided:
            return char
        self._undecided[-1] += char
        text = self._undecided[-1]
        if char == ">":
            if found := _TOKEN.fullmatch(text) or _TAG.fullmatch(text):
                self._undecided.pop()
                self._closer = _closer_of(found)
                return ""
        elif _TAG_BEGUN.match(text) or _NAME_BEGUN.fullmatch(text) or _TOKEN_BEGUN.fullmatch(text):
            return ""
        plain, self._undecided = "".join(self._undecided), []
        return plain

    def _in_attributes(self) -> bool:
        # "<tool" may yet become another name, so the name must have ended.
        return bool(self._undecided and _TAG_BEGUN.match(self._undecided[-1] + "<"))


def without_markup(text: str) -> str:
    """A model's whole answer, less its reasoning and tool tags."""
    markup = MarkupFilter()
    return markup.feed(text) + markup.finish()


def _closer_of(found: re.Match[str]) -> re.Pattern[str] | None:
    if found.re is _TOKEN:
        opens = _TOKEN_OPENS.fullmatch(found["name"])
        return re.compile(rf"{re.escape(opens['name'])}end[|｜]>\Z", re.IGNORECASE) if opens else None
    if found["closing"] or found[0].endswith("/>"):
        return None
    return re.compile(rf"</(?:[^<>]*[:|｜])?{re.escape(found['name'])}\s*>\Z", re.IGNORECASE)
