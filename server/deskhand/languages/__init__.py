"""The two languages: their messages, their dates, and which one a customer is writing."""

import re
from collections.abc import Iterator
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

import yaml
from babel.dates import format_date

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
LOCALE: dict[Language, str] = {"en": "en_US", "zh": "zh_CN"}

NAMES: dict[Language, str] = {"en": "English", "zh": "Simplified Chinese"}

_FOLDER = Path(__file__).parent
_HAN = re.compile(r"[\u3400-\u9fff]")
_WORD = re.compile(r"(?<![\w#-])[A-Za-z']{2,}(?![\w-])", re.ASCII)


def translate(language: Language, key: str, /, **values: object) -> str:
    return messages(language)[key].format(**values)


@cache
def messages(language: Language) -> dict[str, str]:
    files = sorted((_FOLDER / language / "messages").glob("*.yaml"))
    return dict(pair for file in files for pair in _flatten(yaml.load(file.read_bytes(), yaml.CSafeLoader)))


@cache
def data(language: Language, name: str) -> Any:
    """What `<name>.yaml` in the language's folder holds, or None where it has no such file."""
    path = _FOLDER / language / f"{name}.yaml"
    return yaml.load(path.read_bytes(), yaml.CSafeLoader) if path.exists() else None


def in_every_language(name: str) -> dict[Language, Any]:
    """For text whose language is not known, or that mixes several."""
    return {language: found for language in LANGUAGES if (found := data(language, name)) is not None}


def _flatten(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def language_of(text: str) -> Language | None:
    """None where the text does not tell, as with an order number or "ok"."""
    han = len(_HAN.findall(text))
    words = [word for word in _WORD.findall(text) if word.lower() != "ok"]
    # Chinese borrows brand names, and an English sentence may quote a Chinese product name.
    if han and (len(words) < 3 or han > len(words) * 1.5):
        return "zh"
    return "en" if words else None


def spell_date(day: date, language: Language) -> str:
    return format_date(day, "medium", locale=LOCALE[language])


def spell_moment(moment: datetime, language: Language) -> str:
    """With its weekday and zone, since a customer may be in another."""
    weekday = format_date(moment, "EEEE", locale=LOCALE[language])
    offset = f"{moment:%z}"
    zone = f"UTC{offset[0]}{int(offset[1:3])}{':' + offset[3:] if offset[3:] != '00' else ''}"
    return f"{spell_date(moment.date(), language)} {weekday} {moment:%H:%M} ({zone})"
