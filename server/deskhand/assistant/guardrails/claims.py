"""The claim check: a reply's figures, deeds and promises must each have a ground."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from deskhand.assistant.guardrails import cards
from deskhand.assistant.guardrails.arithmetic import amounts_from, times_from
from deskhand.assistant.guardrails.carriers import is_tracking_link
from deskhand.assistant.guardrails.context import is_only_quoted, is_past, shows
from deskhand.assistant.guardrails.deeds import clauses_in, statements_in
from deskhand.assistant.guardrails.figure import OFFERED_ITEM, OTHER_ITEM, Figure
from deskhand.assistant.guardrails.grounds import Grounds
from deskhand.assistant.guardrails.plain_text import plain_text
from deskhand.assistant.guardrails.promises import Promise, promises_in
from deskhand.assistant.guardrails.reading import figures_in
from deskhand.assistant.word_lists import FLAGS, MISSING, WORD_EDGE, any_word
from deskhand.languages import PROFILES

__all__ = ["LONGEST_SENTENCE", "Grounds", "Miss", "check", "check_facts"]

LONGEST_SENTENCE = 4000

# What shows a language whose folder lacks one of the check's word lists.
_UNREADABLE = [
    script
    for language, names in MISSING.items()
    if any(name.startswith("claims/") for name in names) and (script := PROFILES[language].script)
]


@dataclass(frozen=True)
class Miss:
    kind: str
    """A figure's kind (amount, share, number, date, period, id, link or phone), or one of these:

    deed           it says that something was done
    promise        it commits the shop to what no proposal or request backs
    confirmation   it asks for confirmation with no open card
    contradiction  it says otherwise than a card
    sentence       it cannot be read
    """
    text: str
    """The words that have no ground."""


def check(sentence: str, grounds: Grounds) -> Miss | None:
    """The first claim in a sentence for a customer that has no ground, or None if it may be shown."""
    if unreadable := _unreadable(sentence):
        return unreadable
    figure = next(_groundless(sentence, grounds), None)
    # What is wrong with "someone will ring you tomorrow" is not the day.
    if not figure or figure.kind in ("date", "period"):
        # Articles are searched for a quotation only when it would matter.
        miss = _in_words(sentence, grounds) and _in_words(grounds.unquoted(sentence), grounds)
        if miss:
            return miss
    return Miss(figure.kind, figure.text.strip()) if figure else None


def check_facts(sentence: str, grounds: Grounds) -> Miss | None:
    """For text that staff read: it promises nobody anything, and its figures must be the records' own."""
    if unreadable := _unreadable(sentence):
        return unreadable
    for figure in figures_in(sentence, grounds.today):
        if not grounds.has_figure(figure):
            return Miss(figure.kind, figure.text.strip())
    return _deed(sentence, grounds)


def _unreadable(sentence: str) -> Miss | None:
    if len(sentence) > LONGEST_SENTENCE or any(script.search(sentence) for script in _UNREADABLE):
        return Miss("sentence", f"{sentence.strip()[:80]}…")
    return None


def _groundless(sentence: str, grounds: Grounds) -> Iterator[Figure]:
    figures = figures_in(sentence, grounds.today)
    missing = dict.fromkeys(figure for figure in figures if not grounds.has_figure(figure))
    if not missing:
        return
    text, clauses = plain_text(sentence), clauses_in(sentence)
    stated = [figure for figure in figures if figure not in missing]
    amounts = cache(lambda: amounts_from(grounds.records, text, stated, grounds.shares()))
    times = cache(lambda past: times_from(grounds.records, text, grounds.today, past=past))
    for figure in missing:
        is_time = figure.kind in ("period", "date")
        derived = times(is_past(figure.text, text)) if is_time else amounts()
        if not (
            derived.intersection(figure.needs)
            or (figure.kind == "link" and is_tracking_link(figure.text, grounds.records))
            or (grounds.is_the_customers(figure) and is_only_quoted(figure.text.strip(), clauses))
        ):
            yield figure


def _in_words(sentence: str, grounds: Grounds) -> Miss | None:
    text = _without_names(plain_text(sentence), grounds)
    kind = next(_commitments(text, grounds), None)
    if kind != "contradiction" and (miss := _deed(text, grounds)):
        return _deed(sentence, grounds) or Miss(miss.kind, sentence.strip())
    return Miss(kind, sentence.strip()) if kind else None


def _deed(sentence: str, grounds: Grounds) -> Miss | None:
    for statement in statements_in(sentence):
        if not grounds.has_deed(statement):
            # What Deskhand never does, such as sending a voucher, is for staff to be asked.
            return Miss("deed" if statement.needs else "promise", statement.text.strip())
    return None


def _commitments(sentence: str, grounds: Grounds) -> Iterator[str]:
    """The kind of each miss."""
    clauses = clauses_in(sentence)
    text = ", ".join(clause.text for clause in clauses)
    for orders in dict.fromkeys(clause.orders for clause in clauses):
        about = grounds.cards_for(orders)
        for clause in (clause.text for clause in clauses if clause.orders == orders):
            # A tool's refusal is newer than a card, and may be about another item.
            if cards.misstates_review(clause, text, about) or (
                cards.denies(clause, about) and not grounds.refused
            ):
                yield "contradiction"
            if cards.asks_to_confirm(clause) and not any(card.is_open for card in about):
                yield "confirmation"
    for promise in dict.fromkeys(promises_in(clauses)):
        if not grounds.backs(promise):
            yield "promise"
        elif promise.act == "refund" and _misstates_amount(promise, text, grounds):
            yield "contradiction"


def _without_names(text: str, grounds: Grounds) -> str:
    """An item called "Replacement filter" or "Gift box" promises nothing."""
    offered = {plain_text(name).lower() for card in grounds.cards() if card.is_open for name in card.items}
    known = offered | {name for record in grounds.records for name in record.names}
    lowered = text.lower()
    names = any_word(name for name in known if len(name) > 1 and name in lowered)
    return re.sub(
        f"{WORD_EDGE} {names} {WORD_EDGE}",
        lambda found: OFFERED_ITEM if found[0].lower() in offered else OTHER_ITEM,
        text,
        flags=FLAGS,
    )


def _misstates_amount(promise: Promise, sentence: str, grounds: Grounds) -> bool:
    """What was paid is in a record too, but it is not what a card with a fee pays back."""
    due = [card.amount for card in grounds.cards_for(promise.clause.orders) if card.amount]
    if not due or shows("difference", sentence) or not _amounts(promise.clause.text, grounds):
        return False
    return _amounts(sentence, grounds).isdisjoint([*due, sum(due, Decimal(0))])


def _amounts(text: str, grounds: Grounds) -> set[object]:
    return {figure.gives[0][1] for figure in figures_in(text, grounds.today) if figure.kind == "amount"}
