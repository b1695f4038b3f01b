import asyncio
import threading
import time
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from deskhand.app import open_desk
from deskhand.config.settings import Settings
from deskhand.insights.reports import job, runs
from deskhand.insights.reports.periods import Period
from deskhand.insights.reports.schedules import Schedule
from deskhand.insights.reports.steps import Steps
from deskhand.store import keys
from support.data import ZONE
from support.fake_llm import say
from support.processes import kill
from support.reports import placed, verdict
from support.site import eventually

WEEK = Period(date(2024, 2, 23), date(2024, 2, 29))


def test_a_killed_run_goes_on_from_its_last_step_and_is_delivered_once(
    llm, receiver, redis, redis_server, portal, commands, open_site
):
    variables = {"OPENAI_BASE_URL": llm.settings["OPENAI_BASE_URL"], "DESKHAND_MODEL": "fake-1"}
    first = commands.spawn("worker", REDIS_URL=redis_server, **variables)
    stuck = threading.Event()
    llm.script(say("Sales were CN¥120.00."), say("{|}", pause=stuck), verdict())
    with portal.wrap_async_context_manager(open_desk(Settings(), redis_server)) as desk:  # with no worker
        hook = {"kind": "webhook", "address": receiver.url, "secret": "s" * 32, "language": "en"}
        destination = portal.call(lambda: desk.outbox.destinations.add(name="Office", topics=[], **hook))
        schedule = Schedule(on=False, recipients=[destination.id], language="en", goes_by_itself=True)
        portal.call(desk.reports.schedules.save, "weekly", schedule)
        portal.call(desk.shops.imported.save, [placed("2024-02-28T10:00", "120.00")])
        run = portal.call(lambda: desk.reports.begin("weekly", WEEK, "Ada", "en", send=True))
        eventually(lambda: len(llm.requests) == 2, 70)  # the worker has to start first
        assert portal.call(desk.reports.longest_run_seconds) > 0
        kill(first)
        stuck.set()
        portal.call(desk.shops.imported.save, [placed("2024-02-28T11:00", "500.00")])

        open_site(**llm.settings)

        eventually(lambda: portal.call(desk.reports.runs.get, run.id).status == "done", 40)
        eventually(lambda: portal.call(desk.outbox.deliveries, run.notice_key)[0].status == "sent")
        steps = portal.call(Steps(desk.store, run.id).all)
        assert portal.call(desk.reports.longest_run_seconds) == 0
    [sent] = receiver.received
    assert sent.json["text"].startswith("Sales were CN¥120.00.")
    assert sent.json["data"]["period"]["orders"] == 1  # the orders were not read again
    assert [call.agent for step in steps for call in step.calls] == ["summariser", "reviewer"]
    assert len(llm.requests) == 3


def test_a_run_that_died_just_after_sending_does_not_send_again(admin, site, receiver):
    admin.set_up("daily")
    run, _ = admin.run("daily", send=True)
    receiver.wait_for()

    site.call(lambda: admin.reports.runs.change(run, status="sending"))
    site.call(admin.reports.sweep_reports)

    assert admin.settled(run.id).status == "done"
    assert len(site.call(site.desk.outbox.history)) == len(receiver.received) == 1


def test_a_run_that_keeps_killing_its_worker_is_given_up(admin, site):
    fields = {"recipients": [], "goes_by_itself": False, "attempts": job.MOST_ATTEMPTS}
    site.call(admin.reports.runs.add, run := runs.Run(kind="weekly", period=WEEK, language="en", **fields))
    site.call(admin.reports.sweep_reports)

    assert admin.settled(run.id).status == "failed"


def test_a_schedule_fires_once_with_two_workers(admin, site, open_site, redis, receiver):
    desks = [site.desk, open_site(live=True).desk]
    due = datetime.now(ZONE) - timedelta(minutes=5)
    admin.set_up("daily", on=True, at=f"{due:%H:%M}")

    async def sweep_together():
        await asyncio.gather(*(desk.reports.sweep_reports() for desk in desks * 5))

    site.call(sweep_together)
    assert site.call(admin.reports.runs.all) == []  # that time had passed when it was set
    redis.hset(keys.REPORTS_SETTLED, "daily", time.time() - 3 * 86400)
    site.call(sweep_together)
    receiver.wait_for()
    site.call(sweep_together)

    [run] = site.call(admin.reports.runs.all)
    assert (run.period.days, run.attempts) == ([due.date() - timedelta(days=1)], 1)
    assert len(site.call(site.desk.outbox.history)) == 1


def test_a_fresh_store_owes_nothing_and_a_report_for_nobody_uses_no_llm(llm, llm_admin):
    site, reports = llm_admin.site, llm_admin.reports
    site.call(reports.sweep_reports)
    assert site.call(reports.runs.all) == []
    llm_admin.set_up("daily", on=False)

    site.call(reports.begin_due, datetime.now(UTC) + timedelta(days=32))
    site.call(reports.sweep_reports)

    made = [llm_admin.settled(run.id) for run in site.call(reports.runs.all)]
    assert [(run.kind, run.status) for run in made] == [("monthly", "done"), ("weekly", "done")]
    assert (llm.requests, site.call(site.desk.outbox.history)) == ([], [])


@pytest.mark.parametrize(
    ("kind", "at", "now", "due"),
    [
        ("daily", "09:00", "2024-03-10T12:59:00Z", "2024-03-09T14:00:00Z"),
        ("daily", "09:00", "2024-03-10T13:00:00Z", "2024-03-10T13:00:00Z"),  # the clocks have gone forward
        ("daily", "01:30", "2024-11-03T06:45:00Z", "2024-11-03T05:30:00Z"),  # the second 1:30 is not due
        ("weekly", "09:00", "2024-03-10T13:00:00Z", "2024-03-04T14:00:00Z"),
        ("monthly", "09:00", "2024-03-01T13:00:00Z", "2024-02-01T14:00:00Z"),
    ],
)
def test_a_schedule_keeps_the_shops_time(kind, at, now, due):
    found = Schedule(language="en", at=at).last_due(
        kind, datetime.fromisoformat(now), ZoneInfo("America/New_York")
    )

    assert found.astimezone(UTC) == datetime.fromisoformat(due)


def test_only_the_latest_runs_are_kept(admin, redis, monkeypatch):
    monkeypatch.setattr(runs, "KEPT", 2)

    oldest, *kept = (admin.run("daily")[0] for _ in range(3))

    assert redis.keys(f"deskhand:report:{oldest.id}*") == []
    assert admin.browser.get(f"/staff/reports/{oldest.id}").status_code == 404
    assert all(run.id in admin.browser.get("/staff/reports").text for run in kept)
