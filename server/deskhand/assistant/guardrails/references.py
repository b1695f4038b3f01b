"""Reads links, phone numbers, ids, and the numbers that are left when all else has been read."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from deskhand.assistant.guardrails.amounts import amount
from deskhand.assistant.guardrails.figure import Fact, Figure, Reader
from deskhand.assistant.guardrails.numerals import IN_DIGITS, NUMBER, NUMERALS, value_of
from deskhand.assistant.word_lists import (
    FLAGS,
    NEVER,
    Pattern,
    WordList,
    Words,
    any_word,
    load_merged,
    meanings,
)

LARGEST_COUNT = 10


class References(WordList):
    order: Pattern
    before_order_number: Pattern = NEVER
    before_money: Pattern
    before_money_or_order: Pattern = NEVER
    counted: Pattern = NEVER
    after_money: Pattern = NEVER
    units: dict[str, Words] = {}
    size: Pattern = NEVER
    before_size: Pattern = NEVER
    carriers: dict[str, Words] = {}
    tracking_page: Pattern = NEVER


_WORDS = load_merged("claims/references", References)
CARRIERS = _WORDS.carriers
TRACKING_PAGE = re.compile(_WORDS.tracking_page, FLAGS)

_URL_CHAR = r"[\w~:/?\#@!$&+,;=%.-]"
_LINK = re.compile(
    rf"""
      \] \( [ ]? <? (?P<target> [^\s)>]{{1,2000}}+ ) >? \)?
    | \b [a-z]{{2,10}} :// \S {_URL_CHAR}*+
    | (?<![\w.+-]) [\w.+-]++ @ [a-z0-9-]++ (?: \. [a-z0-9-]++ )++
    | (?<![\w.-]) (?: [a-z0-9-]++ \. ){{1,8}}
        (?! (?: jpe?g | png | gif | pdf | csv | txt | xlsx? | docx? ) \b )
        (?: (?-i: [a-z]{{2,12}} ) | com | net | org | cn ) \b (?: [:/?] (?=\w) {_URL_CHAR}*+ )?
    | \b \d{{1,3}} (?: \.\d{{1,3}} ){{3}} \b (?: [:/] {_URL_CHAR}*+ )?
    """,
    FLAGS,
)
_SCHEME = re.compile(r"\A (?: https?:// | mailto: )? (?: www\. )?", FLAGS)
_PHONE = re.compile(
    r"""
    (?<![\w#]) (?<!\w-)
    (?: \+ \d{1,3} (?: [ ().-]{0,2} \d ){7,12}
      | (?: 1[ .-] )? (?: \( \d{3,4} \) [ ]? | \d{3} [ .-] | \d{4} - ) \d{3,4} [ .-] \d{3,4}
      | 0\d{2,3} - \d{7,8} | 1[3-9]\d{9} )
    (?! \w | -\w )
    """,
    FLAGS,
)
_COUNTRY_CODE = re.compile(r"\A (?: 86 (?=\d{10}) | 1 (?=\d{10}\Z) )", FLAGS)
_ID = re.compile(
    r"""
    (?<![\w#])
    # not 500ml, 2nd or 3-5
    (?! \d{1,5} (?:\.\d+)? (?: -?[a-z]{1,9} | (?: x\d{1,4} ){1,2} [a-z]{0,4} | -\d{1,3} ) (?![\w-]) )
    (?: \#? RF- [a-z0-9]{4,40}
      | \#? (?= [\w-]{0,60}? \d ) (?! \d++ (?! \w | -\w ) ) [a-z0-9]++ (?: [_-] [a-z0-9]++ )*+
      | \# \d++ )
    """,
    FLAGS,
)
_LIST_MARKER = re.compile(r"^ [ >#(-]{0,8} \d{1,2} (?: [.)] (?!\d) | 、 )", FLAGS | re.MULTILINE)
_ORDER_NUMBER = re.compile(
    rf"{_WORDS.order} (?: [ :] | {_WORDS.before_order_number} ){{0,5}} (?P<id> \d{{3,40}}+ ) (?! [.,]\d )",
    FLAGS,
)
_UNNAMED_MONEY = re.compile(
    rf"""
    (?: {_WORDS.before_money} | (?P<or_order> {_WORDS.before_money_or_order} ) ) [ ]? (?P<number> {NUMBER} )
    (?! {_WORDS.counted} | \w | [.,]\d | [ ] (?! {_WORDS.after_money} \b ) [a-z] )    # not a count of things
    """,
    FLAGS,
)
_BARE = re.compile(
    rf"(?<!\d) {IN_DIGITS} (?P<nth> {NUMERALS.ordinal_ending} )? | {NUMERALS.standing_alone}", FLAGS
)
# "7 ft" and "size 8" are small, but they are not counts.
_UNITS = meanings(_WORDS.units)
_UNIT = re.compile(rf"[a-z]+ | [ -]? {any_word(_UNITS)} (?![a-z])", FLAGS)
_SIZE = re.compile(rf"{_WORDS.size} (?: [ :] | {_WORDS.before_size} ){{0,3}} \Z", FLAGS)
_LAST_DIGITS = re.compile(r"(?<!\d)\d{3,}\Z")


def id_key(text: str) -> str:
    """The same for "#ord-2024-001" and "ORD2024001"."""
    return "".join(filter(str.isalnum, text)).upper()


def _read_link(found: re.Match[str], today: date) -> Iterator[Figure]:
    text = (found["target"] or found[0]).rstrip(".,;:!?")
    if text.lower().startswith("tel:"):
        yield _phone(text)
        return
    host, slash, path = _SCHEME.sub("", text).rstrip("/").partition("/")
    link = ("link", host.lower() + slash + path)
    yield Figure("link", text, (link,), (link, ("link", host.lower())))


def _phone(text: str) -> Figure:
    digits = "".join(filter(str.isdigit, text))
    facts = (("phone", _COUNTRY_CODE.sub("", digits)), ("id", digits))
    return Figure("phone", text, facts, facts)


def _read_id(found: re.Match[str], today: date) -> Iterator[Figure]:
    text = found.groupdict().get("id") or found[0]
    key = id_key(text)
    gives: list[Fact] = [("id", key)]
    if digits := _LAST_DIGITS.search(text):
        # People shorten an id to its digits, or to "ending in 1234".
        gives += [("id", digits[0]), ("id", digits[0][-4:])]
    is_rank = key.isdigit() and len(key) <= 2 and int(key) <= LARGEST_COUNT
    needs = () if is_rank else (("id", key), ("typed", key))
    yield Figure("id", text, needs, tuple(gives))


def _read_unnamed_money(found: re.Match[str], today: date) -> Iterator[Figure]:
    numeral = found["number"]
    figure = amount(numeral, value_of(numeral), [])
    if found["or_order"]:  # "refund 1001"
        yield Figure("amount", numeral, (*figure.needs, ("id", numeral)), (("id", numeral),))
    else:
        yield figure


def number(text: str, value: Decimal, unit: str | None = None) -> Figure:
    needs: list[Fact] = [("number", value, unit), ("number", value, None)] if unit else [("number", value)]
    gives: list[Fact] = [("number", value), ("number", value, unit)]
    if text.isdigit():  # it may be an id, a house number or a size that the customer asked for
        needs += [("typed", text)] if unit else [("id", text), ("typed", text)]
        gives += [("id", text), ("id", text[-4:])]
    elif text[-3:-2] == ".":
        gives += amount(text, value, []).gives
    is_count = value <= LARGEST_COUNT and value == int(value) and (len(text) <= 2 or not text[0].isdigit())
    return Figure("number", text, () if is_count and not unit else tuple(needs), tuple(gives))


def _read_bare(found: re.Match[str], today: date) -> Iterator[Figure]:
    value = value_of(found[0])
    if value is not None and not found["nth"]:
        yield number(found[0], value, _unit_of(found) if found[0][0].isdigit() else None)


def _unit_of(found: re.Match[str]) -> str | None:
    text, (start, end) = found.string, found.span()
    if unit := _UNIT.match(text, end):
        name = unit[0].strip(" -").lower()
        return _UNITS.get(name, name)
    return "size" if _SIZE.search(text, max(0, start - 8), start) else None


LINK_READERS: list[Reader] = [
    (_LINK, _read_link),
    (_LIST_MARKER, lambda found, today: []),
    (_PHONE, lambda found, today: [_phone(found[0])]),
]
LAST_READERS: list[Reader] = [
    (_ID, _read_id),
    (_ORDER_NUMBER, _read_id),
    (_UNNAMED_MONEY, _read_unnamed_money),
    (_BARE, _read_bare),
]
