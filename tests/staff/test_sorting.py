from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from deskhand.conversations.tags import tags_in
from deskhand.errors import Invalid
from deskhand.store import keys
from deskhand.web.staff.sorting import moment_of
from support.data import an_order
from support.guest import Guest
from support.inbox import ask_for_person, listed

LONDON = ZoneInfo("Europe/London")
SATURDAY_NIGHT = datetime(2027, 3, 27, 23, 30, tzinfo=UTC)  # the clocks go forward within two hours


def test_a_tag_is_one_tag_however_it_is_typed():
    assert tags_in(" #VIP, ｖｉｐ，Late  parcel、物流") == ["vip", "late parcel", "物流"]
    for typed in ("", " , #", "x" * 41):
        with pytest.raises(Invalid):
            tags_in(typed)


def test_a_snooze_ends_by_the_shops_clock():
    ends = {
        "hours": datetime(2027, 3, 28, 3, 30, tzinfo=UTC),
        "tomorrow": datetime(2027, 3, 28, 8, tzinfo=UTC),
        "monday": datetime(2027, 3, 29, 8, tzinfo=UTC),
        "2027-04-01T14:00": datetime(2027, 4, 1, 13, tzinfo=UTC),
    }

    assert {until: moment_of(until, SATURDAY_NIGHT, LONDON) for until in ends} == ends
    for until in ("", "soon", "2027-03-27T23:00", "2029-01-01T09:00", "0001-01-01T00:00", "9999-12-31T23:59"):
        with pytest.raises(Invalid):
            moment_of(until, SATURDAY_NIGHT, LONDON)


def test_tags_and_assignees_narrow_every_queue_and_a_search(site):
    staff, _ = site.signed_in(), site.account("Bo")
    first, second, third = site.chat(), site.chat("c2"), site.chat("c3")
    for chat, text in ((first, "Do you sell zebras?"), (second, "Hello"), (third, "Zebras?")):
        chat.say(text)
    ask_for_person(first), ask_for_person(second)
    latest_first = listed(staff)

    for chat in (first, third, third):
        staff.submit(f"/staff/c/{chat.id}/tags", add="VIP, <b>").raise_for_status()
    assert listed(staff) == latest_first
    staff.submit(f"/staff/c/{first.id}/assignee", name="Bo")

    assert listed(staff, tag="Vip") == [third.id, first.id]
    assert listed(staff, tag="vip", queue="waiting") == listed(staff, assignee="Bo") == [first.id]
    assert listed(staff, assignee="-", queue="waiting") == [second.id]
    assert listed(staff, q="zebra", tag="vip", assignee="-") == [third.id]
    assert 'class="badge ">&lt;b&gt;<' in staff.get("/staff").text
    assert [event for event in first.events() if event["type"] == "tagged"] == []

    staff.submit(f"/staff/c/{third.id}/tags", remove="vip")
    staff.submit(f"/staff/c/{first.id}/resolve")
    assert (listed(staff, tag="vip"), listed(staff, assignee="Bo")) == ([first.id], [])

    site.call(site.desk.conversations.erase, first.id)
    assert site.call(site.desk.tags.in_use) == ["<b>"]
    assert staff.submit(f"/staff/c/{third.id}/tags", add=",".join("abcdefghijklmnopqrst")).status_code == 422


