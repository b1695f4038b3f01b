from datetime import timedelta

import pytest
from fastapi import FastAPI, Response

from deskhand.actions.restores import Restores
from deskhand.shop.interface import AnswerLost, BadAnswer
from deskhand.shop.live.shopify.shop import Shopify
from deskhand.shop.order_file import OrderEntry
from deskhand.text.tables import File
from support.data import PHONE, days_ago
from support.live import BACKEND_SECRET, NEW_ADDRESS, a_live_order
from support.products import read_variants
from support.site import Turn, eventually, serving

CANCEL = "Please cancel order 1001"


@pytest.fixture
def site(woocommerce, open_site):
    woocommerce.stock(a_live_order())
    return open_site(**woocommerce.settings(woocommerce.url))


def test_a_customer_cancels_a_shopify_order_and_is_paid_back(shopify, open_site):
    shopify.stock(a_live_order("#1001"))

    proposal = open_site(**shopify.settings(shopify.url)).chat("7").confirmed(CANCEL)

    assert (proposal["order_id"], proposal["status"]) == ("#1001", "done")
    assert [refund["transactions"][0]["amount"] for refund in shopify.refund_inputs] == ["150.00"]


def test_while_the_shop_is_down_the_customer_is_told_and_a_confirmed_action_waits(
    woocommerce, open_site, caplog
):
    woocommerce.stock(a_live_order())
    site = open_site(refund_limit=1, **woocommerce.settings(woocommerce.url))
    chat = site.chat("7")
    proposal = chat.confirmed(CANCEL)
    woocommerce.down = True

    site.as_staff(chat).answer(proposal, "approve").raise_for_status()
    reply = site.chat("7").say("Where is order 1001?").text
    eventually(lambda: "waits for the shop" in caplog.text)

    assert ("isn't answering" in reply, "a person" in reply) == (True, True)
    assert (chat.statuses(proposal)[-1], "cs_secret" in caplog.text) == ("executing", False)
    woocommerce.down = False
    assert (chat.settled(proposal), len(woocommerce.refund_inputs)) == ("done", 1)
    assert "answered 503" not in str(site.as_staff(chat).events())


@pytest.mark.parametrize(
    ("lost", "status", "refunded"), [("after", "done", "150.00"), ("before", "unknown", "0.00")]
)
def test_after_a_lost_answer_the_mark_decides_and_nothing_is_sent_again(
    site, woocommerce, lost, status, refunded
):
    woocommerce.lose = lost

    proposal = site.chat("7").confirmed(CANCEL)

    assert (proposal["status"], site.order("1001")["refunded"]) == (status, refunded)
    assert len(woocommerce.refund_inputs) == 1


def test_a_refund_that_no_gateway_can_pay_becomes_a_task(site, woocommerce):
    woocommerce.orders[1001]["payment_method"] = "bacs"

    assert site.chat("7").confirmed(CANCEL)["status"] == "requested"


def in_review(open_site, fake):
    fake.stock(a_live_order())
    site = open_site(refund_limit=1, **fake.settings(fake.url))
    chat = site.chat("7")
    return site, chat, chat.confirmed(CANCEL)


def approved(site, chat, proposal):
    """What staff see of it once the job has ended."""
    site.as_staff(chat).answer(proposal, "approve").raise_for_status()
    chat.settled(proposal)
    assert "shop_said" not in str(chat.events())
    return [event for event in site.as_staff(chat).events() if event["type"] == "proposal"][-1]


def test_a_refused_scope_becomes_a_task_that_names_it(shopify, open_site):
    waiting = in_review(open_site, shopify)
    shopify.scopes = ["write_orders"]

    seen = approved(*waiting)

    assert (seen["status"], "read_customers" in seen["shop_said"]) == ("requested", True)


def test_a_refund_whose_fate_shopify_does_not_know_is_unknown(shopify, open_site):
    shopify.refund_status = "UNKNOWN"

    seen = approved(*in_review(open_site, shopify))

    assert (seen["status"], "cannot say" in seen["shop_said"], len(shopify.refund_inputs)) == (
        "unknown",
        True,
        1,
    )


def test_a_refused_key_is_waited_for_but_not_for_ever(shopify, open_site, monkeypatch):
    site, chat, proposal = in_review(open_site, shopify)
    shopify.tokens.clear()
    site.as_staff(chat).answer(proposal, "approve").raise_for_status()

    def stored():
        return site.call(site.desk.proposals.ledger.get, proposal["proposal_id"])

    assert ("401" in eventually(lambda: stored().shop_said), stored().status) == (True, "executing")
    monkeypatch.setattr(BadAnswer, "patience", timedelta(0))
    assert (chat.settled(proposal), "401" in stored().shop_said) == ("requested", True)


