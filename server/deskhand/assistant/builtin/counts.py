"""How many of an item a customer means."""

import re
from itertools import pairwise
from typing import Literal

from deskhand.assistant.builtin.reasons import pattern
from deskhand.text.words import normalised

Count = int | Literal["all", "some"]

_ENGLISH = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
_CHINESE = "一二三四五六七八九"
_NUMBER = rf"\d{{1,2}}|{'|'.join(_ENGLISH)}"
_HAN_NUMBER = rf"\d{{1,2}}|[{_CHINESE}两十]{{1,3}}"
_MEASURE = "[个只件台双条本盒瓶包把张支套]"
# Numbers that count something else: what was bought, a price, a time, the holes in one sock.
_OTHER = pattern(rf"""
    \b(ordered|bought|purchased|paid|cost|size|at|for)\ ({_NUMBER})\b(?!\ of\b)
  | \b({_NUMBER})\ (days?|weeks?|months?|hours?|years?|times|yuan|dollars?|holes?|cracks?|pieces|stars?)\b
  | \b(has|have|with)\ ({_NUMBER})\ (big|small|large)\b | \bthe\ \d+\ ones?\b
  | \b(wrong|same|this|that|new|no)\ one\b | \b(at|after)\ all\b
  | [买订拍]了?({_HAN_NUMBER}){_MEASURE} | ({_HAN_NUMBER})个多?(月|星期|小时|[大小]?(洞|口|裂|缺|坑))""")
_COUNT = pattern(rf"""
    (?<![\w#.$¥-]) (?P<en>{_NUMBER}) (?![\w%-]|\.\d|[元块天号月日折])
  | (?<![\d第这那]) (?P<zh>{_HAN_NUMBER}) {_MEASURE}""")
_SOME = pattern(r"""
    \b(some|few|several|couple|half|most|many|dozen|only\ (got|received))\b
  | 几[个只件双条] | 有[的些] | 部分 | 一半 | 只收到""")
_ALL = pattern(r"\b(both|all|every|each)\b | 都 | 全[部退碎坏] | 俩")


def count_in(text: str, name: str = "") -> Count | None:
    text = _OTHER.sub(" ", _without_numbers_of(name, normalised(text)))
    if re.search(r"(?i)only (got|received)|只收到", text):  # that counts the ones that are not missing
        return "some"
    # "One of the two" and "两个杯子碎了一个" both mean the smaller.
    if counts := [_value(found["en"] or found["zh"]) for found in _COUNT.finditer(text)]:
        return min(counts) or "some"
    if _SOME.search(text):
        return "some"
    return "all" if _ALL.search(text) else None


def _without_numbers_of(name: str, text: str) -> str:
    """The 6 of "Shrimp pack - 6" counts shrimps, not packs."""
    for one, other in pairwise(re.findall(r"\d+|[^\W\d_]+", normalised(name))):
        if one.isdigit() or other.isdigit():
            kept = " ".join(word for word in (one, other) if not word.isdigit())
            text = re.sub(rf"(?i)(?<!\d){one}[\W_]{{0,3}}{other}(?!\d)", f" {kept} ", text)
    return text


def _value(number: str) -> int:
    if number.isdigit():
        return int(number)
    if number.isascii():
        return _ENGLISH.index(number.lower()) + 1
    tens, ten, units = number.replace("两", "二").rpartition("十")
    if len(units) > 1:  # "两三个" is no number
        return 0
    return (10 * (_CHINESE.find(tens) + 1) if ten else 0) + (_CHINESE.index(units) + 1 if units else 0)
