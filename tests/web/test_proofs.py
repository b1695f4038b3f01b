"""Guests who prove an order in a message, sign in, or come back after their pass has ended."""

import json

import pytest

from support.data import ADDRESS, a_shipped_order, an_order
from support.fake_llm import call, hand_to, say
from support.guest import Guest
from support.pictures import a_picture
from support.site import Turn, token

SAM = {"id": "c1", "email": "sam@example.com", "phone": "13800000001"}
PAT = {"id": "c2", "email": "pat@example.com"}
WHERE = "where is order 1002? sam@example.com"
BROKEN = "Order 1001 arrived broken, I want a refund. sam@example.com"


def stocked(site):
    site.stock(
        an_order(customer=SAM),
        a_shipped_order(customer=SAM),
        an_order("1003", "paid", customer=SAM, item="Lamp"),
        an_order("2001", customer=PAT, item="Violin"),
    )
    return site


@pytest.fixture
def site(site):
    return stocked(site)


def arrived(site):
    guest = Guest(site)
    guest.browser.get(guest.url)
    return guest


def send(guest, text):
    return guest.browser.post(f"{guest.url}/messages", data={"text": text})


def sign_in(guest, customer="c1"):
    """Returns where the browser ends up."""
    page = guest.browser.post("/identify", data={"token": token(customer)}, follow_redirects=True)
    return page.url.path


def shown(turn):
    return [order["id"] for card in turn.of("card") for order in card["orders"]]


@pytest.mark.parametrize("text", [WHERE, "订单1002到哪了？手机13800000001", "1002 sam@example.com"])
def test_a_typed_pair_is_answered_at_once_and_gives_that_browser_a_pass(site, text):
    guest, holder = arrived(site), site.client()

    assert shown(guest.say(text)) == ["1002"]

    assert "1001" not in shown(guest.say("Show me order 1001"))
    assert shown(guest.say("Show me order 1002")) == ["1002"]
    assert [ADDRESS in each.get(guest.url).text for each in (guest.browser, holder)] == [True, False]


def test_a_contact_alone_after_the_number_shows_the_order(site):
    guest = arrived(site)
    guest.say("1002")

    assert shown(guest.say("sam@example.com")) == ["1002"]


def test_no_model_sees_the_contact_whether_it_matched_or_not(llm, llm_site):
    guest = arrived(stocked(llm_site))
    llm.script(*[say("Noted.")] * 3)

    for text in ("order 1002, wrong@example.com", "I meant sam@example.com", "Thanks"):
        guest.say(text)

    assert "order 1002" in json.dumps(llm.requests[-1])
    assert "@example" not in json.dumps([llm.requests, Turn(guest.log.events()).of("customer_message")])
    assert "Order 1002" in guest.browser.get(guest.url).text


def test_a_wrong_pair_and_a_missing_order_get_one_answer(site):
    turns = [arrived(site).say(f"Where is order {id_}? pat@example.com") for id_ in ("1002", "9999")]

    assert turns[0].text == turns[1].text
    assert ("check both" in turns[0].text, shown(turns[0])) == (True, [])


def test_each_pair_tried_is_a_guess_and_past_the_limit_the_message_is_still_taken(site):
    guest = arrived(site)
    for _ in range(2):
        guest.say("order 1002 " + " ".join(f"{n}@example.com" for n in range(4)) + " sam@example.com")

    assert [guest.find("1002", "x@example.com").status_code for _ in range(3)] == [422, 422, 429]
    turn = guest.say(WHERE)
    assert (shown(turn), turn.of("customer_message")[0]["text"]) == ([], "where is order 1002? ••••")


@pytest.mark.parametrize(
    "texts",
    [
        ["Please cancel order 1003", "sam@example.com"],
        ["I want to cancel my order", "1003", "it's sam@example.com"],
        ["I want to cancel my order", "1003 typo@example.com", "Sorry, 1003 sam@example.com"],
        ["我要取消订单", "订单号1003，手机13800000001"],
    ],
)
def test_a_proof_that_follows_the_request_gets_that_request_answered(site, texts):
    guest = arrived(site)

    *_, last = map(guest.say, texts)

    assert (last.proposal["kind"], last.proposal["order_id"]) == ("cancel", "1003")


@pytest.mark.parametrize("prove", [lambda guest: guest.find("1003"), sign_in])
def test_a_request_is_answered_once_after_the_form_or_signing_in(site, prove):
    guest = arrived(site)
    asked = guest.say("Please cancel order 1003").events[-1]["id"]

    prove(guest)
    pages = [guest.browser.get(guest.url).text for _ in range(2)]

    assert guest.log.turn_after(asked).proposal["kind"] == "cancel"
    assert len(Turn(guest.log.events()).of("turn_started")) == 2
    assert pages[0].count('plain">Please cancel order 1003') == 1


