"""The patterns in every language's addresses.yaml, which says what each is for."""

import re
from functools import cache

from deskhand.languages import any_of


@cache
def pattern(template: str) -> re.Pattern[str]:
    """In which ${key} stands for what the languages have under that key."""
    while "${" in template:
        template = re.sub(r"\$\{(\w+)\}", lambda key: any_of("addresses", key[1]), template)
    return re.compile(template, re.IGNORECASE | re.VERBOSE)
