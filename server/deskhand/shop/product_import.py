"""What a file of products would change in the catalogue, and making those changes."""

import asyncio
import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from deskhand.errors import Invalid
from deskhand.languages import Language, translate
from deskhand.shop.catalogue import Catalogue, tag_fields, variants_in, write_fields
from deskhand.shop.product_changes import ProductChange
from deskhand.shop.product_exports.sheet import Listed
from deskhand.shop.product_file import ProductFile
from deskhand.shop.products import Product, Variant
from deskhand.store import keys
from deskhand.text.tables import name_key

_BATCH = 500


@dataclass
class ProductImport:
    """The lists hold products' names."""

    catalogue: Catalogue
    file: ProductFile
    removes_missing: bool
    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # not on sale, and not held
    withdrawn: list[str] = field(default_factory=list)  # held, and no longer on sale under that name
    missing: list[str] = field(default_factory=list)  # held, and not in the file
    unlinked: list[str] = field(default_factory=list)
    uncounted: list[str] = field(default_factory=list)
    how: dict[str, ProductChange] = field(default_factory=dict)  # by the name of each that is changed
    _variants: list[Variant] = field(default_factory=list)
    _pages: dict[str, str | None] = field(default_factory=dict)

    @classmethod
    async def of(cls, catalogue: Catalogue, file: ProductFile, *, removes_missing: bool) -> "ProductImport":
        plan = cls(catalogue, file, removes_missing)
        records = {record async for batch in catalogue.records() for record in batch}
        pages = {
            name: page async for name, page in catalogue.store.hscan_iter(keys.PRODUCT_PAGES, count=_BATCH)
        }
        counts = {
            sku: int(count) async for sku, count in catalogue.store.hscan_iter(keys.STOCK, count=_BATCH)
        }
        await asyncio.to_thread(plan._compare, records, pages, counts)
        return plan

    @property
    def _is_whole(self) -> bool:
        """Whether the file has all the variants of each of its products."""
        return self.file.source != "table" or self.removes_missing

    def _compare(self, records: set[str], pages: dict[str, str], counts: dict[str, int]) -> None:
        held: defaultdict[str, list[Variant]] = defaultdict(list)
        for variant in (variant for record in records for variant in variants_in(record)):
            if isinstance(variant.stock, int):  # exchanges may have taken some since it was imported
                variant.stock = counts.get(variant.sku, variant.stock)
            held[name_key(variant.product)].append(variant)
        for product in (each.product for each in self.file.listed if each.product.variants):
            old, before = held.pop(key := name_key(product.name), []), json.loads(pages.get(key, "{}"))
            page = before | self._page(product, before)
            self._pages[key] = json.dumps(page, ensure_ascii=False)
            was = {name_key(v.options): v for v in old}
            now = {
                name_key(v.options): self._filled(v, was.get(name_key(v.options))) for v in product.variants
            }
            self._variants += now.values()
            after = now if self._is_whole else was | now
            is_same = page == before and was == after
            if old and not is_same:
                differing = [name for name in page if (page[name] or None) != (before.get(name) or None)]
                self.how[product.name] = ProductChange(was, after, differing)
            (self.added if not old else self.unchanged if is_same else self.changed).append(product.name)
            self.unlinked += [] if page.get("url") else [product.name]
            self.uncounted += [product.name] if any(v.stock == "unknown" for v in now.values()) else []
        off_sale = {name_key(each.product.name): each.product.name for each in self.file.listed}
        off_sale = {key: name for key, name in off_sale.items() if key not in self._pages}
        self.skipped = [name for key, name in off_sale.items() if key not in held]
        is_export = self.file.source != "table"
        skus = {sku for each in self.file.listed for sku in each.skus if is_export}
        links = {each.product.url for each in self.file.listed if is_export} - {None}
        for key, variants in sorted(held.items()):
            is_renamed = (
                all(v.sku in skus for v in variants) or json.loads(pages.get(key, "{}")).get("url") in links
            )
            (self.withdrawn if key in off_sale or is_renamed else self.missing).append(variants[0].product)

    def _filled(self, variant: Variant, held: Variant | None) -> Variant:
        """What the file has no column for stays as it is."""
        kept = [] if "sku" in self.file.columns else ["sku"]
        kept += ["stock"] if "stock" not in self.file.columns and variant.stock == "unknown" else []
        kept += (
            ["sale"] if self.file.source == "woocommerce" and "sale_price" not in self.file.columns else []
        )
        return variant.model_copy(update={name: getattr(held, name) for name in kept}) if held else variant

    def _page(self, product: Product, held: dict[str, Any]) -> dict[str, Any]:
        """What the file says nothing of stays as it is."""
        said = {"url"} if product.url else set()
        said |= {"description", "tags"} & self.file.columns
        if self.file.source != "table":
            has_text = "summary" in self.file.columns or not held.get("description")
            said |= {"option_names"} | ({"description"} if has_text else set())
        return product.model_dump(mode="json", include=said)

    async def apply(self) -> None:
        removed = [*self.withdrawn, *(self.missing if self.removes_missing else ())]
        replaced = [*self.changed, *self.unchanged] if self._is_whole else []
        tags = await asyncio.to_thread(self._tags) if "tags" in self.file.columns else {}
        await self.catalogue.save(self._variants, [*removed, *replaced])
        async with self.catalogue.store.pipeline() as pipe:
            write_fields(pipe, keys.PRODUCT_PAGES, self._pages | dict.fromkeys(map(name_key, removed)))
            write_fields(pipe, keys.PRODUCT_TAGS, tags)
            await pipe.execute()

    def _tags(self) -> dict[str, str]:
        """Of two products with one name, the one on sale counts."""
        listed: list[Listed] = sorted(self.file.listed, key=lambda each: bool(each.product.variants))
        return {
            name: json.dumps(each.product.tags, ensure_ascii=False)
            for each in listed
            for name in tag_fields(each.skus, [each.product.name])
        }

    @property
    def groups(self) -> dict[str, list[str]]:
        """Those that have products."""
        groups = {
            "added": self.added,
            "changed": self.changed,
            "unchanged": self.unchanged,
            "skipped": self.skipped,
            "withdrawn": self.withdrawn,
            "missing_removed" if self.removes_missing else "missing_kept": self.missing,
            "unlinked": self.unlinked if self.file.source != "table" else [],
            "uncounted": self.uncounted,
        }
        return {group: names for group, names in groups.items() if names}

    def outline(self, language: Language) -> list[tuple[str, list[str]]]:
        """A sentence for each group, with its products' names."""
        return [
            (translate(language, f"products.import.{group}", count=len(names)), names)
            for group, names in self.groups.items()
        ]


async def shop_address(catalogue: Catalogue, typed: str) -> str:
    """As it was typed, or else as it was for the last import."""
    if not (typed := typed.strip()):
        return await catalogue.store.get(keys.SHOP_ADDRESS) or ""
    address = (typed if "://" in typed else f"https://{typed}").rstrip("/")
    try:
        parts = urlsplit(address)
        is_plain = parts.hostname and parts.port != 0 and not (set("?#") & set(address) or parts.username)
    except ValueError:
        is_plain = False
    if not (is_plain and Product(name="", url=address).url):
        raise Invalid("bad_shop_address", value=typed[:100])
    return address
