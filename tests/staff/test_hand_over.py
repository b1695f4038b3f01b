"""Nobody's question, and no conversation, is lost as it changes hands."""

import pytest

from deskhand.web.transcript import Transcript
from support.data import a_shipped_order, an_order
from support.fake_llm import say
from support.guest import Guest
from support.ids import without_ids
from support.inbox import ask_for_person, listed
from support.pictures import a_picture
from support.site import Turn, eventually, token


def taken_over(site, staff, chat=None):
    chat = chat or site.chat()
    staff.submit(f"/staff/c/{chat.id}/replies", text="Hello, I am here").raise_for_status()
    return chat


def test_what_staff_left_unanswered_is_answered_at_hand_back_and_can_be_followed_up(site):
    site.stock(an_order("1001", "paid"), an_order("1002", "paid", item="Mug"))
    staff = site.signed_in()
    chat = taken_over(site, staff)
    chat.post("Where is order 1001?")
    staff.submit(f"/staff/c/{chat.id}/replies", text="It goes out soon")
    asked = chat.post("I want to cancel an order").json()["id"]

    for _ in range(2):
        staff.submit(f"/staff/c/{chat.id}/hand-back")

    turn = chat.turn_after(asked)
    assert [started["messages"] for started in turn.of("turn_started")] == [[asked]]
    assert chat.choose(turn.question, order="1002").proposal["kind"] == "cancel"


def test_a_yes_to_staff_confirms_no_card_and_resolving_answers_nothing(site):
    site.stock(an_order("1001", "paid"))
    staff, chat = site.signed_in(), site.chat()
    card = chat.say("Cancel order 1001").proposal
    yes = taken_over(site, staff, chat).post("yes").json()["id"]

    staff.submit(f"/staff/c/{chat.id}/hand-back")

    chat.turn_after(yes)
    assert set(chat.statuses(card)) == {"proposed"}

    thanks = taken_over(site, staff, chat).post("Where is my order?").json()["id"]
    staff.submit(f"/staff/c/{chat.id}/resolve")
    staff.submit(f"/staff/c/{chat.id}/hand-back")
    chat.say("Hello")
    [started] = Turn(chat.events(thanks)).of("turn_started")
    assert thanks not in started["messages"]


@pytest.mark.parametrize("in_the_form", [False, True])
def test_a_guest_who_proved_their_order_meanwhile_is_not_asked_to_at_hand_back(site, in_the_form):
    site.stock(a_shipped_order(customer={"email": "sam@example.com"}))
    staff, guest = site.signed_in(), Guest(site)
    guest.browser.get(guest.url)
    guest.say("Hello")
    taken_over(site, staff, guest.log)
    guest.browser.post(f"{guest.url}/messages", data={"text": "Where is my parcel?"})
    if in_the_form:
        guest.find("1002")
        guest.browser.get(guest.url)
    else:
        guest.browser.post(f"{guest.url}/messages", data={"text": "1002 sam@example.com"})
    last = guest.log.events()[-1]["id"]

    staff.submit(f"/staff/c/{guest.log.id}/hand-back")

    assert guest.log.turn_after(last).text.startswith("Order 1002 is on its way")


def test_the_model_reads_a_handed_back_question_once(llm, llm_site):
    staff = llm_site.signed_in()
    chat = taken_over(llm_site, staff)
    asked = chat.post("Good morning to the zebra").json()["id"]
    llm.script(say("Good morning."))

    llm_site.staff.post(f"/conversations/{chat.id}/hand-back")

    assert chat.turn_after(asked).text.startswith("Good morning.")
    assert llm.seen.count("zebra") == 1


