"""What code reads in a customer's words by itself: agreement, refusal, and a question that asks for nothing.

A message is cut into clauses, and a clause into the phrases of each language's yes_no.yaml. The rules see
only the roles that those phrases play, and their order.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from deskhand.assistant.word_lists import FLAGS, NEVER, Pattern, WordList, Words, load_merged

Agreement = Literal["yes", "ok", "ok_thanks", "thanks"]
Strength = Literal["no", "doubt", "firm"]

Role = Literal[
    "yes", "confirm", "ok", "thanks", "filler", "subject", "pause", "no", "not", "undo", "bridge", "leave",
    "doubt", "wanted", "unwanted", "all", "refund", "cancel", "address", "exchange", "deed", "wants", "can",
    "ask", "how", "opener", "if", "general", "fails", "else", "why", "neutral", "replacement", "credit",
]  # fmt: skip


class YesNo(WordList):
    phrases: dict[Role, Words]
    interjection: Pattern = NEVER
    correction: Pattern = NEVER
    conjunction: Pattern = NEVER
    one_word: Pattern = NEVER


_WORDS = load_merged("yes_no", YesNo)
_GAP = r"[\s,.!;，。！；、~…]*+"  # not \W, which in ASCII mode takes in every other script
# "Sorry, I meant the lamp" withdraws the card for the wrong thing, whichever model answers.
_CORRECTS = re.compile(rf"{_GAP} (?: {_WORDS.interjection} {_GAP} ){{0,3}} {_WORDS.correction}", FLAGS)
_CLAUSE_END = re.compile(
    rf"(?<=[\n,，。;；!！?？—]) | (?<=\.[ ]) | (?<=[ ]-[ ]) | (?= [ ] {_WORDS.conjunction} [ ] )", FLAGS
)
_TOKEN = re.compile(
    rf"""{_WORDS.one_word} | [a-z0-9]+ (?: ['’][a-z]+ )?
    | [^\s,.!;:。、~'’"“”*()—\-\ufe0f\U0001f3fb-\U0001f3ff]""",
    re.VERBOSE,
)
# A deed as it is named, and the kinds of card that it may mean: part of an order is cancelled by a refund.
_KINDS: dict[str, tuple[str, ...]] = {
    "refund": ("refund", "cancel", "adjustment"),
    "cancel": ("cancel", "refund"),
    "address": ("address",),
    "exchange": ("exchange",),
}
_DEEDS = {*_KINDS, "deed"}
_YES = {"yes", "confirm"}
_ASIDES = {"ok", "thanks", "filler", "subject", "pause"}


@dataclass(frozen=True)
class TakenBack:
    # A "no" may answer another question, and a "doubt" may be the reason for a return.
    strengths: frozenset[Strength]
    kinds: tuple[str, ...]  # empty for "never mind", which names no deed
    words: str  # those that may name what is refused
    rest: str  # whatever else the message says


class _Phrase(NamedTuple):
    roles: frozenset[str]  # empty for an unknown word
    after: int  # where it ends in its clause


def _key(tokens: list[str]) -> str:
    return " ".join(tokens).replace("'", "").replace("’", "")


def _lexicon() -> dict[str, frozenset[str]]:
    roles: dict[str, frozenset[str]] = {}
    for role, phrases in _WORDS.phrases.items():
        for key in (_key(_TOKEN.findall(phrase)) for phrase in phrases):
            roles[key] = roles.get(key, frozenset()) | {role}
    return roles


_ROLES = _lexicon()
_UNKNOWN = frozenset[str]()
_PREFIXES = {key.rsplit(" ", cut)[0] for key in _ROLES for cut in range(key.count(" ") + 1)}


def agreement(text: str, kind: str | None = None) -> Agreement | None:
    """How the whole message agrees to that kind of change, if it does. "Yes?" does not."""
    # Naming the deed is a yes only to that deed: to a refund, "ok, cancel it" may mean the opposite.
    own: set[str] = {"cancel", "refund"} if kind == "cancel" else {kind} if kind else set()
    phrases = _phrases(text)
    if not all(phrase.roles & (_YES | _ASIDES - {"pause"} | own) for phrase in phrases):
        return None
    roles = _roles(phrases)
    if roles & _YES or ("ok" in roles and roles & own):
        return "yes"
    if "ok" in roles:
        return "ok_thanks" if "thanks" in roles else "ok"
    return "thanks" if "thanks" in roles and not roles & own else None


def plain_answer(text: str, kind: str | None = None) -> bool | None:
    """True where the whole message can confirm that kind of change, and False where it only refuses."""
    if agreement(text, kind) in ("yes", "ok"):
        return True
    return False if (back := taken_back(text, kind)) and not back.rest else None


def opens_with_a_yes(text: str, kind: str | None = None) -> bool:
    """In its first clause or two: "ok, refund it" is a yes to a refund."""
    clauses = _clauses(text)
    return any(agreement("".join(clauses[:count]), kind) == "yes" for count in (1, 2))


def opens_with_an_ok(text: str) -> bool:
    return bool(_roles(_phrases(text)[:1]) & {"ok", "thanks"})


def mentions(text: str, *roles: str) -> bool:
    return not _roles(_phrases(text)).isdisjoint(roles)


def beside_the_deed(text: str) -> list[str]:
    """The clauses that neither name a deed nor are mere courtesy."""
    return [
        clause
        for clause in _clauses(text)
        if not (mentions(clause, *_DEEDS) or all(p.roles & (_ASIDES | _YES) for p in _phrases(clause)))
    ]


def corrects(text: str) -> bool:
    return bool(_CORRECTS.match(text))


def taken_back(text: str, kind: str | None = None) -> TakenBack | None:
    """What the message refuses, if anything. `kind` is that of the card in question."""
    strengths: set[Strength] = set()
    kinds: list[str] = []
    words = rest = ""
    kind = None if opens_with_a_yes(text) else kind  # "yes, cancel it" is no refusal of any card
    for clause in _clauses(text):
        phrases = _phrases(clause)
        found = list(_refusals(phrases, kind))
        if rest and not all(
            p.roles & (_ASIDES | {"no", "not"}) and "unwanted" not in p.roles for p in phrases
        ):
            found = [each for each in found if each[0] != "no"]  # "…but no parcel came"
        if not found:
            is_aside = all(phrase.roles & (_ASIDES if strengths else _ASIDES | _YES) for phrase in phrases)
            rest += "" if is_aside else clause
            continue
        strengths.update(strength for strength, _ in found)
        kinds += [each for _, refused in found for each in _kinds(refused) if "no" not in refused.roles]
        strength, last = found[-1]
        tail = [phrase for phrase in phrases if phrase.after > last.after]
        # What follows "keep" is the thing kept, unless it asks for something.
        goes_on = strength == "no" or _roles(tail) & {"wants", "can", "how", "opener", "ask", *_DEEDS}
        cut = last.after if goes_on and not all(phrase.roles & _ASIDES for phrase in tail) else len(clause)
        words, rest = words + clause[:cut] + " ", rest + clause[cut:]
    if corrects(text) and not kinds:
        return TakenBack(frozenset({"firm"}), (), "", text)
    return (
        TakenBack(frozenset(strengths), tuple(dict.fromkeys(kinds)), words, rest.strip())
        if strengths
        else None
    )


def requests(text: str) -> bool:
    """Whether it asks for a change in so many words, outright or politely."""
    supposes = mentions(text, "if")
    for clause in _clauses(text):
        phrases = _phrases(clause)
        roles = _roles(phrases)
        if "if" in roles:  # all that follows hangs on it
            return False
        if not roles & _DEEDS or _seeks_knowledge(phrases) or any(_refusals(phrases)):
            continue
        # In other scripts "can" is also part of statements and of longer words, so it needs a question.
        if "ask" in roles or ("can" in roles and clause.isascii()):
            is_bare = all(phrase.roles & {"ask", *_DEEDS, *_ASIDES} for phrase in phrases)
            if (is_bare or roles & {"can", "wants"}) and not (supposes or "general" in roles):
                return True
        elif "wants" in roles or _first(phrases) & _DEEDS:
            return True
    return False


def only_asks(text: str) -> bool:
    """Whether it is a question or a supposition, with no request beside it."""
    asks = mentions(text, "ask", "if") or any(_seeks_knowledge(_phrases(c)) for c in _clauses(text))
    return asks and not requests(text)


def _refusals(phrases: Sequence[_Phrase], kind: str | None = None) -> Iterator[tuple[Strength, _Phrase]]:
    """Each phrase of a clause that refuses."""
    said = [phrase for phrase in phrases if not phrase.roles & _ASIDES]
    if said and all(phrase.roles & {"not", "undo"} and phrase.roles == said[0].roles for phrase in said):
        # To "cancel this order?", a bare "cancel" could mean either.
        if "cancel" not in said[0].roles or kind not in (None, "cancel"):
            yield "no", _Phrase(frozenset(), said[-1].after)
        return
    if len(said) == 2 and said[0].roles & _DEEDS and "no" in said[1].roles:  # "the refund, not now"
        yield "no", _Phrase(frozenset(), said[-1].after)
        return
    roles, first = _roles(phrases), _first(phrases)
    is_question = "ask" in roles and "can" not in roles
    opening, negation = True, frozenset[str]()
    for phrase in phrases:
        now = phrase.roles
        if now & {"how", "if", "fails"} or "opener" in now & first:
            return
        if negation and now & (_DEEDS | _YES) and not is_question:
            if "not" in negation or not now & {"undo", *_YES}:
                yield "firm", phrase
        elif "no" in now and opening:
            yield "no", phrase
        elif now & {"leave", "doubt"} and "not" not in negation and (opening or "ask" not in roles):
            yield "firm" if "leave" in now else "doubt", phrase
        elif "wanted" in now and kind == "cancel" and not (negation or roles & {"ask", *_DEEDS}):
            yield "firm", phrase
        opening = opening and bool(now & (_ASIDES | _YES | {"no"}))
        negation = now & {"not", "undo"} or (negation if "bridge" in now else frozenset())


def _seeks_knowledge(phrases: Sequence[_Phrase]) -> bool:
    return "how" in _roles(phrases) or "opener" in _first(phrases)


def _first(phrases: Sequence[_Phrase]) -> frozenset[str]:
    """The roles of the word that a clause really starts with."""
    return next((p.roles for p in phrases if not p.roles & (_ASIDES - {"subject"})), frozenset())


def _kinds(phrase: _Phrase) -> list[str]:
    return [kind for deed, kinds in _KINDS.items() if deed in phrase.roles for kind in kinds]


def _clauses(text: str) -> list[str]:
    return [clause for clause in _CLAUSE_END.split(text) if clause.strip()]


def _roles(phrases: Sequence[_Phrase]) -> set[str]:
    return {role for phrase in phrases for role in phrase.roles}


@lru_cache(maxsize=32)  # each rule reads the same message
def _phrases(text: str) -> Sequence[_Phrase]:
    # A character at a time, so that places in the text stay as they are.
    folded = text.translate({ord(c): unicodedata.normalize("NFKC", c).casefold()[0] for c in set(text)})
    tokens = list(_TOKEN.finditer(folded))
    keys = [token[0].replace("'", "").replace("’", "") for token in tokens]
    phrases, start = [], 0
    while start < len(tokens):
        roles, end, reach = _UNKNOWN, start + 1, start + 1
        while reach <= len(tokens) and (key := " ".join(keys[start:reach])) in _PREFIXES:
            if key in _ROLES:
                roles, end = _ROLES[key], reach
            reach += 1
        phrases.append(_Phrase(roles, tokens[end - 1].end()))
        start = end
    return phrases