@pytest.mark.parametrize(("need", "tool"), [("cancel", "propose_cancellation"), ("track", "track_parcel")])
@pytest.mark.parametrize("by_form", [False, True])
def test_a_need_that_was_picked_is_met_after_the_proof(site, need, tool, by_form):
    guest = arrived(site)
    guest.browser.post(f"{guest.url}/answers", data={"question_id": "first", "need": need})
    asked = guest.log.turn_after("0").events[-1]["id"]

    guest.find("1003") if by_form else send(guest, "1003 sam@example.com")
    guest.browser.get(guest.url)

    assert guest.log.turn_after(asked).tools == [tool]


def test_a_link_holders_request_is_never_repeated_in_the_owners_name(site):
    guest, holder = arrived(site), arrived(site)
    holder.url = guest.url
    holder.say("Please cancel order 1003")

    guest.find("1003")
    guest.browser.get(guest.url)

    assert len(Turn(guest.log.events()).of("customer_message")) == 1


def test_a_link_holder_who_types_their_own_pair_gets_a_conversation_of_their_own(site):
    guest, holder = arrived(site), arrived(site)
    guest.say(WHERE)
    holder.url, before = guest.url, guest.log.events()

    holder.follow(send(holder, "Show me order 2001, pat@example.com"))

    assert (shown(holder.log.turn_after("0")), guest.log.events()) == (["2001"], before)
    assert holder.browser.get(guest.url).status_code == 403
    assert shown(site.chat(None, guest.log.id).say("Show me order 2001, pat@example.com")) == []


def test_a_guest_with_a_pass_can_still_give_a_new_phone_or_email(site):
    guest = arrived(site)
    guest.say("1003 sam@example.com")
    texts = ["Ship it to Rose Cottage 97201, phone 13900000002", "Invoice order 1003 to books@example.com"]

    assert [guest.say(text).of("customer_message")[0]["text"] for text in texts] == texts


def test_staff_get_the_contact_of_someone_who_waits_for_them(site):
    guest = arrived(site)
    guest.browser.post(f"{guest.url}/person")

    send(guest, "It is about order 7777, write to new@example.com")

    assert Turn(guest.log.events()).of("contact")[0]["contact"] == "new@example.com"


def test_a_change_still_needs_the_code(open_site, mail):
    guest = arrived(stocked(open_site(live=True, **mail.settings)))
    proposal = guest.say(BROKEN).proposal

    guest.confirm(proposal)

    assert guest.log.statuses(proposal) == ["proposed"]
    assert 'name="code"' in guest.browser.get(guest.url).text
    guest.enter(proposal, mail.code())
    assert (guest.log.settled(proposal), 'name="code"' in guest.browser.get(guest.url).text) == (
        "done",
        False,
    )


def test_over_the_api_a_pair_holds_for_its_turn_alone(site):
    chat = site.chat(None)

    turn = chat.say(WHERE)

    assert ("SF1234567890" in turn.text, shown(turn), list(chat.api.cookies)) == (True, ["1002"], [])
    assert ADDRESS not in json.dumps(chat.events())
    assert shown(chat.say("Where is order 1002?")) == []
    assert shown(chat.say("Show me order 2001, pat@example.com")) == ["2001"]
    assert chat.api.post(f"/conversations/{chat.id}/rating", json={"solved": True}).status_code == 202


def test_over_the_api_no_later_turn_is_told_of_that_order(llm, llm_site):
    chat = stocked(llm_site).chat(None)
    llm.script(hand_to("logistics"), call("track_parcel"), say("Your Headphones are on their way."))
    llm.script(*[say("Noted.")] * 3)
    chat.say(WHERE)
    told = []

    for text in ("What was that?", "And order 2001? pat@example.com", WHERE):
        chat.say(text)
        told.append("on their way" in json.dumps(llm.requests[-1]))

    assert told == [False, False, True]


def test_over_the_api_nothing_is_asked_that_cannot_be_answered(site):
    chat = site.chat(None)

    card, question = chat.say(BROKEN), chat.say("I want to return order 1001. sam@example.com")

    assert ("Shall I" in card.text, "this conversation's page" in card.text) == (False, True)
    assert (question.of("question"), "in one message" in question.text) == ([], True)
    chat.say("yes")
    assert (chat.answer(card.proposal).status_code, chat.statuses(card.proposal)) == (401, ["proposed"])


def test_an_api_guests_conversation_can_become_theirs_and_nobody_elses(site):
    chat = site.chat(None)
    proposal = chat.say(BROKEN).proposal

    assert site.chat("c2", chat.id).post("Hello").status_code == 403

    owner = site.chat("c1", chat.id)
    owner.events()
    assert (owner.answer(proposal).status_code, owner.settled(proposal)) == (200, "done")


def test_erasing_a_customer_erases_a_conversation_where_they_proved_an_order_for_a_turn(site):
    chat = site.chat(None)
    chat.say(WHERE)

    site.signed_in().submit("/staff/privacy/erase", customer="c1", again="c1")

    assert chat.post("Hello").status_code == 404


