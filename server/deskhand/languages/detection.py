"""Which language someone writes, or asks for."""

from collections.abc import Iterable

from deskhand.languages.folders import FALLBACK, LANGUAGES, PROFILES, Language


def language_of(text: str) -> Language | None:
    """None where the text does not tell, as with an order number or "ok"."""
    counts = {
        language: sum(
            found[0].lower() not in profile.neutral_words for found in profile.script.finditer(text)
        )
        for language, profile in PROFILES.items()
        if profile.script
    }
    words = counts.pop(FALLBACK)
    count, language = max(((count, language) for language, count in counts.items()), default=(0, FALLBACK))
    # Other languages borrow its brand names, and a sentence in it may quote a product's name from them.
    if count and (words < 3 or count > words * 1.5):
        return language
    return FALLBACK if words else None


def language_wanted(tags: Iterable[str | None]) -> Language:
    """The first of these, such as a browser's "pt-BR", that has a folder."""
    return next((code for tag in tags if tag for code in LANGUAGES if tag.startswith(code)), FALLBACK)
