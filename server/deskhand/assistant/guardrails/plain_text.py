"""Text as a customer would see it: without Markdown, invisible characters or look-alike punctuation."""

import html
import re
import unicodedata

from deskhand.assistant.word_lists import FLAGS
from deskhand.text.words import normalised

# A full-width comma gets a space, or "299，300" would read as one number.
_PUNCTUATION = str.maketrans(
    {"，": ", ", "’": "'", "‘": "'", "‐": "-", "‑": "-", "–": "-", "−": "-", "〜": "~"}
)
_TIMES = re.compile(r"(?<=\d) \* (?= \d++ (?!\*) )", FLAGS)
_MARKDOWN = re.compile(
    r"""
      [*`] | ~~ | \\ (?=[^\w\s])
    | (?<![a-z0-9]) _++ | _++ (?![a-z0-9])        # emphasis, but not the joint in gift_card_1
    | </? (?: b | i | u | em | strong | span | code ) >
    """,
    FLAGS,
)
_SPACES = re.compile(r"\s+")


def plain_text(text: str) -> str:
    text = normalised(html.unescape(text).translate(_PUNCTUATION))
    text = "".join(_visible(char) for char in text) if not text.isascii() else text
    text = _MARKDOWN.sub("", _TIMES.sub(" x ", text))
    return _SPACES.sub(lambda gap: "\n" if "\n" in gap[0] else " ", text).strip()


def _visible(char: str) -> str:
    if char.isdecimal():
        return str(int(char))
    return "" if unicodedata.category(char) in ("Cf", "Mn", "Me") else char
