"""Shares and lists hold together, whenever things happen and however the shop's zone changes."""

import asyncio
import json
from datetime import UTC, date, datetime, timedelta
from itertools import combinations_with_replacement
from random import Random
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from deskhand.conversations import events
from deskhand.conversations.log import Conversations
from deskhand.insights.figures import Figures, percent
from deskhand.insights.totals import Totals
from deskhand.store import keys
from deskhand.store.connection import connect
from support.logs import ASKED, PERSON, SOLVED, STAFF, UNSOLVED, card, turn

START = datetime(2026, 3, 28, 22, tzinfo=UTC)  # London's clocks change that night
ZONES = ["Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Shanghai", "Europe/London", "Asia/Kathmandu"]
FELL_BACK = events.FellBack(turn="t", cause="failed")
HANDOFF = events.HandedOff(turn="t", source="triage", to="refund", reason="")
STEPS = [
    *([event] for event in (ASKED, PERSON, STAFF, SOLVED, UNSOLVED)),
    *([card(status)] for status in ("done", "done", "dismissed", "expired", "review", "failed")),
    [events.Note(text="Hm", author="Ada", client_id="c")],
    turn(asks="need"),
    turn("track_parcel", HANDOFF),
    turn("track_parcel", FELL_BACK, error="unavailable"),
    turn(None, FELL_BACK, outcome="superseded"),
    turn("propose_refund", HANDOFF, card("proposed")),
    turn("propose_exchange", error="detail_needed", asks="variant"),
]
UNLISTED = ("listed|", "version|", "refunded|", "tool_calls|", "first_reply_ms", "staff_reply_ms")


@pytest.fixture
def desk(redis, redis_server, portal):
    """With no worker, so that only the test counts, in whichever zone it has set."""
    settings = SimpleNamespace(timezone=UTC)

    async def current():
        return settings

    with portal.wrap_async_context_manager(connect(redis_server)) as store:
        totals = Totals(Conversations(store), SimpleNamespace(current=current))

        async def count_in_two_processes(zone):
            settings.timezone = ZoneInfo(zone)
            await asyncio.gather(totals.catch_up(), totals.catch_up())

        def log(conversation_id, at, event):
            added = redis.xadd(
                keys.LOG(conversation_id), {"event": event.stored()}, f"{int(at.timestamp() * 1000)}-*"
            )
            redis.zadd(keys.RECENT, {conversation_id: 0})
            redis.sadd(keys.UNCOUNTED, conversation_id)
            return added

        yield SimpleNamespace(
            start=lambda: portal.call(totals.conversations.start, "en").id,
            log=log,
            count=lambda zone: portal.call(count_in_two_processes, zone),
            check=lambda first, last: portal.call(checked, totals, first, last),
            ever=lambda: portal.call(totals.ever),
        )


async def checked(totals, first, last):
    figures = Figures.adding((await totals.by_day(first, last)).values())
    whole, stopped = figures["conversations"], figures["stopped"]
    assert min(figures.values(), default=0) >= 0
    assert figures["escalated"] <= whole
    assert figures.under("ending").total() == figures.under("need").total() == whole
    assert figures.under("finished").total() == figures.under("need_finished").total() == whole - stopped
    assert figures.under("stopped").total() == figures.under("need_stopped").total() == stopped
    assert figures["finished"] == whole - stopped
    assert figures["stopped|question"] <= figures.under("question").total() <= stopped
    assert figures.under("need_finished") <= figures.under("need")
    assert figures.under("tool_failures") <= figures.under("tool_calls")
    for of in (figures, figures.under("version|0")):
        assert of.under("fallback").total() <= of.under("turns").total()
        assert max(of["escalated"], of.under("ending").total()) <= of["conversations"]
    for name in figures:
        if not name.startswith(UNLISTED):
            assert len(await totals.conversations_in(name, first, last, 0, 1000)) == figures.conversations(
                name
            )
            assert figures.conversations(name) <= figures[name]
    return figures


@pytest.mark.parametrize("seed", range(4))
def test_every_share_is_within_bounds_and_every_total_is_its_list(desk, seed):
    random, now = Random(seed), START
    logs = {desk.start(): [e for step in random.choices(STEPS, k=4) for e in step] for _ in range(25)}
    spoken = sum(not all(isinstance(e, events.Note) for e in log) for log in logs.values())
    pause = timedelta(days=2) / sum(map(len, logs.values()))
    while waiting := [conversation_id for conversation_id, log in logs.items() if log]:
        conversation_id, now = random.choice(waiting[:12]), now + pause
        desk.log(conversation_id, now, logs[conversation_id].pop(0))
        if random.random() < 0.06:
            desk.count(random.choice(ZONES))

    days = [START.date() + timedelta(days=n) for n in range(4)]
    spans = {span: desk.check(*span) for span in combinations_with_replacement(days, 2)}

    assert spans[days[0], days[-1]]["conversations"] == desk.ever()["conversations"] == spoken
    assert sum(spans[day, day]["conversations"] > 0 for day in days) > 1


def test_what_the_release_misdated_is_put_right_once(desk, redis):
    """It began before midnight and asked for a person after. The zone changed, and then it was rated."""
    id_, first, second = desk.start(), date(2026, 3, 28), date(2026, 3, 29)
    unpriced = events.ModelCalled(turn="t", agent="triage", ok=True, duration=1, prompt_version="a")
    for hours, event in enumerate([ASKED, HANDOFF, HANDOFF, unpriced, PERSON, SOLVED]):
        last_id = desk.log(id_, START + timedelta(hours=hours), event)
    stored = {
        first: {"conversations": 1, "ending|staff": 1, "handoff|triage|refund": 1},
        second: {"ending|staff": -1, "ending|solved": 1, "escalated": 1, "handoff|triage|refund": 1},
    }
    for day, figures in stored.items():
        redis.hset(keys.TOTALS_OF_DAY(day), mapping=figures)
        for name in +Figures(figures):
            redis.zadd(keys.TERM(f"{name}@{day}"), {id_: 1})
            redis.sadd(keys.TERMS(id_), f"{name}@{day}")
    redis.hset(keys.TOTALS_EVER, mapping=Figures.adding(stored.values()))
    tally = {"began": START.isoformat(), "escalated": True, "ending": "solved"}
    redis.hset(keys.STATE(id_), mapping={"counted_to": last_id, "tally": json.dumps(tally)})
    redis.delete(keys.UNCOUNTED)

    desk.count("Asia/Shanghai")

    figures = desk.check(first, first)
    assert (figures["escalated"], figures["ending|solved"], figures["stopped|person"]) == (1, 1, 1)
    assert desk.check(second, second)["conversations"] == 0
    desk.log(id_, START + timedelta(hours=9), UNSOLVED)
    both = desk.check(first, second)
    assert (both.under("ending"), both.cost) == ({"unsolved": 1}, None)
    assert (both["handoff|triage|refund"], both.conversations("handoff|triage|refund")) == (2, 1)


def test_a_share_that_cannot_be_worked_out_is_not_made_up():
    assert [percent(*pair) for pair in ((1, 8), (0, 0), (6, 5), (-1, 6))] == ["12%", "–", "–", "–"]
