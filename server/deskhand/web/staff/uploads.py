"""What the pages that import orders and products share."""

import hashlib
from collections.abc import Sequence

from fastapi import Request

from deskhand.errors import Conflict, Invalid
from deskhand.languages import Language, messages, translate
from deskhand.text.tables import BadRow, File


def seal(files: Sequence[File], *choices: object) -> str:
    """Stands for what was checked: these files, read in this way."""
    digests = [hashlib.sha256(file.content).hexdigest() for file in files]
    return hashlib.sha256(repr((digests, choices)).encode()).hexdigest()


async def require_checked(request: Request, sealed: str) -> None:
    """Nothing is stored but what the page showed. A form with no seal has shown nothing."""
    if (await request.form()).get("checked", sealed) != sealed:
        raise Conflict("not_checked")


def on_page(error: Invalid, language: Language) -> str:
    """Where the command's message names a flag, the page has its own, which names a control."""
    if isinstance(error, BadRow):
        return translate(
            language, f"error.{error.code}", cause=on_page(error.cause, language), **error.values
        )
    key = f"importing.on_page.{error.code}"
    return translate(language, key, **error.values) if key in messages(language) else error.message(language)
