"""Columns that were mapped by hand, remembered by the header that they belong to."""

import json
from dataclasses import dataclass

from deskhand.shop.importing.columns import HandMapping
from deskhand.store import Store, keys


@dataclass(frozen=True)
class Mappings:
    store: Store

    async def all(self) -> dict[str, HandMapping]:
        return {
            header: json.loads(mapping)
            for header, mapping in (await self.store.hgetall(keys.COLUMN_MAPPINGS)).items()
        }

    async def remember(self, by_fingerprint: dict[str, HandMapping]) -> None:
        if records := {header: json.dumps(mapping) for header, mapping in by_fingerprint.items() if mapping}:
            await self.store.hset(keys.COLUMN_MAPPINGS, mapping=records)
