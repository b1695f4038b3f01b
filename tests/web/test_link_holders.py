import io
import json
import re
import zipfile
from functools import partial

import pytest

from deskhand.conversations import events
from deskhand.conversations.visibility import Lens
from deskhand.shop.identity import Customer
from support.data import an_order
from support.fake_llm import call, hand_to, say
from support.guest import Guest
from support.pictures import a_picture
from support.site import Turn, eventually, token

ODD_ADDRESSES = {
    "Hauptstraße 5, 10115 Berlin": "Hauptstra|10115|Berlin",
    "Rose Cottage, Little Snoring": "Rose|Cottage|Snoring",
    "the old post office, nether wallop": "office|nether|wallop",
    "12 rue de la Paix 75002 Paris": "Paix|75002|Paris",
    "5 Mill Street, York": "Mill|York",
    "杭州西湖边的玫瑰小屋": "杭州|西湖|玫瑰",
    "서울 강남구 테헤란로 152": "서울|강남구|152",
}


def from_owner(text):
    return events.CustomerMessage(text=text, client_id="x", customer_id="c1")


def from_staff(text):
    return events.StaffMessage(text=text, author="Ada", client_id="x")


def a_turn(text, reply, tool=None, reason="Their topic"):
    return [
        from_owner(text),
        events.TurnStarted(
            turn="", agent="triage", messages=(), customer_id="c1", language="en", built_in=False
        ),
        events.HandedOff(turn="", source="triage", to="order", reason=reason),
        *([events.ToolCalled(turn="", name=tool, ok=True, result="{}")] if tool else []),
        events.ReplyText(turn="", text=reply),
        events.TurnEnded(turn="", agent="order", outcome="answered", orders=("1001",)),
    ]


def seen_by_a_link_holder(*log):
    """The texts on a page that was open all along, and on one loaded at the end."""
    numbered, message = [], ""
    for place, event in enumerate(log, 1):
        message = f"{place}-0" if event.type == "customer_message" else message
        numbered.append(
            event.model_copy(update={"id": f"{place}-0", "turn": f"t{message}", "messages": (message,)})
        )
    live, reloaded = (Lens("guest", owner=Customer(id="c1")) for _ in range(2))
    views = [shown for event in numbered for shown in live.show_all([event])], reloaded.show_all(numbered)
    return [
        [text for e in view if (text := getattr(e, "text", None) or getattr(e, "reason", None))]
        for view in views
    ]


def read_until(response, last):
    lines = []
    for line in response.iter_lines():
        lines.append(line)
        if last in line:
            return "\n".join(lines)
    raise AssertionError("the stream ended")


@pytest.mark.parametrize(("address", "parts"), ODD_ADDRESSES.items())
def test_an_address_that_no_card_holds_is_hidden_whoever_writes_it(address, parts):
    for log in [
        a_turn(address, f"Noted: {address.upper()}.", reason=f"Gave {address}"),
        a_turn(f"Where is my order? I have moved to {address}", "On its way.", "track_parcel"),
        [*a_turn("Hello", "What is the new address?"), *a_turn(address, f"So, {address}.", "look_up_order")],
        [from_staff("Hello"), from_owner(f"It should be {address}"), from_staff(f"Got it: {address}")],
        [from_staff(f"The address we have is {address}")],
        [events.CustomerMessage(text=f"Use {address}", client_id="x"), *a_turn("Hello", f"Is it {address}?")],
    ]:
        for texts in seen_by_a_link_holder(*log):
            assert not re.search(parts, " ".join(texts), re.IGNORECASE), texts


def test_everyday_talk_stays_readable():
    log = [
        *a_turn(
            "Where is order 1001?", "Order 1001 left Shenzhen on Monday, with SF Express.", "track_parcel"
        ),
        *a_turn("The handle snapped and the lid wobbles", "I can refund ¥299.00.", "propose_refund"),
        *a_turn("我的快递怎么还没到？杯子也坏了，我要退款", "很抱歉，我帮您查一下。"),
        from_staff("Hi, I'm Ada. Our supplier reckons a fresh batch lands on Friday."),
        from_owner("Thanks, that works. Could you refund the teapot too?"),
    ]

    for texts in seen_by_a_link_holder(*log):
        assert [text for text in texts if "•" in text] == []


def test_a_link_holder_cannot_try_words_to_learn_which_are_hidden():
    guess = events.CustomerMessage(text="rose tulip daisy", client_id="x", unverified=True)

    for texts in seen_by_a_link_holder(*a_turn("Rose Cottage", "Noted."), guess):
        assert texts[-1] == guess.text


def test_a_page_loaded_during_a_turn_shows_none_of_its_words():
    lens, log = Lens("guest", owner=Customer(id="c1")), a_turn("the old post box", "To the old post box")

    shown = [*lens.show_all([log[0].model_copy(update={"id": "1-0"}), *log[1:-1]]), *lens.glimpse()]

    assert (len(shown), "post box" in repr(shown)) == (2, False)


