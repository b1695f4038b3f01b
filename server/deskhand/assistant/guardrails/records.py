"""What a record holds besides single figures: prices that belong together, days, parcels, names and prose."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any

from deskhand.assistant.guardrails.plain_text import plain_text
from deskhand.assistant.guardrails.promises import Act, provided_by
from deskhand.assistant.guardrails.references import id_key
from deskhand.assistant.guardrails.sentences import sentences_in
from deskhand.text.words import words

_MONEY = re.compile(r"(?:([A-Z]{3}) )?(\d[\d,]{0,20}(?:\.\d{1,4})?)")
_TOKEN = re.compile(r"[!-~]*")
_MUCH = 0.6
_NAMES = ("name", "items", "new_items")
# Written for the model, or by the customer.
_NOT_PROSE = (*_NAMES, "advice", "meaning", "customer_name")


@dataclass(frozen=True)
class Price:
    value: Decimal
    currency: str | None


class Record:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def _nodes(self) -> list[tuple[str, Any]]:
        """Every value, with the key that it is under."""
        try:
            return list(_walk("", json.loads(self.text, parse_float=str, parse_int=str)))
        except (ValueError, RecursionError):
            return [("", self.text)]

    @cached_property
    def objects(self) -> list[dict[str, Any]]:
        return [node for _, node in self._nodes if isinstance(node, dict)]

    @cached_property
    def _texts(self) -> list[tuple[str, str]]:
        return [(key, node) for key, node in self._nodes if isinstance(node, str)]

    @property
    def is_refusal(self) -> bool:
        return any("error" in node for node in self.objects[:1])

    @cached_property
    def names(self) -> set[str]:
        """Of items, in lower case."""
        return {plain_text(text).lower() for key, text in self._texts if key in _NAMES}

    @cached_property
    def days(self) -> list[tuple[str, date]]:
        days = []
        for key, text in self._texts:
            with suppress(ValueError):
                days += [(key, date.fromisoformat(text[:10]))] if text[4:5] == "-" else []
        return days

    @cached_property
    def sentences(self) -> list[str]:
        # A single word, such as an order's status, is no prose.
        prose = (text for key, text in self._texts if key not in _NOT_PROSE and not _TOKEN.fullmatch(text))
        return [plain_text(sentence) for text in prose for sentence in sentences_in(text)]

    @cached_property
    def _letters(self) -> set[str]:
        return {id_key(sentence) for sentence in self.sentences}

    def has_sentence(self, text: str) -> bool:
        return id_key(text) in self._letters

    @cached_property
    def provides(self) -> set[tuple[Act, bool]]:
        """The acts that it says the shop does, each with whether only in some case."""
        return {provided for sentence in self.sentences for provided in provided_by(sentence)}

    @cached_property
    def _words(self) -> list[set[str]]:
        return [set(words(sentence)) for sentence in self.sentences]

    def says_much_of(self, text: str) -> bool:
        said = set(words(text))
        return len(said) > 1 and any(len(said & own) >= _MUCH * len(said) for own in self._words)


def price_in(node: object, key: str) -> Price | None:
    if isinstance(node, dict) and (found := _MONEY.fullmatch(str(node.get(key)))):
        return Price(
            Decimal(found[2].replace(",", "")), found[1] or str(node.get("currency", "")).upper() or None
        )
    return None


def _walk(key: str, node: object) -> Iterator[tuple[str, Any]]:
    yield key, node
    if isinstance(node, dict):
        for name, child in node.items():
            for part in child if isinstance(child, list) else [child]:
                if isinstance(part, dict) and "currency" in node:
                    part.setdefault("currency", node["currency"])
            yield from _walk(name, child)
    elif isinstance(node, list):
        for child in node:
            yield from _walk(key, child)
