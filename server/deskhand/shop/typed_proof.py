"""Finding an order's number and its email or phone in a guest's message. Pure."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import phonenumbers

from deskhand.languages import any_of, gathered
from deskhand.shop.mentions import fold, typed_ids
from deskhand.shop.ownership import normal_phone
from deskhand.text.masking import HIDDEN, Span, half_width, mask_contacts, phones_in
from deskhand.text.words import normalised

_LETTER = r"[^\W\u3400-\u9fff]"
_EMAIL = re.compile(rf"{_LETTER}(?:{_LETTER}|[.+'%-]){{0,63}}+@(?:{_LETTER}|-)++(?:\.(?:{_LETTER}|-)++)+")
_LABEL = rf"(?:{any_of('orders', 'label')}(?:[\s:#.]|{any_of('masking', 'after_label')}){{0,10}})"
_AFTER_LABEL = re.compile(rf"{_LABEL}((?a:[\w-]{{0,20}}\d(?:[./-]?\w){{0,40}}))", re.IGNORECASE | re.VERBOSE)
_INTO_AN_ID = re.compile(rf"(?:{_LABEL}|\#|[a-z0-9]-)\Z", re.IGNORECASE | re.VERBOSE)
_LAST_GROUP = re.compile(r"\s+\d+\Z")
_WORD = re.compile(rf"{_LETTER}+|\w")
_AROUND_PROOF = frozenset(_WORD.findall(" ".join(gathered("orders", "around_proof"))))
_MOST_PHONES = 20  # each is parsed, which is slow


@dataclass(frozen=True)
class TypedProof:
    text: str  # with its contacts hidden
    contacts: list[str]
    numbers: list[str]  # the likeliest first
    doubtful: list[str]  # contacts that may be an order's number instead


def typed_proof(text: str, region: str) -> TypedProof:
    plain = half_width(text)
    emails = [found.span() for found in _EMAIL.finditer(plain)] if "@" in plain else []
    phones = list(_phones_in(_without(plain, emails, None), region))
    hidden = _without(text, [*emails, *phones], HIDDEN)
    contacts = list(dict.fromkeys(plain[start:end] for start, end in [*emails, *phones]))
    if not contacts:
        return TypedProof(text, [], [], [])
    doubtful = [each for each in contacts if emails and each.isdigit() and not _can_be_dialled(each, region)]
    return TypedProof(hidden, contacts, order_numbers(hidden), doubtful)


def order_numbers(text: str) -> list[str]:
    text = mask_contacts(text).replace(HIDDEN, " ; ")  # a house's number is no order's
    by_fold: dict[str, str] = {}
    for number in [*labelled_numbers(text), *typed_ids(text)]:
        by_fold.setdefault(fold(number), number)
    return list(by_fold.values())


def labelled_numbers(text: str) -> list[str]:
    """Those that the text itself calls an order's."""
    return _AFTER_LABEL.findall(half_width(text))


def only_identifies(text: str) -> bool:
    """Whether it asks for nothing, as in "sorry, the order is 1002 and my email is ••••"."""
    for number in order_numbers(text)[:2]:
        text = half_width(text).replace(number, " ")
    said = _WORD.findall(normalised(text).casefold())
    return all(word in _AROUND_PROOF or word.isdigit() for word in said)


def _phones_in(plain: str, region: str) -> Iterator[Span]:
    """The library knows how the shop's country writes them, and our patterns know mistyped ones too."""
    matches = phonenumbers.PhoneNumberMatcher(plain, region, max_tries=_MOST_PHONES)
    valid = [
        (match.start, match.end)
        for match in islice(matches, _MOST_PHONES)
        if normal_phone(match.raw_string, region)
        and not _INTO_AN_ID.search(plain, max(0, match.start - 40), match.start)
    ]
    yield from valid
    for place, (start, end) in enumerate(phones_in(_without(plain, valid, None))):
        phone = plain[start:end]
        shorter = _LAST_GROUP.sub("", phone)  # the order's number may follow it
        if place < _MOST_PHONES and not _can_be_dialled(phone, region) and _can_be_dialled(shorter, region):
            end = start + len(shorter)
        yield start, end


def _can_be_dialled(phone: str, region: str) -> bool:
    try:
        return phonenumbers.is_valid_number(phonenumbers.parse(phone, region))
    except phonenumbers.NumberParseException:
        return False


def _without(text: str, spans: list[Span], mark: str | None) -> str:
    """With no mark, every other character keeps its place."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], mark or ";" * (end - start)]
        done = max(done, end)
    return "".join(pieces) + text[done:]
