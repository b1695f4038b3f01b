"""Loads the word lists of the guardrails and of `yes_no` from the language folders.

A text may mix languages, so each check reads it with the lists of all of them at once. A value in a list is

    Words     plain words or phrases, parted by commas
    Pattern   words or phrases parted by "|", with regular expression syntax where they need it

In a pattern, line breaks and the spaces around "|" are layout, and any other space counts. `{name}` stands
for one of the file's own `pieces`, or for one that the check supplies. Case makes no difference.
"""

import logging
import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, NamedTuple, TypeVar, cast

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from deskhand import languages
from deskhand.languages import Language

logger = logging.getLogger(__name__)

FLAGS = re.VERBOSE | re.IGNORECASE | re.ASCII
NEVER = "(?!)"
# Like \b, but it also holds anywhere in a script that puts no spaces between words.
WORD_EDGE = r"(?! (?<=\w) \w )"

# The files that a language's folder lacks.
MISSING: dict[Language, set[str]] = {}

_LAYOUT = re.compile(r"\s*\n\s*| (?=\|)|(?<=\|) ")
_VERBOSE_SYNTAX = re.compile(r"(\\.)|[ #]")
_PIECE = re.compile(r"\{([a-z_]+)\}")
_GROUP = re.compile(r"(?<=\(\?P<)\w+")


class _Context(NamedTuple):
    language: Language
    pieces: dict[str, str]


def _expand(pattern: object, info: ValidationInfo) -> str:
    """As a verbose regular expression, with its pieces filled in."""
    if not isinstance(pattern, str):
        raise ValueError("should be text: quote it if it starts with a bracket")
    pieces = info.context.pieces if info.context else {}
    if unknown := set(_PIECE.findall(pattern)) - pieces.keys():
        raise ValueError(f"there is no piece called {min(unknown)} before this")
    pattern = _VERBOSE_SYNTAX.sub(lambda found: found[1] or f"\\{found[0]}", _LAYOUT.sub("", pattern))
    return _PIECE.sub(lambda found: f"(?:{pieces[found[1]]})", pattern)


def _compile(pattern: str) -> re.Pattern[str]:
    try:
        compiled = re.compile(pattern, FLAGS)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error.msg}") from None
    if compiled.match(""):
        raise ValueError("matches an empty text: look for a stray |")
    return compiled


def _split(words: object) -> list[str]:
    if not isinstance(words, str):
        raise ValueError("should be words parted by commas")
    return [" ".join(word.lower().split()) for word in words.split(",") if word.strip()]


Words = Annotated[list[str], BeforeValidator(_split)]
# Goes into a pattern of the check's own.
Pattern = Annotated[str, AfterValidator(_expand), AfterValidator(lambda text: _compile(text).pattern)]
# Is searched for as it is.
Compiled = Annotated[re.Pattern[str], BeforeValidator(lambda text, info: _compile(_expand(text, info)))]
# Is searched for in text that has had its spaces taken out.
Spaceless = Annotated[
    re.Pattern[str], BeforeValidator(lambda text, info: _compile(_expand(text, info).replace(r"\ ", "")))
]


def capturing(*names: str) -> AfterValidator:
    """For a pattern whose named groups are read: a misspelt one would lose part of a figure unseen."""

    def check(pattern: str) -> str:
        if unknown := set(_GROUP.findall(pattern)) - set(names):
            raise ValueError(f"the group {min(unknown)} is not one of {', '.join(names)}")
        return pattern

    return AfterValidator(check)


class Section(BaseModel, extra="forbid", defer_build=True):
    """Keys that belong together in a file."""


class WordList(Section):
    """The shape of one file."""

    pieces: dict[str, str] = {}

    @field_validator("pieces")
    @classmethod
    def _define(cls, pieces: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        assert info.context is not None
        for name, piece in pieces.items():
            info.context.pieces[name] = _expand(piece, info)
        return {}


_List = TypeVar("_List", bound=WordList)
_Value = TypeVar("_Value")


def load(name: str, shape: type[_List], **pieces: str) -> dict[Language, _List]:
    """Each language's `<name>.yaml`. `pieces` are those that the check supplies."""
    lists = {}
    for language in languages.LANGUAGES:
        path = f"languages/{language}/{name}.yaml"
        try:
            if (content := languages.data(language, name)) is None:
                logger.warning("%s is missing or empty", path)
                MISSING.setdefault(language, set()).add(name)
            else:
                lists[language] = shape.model_validate(content, context=_Context(language, dict(pieces)))
        except yaml.YAMLError as error:
            raise ValueError(f"{path}: {error}") from None
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise ValueError(f"{path}: {'; '.join(faults)}") from None
    return lists


def load_merged(name: str, shape: type[_List], **pieces: str) -> _List:
    return merged(load(name, shape, **pieces).values())


def merged(values: Iterable[_Value]) -> _Value:
    """Several languages as one: lists are joined, and patterns become alternatives in one group."""
    each: list[Any] = list(values)
    result: Any
    if isinstance(each[0], BaseModel):
        result = each[0].model_copy(update=merged(map(dict, each)))
    elif isinstance(each[0], dict):
        keys = dict.fromkeys(key for table in each for key in table)
        result = {key: merged(table[key] for table in each if key in table) for key in keys}
    elif isinstance(each[0], list):
        result = [item for items in each for item in items]
    else:  # two languages may use one name for a group, which `re` forbids
        patterns = [_GROUP.sub(rf"\g<0>__{n}", pattern) for n, pattern in enumerate(each) if pattern != NEVER]
        result = f"(?:{'|'.join(patterns) or NEVER})"
    return cast(_Value, result)


def captured(found: re.Match[str]) -> dict[str, str]:
    """The named groups that took part in a match, under the names that they had before `merged`."""
    return {name.partition("__")[0]: text for name, text in found.groupdict().items() if text}


def meanings(table: Mapping[_Value, list[str]]) -> dict[str, _Value]:
    return {word: meaning for meaning, words in table.items() for word in words}


def any_word(words: Iterable[str]) -> str:
    """A pattern for these words, which prefers the longest."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or NEVER})"
