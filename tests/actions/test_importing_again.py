"""Importing again cannot pay twice or lose a refund."""

import re

import pytest

from deskhand.actions.restores import Restores
from support.data import an_order, days_ago

HAT, SCARF, COAT = (f"The {name} arrived torn, refund please" for name in ("hat", "scarf", "coat"))


def outfit(refunded=0, hat="Hat", **fields):
    items = [{"name": name, "price": price} for name, price in ((hat, 50), ("Scarf", 30), ("Coat", 200))]
    return an_order(total=280, items=items, refunded=refunded, **fields)


@pytest.fixture
def site(open_site):
    site = open_site()
    site.stock(outfit())
    return site


@pytest.fixture
def staff(site):
    return site.signed_in()


def tick(site, proposal):
    site.staff.post(f"/proposals/{proposal['proposal_id']}/complete").raise_for_status()


def settle(staff, **answers):
    page = staff.get("/staff/differences").text
    fields = dict(re.findall(r'name="(order_id|before|after)" value="(\w+)"', page))
    return staff.submit("/staff/differences", waiting=list(answers), **fields, **answers)


def is_settled(staff):
    return "Nothing to settle" in staff.get("/staff/differences").text


def refunded(site):
    return site.order("1001")["refunded"]


def test_a_renamed_item_is_not_refunded_again_and_its_open_card_still_holds(site):
    chat = site.chat()
    card = chat.say(HAT).proposal
    site.stock(outfit(hat="Beanie"))
    assert chat.answer(card).json()["amount"] == "50.00"
    site.stock(outfit(hat="Bonnet"))

    assert site.chat().say("The bonnet arrived torn, refund please").of("proposal") == []
    assert chat.confirmed(SCARF)["status"] == "requested"


@pytest.mark.parametrize("done_first", [False, True])
@pytest.mark.parametrize(
    ("figure", "answer", "in_all"),
    [(60, "included", 60), (60, "apart", 110), (20, "apart", 70), (20, "included", 50)],
)
def test_staff_settle_a_rise_that_is_not_a_tasks_amount(site, staff, figure, answer, in_all, done_first):
    hat = (chat := site.chat()).confirmed(HAT)
    if done_first:
        tick(site, hat)
    site.stock(outfit(figure))
    page = staff.get("/staff/differences").text
    assert all(f"CN¥{amount}.00" in page for amount in (figure, 50, abs(figure - 50)))
    assert "To settle" in (desk := staff.get(f"/staff/c/{chat.id}").text)
    assert ("Settle that before you pay" in desk) != done_first

    assert settle(staff, **{hat["proposal_id"]: answer}).status_code == 204
    if not done_first:
        tick(site, hat)
    site.stock(outfit(figure))

    assert (refunded(site), is_settled(staff)) == (f"{in_all}.00", True)
    assert (
        site.chat().say("All of order 1001 is torn, refund everything").proposal["amount"]
        == f"{280 - in_all}.00"
    )
    site.stock(outfit(in_all))
    assert (refunded(site), is_settled(staff)) == (f"{in_all}.00", True)


def test_what_an_export_explains_exactly_needs_nobody(site, staff):
    chat = site.chat()
    hat, scarf = chat.confirmed(HAT), chat.confirmed(SCARF)
    tick(site, scarf)
    site.stock(outfit(50))
    assert "Do not pay it again" in staff.get("/staff/tasks.csv").text
    tick(site, hat)
    for figure in (80, 87):  # the scarf, then something that was refunded in the shop
        site.stock(outfit(figure))

    assert (refunded(site), is_settled(staff)) == ("87.00", True)
    coat = chat.confirmed(COAT)
    assert (coat["amount"], coat["status"]) == ("193.00", "requested")


def test_a_rise_that_has_matched_stays_matched_and_the_order_can_be_told_of(site, staff):
    chat = site.chat()
    *_, coat = [chat.confirmed(text) for text in (HAT, SCARF, COAT)]
    site.stock(outfit(80))
    assert "80.00" in site.chat().say("Show me order 1001").text

    tick(site, coat)

    assert is_settled(staff)


