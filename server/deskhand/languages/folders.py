"""Which languages there are, and what their folders hold."""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import yaml
from pydantic import BaseModel

# For the command line and logs, for a customer whose language is not known, and for a missing message.
FALLBACK = "en"

_ROOT = Path(__file__).parent
_CODES = sorted(path.parent.name for path in _ROOT.glob("*/language.yaml"))
LANGUAGES = (FALLBACK, *(code for code in _CODES if code != FALLBACK))

if TYPE_CHECKING:
    Language = str
else:  # so that models, forms and the API's schema take only the codes that have a folder
    Language = Literal[LANGUAGES]


class Profile(BaseModel, extra="forbid"):
    """A folder's language.yaml."""

    name: str  # as a prompt names it
    own_name: str  # as a link or a menu names it
    locale: str  # Babel's, for dates and money
    html_lang: str
    script: re.Pattern[str] | None = None  # one word or character that shows the language
    neutral_words: frozenset[str] = frozenset()  # that match `script`, but that everyone writes
    stemmer: str | None = None  # Snowball's name
    between_sentences: str = " "
    currencies: frozenset[str] = frozenset()  # a shop that sells in one gets reports in it, until it chooses
    css: str = ""


def folder_of(language: Language) -> Path:
    return _ROOT / language


@cache
def data(language: Language, name: str) -> Any:
    """What `<name>.yaml` in the language's folder holds, or None where it has no such file."""
    path = folder_of(language) / f"{name}.yaml"
    return yaml.load(path.read_bytes(), yaml.CSafeLoader) if path.exists() else None


def in_every_language(name: str) -> dict[Language, Any]:
    """For text whose language is not known, or that mixes several."""
    return {language: found for language in LANGUAGES if (found := data(language, name)) is not None}


def gathered(name: str, key: str) -> list[Any]:
    """What every language has under one key of `<name>.yaml`, as one list."""
    found = (entries[key] for entries in in_every_language(name).values() if key in entries)
    return [each for entry in found for each in (entry if isinstance(entry, list) else [entry])]


def any_of(name: str, key: str) -> str:
    """Every language's patterns under that key, as one group. With none, it matches nothing."""
    return f"(?:{'|'.join(gathered(name, key)) or '(?!)'})"


PROFILES = {language: Profile.model_validate(data(language, "language")) for language in LANGUAGES}
NAMES = {language: profile.name for language, profile in PROFILES.items()}
LOCALE = {language: profile.locale for language, profile in PROFILES.items()}
