"""Whatever a proposal's card offers staff, in any state and of any kind, works."""

import re
from datetime import UTC, datetime
from typing import get_args
from unittest.mock import AsyncMock

from deskhand.actions.execution import Executor
from deskhand.actions.kinds import KINDS
from deskhand.actions.restores import Restores
from deskhand.conversations.events import ProposalStatus
from deskhand.text.tables import File
from support.data import an_order, days_ago
from support.products import read_variants
from support.request_types import GIFT_WRAP, set_up
from support.returns import UPS
from support.site import Turn

TYPED = {
    **{"reason": "Dented", "amount": "1", "deduction": "1", "note": "Code 7"},
    **{"tracking_number": UPS, "url": "https://carrier.example/label"},
}
OFFERS = {
    **{
        kind: {"reason": "quality", "quantity": 1}
        for kind in ("refund", "replacement", "credit", "adjustment")
    },
    "exchange": {"variant": "copper", "quantity": 1},
    "cancel": {},
    "address": {"address": "8 Mill Lane, York YO1 9AB"},
}


def one_of_each_kind(site, staff, receiver):
    chat = set_up(site, GIFT_WRAP | {"goes_to": "webhook", "url": receiver.url, "secret": "s" * 32}).chat()
    ids = [chat.say("can you gift wrap 1001 in gold").proposal["proposal_id"]]
    variants = b"product,variant,price,stock\nKettle,steel,299.00,9\nKettle,copper,299.00,9\n"
    site.call(site.desk.shops.catalogue.save, read_variants(File("p.csv", variants), "CNY"))
    for kind, fields in OFFERS.items():
        site.stock(an_order(kind, "paid" if kind in ("cancel", "address") else "delivered"))
        staff.submit(f"/staff/c/{chat.id}/proposals", order_id=kind, kind=kind, **fields).raise_for_status()
        ids.append(Turn(chat.events()).proposal["proposal_id"])
    return site.call(site.desk.ledger.several, ids)


def states_of(proposal):
    """Each with the last words of the addresses that its buttons must post to."""
    offered = {"executing": {"take-over"}, "failed": {"acknowledge"}, "review": {"approve", "reject"}}
    offered |= {status: {"complete", "reject"} for status in ("requested", "unknown")}
    old = proposal.having(moved_at=days_ago(1), send_back=False)
    for status in get_args(ProposalStatus):
        if status != "proposed":  # which the sweep would expire at this age
            yield old.having(status=status), offered.get(status, set())
    yield proposal, set()
    yield old.having(status="executing", sent=True), {"take-over"}
    if proposal.kind in ("refund", "replacement", "credit", "exchange"):
        back = old.having(status="review", send_back=True)
        yield back, {"receive", "arrival", "return-parcel", "label", "approve", "reject"}
        yield back.having(received_at=datetime.now(UTC)), {"receive", "reject"}


def forms_on(page):
    for action, body in re.findall(r'<form[^>]* action="(/staff/proposals/[^"]+)"(.*?)</form>', page, re.S):
        inputs = re.findall(r'<input[^>]* name="(?!once|file)(\w+)"(?:[^>]* value="([^"]*)")?', body)
        yield action, {name: value or TYPED.get(name, "") for name, value in inputs}


def put(site, proposal):
    site.call(site.desk.ledger.edit, proposal, lambda _: proposal)
    return f"/staff/proposals/{proposal.id}"


def test_every_button_works_in_every_state_of_every_kind(open_site, receiver, monkeypatch):
    for step in ("_advance", "_call_tool"):  # so that `executing` lasts
        monkeypatch.setattr(Executor, step, AsyncMock())
    site = open_site(remedies="replacement,credit,adjustment")
    staff = site.signed_in()
    proposals = one_of_each_kind(site, staff, receiver)
    assert {proposal.kind for proposal in proposals} == set(KINDS)

    for state, verbs in (each for proposal in proposals for each in states_of(proposal)):
        forms = list(forms_on(staff.get(put(site, state)).raise_for_status().text))
        assert {action.rpartition("/")[2] for action, _ in forms} == verbs, (state.kind, state.status)
        for action, fields in forms:
            put(site, state)
            response = staff.submit(action, **fields)
            assert response.status_code == 204, (state.kind, state.status, action, response.text)


def test_what_may_have_reached_the_shop_is_taken_over_as_unknown(site, monkeypatch):
    monkeypatch.setattr(Executor, "_advance", AsyncMock())
    monkeypatch.setattr(Restores, "looked_up", AsyncMock())  # as while the shop is down
    site.stock(an_order())
    staff, ledger = site.signed_in(), site.desk.ledger
    card = site.chat().say("Order 1001 arrived broken, I want a refund").proposal
    stuck = site.call(ledger.get, card["proposal_id"]).having(status="executing", moved_at=days_ago(1))

    def taken_over(proposal):
        staff.submit(f"{put(site, proposal)}/take-over", seen="executing")
        return site.call(ledger.get, proposal.id).status

    assert taken_over(stuck.having(moved_at=days_ago(-1))) == "executing"
    assert taken_over(stuck) == "requested"
    assert taken_over(stuck.having(sent=True)) == "unknown"
    page = staff.get(f"/staff/proposals/{stuck.id}").text
    assert ("Look in your shop first" in page, "Pay back" in page) == (True, False)

    path = put(site, stuck)
    site.call(Restores(ledger).note, days_ago(2))
    assert "Stop it first" in staff.submit(f"{path}/reject", reason="No").text
    assert taken_over(stuck) == "unknown"
