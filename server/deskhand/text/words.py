"""Text as comparable words, in both languages, for searching articles and item names."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

import Stemmer

# One character that stands for five to eighteen, such as a word in katakana or a blessing in Arabic.
_WHOLE_PHRASE = re.compile(
    "[\u3307\u3315-\u3317\u3319\u331a\u3320\u332b\u332e\u3332\u3334\u3336\u3347\u334a\u3356"
    "\u33ae\u33af\ufdfa\ufdfb]"
)
# Python sorts a letter's accents in quadratic time. An invisible joiner ends the run, as UAX #15 advises.
_RUN_OF_MARKS = re.compile(r"(?:[^\x00-\x7f\w]|[\uff9e\uff9f]){30}")
_LATIN = re.compile(r"[^\W\u3400-\u9fff_]+(?:'[a-z]+)?")
_HAN_RUN = re.compile(r"[\u3400-\u9fff]+")
_ENGLISH_FILLER = frozenset(
    """a about am an and any are as at be been but by can could did do does for from get got had has have
    hello hi how i i'd i'm i've if in is it it's know like me much my need of on one or our please so
    something anything tell that the their there this to u us want was we what what's when where which
    who why will with would you your""".split()  # noqa: SIM905
)
_CHINESE_FILLER = re.compile(
    "请问|你们|我们|你好|您好|一下|怎么办|怎么样|怎么|怎样|如何|为什么|什么|可以|能不能|是不是|有没有|是否"
    "|这个|那个|这款|多少|多久|哪些|哪里|我想|我要|帮我|[的了吗呢啊呀吧哦嘛我你您是]"
)


def normalised(text: str, form: Literal["NFKC", "NFKD"] = "NFKC") -> str:
    """Unicode's normal form, in linear time and with at most four letters for a character."""
    if text.isascii():
        return text
    text = _RUN_OF_MARKS.sub("\\g<0>\u034f", _WHOLE_PHRASE.sub("\ufffd", text))
    return unicodedata.normalize(form, text)


def words(text: str) -> list[str]:
    """English stems and Chinese character pairs, less the words that carry no topic.

    Pairs rather than a segmenter's words, which split 退货运费 one way here and another way there.
    """
    text = normalised(text).casefold().replace("’", "'").replace("how much", "cost")
    stems = [_stem(word) for word in _LATIN.findall(text) if word not in _ENGLISH_FILLER]
    runs = _HAN_RUN.findall(_CHINESE_FILLER.sub(" ", text))
    return stems + [run[start : start + 2] for run in runs for start in range(max(len(run) - 1, 1))]


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    # A stemmer must not be shared between threads, and making one is cheap.
    return str(Stemmer.Stemmer("english", 0).stemWord(word))
