"""The claim check: a reply may state only the figures and deeds that have a ground."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from deskhand.assistant.guardrails.deeds import Deed, Statement, statements_in
from deskhand.assistant.guardrails.figure import Fact, Figure
from deskhand.assistant.guardrails.plain_text import plain_text
from deskhand.assistant.guardrails.reading import figures_in, figures_in_record
from deskhand.assistant.guardrails.references import id_key
from deskhand.assistant.word_lists import MISSING
from deskhand.languages import PROFILES

LONGEST_SENTENCE = 4000

# These happen to a conversation, so with no order given they hold for any.
_NEED_NO_ORDER: tuple[Deed, ...] = ("escalated", "request_left")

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


class Grounds:
    """What one turn knows to be so."""

    def __init__(self, today: date) -> None:
        self.today = today
        self._facts: set[Fact] = set()
        self._deeds: defaultdict[str | None, set[Deed]] = defaultdict(set)  # by the order's id
        # Most sentences have no figure, or one from the latest tool, so texts are read only as needed.
        self._unread: list[Iterator[Fact]] = []

    def add_record(self, text: str) -> None:
        """A tool result, the policy, the case file, an article or a staff message."""
        self._unread.append(_facts_of_record(text, self.today))

    def add_customer_text(self, text: str) -> None:
        """Its ids may be repeated. Its figures ground nothing."""
        self._unread.insert(0, _typed_ids(text, self.today))

    def add_deed(self, deed: Deed, order_id: str | None = None) -> None:
        self._deeds[order_id].add(deed)

    def has_figure(self, figure: Figure) -> bool:
        if any(("id", order) in figure.needs for _, order in self._done() if order):
            return True
        while figure.needs and self._facts.isdisjoint(figure.needs):
            if not self._unread:
                return False
            self._facts.update(self._unread.pop())
        return True

    def has_deed(self, statement: Statement) -> bool:
        done = [(deed, order) for deed, order in self._done() if deed in statement.needs]
        if any(order is None and deed in _NEED_NO_ORDER for deed, order in done):
            return True
        return bool(done) and all(
            any(_is_same(named, order) for _, order in done) for named in statement.orders
        )

    def _done(self) -> Iterator[tuple[Deed, str | None]]:
        for order_id, deeds in self._deeds.items():
            order = id_key(plain_text(order_id)) if order_id else None
            yield from ((deed, order) for deed in deeds)


def check(sentence: str, grounds: Grounds) -> Miss | None:
    """The first claim in the sentence that has no ground, or None if it may be shown."""
    if len(sentence) > LONGEST_SENTENCE or any(script.search(sentence) for script in _UNREADABLE):
        return Miss("sentence", f"{sentence.strip()[:80]}…")
    for figure in figures_in(sentence, grounds.today):
        if not grounds.has_figure(figure):
            return Miss(figure.kind, figure.text.strip())
    for statement in statements_in(sentence):
        if not grounds.has_deed(statement):
            return Miss("deed", statement.text.strip())
    return None


def _facts_of_record(text: str, today: date) -> Iterator[Fact]:
    for figure in figures_in_record(text, today):
        yield from figure.gives


def _typed_ids(text: str, today: date) -> Iterator[Fact]:
    for figure in figures_in(text, today):
        if figure.kind != "phone":
            yield from (("typed", fact[1]) for fact in figure.gives if fact[0] == "id")


def _is_same(named: str, order: str | None) -> bool:
    """An order may be named by its digits alone: 5918442 for W5918442."""
    return order is not None and named in (order, order.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
