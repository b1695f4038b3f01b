import pytest

from deskhand.conversations import events
from deskhand.insights.counting import EventCounter
from support.data import an_order
from support.logs import ASKED, PERSON, SOLVED, STAFF, UNSOLVED, card, turn
from support.request_types import GIFT_WRAP, set_up

OFFER = turn("propose_refund", card("proposed"))
DONE = [*OFFER, card("executing"), card("done")]
TRACKED = turn("track_parcel")
WHICH_ORDER = turn("propose_cancellation", error="which_order", asks="order")


def result(log):
    counter = EventCounter()
    for event in log:
        list(counter.counts(event))
    names = counter.result.figures()
    [how] = [name.partition("|")[2] for name in names if name.startswith(("finished|", "stopped|"))]
    [need] = [name.removeprefix("need|") for name in names if name.startswith("need|")]
    assert ("finished" in names) == (how in ("done", "solved")) != ("stopped" in names)
    return " ".join([how, need, *(n.removeprefix("question|") for n in names if n.startswith("question|"))])


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (DONE, "done return"),
        ([*DONE, *turn(), SOLVED], "done return"),
        ([*DONE, *TRACKED], "done return"),
        ([*OFFER, card("proposed", "B"), card("expired"), card("done", "B")], "done return"),
        ([*TRACKED, SOLVED], "solved track"),
        ([*WHICH_ORDER, UNSOLVED, SOLVED], "solved cancel"),
        # Silence
        ([ASKED], "refused unknown"),
        (TRACKED, "answered track"),
        ([*turn("search_articles"), SOLVED, *TRACKED], "answered track"),
        ([SOLVED], "refused unknown"),
        ([*TRACKED, events.Resolved(author="Ada")], "answered track"),
        (turn("search_articles", error="no_article", asks="need"), "refused product"),
        ([*turn("propose_refund", error="window_closed"), *turn()], "refused return"),
        (turn(asks="need"), "question unknown need"),
        ([*WHICH_ORDER, *turn()], "question cancel order"),
        (turn("track_parcel", error="sign_in", asks="need"), "question track sign_in"),
        (OFFER, "offer return"),
        ([*OFFER, card("dismissed")], "offer return"),
        ([*OFFER, card("executing"), card("failed")], "not_done return"),
        # Something was done or solved, and something else was not.
        ([*DONE, UNSOLVED], "unsolved return"),
        ([*DONE, *WHICH_ORDER], "question cancel order"),
        ([*TRACKED, SOLVED, *WHICH_ORDER], "question cancel order"),
        (
            [*DONE, card("proposed", "B", kind="address"), card("expired", "B", kind="address")],
            "offer address",
        ),
        # A person
        ([*OFFER, card("review"), card("done"), SOLVED], "task return"),
        ([*OFFER, card("executing"), card("requested"), card("done")], "task return"),
        ([ASKED, events.RequestLeft(turn="t", request_id="1", topic="invoice"), SOLVED], "task request"),
        ([*WHICH_ORDER, PERSON, STAFF, *DONE, SOLVED], "person cancel order"),
        ([*DONE, STAFF], "person return"),
    ],
)
def test_only_what_was_done_or_rated_solved_with_no_person_is_finished(log, expected):
    assert result(log) == expected


def test_what_staff_keep_for_themselves_counts_as_nothing():
    class Unheard(events.BaseEvent):
        type: str = "of_a_later_release"

    aside = [events.Note(text="Hm", author="Ada", client_id="a"), events.Assigned(author="Ada"), Unheard()]
    counter = EventCounter()

    assert [count for event in aside for count in counter.counts(event)] == []
    assert result([*DONE, *aside]) == "done return"


def test_real_conversations_end_where_their_customers_left_them(open_site):
    site = open_site(live=True)
    set_up(site, GIFT_WRAP).stock(an_order("2001", total="900.00", customer={"id": "c2"}))
    chats = {}

    def after(expected, *texts, customer="c1"):
        chats[expected] = chat = site.chat(customer)
        for text in texts:
            chat.say(text)
        return chat

    after("question return reason", "I want to return order 1001")
    after("question request_type|gift_wrap request_type|gift_wrap|paper", "can you gift wrap 1001")
    after("question track sign_in", "Where is my order?", customer=None)
    after("answered track", "Where is order 1002?", "thanks")
    after("refused cancel", "Cancel order 1002")
    after("person unknown", "I want to talk to a human")
    after("task return", customer="c2").confirmed("The kettle arrived broken")
    (done := after("done return")).confirmed("The kettle arrived broken")
    for text in ("ok", "thank you", "bye"):
        done.say(text)

    assert [result(site.call(site.desk.conversations.events, chat.id)) for chat in chats.values()] == list(
        chats
    )
    page = site.signed_in().get("/staff/dashboard").text
    assert 'Finished with no person</span> <b>12%</b> <span class="muted">1 of 8' in page
    assert "<span>Gift wrap: Paper</span>" in page
