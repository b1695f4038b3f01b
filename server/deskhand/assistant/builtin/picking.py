"""Which of an order's items a customer wants refunded, clause by clause, and which they keep."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from deskhand.actions.change_request import Reason
from deskhand.assistant.builtin.counts import Count, count_in
from deskhand.assistant.builtin.reasons import NOT, pattern, reason_in
from deskhand.shop.mentions import items_meant
from deskhand.shop.orders import Item
from deskhand.text.words import words

_CLAUSE_END = pattern(r"""
    [\n，。；;！!？?,] | \.\  | (?<=[\u4e00-\u9fff])\ (?=[\u4e00-\u9fff])
  | (?=\b(?:but|except|apart\ from|other\ than|i\ meant?)\b | 但 | 不过 | 只退 | 只取消)
  | (?<!\bis)(?<!\bare)(?<!'s)\ (?=not\ the\b) | \ and\ (?=(?:i\S*\ )?(?:\w+\ ){0,2}keep)""")
AND = pattern(r"\ (?:and|&|plus)\ | [、和跟与及] | 还有")
_KEEPS = pattern(rf"""
    \bkeep(ing)?\b | ^\W*(but\ |and\ |it'?s\ )?not\ (the|my)\b(?!\ (one|right|same))
  | {NOT}\ (want\ to\ )?(refund|return|cancel) | \bstill\ (want|need)\ (the|my)\b
  | (?<!不)(?<!不想)留[着下] | 保留 | 不[用要]?(退|取消) | 别(退|取消) | 还要$ | 照常
  | ^不是(?!.*(质量|问题|坏|我))""")
_GIVES_UP = pattern(rf"{NOT}\ (\w+\ ){{0,2}}keep")
_EXCEPT = pattern(r"\b(except|apart\ from|other\ than)\b | (?<=everything\ )but\b | 除了")
_FINE = pattern(r"""
    (\b(is|are|was|were|looks?|seems?|works?|arrived|came)|'s|'re)\ (all\ |both\ |\w+ly\ |just\ )?
    (fine|ok|okay|good|great
      |perfect|intact|undamaged|alright|safe\w*)\b
  | nothing(\ is|'s)?\ wrong | (\bnot|n't)\ (broken|damaged|cracked|faulty)
  | 没事 | 没有?(问题|坏|碎|破) | 完好 | 好的$ | 好好的 | [挺很还]好 | 正常""")
_CORRECTS = pattern(r"\bi\ meant?\b | 说错 | 打错 | 我是说 | 我说的是 | ^不对")
_ONLY = pattern(r"\b(only|just)\ (the|refund|return|cancel)\b | \bonly$ | 只(退|取消|有)")
_BACKGROUND = pattern(r"\b(ordered|bought|purchased|received|got)\b | [买订拍]了 | 收到")
_MOST_CLAUSES = 40
_MOST_JOINERS = 12  # at each, the whole sentence is read again
_LINKS = frozenset(words("also too well both just only not sorry mean meant actually no"))


@dataclass
class Mention:
    """An item and what was said of it."""

    name: str
    text: str
    reason: Reason | None = None
    count: Count | None = None


@dataclass
class Picked:
    wanted: list[Mention] = field(default_factory=list)
    kept: set[str] = field(default_factory=set)
    reason: Reason | None = None  # given in clauses about no item in particular
    unclear: bool = False


def pick(text: str, items: Sequence[Item]) -> Picked:
    picked, fine = Picked(), list[Mention]()
    groups: list[list[Mention]] = []  # the items of one clause share the clauses that follow it
    clauses = _clauses(text.replace("’", "'"), items)
    rest_is_fine = any(_FINE.search(c) for c in clauses if _EXCEPT.search(c) or not items_meant(c, items))
    loose: list[str] = []
    current: list[Mention] = []
    corrected = False
    for clause in clauses:
        names = _names(clause, items)
        reason = reason_in(clause, items)
        corrected |= bool(_CORRECTS.search(clause))
        keeps = _KEEPS.search(clause) and not _GIVES_UP.search(clause)
        if not names:
            if current and not keeps and not _FINE.search(clause):
                for mention in current:
                    mention.text += f", {clause}"
            elif not current:
                loose.append(clause)
            continue
        current = [Mention(name, clause) for name in names]
        if _EXCEPT.search(clause) and rest_is_fine:  # "everything is fine except the teapot"
            groups.append(current := [Mention(name, _FINE.sub(" ", clause)) for name in names])
        elif keeps or _EXCEPT.search(clause):
            picked.kept.update(names)
            loose.append(_KEEPS.sub(" ", clause) if _EXCEPT.search(clause) else "")
            current = []
        elif _FINE.search(clause):
            picked.unclear |= reason not in (None, "no_reason")
            fine += current
        else:
            if corrected or _ONLY.search(clause):
                # What was said of a slip of the tongue holds for the item that was meant.
                loose += [m.text for group in groups for m in group if corrected or m.name in names]
                groups = [] if corrected else [[m for m in g if m.name in names] for g in groups]
                corrected = False
            groups.append(current)

    picked.reason = reason_in(", ".join(loose), items)
    # "The mugs are fine, I just don't need them" is a return. "The mugs are fine" alone is not.
    unwanted = [m for m in fine if reason_in(m.text, items, implied=False) == "no_reason"]
    groups = [group for group in [*groups, unwanted] if group]
    picked.unclear |= bool(fine) and not groups
    _explain(groups, picked, items)
    return picked


def without_kept(text: str, items: Sequence[Item]) -> str:
    """The text less its clauses about what the customer keeps, which name no order to act on."""
    clauses = _clauses(text, items)
    rest = [c for c in clauses if _GIVES_UP.search(c) or not (_KEEPS.search(c) or _FINE.search(c))]
    return ", ".join(rest) if items_meant(", ".join(rest), items) else text


def _explain(groups: list[list[Mention]], picked: Picked, items: Sequence[Item]) -> None:
    reasons = [reason_in(group[0].text, items) for group in groups]
    given = [reason for reason in reasons if reason]
    wanted: dict[str, Mention] = {}
    for group, reason in zip(groups, reasons, strict=True):
        text = group[0].text
        if not reason and len(groups) > 1 and _BACKGROUND.search(text):
            continue
        if not reason and len(set(given)) == 1 and _is_bare(text, items):  # "the teapot too"
            reason = given[0]
        pieces = AND.split(text)
        if len(group) > 1:  # "I bought mugs and a teapot, and one is broken"
            tails = [p for piece in pieces for p in piece.split(", ") if not items_meant(p, items)]
            picked.unclear |= any(count_in(tail) not in (None, "all") for tail in tails)
        for mention in group:
            if len(group) > 1:
                mention.text = ", ".join(p for p in pieces if mention.name in _names(p, items))
            mention.reason, mention.count = reason, count_in(mention.text, mention.name)
            if earlier := wanted.get(mention.name):
                picked.unclear |= bool(reason and earlier.reason and reason != earlier.reason)
                mention.reason, mention.count = reason or earlier.reason, mention.count or earlier.count
            wanted[mention.name] = mention
    # "One mug is broken and I'm keeping the other mug" names the mug on both sides.
    picked.wanted = [m for m in wanted.values() if m.name not in picked.kept or isinstance(m.count, int)]
    picked.reason = picked.reason or (given[0] if given and not picked.wanted else None)


def _clauses(text: str, items: Sequence[Item]) -> list[str]:
    """An "and" ends a clause only after something has been said: not in "the mug and the teapot broke"."""
    clauses = []
    for sentence in _CLAUSE_END.split(re.sub(r"(?i)\b(everything|all) but\b", r"\1 except", text)):
        start = 0
        for joiner in islice(AND.finditer(sentence), _MOST_JOINERS):
            before = sentence[start : joiner.start()]
            if reason_in(before, items) or _FINE.search(before) or _asks_anew(sentence[joiner.end() :]):
                if _is_bare(sentence[joiner.end() :], items):
                    continue
                clauses.append(before)
                start = joiner.end()
        clauses.append(sentence[start:])
    clauses = [clause.strip() for clause in clauses if clause.strip()]
    return [*clauses[:_MOST_CLAUSES], *filter(None, [", ".join(clauses[_MOST_CLAUSES:])])]


def _asks_anew(text: str) -> bool:
    return bool(re.match(r"(?i)(i|refund|return|cancel)\b", text))


def _names(text: str, items: Sequence[Item]) -> list[str]:
    return list(dict.fromkeys(item.name for item in items_meant(text, items)))


def _is_bare(text: str, items: Sequence[Item]) -> bool:
    named = {word for item in items for word in words(item.name)}
    return set(words(re.sub("还有|也是|也|一样", " ", text))) <= named | _LINKS
