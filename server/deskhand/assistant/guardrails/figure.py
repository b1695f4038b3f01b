"""The claim check's vocabulary: facts and figures."""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from datetime import date

# A kind, then what tells one of that kind from another: ("amount", Decimal(299), "CNY").
Fact = tuple[Hashable, ...]

# Stands where a figure has been read, so that no later reader takes its digits for another.
ALREADY_READ = "\ufffc"
# Stand for the name of an item on an open card, and of any other in the records.
OFFERED_ITEM, OTHER_ITEM = "\ue000", "\ue001"


@dataclass(frozen=True)
class Figure:
    kind: str
    text: str
    needs: tuple[Fact, ...]
    """In a reply, any one of these grounds it. With none, it claims nothing."""
    gives: tuple[Fact, ...]
    """In a record, it grounds all of these."""


Reader = tuple[re.Pattern[str], Callable[[re.Match[str], date], Iterable[Figure]]]