def test_an_order_in_the_built_in_shop_that_shipped_since_is_not_cancelled(open_site):
    site = open_site(live=True, refund_limit=1)
    site.stock(a_live_order())
    chat = site.chat("7")
    proposal = chat.confirmed(CANCEL)
    site.stock(a_live_order(status="shipped"))

    site.as_staff(chat).answer(proposal, "approve").raise_for_status()

    assert (chat.settled(proposal), site.order("1001")["refunded"]) == ("failed", "0.00")


@pytest.mark.parametrize("stops_first", [True, False])
def test_staff_see_an_action_that_waits_for_the_shop_and_can_take_it_over(
    woocommerce, open_site, monkeypatch, stops_first
):
    for module in ("actions.proposal", "staff.inbox", "web.templates"):
        monkeypatch.setattr(f"deskhand.{module}.STUCK_AFTER", timedelta(milliseconds=1))
    woocommerce.stock(a_live_order())
    site = open_site(refund_limit=1, **woocommerce.settings(woocommerce.url))
    chat, staff = site.chat("7"), site.signed_in()
    proposal = chat.confirmed("Please cancel order 1001")
    woocommerce.down = True
    site.as_staff(chat).answer(proposal, "approve")

    eventually(lambda: proposal["proposal_id"] in staff.get("/staff?queue=stuck").text)

    path = f"/staff/proposals/{proposal['proposal_id']}"
    assert "Stop trying" in staff.get(path).text
    if stops_first:
        staff.submit(f"{path}/take-over", seen="executing").raise_for_status()
        woocommerce.down = False
        site.call(site.desk.executor.carry_out, proposal["proposal_id"])
        assert (chat.statuses(proposal)[-1], woocommerce.refund_inputs) == ("requested", [])
    assert site.as_staff(chat).answer(proposal, "complete").json()["status"] == "done"


def test_erasure_finds_guest_conversations_through_a_live_shops_orders(site):
    desk = site.desk
    site.chat("7").say("Hello")
    guest = site.call(desk.guests.admit, "1001", PHONE, "client")
    site.call(desk.conversations.start, "en", guest)

    site.call(desk.privacy.erase_customer, "7", "Ada")

    assert site.call(desk.conversations.of_customer, guest.id) == []


def test_staff_are_told_of_a_refund_without_restocking_even_if_its_answer_was_lost(
    shopify, open_site, monkeypatch
):
    apply = Shopify.apply

    async def with_answer_lost(shop, change):
        await apply(shop, change)
        raise AnswerLost("cut")

    monkeypatch.setattr(Shopify, "apply", with_answer_lost)
    shopify.stock(a_live_order())
    site = open_site(refund_limit=1, **shopify.settings(shopify.url))
    chat = site.chat("7")
    chat.say("Hello")
    fields = {"order_id": "1001", "kind": "refund", "reason": "no_reason", "quantity": [1, 0]}
    site.signed_in().submit(f"/staff/c/{chat.id}/proposals", **fields).raise_for_status()
    proposal = Turn(chat.events()).proposal
    chat.answer(proposal)
    if chat.settled(proposal) == "review":
        site.as_staff(chat).answer(proposal, "approve")

    assert chat.settled(proposal) == "done"
    assert "not sent" in Turn(site.as_staff(chat).events()).proposal["shop_said"]


def test_after_a_restore_a_task_that_no_shop_is_sent_stays_a_task(shopify, open_site):
    shopify.stock(a_live_order("#1001"))
    site = open_site(**shopify.settings(shopify.url))
    variants = b"product,variant,price,stock\nKettle,red,100.00,5\n"
    site.call(site.desk.shops.catalogue.save, read_variants(File("p.csv", variants), "CNY"))
    task = (chat := site.chat("7")).confirmed("Exchange the kettle for a red one")
    restores = Restores(site.desk.proposals.ledger)

    site.call(restores.note, days_ago(1))
    eventually(lambda: not site.call(restores.to_look_up))

    assert (task["kind"], task["amount"], chat.statuses(task)[-1]) == ("exchange", "0.00", "requested")


@pytest.mark.parametrize(("more", "added"), [("", ""), (", recipient Jo Quill", ", Jo Quill")])
def test_a_backend_that_refuses_new_fields_still_gets_the_address(open_site, portal, more, added):
    order, app, applied = OrderEntry.of(a_live_order()).model_dump(mode="json"), FastAPI(), []

    @app.post("/")
    async def backend(call: dict):
        if "address_fields" in call:
            return Response(status_code=422)
        applied.extend([call["address"]] if call["action"] == "apply_change" else [])
        return {"order": order, "orders": [order], "applied": bool(applied)}

    with portal.wrap_async_context_manager(serving(app)) as url:
        chat = open_site(backend_url=url, backend_secret=BACKEND_SECRET).chat("7")
        proposal = chat.confirmed(f"Please send order 1001 to {NEW_ADDRESS}{more}")

    assert (proposal["status"], applied) == ("done", [NEW_ADDRESS + added])
