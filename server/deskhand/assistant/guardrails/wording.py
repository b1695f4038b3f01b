"""Reads text as a customer would see it: without Markdown, and with numerals as numbers."""

import html
import re
import unicodedata
from decimal import Decimal

import cn2an
from text_to_num import text2num

from deskhand.text.words import normalised

FLAGS = re.VERBOSE | re.IGNORECASE | re.ASCII

# A full-width comma gets a space, or "299，300" would read as one number.
_PUNCTUATION = str.maketrans(
    {"，": ", ", "’": "'", "‘": "'", "‐": "-", "‑": "-", "–": "-", "−": "-", "〜": "~"}
)
_TIMES = re.compile(r"(?<=\d) \* (?= \d++ (?!\*) )", FLAGS)
_MARKDOWN = re.compile(
    r"""
      [*`] | ~~ | \\ (?=[^\w\s])
    | (?<![a-z0-9]) _++ | _++ (?![a-z0-9])        # emphasis, but not the joint in gift_card_1
    | </? (?: b | i | u | em | strong | span | code ) >
    """,
    FLAGS,
)
_SPACES = re.compile(r"\s+")

_WORD = r"""(?: zero | one | two | three | (?: four | six | seven | nine ) (?:teen)? | five | eight (?:een|y)?
    | ten
    | eleven | twelve | (?: thir | fif ) teen | (?: twen | thir | for | fif | six | seven | nine ) ty
    | hundred | thousand | million | dozen ) \b"""
IN_DIGITS = r"(?: \d{1,3} (?: ,\d{2,3} ){0,4} ,\d{3} (?!\d) | \d{1,40}+ ) (?: \.\d{1,12}+ )?+"
IN_ENGLISH = rf"""\b {_WORD}
    (?: (?: (?: (?<=hundred) | (?<=thousand) ) [ ]and[ ] | [ ]point[ ] | [ -] ) {_WORD} ){{0,8}}+"""
HAN = "零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟"
IN_CHINESE = rf"(?<![{HAN}]) [{HAN}]{{1,16}}+ (?: 点 [零一二三四五六七八九]{{1,2}} (?![十刻]) )?"
# It cannot start inside an id or another number.
START = r"(?<![\w#]) (?<!\d[.])"
NUMBER = rf"""(?: {START} {IN_DIGITS} (?: [百千万亿] | [ ] (?: hundred | thousand | million ) \b )?
    | {IN_ENGLISH} | {IN_CHINESE} )"""
TO = r"[ ]? (?: [-~—到至或] | to | or | and | through ) [ ]?"

_SCALES = {
    "百": 100,
    "千": 1000,
    "万": 10**4,
    "亿": 10**8,
    "k": 1000,
    "hundred": 100,
    "thousand": 1000,
    "million": 10**6,
}
_SCALED = re.compile(rf"(?P<digits> \d[\d,.]* ) [ ]? (?P<scale> {'|'.join(_SCALES)} )?", FLAGS)


def as_read(text: str) -> str:
    text = normalised(html.unescape(text).translate(_PUNCTUATION))
    text = "".join(_visible(char) for char in text) if not text.isascii() else text
    text = _MARKDOWN.sub("", _TIMES.sub(" x ", text))
    return _SPACES.sub(lambda gap: "\n" if "\n" in gap[0] else " ", text).strip()


def _visible(char: str) -> str:
    if char.isdecimal():
        return str(int(char))
    return "" if unicodedata.category(char) in ("Cf", "Mn", "Me") else char


def value_of(numeral: str) -> Decimal | None:
    """None for what only looks like a numeral, such as "千万"."""
    numeral = numeral.lower()
    try:
        if scaled := _SCALED.fullmatch(numeral):
            return Decimal(scaled["digits"].replace(",", "")) * _SCALES.get(scaled["scale"], 1)
        if numeral.isascii():
            return _english(numeral)
        return Decimal(str(cn2an.cn2an("一" + numeral if numeral in _SCALES else numeral, "normal")))
    except (ValueError, ArithmeticError, LookupError):
        return None


def _english(numeral: str) -> Decimal:
    if numeral.endswith("dozen"):
        return 12 * _english(numeral.removesuffix("dozen").strip(" -") or "one")
    whole, _, fraction = numeral.partition(" point ")
    decimals = "".join(str(text2num(word, "en")) for word in fraction.split())
    return Decimal(f"{text2num(whole, 'en')}.{decimals or 0}")
