"""Sending an order that has not shipped to another address."""

from pydantic import Field

from deskhand.actions.change_request import ChangeRequest
from deskhand.actions.kind import Fields, Form, Kind, Records, Unclear
from deskhand.actions.policy import Decision, Declined, Facts, Offer, Policy, too_late
from deskhand.actions.remainder import unclaimed
from deskhand.errors import Invalid
from deskhand.shop.interface import Shop
from deskhand.shop.orders import Order

_LENGTH = range(5, 301)


class AddressFields(Fields):
    """Offer to send an order that has not shipped to another address."""

    address: str | None = Field(None, description="The full new address in the customer's own words.")


class AddressChange(Kind):
    name = "address"
    prefix = "AC"
    icon = "map-pin"
    rank = 3
    fields = AddressFields
    tool = "propose_address_change"
    advice = {"address_needed": "Ask for the full new address."}
    before_shipping = True
    deed = "address_changed"
    topic_from = "tool"

    async def request(self, given: AddressFields, records: Records) -> ChangeRequest:
        address = " ".join((given.address or "").split())
        if records.order.unshipped and len(address) not in _LENGTH:
            # Or a later "ok" would confirm the address that the customer was correcting.
            raise Unclear("address_needed", withdraws_card=True)
        return ChangeRequest(kind=self.name, address=address)

    def request_from_staff(self, form: Form, order: Order) -> ChangeRequest:
        address = " ".join(form.get("address", [""])[0].split())
        if len(address) not in _LENGTH:
            raise Invalid("bad_address")
        return ChangeRequest(kind=self.name, address=address)

    def decide(self, facts: Facts, policy: Policy) -> Decision:
        order, claims = facts.order, [claim for claim in facts.claims if not claim.open_exchange]
        if order.unshipped and not unclaimed(order, claims):
            return Declined("already_refunded")
        return too_late(order) or Offer(self.name, "address")

    def is_carried_out_by(self, shop: Shop) -> bool:
        return shop.live
