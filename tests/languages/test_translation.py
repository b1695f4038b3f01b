from string import Formatter

import pytest

from deskhand.languages import FALLBACK, LANGUAGES
from deskhand.languages.translation import own_messages


def placeholders(language):
    return {
        key: {part[1] for part in Formatter().parse(text)} - {None}
        for key, text in own_messages(language).items()
    }


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_the_same_messages_and_placeholders(language):
    assert placeholders(language) == placeholders(FALLBACK)
