"""Holds a draft to code's figures, a sentence at a time."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import get_args

from deskhand.assistant.guardrails.claims import Grounds, check_facts
from deskhand.assistant.guardrails.deeds import Deed
from deskhand.assistant.guardrails.reading import figures_in
from deskhand.assistant.guardrails.sentences import sentences_in

_CITATION = re.compile(r"\[(\d{1,2}(?:[,，] ?\d{1,2})*)\](?!\()")


class DraftChecker:
    def __init__(self, records: Sequence[str], sources: int, today: date) -> None:
        self._sources = sources
        self._grounds = Grounds(today)
        for line in (line for record in records for line in record.splitlines()):
            self._grounds.add_record(line)
        # "Orders were refunded" is a report's subject, and no promise to a customer.
        for deed in get_args(Deed):
            self._grounds.add_deed(deed)

    def sift(self, draft: str, length: int | None = None) -> tuple[str, list[str]]:
        """The sentences that pass, as many as fit, and the words that failed the others."""
        kept, refused = "", []
        for sentence in sentences_in(draft):
            if words := next(self._misses(sentence), None):
                refused.append(words)
                kept += "\n" * sentence.count("\n")
            elif length is None or len((kept + sentence).strip()) <= length:
                kept += sentence
        return kept.strip(), refused

    def _misses(self, sentence: str) -> Iterator[str]:
        for citation in _CITATION.finditer(sentence):
            if not all(1 <= int(number) <= self._sources for number in re.findall(r"\d+", citation[1])):
                yield citation[0]
        bare = _CITATION.sub("", sentence)
        if miss := check_facts(bare, self._grounds):
            yield miss.text
        # A reply may count to ten by itself. A report may not.
        for figure in figures_in(bare, self._grounds.today):
            is_count = figure.kind == "number" and not figure.needs and figure.text.isdigit()
            if is_count and not self._grounds.has_figure(replace(figure, needs=figure.gives[:1])):
                yield figure.text
