"""What staff are shown of a return before and after they decide."""

import pytest

from support.data import an_order, days_ago
from support.returns import SETTINGS
from support.site import eventually


@pytest.fixture
def site(open_site):
    return open_site(**SETTINGS)


@pytest.fixture
def chat(site):
    site.stock(an_order(total="80.00", items=[{"name": "Mug", "quantity": 2, "price": "40.00"}]))
    return site.chat(name="Anna Meyer")


@pytest.fixture
def url(chat):
    card = chat.confirmed("The whole order 1001 arrived broken, I want a refund")
    return f"/staff/proposals/{card['proposal_id']}"


@pytest.mark.parametrize(("days", "warned"), [(3, False), (20, True)])
def test_both_sides_are_warned_of_a_return_that_may_be_late(site, days, warned):
    site.stock(an_order(status="shipped", shipped_at=days_ago(days)))
    chat = site.chat()

    chat.confirmed("I want to return order 1001, I changed my mind")

    assert ("may have passed" in site.client().get(f"/c/{chat.id}").text) == warned
    assert ("longer ago than" in site.signed_in().get(f"/staff/c/{chat.id}").text) == warned


def test_a_rejected_return_is_not_to_be_posted_and_its_reason_is_pointed_to(site, chat, url):
    site.signed_in().submit(f"{url}/reject", reason="Too late").raise_for_status()

    assert "do not send the goods back" in site.client().get(f"/c/{chat.id}").text
    assert "gives their reason" in chat.say("Why was my refund rejected?").text


def test_resolving_several_tells_of_cards_that_still_need_staff(site, chat, url):
    other = site.chat("c2")
    other.say("Hello")

    told = site.signed_in().submit("/staff/bulk", do="resolve", ids=[chat.id, other.id]).text

    assert "Resolved: 2. With a card that still needs staff, and stays in its queue: 1." in told


def test_the_total_of_a_receipt_is_shown_and_nothing_is_stored(site, url):
    staff = site.signed_in()

    for typed, said in [
        ({"quantity": "1", "deduction": "12,50"}, "27.50"),
        ({"quantity": "1", "deduction": "￥10"}, "30.00"),
        ({"quantity": "1", "deduction": "10 cny"}, "30.00"),
        ({"quantity": "1", "deduction": "£10"}, "“£10” is not an amount"),
        ({"quantity": "1", "deduction": "50"}, "below CNY 40.00"),
        ({"quantity": "2", "deduction": "half"}, "“half” is not an amount"),
        ({"quantity": "-"}, "from 0 up to: 2"),
    ]:
        assert said in staff.submit(f"{url}/receipt-total", **typed).text
    assert "To send back" in staff.get(url).text


@pytest.mark.parametrize(("decision", "warned"), [("approve", True), ("receive", False)])
def test_both_sides_are_told_if_the_goods_were_never_received(site, chat, url, decision, warned):
    staff = site.signed_in()
    assert ">Approve<" not in staff.get(url).text

    staff.submit(f"{url}/{decision}").raise_for_status()

    eventually(lambda: "Done in the shop" in staff.get(url).text)
    assert ("without the goods being received" in staff.get(url).text) == warned
    assert ("no longer need to send" in site.client().get(f"/c/{chat.id}").text) == warned
    assert ("no longer need to send" in chat.say("Do I still need to post the mugs back?").text) == warned


def test_a_return_is_found_by_its_customers_name(site, url):
    staff, number = site.signed_in(), url.rsplit("/", 1)[1]

    assert number in staff.get("/staff?queue=returns&q=meyer ann").text
    assert number not in staff.get("/staff?queue=returns&q=bob").text


def test_an_offer_starts_from_what_is_still_unclaimed(site, chat, url):
    staff = site.signed_in()

    staff.submit(f"{url}/receive", quantity="1").raise_for_status()

    assert 'min="0" max="1" value="1"' in staff.get(f"/staff/c/{chat.id}/customer").text


def test_other_remedies_name_no_item_that_is_left_out(open_site):
    site = open_site(final_sale="clearance", remedies="credit")
    items = [{"name": "Jeans", "price": "80.00"}, {"name": "Cap", "price": "20.00", "tags": ["clearance"]}]
    site.stock(an_order(total="100.00", items=items))

    turn = site.chat().say("I want to return the jeans and the cap, I no longer want them")

    assert turn.question["prompt"].startswith("Jeans, from order")
