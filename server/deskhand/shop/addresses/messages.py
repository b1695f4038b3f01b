"""Which parts of a customer's message give an address, and which are only talk."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product

from deskhand.languages import gathered
from deskhand.shop.addresses.address import UNSPACED
from deskhand.shop.addresses.countries import country, country_named, short_name
from deskhand.shop.addresses.vocabulary import pattern

_LONGEST_CLAUSE = 200
_LABELLED = ("phone", "postcode", "name", "line2", "number", "city", "region", "country")
_PHONE = r"""(?<![0-9a-z+(-]) (?: \+\d[\d\ ()-]{6,18}\d | \(?\d{3}\)?[\ .-]\d{3}[\ .-]\d{4} | \d{10,11}
    | 0\d{2,4}[\ -]\d{3,4}[\ -]?\d{3,4} | 1\d\d[\ -]\d{4}[\ -]\d{4} ) (?![\ -]?\d)"""
_PUNCTUATION = (
    r"[,，;；。!！?？\n] | [(（](?=\D{3}) | (?<=\D\D):?[)）] | (?<=\ )[-\u2013\u2014]+\ | \.(?=\s|$)"
)
# An abbreviation's full stop ends nothing.
_BREAK = rf"""(?P<skip> \b${{abbreviation}}\. ) | (?P<phone>{_PHONE}) | {_PUNCTUATION} | (?=${{turn}})
    | (?P<person> \b${{person}}
    | ^(?:\ ?\b(?!${{small_word}})[a-z]{{2,20}}\b){{2}} ) \ (?:${{at}}\ )? (?=(?=\d)${{street}})"""
_NUMBERED = r"^ (?: \d{1,4}\w?\ [^,\d]{4,} | [^,\d]{4,}\ \d{1,4}[a-z]? ) $"  # a street, in any language
_POSTCODE = r"(?<![\w-]) (?: \d{5,6} | \d{5}-\d{4} | [a-z]{1,2}\d[a-z\d]?\ ?\d[a-z][a-z\d] ) (?![\w-])"
_SHAPES = {
    "phone": r"\+?[\d(][\d\ ().-]{4,20}\d",
    "postcode": r"(?=.{0,3}\d) [a-z\d]{2,8} (?:[\ -](?=.?\d|(?!${small_word})[a-z]{2}\b)[a-z\d]{2,4})?",
    "number": r"(?=\d) ${doors} | \d{1,5}[a-z]?(?![a-z\d]|[\ -]\d)",
    "line2": r"(?:[a-z]?\d[a-z\d-]{0,5} | [b-hj-z]) (?![\w'’])",
}
_NAME = r"""${kin}?+ (?: [\u3400-\u9fff]{2,4}? (?=\W|$|${talk}|${turn})
    | (?: \ ?\b (?!${talk}|${small_word}|${turn}) (?:${abbreviation}\.|[a-zÀ-ž'’-]{1,25}\b) ){1,4} )"""
_NUMBER = r"(?<![a-z\d-]) \d{1,11}[a-z]? (?![a-z\d-])"
_IN_ADDRESS = r"""(?!\d+\ \d|\D) ${street} | ${unit_word}\ \w+ | ${doors}(?!${order})
    | (?:${postcode_label} | ${house_label}) ${is}? \W? \w+ | \b(?-i:[A-Z]{2,3})\ \d+
    | \d,\ \d{4,5}\ (?-i:[A-Z])"""
_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\d_]+(?:['’-][^\W\d_]+)*")
_EVERYDAY = frozenset(_WORD.findall(" ".join(gathered("everyday", "words")).casefold()))
_ENDING = re.compile(f"(?:{'|'.join(gathered('everyday', 'ending'))})$")


@dataclass
class _Clause:
    start: int
    end: int
    field: str  # "place" where no label names one
    value: str


@dataclass
class Mention:
    """Clauses in a row that give an address, or a part of one."""

    message: str
    after_talk: bool  # in the same clause, as in "I want to …"
    clauses: list[_Clause] = field(default_factory=list)

    @property
    def span(self) -> tuple[int, int]:
        return self.clauses[0].start, self.clauses[-1].end

    @property
    def text(self) -> str:
        return self._typed(self.clauses)

    @property
    def place(self) -> str:
        """What no label names."""
        return self._typed([clause for clause in self.clauses if clause.field == "place"])

    @property
    def fields(self) -> dict[str, str]:
        return {clause.field: clause.value for clause in self.clauses if clause.field != "place"}

    @property
    def is_sure(self) -> bool:
        """Whether it could be nothing but an address, in whatever message."""
        sure = rf"${{street}} | ${{area}} | \w,?\ (?-i:[A-Z]{{2}})(?:$|,|\ \d) | \w,?\ {_POSTCODE}"
        numbered = r"^ (?: \d+\w?\ [^,]{4,} | [^,\d]{4,}\ \d+\w? ) ,\ ?[^,]*[^\W\d]{3}"
        return bool(pattern(f"{sure} | {numbered}").search(self.place[:_LONGEST_CLAUSE]))

    def _typed(self, clauses: list[_Clause]) -> str:
        text = "".join(self.message[clause.start : clause.end] for clause in clauses[:1])
        for before, clause in pairwise(clauses):
            gap = self.message[before.end : clause.start]
            is_plain = pattern(r"[,，]?\ *(?:${joins}\ )?").fullmatch(gap)
            text += (gap if is_plain else ", ") + self.message[clause.start : clause.end]
        return " ".join(text.split())


def mentions(message: str) -> list[Mention]:
    found: list[Mention] = []
    current: Mention | None = None
    talked = has_talk = False
    amended = _amendments(message)
    rest = message
    for each in amended:
        rest = rest[: each.start] + ";" * (each.end - each.start) + rest[each.end :]
    for start, end, is_joined in _clauses(rest):
        clause, after_talk = _read(message, start, end, current)
        # A number straight after talk may be an order's.
        if clause and is_joined and talked and not _WORD.search(message[start:end]):
            clause = None
        if clause and (current is None or after_talk):
            found.append(current := Mention(message, after_talk))
        if clause and current:
            current.clauses.append(clause)
        if talked := not clause and not pattern(r"(?:${opening}\W*)+").fullmatch(message[start:end][:40]):
            current, has_talk = None, True
    for mention in found:
        _trim(mention)
    has_talk |= bool(amended)
    found = [each for each in found if each.is_sure or each.fields or _is_part(each, amid_talk=has_talk)]
    return sorted(found + [Mention(message, False, [each]) for each in amended], key=lambda each: each.span)


def _amendments(message: str) -> list[_Clause]:
    found: list[_Clause] = []
    for name, form in product(_LABELLED, gathered("addresses", "amendments")):
        label = {"number": "house_label", "line2": "unit_word"}.get(name, f"{name}_label")
        form = form.replace("LABEL", f"${{{label}}}").replace(
            "VALUE", f"(?P<value>{_SHAPES.get(name, _NAME)})"
        )
        said = pattern(form).search(message) if pattern(f"${{{label}}}").search(message) else None
        is_new = said and all(each.end <= said.start() or said.end() <= each.start for each in found)
        if said and is_new and (value := _labelled(name, said["value"], said[0])):
            found.append(_Clause(*said.span(), name, value))
    return found


def swap(message: str) -> tuple[str, str] | None:
    """A wrong number and the right one, unless they come with a street."""
    for form in gathered("addresses", "swaps"):
        form = form.replace("OLD", f"(?P<old>{_NUMBER})").replace("NEW", f"(?P<new>{_NUMBER})")
        if (said := pattern(form).search(message)) and not any(each.is_sure for each in mentions(message)):
            return said["old"], said["new"]
    return None


def amends(message: str) -> bool:
    """Whether it names a part of an address and its new value, so that it needs no question before it."""
    names_a_part = pattern("${house_label} | ${unit_word} | ${postcode_label}").search(message)
    is_change = _amendments(message) or (names_a_part and swap(message))
    return bool(is_change) and not pattern("${elsewhere}").search(message)


def touches_address(message: str) -> bool:
    is_about_part = pattern("${about_part}").search(message) and not pattern("${elsewhere}").search(message)
    is_said = is_about_part or mentions(message) or swap(message)
    return bool(is_said) or says(message, "wrong") or says(message, "same")


def without_orders(message: str, order_ids: Iterable[str]) -> str:
    """An order's number stays only where it is plainly a part of the address too."""
    ids = "|".join(re.escape(each.lstrip("#")) for each in order_ids)
    own = re.compile(rf"#?(?<![a-z\d-])(?:{ids})(?![a-z\d-])", re.IGNORECASE)
    plain = pattern(rf"${{order}} \w+ | (?P<part> {_PHONE} | {_IN_ADDRESS} )")
    kept = {at for each in plain.finditer(message) if each["part"] for at in range(*each.span())}
    return own.sub(lambda each: each[0] if each.end() - 1 in kept else ";", message)


def _is_part(mention: Mention, *, amid_talk: bool) -> bool:
    """A flat or a postcode shows by its shape. A name or a number does only by standing alone."""
    place = mention.place[:_LONGEST_CLAUSE]
    if pattern(r"${unit} | ${doors} | [a-z]\d[a-z\d]?\ \d[a-z][a-z\d]").fullmatch(place):
        return not (mention.after_talk and UNSPACED.search(place))  # which may be a size
    plain = [word for word in _WORD.findall(place) if word in _EVERYDAY and word.isascii()]
    is_name = not plain or (place[0].isupper() and place.split()[-1] not in plain)
    is_short = place.isdigit() or len(place.split()) <= (4 if place.istitle() or "," in place else 1)
    is_name &= is_short and not UNSPACED.search(place)
    is_name |= _is_known(place) or bool(pattern(rf"{_POSTCODE} | ^\d+\w?\ (?-i:[A-Z])").search(place))
    return bool(place) and is_name and not (amid_talk or mention.after_talk)


def says(message: str, key: str) -> bool:
    """Whether one of its clauses is no more than what the languages have under that key."""
    whole = pattern(rf"(?:${{opening}}\ ?){{0,3}} ${{{key}}}")
    return any(whole.fullmatch(message, start, end) for start, end, _ in _clauses(message))


def _clauses(message: str) -> Iterator[tuple[int, int, bool]]:
    """Where each starts and ends, and whether no punctuation stands before it."""
    cuts = [(0, 0)]
    for found in pattern(_BREAK).finditer(message):
        if found["person"]:
            cuts.append((found.end("person"), found.end()))
        elif not found["phone"]:
            cuts += [] if found["skip"] else [found.span()]
        elif pattern(r"${phone_label} ${is}? [\s:：]* $").search(message[: found.start()][-40:]):
            cuts.append((found.end(), found.end()))
        else:
            cuts += [(found.start(), found.start()), (found.end(), found.end())]
    for (before, start), (end, _) in pairwise([*cuts, (len(message), 0)]):
        if text := message[start:end].strip(" \t\r\"“”'"):
            at = message.index(text, start)
            yield at, at + len(text), 0 < before == start


def _read(message: str, start: int, end: int, current: Mention | None) -> tuple[_Clause | None, bool]:
    """What a clause gives, and whether talk leads up to that."""
    text = message[start:end]
    if len(text) > _LONGEST_CLAUSE or (current and len(current.clauses) > 20):
        return None, False
    if _is_name_by_position(text, message[end : end + 40], current):
        return _Clause(start, end, "place", text), False
    opening = pattern(r"(?:${opening}[\s:：]*)*").match(text)
    start += opening.end() if opening else 0
    text = message[start:end]
    for name in _LABELLED:
        found = pattern(rf"${{whose}}? ${{{name}_label}} ${{is}}? [\s:：]*+ (?P<value>.+)").match(text)
        if found and (value := _labelled(name, found["value"], text)):
            return _Clause(start, end, name, value), False
    if pattern(_PHONE).fullmatch(text):
        return _Clause(start, end, "phone", text), False
    if pattern("${aside}").match(text):
        return None, False
    lead = pattern(r"(?:.*${lead}[\s:：]*)?").match(text)
    for at in (
        (0,) if pattern("${street}").match(text) and " to " not in text else (lead.end() if lead else 0, 0)
    ):
        if place := _place(text[at:], follows=bool(current) and not at):
            return _Clause(start + at, start + at + len(place), "place", place), at > 0
    return None, False


def _is_name_by_position(text: str, after: str, current: Mention | None) -> bool:
    """A state may be called ME or OK, and a town Send or Why."""
    if current is None:
        return len(text) == 2 and text.isupper() and _is_known(text) and not pattern("${opening}").match(text)
    if pattern(r"(?-i:[A-Z]{2}) | (?!${opening}$)[a-z]{2} | [a-z]{2}\ \d{5}").fullmatch(text):
        return True
    return text.isalpha() and text.istitle() and bool(pattern(rf",\ (?:\w+\ )?{_POSTCODE}").match(after))


def _labelled(name: str, value: str, clause: str) -> str | None:
    if name not in _SHAPES:
        value = pattern("^${kin}").sub("", value)
        is_name = len(value.split()) <= 5 and not re.search(r"\d", value) and not _is_talk(value, True)
        return value if is_name or country_named(value) else None
    if not (found := pattern(_SHAPES[name]).match(value)):
        return None
    if name == "number" and found[0].isdigit() and pattern("${room_label}").search(clause):
        return f"{found[0]}{gathered('addresses', 'room')[0]}"
    unit = pattern("${unit_word}").search(clause) if name == "line2" else None
    return f"{unit[0]} {found[0]}" if unit else found[0]


def _place(text: str, *, follows: bool) -> str | None:
    """As much of a clause as names a place. The words of a street's name are never talk."""
    if not UNSPACED.search(text) and (street := pattern(r"(?:${unit}\ )? ${street}").match(text)):
        talk = pattern(r"\ (?!(?-i:[A-Z]{2})\b|..\ \d{5})${talk}").search(text, street.end())
        return text[: talk.start()] if talk else text
    if street := pattern(r"${city} .* ${area} .* ${door} \d*").match(text):
        return street[0] if pattern("${talk}").search(text, street.end()) else text
    return text if re.search(r"\w", text) and not _is_talk(text, follows) else None


def _is_talk(text: str, follows: bool) -> bool:
    if country_named(text):
        return False
    if pattern(r"${talk} | [@$€£¥%] | :// | [a-z]{2}-\d | ^\#\d{4}").search(
        pattern(r"(?<=\w\ )(?:(?-i:[A-Z]{2})$|[a-z]{2}\ (?=\d{5}))").sub("", text)
    ):
        return True
    if pattern(rf"${{area}} | ${{building}} | ^(?:${{unit}}|${{doors}})$ | {_POSTCODE}").search(text):
        return False
    words = _WORD.findall(text)
    # A capital shows a name, unless it may only be the start of a sentence.
    is_title = all(word[0].isupper() for word in words) and (follows or len(words) > 1)
    plain = [
        word
        for place, word in enumerate(words)
        if {word.casefold(), _ENDING.sub("", word.casefold())} & _EVERYDAY
        and not (word[0].isupper() and (place or is_title))
    ]
    if UNSPACED.search(text):
        return not _is_known(text) and not _is_person(text) and len(plain) * 3 >= len(words)
    return len(plain) * 2 > len(words) or len(words) > 7


def _is_known(text: str) -> bool:
    return bool(country_named(text)) or any(
        country(code).region(text) or short_name(text) in country(code).cities for code in ("US", "CN")
    )


def _is_person(text: str, *, by_phone: bool = False) -> bool:
    shape = r"${person} | [\u3400-\u9fff]{2,3}" if by_phone else "${person}"
    return bool(pattern(shape).fullmatch(text)) and not (
        pattern("${street} | ${building} | ${area}").search(text) or _is_known(text)
    )


def _trim(mention: Mention) -> None:
    """Where a clause stands tells too: a name comes first or by a phone, and talk comes last."""
    clauses = mention.clauses
    while len(clauses) > 1 and re.fullmatch(r"[A-Za-z]?\d{4,}", clauses[0].value):
        if clauses[0].field != "place" or UNSPACED.search(clauses[1].value):
            break
        del clauses[0]  # an order's number
    streets = [at for at, each in enumerate(clauses) if pattern("${street} | ${area}").search(each.value)]
    streets = streets or [at for at, each in enumerate(clauses) if pattern(_NUMBERED).match(each.value)][:1]
    streets = [at for at in streets if clauses[at].field == "place"]
    if streets and not clauses[streets[0]].value.islower():
        for clause in clauses[: streets[0]]:
            is_plain = clause.value.islower() and not _may_end(clause.value)
            clause.field = "talk" if clause.field == "place" and is_plain else clause.field
    is_closed = False  # by a postcode
    for at, clause in enumerate(clauses):
        if clause.field != "place":
            continue
        beside = {each.field for each in clauses[max(at - 1, 0) : at + 2]}
        is_last = bool(streets) and at > streets[-1] + 1
        is_first = at == 0 and bool(streets) and not pattern("${scenery}").search(clause.value)
        stands_apart = UNSPACED.search(clause.value) or is_closed or is_first
        # With a phone, a name is to be expected, so it needs no capitals.
        name = clause.value.title() if is_first and "phone" in mention.fields else clause.value
        is_person = _is_person(name, by_phone="phone" in beside)
        if is_person and (stands_apart or ("phone" in beside and (is_last or not streets))):
            clause.field = "name" if len(clauses) > 1 else "place"
        elif (is_closed or (is_last and _is_out_of_style(clause, clauses))) and not _may_end(clause.value):
            clause.field = "talk"
        is_closed |= (
            bool(streets) and at >= streets[-1] and bool(pattern(rf"{_POSTCODE}$").search(clause.value))
        )
        is_closed &= at > streets[-1] + (clause.value.isdigit()) if streets else False
    clauses[:] = [clause for clause in clauses if clause.field != "talk"]


def _is_out_of_style(clause: _Clause, clauses: list[_Clause]) -> bool:
    return clause is clauses[-1] and not clause.value.istitle() and not clauses[0].value.islower()


def _may_end(text: str) -> bool:
    code = r"^(?-i:[A-Z]{2,3})$ | ^(?:\w+\ ){0,3}\w{0,4}\d[\w\ -]{2,8}$"  # of a country, or a postcode
    return _is_known(text) or bool(pattern(f"${{unit}} | ${{doors}} | ${{building}} | {code}").search(text))
