"""Which column holds what: by its name, or as someone has mapped it by hand."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

from deskhand.shop.importing import woocommerce_analytics as analytics
from deskhand.shop.importing.currencies import mark_of_column
from deskhand.text.tables import column_key

NAMES: dict[str, list[str]] = {
    field: [column_key(name) for name in names]
    for field, names in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()).items()
}
_NET_OF_REFUNDS = NAMES.pop("paid_net_of_refunds")
_UNCLEAR_DELIVERY = NAMES.pop("unclear_delivery")
KNOWN = {name for names in NAMES.values() for name in names} | {*analytics.NET_SALES}
# Where the first of several such columns is empty, the next may not be.
_HAS_SPARES = ("email", "phone", "customer_name", "region")
PHONES = ("phone", "billing_phone", "shipping_phone")
_NAMED_PHONES = {*NAMES["billing_phone"], *NAMES["shipping_phone"]}
_PACKED = re.compile(r"lineitems?\d*")
_NUMBERED = re.compile(
    r"(?:product|line)?(?:item|product)(\d+)(name|sku|quantity|qty|subtotal|total|price|tax)"
)
_TAX = re.compile(r"tax(\d+)(name|value)")

HandMapping = Mapping[str, str]  # a field's column, or "" for none


@dataclass(frozen=True)
class Columns:
    header: Sequence[str]
    places: dict[str, list[int]]
    packed: list[int]  # each holds a whole item, as in "name:Mug|quantity:2|total:8.00"
    numbered: list[dict[str, int]]  # "Item 1 Name", "Item 1 Quantity" and so on
    taxes: list[dict[str, int]]  # "Tax 1 Name" and "Tax 1 Value"
    is_shopify: bool
    net_sales: int | None  # in WooCommerce's Analytics report alone
    cleared: frozenset[str]  # the fields that someone has given no column

    @cached_property
    def currency_marks(self) -> list[str]:
        amounts = (self.places.get(field, ()) for field in ("total", "paid", "item_price", "item_total"))
        return [mark_of_column(self.header[place]) for places in amounts for place in places]

    @cached_property
    def paid_is_net(self) -> bool:
        return column_key(self.understood.get("paid", "")) in _NET_OF_REFUNDS

    @cached_property
    def total_is_net(self) -> bool:
        return self.places.get("total") == [self.net_sales]

    @property
    def only_items(self) -> bool:
        """Whether the table lists the items of orders that another has."""
        of_an_order = "total", "paid", "email", *PHONES, "customer_id", "customer_name"
        return self.has("sub_id") or not self.has(*of_an_order)

    @property
    def unclear_delivery(self) -> str | None:
        """A column such as "Delivery Date", unless another says plainly when orders arrived."""
        plain = column_key(self.understood.get("delivered_at", "")) in NAMES["delivered_at"]
        return next(
            (name for name in self.header if column_key(name) in _UNCLEAR_DELIVERY and not plain), None
        )

    @property
    def unused_delivery(self) -> str | None:
        return None if self.unclear_delivery in self.understood.values() else self.unclear_delivery

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.header)

    @property
    def understood(self) -> dict[str, str]:
        return {field: self.header[places[0]] for field, places in self.places.items()}

    def name_of(self, field: str) -> str:
        return self.header[self.places[field][0]]

    def has(self, *fields: str) -> bool:
        return any(field in self.places for field in fields)


def fingerprint(header: Sequence[str]) -> str:
    return hashlib.sha256(" ".join(sorted(filter(None, map(column_key, header)))).encode()).hexdigest()[:16]


def recognise(header: Sequence[str], by_hand: HandMapping) -> Columns:
    keys = [column_key(name) for name in header]
    chosen = {
        field: [keys.index(column_key(name))]
        for field, name in by_hand.items()
        if name and column_key(name) in keys
    }
    names = dict(NAMES)
    if is_shopify := bool({"lineitemname", "financialstatus"} & set(keys)):  # it calls the number a name
        names["id"] = ["name", *names["id"]]
        names["item_tags"] = [name for name in names["item_tags"] if name != "tags"]  # those are the order's
    net_sales = None
    if analytics.is_report(keys):
        net_sales = next(place for place, key in enumerate(keys) if key in analytics.NET_SALES)
        names["total"] = [*names["total"], analytics.TOTAL, *analytics.NET_SALES]
        names["item_name"] = [*names["item_name"], analytics.PRODUCTS]
        names["units"] = [*names["units"], analytics.UNITS]
    if set(names["sub_id"]) & set(keys):  # on a row for part of an order, what was paid is that part's
        names |= {"item_total": names["paid"] + names["item_total"], "paid": [], "total": []}

    places = dict(chosen)
    for field, candidates in names.items():
        if field not in by_hand:
            taken = {place for found in places.values() for place in found}
            present = (keys.index(name) for name in candidates if name in keys)
            if found := [place for place in present if place not in taken]:
                spares = [place for place in found[1:] if keys[place] not in _NAMED_PHONES]
                places[field] = found[:1] + (spares if field in _HAS_SPARES else [])

    packed = [place for place, key in enumerate(keys) if _PACKED.fullmatch(key)]
    packed.sort(key=lambda place: (len(keys[place]), keys[place]))  # a line's position helps to find it again
    cleared = frozenset(field for field, name in by_hand.items() if not name)
    return Columns(
        header, places, packed, _groups(_NUMBERED, keys), _groups(_TAX, keys), is_shopify, net_sales, cleared
    )


def _groups(pattern: re.Pattern[str], keys: Sequence[str]) -> list[dict[str, int]]:
    groups: dict[str, dict[str, int]] = {}
    for place, key in enumerate(keys):
        if part := pattern.fullmatch(key):
            groups.setdefault(part[1], {})[part[2].replace("qty", "quantity")] = place
    return list(groups.values())
