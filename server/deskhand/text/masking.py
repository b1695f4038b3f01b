"""Masks card and national id numbers before they are stored, and contacts before a guest sees them."""

import hashlib
import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import lru_cache, partial
from string import Template
from threading import Lock

import phonenumbers
from cachetools import LRUCache, cached
from stdnum import luhn
from stdnum.cn import ric
from stdnum.us import ssn

from deskhand.languages import any_of, gathered

# Not an asterisk, which Markdown would read as emphasis.
MASK = "•"
HIDDEN = MASK * 4
_FLAGS = re.VERBOSE | re.IGNORECASE | re.ASCII
_LABEL_REACH = 80
_MOST_DIGITS = 19
_SECRET_LENGTHS = frozenset({9, *range(13, _MOST_DIGITS + 1)})

Span = tuple[int, int]

_GAP = r"[ \t\u200b-\u200d\u2060-]{1,3}"
_DIGIT_GROUPS = re.compile(rf"\d+ (?: (?: {_GAP} | \.(?=\d{{4}}) ) \d+ )* (?: x (?![a-z0-9]) )?", _FLAGS)
_GROUP = re.compile(r"\d+x?", _FLAGS)
_CARD = re.compile(
    r"""
      4 (?: \d{12} | \d{15} | \d{18} )                                  # Visa
    # Mastercard, Mir
    | (?: 5[1-5]\d\d | 222[1-9] | 22[3-9]\d | 2[3-6]\d\d | 27[01]\d | 2720 | 220[0-4] ) \d{12}
    | 3[47] \d{13} | 3 (?: 0[0-5] | [689]\d ) \d{11}                    # American Express, Diners
    | 35 (?: 2[89] | [3-8]\d ) \d{12}                                   # JCB
    | (?: 6\d\d\d | 955\d | 5018 | 5020 | 5038 | 5893 ) \d{12,15}       # UnionPay, Discover, Maestro
    """,
    _FLAGS,
)
_RESIDENT_ID = re.compile(
    r"[1-8]\d{5} (?:19|20)\d\d (?: 0[1-9] | 1[0-2] ) (?: 0[1-9] | [12]\d | 3[01] ) \d{3} [\dx]", _FLAGS
)
_POSTAL_TRACKING = re.compile(r"9[1-5] \d{18,24}", _FLAGS)
_words = partial(any_of, "masking")
_IS = rf"""(?: [\s:#*`'"(=.-] | {_words("after_label")} ){{0,10}}"""
_ORDER_LABEL = re.compile(
    rf"""
    (?: {_words("order_label")} | \# ) {_IS}
    (?: \d{{10,22}} \s? (?: [,、] | {_words("and")} ) \s? )*    # earlier ones in a list
    \Z
    """,
    _FLAGS,
)
_CARD_LABEL, _RESIDENT_ID_LABEL, _SSN_LABEL = (
    re.compile(rf"{_words(label)} {_IS} \Z", _FLAGS)
    for label in ("card_label", "resident_id_label", "ssn_label")
)
_ID_PREFIX = re.compile(r"(?<![a-z]) [a-z]{1,4} -? \Z", _FLAGS)

_MAY_BE_WIDE = re.compile(r"[^\x00-\x7f\u4e00-\u9fff]")
_DIGIT = re.compile(r"[0-9]")
_EMAIL = re.compile(r"(?<![\w.+-]) [\w.+-]+ @ [a-z0-9-]+ (?: \. [a-z0-9-]+ )+", _FLAGS)
_PHONE = re.compile(
    r"""
    (?<![\w#]) (?<![a-z0-9]-) (?<!\d\.)
    (?: \+ \d{1,3} (?: [ ().-]{0,2} \d ){7,12}
      | (?: (?:00)?86 [ -]? )? 1[3-9]\d [ -]? \d{4} [ -]? \d{4}                    # Chinese mobile
      | (?: \( 0\d{2,4} \) [ ]? | 0\d{2,4} [ -] ) \d{3,4} [ -]? \d{3,4}            # with a trunk prefix
      | (?: 1 [ .-]? )? (?: \( \d{3} \) [ ]? | \d{3} [ .-] ) \d{3} [ .-] \d{4}     # North American
      | (?P<bare> 1? \d{10} | 0\d{10,11} ) )
    (?! \w | [.-]\d )
    """,
    _FLAGS,
)
_LABELLED_PHONE = re.compile(
    rf"""
    {_words("phone_label")} {_IS}
    (?! \d{{4}}-\d\d-\d\d ) (?P<it> \d (?: [ ()-]{{0,2}} \d ){{6,12}} ) (?!\d)
    """,
    _FLAGS,
)
_STREETS = [
    (re.compile(Template(street["pattern"]).safe_substitute(street), _FLAGS), re.compile(street["needs"]))
    for street in gathered("masking", "street")
]


def mask_secrets(text: str, keep: Collection[str] = (), *, named_cards_only: bool = False) -> str:
    """Hide card and national id numbers but for their last four digits.

    `keep` holds the customer's order and tracking numbers, which can pass for cards by chance.
    `named_cards_only` is for a field that the shop asks for: a tax number can pass for a national id.
    """
    plain = half_width(text)
    kept = {"".join(_GROUP.findall(half_width(number))) for number in keep}
    masked = list(text)
    for run in _DIGIT_GROUPS.finditer(plain):
        for start, end in _secrets_in(run, kept):
            if named_cards_only and not _CARD_LABEL.search(plain[max(0, start - _LABEL_REACH) : start]):
                continue
            for index in [index for index in range(start, end) if plain[index].isalnum()][:-4]:
                masked[index] = MASK
    return "".join(masked)


