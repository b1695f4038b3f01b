"""A confirmed return as a model reads it."""

import re
from typing import Any

from deskhand.actions.proposal import Proposal
from deskhand.actions.states import CONFIRMED

# The customer types the carrier, and a record is a ground for figures and links, so only a name passes.
_NAME = re.compile(r"\d?[^\W\d_](?:[^\W\d_]|[ &'-]){0,29}")
_MEANING = {
    "awaiting_return": "Confirmed. The customer has yet to post the goods and give the tracking number.",
    "in_transit": "The goods are on their way back, and have not been received. Staff check them on arrival.",
    "received": "The goods have arrived, and staff have yet to check them and decide.",
}


def return_record(proposal: Proposal) -> dict[str, Any]:
    """What is laid over the proposal's own record."""
    if not (proposal.send_back and proposal.confirmed_at):
        return {}
    parcel = proposal.return_parcel
    record: dict[str, Any] = {
        "stage": proposal.stage,
        "items": [item.name for item in proposal.to_send_back if item.name],
        "send_the_goods_back_first": None,
        "not_received": [item.name for item in proposal.not_returned or ()] or None,
        "reason_for_the_deduction": proposal.deduction_reason,
        "goods_need_no_longer_be_sent": (proposal.status in CONFIRMED and not proposal.stage) or None,
    }
    if proposal.stage and proposal.status == "review":
        record["meaning"] = _MEANING[proposal.stage]
    if proposal.is_expected:
        record |= {
            "return_address": proposal.return_address,
            "instructions": proposal.return_instructions,
            "post_by": None if parcel or not proposal.return_by else proposal.return_by.isoformat(),
            "slip_url": proposal.return_slip,
            "label_url": proposal.return_label,
        }
    if parcel and proposal.is_expected:
        record["parcel"] = {
            "carrier": parcel.carrier if _NAME.fullmatch(parcel.carrier or "") else None,
            "tracking_number": parcel.tracking_number,
            "latest_event": parcel.events[-1].text if parcel.events else None,
        }
    return record
