"""An admin at the reports page."""

import json
import re
from datetime import datetime
from itertools import count

from deskhand.store import keys
from support.data import an_order
from support.fake_llm import say
from support.site import eventually

_numbers = count(5000)


def placed(at, total, region=None, status="paid", **fields):
    return an_order(str(next(_numbers)), status, total, placed_at=at, region=region, **fields)


def held(site, redis, at, *log):
    """A conversation whose events came two seconds apart, from then on."""
    conversation = site.call(site.desk.conversations.start, "en")
    start = int(datetime.fromisoformat(at).timestamp() * 1000)
    for place, event in enumerate(log):
        redis.xadd(keys.LOG(conversation.id), {"event": event.stored()}, f"{start + 2000 * place}-0")
    for pending in (keys.UNCOUNTED, keys.UNINDEXED):
        redis.sadd(pending, conversation.id)
    return conversation.id


def plan(*tasks, researcher="researcher"):
    return say(json.dumps({"subtasks": [{"task": task, "researcher": researcher} for task in tasks]}))


def verdict(**faults):
    return say(json.dumps({"faults": [{"severity": kind, "text": text} for kind, text in faults.items()]}))


class Admin:
    def __init__(self, site, receiver):
        self.site, self.receiver, self.reports = site, receiver, site.desk.reports
        self.browser = site.signed_in()
        hook = {"kind": "webhook", "address": receiver.url, "secret": "s" * 32, "language": "en"}
        self.browser.submit("/staff/channels", name="Office", **hook)
        [self.destination] = site.call(site.desk.outbox.destinations.all)

    def set_up(self, kind, **fields):
        fields = {"language": "en", "recipients": self.destination.id} | fields
        assert self.browser.submit("/staff/reports/setup", kind=kind, **fields).status_code == 204

    def begin(self, kind, last="2024-02-29", **fields):
        response = self.browser.submit("/staff/reports", kind=kind, last=last, **fields)
        assert response.status_code == 204, response.text
        return re.search(r"reports/(\w+)", response.headers["HX-Redirect"])[1]

    def settled(self, run_id):
        return eventually(lambda: not (run := self.site.call(self.reports.runs.get, run_id)).active and run)

    def run(self, *arguments, **fields):
        run = self.settled(self.begin(*arguments, **fields))
        return run, self.site.call(self.reports.runs.report, run.id)

    def page(self, run):
        return self.browser.get(f"/staff/reports/{run.id}").raise_for_status().text

    def decide(self, run, decision):
        return self.browser.submit(f"/staff/reports/{run.id}/decision", decision=decision)

    def deliveries(self, run):
        return self.site.call(self.site.desk.outbox.deliveries, run.notice_key)