def test_a_conversation_that_loses_its_assignee_waits_again_with_no_word_to_the_customer(site, open_site):
    ada, bo = site.signed_in(), site.signed_in("Bo")
    dropped, left = taken_over(site, bo), taken_over(site, bo, site.chat("c2"))
    assert listed(ada, queue="waiting") == []

    bo.submit(f"/staff/c/{dropped.id}/assignee", name="")
    site.call(site.desk.accounts.set_disabled, "Bo", True)  # as release 0.1.0 left it
    open_site()

    assert set(listed(ada, queue="waiting", assignee="-")) == {dropped.id, left.id}
    assert "since that account was disabled" in ada.get(f"/staff/c/{left.id}").text
    site.call(site.desk.conversations.reassure, [dropped.id, left.id], None)
    assert [event["type"] for event in left.events()] == ["staff_message"]
    left.post("Anyone?")
    site.call(site.desk.conversations.reassure, [left.id], None)
    assert left.events()[-1]["type"] == "still_waiting"


def test_the_customer_or_staff_correct_a_contact(site):
    staff, guest, chat = site.signed_in(), site.client(), ask_for_person(site.chat(None))
    guest.get(f"/c/{chat.id}")
    guest.post(f"/c/{chat.id}/contact", data={"contact": "sam@exmaple.com"})
    own, others = (browser.get(f"/c/{chat.id}").text for browser in (guest, site.client()))
    assert ("Change my contact" in own, "exmaple" in own, "exmaple" in others) == (True, True, False)

    guest.post(f"/c/{chat.id}/contact", data={"contact": "sam@example.com", "corrects": "true"})

    panel = staff.get(f"/staff/c/{chat.id}/customer").text
    assert ("sam@example.com" in panel, "exmaple" in panel) == (True, False)
    assert staff.submit(f"/staff/c/{chat.id}/contact", contact="no idea").status_code == 422
    staff.submit(f"/staff/c/{chat.id}/contact", contact="+86 138 1234 5678")
    assert "+86 138 1234 5678" in staff.get(f"/staff/c/{chat.id}/customer").text
    assert listed(staff, q="13812345678") == [chat.id]
    assert "5678" not in without_ids(guest.get(f"/c/{chat.id}").text)


def test_a_guest_reads_the_shops_own_contacts_in_a_reply_of_the_staffs(site):
    site.staff.post(
        "/articles",
        json={
            "title": "Contact us",
            "body": "Write to help@shop.example or ring 020 7946 0958. 7 Park Road, Bath.",
        },
    )
    staff, chat = site.signed_in(), site.chat(None)

    staff.submit(
        f"/staff/c/{chat.id}/replies",
        text="Mail help@shop.example from sam@example.com, or 7 Park Road, Bath.",
    )

    told = chat.events()[-1]["text"]
    assert ("help@shop.example" in told, "7 Park Road" in told, "sam@" in told) == (True, True, False)


def test_a_photo_left_unanswered_is_answered_at_hand_back(site):
    staff = site.signed_in()
    chat = taken_over(site, staff, site.chat(None))
    site.client().post(f"/c/{chat.id}/photos", files={"photo": a_picture()})

    staff.submit(f"/staff/c/{chat.id}/hand-back")

    assert chat.turn_after("0").text.startswith("Thank you for the photo")
    assert not site.call(Transcript.of, site.call(site.desk.conversations.events, chat.id)).chat_state.working


def test_only_the_guest_who_began_a_chat_reads_the_staffs_own_number(site):
    staff, guest, onlooker = site.signed_in(), Guest(site), site.client()
    for browser in (guest.browser, onlooker):
        browser.get(guest.url)
        browser.post(f"{guest.url}/messages", data={"text": "The kettle caught fire and burnt my hand"})
    eventually(lambda: "Danger or injury" in staff.get("/staff?queue=waiting").text)
    assert "Leave a contact" in guest.browser.get(guest.url).text

    staff.submit(f"/staff/c/{guest.log.id}/replies", text="Ring me on 0113 496 0123")

    assert ["0113 496 0123" in each.get(guest.url).text for each in (guest.browser, onlooker)] == [
        True,
        False,
    ]


def test_a_customer_in_a_new_chat_has_a_way_back_to_the_one_with_staff(site):
    earlier, new = ask_for_person(site.chat()), site.chat()
    browsers = site.client(cookies={"deskhand_customer": token()}), site.client()

    assert [earlier.id in browser.get(f"/c/{new.id}").text for browser in browsers] == [True, False]