def test_a_guest_who_signs_in_keeps_the_conversation_its_card_and_its_photo(site):
    guest = arrived(site)
    proposal = guest.say(BROKEN).proposal
    guest.browser.post(f"{guest.url}/photos", files={"photo": a_picture()})
    photo = Turn(guest.log.events()).of("photo")[0]

    assert sign_in(guest) == guest.url

    assert guest.browser.get(f"{guest.url}/photos/{photo['photo_id']}").status_code == 200
    assert "unverified" not in Turn(guest.log.events()).of("photo")[0]
    guest.confirm(proposal)
    assert guest.log.settled(proposal) == "done"
    assert shown(guest.say("Where is order 1002?")) == ["1002"]
    assert guest.browser.get("/").headers["location"] != guest.url


def test_after_signing_in_the_model_knows_all_of_the_conversation(llm, llm_site):
    guest = arrived(stocked(llm_site))
    llm.script(say("First."), hand_to("order"), call("look_up_order", order_id="1001"), say("Second."))
    llm.script(say("Third."))
    guest.say(WHERE)
    sign_in(guest)
    guest.say("And order 1001?")
    guest.log.api.post(f"/conversations/{guest.log.id}/replies", json={"text": "From Ada"})
    guest.log.api.post(f"/conversations/{guest.log.id}/hand-back")

    guest.say("Thanks")

    assert all(said in json.dumps(llm.requests[-1]) for said in ("First.", "Second.", "From Ada"))


def test_a_pass_shows_no_more_than_the_link_once_its_guest_has_signed_in(site):
    guest = arrived(site)
    guest.say(WHERE)

    with guest.browser.stream("GET", f"{guest.url}/stream") as stream:
        lines = stream.iter_lines()
        next(lines)
        site.chat("c1", guest.log.id).say("Show me order 1001")
        rest = "".join(lines)

    assert ("stale" in rest, "Kettle" in rest) == (True, False)
    assert ADDRESS not in guest.browser.get(guest.url).raise_for_status().text


def test_someone_else_who_signs_in_gets_nothing_of_it(site):
    guest = arrived(site)
    proposal = guest.say(BROKEN).proposal

    assert sign_in(guest, "c2") != guest.url

    assert (guest.browser.get(guest.url).status_code, guest.confirm(proposal).status_code) == (403, 403)


def test_what_a_stranger_wrote_over_the_api_is_not_repeated_for_whoever_opens_the_link(site):
    stranger = site.chat(None)
    stranger.say("Change the address of order 1003 to 7 Larch Row, Salem, OR 97301")

    site.client(cookies={"deskhand_customer": token()}).get(f"/c/{stranger.id}").raise_for_status()

    assert len(Turn(site.as_staff(stranger).events()).of("customer_message")) == 1


def test_correcting_a_failed_proof_gets_the_earlier_request_answered(site):
    for corrections in (
        ["oops typo, sam@example.com"],
        ["sorry wrong email address, sam@exmaple.org", "can you try sam@example.com?"],
        ["打错了，是 sam@example.com"],
    ):
        guest = arrived(site)
        guest.say("when is my order going to be sent? 1003, sam@exmaple.com")

        assert [guest.say(text) for text in corrections][-1].tools == ["track_parcel"]

    guest = arrived(site)
    guest.say("where is order 1020? sam@example.com")
    turn = guest.say("silly me, got it backwards: 1002 sam@example.com")
    assert (turn.tools, shown(turn)) == (["look_up_order"], ["1002"])


def test_whoever_waits_can_give_and_correct_a_contact_and_hears_that_a_person_will_come(site):
    guest = arrived(site)
    guest.browser.post(f"{guest.url}/person")

    for text in ("I have to go, email me at bo@exmaple.com", "sorry thats wrong, its bo@example.com"):
        assert "passed that contact on" in guest.say(text).text
    for text in ("hello? anyone there", "qwpx zzkv", "qwpx zzkv"):
        assert guest.say(text).text == "I've asked for a person, and they will see all that you write here."
    site.staff.post(f"/conversations/{guest.log.id}/messages", json={"text": "Hello"}).raise_for_status()
    for text in ("or ring 13900000002", "yes, bo@example.com", "the tracking number is 13900000003"):
        send(guest, text)

    left = [(each["contact"], each.get("corrects")) for each in Turn(guest.log.events()).of("contact")]
    assert left == [("bo@exmaple.com", None), ("bo@example.com", True), ("13900000002", None)]
    assert "Contact changed to bo@example.com" in guest.browser.get(guest.url).text


def test_a_link_holder_leaves_no_contact_in_someone_elses_conversation(site):
    guest, holder = arrived(site), site.client()
    guest.say(WHERE)
    guest.browser.post(f"{guest.url}/person")

    holder.post(f"{guest.url}/messages", data={"text": "write to eve@example.com"})

    events = Turn(guest.log.events())
    assert (len(events.of("customer_message")), events.of("contact")) == (2, [])
