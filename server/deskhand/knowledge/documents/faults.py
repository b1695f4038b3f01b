"""The limits on a document, and why one is refused."""

from typing import Literal

MAX_PAGES = 500
MAX_CHARACTERS = 2_000_000

Cause = Literal["damaged", "locked", "old_word", "no_text", "garbled", "too_long", "too_costly"]


class Unreadable(Exception):
    def __init__(self, cause: Cause) -> None:
        self.cause = cause
