"""The article whose title a text is, give or take a slip."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from difflib import SequenceMatcher

from deskhand.text.tables import column_key, name_key
from deskhand.text.words import words

_LONGEST = 600
_LONGEST_COMPARED = 150  # comparing takes quadratic time
_MOST_COMPARED = 5
_LETTERS_PER_SLIP = 7


def title_key(title: str) -> str:
    """Equal for titles that differ only in capitals, spaces and sentence punctuation."""
    return name_key(title) or title


class Titles:
    """Filler words count here: "I want to return it" is a request, not the title "Returns"."""

    def __init__(self, by_article: Mapping[str, str]) -> None:
        self._articles = {column_key(title): article_id for article_id, title in by_article.items()}
        self._with_word: defaultdict[str, list[str]] = defaultdict(list)
        for title in by_article.values():
            key = column_key(title)
            for word in dict.fromkeys(words(title)):
                self._with_word[word].append(key)

    def article_called(self, text: str) -> str | None:
        if len(text) > _LONGEST or not (typed := column_key(text)):
            return None
        if typed in self._articles or len(typed) > _LONGEST_COMPARED:
            return self._articles.get(typed)
        slips = len(typed) // (_LETTERS_PER_SLIP - 1)
        shared = Counter(
            title
            for word in dict.fromkeys(words(text))
            for title in self._with_word.get(word, ())
            if abs(len(title) - len(typed)) <= slips
        )
        near = (title for title, _ in shared.most_common(_MOST_COMPARED) if _nearly(typed, title))
        return self._articles.get(next(near, typed))


def _nearly(typed: str, title: str) -> bool:
    longer = max(len(typed), len(title))
    alike = sum(block.size for block in SequenceMatcher(None, typed, title).get_matching_blocks())
    return longer - alike <= longer // _LETTERS_PER_SLIP
