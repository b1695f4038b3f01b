"""Reads what a reply says of a card: that it is there to confirm, and what confirming it does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from deskhand.assistant.guardrails.figure import OFFERED_ITEM
from deskhand.assistant.guardrails.promises import Act
from deskhand.assistant.word_lists import FLAGS, NEVER, Pattern, WordList, load_merged


@dataclass(frozen=True)
class Card:
    """A proposal that has not ended, or whose money is still on its way."""

    order_id: str | None
    acts: frozenset[Act]
    """What may be promised because of it."""
    is_open: bool = False
    needs_review: bool = False
    amount: Decimal | None = None
    items: tuple[str, ...] = ()


class Cards(WordList):
    confirm: Pattern
    not_confirm: Pattern = NEVER
    at_once: Pattern = NEVER
    not_at_once: Pattern = NEVER
    no_approval: Pattern = NEVER
    approval: Pattern = NEVER
    impossible: dict[Act, Pattern] = {}


_WORDS = load_merged("claims/cards", Cards, item=OFFERED_ITEM)


def _says(words: str, clause: str) -> bool:
    """Compiled on first use, since most are needed only beside a card."""
    return bool(re.search(words, clause, FLAGS))


def asks_to_confirm(clause: str) -> bool:
    return _says(_WORDS.confirm, clause) and not _says(_WORDS.not_confirm, clause)


def misstates_review(clause: str, sentence: str, cards: Sequence[Card]) -> bool:
    """`cards` are those that the clause may be about. It is right if it fits any of them."""
    reviewed = {card.needs_review for card in cards if card.is_open or card.needs_review}
    if reviewed == {True}:
        at_once = _says(_WORDS.at_once, clause) and not _says(_WORDS.not_at_once, sentence)
        return at_once or _says(_WORDS.no_approval, clause)
    return reviewed == {False} and _says(_WORDS.approval, clause) and not _says(_WORDS.no_approval, clause)


def denies(clause: str, cards: Sequence[Card]) -> bool:
    offered = {act for card in cards if card.is_open for act in card.acts}
    return any(_says(words, clause) for act, words in _WORDS.impossible.items() if act in offered)
