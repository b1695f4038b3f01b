"""The forms in which two spellings of a name are equal."""

import re
import unicodedata

_LONGEST = 1000  # normalising a run of accents takes quadratic time
_TELLING = re.compile(
    r"""(?P<between_digits>(?<=\d)\ ?[-/,:;~–]\ ?(?=\d))
      | (?P<kept>[^\W_]+ | \+ | \.(?=\d) | (?<=\w)\#(?!\d) | (?<=\w)[-*]$)
      | [^\x00-\x7f®©]""",
    re.VERBOSE,
)


def column_key(name: str) -> str:
    """Of a column. A unit in brackets is dropped."""
    return re.sub(r"\((元|¥|\$|cny|rmb|usd|eur|gbp)\)|[\W_]+", "", _folded(name).replace("#", "no"))


def name_key(name: str) -> str:
    """Of a product, an option or an article. "T shirt" is "T-Shirt", but Pro+ is not Pro, nor 1.5L 15L."""
    return "".join(
        "/" if part["between_digits"] else part[0]
        for part in _TELLING.finditer(_folded(name).strip())
        # Symbols such as ★, and the vowel signs of Hindi and Thai.
        if part.lastgroup or (unicodedata.category(part[0]) in ("So", "Mn", "Mc") and part[0] != "\ufe0f")
    )


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name[:_LONGEST]).casefold()
