"""What reading a document gives, the limits on one, and why one is refused."""

from typing import Literal, NamedTuple

MAX_PAGES = 500
MAX_CHARACTERS = 2_000_000

Cause = Literal["damaged", "locked", "old_word", "no_text", "garbled", "too_long", "too_costly"]


class Document(NamedTuple):
    text: str  # Markdown
    scanned_pages: int = 0  # which hold only a picture, and so gave no text


class Unreadable(Exception):
    def __init__(self, cause: Cause) -> None:
        self.cause = cause
