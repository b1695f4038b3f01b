import asyncio
import re
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from docket import Docket

import deskhand
from deskhand.insights.reports.periods import latest_period
from deskhand.insights.reports.runs import Run
from deskhand.notifications.notice import Notice
from deskhand.store import keys
from deskhand.store.jobs import open_jobs
from support.site import eventually

PACKAGE = Path(deskhand.__file__).parent
SOURCES = {str(path.relative_to(PACKAGE)): path.read_text() for path in PACKAGE.rglob("*.py")}

# Every file that starts a task or a thread, and why that is no job.
OWN_TASKS = {
    "assistant/models/call.py": "reads one model call, and ends with it",
    "assistant/models/chunks.py": "awaited at once",
    "conversations/fanout.py": "keeps the pub/sub connection",
    "conversations/worker.py": "the turn queue",
    "insights/reports/sources.py": "reads sources side by side, within one job",
    "network/mcp/__init__.py": "keeps an MCP connection",
    "store/jobs.py": "the jobs' workers",
    "store/local.py": "watches the store's supervisor",
    "store/locks.py": "renews a key while a request, turn or job lasts",
    "web/streams.py": "merges the sources of one response",
}


def files_with(pattern):
    return {name for name, text in SOURCES.items() if re.search(pattern, text)}


def test_no_part_starts_background_work_of_its_own():
    starters = files_with(r"create_task\(|ensure_future\(|add_task\(|\bThread\(")

    assert {name for name in starters if not name.startswith("evals/")} == set(OWN_TASKS)


def test_jobs_are_listed_in_one_place():
    assert files_with(r"jobs\.(on_demand|slow|every)\(") == {"app.py"}
    assert files_with(r"\bDocket\b") == {"store/jobs.py"}


def test_every_job_that_is_queued_or_was_released_is_listed(llm_site):
    queued = {name for text in SOURCES.values() for name in re.findall(r'jobs\.queue\(\s*"(\w+)"', text)}
    released = {"carry_out", "look_up_restored", "summarise", "give_opinion"}
    jobs = llm_site.desk.jobs

    assert released <= jobs._quick.tasks.keys()
    assert (
        {"deliver_next", "run_report"}
        <= queued
        <= {*jobs._quick.tasks, *jobs._lookups.tasks, *jobs._slow.tasks}
    )


def test_sweeps_take_over_from_jobs_whose_names_are_gone(site, redis_server, portal, receiver):
    desk, hook = site.desk, {"kind": "webhook", "address": receiver.url, "secret": "s"}

    async def deliver(_): ...

    async def take_up_report(_): ...

    async def as_the_release_did():
        destination = await desk.outbox.destinations.add(name="Office", **hook)
        period = latest_period("daily", await desk.reports.today())
        run = Run(kind="daily", period=period, language="en", recipients=[], goes_by_itself=False)
        await desk.reports.runs.add(run)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(desk.outbox, "_start_job", deliver)
            await desk.outbox.send("news", {"en": Notice(title="News", text="")}, [destination.id])
        async with Docket(keys.DOCKET, redis_server) as docket:
            await docket.add(deliver)(destination.id)
            await docket.add(take_up_report)(run.id)
        return run

    run = portal.call(as_the_release_did)

    eventually(lambda: site.call(desk.reports.runs.get, run.id).status == "done")
    eventually(lambda: site.call(desk.outbox.deliveries, "news")[0].status == "sent")
    assert len(receiver.received) == 1


class Work:
    """A quick job, a look-up, and a slow one that never ends."""

    def __init__(self, jobs, portal):
        self.jobs, self.portal, self.started = jobs, portal, []
        jobs.on_demand(self.refund)
        jobs.lookups(self.parcel)
        jobs.slow(self.report)

    async def refund(self, name):
        self.started.append(name)

    async def parcel(self, name):
        self.started.append(name)

    async def report(self, name):
        self.started.append(name)
        await asyncio.Event().wait()

    def queue(self, job, name):
        return self.portal.call(lambda: self.jobs.queue(job, name, key=name))

    def running(self):
        return self.portal.wrap_async_context_manager(self.jobs.running())


@pytest.fixture
def work(redis, redis_server, portal):
    with portal.wrap_async_context_manager(open_jobs(redis_server)) as jobs:
        yield Work(jobs, portal)


def test_slow_jobs_never_delay_a_refund_or_a_parcel_even_after_the_store_was_away(work, redis):
    with work.running():
        for number in range(20):
            work.queue("report", f"report {number}")
        eventually(lambda: len(work.started) == 20)
        redis.client_kill_filter(_type="normal")

        work.queue("refund", "refund")
        work.queue("parcel", "parcel")

        eventually(lambda: {"refund", "parcel"} <= set(work.started))


def test_a_worker_stops_without_waiting_for_a_slow_job_and_the_next_takes_it_up(work):
    with ExitStack() as first:
        first.enter_context(work.running())
        assert [work.queue("report", "report") for _ in range(2)] == [True, False]
        eventually(lambda: work.started)
        stopping = time.monotonic()
        first.close()
        assert time.monotonic() - stopping < 5

    with work.running():
        eventually(lambda: len(work.started) == 2, 8)  # sooner than a dead worker's would be
