"""The Orders report of WooCommerce's Analytics.

Downloaded at once, its only amount is "Net sales", which leaves out tax and shipping. Sent by email, as long
reports are, it also has the order's total, under "N. Revenue (formatted)". In both, a refund is a row of its
own, with the order's number, the refund's date and negative sales.
"""

import re
from collections.abc import Collection

from deskhand.shop.importing.cell_values import currency_marks

TOTAL = "nrevenueformatted"
NET_SALES = ("netsales", "nrevenue")
UNITS = "itemssold"
PRODUCTS = "products"

_NEXT_PRODUCT = re.compile(r", (?=-?\d{1,6}× )")
_PRODUCT = re.compile(r"(\d{1,6})× (.+)", re.DOTALL)
_ZERO = re.compile(r"[^1-9]*")


def is_report(keys: Collection[str]) -> bool:
    """By the columns that cannot be hidden."""
    return "date" in keys and "orderno" in keys and any(name in keys for name in NET_SALES)


def is_refund(net_sales: str, units: str) -> bool:
    """One of shipping alone takes nothing off the sales. A free order does not either, but has units."""
    negative = "-" in net_sales or net_sales.startswith("(")
    return negative or (bool(_ZERO.fullmatch(net_sales)) and units.startswith(("0", "-")))


def total_and_rest(cell: str) -> tuple[str, str | None]:
    """After a refund the cell has both, as in "$50.00 $30.00": on the page the first is struck out."""
    for space in re.finditer(" ", cell[:100]):
        total, rest = cell[: space.start()], cell[space.end() :]
        if any(marks := currency_marks(total)) and marks == currency_marks(rest):
            return total, rest
    return cell, None


def products(cell: str) -> list[dict[str, str]]:
    """As in "2× Mug, 1× Shirt - Blue, M"."""
    return [
        {"name": found[2], "quantity": found[1]} if (found := _PRODUCT.fullmatch(each)) else {"name": each}
        for each in _NEXT_PRODUCT.split(cell)
    ]