def contacts_in(text: str) -> set[str]:
    """Its phones, emails and street addresses, in the form that `mask_contacts` takes as `public`."""
    plain = half_width(text)
    # A reply is masked a sentence at a time, and in the whole an address may take in the number before it.
    parts = {plain, *re.split(r"(?<=[.!?])\s+", plain)}
    return {_contact_key(part[start:end]) for part in parts for start, end in _contacts_in(part)}


def _contact_key(contact: str) -> str:
    """A model may space a number in its own way."""
    return _bare(contact) if "@" in contact else re.sub(r"\W", "", _bare(contact))


def mask_contacts(text: str, known: Collection[str] = (), public: Collection[str] = ()) -> str:
    """Hide every string in `known`, and phones, emails and street addresses other than the `public` ones."""
    plain = half_width(text)
    spans = [(a, b) for a, b in _contacts_in(plain) if not public or _contact_key(plain[a:b]) not in public]
    if known:
        bare = _bare(plain)
        present = (literal for literal in known if _bare_literal(literal) in bare)
        spans += [found.span() for literal in present for found in _spaced_anyhow(literal).finditer(plain)]

    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], HIDDEN]
        done = max(done, end)
    return "".join(pieces) + text[done:]


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()


# A log is read again and again. Only places are kept, under a hash, so no text outlives its erasure here.
@cached(LRUCache(20_000, getsizeof=lambda spans: 1 + len(spans) // 2), key=_digest, lock=Lock())
def _contacts_in(plain: str) -> tuple[Span, ...]:
    # Most sentences lack what a pattern needs, which is far quicker to see than that it does not match.
    patterns = [_EMAIL] if "@" in plain else []
    patterns += [street for street, needs in _STREETS if needs.search(plain)]
    spans = [found.span() for pattern in patterns for found in pattern.finditer(plain)]
    return (*spans, *(phones_in(plain) if _DIGIT.search(plain) else ()))


def phones_in(plain: str) -> list[Span]:
    labelled = [found.span("it") for found in _LABELLED_PHONE.finditer(plain)]
    return labelled + [found.span() for found in _PHONE.finditer(plain) if _is_phone(found)]


def _bare(text: str) -> str:
    """Without spaces, and with all letters equal that `re.IGNORECASE` takes for equal."""
    return "".join(text.split()).casefold().replace("ı", "i").replace("\u0307", "")


@lru_cache(maxsize=4096)
def _bare_literal(literal: str) -> str:
    return _bare(half_width(literal))


@lru_cache(maxsize=512)
def _spaced_anyhow(literal: str) -> re.Pattern[str]:
    return re.compile(r"\s*".join(map(re.escape, half_width(literal).split())) or "(?!)", re.IGNORECASE)


def half_width(text: str) -> str:
    """Character for character, so that a position in the result is one in the text."""
    return _MAY_BE_WIDE.sub(lambda found: _plain_char(found[0]), text)


def _plain_char(char: str) -> str:
    if char in "‐‑‒–—−":
        return "-"
    plain = unicodedata.normalize("NFKC", char)
    return plain if len(plain) == 1 else char


def _secrets_in(run: re.Match[str], kept: set[str]) -> Iterator[Span]:
    """Try each stretch of a run's groups: an expiry date or an order number may stand next to a card."""
    text = run.string
    groups = list(_GROUP.finditer(text, run.start(), run.end()))
    whole = "".join(group[0] for group in groups)
    if whole in kept or _POSTAL_TRACKING.fullmatch(whole):
        return
    parts = [group[0] for group in groups]
    for first, opening in enumerate(groups):
        number = ""
        for last, part in enumerate(parts[first : first + _MOST_DIGITS], first):
            number += part
            if len(number) > _MOST_DIGITS:
                break
            if len(number) in _SECRET_LENGTHS and number not in kept:
                before = text[max(0, opening.start() - _LABEL_REACH) : opening.start()]
                if _is_secret(number, parts[first : last + 1], before):
                    yield opening.start(), groups[last].end()


def _is_secret(number: str, parts: list[str], before: str) -> bool:
    if len(number) == 9:
        return bool(_SSN_LABEL.search(before)) or (
            list(map(len, parts)) == [3, 2, 4] and ssn.is_valid(number) and not _is_reference(before)
        )
    if len(number) in (15, 18) and _RESIDENT_ID_LABEL.search(before):
        return True
    # Not ric.is_valid: it refuses counties that its table lacks.
    if _RESIDENT_ID.fullmatch(number) and ric.calc_check_digit(number) == number[-1].upper():
        return not _ORDER_LABEL.search(before)
    if not (_CARD.fullmatch(number) and luhn.is_valid(number)):
        return False
    return bool(_CARD_LABEL.search(before)) or not _is_reference(before)


def _is_reference(before: str) -> bool:
    return bool(_ORDER_LABEL.search(before) or _ID_PREFIX.search(before))


def _is_phone(found: re.Match[str]) -> bool:
    if _ORDER_LABEL.search(found.string, max(0, found.start() - _LABEL_REACH), found.start()):
        return found[0].startswith(("+", "("))
    if not found["bare"]:
        return True
    # Bare digits are as likely a tracking number, so they must be a number that could be dialled.
    regions = ("CN", "GB") if found[0].startswith("0") else ("US",)
    try:
        return any(phonenumbers.is_valid_number(phonenumbers.parse(found[0], region)) for region in regions)
    except phonenumbers.NumberParseException:
        return False
