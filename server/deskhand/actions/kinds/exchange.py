"""Exchanging items for another variant, before shipping or after delivery."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, Field

from deskhand.actions.change_request import ChangeRequest
from deskhand.actions.kind import Fields, Kind, Records, Unclear
from deskhand.actions.policy import Decision, Declined, Facts, Policy, price_doubt, priced, too_late
from deskhand.actions.proposal import Proposal
from deskhand.actions.remainder import Remainder
from deskhand.shop.catalogue import in_stock, options_of, swap_for, variants_meant
from deskhand.shop.imported_shop import ImportedShop
from deskhand.shop.interface import Shop
from deskhand.shop.mentions import items_meant
from deskhand.shop.orders import Order, Swap, count_of
from deskhand.text.tables import name_key
from deskhand.text.words import normalised

_MOST_CHARACTERS = 1000  # they are read again for each variant


class ExchangedItem(BaseModel):
    name: str
    new_variant: str = Field("", description="The options wanted, such as “red / L”.")
    old_variant: str | None = Field(None, description="Only where the order has several of that name.")
    quantity: int | None = Field(None, ge=1, description="Leave it out for all of them.")


class ExchangeFields(Fields):
    """Offer to exchange delivered items, or swap unshipped ones, for another size, colour or variant."""

    items: list[ExchangedItem] = Field(min_length=1)


class Exchange(Kind):
    name = "exchange"
    prefix = "EX"
    icon = "package"
    fields = ExchangeFields
    tool = "propose_exchange"
    advice = {
        "no_variants": "No other variants of that are on record. Leave a request for staff instead.",
        "which_variant": "These are in stock. Ask which they want, or pass one exactly as listed.",
        "out_of_stock": "That variant is out of stock. Say so, and offer those that are listed.",
        "in_transit": "It is on its way, so it can be exchanged once it has arrived.",
    }
    staff_can_offer = False
    pays_back = True

    async def request(self, given: ExchangeFields, records: Records) -> ChangeRequest:
        return ChangeRequest(
            kind=self.name, swaps=tuple([await _swap(each, records) for each in given.items])
        )

    def decide(self, facts: Facts, policy: Policy) -> Decision:
        order, swaps = facts.order, facts.request.swaps
        # Some shops never say "delivered", so only a carrier's word shows that it is still on its way.
        if order.status == "shipped" and any(parcel.events or parcel.eta for parcel in order.shipments):
            return Declined("in_transit")
        if order.status in ("cancelled", "unknown") and (refusal := too_late(order)):
            return refusal
        left = Remainder(order, facts.claims)
        items = [swap.old for swap in swaps]
        taken = [*items, *(swap.old for claim in facts.claims if claim.open_exchange for swap in claim.swaps)]
        units = left.units_of(items)
        if units is None or any(count_of(item, taken) > count_of(item, order.items) for item in items):
            return Declined("already_refunded")
        if not facts.in_stock:
            return Declined("out_of_stock")
        if not order.unshipped and any(map(policy.excludes, items)):
            return Declined("excluded")

        offer = priced(self.name, "swap", left, units)
        saved, owed = _difference(swaps, left)
        back = max(min(saved, offer.worth), 0)
        unsure = price_doubt(left, units, (), policy) if back else left.doubt(units)
        offer = replace(offer, fixed_amount=back, owed=owed, review_rule=unsure)
        if order.unshipped:
            return offer
        age = policy.days_since_delivery(order, facts.at)
        doubt = "no_delivery_date" if age is None else "late_exchange" if age > policy.return_days else None
        return replace(offer, rule="exchange", review_rule=unsure or doubt, send_back=policy.return_first)

    def obstacle(self, proposal: Proposal, order: Order, others: Sequence[Proposal]) -> str | None:
        shipped_since = proposal.rule == "swap" and not order.unshipped
        return super().obstacle(proposal, order, others) or ("already_shipped" if shipped_since else None)

    def is_carried_out_by(self, shop: Shop) -> bool:
        return shop.live and isinstance(shop, ImportedShop)


def _difference(swaps: Sequence[Swap], left: Remainder) -> tuple[int, int]:
    """What the customer gets back, and what is added to or taken off what they owe."""
    order = left.order
    savings = [(swap.old.price - swap.new.price) * swap.old.quantity if order.paid else 0 for swap in swaps]
    owed = max(-sum(savings), -order.owed)
    # What was bought at a discount or with tax on top is paid back so.
    as_paid = sum(
        left.unit_cost(swap.old) * saved / (swap.old.price or 1)
        for swap, saved in zip(swaps, savings, strict=True)
    )
    return int(as_paid * (sum(savings) + owed) // sum(savings)) if sum(savings) > 0 else 0, owed


async def _swap(asked: ExchangedItem, records: Records) -> Swap:
    order, variants_of = records.order, records.catalogue.variants_of
    lines = [
        line for line in items_meant(asked.name, order.items) or order.items if await variants_of(line.name)
    ]
    if not lines:
        raise Unclear("no_variants")
    lines = [
        line for line in lines if name_key(options_of(line)) == name_key(asked.old_variant or "")
    ] or lines
    units = sum(line.quantity for line in lines)
    if len({(line.name, line.variant, line.price) for line in lines}) > 1 or (asked.quantity or 0) > units:
        listed = [line.model_dump() | {"price": str(order.money(line.price))} for line in lines]
        raise Unclear("which_item", items=listed)

    old = lines[0].model_copy(update={"quantity": asked.quantity or units})
    others = [
        variant
        for variant in await variants_of(old.name)
        if variant.currency == order.currency and name_key(variant.options) != name_key(options_of(old))
    ]
    meant = variants_meant(normalised(asked.new_variant)[:_MOST_CHARACTERS], others, options_of(old))
    available = [variant for variant in meant if variant.stock >= old.quantity]
    if len(available) == 1:
        return swap_for(old, available[0])
    if not any(variant.stock for variant in others) or (meant and not available):
        raise Unclear("out_of_stock", in_stock=in_stock(others))
    raise Unclear("which_variant", item=old.name, in_stock=in_stock(available or others))
