"""Which of the catalogue's products a sentence names. Stricter than among a customer's few items."""

import re
from collections.abc import Sequence

from deskhand.shop.mentions import fold
from deskhand.text.words import normalised, words

_MOST_HINTS = 40
_DETAILS = re.compile(r" [-–|] |[,(\[，（【]")
_ENDS_IN_HAN = re.compile(r"\w[\u3400-\u9fff](?![\u3400-\u9fff])")


def name_hints(text: str) -> list[str]:
    """What the folded name of a product that the text names may hold. A stem's last letter may be its own."""
    return [word[:-1] if len(word) > 4 else word for word in dict.fromkeys(words(text))][:_MOST_HINTS]


def products_meant(text: str, names: Sequence[str]) -> list[str]:
    """By what the thing is, or by most of its name: "weather" does not name an all-weather jacket."""
    said, folded = set(words(text)), fold(text)
    shared: dict[str, int] = {}
    for name in names:
        own = set(words(name))
        count = len(own & said)
        main = _DETAILS.split(normalised(name).casefold())[0]
        noun = [word for word in words(main) if word.isascii() and word.isalpha() and len(word) > 2][-1:]
        has_noun = said.intersection(noun) or any(end in folded for end in _ENDS_IN_HAN.findall(main))
        if has_noun or fold(name) == folded or (count > 1 and 2 * count >= len(own)):
            shared[name] = count
    most = max(shared.values(), default=0)
    return sorted((name for name, count in shared.items() if count == most), key=len)
