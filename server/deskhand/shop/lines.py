"""Finding an order's lines again after the shop has renamed, repriced or reordered them. Pure."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Self

from pydantic import BaseModel, ConfigDict

from deskhand.shop.orders import Item

Key = Callable[[int, Item], Hashable]

# Surest first. With True, lines that share the key are paired even where their number has changed.
_BY_IDENTITY: tuple[tuple[Key, bool], ...] = (
    (lambda _, line: line.id, False),
    (lambda _, line: line.sku and (line.sku, line.name, line.price), True),
    (lambda _, line: line.sku, False),
    (lambda _, line: (line.name, line.variant, line.price), True),
    (lambda _, line: (line.name, line.price), True),
    (lambda _, line: line.name, False),
)


class Selection(BaseModel):
    """Some units of an order, with its lines as they then stood."""

    model_config = ConfigDict(frozen=True)

    lines: tuple[Item, ...] = ()
    units: tuple[int, ...] = ()  # of each line
    whole: bool = True  # False where only the selected lines are known, and so not their places

    @classmethod
    def of(cls, items: Iterable[Item]) -> Self:
        lines = tuple(items)
        return cls(lines=lines, units=tuple(line.quantity for line in lines), whole=False)

    @property
    def items(self) -> tuple[Item, ...]:
        return tuple(line.part(count) for line, count in zip(self.lines, self.units, strict=True) if count)

    def places_in(self, lines: Sequence[Item]) -> dict[int, int]:
        """Where each of its lines stands now. One that cannot be told is left out."""
        places: dict[int, int] = {}
        for key, uneven in _BY_IDENTITY:
            for before, now in self._sharing(key, lines, places):
                if uneven or len(before) == len(now):
                    places.update(zip(before, now, strict=False))
        unmoved = self.whole and all(before == now for before, now in places.items())
        by_place: list[Key] = [lambda place, line: (place, line.price)] if unmoved else []
        for key in (*by_place, lambda _, line: (line.price,)):
            for before, now in self._sharing(key, lines, places):
                if len(before) == len(now) == 1 and not _told_apart(self.lines[before[0]], lines[now[0]]):
                    places[before[0]] = now[0]
        return places

    def take_from(self, lines: Sequence[Item], free: list[int]) -> set[int]:
        """Take its units off `free`. Returns the lines that may be ones that it could not find."""
        places, lost = self.places_in(lines), False
        for before, count in enumerate(self.units):
            if count and before in places:
                take(count, [places[before], *alike(lines[places[before]], lines)], free)
            lost |= bool(count) and before not in places
        return set(range(len(lines))) - set(places.values()) if lost else set()

    def _sharing(
        self, key: Key, lines: Sequence[Item], places: dict[int, int]
    ) -> list[tuple[list[int], list[int]]]:
        groups: defaultdict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, (each, found) in enumerate(((self.lines, set(places)), (lines, set(places.values())))):
            for place, line in enumerate(each):
                if place not in found and (shared := key(place, line)) is not None:
                    groups[shared][side].append(place)
        return list(groups.values())


def alike(item: Item, lines: Sequence[Item]) -> list[int]:
    """The lines that a customer cannot tell from this one, the one that it was copied from first."""
    places = [place for place, line in enumerate(lines) if (line.name, line.price) == (item.name, item.price)]
    return sorted(places, key=lambda place: not is_copy(item, lines[place]))


def is_copy(item: Item, line: Item) -> bool:
    return item.model_copy(update={"quantity": line.quantity}) == line


def take(count: int, places: Iterable[int], free: list[int]) -> bool:
    """Take units off those lines in turn. False if they had too few."""
    for place in places:
        taken = min(count, free[place])
        free[place] -= taken
        count -= taken
    return not count


def _told_apart(one: Item, other: Item) -> bool:
    return any(a and b and a != b for a, b in ((one.id, other.id), (one.sku, other.sku)))