def test_no_live_view_shows_a_new_address_before_its_card(llm, llm_site):
    site, address = llm_site, "the old post box, second on the left"
    site.stock(an_order(status="paid"))
    holder = site.chat(None)  # which gets its owner while the streams are open
    owner, as_stream = site.chat(id=holder.id), {"Accept": "text/event-stream"}
    llm.script(say("Hello."))
    llm.script(hand_to("order", f"To {address}"), call("propose_address_change", address=address))
    llm.script(say(f"It will go to {address}. Bye."))

    with (
        site.client().stream("GET", f"/c/{holder.id}/stream") as page,
        holder.api.stream("GET", f"/conversations/{holder.id}/events", headers=as_stream) as api,
    ):
        first = owner.say("Hello").events[-1]["id"]
        owner.post(f"Make it {address}")
        polled = []
        while not Turn(polled).of("turn_ended"):
            polled += eventually(partial(holder.events, polled[-1]["id"] if polled else first))
        views = read_until(page, "Bye."), read_until(api, "Bye."), json.dumps(polled)

    assert [("post box" in view, "Make it" in view) for view in views] == [(False, True)] * 3
    assert [event["id"] for event in polled] == [event["id"] for event in owner.events(first)]


def test_an_anonymous_visitor_sees_their_own_chat(site):
    chat = site.chat(None)

    chat.say("Do you stock Rose Cottage candles?")

    page = site.client().get(f"/c/{chat.id}").text
    assert ("Rose Cottage candles" in page, "not signed in" in page) == (True, False)


def test_a_link_holders_words_and_photos_are_marked_wherever_they_show(site):
    site.stock(an_order())
    admin, chat, holder = site.signed_in(), site.chat(), site.client()
    site.staff.post(f"/conversations/{chat.id}/replies", json={"text": "Hello"})
    chat.post("Mine")
    holder.post(f"/c/{chat.id}/messages", data={"text": "Pay me instead"})
    holder.post(f"/c/{chat.id}/photos", files={"photo": a_picture()})
    owner = site.client(cookies={"deskhand_customer": token()})
    owner.post(f"/c/{chat.id}/photos", files={"photo": a_picture()})

    desk = admin.get(f"/staff/c/{chat.id}").text
    export = zipfile.ZipFile(io.BytesIO(admin.submit("/staff/privacy/export", customer="c1").content))

    assert (desk.count("Sent with no proof of identity"), "continued" in desk) == (2, False)
    assert "[Unverified] Pay me instead" in admin.get("/staff").text
    assert re.findall(r"Unverified</span> “(.*?)”", desk) == ["Pay me instead"]
    assert owner.get(f"/c/{chat.id}").text.count("Guest, not signed in") == 2
    for log in (chat.events(), json.loads(export.read("customer.json"))["conversations"][0]["events"]):
        assert [event.get("unverified", False) for event in log[1:]] == [False, True, True, False]


def test_only_the_owner_leaves_a_contact_and_an_earlier_one_is_not_theirs(site):
    holder, admin = Guest(site), site.signed_in()
    assert holder.leave("early@example.com").status_code == 204
    owner = site.client(cookies={"deskhand_customer": token()})
    owner.get(holder.url)
    holder.browser.post(f"{holder.url}/person")
    site.call(site.desk.conversations.reassure, [holder.log.id], None)

    assert holder.leave("late@example.com").status_code == 401
    assert ['id="contact"' in each.get(holder.url).text for each in (owner, holder.browser)] == [True, False]
    assert "Unverified" in admin.get(f"/staff{holder.url}/customer").text
    owner.post(f"{holder.url}/contact", data={"contact": "sam@example.com"})
    panel = admin.get(f"/staff{holder.url}/customer").text
    assert ("sam@example.com" in panel, "Unverified" in panel) == (True, False)


def test_a_link_holder_and_the_owner_share_no_history_around_signing_in(llm, llm_site):
    llm.script(*[say("Noted.")] * 3)
    holder = llm_site.chat(None)
    holder.say("I live at Rose Cottage")
    owner = llm_site.chat(id=holder.id)
    owner.events()

    holder.say("Send it all to my place")
    owner.say("Hello")

    _, holders, owners = map(json.dumps, llm.requests)
    assert ("Rose" in holders, "Rose" in owners, "my place" in owners) == (False, True, False)


def test_a_reason_for_staff_that_quotes_a_link_holder_is_marked(site):
    chat = site.chat()
    chat.say("Hello")

    site.chat(None, chat.id).say("I want to talk to a person")

    assert [e.get("unverified") for e in site.as_staff(chat).events() if e["type"] == "escalated"] == [True]