def test_a_snoozed_conversation_comes_back_at_its_time_or_when_the_customer_writes(site):
    staff, chats = site.signed_in(), [site.chat(f"c{n}") for n in range(4)]
    due, written, ended, resolved = chats
    for chat in chats:
        staff.submit(f"/staff/c/{chat.id}/replies", text="I will look into it")
        chat.post("Thanks")
        staff.submit(f"/staff/c/{chat.id}/snooze", until="hour").raise_for_status()
    site.call(site.desk.snoozes.wake_the_due)
    assert (listed(staff, queue="waiting"), listed(staff, queue="mine")) == ([], [])
    assert set(listed(staff, queue="snoozed")) == {chat.id for chat in chats}

    site.call(site.desk.snoozes.snooze, due.id, datetime.now(UTC) - timedelta(seconds=1), "Ada")
    site.call(site.desk.snoozes.wake_the_due)
    written.post("Any news?")
    staff.submit(f"/staff/c/{ended.id}/wake")
    staff.submit(f"/staff/c/{resolved.id}/resolve")

    back = {due.id, written.id, ended.id}
    assert set(listed(staff, queue="waiting")) == set(listed(staff, queue="mine")) == back
    assert listed(staff, queue="snoozed") == []
    assert staff.submit(f"/staff/c/{resolved.id}/snooze", until="hour").status_code == 409
    assert {event["type"] for event in due.events()} == {"staff_message", "customer_message"}


def test_one_action_is_done_to_all_that_it_suits(site):
    staff, _ = site.signed_in(), site.account("Bo")
    first, second, other = ids = [ask_for_person(site.chat(f"c{n}")).id for n in range(3)]

    def bulk(do, ids, **fields):
        return staff.submit("/staff/bulk", do=do, ids=ids, **fields)

    assert "Tagged: 2." in bulk("tag", [first, second, second], tag="Late").text
    assert bulk("assign", ids, name="Nobody").status_code == 404
    bulk("assign", [first, other], name="bo")
    assert listed(staff, tag="late", assignee="Bo") == [first]

    bulk("resolve", [first])
    told = bulk("snooze", [first, second, "0" * 32], until="tomorrow").text
    assert "Snoozed: 1. Left as they were, since it does not apply to them: 2." in told
    assert "Back in Waiting: 1." in bulk("wake", ids).text
    assert "Handed back: 2." in bulk("hand_back", ids).text
    bulk("untag", ids, tag="late")

    statuses = [each.status for each in site.call(site.desk.conversations.several, ids).values()]
    assert (statuses, listed(staff, tag="late")) == (["resolved", "assistant", "assistant"], [])
    assert (bulk("resolve", []).status_code, bulk("tag", ids, tag=" ").status_code) == (422, 422)


def test_conversations_that_the_release_filed_are_found_by_todays_terms(site, redis):
    site.stock(an_order(customer={"id": "c1", "email": "sam@example.com", "phone": "+8613912345678"}))
    staff, chat = site.signed_in(), site.chat()
    chat.say("订单1001的杯子坏了，查一下物流")
    last = chat.say("Where is order 1001?").events[-1]["id"]
    site.call(site.desk.search.catch_up)
    redis.hdel(keys.STATE(chat.id), "filed_to", "standing")
    redis.hset(keys.STATE(chat.id), "indexed_to", last)
    redis.delete(keys.REINDEXED, *map(keys.TERM, ("坏", "phone=3912345678", "assignee=")))

    site.call(site.desk.search.index_conversations)

    for query in ({"q": "坏了"}, {"q": "139 1234 5678"}, {"q": "sam@example.com"}, {"assignee": "-"}):
        assert listed(staff, **query) == [chat.id]


def test_a_guest_is_found_by_their_order_or_its_contact_and_open_work_shows_after_resolving(site):
    site.stock(an_order(customer={"email": "sam@example.com", "phone": "+8613912345678"}))
    staff, guest = site.signed_in(), Guest(site)
    guest.follow(guest.find()).say("I need an invoice")
    path = f"/staff/c/{guest.log.id}"
    staff.submit(f"{path}/tags", add="safety")

    for typed in ("1001", "Sam@example.com", "139 1234 5678", "Safety"):
        assert listed(staff, q=typed) == [guest.log.id]
    assert listed(staff, q="pat@example.com") == []
    staff.submit(f"{path}/resolve")
    assert "sam@example.com · +8613912345678" in staff.get(path).text
    assert "A card here still needs staff" in staff.get(path).text
