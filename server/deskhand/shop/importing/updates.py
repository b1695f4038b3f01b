"""An order that is imported again, with what its file says nothing of filled in from the copy held. Pure."""

from collections import Counter
from typing import Any

from deskhand.errors import Invalid
from deskhand.shop.importing.unsaid import CHARGES, Unsaid
from deskhand.shop.orders import Buyer, Item, Order, Shipment
from deskhand.shop.ownership import index_terms, normal_email
from deskhand.shop.packing import TO_COME
from deskhand.shop.pricing import adds_up


def updated(held: Order, new: Order, unsaid: Unsaid) -> Order:
    if held == new:
        return new
    order = _with_progress(held, _with_figures(held, _with_items(held, new, unsaid), unsaid), unsaid)
    order = _with(order, **_kept(held, order, unsaid, "placed_at"))
    # Nothing of one person may pass to another, to whom the shop has given the same number.
    if _is_someone_else(held.customer, new.customer):
        return order
    return _with_parcels(held, _with_buyer(held, order, unsaid), unsaid)


def _with(order: Order, **fields: Any) -> Order:
    return order.model_copy(update=fields) if fields else order


def _kept(held: Order, new: Order, unsaid: Unsaid, *names: str) -> dict[str, Any]:
    return {name: getattr(held, name) for name in names if name in unsaid and not getattr(new, name)}


def _with_items(held: Order, new: Order, unsaid: Unsaid) -> Order:
    names = [[item.name for item in order.items] for order in (held, new)]
    is_repriced = len(held.items) == 1 and names[0] == names[1] and held.total != new.total
    if held.items and (not new.items or ("items" in unsaid and not is_repriced)):
        if held.currency != new.currency:
            raise Invalid("row.currency_without_items", value=new.id, new=new.currency, old=held.currency)
        items = held.items if "sent_units" in unsaid else _without(held.items, "shipped")
        own = _with(new, items=items)
        as_held = _with(own, **{name: getattr(held, name) for name in CHARGES})
        # The charges were read together with the items, so the file's own count only if they explain more.
        explains_more = own.itemised and adds_up(own) and not (as_held.itemised and adds_up(as_held))
        return own if explains_more else as_held
    if held.currency != new.currency:
        return new
    order = _with(
        new, items=_filled(held, new, unsaid, "id", "sku", "variant", "tags", "refunded", "shipped")
    )
    if order.itemised and adds_up(order):
        return order
    charged = _with(order, **_kept(held, order, unsaid, *CHARGES))
    with_lines = _with(charged, items=_filled(held, order, unsaid, "discount", "tax"))
    return next((each for each in (with_lines, charged) if each.itemised and adds_up(each)), order)


def _without(items: tuple[Item, ...], name: str) -> tuple[Item, ...]:
    return tuple(item.model_copy(update={name: None}) for item in items)


def _filled(held: Order, new: Order, unsaid: Unsaid, *names: str) -> tuple[Item, ...]:
    """Each line takes the details that it lacks from the one held line that is plainly the same."""
    parts = {"tags": "tags", "shipped": "sent_units", "refunded": "refunded"}
    wanted = [name for name in names if parts.get(name, "lines") in unsaid]
    counts = Counter(map(_line, (*held.items, *new.items)))
    same = {_line(item): item for item in held.items if counts[_line(item)] == 2}

    def filled(item: Item) -> Item:
        if not (old := same.get(_line(item))) or item.sku not in (None, old.sku or item.sku):
            return item
        return item.model_copy(update={n: getattr(old, n) for n in wanted if getattr(item, n) is None})

    return tuple(map(filled, new.items))


def _line(item: Item) -> tuple[str, int, int]:
    return item.name, item.price, item.quantity


