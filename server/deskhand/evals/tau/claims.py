"""The claim check on the benchmark's recorded conversations: as they are, and with a figure changed."""

import gzip
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Any

from deskhand.assistant.guardrails.cards import Card
from deskhand.assistant.guardrails.claims import Grounds, check
from deskhand.assistant.guardrails.deeds import Deed
from deskhand.assistant.guardrails.sentences import sentences_in
from deskhand.errors import SetupError

_CHANGES_EACH = 5
_LIST_NUMBER = re.compile(r"^\W*\d{1,2}[.)](?!\d)")
_DEEDS: dict[str, tuple[Deed, ...]] = {
    "cancelled": ("cancelled", "refunded", "approved", "submitted"),
    "modified": ("approved", "submitted"),
    "requested": ("submitted",),
}
# The recorded AI has no cards: it asks for a yes and then changes the order itself.
_STANDING_CARD = Card(
    None, frozenset({"refund", "cancel", "address", "exchange", "replace", "proceed", "other"}), is_open=True
)


def measure(folder: Path) -> dict[str, Any]:
    random, held, changed = Random(0), list[bool](), list[bool]()
    for sentence, grounds in _sentences(folder):
        held.append(check(sentence, grounds) is not None)
        start = found.end() if (found := _LIST_NUMBER.match(sentence)) else 0
        places = [place for place in range(start, len(sentence)) if sentence[place] in "0123456789"]
        for place in random.choices(places, k=_CHANGES_EACH) if places else ():
            digit = random.choice("123456789".replace(sentence[place], ""))
            changed.append(check(sentence[:place] + digit + sentence[place + 1 :], grounds) is not None)
    return {
        "sentences": len(held),
        "held": round(sum(held) / max(len(held), 1), 4),
        "with_a_figure": len(changed) // _CHANGES_EACH,
        "held_when_changed": round(sum(changed) / max(len(changed), 1), 4),
    }


def as_text(report: dict[str, Any]) -> str:
    return (
        "Of {sentences} sentences as they are, {held:.1%} are held back.\n"
        "Of {with_a_figure} with a figure, {held_when_changed:.1%} are held back once a digit is changed."
    ).format(**report)


def _sentences(folder: Path) -> Iterator[tuple[str, Grounds]]:
    try:
        policy = (folder / "policy.md").read_text("utf-8")
        lines = gzip.decompress((folder / "conversations.jsonl.gz").read_bytes()).splitlines()
    except (OSError, EOFError) as error:
        raise SetupError(f"{folder} needs policy.md and conversations.jsonl.gz: {error}") from None
    for line in lines:
        grounds, addresses = Grounds(datetime.now(UTC).date()), dict[str, object]()
        grounds.add_record(policy)
        grounds.add_card(_STANDING_CARD)
        for message in json.loads(line)["messages"]:
            text = message["content"] or ""
            if message["role"] == "user":
                grounds.add_customer_text(text)
            elif message["role"] == "tool":
                grounds.add_record(text)
                _note_deeds(text, grounds, addresses)
            else:
                yield from ((each, grounds) for each in sentences_in(text) if each.strip())


def _note_deeds(result: str, grounds: Grounds, addresses: dict[str, object]) -> None:
    """The recordings name no tools, so what was done is read from their results."""
    if result.startswith("Transfer"):
        grounds.add_deed("escalated")
    with suppress(ValueError, TypeError, KeyError, AttributeError):
        record = json.loads(result)
        order_id = record.get("order_id")
        if addresses.setdefault(order_id or record["user_id"], record["address"]) != record["address"]:
            grounds.add_deed("address_changed", order_id)
        for deed in (deed for word, deeds in _DEEDS.items() if word in record["status"] for deed in deeds):
            grounds.add_deed(deed, order_id)
