"""A table of variants: a row for each, with its product, options, price and stock."""

from itertools import islice
from zoneinfo import ZoneInfo

from deskhand.errors import Invalid
from deskhand.shop.catalogue import Variant
from deskhand.shop.importing.currencies import currency_of, mark_of_column
from deskhand.shop.importing.values import Spelling, currency_marks, decimal_mark, plain
from deskhand.shop.money import Money
from deskhand.tables import File, column_key, read_table

MAX_VARIANTS = 100_000

_COLUMNS = {
    "product": ("product", "productname", "name", "title", "商品", "商品名称", "商品标题"),
    "variant": ("variant", "options", "option", "规格", "商品规格", "销售属性"),
    "price": ("price", "unitprice", "价格", "单价", "售价"),
    "stock": ("stock", "inventory", "quantity", "库存", "数量"),
    "sku": ("sku", "商家编码", "编码"),
}


def read_variants(file: File, currency: str) -> list[Variant]:
    table = read_table(file, lambda name: any(name in names for names in _COLUMNS.values()))
    header = [column_key(name) for name in table.header]
    places = {
        field: header.index(name)
        for field, names in _COLUMNS.items()
        for name in names[::-1]
        if name in header
    }
    if missing := _COLUMNS.keys() - places.keys() - {"sku"}:
        raise Invalid("file.no_product_column", file=file.name, columns=", ".join(sorted(missing)))
    rows = {
        line: {field: plain(cells[place]) if place < len(cells) else "" for field, place in places.items()}
        for line, cells in islice(table.rows, MAX_VARIANTS + 1)
    }
    if len(rows) > MAX_VARIANTS:
        raise Invalid("file.too_many_rows", file=file.name, rows=MAX_VARIANTS)
    spelling = Spelling(ZoneInfo("UTC"), None, decimal_mark(row["price"] for row in rows.values()))
    variants: dict[str, Variant] = {}
    for line, row in rows.items():
        try:
            marks = (*currency_marks(row["price"]), mark_of_column(table.header[places["price"]]))
            variant = _variant(row, spelling, currency_of(marks, currency))
        except (ValueError, Invalid) as error:
            cause = str(error).partition(" Say which")[0].rstrip(".")  # this command has no such flag
            raise Invalid("file.bad_variant", file=file.name, line=line, cause=cause) from None
        if variants.setdefault(variant.sku, variant) != variant:
            raise Invalid("file.bad_variant", file=file.name, line=line, cause=f"{variant.sku} stands twice")
    if not variants:
        raise Invalid("file.empty", file=file.name)
    return list(variants.values())


def _variant(row: dict[str, str], spelling: Spelling, currency: str) -> Variant:
    price, stock = Money.of(spelling.amount(row["price"]), currency), spelling.amount(row["stock"])
    if not (row["product"] and row["variant"]) or price.minor < 0 or stock % 1:
        raise ValueError("it needs a product, a variant, a price and a whole number in stock")
    return Variant(
        sku=row.get("sku") or f"{row['product']} {row['variant']}",
        product=row["product"],
        options=row["variant"],
        price=price.minor,
        currency=currency,
        stock=max(int(stock), 0),
    )
