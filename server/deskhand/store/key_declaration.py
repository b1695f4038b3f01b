"""What a declaration in `keys.py` says about a key."""

import re
from datetime import timedelta
from functools import cached_property
from typing import Final, Literal

VARIES: Final = "varies"  # a lifetime that its writer chooses

Lifetime = timedelta | Literal["varies"] | None
Owner = Literal["conversation", "customer", "order", "parcel"]
Erasure = Literal[
    "delete",  # the key is named by its owner's id, and goes with them
    "unlist",  # a set or sorted set, which loses its owner's id
    "mask",  # JSON whose prose loses the customer's names, contacts and addresses
    "scrub",  # a shared or lasting record, which has a step of its own in staff/privacy/erasure.py
    "expire",  # it cannot be found from its owner, and its lifetime is short
]

PART = re.compile(r"\{(\w+)\}")
# Ids from shops, and search terms, may hold anything. These parts tell two keys apart.
_SHAPES = {"day": r"\d{4}-\d\d-\d\d", "currency": "[^:]*", "limit": "[^:]*"}


class Key(str):
    """A key's name, or with {parts} the pattern of many."""

    holds: str
    lifetime: Lifetime
    kept_once_used: bool
    of: Owner | None  # whose personal data it holds
    erasure: Erasure
    backed_up: bool
    in_new_store: bool  # starting Deskhand writes it, so a store that holds no others counts as empty

    def __call__(self, *parts: object) -> str:
        return self._template % parts

    @property
    def seconds(self) -> int:
        assert isinstance(self.lifetime, timedelta)
        return int(self.lifetime.total_seconds())

    @property
    def parts(self) -> list[str]:
        return PART.findall(self)

    @property
    def glob(self) -> str:
        return PART.sub("*", self)

    def match(self, name: str) -> bool:
        return bool(self._pattern.fullmatch(name))

    def part(self, name: str, part: str) -> str:
        """Of a name that fits this pattern."""
        found = self._pattern.fullmatch(name)
        assert found
        return found[part]

    @cached_property
    def _template(self) -> str:
        return PART.sub("%s", self)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(PART.sub(lambda part: f"(?P<{part[1]}>{_SHAPES.get(part[1], '.*')})", self), re.S)


class Namespace(list[Key]):
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def declare(
        self,
        name: str,
        holds: str,
        lifetime: Lifetime = None,
        *,
        kept_once_used: bool = False,
        of: Owner | None = None,
        erasure: Erasure = "delete",
        backed_up: bool = True,
        in_new_store: bool = False,
    ) -> Key:
        key = Key(self._prefix + name)
        key.holds, key.lifetime, key.kept_once_used = holds, lifetime, kept_once_used
        key.of, key.erasure = of, erasure
        key.backed_up, key.in_new_store = backed_up, in_new_store
        self.append(key)
        return key

    def personal(self, of: Owner, erasure: Erasure) -> list[Key]:
        return [key for key in self if (key.of, key.erasure) == (of, erasure)]
