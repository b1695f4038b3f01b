"""Refusals that a person should read. Each names a message in the locale files."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from pydantic_core import PydanticCustomError

from deskhand.languages import FALLBACK, Language, translate


class DeskhandError(Exception):
    status = 400
    field: str | None = None  # of the form, where one is at fault

    def __init__(self, code: str, **values: object) -> None:
        self.code = code
        self.values = values
        super().__init__(self.message(FALLBACK))

    def message(self, language: Language) -> str:
        return translate(language, f"error.{self.code}", **self.values)

    def in_field(self, name: str | None) -> Self:
        self.field = name
        return self


class Unauthorized(DeskhandError):
    status = 401


class Forbidden(DeskhandError):
    status = 403


class NotFound(DeskhandError):
    status = 404


class Conflict(DeskhandError):
    status = 409


class TooLarge(DeskhandError):
    status = 413


class Invalid(DeskhandError):
    status = 422

    @classmethod
    def of(cls, faults: Iterable[Mapping[str, Any]]) -> Self:
        """From pydantic's errors, less their input, which may be large or secret."""
        faults = list(faults)
        if worded := next((fault for fault in faults if fault.get("type", "").startswith("setting.")), None):
            field = next(iter(worded["loc"]), worded["ctx"].get("field"))
            return cls(worded["type"], **worded["ctx"]).in_field(field)
        places = [[str(part) for part in fault["loc"] if part not in ("body", "query")] for fault in faults]
        said = (f"{'.'.join(place) or 'body'}: {f['msg']}" for f, place in zip(faults, places, strict=True))
        return cls("bad_request", faults="; ".join(said)).in_field(next((p[0] for p in places if p), None))


class TooFrequent(DeskhandError):
    status = 429


class SetupError(Exception):
    """A setting, file or service is wrong. The text tells the operator what to fix."""


def setting_fault(code: str, variables: str = "", **values: object) -> PydanticCustomError:
    """A form words it in its reader's language. The environment's reader is told the `variables` too."""
    text = variables + translate(FALLBACK, f"error.setting.{code}", **values)
    return PydanticCustomError(f"setting.{code}", "{text}", {**values, "text": text})
