"""The fixed texts of pages, cards and notices, from each language's messages/ folder."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from deskhand.languages.folders import FALLBACK, Language, data, folder_of


def translate(language: Language, key: str, /, **values: object) -> str:
    return messages(language)[key].format(**values)


def words_for(language: Language, group: str, code: str) -> str:
    """For a stored code, which may outlive its message. A kind of action's name stands in any group."""
    known = messages(language)
    return known.get(f"{group}.{code}") or known.get(f"kinds.{code}.name", code)


@cache
def messages(language: Language) -> dict[str, str]:
    return own_messages(FALLBACK) | own_messages(language)


def own_messages(language: Language) -> dict[str, str]:
    files = sorted((folder_of(language) / "messages").glob("*.yaml"))
    return dict(pair for file in files for pair in _flatten(data(language, f"messages/{file.stem}") or {}))


def _flatten(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
