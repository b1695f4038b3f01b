"""How an import would change one product, in words. Pure."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from deskhand.languages import Language, translate
from deskhand.shop.money import Money
from deskhand.shop.products import Variant


@dataclass(frozen=True)
class ProductChange:
    before: Mapping[str, Variant]  # by the key of their options
    after: Mapping[str, Variant]
    of_its_page: list[str]  # the fields that differ

    def lines(self, language: Language) -> Iterator[str]:
        def say(key: str, **values: object) -> str:
            return translate(language, f"importing.product_changes.{key}", **values)

        for key, new in self.after.items():
            if (old := self.before.get(key)) is None:
                yield say("added", variant=new.options or new.product)
                continue
            was, now = _facts(old, language), _facts(new, language)
            if differing := [
                f"{say(name)} {was[name]} → {now[name]}" for name in was if was[name] != now[name]
            ]:
                yield " · ".join(filter(None, (new.options, *differing)))
        for gone in (old for key, old in self.before.items() if key not in self.after):
            yield say("removed", variant=gone.options or gone.product)
        yield from map(say, self.of_its_page)


def _facts(variant: Variant, language: Language) -> dict[str, object]:
    stock, sale = variant.stock, variant.sale
    return {
        "price": Money(variant.price, variant.currency).spell(language),
        "sale": Money(sale.price, variant.currency).spell(language) if sale else "–",
        "stock": stock if isinstance(stock, int) else translate(language, f"products.stock.{stock}"),
        "sku": variant.sku if variant.has_own_sku else "–",
    }
