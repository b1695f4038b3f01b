"""Columns that were mapped by hand, remembered by the header that they belong to."""

import json
from dataclasses import dataclass

from deskhand.shop.catalogue import write_fields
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
        """An empty mapping takes back an earlier one."""
        records = {
            header: json.dumps(mapping) if mapping else None for header, mapping in by_fingerprint.items()
        }
        async with self.store.pipeline() as pipe:
            write_fields(pipe, keys.COLUMN_MAPPINGS, records)
            await pipe.execute()
