"""A language is a folder here: `<code>/language.yaml`, its messages, its examples and its word lists."""

from deskhand.languages.dates import YEAR_FIRST, spell_date, spell_moment
from deskhand.languages.detection import language_of, language_wanted
from deskhand.languages.folders import (
    FALLBACK,
    LANGUAGES,
    LOCALE,
    NAMES,
    PROFILES,
    Language,
    any_of,
    data,
    folder_of,
    gathered,
    in_every_language,
)
from deskhand.languages.translation import messages, translate, words_for

__all__ = [
    "FALLBACK",
    "LANGUAGES",
    "LOCALE",
    "NAMES",
    "PROFILES",
    "YEAR_FIRST",
    "Language",
    "any_of",
    "data",
    "folder_of",
    "gathered",
    "in_every_language",
    "language_of",
    "language_wanted",
    "messages",
    "spell_date",
    "spell_moment",
    "translate",
    "words_for",
]
