"""A notice as the parts that a group chat will take: within its limit, and with nothing it would act on."""

import unicodedata
from collections.abc import Callable, Iterator

from deskhand.notifications.notice import Notice

Measure = Callable[[str], int]

_TITLE_LENGTH = 100
_LONGEST_NUMBER = " (9999/9999)"
_JOINER = "\u200d"
# Every mention and tag in these chats starts with one of the two. Their wide forms read the same.
_HARMLESS = str.maketrans("<@", "＜＠")


def in_parts(notice: Notice, limit: int, measure: Measure) -> list[Notice]:
    """Each part has the title, which may hold the keyword that a bot insists on. The last has the link."""
    title = shortened(notice.title).translate(_HARMLESS)
    link = notice.link if measure(notice.link or "") <= limit // 2 else None
    room = limit - measure(f"{title}{_LONGEST_NUMBER}\n\n{link or ''}")
    pieces = [piece.strip("\n") for piece in _pieces(notice.text.translate(_HARMLESS), room, measure)]
    texts = [piece for piece in pieces if piece.strip()] or [""]
    return [
        Notice(
            title=f"{title} ({number}/{len(texts)})" if len(texts) > 1 else title,
            text=text,
            link=link if number == len(texts) else None,
        )
        for number, text in enumerate(texts, 1)
    ]


def shortened(title: str) -> str:
    return title if len(title) <= _TITLE_LENGTH else title[: _TITLE_LENGTH - 1] + "…"


def _pieces(text: str, room: int, measure: Measure) -> Iterator[str]:
    start = 0
    while start < len(text):
        end, used = start, 0
        while end < len(text) and (used := used + measure(text[end])) <= room:
            end += 1
        if end < len(text):
            end = _break_before(text, start, end)
        yield text[start:end]
        start = end


def _break_before(text: str, start: int, end: int) -> int:
    """After a line, or else after a word, or else between two characters."""
    for separator, earliest in (("\n", start), (" ", (start + end) // 2)):
        if (found := text.rfind(separator, earliest, end)) >= 0:
            return found + 1
    return next((at for at in range(end, start, -1) if not _joined(text[at - 1], text[at])), end)


def _joined(before: str, after: str) -> bool:
    """An accent, a skin tone or the next member of an emoji belongs to what precedes it."""
    return _JOINER in (before, after) or unicodedata.category(after) in ("Mn", "Mc", "Me", "Sk")
