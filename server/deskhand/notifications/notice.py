"""What is sent to a destination."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel

# Control characters, halves of a surrogate pair, and the marks that make text read backwards.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("", "\n".join(text.splitlines()))


def _one_line(text: str) -> str:
    return " ".join(_printable(text).split())


class Notice(BaseModel):
    """The title and text are plain, and may quote a customer. Only a signed webhook gets the data."""

    title: Annotated[str, AfterValidator(_one_line)]
    text: Annotated[str, AfterValidator(_printable)]
    link: str | None = None
    data: dict[str, Any] = {}
