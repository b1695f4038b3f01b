"""What an upload and `deskhand import` both do with the orders that they have read."""

from collections.abc import Callable
from dataclasses import dataclass

from deskhand.actions.differences import Differences
from deskhand.shop.imported_shop import ImportedShop
from deskhand.shop.importing.columns import HandMapping
from deskhand.shop.importing.importer import Reading
from deskhand.shop.importing.mappings import Mappings
from deskhand.store.audit import Audit


@dataclass(frozen=True)
class OrderImport:
    shop: ImportedShop
    mappings: Mappings
    differences: Differences
    audit: Audit

    async def check_against_held(self, reading: Reading) -> None:
        await reading.keep_held_ids(self.shop)
        reading.leave_out(await self.differences.currency_changes(reading.orders))
        await reading.update_held(self.shop)

    async def save(
        self, reading: Reading, mappings: dict[str, HandMapping], by: str, on_order: Callable[[], None]
    ) -> None:
        await self.shop.save(reading.orders.values(), on_order)
        await self.mappings.remember(mappings)
        await self.audit.record(by, "orders_imported", str(len(reading.orders)))
        await self.differences.check_open()
