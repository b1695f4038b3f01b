"""The journey file. docs/reference/journey-files.md describes it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from deskhand.actions.change_request import Reason
from deskhand.conversations.events import Topic
from deskhand.demo import sample_shop
from deskhand.evals.scenarios.scenario import Entry, EntryFile, Part, Text, read_entries

GoalKind = Literal["refund", "exchange", "cancel", "address", "track", "article", "request", "person"]
AddressField = Literal["name", "line1", "line2", "city", "region", "postcode", "country", "phone"]

_FIELDS: dict[GoalKind, tuple[str, ...]] = {
    "refund": ("order", "items", "reason"),
    "exchange": ("order", "items", "variant"),
    "cancel": ("order",),
    "address": ("order", "address"),
    "track": ("order",),
    "article": ("article",),
    "request": ("order", "topic"),
    "person": (),
}


class Goal(Part):
    kind: GoalKind
    order: str | None = None
    items: dict[str, PositiveInt] = Field({})  # how many of each, by name
    reason: Reason | None = None
    variant: str | None = None
    address: dict[AddressField, str] = Field({})  # in the order that the customer would type it
    article: str | None = None  # its title
    topic: Topic | None = None
    refused: str | None = None  # the cause for which the policy should say no

    @model_validator(mode="after")
    def _has_its_fields(self) -> Self:
        given = {name for name, value in self if value} - {"kind", "refused"}
        if given != set(wanted := _FIELDS[self.kind]):
            raise ValueError(f"a goal of the kind {self.kind} has {', '.join(wanted) or 'nothing else'}")
        return self


class Journey(Entry):
    opening: Text
    goal: Goal
    message: Text | None = None  # for a question that asks for words. Without it, the opening again


class _Journeys(EntryFile[Journey]):
    entries: Annotated[list[Journey], Field(alias="journeys", min_length=1)]

    @model_validator(mode="after")
    def _goals_are_in_the_shop(self) -> Self:
        """Or a slip in the file would be counted against the assistant."""
        for journey in self.entries:
            goal, shop = journey.goal, journey.shop
            orders = sample_shop.sample_orders() if shop.orders is None else shop.orders
            order: dict[str, Any] = next((each for each in orders if each["id"] == goal.order), {})
            known = [order.get("id"), *(item["name"] for item in order.get("items", ()))]
            known += [goal.article] if shop.articles is None else [each.title for each in shop.articles]
            known += [goal.variant] if shop.products is None else [each.variant for each in shop.products]
            for name in filter(None, (goal.order, *goal.items, goal.article, goal.variant)):
                if name not in known:
                    raise ValueError(f"the shop of “{journey.name}” has no “{name}” for its goal")
        return self


def read_journeys(paths: Iterable[Path]) -> list[Journey]:
    return read_entries(paths, _Journeys, "journey")