def _with_figures(held: Order, new: Order, unsaid: Unsaid) -> Order:
    if held.currency != new.currency:
        return new
    # A total that was only added up from the items, or is net sales, lacks the shipping and the tax.
    if "total" in unsaid and held.items and held.listed == new.listed and held.total != new.total:
        paid = held.paid or held.total if new.paid == new.total else new.paid
        refunded = paid if new.refunded == new.total else new.refunded
        charges = {name: getattr(held, name) for name in CHARGES}
        items = _filled(held, new, unsaid, "discount", "tax")
        new = _with(new, total=held.total, paid=paid, refunded=refunded, items=items, **charges)
    # With no word of the payment, a status can show that an unpaid order has been paid, but not how much.
    is_silent = "status" in unsaid or (held.paid and new.status != "unpaid")
    if "paid" in unsaid and is_silent and (held.total == new.total or held.paid < held.total):
        new = _with(new, paid=held.paid)
    return _with(new, **_kept(held, new, unsaid, "refunded"))


def _with_progress(held: Order, new: Order, unsaid: Unsaid) -> Order:
    status = new.status
    if "status" in unsaid and held.status != "unknown":
        if not held.unshipped:
            status = held.status
        elif status == "unknown" and not new.shipments:
            status = "paid" if new.paid or not new.total else "unpaid"
    # Shopify's export, for one, says "fulfilled" for ever.
    is_whole = all(item.shipped in (None, item.quantity) for item in new.items)
    if status == "shipped" and is_whole and held.delivered_at and "delivered_at" in unsaid:
        status = "delivered"
    order = _with(new, status=status)
    if order.unshipped:
        return order
    dates = ["shipped_at"] if status == "shipped" else ["shipped_at", "delivered_at"]
    return _with(order, **_kept(held, order, unsaid, *dates))


def _is_someone_else(held: Buyer, new: Buyer) -> bool:
    if held.id and new.id:
        return held.id != new.id
    if held.name and held.name == new.name:  # who may well have a new email or phone
        return False
    if (old := normal_email(held.email)) and (now := normal_email(new.email)):
        return old != now
    if not (held.phone and new.phone):
        return False
    return (
        set(index_terms(Buyer(phone=new.phone))).isdisjoint(index_terms(held))
        and new.phone not in held.phones
    )


def _with_buyer(held: Order, new: Order, unsaid: Unsaid) -> Order:
    lacking = [name for name, value in new.customer if not value and f"customer_{name}" in unsaid]
    buyer = new.customer.model_copy(update={name: getattr(held.customer, name) for name in lacking})
    if "other_phones" in lacking and new.customer.phone:
        # The file's one phone may be the recipient's, and then the buyer's own stays first.
        is_known = held.customer.with_phones(buyer.phone).phones == held.customer.phones
        if is_known and held.customer.other_phones:
            buyer = buyer.model_copy(update={"phone": held.customer.phone})
    order = _with(new, customer=buyer, **_kept(held, new, unsaid, "region"))
    if _says_less_of_the_address(held, new) if new.address else "address" in unsaid:
        return _with(order, address=held.address, address_fields=held.address_fields)
    return order


def _says_less_of_the_address(held: Order, new: Order) -> bool:
    if new.address_fields:
        old = held.address_fields.filled() if held.address_fields else {}
        return new.address_fields.filled().items() < old.items()
    # Its line is made of the parts that the file has columns for.
    return set((new.address or "").split(", ")) <= set((held.address or "").split(", "))


def _with_parcels(held: Order, new: Order, unsaid: Unsaid) -> Order:
    if not new.shipments:
        if "shipments" not in unsaid or (new.unshipped and not held.unshipped):
            return new
        is_partial = "sent_units" in unsaid
        return _with(new, shipments=tuple(each for each in held.shipments if is_partial or each != TO_COME))
    if "lines" not in unsaid:
        return new
    by_number = {each.tracking_number: each for each in held.shipments if each.tracking_number}
    has_same_items = list(map(_line, held.items)) == list(map(_line, new.items))

    def filled(parcel: Shipment) -> Shipment:
        old = by_number.get(parcel.tracking_number or "", parcel)
        lacking = (name for name, value in parcel if not value and (name != "items" or has_same_items))
        return parcel.model_copy(update={name: getattr(old, name) for name in lacking})

    return _with(new, shipments=tuple(map(filled, new.shipments)))
