import time

import pytest

from deskhand.store import keys
from support.data import an_order
from support.fake_llm import call, hand_to, say
from support.site import Turn, eventually


@pytest.fixture
def listen(receiver):
    def to(site, topic):
        options = {
            "name": "Ops",
            "kind": "webhook",
            "address": receiver.url,
            "secret": "s" * 32,
            "language": "en",
        }
        site.call(lambda: site.desk.outbox.destinations.add(**options, topics=[topic]))

    return to


def firing(site):
    site.call(site.desk.alerts.check_alerts)
    return site.call(site.desk.alerts.firing)


def test_an_alert_needs_its_sample_fires_once_and_says_when_it_has_cleared(open_site, listen, receiver):
    site = open_site(alert_sample=3)
    listen(site, "alerts")
    for count in range(3):
        assert firing(site) == []
        chat = site.chat()
        chat.api.post(f"/conversations/{chat.id}/person") if count else chat.say("Hello")

    assert firing(site) == firing(site) == ["intervention"]
    assert "Alert: Many customers need a person" in site.signed_in().get("/staff/dashboard").text
    for _ in range(7):
        site.chat().say("Hello")
    assert firing(site) == firing(site) == []

    assert [(r.json["title"], r.json["text"]) for r in receiver.wait_for(2)] == [
        ("Alert: Many customers need a person", "67% of conversations went to a person in the last hour."),
        ("Cleared: Many customers need a person", "It is back to normal."),
    ]


@pytest.mark.parametrize(
    ("alert", "figure", "fine", "bad"),
    [
        ("tool_failures", "tool_failures|track_parcel", 10, 11),
        ("tokens", "tokens|input", 2_000_000, 2_000_001),
        ("completion", "turns|failed", 5, 6),
        ("fallback", "fallback|failed", 50, 51),
    ],
)
def test_each_rate_fires_just_past_its_default_and_clears_only_on_new_cases(
    site, redis, alert, figure, fine, bad
):
    minute = keys.TOTALS_OF_MINUTE(str(int(time.time() // 60)))
    redis.hset(minute, mapping={"turns|answered": 100, "tool_calls|track_parcel": 100, figure: fine})
    assert firing(site) == []

    redis.hset(minute, figure, bad)

    assert firing(site) == [alert]
    redis.delete(minute)
    assert firing(site) == [alert]  # 0 of 0
    redis.hset(minute, mapping={"turns|answered": 1, "tool_calls|track_parcel": 1})
    assert firing(site) == []


def test_a_stuck_turn_and_an_overdue_review_fire(site, redis):
    site.stock(an_order(total="900.00"))
    record = keys.PROPOSAL(site.chat().confirmed("The kettle arrived broken")["proposal_id"])
    eventually(lambda: not redis.xlen(keys.TURNS))
    assert firing(site) == []

    redis.set(record, redis.get(record).replace('"moved_at":"2', '"moved_at":"1'))
    # An entry that the workers' group has passed, so that none takes it.
    stuck = (
        redis.pipeline()
        .delete(keys.TURNS)
        .xadd(keys.TURNS, {"conversation": "x"}, int(time.time() - 301) * 1000)
    )
    stuck.xgroup_create(keys.TURNS, "workers").execute()

    assert firing(site) == ["long_run", "review_overdue"]


def test_a_review_is_announced_and_gets_a_checked_second_opinion(llm, open_site, listen, receiver):
    site = open_site(live=True, **llm.settings | {"second_opinion": True})
    listen(site, "approvals")
    site.stock(an_order(total="900.00"))
    llm.script(hand_to("refund"), call("propose_refund", reason="quality"), say("Here it is."))
    llm.script(
        say("A case."), say("A case."), say("They paid CNY 900.00. They had 14 refunds of $55 before.")
    )
    chat = site.chat()
    proposal = chat.confirmed("The kettle arrived broken")

    [opinion] = eventually(lambda: Turn(site.as_staff(chat).events()).of("opinion"))

    assert (opinion["for_shop"], opinion["summary"]) == ("A case.", "They paid CNY 900.00.")
    assert (chat.statuses(proposal)[-1], Turn(chat.events()).of("opinion")) == ("review", [])
    assert "Second opinion" in site.signed_in().get(f"/staff/c/{chat.id}").text
    assert [request.json["title"] for request in receiver.wait_for(1)] == [
        f"To approve: {proposal['proposal_id']}"
    ]
