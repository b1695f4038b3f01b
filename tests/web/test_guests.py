import hashlib
import hmac
import json

import pytest
from fastapi import FastAPI, Request

from support.data import an_order, days_ago
from support.guest import Guest
from support.mail import free_port
from support.site import Turn, serving, token

BUYER = {"email": "sam@example.com", "phone": "13800000001"}
BROKEN = "It arrived broken, I want a refund"


def a_guest(site):
    site.stock(an_order("#1001", customer=BUYER), an_order("#1002", customer=BUYER, item="Violin"))
    return Guest(site)


@pytest.mark.parametrize("contact", ["SAM@example.com", "+86 138 0000 0001"])
def test_a_guest_reads_that_one_order_and_not_the_buyers_others(site, contact):
    guest = a_guest(site)

    guest.find("＃１００１", contact)

    assert [order["id"] for order in guest.say("Show me my orders").of("card")[0]["orders"]] == ["#1001"]
    assert not guest.say("Where is order 1002?").of("card")
    assert contact not in json.dumps(Turn(guest.log.events()).of("customer_message"))


def test_wrong_guesses_reveal_nothing_and_are_throttled_per_order(site):
    guest = a_guest(site)

    answers = [
        guest.find(*guess)
        for guess in [
            ("1001", "pat@example.com"),
            ("9999", "sam@example.com"),
            ("1", "sam@example.com"),
            ("1001", ""),
        ]
    ]

    assert len({(answer.status_code, answer.text) for answer in answers}) == 1
    assert [guest.find("#1001", f"{n}@example.com").status_code for n in range(9)] == [422] * 8 + [429]
    assert (guest.find().status_code, guest.find("1002").status_code) == (429, 204)


def test_guesses_are_throttled_per_client(site):
    guest = a_guest(site)

    assert [guest.find(str(2000 + n)).status_code for n in range(31)] == [422] * 30 + [429]


def test_with_no_way_to_send_a_code_a_guests_proposal_goes_to_staff(site):
    guest = a_guest(site)
    guest.find()

    guest.confirm(guest.say(BROKEN).proposal)

    latest = Turn(guest.log.events()).proposal
    assert (latest["status"], latest["review_rule"]) == ("review", "unverified")


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ({"status": "shipped"}, ["has no delivery date"]),
        ({"delivered_at": days_ago(400)}, ["A late quality claim"]),
        ({"refunded": "100.00"}, ["without saying what for", "as refunded on this order"]),
    ],
)
def test_being_unverified_hides_no_other_doubt_from_staff(site, fields, shown):
    items = [
        {"name": "Kettle", "quantity": 1, "price": "199.00"},
        {"name": "Mug", "quantity": 1, "price": 100},
    ]
    site.stock(an_order(customer=BUYER, items=items, **fields))
    guest = Guest(site)
    guest.find()

    guest.confirm(guest.say("The mug arrived broken, I want a refund").proposal)

    desk, own = site.signed_in().get(f"/staff/c/{guest.log.id}").text, guest.browser.get(guest.url).text
    assert [text for text in ("Unverified: a guest", *shown) if text not in desk or text in own] == []


def test_a_request_about_an_order_outlasts_its_proof_coming_in_place_of_an_answer(site):
    guest = a_guest(site)
    assert guest.say("Could I have a VAT invoice for order 1001 please").question

    turn = guest.say("sam@example.com")

    assert ("track_parcel" in turn.tools, "look_up_order" in turn.tools) == (False, False)
    assert turn.of("request") or "request" in turn.text
    assert "Could I have a VAT invoice" in site.signed_in().get("/staff?queue=all").text


def test_a_guest_who_has_no_order_number_is_passed_to_a_person(site):
    guest = a_guest(site)
    texts = ("I want to return a jumper", "I don't have the order number, it was a present", "i dont have it")

    assert [guest.say(text).outcome for text in texts] == ["answered", "answered", "escalated"]


def test_a_shop_with_no_sign_in_does_not_ask_for_one(open_site):
    told = Guest(open_site(identity_secret=None)).say("Where is my order?").text

    assert ("Find my order" in told, "sign in" in told) == (True, False)


def test_a_change_needs_the_code_that_was_mailed_to_the_orders_address(open_site, mail):
    guest = a_guest(open_site(live=True, **mail.settings))
    guest.find(contact="13800000001")
    proposal = guest.say(BROKEN).proposal
    assert "one-time code" in guest.say("yes").text
    assert guest.enter(proposal, "").status_code == 422

    guest.confirm(proposal)

    assert mail.received[0][0] == ["sam@example.com"]
    assert guest.log.statuses(proposal) == ["proposed"]
    assert guest.enter(proposal, f" {mail.code()} ").status_code == 204
    assert guest.log.settled(proposal) == "done"
    assert guest.enter(proposal, mail.code()).status_code == 422


def test_a_code_cannot_be_found_by_trying(open_site, mail):
    guest = a_guest(open_site(**mail.settings))
    guest.find()
    guest.confirm(proposal := guest.say(BROKEN).proposal)

    tries = [guest.enter(proposal, code).status_code for code in [*["wrong"] * 5, mail.code()]]

    assert tries == [422] * 5 + [429]


def test_a_code_goes_through_the_shops_signed_sms_webhook(open_site, portal):
    provider, calls = FastAPI(), []

    @provider.post("/sms")
    async def sms(request: Request):
        calls.append((await request.body(), request.headers["deskhand-signature"]))

    with portal.wrap_async_context_manager(serving(provider)) as url:
        guest = a_guest(open_site(live=True, sms_webhook=f"{url}/sms", sms_secret="shared"))
        guest.find()
        guest.confirm(proposal := guest.say(BROKEN).proposal)

    [(body, signature)] = calls
    assert signature == "sha256=" + hmac.new(b"shared", body, hashlib.sha256).hexdigest()
    assert json.loads(body)["phone"] == "+8613800000001"
    guest.enter(proposal, json.loads(body)["code"])
    assert guest.log.settled(proposal) == "done"


def test_a_code_that_cannot_be_sent_says_so_and_changes_nothing(open_site):
    guest = a_guest(open_site(smtp_url=f"smtp://127.0.0.1:{free_port()}", mail_from="shop@example.com"))
    guest.find()
    proposal = guest.say(BROKEN).proposal

    assert "could not be sent" in guest.confirm(proposal).text
    assert guest.log.statuses(proposal) == ["proposed"]


def test_a_pass_for_one_order_cannot_confirm_anothers_proposal(site):
    guest = a_guest(site)
    guest.find()
    proposal = guest.say(BROKEN).proposal

    guest.follow(guest.find("1002"))

    assert guest.confirm(proposal).status_code == 403
    assert proposal["proposal_id"] not in guest.say("How is my refund going?").text


def test_a_shops_token_cannot_pose_as_a_guests_pass(site):
    site.stock(an_order("2001", customer="c2"))

    assert not site.chat(order_id="2001", proof="code").say("Show me order 2001").of("card")
    assert site.api(token("guest:abc")).post("/conversations").status_code == 401


def test_erasing_a_customer_erases_what_they_said_as_a_guest(site):
    guest = a_guest(site)
    site.stock(an_order("#1001", customer=BUYER | {"id": "c1"}))
    guest.find()
    guest.say("Hello")

    site.signed_in().submit("/staff/privacy/erase", customer="c1", again="c1")

    assert guest.browser.get(guest.url).status_code == 404
