import asyncio
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from datetime import timedelta

import httpx
import pytest
from docket import Perpetual

from deskhand.app import open_desk
from deskhand.config.settings import Settings
from deskhand.notifications import delivery_queue
from deskhand.notifications.notice import Notice
from deskhand.notifications.outbox import Outbox
from deskhand.store.connection import connect
from deskhand.store.jobs import open_jobs
from support.receiver import Answer
from support.site import eventually

ALERT = {
    "en": Notice(title="Alert", text="Tools fail", data={"rate": 12}),
    "zh": Notice(title="告警", text=""),
}
REPORT = {"en": Notice(title="Report", text="\n".join(["x" * 2000] * 3))}  # three parts in Slack

# Only the outbox's jobs, so that it starts quickly.
WORKER = """
import asyncio, sys, httpx
from deskhand.store.jobs import open_jobs
from deskhand.notifications.outbox import Outbox
from deskhand.config.settings import Settings
from deskhand.store.connection import connect

async def work(url):
    async with connect(url) as store, open_jobs(url) as jobs:
        outbox = Outbox(store, jobs, Settings(), httpx.AsyncClient())
        jobs.on_demand(outbox.deliver_next)
        jobs.every(2, outbox.sweep_deliveries)
        async with jobs.running():
            await asyncio.Event().wait()

asyncio.run(work(sys.argv[1]))
"""


@pytest.fixture
def idle(redis, redis_server, portal):
    """An outbox whose docket no worker reads, as after a restore from a backup."""
    with (
        portal.wrap_async_context_manager(connect(redis_server)) as store,
        portal.wrap_async_context_manager(open_jobs(redis_server, "deskhand:jobs:unread")) as jobs,
    ):
        outbox = Outbox(store, jobs, Settings(), httpx.AsyncClient(verify=False))
        jobs.on_demand(outbox.deliver_next)
        yield outbox


@pytest.fixture
def add(idle, portal, receiver):
    def add(name="Team", kind="webhook", topics=("alerts",), **options):
        options |= {"address": f"{receiver.url}/{name}", "secret": "s3" if kind == "webhook" else ""}
        return portal.call(lambda: idle.destinations.add(name=name, kind=kind, topics=topics, **options))

    return add


@pytest.fixture
def settled(idle, portal):
    def look(key):
        found = {each.channel_name: each.status for each in portal.call(idle.deliveries, key)}
        return "waiting" not in found.values() and found

    return lambda key: eventually(lambda: look(key))


def headings(receiver):
    return [request.json["text"] for request in receiver.received]


def test_a_notice_goes_once_to_its_destinations_each_in_its_language(site, add, receiver, settled):
    add("en"), add("zh", language="zh")
    other = add("other", topics=["approvals"], language="zh")
    outbox = site.desk.outbox

    async def at_once():
        await asyncio.gather(*(outbox.send("alert", ALERT, "alerts") for _ in range(5)))

    site.call(at_once)
    site.call(outbox.send, "report", REPORT, [other.id, "unknown"])

    assert (settled("alert"), settled("report")) == ({"en": "sent", "zh": "sent"}, {"other": "sent"})
    assert len(site.call(outbox.history)) == 3
    assert sorted((request.path, request.json["title"]) for request in receiver.received) == [
        ("/en", "Alert"),
        ("/other", "Report"),
        ("/zh", "告警"),
    ]


def test_a_retry_keeps_its_id_and_its_place_in_the_queue(site, add, receiver, settled):
    add()
    receiver.answers = [Answer(status=503)]

    site.call(site.desk.outbox.send, "first", ALERT, "alerts")
    site.call(site.desk.outbox.send, "second", REPORT, "alerts")

    assert settled("second") == {"Team": "sent"}
    first, again, second = receiver.received
    assert first.json["id"] == again.json["id"] != second.json["id"]
    assert again.at - first.at >= 1
    assert (again.signed_with("s3"), again.json["data"]) == (True, {"rate": 12})


def test_workers_take_turns_keep_the_pace_and_outlive_a_kill(
    idle, portal, redis_server, add, receiver, settled
):
    add(kind="slack")
    receiver.answers = [Answer(), Answer(after=(never := threading.Event()))]
    portal.call(idle.send, "report", REPORT, "alerts")

    with ExitStack() as stack:
        second = stack.enter_context(portal.wrap_async_context_manager(open_desk(Settings(), redis_server)))
        with subprocess.Popen([sys.executable, "-c", WORKER, redis_server]) as first:
            try:
                receiver.wait_for(2)
                stack.enter_context(portal.wrap_async_context_manager(second.jobs.running()))
                portal.call(second.outbox.sweep_deliveries)
                time.sleep(1.5)  # longer than Slack's pace
                assert len(receiver.received) == 2  # the part in flight is the first worker's
            finally:
                first.kill()
        never.set()

        assert settled("report") == {"Team": "sent"}
    assert headings(receiver) == ["Report (1/3)", "Report (2/3)", "Report (2/3)", "Report (3/3)"]
    assert receiver.received[3].at - receiver.received[2].at > 0.7


def test_what_waits_for_a_removed_destination_fails(idle, portal, open_site, add, receiver, settled):
    destination = add()
    portal.call(idle.send, "alert", ALERT, "alerts")
    portal.call(idle.destinations.remove, destination.id)

    open_site()

    assert (settled("alert"), receiver.received) == ({"Team": "failed"}, [])


def test_the_history_is_bounded_and_expires(idle, portal, add, redis, monkeypatch):
    monkeypatch.setattr(delivery_queue, "HISTORY_LENGTH", 2)
    add()

    for title in "abc":
        portal.call(idle.send, title, {"en": Notice(title=title, text="")}, "alerts")

    assert [delivery.title for delivery in portal.call(idle.history)] == ["c", "b"]
    kept = [redis.ttl(name) for name in redis.keys("deskhand:outbox:[dnh]*")]
    assert kept == [pytest.approx(timedelta(days=14).total_seconds(), abs=60)] * 7


def test_two_jobs_for_one_destination_send_a_notice_once(idle, portal, add, receiver):
    destination = add()
    portal.call(idle.send, "news", ALERT, "alerts")

    async def both():
        await asyncio.gather(*(idle.deliver_next(destination.id, Perpetual()) for _ in range(2)))

    portal.call(both)

    assert len(receiver.received) == 1
