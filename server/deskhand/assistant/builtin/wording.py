"""What is certain in a customer's words, by each language's requests.yaml: a reason, a count, a thing."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Literal

import rjieba
from pydantic import Field

from deskhand.actions.change_request import Reason
from deskhand.assistant.word_lists import (
    FLAGS,
    NEVER,
    Pattern,
    WordList,
    Words,
    captured,
    load_merged,
    meanings,
)
from deskhand.assistant.yes_no import beside_the_deed, mentions, only_asks, requests
from deskhand.shop.mentions import EVERYDAY, typed_ids
from deskhand.shop.orders import Item, Order
from deskhand.shop.typed_proof import only_identifies
from deskhand.text.words import normalised, words

Count = int | Literal["all", "some"]

CLEAR = 0.6  # how sure the classifier must be to start a second task, or to leave a question unanswered
CERTAIN = 0.85  # and for what it is costly to get wrong


class Requests(WordList, extra="allow"):
    """Every other key is a pattern too."""

    __pydantic_extra__: dict[str, Pattern]
    reasons: dict[Reason, Pattern] = Field({})
    numbers: dict[int, Words] = Field({})
    places: dict[int, Words] = Field({})
    slips: dict[str, Pattern] = Field({})
    general: Words = Field([])
    key_words: Words = Field([])


_LISTS = load_merged("requests", Requests)
_REASONS = {reason: re.compile(wording, FLAGS) for reason, wording in _LISTS.reasons.items()}
_NUMBERS = meanings(_LISTS.numbers)
PLACES = meanings(_LISTS.places)
_GENERAL = EVERYDAY | set(words(" ".join(_LISTS.general)))
_LONGEST_WISH = 300  # characters
_NOUN_TAGS = ("n", "nz", "ng", "l")  # jieba calls compounds such as 电视屏幕 set phrases
_ENDING = re.compile("\0[a-z]*", re.IGNORECASE)  # what a pattern for "not work" leaves of "working"
_LONG_WORD = re.compile(r"(?<![\w-])[a-z]{6,}(?![\w-])", re.IGNORECASE | re.ASCII)


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile((_LISTS.model_extra or {}).get(name, NEVER), FLAGS)


def says(text: str, *names: str) -> bool:
    return any(pattern(name).search(text) for name in names)


def reason_in(text: str, items: Sequence[Item] = ()) -> Reason | None:
    """None where there is none, or more than one. "I don't want it, it's broken" is one."""
    rest = pattern("no_fault").sub(" ", text := _without_names(text, items))
    # "Nothing is wrong, but take it back" is a change of mind, unless more is said.
    is_implied = says(rest, "unwanted") or (rest != text and requests(text))
    is_unwanted = says(rest, "own_mistake") or (is_implied and not (items and names_a_thing(rest, items)))
    rest = pattern("own_mistake").sub(" ", rest)
    found = {reason for reason, wording in _REASONS.items() if wording.search(rest)}
    found = found - {"no_reason"} or found or ({"no_reason"} if is_unwanted else set())
    return found.pop() if len(found) == 1 else None


def count_in(text: str, name: str = "") -> Count | None:
    for number in re.findall(r"\d+", name):  # the 6 of "Shrimp pack - 6" counts shrimps, not packs
        text = re.sub(rf"(?<!\d){number}(?!\d)", " ", text, count=1)
    if says(text := pattern("no_count").sub(" ", text), "some"):
        return "some"
    numbers = [word.lower() for found in pattern("count").finditer(text) for word in captured(found).values()]
    if says(text, "every") and not (says(text, "only") and numbers) and set(numbers) <= {"one"}:
        return "all"
    if len(set(numbers)) > 1 and not says(text, "of_several"):
        return "some"
    # "One of the two" means the smaller.
    return min((int(word) if word.isdigit() else _NUMBERS[word] for word in numbers), default=None) or None


def names_a_thing(text: str, besides: Sequence[Item] = ()) -> bool:
    """Whether it has words that a chat about any order would not have, and so may be about other goods."""
    for known in (*_REASONS.values(), pattern("unwanted"), pattern("general_nouns")):
        text = _ENDING.sub("，", known.sub("\0", text))
    names = " ".join([*typed_ids(text), *(item.name for item in besides)])
    if any(word.isascii() and word.isalpha() for word in set(words(text)) - _GENERAL - set(words(names))):
        return True
    nouns = (word for word, tag in rjieba.tag(text) if tag in _NOUN_TAGS and not word.isascii())
    return any(set(noun).isdisjoint(names) for noun in nouns)


def asks_for_something(text: str) -> bool:
    """By its form alone, whatever the thing is."""
    return requests(text) or only_asks(text) or bool(reason_in(text))


def only_wants_to_return(text: str, orders: Sequence[Order]) -> bool:
    """Whether it names the deed, the goods and nothing else, so that no reason can have been overlooked."""
    items = [item for order in orders for item in order.items]
    if len(text) > _LONGEST_WISH or any(reason.search(text) for reason in _REASONS.values()):
        return False
    if says(text, "withdraws") or not deeds_in(text):
        return says(text, "withdraws")
    rest = (c for c in beside_the_deed(text) if not (only_identifies(c) or only_points(c, orders)))
    return not (any(rest) or mentions(text, "not") or names_a_thing(text, items))


def only_points(text: str, orders: Sequence[Order]) -> bool:
    """Whether it names an order or an item and says nothing of it, as "what about 1002?" does."""
    pointers = " ".join([*typed_ids(text, orders), *(item.name for order in orders for item in order.items)])
    said = words(pattern("pointing").sub(" ", text))
    return bool(said) and not says(text, "seeks") and set(said) <= set(words(pointers)) | set(pointers)


def respelt(text: str, items: Sequence[Item]) -> str:
    """With slips mended in the words that decide a request, and in the names of these items."""
    names = " ".join(item.name.lower() for item in items)
    known = {*_LISTS.key_words, *_LONG_WORD.findall(names)}
    meant = {slip: word for word in sorted(known) for slip in _slips(word) if slip not in known}
    meant |= {word.replace("-", ""): word for word in re.findall("[a-z]+-[a-z]+", names)}  # "tshirt"
    for right, wrong in _LISTS.slips.items():
        text = re.sub(wrong, right, text, flags=FLAGS)
    text = normalised(text).replace("’", "'")
    return _LONG_WORD.sub(lambda typed: meant.get(typed[0].lower(), typed[0]), text)


def _slips(word: str) -> Iterator[str]:
    """Two letters swapped, or one dropped inside a long word. Anything looser turns up other real words."""
    for place in range(1, len(word) - 1):
        yield word[:place] + word[place + 1] + word[place] + word[place + 2 :]
        if len(word) >= 8:
            yield word[:place] + word[place + 1 :]


def _without_names(text: str, items: Sequence[Item]) -> str:
    """A product is "the ripped jeans", while "the jeans are ripped" is a fault."""
    for name in {item.name.lower() for item in items if _REASONS["quality"].search(item.name)}:
        phrases = [rf"\b{left}\W{right}" for left, right in pairwise(re.findall("[a-z]+", name))]
        for run in re.findall("[\u4e00-\u9fff]{2,}", name):
            phrases += [run, *(run[start : start + 3] for start in range(len(run) - 2))]
        text = re.sub("|".join(phrases) or NEVER, " ", text, flags=re.IGNORECASE)
    return text


def deeds_in(text: str) -> set[str]:
    return {deed for deed in ("refund", "cancel", "address", "exchange") if mentions(text, deed)}
