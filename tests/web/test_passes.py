import json
import re

import pytest

from deskhand.conversations.log import Message
from deskhand.conversations.visibility import uploader_mark
from deskhand.store import keys
from support.data import an_order
from support.fake_llm import call, hand_to, say
from support.guest import Guest
from support.pictures import a_picture
from support.site import Turn, eventually

BUYER = {"email": "sam@example.com"}
PLACES = {
    "1001": ("Alder Farm, Upton", "Birch Barn, Downham"),
    "1002": ("Cedar Mill, Easton", "Damson Hall, Weston"),
}


def stocked(site):
    site.stock(*(an_order(id_, "paid", customer=BUYER, address=old) for id_, (old, _) in PLACES.items()))
    return Guest(site)


def talk_about(llm, guest, order_id):
    new = PLACES[order_id][1]
    llm.script(hand_to("order"), call("look_up_order"), call("propose_address_change", address=new))
    llm.script(say(f"It will go to {new}."))
    guest.follow(guest.find(order_id)).say(f"Make it {new}")
    guest.browser.post(f"{guest.url}/photos", files={"photo": a_picture()})
    guest.log.api.post(f"/conversations/{guest.log.id}/replies", json={"text": f"So that is {new}"})
    guest.log.api.post(f"/conversations/{guest.log.id}/hand-back")
    return guest.url, guest.log


def orders_told(text):
    return [
        id_ for id_, places in PLACES.items() if re.search("|".join(re.findall(r"\w+", str(places))), text)
    ]


def as_one_older_conversation(redis, first, second):
    """Both logs in the first, as they were stored before a message said which pass it came with."""
    log = keys.LOG(first.id)
    entries = redis.xrange(log) + redis.xrange(keys.LOG(second.id))
    buyer = json.loads(redis.hget(keys.STATE(first.id), "owner"))["id"]
    redis.delete(log)
    for id_, fields in entries:
        event = json.loads(fields["event"])
        if event["type"] == "customer_message":
            del event["order_id"]
        if event["type"] == "photo":
            event["uploader"] = uploader_mark("customer", buyer)
        redis.xadd(log, {"event": json.dumps(event)}, id_)
    redis.xadd(log, {"event": json.dumps({"type": "summary", "text": "Damson Hall", "verified": True})})


@pytest.mark.parametrize("older", [False, True])
def test_a_pass_sees_and_is_told_only_its_own_orders_details(llm, llm_site, redis, older):
    guest = stocked(llm_site)
    (url, first), (_, second) = talk_about(llm, guest, "1001"), talk_about(llm, guest, "1002")
    if older:
        as_one_older_conversation(redis, first, second)
    photo = Turn(first.events()).of("photo")[0]["photo_id"]

    assert orders_told(guest.browser.get(guest.url).text) == ["1002"]
    assert orders_told(guest.browser.get(url).raise_for_status().text) == []
    assert guest.browser.get(f"{url}/photos/{photo}").status_code == 404
    guest.url = url
    llm.script(say("Hello."), say("Hello."))
    guest.say("What did I say?")
    assert orders_told(json.dumps(llm.requests[-1]["messages"])) == []

    page = guest.follow(guest.find("1001")).browser.get(url).text
    guest.say("What did I say?")

    assert (guest.url, orders_told(page), page.count("/photos/")) == (url, ["1001"], 0 if older else 2)
    assert orders_told(json.dumps(llm.requests[-1]["messages"])) == ([] if older else ["1001"])


def test_an_older_conversation_about_one_order_goes_on_where_it_was(site, redis):
    guest = stocked(site)
    guest.follow(guest.find()).say("I want to change the address")
    as_one_older_conversation(redis, guest.log, Guest(site).log)

    assert guest.say("5 Mill Street, York").proposal["address"] == "5 Mill Street, York"


def test_staff_offer_a_guest_changes_to_their_own_order_alone(site):
    guest, admin = stocked(site), site.signed_in()
    guest.follow(guest.find("1001")).follow(guest.find("1002"))

    offers = [admin.submit(f"/staff{guest.url}/proposals", order_id=id_, kind="cancel") for id_ in PLACES]

    assert [offer.status_code for offer in offers] == [409, 204]


def test_a_burst_never_merges_two_passes(open_site):
    site = open_site(burst_seconds=0.3)
    log = stocked(site).log
    for order_id in PLACES:
        guest = site.call(site.desk.guests.admit, order_id, BUYER["email"], "client")
        site.call(
            site.desk.conversations.post,
            log.id,
            Message(text="Hello", customer=guest, language="en"),
            order_id,
        )

    started = eventually(lambda: Turn(log.events()).of("turn_started"))

    assert len(started[0]["messages"]) == 1