def test_a_card_from_before_a_restore_warns_staff_even_once_the_restore_is_checked(site, staff):
    card = (chat := site.chat()).say(HAT).proposal
    site.call(Restores(site.desk.proposals.ledger).note, days_ago(1))
    assert "Import a new export" in staff.get("/staff/differences").text
    staff.submit("/staff/differences/restore")

    chat.answer(card)
    chat.settled(card)
    chat.confirmed(SCARF)

    assert staff.get(f"/staff/c/{chat.id}").text.count("restored from a backup") == 1


def test_until_it_is_settled_staff_decide_and_nothing_is_approved_that_may_not_fit(site, staff):
    chat = site.chat()
    hat = chat.confirmed(HAT)
    site.stock(outfit(100))
    coat = chat.confirmed(COAT)

    def approve():
        return site.staff.post(f"/proposals/{coat['proposal_id']}/approve")

    assert (coat["status"], coat["amount"]) == ("review", "180.00")
    assert approve().json()["error"] == "settle_first"
    settle(staff, **{hat["proposal_id"]: "included"})
    approve().raise_for_status()
    assert chat.settled(coat) == "requested"


def test_a_settlement_is_of_the_figures_that_staff_saw(site, staff):
    hat = site.chat().confirmed(HAT)["proposal_id"]
    site.stock(outfit(20))
    seen = {"order_id": "1001", "before": 0, "after": 2000, "waiting": hat}
    assert staff.submit("/staff/differences", **seen).status_code == 422
    site.stock(outfit(25))

    assert staff.submit("/staff/differences", **seen, **{hat: "apart"}).status_code == 409
    site.staff.post(f"/proposals/{hat}/reject")
    assert is_settled(staff)


def test_an_older_export_does_not_make_a_refund_disappear_unnoticed(site, staff):
    for figure in (200, 0):
        site.stock(outfit(figure))
    assert site.chat().confirmed(COAT)["status"] == "review"
    assert "An earlier export showed CN¥200.00" in staff.get("/staff/differences").text

    settle(staff)

    assert (refunded(site), is_settled(staff)) == ("0.00", True)


def test_a_wrong_figure_can_be_corrected_after_a_refund_was_made_beside_it(site, staff):
    site.stock(outfit(200))
    scarf = (chat := site.chat()).confirmed(SCARF)
    site.staff.post(f"/proposals/{scarf['proposal_id']}/approve").raise_for_status()
    chat.settled(scarf)
    tick(site, scarf)
    site.stock(outfit(30))

    settle(staff)

    assert (refunded(site), is_settled(staff)) == ("30.00", True)


def test_a_rise_from_before_rises_were_kept_is_settled_too(site, staff, redis):
    hat = site.chat().confirmed(HAT)
    site.stock(outfit(60))
    redis.delete(
        *redis.keys("deskhand:order-exports:*"), "deskhand:orders-to-check", "deskhand:orders-unsettled"
    )

    settle(staff, **{hat["proposal_id"]: "apart"}).raise_for_status()
    tick(site, hat)

    assert refunded(site) == "110.00"


def test_an_import_may_not_change_the_currency_under_an_open_proposal(site, staff):
    hat = site.chat().confirmed(HAT)
    file = {"files": ("a.csv", "Order,Total,Status\n1001,US$280,delivered\n1002,US$5,delivered\n")}

    assert hat["proposal_id"] in staff.submit("/staff/import/check", files=file).text
    assert staff.submit("/staff/import", files=file).status_code == 422
    staff.submit("/staff/import", files=file, skip_rejected="on")
    assert [site.order(id_)["currency"] for id_ in ("1001", "1002")] == ["CNY", "USD"]


def test_an_amount_is_never_paid_in_another_currency_than_it_was_agreed_in(open_site):
    site = open_site(return_days=1, quality_days=5)
    site.stock(outfit(), outfit(id="1002", delivered_at=days_ago(9)))
    chats = [site.chat() for _ in range(3)]
    task = chats[0].confirmed(f"Order 1001: {HAT}")
    card = chats[1].say(f"Order 1001: {SCARF}").proposal
    review = chats[2].confirmed(f"Order 1002: {HAT}")
    site.stock(outfit(currency="USD"), outfit(id="1002", currency="USD"))

    assert site.staff.post(f"/proposals/{task['proposal_id']}/complete").json()["error"] == "other_currency"
    assert chats[1].answer(card).json()["error"] == "amount_changed"
    site.staff.post(f"/proposals/{review['proposal_id']}/approve")
    assert chats[2].settled(review) == "failed"
